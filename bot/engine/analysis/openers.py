"""A ranking of first guesses, with one named word placed in it."""

from typing import NamedTuple

from bot.engine.game.scoring import Word
from bot.engine.results import Measure, Rating
from bot.engine.solver import Budget, Solver
from bot.engine.words.wordlist import WordList, holds


class Openers(NamedTuple):
    words: WordList
    answers_only: bool
    top: tuple[Rating, ...]
    named: tuple[int, Rating] | None
    """The named word's rank and rating."""
    named_is_listed: bool
    top_is_exact: bool = True
    """False if time ran out, so that a better opener may have been missed."""
    rank_is_exact: bool = True
    """False if time ran out, so that the named word's true rank may be further down."""
    by: Measure = Measure.BITS

    def __repr__(self) -> str:
        best = " ".join(rating.word for rating in self.top[:5])
        return f"<Openers for {self.words.name}: {best}{' ...' if len(self.top) > 5 else ''}>"

    @property
    def field(self) -> int:
        """How many words were ranked."""
        ranked = self.words.answers if self.answers_only else self.words.guesses
        return len(ranked) + bool(self.named and not self.named_is_listed)

    @property
    def ranked(self) -> list[tuple[int, Rating]]:
        """The top, and after it the named word if it is not among them."""
        rows = list(enumerate(self.top, start=1))
        if self.named and all(rating.word != self.named[1].word for rating in self.top):
            rows.append(self.named)
        return rows


def rank_openers(
    solver: Solver,
    *,
    top: int = 10,
    word: Word | None = None,
    answers_only: bool = False,
    budget: Budget | None = None,
    by: Measure = Measure.BITS,
) -> Openers:
    words, budget = solver.words, budget or Budget()
    # Half of the time is kept for the named word.
    share = budget.part(budget.left / 2) if word else budget
    best = solver.openers(top=top, answers_only=answers_only, budget=share, by=by)
    top_is_exact = not share.spent
    if word is None:
        return Openers(words, answers_only, best, None, False, top_is_exact, by=by)
    place, is_exact = solver.rank(word, answers_only=answers_only, budget=budget, by=by)
    is_listed = holds(words.answers if answers_only else words.guesses, word)
    named = place, solver.rate(word)
    return Openers(words, answers_only, best, named, is_listed, top_is_exact, is_exact, by)
