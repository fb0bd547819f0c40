"""Run solver jobs off the event loop: each within a budget, and users taking turns."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from math import ceil
from typing import Any, TypeAlias, TypeVar

from cachetools import LRUCache

from bot.config.settings import Limits
from bot.engine.solver import Budget
from bot.errors import BusyError

T = TypeVar("T")
Job: TypeAlias = Callable[[Budget], T]
"""Blocks, and answers with what it has once its budget is spent."""

JOB_SECONDS = 2.5
# A long queue shares the time out, so that it keeps moving.
MIN_JOB_SECONDS = 0.25
MAX_JOBS_PER_USER = 3
MAX_USERS_REMEMBERED = 10_000


class Allowances:
    """Lets each user make so many requests a minute, all at once if they like."""

    def __init__(
        self, per_minute: int, clock: Callable[[], float], refusal: str = "too_often"
    ) -> None:
        self._refusal = refusal
        self._cost = 60 / per_minute
        self._clock = clock
        self._paid_off_at = LRUCache[int, float](MAX_USERS_REMEMBERED)

    def spend(self, user_id: int) -> None:
        now = self._clock()
        debt = min(60, max(0, self._paid_off_at.get(user_id, now) - now)) + self._cost
        # The margin absorbs rounding in sums of Unix times.
        if debt > 60.001:
            raise BusyError(self._refusal, seconds=ceil(debt - 60))
        self._paid_off_at[user_id] = now + debt


@dataclass
class _UserJobs:
    count: int = 0
    turn: asyncio.Lock = field(default_factory=asyncio.Lock)
    """Only one of a user's jobs is in line for the thread, so others' jobs get in between."""


class Workers:
    """One thread: more would share the interpreter's lock, and take it from the event loop."""

    def __init__(self, limits: Limits, clock: Callable[[], float]) -> None:
        self._max_queued = limits.queue
        self._max_per_user = max(1, min(MAX_JOBS_PER_USER, limits.queue // 2))
        self._allowances = Allowances(limits.per_minute, clock, "solver_overused")
        self._users: dict[int, _UserJobs] = {}
        self._thread = ThreadPoolExecutor(1, thread_name_prefix="solver")
        self._until_shutdown = Budget()
        self._is_closed = False
        self._in_line: set[asyncio.Future[Any]] = set()
        self.queued = 0

    def submit(self, user_id: int, job: Job[T]) -> asyncio.Task[T]:
        """Queue the job, or refuse at once. It holds its place only until it has run."""
        if self._until_shutdown.spent:
            raise BusyError("restarting")
        if self.queued >= self._max_queued:
            raise BusyError("solver_busy")
        jobs = self._users.get(user_id) or _UserJobs()
        if jobs.count >= self._max_per_user:
            raise BusyError("solver_busy_with_you")
        self._allowances.spend(user_id)
        self._users[user_id] = jobs
        jobs.count += 1
        self.queued += 1
        task = asyncio.create_task(self._run(jobs, job))
        task.add_done_callback(lambda _: self._release(user_id))
        return task

    async def run(self, job: Job[T]) -> T:
        """A job of the bot's own, which counts against nobody."""
        return await self._run(_UserJobs(), job)

    def hurry(self) -> None:
        """Take no more jobs, and have those that are queued settle for what they have."""
        self._until_shutdown.cancel()

    def close(self) -> None:
        """Drop the jobs that are left. Those who wait for them are told of the restart."""
        self.hurry()
        self._is_closed = True
        for result in self._in_line:
            result.cancel()
        self._thread.shutdown(wait=False, cancel_futures=True)

    async def _run(self, jobs: _UserJobs, job: Job[T]) -> T:
        async with jobs.turn:
            if self._is_closed:
                raise BusyError("restarting")
            result = asyncio.get_running_loop().run_in_executor(self._thread, self._start, job)
            self._in_line.add(result)
            try:
                return await result
            except asyncio.CancelledError:
                task = asyncio.current_task()
                if task and task.cancelling():
                    raise
                raise BusyError("restarting") from None
            finally:
                self._in_line.discard(result)

    def _start(self, job: Job[T]) -> T:
        seconds = max(MIN_JOB_SECONDS, JOB_SECONDS / max(1, len(self._in_line) / 2))
        return job(self._until_shutdown.part(seconds))

    def _release(self, user_id: int) -> None:
        self.queued -= 1
        self._users[user_id].count -= 1
        if not self._users[user_id].count:
            del self._users[user_id]
