"""Rows that no word fits, or only a rare one, and the slips that would explain them."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

import numpy as np

from bot.engine.analysis.advisers import Adviser, Turns
from bot.engine.game.scoring import Color, Turn, Word, score
from bot.engine.solver.patterns import Array, encode
from bot.engine.words.alphabet import ENGLISH, Alphabet
from bot.engine.words.library import DICTIONARY, Library
from bot.engine.words.typos import thumb_slips
from bot.errors import Message, RefusalError

MAX_FIXES = 3
# A fix is named only if it is at least this likely, beside the likeliest.
MIN_FIX_SHARE = 0.1
# How likely a slip is, beside one wrong color. A slip of the thumb seldom makes another word.
SLIP_TO_ANOTHER_WORD = 0.3
# Games take only words, so a guess that is none was mistyped, most often by a slip of the thumb.
THUMB_SLIP = 1000.0
WRONG_LETTER = 100.0


class NoFitError(RefusalError):
    """No word of any list fits the rows."""


class Fix(NamedTuple):
    """One change to one row that would make some word fit."""

    weight: float
    """The chance of such a slip, times the weight of the words that would then fit."""
    likeliest: Word
    """Of those words."""
    message: Message


def explain_no_fit(advisers: Iterable[Adviser], turns: Turns) -> NoFitError:
    """Name the likeliest slips, or else the first row at which the words run out."""
    rows_that_fit, alphabet, unknown, language = 0, ENGLISH, [], ""
    for adviser in advisers:
        alphabet, library = adviser.words.alphabet, _library(adviser)
        language = library.language if adviser.words.name == DICTIONARY else ""
        rows = _rows_of_no_word(adviser, library, turns)
        unknown = [_no_word(row, turns, alphabet) for row in rows]
        if fixes := _likeliest(_fixes(adviser, library, turns, rows)):
            problem = Message.of("rows_conflict", rows=len(turns), fixes=fixes, unknown=unknown)
            return _no_fit(fixes[0] if fixes[0].id == "meant_word" else problem, language)
        while adviser.count(turns[: rows_that_fit + 1]):
            rows_that_fit += 1
    word = alphabet.upper(turns[rows_that_fit].guess)
    problem = Message.of("no_word_fits_row", row=rows_that_fit + 1, word=word, unknown=unknown)
    return _no_fit(problem, language)


def doubt_rare_fit(adviser: Adviser, turns: Turns, fits: Sequence[Word]) -> Message | None:
    """If only rare words fit, say so, with the slips that would make a familiar one fit."""
    # Imported late, so that a plain hint does not wait for it.
    from bot.engine.analysis.likelihood import RARE

    weights = adviser.weighted.words.weights
    if weights[adviser.weighted.fitting(turns)[0]] > RARE:
        return None
    library, words = _library(adviser), adviser.words
    # Beside a short list that the player named, everyday words weigh as little as rare ones.
    if not library.familiar(words.length) or any(map(library.is_well_known, fits)):
        return None
    fixes = _fixes(adviser, library, turns, _rows_of_no_word(adviser, library, turns))
    familiar = _likeliest(fix for fix in fixes if library.is_well_known(fix.likeliest))
    return Message.of("only_rare_words_fit", count=len(fits), fixes=familiar)


def check_colors(turns: Turns, answer: Word, alphabet: Alphabet, language: str = "") -> None:
    """Refuse rows whose colors are not those that the answer gives."""
    for row, (guess, colors) in enumerate(turns):
        wrong = [(n, color) for n, color in enumerate(score(guess, answer)) if color != colors[n]]
        if not wrong:
            continue
        library = Library().in_language(language)
        is_word = library.is_word(guess)
        slips = _meant(guess, library, alphabet, is_word=is_word)
        meant = next((word for word, _ in slips if score(word, answer) == colors), None)
        # One wrong color is likelier than a slip to another word, and two are not.
        if meant and (len(wrong) > 1 or not is_word):
            fix = _word_fix(row, meant, turns, alphabet, is_word=is_word)
        else:
            fix = _color_fix(row, *wrong[0], turns, alphabet)
        raise NoFitError("row_contradicts_answer", answer=alphabet.upper(answer), fix=fix)


def check_boards(
    rows: Sequence[Sequence[Turn]],
    answers: Sequence[Word | None],
    alphabet: Alphabet,
    language: str,
) -> None:
    """The same for each board that has rows and a known answer. One of several is named."""
    for board, (turns, answer) in enumerate(zip(rows, answers, strict=False), 1):
        try:
            if answer:
                check_colors(tuple(turns), answer, alphabet, language)
        except NoFitError as refusal:
            if len(rows) == 1:
                raise
            raise NoFitError("on_board", board=board, problem=refusal.message) from None


def _no_fit(problem: Message, language: str) -> NoFitError:
    if language:
        return NoFitError("in_dictionary", problem=problem, language=language)
    return NoFitError(problem.id, **problem.arguments)


def _library(adviser: Adviser) -> Library:
    """It reads a file only when asked, and these questions are rare."""
    return Library().in_language(adviser.words.language)


def _rows_of_no_word(adviser: Adviser, library: Library, turns: Turns) -> list[int]:
    known = adviser.words.has_guess
    return [n for n, (it, _) in enumerate(turns) if not (known(it) or library.is_word(it))]


def _likeliest(fixes: Iterable[Fix]) -> tuple[Message, ...]:
    ranked = sorted(fixes, key=lambda fix: -fix.weight)[:MAX_FIXES]
    return tuple(fix.message for fix in ranked if fix.weight >= MIN_FIX_SHARE * ranked[0].weight)


def _fixes(adviser: Adviser, library: Library, turns: Turns, no_words: list[int]) -> Iterator[Fix]:
    solver, alphabet = adviser.weighted, adviser.words.alphabet
    every = solver.spelling.pick(solver.answers)
    misses = [solver.codes(guess, every) != encode(colors) for guess, colors in turns]
    is_one_row_off: Array = np.sum(misses, axis=0) == 1
    for row, (guess, colors) in enumerate(turns):
        near = solver.answers[is_one_row_off & misses[row]]
        if not len(near):
            continue
        spelled, is_word = solver.spelling.pick(near), row not in no_words
        codes = solver.codes(guess, spelled)
        changes = [
            (codes == encode((*colors[:place], color, *colors[place + 1 :])), 1.0, message)
            for place in range(len(colors))
            for color in Color
            for message in [_color_fix(row, place, color, turns, alphabet)]
        ]
        for meant, chance in _meant(guess, library, alphabet, is_word=is_word):
            message = _word_fix(row, meant, turns, alphabet, is_word=is_word)
            changes.append((solver.codes(meant, spelled) == encode(colors), chance, message))
        for would_fit, chance, message in changes:
            if len(words := near[would_fit]):
                weight = chance * float(solver.words.weights[words].sum())
                yield Fix(weight, solver.words.names[words[0]], message)


def _meant(
    guess: Word, library: Library, alphabet: Alphabet, *, is_word: bool
) -> list[tuple[Word, float]]:
    """The familiar words that the guess may have been, each with the chance of that slip."""
    chances = dict.fromkeys(
        thumb_slips(guess, alphabet), SLIP_TO_ANOTHER_WORD if is_word else THUMB_SLIP
    )
    for place in () if is_word else range(len(guess)):
        for letter in alphabet.letters:
            chances.setdefault(guess[:place] + letter + guess[place + 1 :], WRONG_LETTER)
    return [
        (it, chance) for it, chance in chances.items() if it != guess and library.is_well_known(it)
    ]


def _color_fix(row: int, place: int, color: Color, turns: Turns, alphabet: Alphabet) -> Message:
    word = alphabet.upper(turns[row].guess)
    return Message.of("square_should_be", row=row + 1, word=word, place=place, color=color)


def _word_fix(row: int, meant: Word, turns: Turns, alphabet: Alphabet, *, is_word: bool) -> Message:
    word, meant = alphabet.upper(turns[row].guess), alphabet.upper(meant)
    if is_word:
        return Message.of("word_should_be", row=row + 1, word=word, meant=meant)
    return Message.of("meant_word", row=row + 1, word=word, meant=meant)


def _no_word(row: int, turns: Turns, alphabet: Alphabet) -> Message:
    return Message.of("row_is_no_word", row=row + 1, word=alphabet.upper(turns[row].guess))
