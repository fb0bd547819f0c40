"""Read an organizer's own words as people paste them, and say what was left out."""

import re
import unicodedata
from collections.abc import Callable, Collection, Iterator
from enum import Enum, auto
from itertools import dropwhile
from operator import not_
from statistics import median
from typing import NamedTuple

from bot.engine.game.scoring import Word
from bot.engine.words.alphabet import Alphabet
from bot.engine.words.listfile.entries import OTHER_HEADINGS, WORD_HEADINGS
from bot.engine.words.listfile.table import cells_of, find_table, is_number
from bot.errors import RefusalError

MAX_WORDS = 200
MAX_CHARACTERS = 20_000
_SEPARATOR = re.compile(r"[\t,;|•·、]|(?<![:/])/| & | \+ |(?<=\S) +(?=#?\d+[.)] ?[^\W\d])")
_NUMBERING = re.compile(r"^\W*(?:\d+ ?[.):-]+(?!\d)|[a-z]\)|[a-z]\.(?= )|[xX]\](?= ))")
_COUNT = re.compile(r"[(\[]\d+[)\]]|(?<!\S)[x×#]?\d[\d.%]*[x×]?(?!\S)")
_DECORATION = re.compile(r"^(?:[^\w@]|_)+|[\W_]+$")
_NOTE = re.compile(r":(?!//)| [-–—=]+ |[–—=→]| [-=]> ")
_BRACKETED = re.compile(r"(?<=\w) *\(([^()]*[^\W\d][^()]*)\)")
_LAST_OF_A_LIST = re.compile(r"(?<=,)([^,]*?) (?:and|or|und|et|y|e|en) (?=[^,]+$)")
# In lower case only, since Los Angeles is a name.
_ARTICLE = re.compile(
    r"(?:the|an?|to|der|die|das|l[aeo]|l[aeo]s|une?|una|el|il|[oa]s?|de|het) (?=\S+$)|l['’]"
)
_TITLE = re.compile(r"#+ .*|\*\*[^*]+\*\*|[^:]+:\W*")


class Reason(Enum):
    TOO_SHORT = auto()
    TOO_LONG = auto()
    NOT_LETTERS = auto()
    PHRASE = auto()
    REPEATED = auto()
    SLUR = auto()
    HEADING = auto()
    NOTE = auto()
    """It stood beside a word: a meaning, a translation or another column."""


class LeftOut(NamedTuple):
    entry: str
    """As it was written, so it must be quoted with care."""
    reason: Reason


class OwnWords(NamedTuple):
    words: tuple[Word, ...]
    left_out: tuple[LeftOut, ...]


def read_own_words(
    text: str, alphabet: Alphabet, lengths: Collection[int], is_slur: Callable[[Word], bool]
) -> OwnWords:
    """Every entry is a word or is left out with a reason. Numbers and articles just go."""
    if len(text) > MAX_CHARACTERS:
        raise RefusalError("too_many_own_words", limit=MAX_WORDS)
    words: list[Word] = []
    left_out = []
    for entry in _entries(unicodedata.normalize("NFC", text)):
        if isinstance(entry, LeftOut):
            left_out.append(entry)
            continue
        article = _ARTICLE.match(entry)
        word = alphabet.fold(entry[article.end() :] if article else entry)
        if reason := _fault(word, alphabet, lengths):
            left_out.append(LeftOut(entry, reason))
        elif is_slur(word):
            left_out.append(LeftOut(entry, Reason.SLUR))
        elif word in words:
            left_out.append(LeftOut(entry, Reason.REPEATED))
        else:
            words.append(word)
    if len(words) > MAX_WORDS:
        raise RefusalError("too_many_own_words", limit=MAX_WORDS)
    return OwnWords(tuple(words), tuple(left_out))


def _fault(word: str, alphabet: Alphabet, lengths: Collection[int]) -> Reason | None:
    if len(word.split()) > 1:
        return Reason.PHRASE
    if not alphabet.holds(word):
        return Reason.NOT_LETTERS
    if len(word) in lengths:
        return None
    return Reason.TOO_LONG if len(word) > max(lengths) else Reason.TOO_SHORT


def _entries(text: str) -> Iterator[str | LeftOut]:
    text = re.sub(r"(?m)^(?:```\w+|sep=.)\s*$", "", text)
    lines = [line.rstrip() for line in text.splitlines() if any(map(str.isalnum, line))]
    if found := find_table(lines):
        table, column = found
        for line in lines[: len(table.above) + 1]:
            yield LeftOut(" ".join(line.split()), Reason.HEADING)
        for line in lines[len(table.above) + 1 :]:
            yield from _in_row(cells_of(line, table.delimiter), column)
    elif len(lines) > 1 and all(len(_listed(line, "\t")) == 2 for line in lines):
        # Two columns with no header are words and their meanings.
        for line in lines:
            yield from _in_row(_listed(line, "\t"), 0)
    else:
        yield from _in_lines(lines, _titles(lines, text))


