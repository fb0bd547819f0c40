"""Settles one opener against a limit: its exact cost, or a proof that it costs that much or more.

Most openers are far over the limit, and counting groups shows it. For the rest, every branch is
searched a little way past its floor, which is much cheaper than searching a few to the end. Only
an opener that survives both is solved.
"""

from math import ceil
from typing import NamedTuple

import numpy as np

from bot.engine.solver.budget import Budget
from bot.engine.solver.ceilings import GroupCounter
from bot.engine.solver.passes import WIDTHS, Opening
from bot.engine.solver.policy import Policy, policy_of
from bot.engine.solver.search import EVERY_GUESS, Search
from bot.engine.solver.tree import LOSS, Cost, Position, Tree

ROUNDS = 3


class Verdict(NamedTuple):
    opener: int
    floor: int
    """No strategy from the opener costs less."""
    policy: Policy | None = None
    """A strategy that wins every game and costs exactly the floor, if one was found."""


class Prover:
    """Floors stay in the tree, so openers that leave the same answers share the work."""

    def __init__(self, tree: Tree, root: Position, budget: Budget) -> None:
        self._tree = tree
        self._root = root
        self._budget = budget
        self._counter = GroupCounter(tree.words)

    def settle(self, opener: int, limit: int) -> Verdict:
        """Solve the opener if it costs less than the limit, which is LOSS at most."""
        self._budget.check()
        opening = Opening(self._tree, self._root, opener)
        self._count_groups(opening, limit)
        if opening.floor < limit and self._loses_a_look_alike(opener):
            return Verdict(opener, LOSS)
        for _ in range(ROUNDS if limit < LOSS else 0):
            self._raise_evenly(opening, limit)
        if opening.floor < limit == LOSS:
            opening.prove_while_quick(self._tree, self._budget)
        # Narrow passes only serve to find a cost to beat, which a limit already is.
        for width in WIDTHS if limit == LOSS else [EVERY_GUESS]:
            if opening.floor < min(limit, opening.cost):
                opening.improve(self._tree, self._budget, width, limit, lambda _: None)
        if opening.floor >= limit or opening.floor < opening.cost:
            return Verdict(opener, int(min(opening.floor, LOSS)))
        policy = policy_of(self._tree, self._root, opener, opening.branches)
        return Verdict(opener, int(opening.cost), policy)

    def _loses_a_look_alike(self, opener: int) -> bool:
        return not len(self._tree.families.safe(self._root, np.array([opener]), self._budget))

    def _count_groups(self, opening: Opening, limit: Cost) -> None:
        """Raise floors to 3n - k, largest branch first, until they reach the limit."""
        gap = limit - opening.floor
        for branch in reversed(opening.branches):
            if gap > 0 and branch.needs_survey and not branch.counted:
                before = branch.floor
                legal = self._tree.pool.legal(branch.demands)
                answers = np.array(branch.answers)
                branch.raise_floor(self._counter.floor(answers, legal, before + gap, self._budget))
                gap -= branch.floor - before
                branch.counted = gap > 0

    def _raise_evenly(self, opening: Opening, limit: Cost) -> None:
        """Search each branch for its share of the gap. A shortfall passes on to the next."""
        gap = limit - opening.floor
        search = Search(self._tree, self._budget)
        branches = [branch for branch in opening.branches if branch.floor < branch.cost]
        weight = sum(_weight(branch) for branch in branches)
        for branch in reversed(branches):
            if gap > 0:
                before = branch.floor
                search.solve(branch, before + ceil(gap * _weight(branch) / weight))
                gap -= branch.floor - before
                weight -= _weight(branch)


def _weight(branch: Position) -> int:
    """Counting groups underrates large branches the most, so they take most of the gap."""
    return len(branch.answers) ** 2
