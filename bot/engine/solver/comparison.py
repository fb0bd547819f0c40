"""Plays every answer for each of many openers and strategies, in several processes if asked."""

import pickle
import reprlib
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from itertools import product
from typing import TYPE_CHECKING, NamedTuple

from bot.engine.game.scoring import Word
from bot.engine.results import Outcome, Strategy, StrategyFunction
from bot.engine.solver.budget import Budget
from bot.engine.solver.checks import as_opening, as_strategy
from bot.engine.words.wordlist import WordList
from bot.errors import RefusalError

if TYPE_CHECKING:
    from bot.engine.solver.api import Solver

# Progress counts this many steps for each row, so that it also moves within one.
STEPS_PER_ROW = 100


class Entry(NamedTuple):
    opening: tuple[Word, ...]
    strategy: Strategy | StrategyFunction
    hard: bool


class Update(NamedTuple):
    """How far a row has got, and at its end how it went."""

    row: int
    steps: int
    result: Outcome | Exception | None = None


def entries_for(
    words: WordList, tries: int, openers: object, strategies: object, hard: bool
) -> list[Entry]:
    """One for each row, with no repeats. A mistake is refused before any is played."""
    openings = [tuple(as_opening(it, words, tries, hard)) for it in _as_list(openers, "openers")]
    players = [as_strategy(it) for it in _as_list(strategies, "strategies")] or [Strategy.ENTROPY]
    players = [it for place, it in enumerate(players) if it not in players[:place]]
    rows = product(dict.fromkeys(openings or [()]), players, [False, True] if hard else [False])
    return [Entry(*row) for row in rows]


def _as_list(values: object, name: str) -> list[object]:
    if isinstance(values, str) or not isinstance(values, Iterable):
        raise RefusalError(f"{name} must be a list, not {reprlib.repr(values)}.")
    return list(values)


def compare(
    solver: "Solver",
    entries: Sequence[Entry],
    seconds: float | None,
    budget: Budget,
    workers: int,
    progress: Callable[[int, int], None] | None,
) -> tuple[Outcome, ...]:
    outcomes: dict[int, Outcome] = {}
    steps, done = [0] * len(entries), 0

    def receive(update: Update) -> None:
        nonlocal done
        if isinstance(update.result, Exception):
            raise update.result
        if update.result:
            outcomes[update.row] = update.result
        done += update.steps - steps[update.row]
        steps[update.row] = update.steps
        if progress:
            progress(done, STEPS_PER_ROW * len(entries))

    rows = dict(enumerate(entries))
    shared = [row for row in rows if workers > 1 and _can_be_sent(rows[row].strategy)]
    if len(shared) > 1:
        from bot.engine.solver.processes import run_in_processes

        # Rows of one kind take about as long as each other, so dealing them in turn is fair.
        shared.sort(key=lambda row: (_name(rows[row].strategy), rows[row].hard))
        count = min(workers, len(shared))
        hands = [{row: rows.pop(row) for row in shared[first::count]} for first in range(count)]
        jobs = [partial(_play_in_worker, solver, hand, seconds) for hand in hands]
        run_in_processes(jobs, budget, lambda _, update: receive(update))
    _play(solver, rows, seconds, workers, budget, receive)
    in_order = (outcomes[row] for row in sorted(outcomes))
    return tuple(sorted(in_order, key=lambda it: (it.failures, it.total, it.worst)))


def _can_be_sent(strategy: Strategy | StrategyFunction) -> bool:
    """Another process cannot import a lambda, nor a function that was typed in a notebook."""
    try:
        return b"__main__" not in pickle.dumps(strategy)
    except (pickle.PicklingError, AttributeError, TypeError):
        return False


def _name(strategy: Strategy | StrategyFunction) -> str:
    return str(getattr(strategy, "__name__", strategy))


def _play_in_worker(
    solver: "Solver",
    rows: dict[int, Entry],
    seconds: float | None,
    budget: Budget,
    send: Callable[[Update], None],
) -> None:
    try:
        _play(solver, rows, seconds, 1, budget, send)
    except Exception as error:  # A caller's function may raise anything.
        send(Update(0, 0, error))


def _play(
    solver: "Solver",
    rows: dict[int, Entry],
    seconds: float | None,
    workers: int,
    budget: Budget,
    send: Callable[[Update], None],
) -> None:
    for row, (opening, strategy, hard) in rows.items():
        if budget.spent:
            return
        plan = solver.plan(
            strategy=strategy,
            opener=opening,
            hard=hard,
            budget=budget if seconds is None else budget.part(seconds),
            workers=workers,
            progress=partial(_report, send, row),
        )
        figures = plan.distribution, len(plan.failures), plan.proven, plan.unwinnable
        outcome = Outcome(opening or (plan.opener,), _name(strategy), hard, *figures)
        send(Update(row, STEPS_PER_ROW, outcome))


def _report(send: Callable[[Update], None], row: int, done: int, total: int) -> None:
    send(Update(row, STEPS_PER_ROW * done // max(1, total)))
