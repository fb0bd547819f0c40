"""Wait for a condition, for long enough that a busy machine does not matter."""

import asyncio
from collections.abc import Callable
from inspect import isawaitable
from time import perf_counter

PATIENCE = 60.0


async def until(condition: Callable[[], object]) -> None:
    """The condition may be a coroutine function."""
    deadline = perf_counter() + PATIENCE
    while True:
        outcome = condition()
        if await outcome if isawaitable(outcome) else outcome:
            return
        if perf_counter() > deadline:
            raise TimeoutError(f"still not so after {PATIENCE:.0f} s: {condition}")
        await asyncio.sleep(0.01)
