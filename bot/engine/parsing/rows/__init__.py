"""Read a game played elsewhere, as it is typed or pasted.

Every line is accounted for: it is a row, the header or the answer, or else it is listed as
skipped. A line that looks like a row and cannot be read is refused.
"""

from collections.abc import Callable
from itertools import groupby
from typing import NamedTuple

from bot.engine.game.rules import Mode
from bot.engine.game.scoring import Turn, Word
from bot.engine.parsing.rows import several
from bot.engine.parsing.rows.answers import Stated, read_answers
from bot.engine.parsing.rows.header import Header, mode_of, read_header
from bot.engine.parsing.rows.lists import IsWord, listed_guesses
from bot.engine.parsing.rows.pairing import pair_rows, read_turns, read_word
from bot.engine.parsing.rows.selection import cut_into_rows, select_rows, word_length
from bot.engine.parsing.rows.several import Boards
from bot.engine.parsing.rows.symbols import from_french_palette, is_french_palette
from bot.engine.parsing.rows.tidying import plain_characters
from bot.engine.parsing.rows.tokens import Kind, Line, Token, colors_in, tokenize, words_in
from bot.engine.words.alphabet import ENGLISH, Alphabet
from bot.errors import Message, RefusalError

__all__ = [
    "MAX_INPUT",
    "MAX_ROWS",
    "Boards",
    "Paste",
    "is_colors_alone",
    "read_board_rows",
    "read_paste",
    "read_rows",
]

MAX_INPUT = 4000
MAX_ROWS = 10


class Paste(NamedTuple):
    mode: Mode
    guesses: tuple[Word, ...]
    boards: Boards
    """Each board's turns up to its win. Empty where only words were given."""
    header: Header = Header()
    answer: Stated | None = None
    skipped: tuple[str, ...] = ()
    """The lines that were not used, and what else on a used line could have been a guess."""
    notes: tuple[Message, ...] = ()
    """What was assumed."""
    written: tuple[str, ...] = ()
    """The guesses with their accents."""

    @property
    def length(self) -> int | None:
        return len(self.guesses[0]) if self.guesses else None

    @property
    def is_words_alone(self) -> bool:
        return not (self.boards or self.header.lines or self.answer)


class _Game(NamedTuple):
    words: Line
    guesses: tuple[Word, ...]
    boards: Boards = ()
    is_assumed: bool = False


def read_paste(
    text: str,
    alphabet: Alphabet = ENGLISH,
    mode: Mode | None = None,
    is_word: Callable[[Word], bool] = lambda word: True,
    *,
    needs_colors: bool = False,
) -> Paste:
    """Without a `mode`, the paste's own. `is_word` tells a guess with a capital from a name.

    With `needs_colors`, words alone are faulty rows, unless the paste says how the game ended.
    """
    plain = _checked(text)
    if not plain.strip():
        mode = mode or Mode.CLASSIC
        return Paste(mode, (), ((),) * mode.boards)
    header, rest = read_header(plain)
    answer, rest = read_answers(rest)
    if header.mode and header.mode.boards > 1:
        # Our shares pad a solved board with small squares, where other games use dark ones.
        rest = rest.replace("▫", "⬛")
    lines, notes = _tokenized(rest, alphabet)
    length = word_length(lines)
    lines = cut_into_rows(lines, length)
    if mode and header.mode and mode.boards != header.mode.boards:
        raise _other_boards(header, mode.boards)
    mode = mode or header.mode

    def is_known(word: Token) -> bool:
        return is_word(alphabet.fold(word.text))

    needs_colors = needs_colors and not (answer or header.won_in)
    game = _game(lines, length, mode, header, alphabet, is_known, needs_colors)
    if game.boards and mode and len(game.boards) != mode.boards:
        raise _other_boards(header._replace(mode=mode), len(game.boards))
    if game.is_assumed:
        notes += (Message.of("took_as_guesses", words=alphabet.upper(", ".join(game.guesses))),)
    accounted = {*header.lines, *([answer.line] if answer else [])}
    skipped = _skipped(text, lines, game.words, accounted, length)
    mode = mode or mode_of(len(game.boards) or 1)
    written = tuple(word.text for word in game.words)
    return Paste(mode, game.guesses, game.boards, header, answer, skipped, notes, written)


def read_rows(text: str, alphabet: Alphabet = ENGLISH) -> tuple[Turn, ...]:
    """Pair each guess with its colors, and skip the lines that hold no row."""
    return read_board_rows(text, 1, alphabet)[0]