def _in_row(cells: list[str], column: int) -> Iterator[str | LeftOut]:
    for place, cell in enumerate(cells):
        if (entry := _bare(cell)) and not is_number(entry):
            yield entry if place == column else LeftOut(entry, Reason.NOTE)


def _in_lines(lines: list[str], titles: set[int]) -> Iterator[str | LeftOut]:
    body = [line for place, line in enumerate(lines) if place not in titles]
    has_labels = _has_labels(body)
    read: list[str | LeftOut] = []
    for place, line in enumerate(lines):
        if place in titles:
            read.append(LeftOut(_DECORATION.sub("", line), Reason.HEADING))
        else:
            read += _in_line(line, has_labels)
    texts = [entry for entry in read if isinstance(entry, str)]
    # Spaces part words on one line, or on lines of several. Otherwise "New York" is a phrase.
    is_spaced = len(texts) == 1 or (
        0 < len(texts) <= len(body) and median(len(text.split()) for text in texts) > 2
    )
    for entry in read:
        if isinstance(entry, str) and is_spaced:
            yield from filter(None, map(_bare, entry.split()))
        else:
            yield entry


def _in_line(line: str, has_labels: bool) -> Iterator[str | LeftOut]:
    line = _NUMBERING.sub("", line)
    notes = _BRACKETED.findall(line)
    first, rest = _around_note(_BRACKETED.sub("", line))
    if rest and has_labels:
        yield LeftOut(_bare(first), Reason.HEADING)
        first, rest = rest, ""
    yield from _listed(first)
    yield from (LeftOut(_bare(note), Reason.NOTE) for note in (*notes, rest) if _bare(note))


def _around_note(line: str) -> tuple[str, str]:
    """The two sides of `crane: a bird` or `Birds: crane, stork`. The second may be empty."""
    first, *rest = _NOTE.split(line, maxsplit=1)
    if rest and _listed(first) and _listed(rest[0]):
        return first, rest[0]
    return line, ""


def _has_labels(lines: list[str]) -> bool:
    """Whether lists follow the colons and dashes, as in `Birds: crane, stork`, and not meanings."""
    sides = [(first, rest) for first, rest in map(_around_note, lines) if rest]
    if len(lines) == len(sides) == 1:
        return len(sides[0][1].split()) > 1 or _names_words(sides[0][0])
    # After a dash, several entries are several meanings.
    has_colons = all(":" in line for line in lines if _around_note(line)[1])
    lists = [
        rest
        for first, rest in sides
        if (has_colons and len(_listed(rest)) > 1) or _names_words(first)
    ]
    return 2 * len(lists) > len(sides)


def _titles(lines: list[str], text: str) -> set[int]:
    """The lines that are marked as titles where others are not, and a first line that is one."""
    marked = {place for place, line in enumerate(lines) if _TITLE.fullmatch(line.strip())}
    if 2 * len(marked) > len(lines):
        marked = set()
    # A blank line or a rule under the first line sets it apart, if no other has one.
    is_followed = [any(map(str.isalnum, line)) for line in text.strip().splitlines()[1:]]
    if len(lines) > 2 and not is_followed[0] and all(dropwhile(not_, is_followed)):
        marked |= {0} if len(_listed(lines[0])) == 1 and not _is_bulleted(lines[0]) else set()
    return marked | {0} if len(lines) > 1 and _is_title(lines[0], lines[1:]) else marked


def _is_title(line: str, below: list[str]) -> bool:
    entries = _listed(line)
    if len(entries) != 1 or _is_bulleted(line):
        return False
    if _names_words(entries[0]) or entries[0].lower() in {"name", "names", *OTHER_HEADINGS}:
        # WORDS and SCORE are also words, among others that are written alike.
        is_like_the_next = entries[0].istitle() == _bare(below[0]).istitle()
        return not is_like_the_next or entries[0].lower() in WORD_HEADINGS or " " in entries[0]
    if all(map(_is_bulleted, below)):
        return True
    # One short entry over lines that each hold a list.
    fewest = max(3, 2 * len(line.split()))
    return all(len(_listed(each)) > 2 or len(each.split()) >= fewest for each in below)


def _is_bulleted(line: str) -> bool:
    return bool(_NUMBERING.match(line) or re.match(r"\s*(?:[-*•–] |•|\d+\s)", line))


def _names_words(text: str) -> bool:
    return not WORD_HEADINGS.isdisjoint(re.findall(r"\w+", text.lower()))


def _listed(text: str, separator: str | None = None) -> list[str]:
    text = _LAST_OF_A_LIST.sub(r"\1,", text) if separator is None else text
    parts = text.split(separator) if separator else _SEPARATOR.split(text)
    return [entry for entry in map(_bare, parts) if entry]


def _bare(entry: str) -> str:
    """Without its number, bullet, quotes or count."""
    entry = _COUNT.sub(" ", _NUMBERING.sub("", entry))
    entry = " ".join(_DECORATION.sub("", entry).split())
    return "" if is_number(entry) else entry
