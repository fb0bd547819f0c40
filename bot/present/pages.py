"""Where the parts of a picture board go, in as many pictures as keep its tiles readable.

A message needs the number of pictures before any is drawn, so this module has no Pillow.
"""

from math import ceil
from typing import NamedTuple

from bot.engine.game.round import Board, Round
from bot.engine.game.rules import Rules

# More than twice the width at which a phone shows it, so that it stays crisp.
WIDTH = 780
MARGIN = 20
INNER = WIDTH - 2 * MARGIN
GAP = 13
BADGE_HEIGHT = 40
KEY_GAP = 7

# A 390 px phone shrinks a picture to 302 px across and 350 px down.
_PHONE_HEIGHT = 350
_MIN_TILE_ON_A_PHONE = 12
_MAX_TILES_ACROSS = 20
_MAX_BOARDS_ACROSS = 4
_MAX_ROWS_IN_A_SQUARE = 5
_MAX_SIDE = 100
# Rows get flatter to keep the boards near this height.
_BOARDS_HEIGHT = 600
_MIN_ROW_HEIGHT = 36


class Badges(NamedTuple):
    """A line of solved boards, each shrunk to its word. Boards are numbered from 1."""

    boards: tuple[int, ...]
    across: int
    height: int = BADGE_HEIGHT


class Band(NamedTuple):
    """Boards side by side, each under its label if it has one."""

    boards: tuple[int, ...]
    rows: int
    label_height: int
    height: int


class Keyboard(NamedTuple):
    boards: tuple[int, ...]
    height: int


Strip = Badges | Band | Keyboard


class Plan(NamedTuple):
    columns: int
    cell: tuple[int, int]
    """The room of one tile, with its gap."""
    pages: list[list[Strip]]


def plan_of(game: Round) -> Plan:
    boards = dict(enumerate(game.boards, start=1))
    # Of four boards or more, the solved ones shrink to their word and leave the rest more room.
    is_crowded = len(boards) > 2 and not game.over
    solved = tuple(number for number, board in boards.items() if is_crowded and board.solved)
    shown = tuple(number for number in boards if number not in solved)
    columns = _column_count(game, len(shown))
    rows = {
        band: max(_row_count(game, boards[number]) for number in band)
        for band in _chunks(shown, columns)
    }
    cell = _cell(game.rules, columns, sum(rows.values()))
    label = 45 if game.other_secrets else 84 if game.over else 0
    across = 4 if game.rules.length <= 5 else 3
    strips: list[Strip] = [Badges(line, across) for line in _chunks(solved, across)]
    strips += [Band(band, count, label, label + count * cell[1]) for band, count in rows.items()]
    if not game.over:
        lines = len(game.rules.alphabet.keyboard)
        strips.append(Keyboard(shown, lines * (key_height(len(shown)) + KEY_GAP) - KEY_GAP))
    tallest = (min(cell) - tile_gap(cell)) * _PHONE_HEIGHT // _MIN_TILE_ON_A_PHONE
    pages: list[list[Strip]] = [[]]
    for strip in strips:
        if page_height([*pages[-1], strip]) > tallest:
            pages.append([])
        pages[-1].append(strip)
    return Plan(columns, cell, pages)


def page_height(strips: list[Strip]) -> int:
    return sum(strip.height + GAP for strip in strips) - GAP + 2 * MARGIN


def tile_gap(cell: tuple[int, int]) -> int:
    return max(3, min(cell) // 12)


def key_height(boards: int) -> int:
    """With several boards, a key has room for a patch of each."""
    return 80 if boards > 1 else 68


def _chunks(numbers: tuple[int, ...], size: int) -> list[tuple[int, ...]]:
    return [numbers[start : start + size] for start in range(0, len(numbers), size)]


def _column_count(game: Round, boards: int) -> int:
    """As few bands of boards as fit, evenly filled. Four stand in a square while they are short."""
    if boards == 4 and len(game.moves) <= _MAX_ROWS_IN_A_SQUARE:
        return 2
    bands = ceil(boards / min(_MAX_BOARDS_ACROSS, _MAX_TILES_ACROSS // game.rules.length))
    return ceil(boards / bands)


def _row_count(game: Round, board: Board) -> int:
    """Four boards or more have room for only the next of their empty rows."""
    if game.over:
        return max(1, len(board.turns))
    return game.rules.tries if len(game.secrets) <= 2 else len(board.turns) + 1


def _cell(rules: Rules, columns: int, rows: int) -> tuple[int, int]:
    width = min(_MAX_SIDE, (INNER - (columns - 1) * GAP) // (columns * rules.length))
    height = max(
        _MIN_ROW_HEIGHT, min(width * 5 // 4 if width < 40 else width, _BOARDS_HEIGHT // rows)
    )
    return min(width, height * 8 // 5), height
