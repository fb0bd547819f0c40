"""What callers of the library pass, checked and put in the one form that the solver uses."""

import reprlib
from collections.abc import Iterable, Sequence
from numbers import Integral
from os import PathLike
from typing import TypeAlias

from bot.engine.game.scoring import Color, Turn, Word
from bot.engine.results import Measure, Strategy, StrategyFunction
from bot.engine.solver.budget import Budget
from bot.engine.words.wordlist import WordList
from bot.errors import RefusalError

Rows: TypeAlias = Iterable[tuple[Word, str | Sequence[int]]]
"""Turns, or plain pairs such as `("crane", "bybbg")` and `("crane", [0, 1, 0, 0, 2])`."""

_COLORS: dict[object, Color] = {
    symbol: color
    for color, letter in zip(Color, "byg", strict=True)
    for symbol in (color, letter, letter.upper())
}


def as_guess(guess: object, words: WordList) -> Word:
    """Any letters of the list's alphabet and length, listed or not."""
    letters = words.alphabet.letters
    if not isinstance(guess, str) or len(guess) != words.length or set(guess) - set(letters):
        raise RefusalError(
            f"A guess must be {words.length} letters, {letters[0]} to {letters[-1]} in lower "
            f"case, not {reprlib.repr(guess)}."
        )
    return guess


def as_turns(rows: Rows, words: WordList) -> tuple[Turn, ...]:
    if isinstance(rows, str) or not isinstance(rows, Iterable):
        raise RefusalError("Turns must be (guess, colors) pairs. read_rows reads them from text.")
    return tuple(_as_turn(row, words) for row in rows)


def as_strategy(strategy: object) -> Strategy | StrategyFunction:
    if callable(strategy):
        return strategy
    if isinstance(strategy, str) and strategy in list(Strategy):
        return Strategy(strategy)
    raise RefusalError(
        f"There is no strategy {reprlib.repr(strategy)}. The strategies are: "
        f"{', '.join(Strategy)}, or a function from a GameState to a guess."
    )


def as_measure(by: object) -> Measure:
    if isinstance(by, str) and by in list(Measure):
        return Measure(by)
    raise RefusalError(f"Openers are ranked by {', '.join(Measure)}, not {reprlib.repr(by)}.")


def as_words(words: object) -> list[object]:
    if isinstance(words, str) or not isinstance(words, Iterable):
        raise RefusalError(f"A list of words is needed, not {reprlib.repr(words)}.")
    return list(words)


def as_listed_guess(guess: object, words: WordList) -> Word:
    word = as_guess(guess, words)
    if not words.has_guess(word):
        raise RefusalError(f"{words.alphabet.upper(word)} is not a word that this list may guess.")
    return word


def as_opening(opener: object, words: WordList, tries: int, hard: bool) -> list[Word]:
    """The words that every game starts with: none, one or several."""
    if opener is None:
        return []
    is_several = isinstance(opener, Iterable) and not isinstance(opener, str)
    opening = [as_listed_guess(it, words) for it in (as_words(opener) if is_several else [opener])]
    if len(opening) > tries:
        raise RefusalError(f"An opening of {len(opening)} words needs more tries than {tries}.")
    if len(opening) > 1 and hard:
        raise RefusalError(
            "In hard mode an opening is one word, since its colors may forbid the next."
        )
    return opening


def as_openers(openers: object, words: WordList) -> int | Sequence[Word] | None:
    """How many of the most promising openers to search, or which to compare, in order."""
    if openers is None or isinstance(openers, Integral):
        return None if openers is None else as_count(openers, "openers")
    if isinstance(openers, str) and openers == "all":
        return words.guesses
    is_words = isinstance(openers, Iterable) and not isinstance(openers, str)
    if is_words and (listed := {as_listed_guess(word, words) for word in as_words(openers)}):
        return sorted(listed)
    raise RefusalError(
        f"openers must be a whole number, 'all' or some words, not {reprlib.repr(openers)}."
    )


def as_path(path: object, name: str) -> str | PathLike[str]:
    if not isinstance(path, str | PathLike):
        raise RefusalError(f"{name} must be the path of a file, not {reprlib.repr(path)}.")
    return path


def as_count(value: object, name: str, least: int = 0) -> int:
    if not isinstance(value, Integral) or int(value) < least:
        raise RefusalError(
            f"{name} must be a whole number, {least} or more, not {reprlib.repr(value)}."
        )
    return int(value)


def as_budget(budget: object) -> Budget:
    """None stands for no limit."""
    if budget is not None and not isinstance(budget, Budget):
        raise RefusalError(f"A budget is made with Budget(seconds), not {reprlib.repr(budget)}.")
    return budget or Budget()


def _as_turn(row: tuple[Word, str | Sequence[int]], words: WordList) -> Turn:
    try:
        guess, symbols = row
        colors = tuple(_COLORS[symbol] for symbol in symbols)
    except (TypeError, ValueError, KeyError):
        raise RefusalError(
            f"{reprlib.repr(row)} is not a guess and its colors, as in ('crane', 'bybbg') or "
            "('crane', [0, 1, 0, 0, 2])."
        ) from None
    guess = as_guess(guess, words)
    if len(colors) != len(guess):
        raise RefusalError(f"{guess!r} has {len(guess)} letters but {len(colors)} colors.")
    return Turn(guess, colors)
