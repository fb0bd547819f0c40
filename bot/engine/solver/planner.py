"""Optimal play from the empty board: which openers to search, where, and what to remember."""

from threading import Lock
from time import perf_counter
from typing import NamedTuple

from bot.engine.solver.budget import Budget
from bot.engine.solver.entropy import must_answer
from bot.engine.solver.estimate import promising_guesses
from bot.engine.solver.passes import Outcome, Progress, search_openers
from bot.engine.solver.tree import Position, Tree

DEFAULT_OPENERS = 10
PLANS_KEPT = 6


class Kept(NamedTuple):
    outcome: Outcome
    seconds: float
    """The longest that any search for it has had."""


def find_plan(
    tree: Tree,
    root: Position,
    opener: int | None,
    budget: Budget,
    *,
    workers: int,
    count: int | None = None,
    progress: Progress | None = None,
) -> Outcome:
    """Search from the opener or, given none, from the `count` most promising."""
    count = max(1, DEFAULT_OPENERS if count is None else count)
    if opener is not None:
        openers = [opener]
    elif must_answer(root):
        openers = [root.answers[0]]  # Any answer is as good as any other.
    else:
        openers = promising_guesses(tree.words, None, root.answers, count, budget)
    progress = progress or (lambda done, total: None)
    workers = min(workers, len(openers))
    if workers > 1:
        from bot.engine.solver.workers import search_in_parallel

        return search_in_parallel(tree, root, openers, budget, progress, workers)
    return search_openers(tree, root, openers, budget, progress)


class PlanCache:
    """The best plans found for the last few requests, so that repeats are quick and agree."""

    def __init__(self) -> None:
        self._lock = Lock()
        self._kept: dict[tuple[bool, int | None], Kept] = {}

    def find(
        self, tree: Tree, root: Position, opener: int | None, budget: Budget, workers: int
    ) -> Outcome:
        """A plan that was cut short is searched again only if there is now far more time."""
        key = tree.hard, opener
        found = self._kept.get(key)
        if found is None or (not found.outcome.finished and budget.left > 2 * found.seconds):
            started = perf_counter()
            outcome = find_plan(tree, root, opener, budget, workers=workers)
            found = Kept(outcome, perf_counter() - started)
        with self._lock:
            rival = self._kept.pop(key, found)
            best = min(rival.outcome, found.outcome, key=lambda it: (it.cost, not it.finished))
            self._kept[key] = Kept(best, max(rival.seconds, found.seconds))
            if len(self._kept) > PLANS_KEPT:
                del self._kept[next(iter(self._kept))]
        return best
