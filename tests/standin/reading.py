"""Read Wordguess's English boards and cards from their text, in the grid and tiles styles."""

import re
from typing import NamedTuple

from tests.standin.messages import Readable

_SQUARES = {"correct": "🟩", "elsewhere": "🟨", "absent": "⬛"}
_TILE = re.compile(r"<:([a-z])_(correct|elsewhere|absent):\d+>")
_ROW_OF_TILES = re.compile(f"(?:{_TILE.pattern})+\u200b?")
_ROW_OF_SQUARES = re.compile(r"([🟩🟨⬛]{4,}) `([A-Z]+)`")
_STANDING = re.compile(
    r"(?P<squares>[🟩🟨⬛]*)\W*(?P<name>[\w ]+?)\W* · "
    r"(playing|on try|gave up|out of time|unfinished|[\dX]/)"
)
_TOTAL = re.compile(r"^(?:[🥇🥈🥉]|\*\*\d+\.\*\*) \W*([\w ]+?)\W* · (\d+) point", re.MULTILINE)


class Row(NamedTuple):
    word: str
    squares: str


def board_rows(board: Readable) -> list[Row]:
    found = []
    for line in board.text.splitlines():
        if _ROW_OF_TILES.fullmatch(line):
            letters, states = zip(*_TILE.findall(line), strict=True)
            found.append(Row("".join(letters), "".join(_SQUARES[state] for state in states)))
        elif row := _ROW_OF_SQUARES.match(line):
            found.append(Row(row[2].lower(), row[1]))
    return found


def rows(board: Readable) -> list[str]:
    """The words on a board."""
    return [row.word for row in board_rows(board)]


def standings(card: Readable) -> dict[str, list[str]]:
    """The squares shown for each name, leaders first. A crowded card has none."""
    found: dict[str, list[str]] = {}
    squares: list[str] = []
    for line in card.text.splitlines():
        if standing := _STANDING.match(line):
            squares = found[standing["name"]] = [standing["squares"]] if standing["squares"] else []
        elif row := re.match("[🟩🟨⬛]+", line):
            squares.append(row[0])
    return found


def scores(card: Readable) -> dict[str, str]:
    """The score under which a crowded card lists each name."""
    groups = re.findall(r"\*\*([\w/ ]+)\*\* · (.*)", card.text)
    return {
        name.strip(): score
        for score, names in groups
        for name in re.findall(r"[A-Za-z][\w ]*", names)
    }


def day_of(card: Readable) -> int:
    """The number of a daily card's own day, which may follow the result of the day before."""
    return int(re.findall(r"### Wordguess daily #(\d+)", card.text)[0])


def points(card: Readable) -> dict[str, int]:
    """A match's totals, as far as its break or its podium shows them."""
    return {name: int(total) for name, total in _TOTAL.findall(card.text)}
