"""The greedy step: the few guesses that tell the most on all boards or could solve one."""

from collections import Counter
from collections.abc import Sequence
from itertools import compress

import numpy as np
from cachetools import LRUCache

from bot.engine.solver.budget import Budget
from bot.engine.solver.estimate import most_promising
from bot.engine.solver.groups import sum_for_each
from bot.engine.solver.indexed import IndexedList
from bot.engine.solver.patterns import Array, Group
from bot.engine.solver.pool import MEGABYTE
from bot.engine.solver.ranking import bits_by_size, letter_ceilings
from bot.engine.solver.screening import MAX_CELLS, best_of, sample, screened

WIDTH = 12
"""This many of all guesses are kept, and as many of the possible answers."""
OPENERS = 40
# What the chance of solving a board is worth in bits: among all guesses, and added among answers.
SOLVE_BITS = 2
ANSWER_SOLVE_BITS = 4
# Up to this many words, comparing their rows is quicker than a histogram or a cache.
FEW_WORDS = 16
# Where words differ in weight, guesses are ranked on those this likely beside the likeliest.
LIKELY_SHARE = 0.2


class Shortlister:
    def __init__(self, indexed: IndexedList, is_probe: "Array | None" = None) -> None:
        """A word that is no probe is kept only as a board's likeliest answer."""
        self._indexed = indexed
        self._is_probe = np.ones(indexed.spelling.size, np.bool_) if is_probe is None else is_probe
        self._spelling = indexed.spelling
        # Games share their opener, so the same large groups come up again and again.
        self._scores: LRUCache[Group, Array] = LRUCache(10 * MEGABYTE, lambda kept: kept.nbytes)

    def drop_scratch(self) -> None:
        self._scores.clear()

    def openers(self) -> list[int]:
        """The best first guesses. The boards are all alike, so those for a single board serve."""
        spelling, answers = self._spelling, sample(self._likely(self._indexed.answers))
        picked = spelling.pick(answers)
        guesses = screened(spelling, np.flatnonzero(self._is_probe), picked)
        bits = sum_for_each(spelling.keys.take(guesses, axis=1), picked, bits_by_size(picked.size))
        best = guesses[best_of(bits, OPENERS)]
        return list(best[most_promising(spelling, best, tuple(answers.tolist()))].tolist())

    def guesses(self, boards: Sequence[Group], budget: Budget) -> list[int]:
        """Out of time, only answers of the boards with the fewest words."""
        chances = np.zeros(self._spelling.size)
        for group, count in Counter(boards).items():
            chances[list(group)] = count * self._advisable(group)
        boards = list(map(self._likely, boards))
        answers = np.flatnonzero(chances)
        if budget.spent:
            return list(answers[best_of(chances[answers], WIDTH)].tolist())
        scores = (SOLVE_BITS * chances).astype(np.float32)
        for group in set(boards):
            scores += boards.count(group) * self._score(group)
        likely = answers[best_of((scores + ANSWER_SOLVE_BITS * chances)[answers], WIDTH)]
        scores[~self._is_probe] = -np.inf
        if max(map(len, boards)) * self._spelling.size > MAX_CELLS:
            informative = self._rescored(boards, scores)
        else:
            informative = best_of(scores, WIDTH)
        informative = informative[self._is_probe[informative]]
        return list(dict.fromkeys([*likely.tolist(), *informative.tolist()]))

    def _advisable(self, group: Group) -> "Array | float":
        """The chance of each word of the group, or 0 if it may not be advised."""
        if self._indexed.weights is None:
            return 1 / len(group)
        chances = self._indexed.chances(group)
        return np.where(self._is_probe.take(group) | (chances == chances.max()), chances, 0)

    def _likely(self, group: Group) -> Group:
        if self._indexed.weights is None:
            return group
        chances = self._indexed.chances(group)
        return tuple(compress(group, chances >= LIKELY_SHARE * chances.max()))

    def _score(self, group: Group) -> Array:
        """Each guess's worth on one board; only a ceiling where scoring all would take too long."""
        spelling = self._spelling
        if len(group) <= FEW_WORDS:
            rows = self._indexed.pool.block(group, None)
            repeats = np.zeros(rows.shape, np.uint8)
            for gap in range(1, len(rows)):
                repeats[gap:] += rows[gap:] == rows[:-gap]
            scores: Array = np.diff(_worth(len(group))).take(repeats).sum(axis=0)
            return scores
        if group not in self._scores:
            answers = spelling.pick(sample(group))
            if len(group) * spelling.size > MAX_CELLS:
                self._scores[group] = letter_ceilings(spelling.keys, answers).astype(np.float32)
            else:
                self._scores[group] = sum_for_each(spelling.keys, answers, _worth(answers.size))
        return self._scores[group]

    def _rescored(self, boards: Sequence[Group], rough: Array) -> Array:
        """The best guesses by their real worth, among the best by a rough one."""
        samples = {group: self._spelling.pick(sample(group)) for group in set(boards)}
        guesses = best_of(rough, MAX_CELLS // sum(each.size for each in samples.values()))
        guesses = guesses[self._is_probe[guesses]]
        keys = self._spelling.keys.take(guesses, axis=1)
        scores = np.zeros(len(guesses))
        for group, answers in samples.items():
            scores += boards.count(group) * sum_for_each(keys, answers, _worth(answers.size))
        best: Array = guesses[best_of(scores, WIDTH)]
        return best


def _worth(words: int) -> Array:
    """What a group of each size adds to a guess's worth: its bits, and a little for existing."""
    worth: Array = (bits_by_size(words) + (np.arange(words + 1) > 0) / words).astype(np.float32)
    return worth
