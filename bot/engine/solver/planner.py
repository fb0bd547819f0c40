"""Optimal play from the empty board: which openers to search, where, and what to remember."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from threading import Lock
from time import perf_counter
from typing import NamedTuple

import numpy as np
from cachetools import LRUCache

from bot.engine.solver.budget import Budget, OutOfTimeError
from bot.engine.solver.entropy import must_answer
from bot.engine.solver.estimate import promising_guesses
from bot.engine.solver.passes import Progress, SearchResult, search_openers, steps_needed
from bot.engine.solver.tree import Position, Tree

DEFAULT_OPENERS = 10
MAX_CACHED_PLANS = 6


def find_plan(
    tree: Tree,
    root: Position,
    opening: Sequence[int],
    budget: Budget,
    *,
    workers: int,
    count: int | None = None,
    progress: Progress | None = None,
) -> SearchResult:
    """Search from the opening or, given none, from the `count` most promising."""
    count = max(1, DEFAULT_OPENERS if count is None else count)
    if opening:
        openers = [opening[0]]
    elif must_answer(root):
        openers = [root.answers[0]]  # Any answer is as good as any other.
    else:
        openers = _promising_openers(tree, root, count, budget)
    progress = progress or (lambda done, total: None)
    workers = min(workers, len(openers))
    if workers > 1:
        return _search_in_parallel(tree, root, openers, budget, progress, workers)
    return search_openers(tree, root, openers, budget, progress, opening[1:])


def _promising_openers(tree: Tree, root: Position, count: int, budget: Budget) -> list[int]:
    """Those that are sure to lose a look-alike are passed over, unless all are."""
    best = ranked = promising_guesses(tree.words, None, root.answers, count, budget)
    wanted = count
    with suppress(OutOfTimeError):
        while True:
            safe = tree.families.safe(root, np.array(ranked), budget)[:count]
            best = [ranked[place] for place in safe] or best
            if len(safe) == count or len(ranked) < wanted:
                break
            wanted *= 8
            ranked = promising_guesses(tree.words, None, root.answers, wanted, budget)
    return best


def _search_in_parallel(
    tree: Tree,
    root: Position,
    openers: Sequence[int],
    budget: Budget,
    progress: Progress,
    workers: int,
) -> SearchResult:
    """Like `search_openers`, with the openers dealt out among processes."""
    from bot.engine.solver.processes import run_in_processes

    results: list[SearchResult] = []
    steps, total = [0] * workers, steps_needed(root, openers)

    def receive(worker: int, message: int | SearchResult) -> None:
        if isinstance(message, SearchResult):
            results.append(message)
        else:
            steps[worker] = message
            progress(sum(steps), total)

    jobs = [partial(_search, tree, root, openers[first::workers]) for first in range(workers)]
    run_in_processes(jobs, budget, receive)
    best = min(results, key=lambda result: (result.cost, openers.index(result.opener)))
    return best._replace(
        floor=min(result.floor for result in results),
        openers_tried=sum(result.openers_tried for result in results),
        finished=all(result.finished for result in results),
    )


def _search(
    tree: Tree,
    root: Position,
    openers: Sequence[int],
    budget: Budget,
    send: Callable[[int | SearchResult], None],
) -> None:
    send(search_openers(tree, root, openers, budget, lambda done, _: send(done)))


class CachedPlan(NamedTuple):
    result: SearchResult
    seconds: float
    """The longest that any search for it has run."""


class PlanCache:
    """The best plans found for the last few requests, so that repeats are quick and agree."""

    def __init__(self) -> None:
        self._lock = Lock()
        self._plans: LRUCache[tuple[int, ...], CachedPlan] = LRUCache(MAX_CACHED_PLANS)

    def find(
        self, tree: Tree, root: Position, opening: Sequence[int], budget: Budget, workers: int
    ) -> SearchResult:
        """A plan that was cut short is searched again only if there is now far more time."""
        key = tree.hard, *opening
        with self._lock:
            found = self._plans.get(key)
        if found is None or (not found.result.finished and budget.left > 2 * found.seconds):
            started = perf_counter()
            result = find_plan(tree, root, opening, budget, workers=workers)
            found = CachedPlan(result, perf_counter() - started)
        with self._lock:
            cached = self._plans.get(key, found)  # Another thread may have searched meanwhile.
            best = min(cached.result, found.result, key=lambda it: (it.cost, not it.finished))
            self._plans[key] = CachedPlan(best, max(cached.seconds, found.seconds))
        return best
