"""Take the column of words out of a table: a spreadsheet, or words with their definitions.

The hard part is to tell a table from a list that is written in rows, since WORDS and COUNT are
words too. A row is the headings if one of the three rules of `Table` finds its column of words.
"""

import csv
import re
from collections import deque
from collections.abc import Callable, Sequence
from itertools import islice
from math import isclose
from typing import NamedTuple, TypeAlias

from bot.engine.words.listfile.entries import (
    OTHER_HEADINGS,
    WORD_HEADINGS,
    WORD_IN_EVERY_LANGUAGE,
    Entries,
    FormatError,
    check_size,
    examples,
)
from bot.engine.words.listfile.plain import NUMBER

Row: TypeAlias = list[str]

_DELIMITERS = "\t;,| "
_HEADING_WITHIN = 10
_SAMPLE_ROWS = 40
_ROW = re.compile(r"(?m)^(?![ \t]*+(?:#(?![,;\t])|//|sep=))(?=.*?\w).+")
_TOTALS = {"total", "totals", "totale", "totaal", "summe", "gesamt"}
_DEFINED = re.compile(r"""\W*+([^\W\d_]++)["'*]*+(?: *+[\t;,|:] *+| ++[-–—=] ++)(.+)""")


class Table(NamedTuple):
    """The first rows of a text, with one of them tried as the headings."""

    delimiter: str
    above: list[Row]
    headings: Row
    below: list[Row]

    def word_column(self) -> int | None:
        """None if the row is not the headings."""
        if sum(map(bool, self._names)) < 2 or any(map(is_number, self._names)):
            return None
        wordy = [n for n, cells in enumerate(self._columns) if _most(cells, _is_word, self.below)]
        named = next((n for n, name in enumerate(self._names) if name in WORD_HEADINGS), None)
        if named is not None and (named in wordy or not self._columns[named]):
            is_table = self._is_named_over_data() or self._is_named_over_words()
            return named if is_table else None
        return wordy[0] if wordy and self._is_unnamed_over_data() else None

    def is_certain(self, column: int) -> bool:
        return self._has_usual_name or (self._names[column] in WORD_HEADINGS and self._has_data)

    def _is_named_over_data(self) -> bool:
        """`word,count` over `tiger,3`. With spaces alone it could be a title, "Words we like"."""
        return self._has_data and (self._has_usual_name or self.delimiter != " ")

    def _is_named_over_words(self) -> bool:
        """`word;type` over `tiger;mammal`, or over nothing. Only the row itself can tell."""
        cells = (cell for row in (self.headings, *self.below) for cell in row if cell)
        is_all_one_length = len(set(map(len, cells))) == 1
        follows_words = any(
            len(row) == len(self.headings) and all(map(_is_word, row)) for row in self.above
        )
        if self._has_data or is_all_one_length or follows_words:
            return False
        if self._has_usual_name and {*self._names} <= {"", *WORD_HEADINGS, *OTHER_HEADINGS}:
            return True
        return self._names[0] in WORD_IN_EVERY_LANGUAGE and not self.above and self.delimiter != " "

    def _is_unnamed_over_data(self) -> bool:
        """`animal,count` over `tiger,3`, or `animal,sightings` over a whole column of numbers."""
        if 2 * sum(len(row) == len(self.headings) for row in self.below) <= len(self.below):
            return False
        has_numbers = any(cells and all(map(is_number, cells)) for cells in self._columns)
        return (self._has_usual_name and self._has_data) or (has_numbers and self.delimiter != " ")

    @property
    def _names(self) -> Row:
        return [cell.lower().strip("*:") for cell in self.headings]

    @property
    def _has_usual_name(self) -> bool:
        return not OTHER_HEADINGS.isdisjoint(self._names)

    @property
    def _columns(self) -> list[list[str]]:
        """The filled cells under each heading."""
        places = range(len(self.headings))
        return [[row[n] for row in self.below if n < len(row) and row[n]] for n in places]

    @property
    def _has_data(self) -> bool:
        """Whether a named column holds numbers or phrases, which a list in rows would not."""
        return any(
            name and _most(cells, _is_data, cells)
            for name, cells in zip(self._names, self._columns, strict=True)
        )


