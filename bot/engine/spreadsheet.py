"""Take the column of words out of a list that a spreadsheet saved with its heading."""

import csv
import re
from collections.abc import Iterator
from itertools import chain, islice

_WORD_HEADINGS = {"word", "words", "answer", "answers"}
_NUMBER_HEADINGS = {"count", "counts", "freq", "frequency", "rank", "score"}
_HEADING_WITHIN = 10


def word_lines(text: str) -> Iterator[str]:
    """The text's lines or, if it is a table with a heading, its words' cells."""
    lines = (found[0] for found in re.finditer(r"[^\r\n]+", text))
    top = list(islice(lines, _HEADING_WITHIN))
    has_numbers = re.search(r"\d", "".join(line[:500] for line in top))
    for row, line in enumerate(top):
        for delimiter in ",;\t| ":
            heading = [cell.strip(" \"'").lower() for cell in line[:500].split(delimiter)]
            columns = [place for place, cell in enumerate(heading) if cell in _WORD_HEADINGS]
            # Among other words and with no number in sight, WORDS and COUNT are just words.
            is_table = has_numbers or {*heading} <= _WORD_HEADINGS | _NUMBER_HEADINGS
            if columns and _NUMBER_HEADINGS & {*heading} and is_table:
                return _column(chain(top[row + 1 :], lines), delimiter, columns[0])
    return chain(top, lines)


def _column(lines: Iterator[str], delimiter: str, column: int) -> Iterator[str]:
    counted = 0
    for line in lines:
        cells = next(csv.reader([line[:10_000]], delimiter=delimiter, skipinitialspace=True))
        word = "".join(cells[column : column + 1])
        count = int(re.sub("[^0-9]", "", "".join(cells[column + 1 : column + 2]))[:18] or 0)
        is_sum_of_the_rest = word.strip().lower() == "total" and count == counted > 0
        counted += count
        if not is_sum_of_the_rest:
            yield word
