"""Pair the guesses with their colors, or name the row that is at fault."""

from itertools import groupby

from bot.engine.game.scoring import Color, Pattern, Turn, Word
from bot.engine.parsing.rows.symbols import SQUARES, TYPED, UNREAD_SQUARES
from bot.engine.parsing.rows.tokens import (
    Kind,
    Line,
    Token,
    colors_in,
    is_mistyped_colors,
    words_in,
)
from bot.engine.parsing.typed import excerpt, read_guess
from bot.engine.words.alphabet import Alphabet
from bot.errors import Message, RefusalError


def pair_rows(selected: list[Line]) -> list[tuple[Token, Token]]:
    """Each guess with its colors."""
    tokens = _with_color_like_guesses([token for line in selected for token in line])
    words, colors = words_in(tokens), colors_in(tokens)
    if not words:
        raise RefusalError("colors_without_guesses" if colors else "no_rows")
    if len(words) != len(colors):
        raise _unpaired(selected)
    return list(zip(words, colors, strict=True))


def read_turns(rows: list[tuple[Token, Token]], alphabet: Alphabet) -> tuple[Turn, ...]:
    turns: list[Turn] = []
    for row, (word, colors) in enumerate(rows, start=1):
        guess = read_word(word, row, None, alphabet)
        turns.append(Turn(guess, read_colors(colors, row, guess, alphabet, word)))
        read_word(word, row, len(turns[0].guess), alphabet)
    return tuple(turns)


def read_word(word: Token, row: int, length: int | None, alphabet: Alphabet) -> Word:
    try:
        return read_guess(word.text, length, alphabet)
    except RefusalError as refusal:
        problem = Message.of("row_guess", row=row, text=excerpt(word.text), reason=refusal.message)
        raise refusal_at(problem, word) from None


def read_colors(colors: Token, row: int, guess: Word, alphabet: Alphabet, word: Token) -> Pattern:
    """`word` is where the guess was written."""
    symbols = colors.text.lower().replace(" ", "")
    if symbols[len(guess) :] == ".":
        symbols = symbols[:-1]
    strays = [symbol for symbol in symbols if symbol not in TYPED and symbol not in SQUARES]
    if strays and strays[0].isdigit():
        raise refusal_at(Message.of("row_digits", row=row, text=excerpt(symbols)), colors)
    if strays:
        raise _mistyped_colors(colors, row)
    if len(symbols) != len(guess):
        upper = alphabet.upper(guess)
        problem = Message.of("row_length", row=row, word=upper, colors=len(symbols))
        raise refusal_at(problem, word, colors)
    return tuple((TYPED | SQUARES)[symbol] for symbol in symbols)


def refusal_at(problem: Message, *tokens: Token) -> RefusalError:
    """The problem, after its lines' numbers where they are not simply that of its row."""
    lines = sorted({token.line for token in tokens})
    if lines in ([1], [problem.arguments.get("row")]):
        return RefusalError(problem.id, **problem.arguments)
    return RefusalError("on_lines", lines=lines, problem=problem)


def _mistyped_colors(colors: Token, row: int) -> RefusalError:
    stray = next(it for it in colors.text if it.lower() not in {*TYPED, *SQUARES, " "})
    symbol = stray if stray in UNREAD_SQUARES else excerpt(stray)
    return refusal_at(Message.of("row_symbol", row=row, symbol=symbol), colors)


def _with_color_like_guesses(tokens: list[Token]) -> list[Token]:
    """Any letters are a guess, so XXXXX is one where guesses and colors then alternate."""
    for guesses, colors in ((tokens[::2], tokens[1::2]), (tokens[1::2], tokens[::2])):
        if (
            len(guesses) == len(colors)
            and all(token.kind is Kind.WORD or token.text.isalpha() for token in guesses)
            and all(token.kind is Kind.COLORS for token in colors)
        ):
            return [token._replace(kind=Kind.WORD) for token in guesses] + colors
    return tokens


def _unpaired(lines: list[Line]) -> RefusalError:
    """Name the first guess without colors, or colors without a guess."""
    row = 0
    # A line with as many guesses as rows of colors is sound, so the fault lies between such lines.
    for _, stretch in groupby(lines, _is_balanced):
        tokens = [token for line in stretch for token in line]
        if _is_balanced(tokens):
            row += len(tokens) // 2
            continue
        runs = [list(run) for _, run in groupby(tokens, lambda token: token.kind)]
        if _lacks_first_guess(runs):
            return refusal_at(Message.of("row_without_guess", row=row + 1), tokens[0])
        if len(runs) == 2 and len(lines) > 1 and not any(map(_is_balanced, lines)):
            words, colors = sorted(runs, key=lambda run: run[0].kind is Kind.COLORS)
            if not any(map(is_mistyped_colors, words[1:2])):
                problem = Message.of("rows_unequal", guesses=len(words), colors=len(colors))
                return refusal_at(problem, words[0], colors[0])
        for first, second in zip(runs[::2], [*runs[1::2], []], strict=False):
            if len(first) != len(second):
                return _lone(max(first, second, key=len), min(len(first), len(second)), row)
            row += len(first)
    raise AssertionError("every guess has its colors")


def _lacks_first_guess(runs: list[list[Token]]) -> bool:
    """With colors at both ends, the guesses lead, unless they are a board's, in capitals."""
    ends = {runs[0][0].kind, runs[-1][0].kind}
    return ends == {Kind.COLORS} and not any(run[0].text.isupper() for run in runs[1::2])


def _lone(run: list[Token], paired: int, earlier_rows: int) -> RefusalError:
    if run[0].kind is Kind.COLORS:
        return refusal_at(
            Message.of("row_without_guess", row=earlier_rows + paired + 1), run[paired]
        )
    if len(run) > 1 and (is_mistyped_colors(run[1]) or (not paired and _is_own_code(*run[:2]))):
        return _mistyped_colors(run[1], earlier_rows + 1)
    # In "crane sloth gybbg", the colors stand beside the last guess.
    lone = 0 if paired == 1 else paired
    text = excerpt(run[lone].text)
    return refusal_at(
        Message.of("row_without_colors", row=earlier_rows + lone + 1, text=text), run[lone]
    )


def _is_own_code(guess: Token, after: Token) -> bool:
    """Whether a guess is followed by colors in the player's own letters, such as French vjggg."""
    is_beside = (after.line, after.size) == (guess.line, guess.size)
    return is_beside and len({*after.text.lower()}) <= len(Color)


def _is_balanced(tokens: list[Token]) -> bool:
    return 2 * sum(token.kind is Kind.WORD for token in tokens) == len(tokens)
