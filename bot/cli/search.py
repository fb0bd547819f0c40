"""A search's time and cores, for the commands that may run one."""

import os
import signal
from argparse import Namespace
from collections.abc import Iterator
from contextlib import contextmanager

from bot.cli.terminal import warn
from bot.engine.solver import Budget


@contextmanager
def search_budget(args: Namespace) -> Iterator[Budget | None]:
    """The optimal search's budget. Ctrl-C ends it, and the best found is still shown."""
    if args.strategy != "optimal":
        for flag in ("seconds", "openers"):
            if getattr(args, flag, None) is not None:
                warn(f"--{flag} has no effect without --strategy optimal.")
        yield None
        return
    budget = Budget(args.seconds)

    def settle(*_: object) -> None:
        budget.cancel()
        # A second Ctrl-C does not wait for the result.
        signal.signal(signal.SIGINT, signal.default_int_handler)

    previous = signal.signal(signal.SIGINT, settle)
    try:
        yield budget
    finally:
        signal.signal(signal.SIGINT, previous)


def cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1