def read_board_rows(text: str, boards: int, alphabet: Alphabet = ENGLISH) -> Boards:
    """Each board's turns up to its win, from rows such as `crane:bybbg/bbbbb`."""
    if not (plain := _checked(text)).strip():
        return ((),) * boards
    lines, _ = _tokenized(read_answers(read_header(plain)[1])[1], alphabet)
    length = word_length(lines)
    game = _rows(cut_into_rows(lines, length), length, boards, alphabet, lambda word: True)
    if len(game.guesses) > (limit := MAX_ROWS + boards - 1):
        raise RefusalError("too_many_rows", limit=limit)
    return game.boards


def is_colors_alone(text: str, alphabet: Alphabet = ENGLISH) -> bool:
    """Whether the text is colors, with no guess."""
    tokens = [token for line in _tokenized(_checked(text), alphabet)[0] for token in line]
    runs = colors_in(tokens)
    # A guess such as XXXXX is written with the letters of colors.
    is_one_row = len(runs) != 1 or len(runs[0].text.split()) != 2 or runs[0].is_squares
    return bool(runs) and not words_in(tokens) and is_one_row


def _checked(text: str) -> str:
    if not isinstance(text, str):
        raise RefusalError(f"Rows are read from a str, not from a {type(text).__name__}.")
    if len(text) > MAX_INPUT:
        raise RefusalError("rows_too_long", limit=MAX_INPUT)
    return plain_characters(text)


def _tokenized(text: str, alphabet: Alphabet) -> tuple[list[Line], tuple[Message, ...]]:
    if is_french_palette(text):
        return tokenize(from_french_palette(text), alphabet), (Message.of("took_french_colors"),)
    return tokenize(text, alphabet), ()


def _game(
    lines: list[Line],
    length: int,
    mode: Mode | None,
    header: Header,
    alphabet: Alphabet,
    is_word: IsWord,
    needs_colors: bool,
) -> _Game:
    """From words alone, from words and grids side by side, or from rows."""
    boards = mode.boards if mode else several.boards_in_rows(lines)
    tokens = [token for line in lines for token in line]
    colors = colors_in(tokens)
    is_one_grid = bool(colors) and not any(
        word.size == length and colors[0].place < word.place < colors[-1].place
        for word in words_in(tokens)
    )
    has_grids = is_one_grid and (
        several.grids_across(lines) > 1 or ((boards or 1) > 1 and len(colors) > (boards or 1))
    )
    if (colors or needs_colors) and not has_grids:
        return _rows(lines, length, boards or 1, alphabet, is_word)
    count = header.won_in or (header.tries if header.is_lost else None)
    others = [[token for token in line if token.kind is not Kind.COLORS] for line in lines]
    words, is_assumed = listed_guesses(others, length, count, is_word)
    if not words:
        words = _only_line(others) if not (colors or header.lines) else []
    if not words:
        if colors:
            raise RefusalError("colors_without_guesses")
        raise RefusalError("result_without_guesses" if header.lines else "game_without_guesses")
    guesses = tuple(read_word(it, row, length, alphabet) for row, it in enumerate(words, start=1))
    grids = several.read_grids(lines, words, guesses, alphabet) if colors else ()
    return _Game(words, guesses, grids, is_assumed)


def _only_line(lines: list[Line]) -> Line:
    """The words of a paste of one line, so that the one at fault can be named."""
    filled = [words for words in map(words_in, lines) if words]
    return filled[0] if len(filled) == 1 else []


def _rows(
    lines: list[Line], length: int, boards: int, alphabet: Alphabet, is_word: IsWord
) -> _Game:
    if boards == 1:
        rows = pair_rows(select_rows(lines, length, is_word))
        turns: Boards = (read_turns(rows, alphabet),)
    else:
        rows = pair_rows(select_rows(several.join_boards(lines), length, is_word))
        turns = several.split_boards(rows, boards, alphabet)
    guesses = tuple(turn.guess for turn in max(turns, key=len))
    return _Game([word for word, _ in rows], guesses, turns)


def _other_boards(header: Header, found: int) -> RefusalError:
    boards = header.mode.boards if header.mode else 1
    if header.lines:
        return RefusalError("header_boards", line=header.lines[0], boards=boards, found=found)
    return RefusalError("mode_boards", boards=boards, found=found)


def _skipped(
    text: str, lines: list[Line], guesses: Line, accounted: set[int], length: int
) -> tuple[str, ...]:
    tokens = [token for line in lines for token in line]
    places = {token.place for token in (*guesses, *colors_in(tokens))}
    used = accounted | {token.line for token in tokens if token.place in places}
    skipped = []
    for number, written in enumerate(text.splitlines(), 1):
        if number not in used:
            skipped.append(written.strip())
            continue
        on_line = (token for token in tokens if token.line == number)
        for is_used, group in groupby(on_line, lambda token: token.place in places):
            rest = words_in(list(group))
            if not is_used and any(it.size == length and it.mark != ":" for it in rest):
                skipped.append(" ".join(word.text for word in rest))
    return tuple(filter(None, skipped))
