"""When a search or a ranking must stop."""

from collections.abc import Callable, Sequence
from math import inf
from numbers import Real
from time import perf_counter

from bot.errors import RefusalError


class OutOfTimeError(Exception):
    """Unwinds a search whose budget is spent. It never leaves the solver."""


class Budget:
    """A limit on time from now, on work, on both or on neither. Any kind can be cancelled.

    Work is counted in `steps` of roughly a tenth of a millisecond. A search limited by steps
    alone gives the same result on every run and every machine.
    """

    def __init__(self, seconds: float | None = None, *, steps: int | None = None) -> None:
        for limit in (seconds, steps):
            if limit is not None and (not isinstance(limit, Real) or limit != limit):
                raise RefusalError("A budget's seconds and steps must be numbers.")
        self._deadline = inf if seconds is None else perf_counter() + seconds
        self._steps = inf if steps is None else steps
        self.used = 0
        """The steps charged so far."""
        self._whole: Budget | None = None
        self._further: Sequence[int] = ()
        self._needs_more: Callable[[], bool] = bool

    def __repr__(self) -> str:
        return f"<Budget: {self.left:.3g} seconds and {max(0, self._steps - self.used)} steps left>"

    def part(self, seconds: float | None = None, *, steps: int | None = None) -> "Budget":
        """A budget with limits of its own, which also ends when this one's time does."""
        part = Budget(seconds, steps=steps)
        part._whole = self
        return part

    def stretch(self, steps: Sequence[int], needs_more: Callable[[], bool]) -> None:
        """Whenever the steps run out and more are needed, the next of these becomes their limit."""
        self._further, self._needs_more = steps, needs_more

    def cancel(self) -> None:
        """End the search with the best it has found. Safe in any thread or a signal handler."""
        self._deadline = -inf

    @property
    def left(self) -> float:
        """Seconds to go: infinite without a time limit, and 0 once past it or cancelled."""
        left = max(0.0, self._deadline - perf_counter())
        return min(left, self._whole.left) if self._whole else left

    @property
    def limited(self) -> bool:
        return self._steps < inf or self.left < inf

    @property
    def spent(self) -> bool:
        return (self.used >= self._steps and not self._stretched()) or self.left <= 0

    def spend(self, steps: int) -> None:
        self.used += steps

    def check(self, steps: int = 1) -> None:
        """Charge for the work about to be done, or end the search."""
        if (self.used >= self._steps and not self._stretched()) or perf_counter() >= self._deadline:
            raise OutOfTimeError
        self.used += steps
        if self._whole:
            self._whole.check(0)

    def _stretched(self) -> bool:
        further = [steps for steps in self._further if steps > self.used]
        if further and self._needs_more():
            self._steps = further[0]
        return self.used < self._steps
