"""Lists in JSON, in a program's source, and in Hunspell's dictionaries."""

import json
import re

from bot.engine.words.listfile.entries import (
    WORD_HEADINGS,
    Entries,
    FormatError,
    check_size,
    examples,
)
from bot.engine.words.listfile.plain import filled_lines

_MAX_DEPTH = 10
_MAX_KEYS = 100
_SAMPLE_RECORDS = 20
_NAMES_OF_WORDS = WORD_HEADINGS - {"guesses"}
_STRING = r""""[^"\n]*+"|'[^'\n]*+'|`[^`\n]*+`"""
_ARRAY = re.compile(rf"[\[({{]((?:\s*+(?:{_STRING})\s*+,?)++)\s*+[\])}}]")
_STATEMENT = re.compile(r"""=\s*+(?:new )?[\w.]*+\s*+[\[({"'`]|^export default\b""", re.MULTILINE)


def json_entries(text: str, *, is_final: bool) -> Entries | None:
    """None for what is not JSON. On the final try, a broken object is refused."""
    text = text.strip()
    if not text.startswith(("[", "{")):
        return None
    check_size(text.count(",") + text.count("[") + text.count("{"))
    # This also takes JSON Lines, and a comma after the last item.
    array = "[{}]".format(re.sub(r"(?m)(?<=[}\]])\n+(?=[{\[])", ",", text))
    array = re.sub(r",\s*+(?=[}\]])", "", array)
    try:
        values = json.loads(array, parse_int=float, strict=False)
    except RecursionError:
        raise FormatError("is nested too deeply to be a list of words.") from None
    except json.JSONDecodeError as error:
        if is_final and re.match(r"""[\[\s]*+\{\s*+["']?\w++["']?\s*+:""", text):
            raise FormatError(f"is not valid JSON: {error.msg}, on line {error.lineno}.") from None
        return None
    return _in_json(values[0] if len(values) == 1 else values, _MAX_DEPTH)


def code_entries(text: str) -> Entries | None:
    """The strings of the array in `const answers = ["crane", "sloth"]`."""
    if not _STATEMENT.search("\n".join(filled_lines(text, 50))):
        return None
    check_size(sum(map(text.count, "\"'`")) // 2 + sum(map(text.count, "[({")))
    arrays: dict[str, Entries] = {}
    for found in _ARRAY.finditer(text):
        statement = text[max(0, found.start() - 200) : found.start()].rpartition("\n")[2]
        name = re.search(r"(\w++)(?::[^=]*+)?\s*+=", statement)
        if name or "export default" in statement or not statement.strip():
            strings = [string[1:-1] for string in re.findall(_STRING, found[1])]
            arrays[name[1] if name else str(len(arrays))] = Entries(strings)
        check_size(len(arrays), _MAX_KEYS, "arrays")
    if not arrays:
        raise FormatError("looks like a program, but has no array of words in quotes.")
    return _one_of(arrays)


def hunspell_entries(text: str) -> Entries | None:
    """A count, then a word on each line with its flags after a slash, as in abbey/MS."""
    top = filled_lines(text, 200)
    flagged = sum(bool(re.match(r"[^\W\d][^\s/,;|]*+/[^\s/]", line)) for line in top)
    has_count = bool(top) and top[0].isdecimal()
    if not (flagged if has_count else 3 * flagged > len(top)):
        return None
    check_size(text.count("\n"))
    return Entries(re.findall(r"(?m)^[^\s/][^\t/\n]*", text.lstrip())[has_count:])


def _in_json(value: object, depth: int) -> Entries:
    if not depth:
        raise FormatError("is nested too deeply to be a list of words.")
    if isinstance(value, dict):
        return _in_object(value, depth)
    if not isinstance(value, list):
        return Entries([value.strip()] if isinstance(value, str) else [])
    if records := [item for item in value if isinstance(item, dict)]:
        field = _word_field(records[:_SAMPLE_RECORDS], depth)
        return _in_json([record.get(field) for record in records], depth - 1)
    if any(isinstance(item, list) for item in value):
        flat = [each for item in value for each in (item if isinstance(item, list) else [item])]
        return _in_json(flat, depth - 1)
    return Entries([item.strip() for item in value if isinstance(item, str)])


def _in_object(value: dict[str, object], depth: int) -> Entries:
    """An object holds an array of words, or has words for keys, or numbers its words."""
    if all(key.isdecimal() or len(key) == 1 for key in value):
        return _in_json(list(value.values()), depth - 1)
    holders = [key for key, each in value.items() if isinstance(each, list | dict)]
    has_arrays = any(isinstance(value[key], list) for key in holders)
    if len(holders) > _MAX_KEYS or not (has_arrays or len(holders) == 1):
        return Entries(list(value))
    return _one_of({key: _in_json(value[key], depth - 1) for key in holders})


def _word_field(records: list[dict[str, object]], depth: int) -> str:
    fields = list(dict.fromkeys(field for record in records for field in record))[:_MAX_KEYS]
    columns = {field: [record.get(field) for record in records] for field in fields}
    texts = [field for field in fields if _in_json(columns[field], depth - 1).texts]
    for names in (_NAMES_OF_WORDS, {"name", "term", "lemma", "text"}):
        if named := [field for field in texts if field.lower() in names]:
            return named[0]
    if len(texts) > 1:
        raise _ambiguous("fields", texts)
    return "".join(texts)


def _one_of(lists: dict[str, Entries]) -> Entries:
    """The only list, or the one that is named as the words."""
    lists = {name: entries for name, entries in lists.items() if entries.texts}
    if len(lists) <= 1:
        return next(iter(lists.values()), Entries([]))
    named = [name for name in lists if name.lower() in _NAMES_OF_WORDS]
    if len(named) != 1:
        raise _ambiguous("lists", list(lists))
    others = [name for name in lists if name not in named]
    texts, doubts = lists[named[0]]
    return Entries(texts, (*doubts, f"Read {examples(named)}, and left out {examples(others)}."))


def _ambiguous(what: str, names: list[str]) -> FormatError:
    advice = 'Keep one, or name it "words".'
    return FormatError(f"has several {what} that could be the words: {examples(names)}. {advice}")
