"""Branch and bound for the cheapest strategy. `plain.least_cost` is the definition.

A guess that splits n answers into k groups costs at least 3n - k, less 1 if it is one of them,
since the next guess can win only one answer of each group. That floor rules out most guesses
unseen. For the rest, the floors of their groups are raised by cheap bounds first, then by
search, until the guess either cannot beat the best so far or has done so.
"""

from collections.abc import Iterable
from itertools import chain
from math import inf
from typing import NamedTuple, TypeAlias

import numpy as np

from bot.engine.solver.budget import Budget
from bot.engine.solver.estimate import most_promising, promising_guesses, shortlist_size
from bot.engine.solver.groups import FEW_ANSWERS
from bot.engine.solver.patterns import Array
from bot.engine.solver.pool import Pool
from bot.engine.solver.sieve import Sieve
from bot.engine.solver.tree import LOSS, NO_GUESS, Cost, Position, Tree

EVERY_GUESS = 1 << 30
# Narrowing the pool takes about a millisecond, which pays off only for large positions.
WORTH_NARROWING = 48
# Up to this many answers, the guess that makes the most groups is often the best, and provably.
WORTH_A_SHOT = 24
# With this many guesses to try, it pays to raise their floors in bulk.
WORTH_SIFTING = 8
# A first batch sets a cost for the others to beat. Larger ones hold this many patterns.
FIRST_BATCH, SIFTED_AT_ONCE = 24, 1 << 14


class Survey(NamedTuple):
    """The legal guesses at a position, and how far the floor of each is above 2n - 1."""

    guesses: Array
    excess: Array


Options: TypeAlias = Iterable[tuple[int, Cost]]
"""The guesses to try, in order, each with its floor. NO_GUESS stands for all the others."""
ALL_LOSE = NO_GUESS, LOSS


def _least(values: Array) -> int:
    """On short arrays, this takes a third as long as `min`."""
    return int(values[values.argmin()])


def _is_open(position: Position, limit: Cost) -> bool:
    return position.floor < limit and position.floor < position.cost


def _room(position: Position, limit: Cost) -> int:
    """The excess from which a guess is not worth trying. One with an excess of n tells nothing."""
    size = len(position.answers)
    if not _is_open(position, limit):
        return 0
    return int(min(min(limit, position.cost) - (2 * size - 1), size))


def _floor_of_others(position: Position, limit: Cost) -> Cost:
    """A floor for the guesses that lack room."""
    if _room(position, limit) == len(position.answers):
        return inf
    return max(position.floor, min(limit, position.cost))


