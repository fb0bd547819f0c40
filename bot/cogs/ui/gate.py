"""Every interaction passes here: once only, counted, and finished before the bot stops."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from time import perf_counter
from typing import TypeAlias

from cachetools import FIFOCache
from discord import Interaction

from bot.cogs.ui.causes import serving
from bot.cogs.ui.failures import Outcome, report
from bot.cogs.ui.reading import place_of
from bot.cogs.ui.sender import Sender
from bot.errors import BusyError
from bot.present.i18n import translated
from bot.service.app import App
from bot.service.dealer import channel_language

log = logging.getLogger(__name__)

Observer: TypeAlias = Callable[[str, Outcome, float], None]
"""Told each interaction's name, outcome and seconds."""

# A resumed gateway session replays only what is recent.
IDS_REMEMBERED = 3000


class Gate:
    def __init__(self, app: App, sender: Sender) -> None:
        self._app = app
        self._sender = sender
        self.observer: Observer | None = None
        self._seen = FIFOCache[int, None](IDS_REMEMBERED)
        self._in_flight = 0
        self._closed = False

    async def serve(
        self, interaction: Interaction, name: str, answer: Callable[[], Awaitable[None]]
    ) -> None:
        if interaction.id in self._seen:
            return
        self._seen[interaction.id] = None

        started, outcome = perf_counter(), Outcome.OK
        self._in_flight += 1
        serving.set(name)
        # Replies are in the user's language. Public ones switch to the round's as they are made.
        with translated(interaction.locale.value):
            try:
                if self._closed:
                    raise BusyError("restarting")
                # Each interaction has a task of its own, so the value goes with it.
                channel_language.set(self._app.schedules.language_in(place_of(interaction)))
                await answer()
            except Exception as error:
                outcome = await report(self._sender, interaction, name, error)
            finally:
                self._in_flight -= 1
        seconds = perf_counter() - started
        log.debug("%s: %s in %.0f ms.", name, outcome, 1000 * seconds)
        if self.observer:
            self.observer(name, outcome, seconds)

    async def close(self, patience: float) -> bool:
        """Turn newcomers away and wait for the rest. Says whether they all finished."""
        self._closed = True
        deadline = perf_counter() + patience
        while self._in_flight and perf_counter() < deadline:  # noqa: ASYNC110
            await asyncio.sleep(0.01)
        return not self._in_flight
