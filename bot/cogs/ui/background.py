"""Tasks that outlive the interaction which began them."""

import asyncio
from collections.abc import Coroutine
from contextvars import copy_context
from typing import Any

from bot.cogs.ui.causes import serving
from bot.cogs.ui.failures import log_failure


class Background:
    def __init__(self) -> None:
        self._tasks: set[asyncio.Task[None]] = set()

    def start(self, name: str, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        context = copy_context()
        context.run(serving.set, name)
        task = asyncio.create_task(work, name=name, context=context)
        self._tasks.add(task)
        task.add_done_callback(self._finished)
        return task

    def cancel(self) -> None:
        for task in self._tasks:
            task.cancel()

    def _finished(self, task: asyncio.Task[None]) -> None:
        self._tasks.discard(task)
        if not task.cancelled() and (error := task.exception()):
            log_failure(task.get_name(), error)
