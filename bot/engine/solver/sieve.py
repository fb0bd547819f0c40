"""Raises the floors of a position's guesses in bulk, so that few have to be tried one by one.

A group of m answers costs 2m - 1 at least, and its *excess* is what it is known to cost on top.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import cached_property
from typing import NamedTuple

import numpy as np

from bot.engine.solver.estimate import estimated_costs
from bot.engine.solver.patterns import Array, Grid
from bot.engine.solver.splits import Splits
from bot.engine.solver.traits import Traits
from bot.engine.solver.tree import LOSS, Cost, Position, Tree

# Past this many answers, their patterns against each other take too much memory.
MOST_PROBED = 1024
# A survey finds about one guess of excess for every two answers of a group past ten.
ANSWERS_WITHOUT_EXCESS, ANSWERS_PER_EXCESS = 10, 2


class LargeGroup(NamedTuple):
    size: int
    excess: int
    shown: Traits
    answers: list[int]
    mask: int
    """A bit for each of the position's answers that it holds."""


class Sieve:
    """For one position with three tries or more, whose own survey is done."""

    def __init__(
        self, tree: Tree, position: Position, survey: Callable[[Position], object]
    ) -> None:
        self._tree = tree
        self._position = position
        self._survey = survey
        self._answers = np.array(position.answers)
        self._grid = Grid(tree.words, self._answers)
        self._bits = {answer: 1 << place for place, answer in enumerate(position.answers)}
        self._surveyed: dict[Traits, list[tuple[int, int]]] = defaultdict(list)
        """Each surveyed group's mask, and the most groups that a guess makes of it."""

    def sift(self, guesses: Array, floors: Array, limit: Cost) -> Iterator[tuple[int, Cost]]:
        """Each guess with a higher floor, the most promising first.

        The floors given are those by the number of groups. The work on a guess stops once its
        floor reaches the limit or the position's cost, which may fall between two guesses.
        """
        splits = Splits(self._grid.of(guesses))
        sizes, excess = splits.sizes, self._excess(splits)
        floors = floors + splits.total(excess)
        order = (floors + splits.total(self._expected_excess.take(sizes))).argsort(kind="stable")
        large = (sizes > self._tree.small).nonzero()[0]
        firsts = large.searchsorted(splits.firsts).tolist()
        spans = np.stack((sizes, splits.starts, excess), axis=1)[large].tolist()
        members = self._answers.take(splits.members)
        for row, guess, floor in zip(
            order.tolist(), guesses[order].tolist(), floors[order].tolist(), strict=True
        ):
            target = min(limit, self._position.cost)
            if floor < target < LOSS:
                own = sorted(spans[firsts[row] : firsts[row + 1]], reverse=True)
                floor += self._excess_of_large(guess, own, members, target - floor)
            yield guess, floor

    @cached_property
    def _expected_excess(self) -> Array:
        """By size, for the groups whose floors will turn out furthest from their costs."""
        sizes = np.arange(len(self._answers) + 1)
        expected: Array = (estimated_costs(len(self._answers)) - (2 * sizes - 1)) * (sizes > 6)
        return expected

    @cached_property
    def _among_answers(self) -> Array:
        return self._grid.of(self._answers)

    def _excess(self, splits: Splits) -> Array:
        """What `Search` would find for each group without a survey."""
        sizes, position = splits.sizes, self._position
        excess: Array = np.maximum(sizes - position.most_groups, 0) * position.delay
        small = ((sizes > 2) & (sizes <= self._tree.small) & (excess == 0)).nonzero()[0]
        if len(small) and len(self._answers) <= MOST_PROBED:
            excess[small] = splits.are_blunt(small, self._among_answers)
        return excess

    def _excess_of_large(
        self, guess: int, spans: list[list[int]], members: Array, gap: Cost
    ) -> Cost:
        """More excess in a guess's large groups, given largest first, until it fills the gap."""
        tree, delay = self._tree, self._position.delay
        found: Cost = 0
        groups = []
        for size, start, excess in spans:
            answers = members[start : start + size].tolist()
            shown = tree.traits[guess] & tree.traits[answers[0]]
            mask = sum(map(self._bits.__getitem__, answers))
            # Answers shared with a surveyed group fall into no more groups than all of it did.
            # Equal traits make a large overlap likely, and in hard mode allow the same guesses.
            repeats = [(mask & other).bit_count() - most for other, most in self._surveyed[shown]]
            more = max(0, max(repeats, default=0) * delay - excess)
            found += more
            if found >= gap:
                return found
            groups.append(LargeGroup(size, excess + more, shown, answers, mask))
        while groups and found < gap:
            enough = ANSWERS_WITHOUT_EXCESS + ANSWERS_PER_EXCESS * (gap - found)
            group = next((it for it in reversed(groups) if it.size >= enough), groups[0])
            groups.remove(group)
            branch = tree.after(self._position, group.shown, group.answers)
            if branch.needs_survey:
                self._survey(branch)
            self._surveyed[group.shown].append((group.mask, branch.most_groups))
            found += max(0, branch.floor - (2 * group.size - 1) - group.excess)
        return found
