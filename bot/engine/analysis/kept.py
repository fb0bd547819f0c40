"""The advisers and solvers that a coach keeps between jobs, as their openers are slow to find."""

from collections.abc import Callable, Hashable, MutableMapping
from typing import Protocol, TypeVar, cast
from weakref import WeakSet

# Each counts as its number of words, within limits, so that a job's adviser and solver always fit.
WORDS_KEPT = 64_000
MIN_SIZE = WORDS_KEPT // 16
MAX_SIZE = WORDS_KEPT // 2


class Keepable(Protocol):
    @property
    def size(self) -> int:
        """How many words it holds."""

    def drop_scratch(self) -> None:
        """Free the arrays that are quick to make again. Its results stay."""


T = TypeVar("T", bound=Keepable)


class Kept:
    def __init__(self, *, bounded: bool) -> None:
        self._kept: MutableMapping[Hashable, Keepable] = {}
        self._used: WeakSet[Keepable] = WeakSet()
        if bounded:
            # Imported late, so that a hint in the terminal does not wait for it.
            from cachetools import LRUCache

            self._kept = LRUCache(WORDS_KEPT, lambda it: min(max(it.size, MIN_SIZE), MAX_SIZE))

    def get(self, key: Hashable, make: Callable[[], T]) -> T:
        if (found := self._kept.get(key)) is None:
            found = self._kept[key] = make()
        self._used.add(found)
        return cast(T, found)

    def drop_scratch(self) -> None:
        while self._used:
            self._used.pop().drop_scratch()
