"""What can go wrong with one HTTP request.

With `takes_effect`, Discord carries the request out at once, and only its answer is affected.
"""

import asyncio
from collections.abc import Callable, Mapping
from random import Random
from typing import NamedTuple, TypeAlias


class Failure(NamedTuple):
    status: int
    code: int = 0
    retry_after: float = 0.05
    takes_effect: bool = False
    fields: Mapping[str, str] | None = None
    """Discord's complaint about each field, by a path such as "components.0.content"."""
    is_global: bool = False


class Drop(NamedTuple):
    """The connection is cut with no answer."""

    takes_effect: bool = False


class Late(NamedTuple):
    seconds: float
    takes_effect: bool = False

    async def wait(self) -> None:
        await asyncio.sleep(self.seconds)


class Held:
    """Late until the test releases it."""

    def __init__(self, *, takes_effect: bool = False) -> None:
        self.takes_effect = takes_effect
        self.has_arrived = False
        self._released = asyncio.Event()

    def release(self) -> None:
        self._released.set()

    async def wait(self) -> None:
        self.has_arrived = True
        await self._released.wait()


Fault: TypeAlias = Failure | Drop | Late | Held


def random_faults(share: float, chance: Random, *, max_delay: float) -> Callable[[], Fault | None]:
    """For `Api.random_fault`: this share of requests fails or is late."""

    def draw() -> Fault | None:
        if chance.random() >= share:
            return None
        takes_effect = chance.random() < 0.5
        faults: list[Fault] = [
            Failure(429),
            Failure(502, takes_effect=takes_effect),
            Drop(takes_effect),
            Late(chance.uniform(0, max_delay), takes_effect),
        ]
        return chance.choice(faults)

    return draw
