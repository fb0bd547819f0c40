"""The life of the real process: start, serve, and stop on a signal with no reply cut off."""

import asyncio
import ctypes
import gc
import logging
import platform
import signal
from contextlib import AsyncExitStack

from bot.client.bot import WordguessBot
from bot.client.connection import ConnectedBot
from bot.config.settings import Settings
from bot.engine.words.library import Library
from bot.service.app import open_app

log = logging.getLogger(__name__)

# Together with closing the database, these stay within five seconds.
_FINISH_SECONDS = 2.5
_APOLOGIZE_SECONDS = 0.5
_DISCONNECT_SECONDS = 0.5
_GC_THRESHOLD = 10_000
_M_ARENA_MAX = -8


async def run_bot(settings: Settings, library: Library) -> None:
    _share_one_heap()
    stop = stop_signal()
    async with open_app(settings, library) as app, AsyncExitStack() as stack:
        bot = ConnectedBot(app)
        if settings.metrics.port is not None:
            from bot.client.metrics import serve_metrics

            await stack.enter_async_context(serve_metrics(bot))
        _calm_the_collector()
        if stop.is_set():
            return
        connection = asyncio.create_task(bot.stay_connected())
        connection.add_done_callback(lambda _: stop.set())
        await stop.wait()
        if connection.done():
            await _disconnect(bot)
            connection.result()
            return
        log.info("Stopping.")
        await _finish_replies(bot)
        connection.cancel()
        await _disconnect(bot)


def stop_signal() -> asyncio.Event:
    """An event that SIGTERM and Ctrl-C set."""
    loop, stop = asyncio.get_running_loop(), asyncio.Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        try:
            loop.add_signal_handler(number, stop.set)
        except NotImplementedError:  # Windows
            signal.signal(number, lambda *_: loop.call_soon_threadsafe(stop.set))
    return stop


def _share_one_heap() -> None:
    """glibc gives each thread a heap, and what the solver frees could not be used for a picture."""
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).mallopt(_M_ARENA_MAX, 1)


def _calm_the_collector() -> None:
    """A full pass over the imported modules holds every reply up for a tenth of a second.

    This comes before connecting, since frozen cycles are never freed and servers come and go.
    """
    gc.freeze()
    gc.set_threshold(_GC_THRESHOLD)


async def _finish_replies(bot: WordguessBot) -> None:
    bot.app.workers.hurry()
    if not await bot.gate.close(_FINISH_SECONDS):
        bot.app.workers.close()
        await bot.gate.close(_APOLOGIZE_SECONDS)


async def _disconnect(bot: WordguessBot) -> None:
    # A gateway that has gone silent would hold up its closing handshake for much longer.
    await asyncio.wait([asyncio.create_task(bot.close())], timeout=_DISCONNECT_SECONDS)
