"""A search's time, cores and progress, for the commands that may run one."""

import os
import signal
import sys
from argparse import Namespace
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager

from bot.cli.terminal import warn
from bot.engine.game.rules import Mode
from bot.engine.solver import Budget

SECONDS_BETWEEN_LOG_LINES = 10
# Where a proof against the adversary would take hours, this is how long it is tried.
MODE_SECONDS = 10


@contextmanager
def search_budget(args: Namespace) -> Iterator[Budget]:
    """Ctrl-C ends a search, and the best found is still shown."""
    is_classic = args.mode == Mode.CLASSIC
    if is_classic and args.strategy != "optimal":
        for flag in ("seconds", "openers"):
            if getattr(args, flag, None) is not None:
                warn(f"--{flag} has no effect without --strategy optimal.")
        yield Budget()
        return
    seconds = MODE_SECONDS if args.seconds is None and not is_classic else args.seconds
    with interruptible(Budget(seconds)) as budget:
        yield budget


@contextmanager
def interruptible(budget: Budget) -> Iterator[Budget]:
    """Ctrl-C cancels the budget instead of ending the program."""

    def stop(*_: object) -> None:
        budget.cancel()
        # A second Ctrl-C does not wait for the result.
        signal.signal(signal.SIGINT, signal.default_int_handler)

    previous = signal.signal(signal.SIGINT, stop)
    try:
        yield budget
    finally:
        signal.signal(signal.SIGINT, previous)


@contextmanager
def opener_progress() -> Iterator[Callable[[int, int], None]]:
    """Openers settled and the time left. A proof takes minutes, so a log gets this too."""
    from tqdm import tqdm

    interval = 0.2 if sys.stderr.isatty() else SECONDS_BETWEEN_LOG_LINES
    with ExitStack() as stack:
        bar = None

        def report(done: int, total: int) -> None:
            nonlocal bar
            if bar is None:
                # Starting from the first report keeps a checkpoint's openers out of the rate.
                bar = tqdm(
                    total=total, initial=done, unit=" openers", mininterval=interval, delay=1
                )
                stack.enter_context(bar)
            bar.update(done - bar.n)

        yield report


def cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1
