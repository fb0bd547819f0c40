"""When a search must stop."""

from math import inf
from time import perf_counter


class OutOfTimeError(Exception):
    """Unwinds a search whose budget is spent. It never leaves the solver."""


class Budget:
    """A time limit that starts now, or none. Either kind can be cancelled."""

    def __init__(self, seconds: float | None = None) -> None:
        self._deadline = inf if seconds is None else perf_counter() + seconds

    def cancel(self) -> None:
        """End the search with the best it has found. Safe in any thread or a signal handler."""
        self._deadline = -inf

    @property
    def left(self) -> float:
        """Seconds to go: infinite without a limit, and 0 once spent or cancelled."""
        return max(0.0, self._deadline - perf_counter())

    @property
    def spent(self) -> bool:
        return perf_counter() >= self._deadline

    def check(self) -> None:
        if perf_counter() >= self._deadline:
            raise OutOfTimeError