class Search:
    """One pass, which tries the `width` most promising guesses at each position.

    At any width, the strategies and floors that it stores are valid for later passes.
    """

    def __init__(
        self, tree: Tree, budget: Budget, width: int = EVERY_GUESS, *, wary: bool = False
    ) -> None:
        """A wary pass spends time on ruling out the guesses that would lose a look-alike."""
        self._tree = tree
        self._budget = budget
        self.width = width
        self.wary = wary

    def bound(self, position: Position) -> Cost:
        """The least that this pass may yet find."""
        if position.width != self.width:
            position.width, position.bound = self.width, position.floor
        return position.bound

    def solve(self, position: Position, limit: Cost = inf) -> Cost:
        """The least cost if that is under the limit; otherwise a bound at or over the limit."""
        self.bound(position)
        return self._solve(position, limit, self._tree.pool, None)

    def _solve(self, position: Position, limit: Cost, pool: Pool, survey: Survey | None) -> Cost:
        if not position.probed:
            self._probe(position)
        if position.bound >= limit or position.bound >= position.cost:
            return position.bound
        self._budget.check()
        if self._is_worth_narrowing(position, pool):
            pool = pool.narrowed(position.answers, position.demands, hard=self._tree.hard)
        least: Cost = inf
        for guess, floor in self._options(position, limit, pool, survey):
            if guess != NO_GUESS and floor < limit and floor < position.cost:
                floor = max(floor, self._try(position, guess, min(limit, position.cost), pool))
            least = min(least, floor)
        position.raise_floor(min(least, position.cost))
        position.bound = max(position.floor, min(limit, position.cost))
        return position.bound

    def _try(self, position: Position, guess: int, limit: Cost, pool: Pool) -> Cost:
        """Offer the guess if it costs less than the limit. Returns a floor on its cost."""
        self._budget.check()
        obvious = len(position.answers)
        branches = []
        for shown, answers in self._tree.split(position, guess).items():
            size = len(answers)
            if size <= 2:
                obvious += 2 * size - 1
                continue
            branch = self._tree.after(position, shown, answers)
            if size > position.most_groups:
                # No guess splits a part of the answers into more groups than it does the whole.
                overflow = size - position.most_groups
                branch.raise_floor(2 * size - 1 + overflow * position.delay)
            branches.append(branch)
        if self._fit_under(limit - obvious, branches, pool):
            position.offer(guess, obvious + sum([branch.cost for branch in branches]), branches)
        return obvious + sum([branch.floor for branch in branches])

    def _fit_under(self, limit: Cost, branches: list[Position], pool: Pool) -> bool:
        """Whether the branches together cost less than the limit. Gives up as soon as it can."""
        slack = limit - sum(map(self.bound, branches))
        # Small branches are the cheapest to survey; large ones are the likeliest to overrun.
        branches.sort(key=lambda branch: len(branch.answers))
        for branch in branches:
            if slack > 0 and not branch.probed:
                slack += branch.bound
                self._probe(branch)
                slack -= branch.bound
        surveys = {}
        for branch in branches:
            if slack > 0 and branch.needs_survey and not self._skips_survey(branch):
                slack += branch.bound
                surveys[branch] = self._survey(branch, pool)
                slack -= branch.bound
        for branch in reversed(branches):
            if slack > 0:
                slack += branch.bound
                slack -= self._solve(branch, slack, pool, surveys.get(branch))
        return slack > 0

    def _probe(self, position: Position) -> None:
        """Try only the answers of a small position. No other guess can cost less than 2n."""
        position.probed = True
        if self._tree.is_small(position):
            size = len(position.answers)
            guess, groups = self._tree.sharpest_answer(position)
            if groups == size or (groups == size - 1 and position.tries > 2):
                position.offer(guess, 3 * size - groups - 1)
            position.raise_floor(2 * size - (groups == size))

    def _survey(self, position: Position, pool: Pool) -> Survey:
        """Count the groups of every legal guess, and raise the floor to that of the best."""
        self._budget.check()
        size = len(position.answers)
        guesses, repeats = pool.count_repeats(position.answers, position.demands, self._budget)
        position.most_groups = size - _least(repeats)
        possible = guesses.searchsorted(position.answers)
        if position.tries == 2:
            # The last try wins one answer of each group and loses the rest, so this is exact.
            costs = 2 * size + repeats.astype(np.int64) * LOSS
            costs[possible] -= 1
            position.offer(int(guesses[costs.argmin()]), int(costs.min()))
            position.raise_floor(position.cost)
        excess = repeats + 1
        excess[possible] -= 1
        position.raise_floor(2 * size - 1 + _least(excess))
        position.surveyed = True
        return Survey(guesses, excess)

    def _options(
        self, position: Position, limit: Cost, pool: Pool, survey: Survey | None
    ) -> Options:
        if self._skips_survey(position):
            guesses = pool.legal_guesses(position.demands)
            if self._minds_families(position, limit):
                guesses = guesses[self._tree.families.safe(position, guesses, self._budget)]
            return self._options_by_entropy(position, guesses)
        survey = survey or self._survey(position, pool)
        unsafe = []
        if self._minds_families(position, limit):
            safe = self._tree.families.safe(position, survey.guesses, self._budget)
            survey, unsafe = Survey(survey.guesses[safe], survey.excess[safe]), [ALL_LOSE]
            if not len(safe):
                return unsafe
        if self.width == EVERY_GUESS:
            return chain(self._all_options(position, limit, pool, survey), unsafe)
        return chain(self._best_options(position, limit, survey), unsafe)

    def _all_options(self, position: Position, limit: Cost, pool: Pool, survey: Survey) -> Options:
        """Every guess whose floor is under the limit and the position's cost, as that falls."""
        size, (guesses, excess) = len(position.answers), survey
        if size <= WORTH_A_SHOT and _is_open(position, limit):
            best = excess.argmin()
            yield int(guesses[best]), 2 * size - 1 + int(excess[best])
        waiting = np.flatnonzero(excess < _room(position, limit))
        waiting = waiting[excess[waiting].argsort(kind="stable")]
        sieve, step = None, min(FIRST_BATCH, 1 + SIFTED_AT_ONCE // size)
        while len(waiting):
            batch, waiting = waiting[:step], waiting[step:]
            floors = excess[batch].astype(np.int64) + (2 * size - 1)
            if sieve is None and len(batch) < min(step, WORTH_SIFTING):
                yield from zip(guesses[batch].tolist(), floors.tolist(), strict=True)
            else:
                self._budget.check(1 + len(batch) // 4)
                sieve = sieve or Sieve(self._tree, position, lambda it: self._survey(it, pool))
                yield from sieve.sift(guesses[batch], floors, limit)
            waiting = waiting[excess[waiting] < _room(position, limit)]
            step = 1 + SIFTED_AT_ONCE // size
        yield NO_GUESS, _floor_of_others(position, limit)

    def _best_options(self, position: Position, limit: Cost, survey: Survey) -> Options:
        """The most promising of the guesses whose floor is under the limit."""
        viable = (survey.excess < _room(position, limit)).nonzero()[0]
        guesses = survey.guesses[viable]
        floors = survey.excess[viable].astype(np.int64) + (2 * len(position.answers) - 1)
        order, others = floors.argsort(kind="stable"), _floor_of_others(position, limit)
        if len(order) > self.width:
            order = order[: shortlist_size(self.width)]
            order = order[most_promising(self._tree.words, guesses[order], position.answers)]
            order, others = order[: self.width], int(floors[order[self.width :]].min())
        yield from zip(guesses[order].tolist(), floors[order].tolist(), strict=True)
        yield NO_GUESS, others

    def _options_by_entropy(self, position: Position, legal: Array) -> Options:
        if not len(legal):
            return [ALL_LOSE]
        words, floor = self._tree.words, position.floor
        guesses = promising_guesses(words, legal, position.answers, self.width, self._budget)
        return [(guess, floor) for guess in (*guesses, NO_GUESS)]

    def _minds_families(self, position: Position, limit: Cost) -> bool:
        """Only where every game must be won. With fewer tries, counting groups sees the losses."""
        must_win = min(limit, position.cost) <= LOSS
        return self.wary and must_win and position.tries > 3 and _is_open(position, limit)

    def _skips_survey(self, position: Position) -> bool:
        """A narrow pass skips the survey of a large position, which is slow and proves little."""
        is_large = len(position.answers) > FEW_ANSWERS
        return is_large and self.width != EVERY_GUESS and position.tries > 2

    def _is_worth_narrowing(self, position: Position, pool: Pool) -> bool:
        is_large = len(position.answers) >= WORTH_NARROWING
        return is_large and self.width == EVERY_GUESS and pool is self._tree.pool