def find_table(lines: Sequence[str]) -> tuple[Table, int] | None:
    """The table that the lines hold, and its column of words."""
    for delimiter in _DELIMITERS:
        rows = [cells_of(line, delimiter) for line in lines[:_SAMPLE_ROWS]]
        for place, headings in enumerate(rows[:_HEADING_WITHIN]):
            table = Table(delimiter, rows[:place], headings, rows[place + 1 :])
            if (column := table.word_column()) is not None:
                return table, column
    return None


def table_entries(text: str) -> Entries | None:
    """None for a file that is not a table."""
    head = text.lstrip()[:100_000]
    top = [row[0][:10_000].partition(" #")[0] for row in islice(_ROW.finditer(head), _SAMPLE_ROWS)]
    if not (found := find_table(top)):
        return _defined_words(text, top)
    table, column = found
    words = _column(_lines(text)[len(table.above) + 1 :], table.delimiter, column)
    if table.is_certain(column):
        return Entries(words)
    return Entries(words, (f"Took {examples(table.headings)} for the headings of a table.",))


def cells_of(line: str, delimiter: str) -> Row:
    cells = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))
    return [cell.strip(" '\u00a0") for cell in cells]


def is_number(cell: str) -> bool:
    return re.fullmatch(NUMBER, re.sub(r"[,\s]", "", cell)) is not None


def _lines(text: str) -> list[str]:
    check_size(text.count("\n"), what="lines")
    return _ROW.findall(text.lstrip())


def _column(lines: list[str], delimiter: str, column: int) -> list[str]:
    if _has_stray_quote(lines, delimiter):
        lines = [line.replace('"', "") for line in lines]
    # With its line break, a cell of two lines is not read as one word.
    rows = csv.reader(map("{}\n".format, lines), delimiter=delimiter, skipinitialspace=True)
    words, counts = [], []
    try:
        for row in rows:
            word, beside = (*row[column : column + 2], "", "")[:2]
            words.append(word.partition("#")[0].strip(" '*\n\u00a0"))
            counts.append(beside[:24])
    except csv.Error as error:
        raise FormatError(f"cannot be read as a table: {error}.") from None
    totals = [row for row, word in enumerate(words) if word.lower() in _TOTALS]
    if totals and _ends_with_its_sum(counts[: totals[-1] + 1]):
        del words[totals[-1]]
    return words


def _ends_with_its_sum(counts: list[str]) -> bool:
    """In either notation: 1,200.5 or 1.200,5."""
    for point in ".,":
        digits = (re.sub(rf"[^0-9{point}]", "", it).replace(",", ".") for it in counts)
        *parts, total = (float(it) if re.fullmatch(r"\d+\.?\d*", it) else 0 for it in digits)
        if total and isclose(sum(parts), total, rel_tol=1e-3):
            return True
    return False


def _has_stray_quote(lines: list[str], delimiter: str) -> bool:
    """A cell may span lines, but a quote that is never closed would swallow the rows after it."""
    if not any(line.count('"') % 2 for line in lines):
        return False
    try:
        deque(csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=True), maxlen=0)
    except csv.Error:
        return True
    return False


def _defined_words(text: str, top: list[str]) -> Entries | None:
    """Lines such as "crane: a large bird", with no heading."""
    defined = [found for line in top if (found := _DEFINED.match(line))]
    phrases = [found for found in defined if re.search(r"[^\W\d] [^\W\d]", found[2])]
    separators = {found[0][found.end(1) : found.start(2)] for found in defined}
    if (
        len(defined) < max(2, len(top) - 1)
        or len(separators) > 1
        or 2 * len(phrases) < len(defined)
    ):
        return None
    words = (found[1] if (found := _DEFINED.match(line)) else line for line in _lines(text))
    left_out = examples([phrases[0][2].strip('" ')])
    return Entries(
        words, (f"Read the first word of each line, and not the rest, such as {left_out}.",)
    )


def _most(cells: Row, is_such: Callable[[str], bool], among: Sequence[object]) -> bool:
    return 2 * sum(map(is_such, cells)) > len(among)


def _is_word(cell: str) -> bool:
    return re.fullmatch(r"[^\W\d_][^\s\d]*", cell.strip("*")) is not None


def _is_data(cell: str) -> bool:
    return re.search(r"\d|\w \w", cell) is not None
