"""Words between line breaks, commas, spaces and the like."""

import re
from collections.abc import Iterable
from itertools import chain, islice

from bot.engine.words.listfile.entries import (
    MAX_ENTRIES,
    WORD_HEADINGS,
    Entries,
    FormatError,
    check_size,
    examples,
)

NUMBER = r"\(?[-+]?\d[\d.'’]*+(?:[eE][-+]?\d++)?[%)]?"
_SEPARATORS = ',;:|[]"“”\x1a'
_DECORATION = "'‘’`*•-–—=_{}"
_SAMPLE_LINES = 2000
_WORD = r"[^\W\d_][\w'’-]*+"
_GAP = r"[ \t,;:|]++"
# An entry with numbers after it, or before it.
_NUMBERED = (
    rf'^ *+(?:"?({{0}})"?(?:{_GAP}{NUMBER})++'
    rf'|(?:{NUMBER}{_GAP})++"?({{0}})"?(?:{_GAP}{NUMBER})*+)[ \t,;]*+$'
)
_LABEL = re.compile(r"(?m)^[^\W\d_]++(?: [^\W\d_]++)*+: *$")


def without_comments(text: str) -> str:
    check_size(text.count("#") + text.count("//"), what="comments")
    return re.sub(r"(?:#|//(?<!\S//)).*", "", text) if "#" in text or "//" in text else text


def filled_lines(text: str, limit: int) -> list[str]:
    """The first lines that are not blank."""
    return [found[0].rstrip() for found in islice(re.finditer(r"\S.*", text), limit)]


def plain_entries(text: str) -> Entries:
    top = filled_lines(text, _SAMPLE_LINES)
    if len(top) > 2 and top[0].isalpha() and all(re.fullmatch(NUMBER, line) for line in top[1:]):
        raise FormatError("has only numbers under its heading. Save the column of words instead.")
    doubts = []
    if _has_heading(top):
        heading = top.pop(0)
        text = text.lstrip().removeprefix(heading)
        if " " in heading and "list" not in heading.lower():
            doubts.append(f"Took {examples([heading])} for a title.")
    elif len(top) > 1 and top[0].lower() in WORD_HEADINGS:
        doubts.append(f"Took {examples(top[:1])} on the first line for a word, not a heading.")
    phrases = [line for line in top if re.fullmatch(r"[^\W\d_]++(?: [^\W\d_]++)+", line)]
    if phrases and 3 * len(phrases) <= sum(map(str.isalpha, top)):
        doubts.append(f"Most lines hold one word, but these were split: {examples(phrases)}.")
    # A line such as "Mammals:" is a label, unless the words are all written so.
    labels = [line for line in top if _LABEL.fullmatch(line)]
    if labels and 2 * len(labels) <= len(top):
        text = _LABEL.sub("", text)
        doubts.append(f"Left out these labels: {examples(labels)}.")
    text, counted = _without_counted_phrases(text, top)
    return Entries(chain(_split(text), counted), tuple(doubts))


def _without_counted_phrases(text: str, top: list[str]) -> tuple[str, list[str]]:
    """In a list of words with their counts or numbers, "de visu 12" is one entry and not two."""
    numbered = sum(bool(re.fullmatch(_NUMBERED.format(_WORD), line)) for line in top)
    phrase = re.compile(_NUMBERED.format(f"{_WORD}(?: {_WORD})++"), re.MULTILINE)
    # A tab or a comma before the count marks the entry's end, however few lines there are.
    is_marked = any(phrase.fullmatch(line) and re.search(r"[\t,;]", line) for line in top)
    if 2 * numbered < len(top) and not is_marked:
        return text, []
    return phrase.sub("", text), [first or second for first, second in phrase.findall(text)]


def _has_heading(top: list[str]) -> bool:
    """Whether the first line is a title or a heading. WORDS may as well be a five-letter word."""
    if len(top) < 2:
        return False
    names, below = top[0].strip("\"':").split(), [line.strip("\"',") for line in top[1:]]
    if not any(name.lower() in WORD_HEADINGS for name in names):
        return False
    if len(names) > 1:
        return all(map(str.isalpha, below)) and all(map(str.isalpha, names))
    is_set_apart = top[0].endswith(":") or (names[0].istitle() and not below[0].istitle())
    return is_set_apart or not any(len(line) == len(names[0]) for line in below)


def _split(text: str) -> Iterable[str]:
    """Every entry but the numbers that stand beside words."""
    for separator in _SEPARATORS:
        text = text.replace(separator, " ")
    parts = text.split(maxsplit=MAX_ENTRIES)
    check_size(len(parts))
    if all(map(str.isalpha, parts)):
        return parts
    number = re.compile(NUMBER)
    alone = set(re.findall(rf"\n *+({NUMBER}) *+(?=\n)", f"\n{text}\n"))
    entries = (part.strip(_DECORATION) for part in parts)
    return (
        each for each in entries if each.isalpha() or each in alone or not number.fullmatch(each)
    )
