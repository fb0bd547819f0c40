"""Help with a game played elsewhere, whose list of answers we do not know."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.engine.analysis.advisers import DictionaryAdviser
from bot.engine.analysis.conflicts import check_colors, doubt_rare_fit, explain_no_fit
from bot.engine.analysis.hint import Hint, give_hint
from bot.engine.game.scoring import Turn, Word, score
from bot.engine.solver import Budget
from bot.engine.words.wordlist import WordList
from bot.errors import Message, RefusalError


class Assist(NamedTuple):
    words: WordList
    """The dictionary, or the list that the player named."""
    turns: tuple[Turn, ...]
    fits: dict[Word, float]
    """Every word that fits and its chance, likeliest first."""
    hidden: int
    """How many slurs fit too."""
    hint: Hint | None
    """None once the game is over, or when only a slur fits."""
    is_over: bool
    doubt: Message | None = None
    """That only rare words fit, which a slip in the rows more often explains."""

    def __repr__(self) -> str:
        return f"<Assist: {len(self.fits)} words fit, advice {self.advice}>"

    @property
    def advice(self) -> Word | None:
        return self.hint.lead.word if self.hint and self.hint.lead else None

    @property
    def certain(self) -> bool:
        return len(self.fits) == 1 and not self.hidden

    @property
    def won(self) -> bool:
        return bool(self.turns) and self.turns[-1].won


def assist(
    adviser: DictionaryAdviser,
    turns: Sequence[Turn],
    *,
    hard: bool = False,
    budget: Budget | None = None,
) -> Assist:
    turns, words = tuple(turns), adviser.words
    if any(turn.won for turn in turns[:-1]):
        won = next(turn.guess for turn in turns if turn.won)
        raise RefusalError("guesses_after_win", word=words.alphabet.upper(won))
    if turns and turns[-1].won:
        # The word need not be in our dictionary to have been the answer.
        check_colors(turns, turns[-1].guess, words.alphabet, words.language)
        return Assist(words, turns, {turns[-1].guess: 1.0}, 0, None, is_over=True)
    fits = adviser.at(turns, hard).chances()
    hidden = sum(
        all(score(guess, slur) == row for guess, row in turns) for slur in adviser.withheld
    )
    if not fits and not hidden:
        raise explain_no_fit([adviser], turns)
    is_over = len(turns) >= adviser.tries
    doubt = doubt_rare_fit(adviser, turns, tuple(fits)) if fits else None
    if is_over or not fits:
        return Assist(words, turns, fits, hidden, None, is_over, doubt)
    hint = give_hint([adviser], turns, hard=hard, search=budget or Budget())
    return Assist(words, turns, fits, hidden, hint, is_over, doubt)
