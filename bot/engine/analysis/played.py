"""A finished game from elsewhere, as a player gives it for review."""

from typing import NamedTuple

from bot.engine.analysis.conflicts import check_colors
from bot.engine.game.round import replay
from bot.engine.game.rules import Rules
from bot.engine.game.scoring import Word
from bot.engine.parsing.rows import read_game
from bot.engine.parsing.typed import read_guess
from bot.engine.words.alphabet import Alphabet
from bot.engine.words.library import Library
from bot.engine.words.wordlist import WordList
from bot.errors import RefusalError


class NeedsAnswerError(RefusalError):
    """A game that was not won does not say what its answer was."""


class PlayedGame(NamedTuple):
    guesses: tuple[Word, ...]
    answer: Word
    hard: bool = False

    def check(self, library: Library, words: WordList, tries: int) -> None:
        """Refuse a game that cannot have been played, or whose answer is a slur."""
        if library.is_slur(self.answer) and not words.has_guess(self.answer):
            raise RefusalError("offensive_for_solver")
        replay(Rules.of(words, tries=tries, hard=self.hard), self.guesses, [self.answer])


def read_played(text: str, answer: str | None, alphabet: Alphabet, *, hard: bool) -> PlayedGame:
    """Words alone end with the answer, unless one is given or a header says X/6."""
    pasted = read_game(text, alphabet)
    if answer and answer.strip():
        word = read_answer(answer, len(pasted.guesses[0]), alphabet)
    elif pasted.lacks_win and not pasted.answer:
        raise NeedsAnswerError("review_needs_answer")
    else:
        word = pasted.answer or pasted.guesses[-1]
    check_colors(pasted.turns, word, alphabet)
    return PlayedGame(pasted.guesses, word, hard or pasted.hard)


def read_answer(typed: str, length: int | None, alphabet: Alphabet) -> Word:
    try:
        return read_guess(typed, length, alphabet)
    except RefusalError as refusal:
        raise RefusalError("bad_answer", reason=refusal.message) from None
