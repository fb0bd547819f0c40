"""The colors of several boards: after each guess, as in crane:bybbg/bbbbb, or in grids."""

from collections.abc import Sequence
from itertools import groupby, pairwise, takewhile
from typing import TypeAlias

from bot.engine.game.scoring import Turn, Word
from bot.engine.parsing.rows.pairing import read_colors, read_word, refusal_at
from bot.engine.parsing.rows.tokens import (
    Kind,
    Line,
    Token,
    colors_in,
    is_mistyped_colors,
    words_in,
)
from bot.engine.words.alphabet import Alphabet
from bot.errors import Message

Boards: TypeAlias = tuple[tuple[Turn, ...], ...]


def boards_in_rows(lines: list[Line]) -> int | None:
    """How many boards the first row has, where slashes or squares side by side show several."""
    rows = [line for line in lines if colors_in(line)]
    if not rows or not words_in(rows[0]):
        return None
    first = colors_in(join_boards([rows[0]])[0])[0]
    parts = sum(map(bool, first.text.split("/")))
    has_slash = any(token.kind is Kind.SLASH for token in rows[0])
    are_alike = len(rows) > 1 and all(len(words_in(row)) == 1 for row in rows) and first.is_squares
    if parts < 2 or not (has_slash or are_alike):
        return None
    # Our own boards stand in twos, and each pair repeats the guesses.
    first_guess = words_in(rows[0])[0].text
    return parts * sum(word.text == first_guess for row in rows for word in words_in(row))


def join_boards(lines: list[Line]) -> list[Line]:
    """Make one token of a guess's colors on all the boards, with slashes between them."""
    joined = []
    for line in lines:
        tokens: Line = []
        for is_colors, group in groupby(_with_mistyped_colors(line), _is_part_of_colors):
            run = list(group)
            if is_colors and (colors := colors_in(run)):
                text = " ".join(token.text.replace(" ", "") for token in run)
                text = text.replace(" /", "/").replace("/ ", "/").replace(" ", "/")
                run = [colors[0]._replace(text=text, place=run[0].place)]
            tokens += run
        joined.append(tokens)
    return joined


def split_boards(rows: list[tuple[Token, Token]], boards: int, alphabet: Alphabet) -> Boards:
    """Rows that start over with the first guess are those of the next group of boards."""
    across = len(rows[0][1].text.split("/"))
    starts = [n for n, (word, _) in enumerate(rows) if word.text == rows[0][0].text]
    if across * len(starts) != boards:
        return _split_group(rows, boards, alphabet)
    groups = (rows[start:end] for start, end in pairwise([*starts, len(rows)]))
    return tuple(board for group in groups for board in _split_group(group, across, alphabet))


def _split_group(rows: list[tuple[Token, Token]], boards: int, alphabet: Alphabet) -> Boards:
    """A solved board's part may be empty, left out, or anything that was copied in its place."""
    turns: list[list[Turn]] = [[] for _ in range(boards)]
    for row, (word, colors) in enumerate(rows, start=1):
        guess = read_word(word, row, len(turns[0][0].guess) if row > 1 else None, alphabet)
        unsolved = [n for n, board in enumerate(turns) if not _is_solved(board)]
        parts = colors.text.split("/")
        if len(parts) == boards:
            parts = [parts[n] for n in unsolved]
        parts = [part for part in parts if part]
        if len(parts) != len(unsolved) or not unsolved:
            problem = Message.of("row_boards", row=row, found=len(parts), unsolved=len(unsolved))
            raise refusal_at(problem, colors)
        for board, part in zip(unsolved, parts, strict=True):
            pattern = read_colors(colors._replace(text=part), row, guess, alphabet, word)
            turns[board].append(Turn(guess, pattern))
    return tuple(map(tuple, turns))


def grids_across(lines: list[Line]) -> int:
    """How many grids stand side by side, on lines that hold nothing but colors."""
    widths = [len(line) for line in lines if line and colors_in(line) == line]
    return max(widths, key=widths.count) if len(widths) > 1 else 0


def read_grids(
    lines: list[Line], words: Line, guesses: Sequence[Word], alphabet: Alphabet
) -> Boards:
    """Grids stand in groups, which end when all their boards are solved or the guesses run out."""
    # A paste that has lost its line breaks has them in twos, as every such game shares them.
    across = grids_across(lines) or 2
    cells = [token for line in lines for token in colors_in(line)]
    boards: list[list[Turn]] = []
    while cells:
        group: list[list[Turn]] = [[] for _ in range(across)]
        for row, (word, guess) in enumerate(zip(words, guesses, strict=True), start=1):
            beside, cells = cells[:across], cells[across:]
            if len(beside) < across or not _follow_on(beside, group, lines):
                raise _uneven(beside or words[row - 1 :], words)
            for board, cell in zip(group, beside, strict=True):
                if not _is_solved(board):
                    board.append(Turn(guess, read_colors(cell, row, guess, alphabet, word)))
            if all(map(_is_solved, group)):
                break
        boards += group
        cells = _without_padding(cells, beside[-1])
    return tuple(map(tuple, boards))


def _follow_on(cells: Line, group: list[list[Turn]], lines: list[Line]) -> bool:
    """Whether the cells are one line, and no blank line parts them from their group's last."""
    if len({cell.line for cell in cells}) > 1:
        return False
    numbers = {token.line for line in lines for token in colors_in(line)}
    return not group[0] or len(numbers) == 1 or cells[0].line - 1 in numbers


def _without_padding(cells: Line, last: Token) -> Line:
    """Some games fill a finished group's lines with dark squares, down to the last try."""
    numbers = sorted({cell.line for cell in cells})
    below = {n for _, n in takewhile(lambda it: it[0] == it[1], enumerate(numbers, last.line + 1))}
    block = [cell for cell in cells if cell.line in below]
    return cells[len(block) :] if all(not cell.text.strip("⬛") for cell in block) else cells


def _uneven(cells: Line, words: Line) -> Exception:
    return refusal_at(Message.of("grids_uneven", guesses=len(words)), cells[0], words[0])


def _with_mistyped_colors(line: Line) -> Line:
    """BBZBB after a slash is colors. BUGGY is one letter off too, but has its own after it."""
    tokens = list(line)
    for place, token in enumerate(line[1:], 1):
        is_guess = any(it.kind is not Kind.WORD for it in line[place + 1 : place + 2])
        if line[place - 1].kind is Kind.SLASH and is_mistyped_colors(token) and not is_guess:
            tokens[place] = token._replace(kind=Kind.COLORS)
    return tokens


def _is_part_of_colors(token: Token) -> bool:
    return token.kind in (Kind.COLORS, Kind.SLASH)


def _is_solved(board: Sequence[Turn]) -> bool:
    return bool(board) and board[-1].won
