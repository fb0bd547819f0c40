"""Proves which of many openers are best: some are solved, and the rest are shown to cost more."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from copy import copy
from functools import partial
from os import PathLike
from pathlib import Path
from typing import NamedTuple

import numpy as np

from bot.engine.solver.budget import Budget, OutOfTimeError
from bot.engine.solver.checkpoint import Bound, Checkpoint
from bot.engine.solver.entropy import must_answer
from bot.engine.solver.estimate import most_promising, promising_guesses
from bot.engine.solver.passes import Progress, SearchResult, search_openers
from bot.engine.solver.processes import run_in_processes
from bot.engine.solver.prover import Prover, Verdict
from bot.engine.solver.tree import LOSS, Position, Tree

# The most promising are settled first, so that all the others meet a low limit.
SPARE_FAVORITES = 8
# Openers with the same letters leave many of the same answers, so a worker takes them in runs.
RUN_LENGTH = 32


class Proof(NamedTuple):
    result: SearchResult
    """`openers_tried` counts those that are settled."""
    tied: list[int]
    """The other openers that are known to cost the same."""
    ranking: list[tuple[int, int]]
    """The best openers known, each after its cost, and any more that tie with the last."""


class Podium:
    """The lowest costs so far, and the limit from which an opener cannot be among them."""

    def __init__(self, places: int, costs: Iterable[int]) -> None:
        self._places = places
        self._costs = sorted(costs)[:places]

    def add(self, cost: int) -> None:
        self._costs = sorted([*self._costs, cost])[: self._places]

    @property
    def limit(self) -> int:
        """One more than the last place's cost, so that ties are found too."""
        return self._costs[-1] + 1 if len(self._costs) == self._places else LOSS


def prove_best_openers(
    tree: Tree,
    root: Position,
    openers: Sequence[int],
    top: int,
    budget: Budget,
    workers: int,
    checkpoint: str | PathLike[str] | None,
    progress: Progress | None,
) -> Proof:
    """The `top` best of the openers, which are distinct and ascending. A tie goes to the first."""
    known = Checkpoint(None if checkpoint is None else Path(checkpoint), tree, root)
    favorites = _favorites(tree, root, openers, 2 * top + SPARE_FAVORITES, budget)
    solved = [opener for opener in openers if known.bound(opener).exact]
    # A checkpoint holds no strategies, so its best opener is solved again.
    first = min(solved, key=known.bound, default=favorites[0])
    best = search_openers(tree, root, [first], budget, lambda done, total: None)
    standings = Standings(openers, top, best, known, progress)

    def settle(waiting: Sequence[int], run: int) -> None:
        count = min(workers, len(waiting) // RUN_LENGTH)
        if count < 2 or budget.spent:
            _settle(tree, root, waiting, copy(standings.podium), budget, standings.add)
            return
        shares: list[list[int]] = [[] for _ in range(count)]
        for place, opener in enumerate(waiting):
            shares[place // run % count].append(opener)
        jobs = [partial(_settle, tree, root, share, standings.podium) for share in shares]
        run_in_processes(jobs, budget, lambda _, verdict: standings.add(verdict))

    settle(standings.unsettled(favorites), 1)
    by_letters = sorted(standings.unsettled(openers), key=lambda it: sorted(set(tree.names[it])))
    settle(by_letters, RUN_LENGTH)
    return standings.proof()


def _favorites(
    tree: Tree, root: Position, openers: Sequence[int], count: int, budget: Budget
) -> list[int]:
    if len(openers) == tree.words.size and not must_answer(root):
        return promising_guesses(tree.words, None, root.answers, count, budget)
    order = most_promising(tree.words, np.array(openers), root.answers)
    return [openers[place] for place in order[:count]]


def _settle(
    tree: Tree,
    root: Position,
    openers: Sequence[int],
    podium: Podium,
    budget: Budget,
    send: Callable[[Verdict], None],
) -> None:
    prover = Prover(tree, root, budget)
    with suppress(OutOfTimeError):
        for opener in openers:
            verdict = prover.settle(opener, podium.limit)
            if verdict.policy is not None:
                podium.add(verdict.floor)
            send(verdict)


class Standings:
    """The best strategy so far, and the openers that might still earn a place."""

    def __init__(
        self,
        openers: Sequence[int],
        top: int,
        best: SearchResult,
        known: Checkpoint,
        progress: Progress | None,
    ) -> None:
        self._openers = openers
        self._best = best
        self._known = known
        self._progress = progress
        if best.proven or best.unwinnable:
            known.record(best.opener, Bound(int(min(best.floor, LOSS)), best.proven))
        self.podium = Podium(top, [cost for cost, _ in self._solved()])
        self._waiting = set(self.unsettled(openers))
        self._report()

    def unsettled(self, openers: Sequence[int]) -> list[int]:
        bounds, limit = (
            zip(openers, map(self._known.bound, openers), strict=True),
            self.podium.limit,
        )
        return [opener for opener, (floor, exact) in bounds if floor < limit and not exact]

    def add(self, verdict: Verdict) -> None:
        opener, floor, policy = verdict
        self._known.record(opener, Bound(floor, exact=policy is not None))
        self._waiting.discard(opener)
        if policy is not None:
            self.podium.add(floor)
            self._waiting = set(self.unsettled(list(self._waiting)))
            if (floor, opener) < (self._best.cost, self._best.opener):
                self._best = self._best._replace(cost=floor, opener=opener, policy=policy)
        self._report()

    def proof(self) -> Proof:
        left = len(self.unsettled(self._openers))
        floor = min(self._known.bound(opener).floor for opener in self._openers)
        result = self._best._replace(
            floor=0 if left else floor, openers_tried=max(1, len(self._openers) - left)
        )
        solved = self._solved()
        tied = [
            opener for cost, opener in solved if cost == result.cost and opener != result.opener
        ]
        return Proof(result, tied, [it for it in solved if it[0] < self.podium.limit])

    def _solved(self) -> list[tuple[int, int]]:
        bounds = zip(self._openers, map(self._known.bound, self._openers), strict=True)
        return sorted((cost, opener) for opener, (cost, exact) in bounds if exact)

    def _report(self) -> None:
        if self._progress:
            self._progress(len(self._openers) - len(self._waiting), len(self._openers))
