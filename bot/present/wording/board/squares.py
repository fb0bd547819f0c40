"""The grid style: rows of plain squares, or a compact table where they would be too many."""

from collections.abc import Iterator, Sequence

from bot.engine.game.round import Round
from bot.engine.game.rules import Rules
from bot.engine.game.scoring import Color, Turn
from bot.present.i18n import _
from bot.present.markup import Markup
from bot.present.palette import Palette
from bot.present.wording.board.letters import board_label, letter_row
from bot.present.wording.board.view import BoardView

# Not one of the squares that a result is made of.
EMPTY_SQUARE = "▫️"
# Discord collapses a run of ordinary spaces on some clients.
BOARD_GAP = "\u2003"
# What a line holds on a phone, 390 px wide: emoji, and characters in a code block.
MAX_EMOJIS_ACROSS = 10
_MAX_CODE_WIDTH = 31
# Leaves room under the emoji limit for the letter row.
MAX_SQUARES = 180


def fits_as_squares(rules: Rules) -> bool:
    """Judged by the full board, so that a round keeps one look from start to end."""
    return rules.mode.boards * rules.tries * rules.length <= MAX_SQUARES


def grid_lines(view: BoardView, markup: Markup) -> list[str]:
    game = view.round
    if not fits_as_squares(game.rules):
        return compact_lines(game, markup)
    if game.other_secrets:
        rows = _several(game, markup)
    else:
        played = zip(game.turns, game.moves, strict=True)
        rows = [f"{markup.row(t)} {view.name(move.player, markup)}".rstrip() for t, move in played]
        if not game.over:
            rows += [EMPTY_SQUARE * game.rules.length] * game.tries_left
    if letters := letter_row(game, markup):
        # Set apart, since its squares would otherwise run into the grid's.
        return [*rows, f"\n{letters[0]}", *letters[1:]]
    return rows


def side_by_side(
    boards: Sequence[Sequence[Turn]], length: int, colors: Palette, rows: int = 0
) -> Iterator[tuple[int, list[str]]]:
    """Groups of as many boards as fit a line: the first one's number, and the group's rows."""
    across = MAX_EMOJIS_ACROSS // length
    for start in range(0, len(boards), across):
        group = boards[start : start + across]
        height = max(rows, *map(len, group))
        columns = (
            [colors.squares(turn.colors) for turn in turns]
            + [EMPTY_SQUARE * length] * (height - len(turns))
            for turns in group
        )
        yield start + 1, [BOARD_GAP.join(row) for row in zip(*columns, strict=True)]


def compact_lines(game: Round, markup: Markup) -> list[str]:
    """A column for each board. Solved ones give up their room until the round ends."""
    if not game.moves:
        return []
    numbered = enumerate(game.boards, start=1)
    shown = [(number, it.turns) for number, it in numbered if game.over or not it.solved]
    return [*compact_table(shown, game.rules.length, markup), *letter_row(game, markup)]


def compact_table(
    boards: Sequence[tuple[int, Sequence[Turn]]], length: int, markup: Markup
) -> list[str]:
    """Each board comes with its number."""
    across = min(4, (_MAX_CODE_WIDTH - length) // (length + 1))
    table: list[str] = []
    for start in range(0, len(boards), across):
        numbers, group = zip(*boards[start : start + across], strict=True)
        table += ["", " ".join([" " * length, *(str(n).center(length) for n in numbers)])]
        for row, turn in enumerate(max(group, key=len)):
            cells = (_marks(turns[row : row + 1], length) for turns in group)
            table.append(markup.alphabet.upper(" ".join([turn.guess, *cells])))
    legend = _("A letter is in the right place, ? is in the wrong place, · is not in the word.")
    block = "\n".join(line.rstrip() for line in table[1:])
    return [f"```\n{block}\n```" if markup.in_chat else block, markup.aside(legend)]


def paired_lines(
    boards: Sequence[Sequence[Turn]], length: int, markup: Markup, height: int = 1
) -> list[str]:
    """The boards in squares, in twos where they fit, with the guesses beside them."""
    is_paired = MAX_EMOJIS_ACROSS // length > 1
    lines = []
    for first, rows in side_by_side(boards, length, markup.palette, height):
        pair = _("Boards {left} and {right}:").format(left=first, right=first + 1)
        words = [markup.word(turn.guess) for turn in max(boards, key=len)] + [""] * len(rows)
        lines.append(markup.aside(pair if is_paired else board_label(first)))
        lines += [f"{row} {word}".rstrip() for row, word in zip(rows, words, strict=False)]
    return lines


def _several(game: Round, markup: Markup) -> list[str]:
    length, boards = game.rules.length, [board.turns for board in game.boards]
    # Two boards in a pair are no taller than one, so they have room for every empty row.
    all_rows = MAX_EMOJIS_ACROSS // length > 1 and len(boards) == 2 and not game.over
    return paired_lines(boards, length, markup, game.rules.tries if all_rows else 1)


def _marks(turns: Sequence[Turn], length: int) -> str:
    """One row of one board, or blanks after the row that solved it."""
    marks = (
        letter if color is Color.GREEN else "·?"[color]
        for turn in turns
        for letter, color in zip(*turn, strict=True)
    )
    return "".join(marks).ljust(length)
