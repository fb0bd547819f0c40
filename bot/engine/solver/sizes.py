"""Guesses by the sizes of their groups: the smallest worst group, or the most groups."""

import numpy as np

from bot.engine.results import Measure, Rank, Rating
from bot.engine.solver.budget import Budget
from bot.engine.solver.groups import CELLS_PER_STEP, batch_size, sum_for_each
from bot.engine.solver.patterns import Array, Spelling


def measure(by: Measure, keys: Array, answers: Spelling) -> Array:
    """Lower is better: each guess's largest group, or else the answers less its groups."""
    sizes = np.arange(answers.size + 1)
    if by is Measure.WORST:
        return sum_for_each(keys, answers, sizes, add=np.maximum)
    return sum_for_each(keys, answers, np.maximum(sizes - 1, 0))


class SizeRanking:
    """Like `Ranking`: a tie goes to a possible answer, and then to alphabetical order."""

    def __init__(self, by: Measure, words: Spelling, answers: Array, guesses: Array) -> None:
        self._by = by
        self._keys = words.keys.take(guesses, axis=1)
        self._answers = words.pick(answers)
        self._guesses = guesses
        self._impossible = ~np.isin(guesses, answers)

    def top(self, count: int, budget: Budget) -> list[int]:
        """Out of time, the best so far."""
        return list(self._guesses[self._scores(budget).argsort(kind="stable")[:count]].tolist())

    def rank(self, rating: Rating, place: int, budget: Budget) -> Rank:
        """Where a word stands, given its alphabetical place among all words."""
        own = rating.worst if self._by is Measure.WORST else self._answers.size - rating.patterns
        scores = self._scores(budget)
        ahead = scores - (self._guesses[: len(scores)] < place) < 2 * own + (not rating.possible)
        return Rank(1 + int(ahead.sum()), exact=len(scores) == len(self._guesses))

    def _scores(self, budget: Budget) -> Array:
        """Those of the first guesses, as far as the budget goes."""
        step, batches = 8 * batch_size(self._answers.size), []
        for start in range(0, len(self._guesses), step):
            batches.append(measure(self._by, self._keys[:, start : start + step], self._answers))
            budget.spend(step * self._answers.size // CELLS_PER_STEP)
            if budget.spent:
                break
        measures = np.concatenate(batches)
        scores: Array = 2 * measures + self._impossible[: len(measures)]
        return scores
