"""Let callers who arrive together share one trip to the database."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from itertools import chain
from typing import Generic, TypeVar

Item = TypeVar("Item")
Result = TypeVar("Result")

# Each size of batch is a statement of its own, which SQLite compiles and keeps.
LARGEST_BATCH = 32


class Batches(Generic[Item, Result]):
    """Nobody waits for a batch to fill: the next one is whatever arrived during the last."""

    def __init__(self, handle: Callable[[Sequence[Item]], Awaitable[Sequence[Result]]]) -> None:
        self._handle = handle
        self._waiting: list[tuple[Item, asyncio.Future[Result]]] = []
        self._worker: asyncio.Task[None] | None = None

    async def submit(self, item: Item) -> Result:
        """The item's own result, or the error of its whole batch."""
        result: asyncio.Future[Result] = asyncio.get_running_loop().create_future()
        self._waiting.append((item, result))
        if self._worker is None or self._worker.done():
            self._worker = asyncio.create_task(self._work())
        return await result

    async def _work(self) -> None:
        while self._waiting:
            # Callers that are ready to run join in. A trip costs far more than a turn of the loop.
            await asyncio.sleep(0)
            batch, self._waiting = self._waiting[:LARGEST_BATCH], self._waiting[LARGEST_BATCH:]
            try:
                results = await self._handle([item for item, _ in batch])
            except Exception as error:
                for _, waiter in batch:
                    if not waiter.cancelled():
                        waiter.set_exception(error)
            else:
                for (_, waiter), result in zip(batch, results, strict=True):
                    if not waiter.cancelled():
                        waiter.set_result(result)


def with_rows(template: str, rows: Sequence[tuple[object, ...]]) -> tuple[str, list[object]]:
    """A statement with a row of placeholders for each of the rows, and the values for them."""
    placeholders = f"({', '.join('?' * len(rows[0]))})"
    return template.format(", ".join([placeholders] * len(rows))), list(chain.from_iterable(rows))
