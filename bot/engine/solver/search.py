"""Branch and bound for the cheapest strategy. `plain.least_cost` is the definition."""

from math import inf

import numpy as np

from bot.engine.solver.budget import Budget
from bot.engine.solver.groups import FEW_ANSWERS, count_repeats, sum_over_groups
from bot.engine.solver.patterns import Array, pattern_grid
from bot.engine.solver.ranking import BATCH_CELLS, Ranking
from bot.engine.solver.tree import LOSS, Cost, Position, Tree

EVERY_GUESS = 1 << 30


class Search:
    """One pass, which tries the `width` most promising guesses at each position."""

    def __init__(self, tree: Tree, budget: Budget, width: int = EVERY_GUESS) -> None:
        self.tree = tree
        self.budget = budget
        self.width = width

    def solve(self, position: Position, limit: Cost = inf) -> Cost:
        """The least cost if that is under the limit; otherwise a bound at or over the limit."""
        if self.bound(position) >= min(limit, position.cost):
            return min(position.bound, position.cost)
        self.budget.check()
        self._survey(position)
        if position.bound >= min(limit, position.cost):
            return min(position.bound, position.cost)
        assert position.options is not None
        guesses, floors = position.options
        least: Cost = inf
        for guess, floor in zip(guesses[: self.width].tolist(), floors.tolist(), strict=False):
            target = min(limit, position.cost)
            if floor >= target:
                least = min(least, floor)
                break
            least = min(least, self.try_guess(position, guess, target))
        position.bound = min(least, position.cost)
        if self.width == EVERY_GUESS:
            position.floor = position.bound
        return position.bound

    def bound(self, position: Position) -> Cost:
        if position.width != self.width:
            position.width, position.bound = self.width, position.floor
        return position.bound

    def try_guess(self, position: Position, guess: int, limit: Cost) -> Cost:
        self.budget.check()
        tree = self.tree
        total: Cost = len(position.answers)
        branches = []
        for code, answers in tree.split(position, guess).items():
            if len(answers) > 2 or position.tries <= 2:
                if code != tree.win:
                    branch = tree.after(position, guess, code, answers)
                    branches.append(branch)
                    total += self.bound(branch)
            elif code != tree.win:
                total += 2 * len(answers) - 1
        branches.sort(key=lambda branch: -len(branch.answers))
        for step in (self._probe, self._survey):
            for branch in branches:
                if total >= limit:
                    return total
                before = branch.bound
                step(branch)
                total += branch.bound - before
        for branch in branches:
            if total >= limit:
                return total
            total -= branch.bound
            total += self.solve(branch, limit - total)
        if total < limit:
            position.offer(guess, total, branches)
        return total

    def _probe(self, position: Position) -> None:
        answers = position.answers
        size = len(answers)
        if position.stage or position.floor == position.cost or size > 12:
            return
        position.stage = 1
        columns = self.tree.rows.block(answers, self.tree.indexes(position)).T.tolist()
        counts = [len(set(codes)) for codes in columns]
        most = max(counts)
        if most == size or (most == size - 1 and position.tries > 2):
            position.offer(answers[counts.index(most)], 3 * size - most - 1)
        position.floor = position.bound = 2 * size - (most == size)

    def _survey(self, position: Position) -> None:
        self._probe(position)
        if position.stage == 2 or position.floor == position.cost:
            return
        self.budget.check()
        tree, size = self.tree, len(position.answers)
        legal = tree.legal(position)
        guesses = np.arange(tree.words.size) if legal is None else legal
        answers = tree.indexes(position)
        if size <= FEW_ANSWERS:
            repeats = count_repeats(tree.rows.block(position.answers, legal)).astype(np.int64)
        elif size > 400 and self.width != EVERY_GUESS:
            best = Ranking(tree.words, answers, legal).top(self.width, self.budget)
            position.options = np.array([best, [0] * len(best)])
            return
        else:
            repeats = size - self._count_groups(guesses, answers)
        floors = 2 * size + repeats * (LOSS if position.tries == 2 else 1)
        floors[guesses.searchsorted(answers)] -= 1
        useful = np.flatnonzero((repeats < size - 1) & (floors <= position.cost))
        order = useful[floors[useful].argsort(kind="stable")]
        position.options = np.array([guesses[order], floors[order]])
        position.stage = 2
        position.floor = int(floors.min())
        position.bound = max(position.bound, position.floor)
        if position.tries == 2:
            position.offer(int(guesses[order[0]]), position.floor)

    def _count_groups(self, guesses: Array, answers: Array) -> Array:
        words = self.tree.words
        picked = words.pick(answers)
        worth = np.minimum(np.arange(len(answers) + 1), 1)
        step = max(1, BATCH_CELLS // len(answers))
        counts = []
        for start in range(0, len(guesses), step):
            self.budget.check()
            grid = pattern_grid(words.keys.take(guesses[start : start + step], axis=1), picked)
            counts.append(sum_over_groups(grid, worth, 3**words.length))
        return np.concatenate(counts)
