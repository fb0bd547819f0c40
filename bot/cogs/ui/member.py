"""Messages that the bot sends or edits as a member of a server, with no interaction to answer."""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable
from contextlib import closing
from time import perf_counter
from typing import Any

from discord import AllowedMentions, Client, Message

from bot.cogs.ui.layout import lay_out
from bot.present.screen import Screen

# Discord allows 50 such requests a second. This makes 42, and never more than 48 in one second.
_BURST = 8
_BURST_SECONDS = 0.19


class Member:
    def __init__(self, client: Client, sleep: Callable[[float], Awaitable[None]]) -> None:
        self._client = client
        self._sleep = sleep
        self._started = deque[float](maxlen=_BURST)
        self._turn = asyncio.Lock()

    def is_in(self, guild_id: int | None) -> bool:
        """Asked of the server, because private threads are not cached."""
        return self._client.get_guild(guild_id or 0) is not None

    async def post(self, channel_id: int, screen: Screen, nonce: str | None = None) -> int:
        """For a few minutes, a repeated `nonce` gives the first message and posts no second."""
        await self._pace()
        channel = self._client.get_partial_messageable(channel_id)
        with closing(lay_out(screen, {})) as layout:
            options: dict[str, Any] = {"view": layout.view, "nonce": nonce}
            return (await channel.send(layout.content, **options)).id

    async def edit(self, channel_id: int, message_id: int, screen: Screen) -> None:
        await self._pace()
        with closing(lay_out(screen._replace(framed=True), {})) as layout:
            await self._edit(channel_id, message_id, view=layout.view)

    async def read(self, channel_id: int, message_id: int) -> Message:
        """An edit that changes nothing returns the message, and needs no right to read history."""
        await self._pace()
        return await self._edit(channel_id, message_id)

    async def _edit(self, channel_id: int, message_id: int, **changes: Any) -> Message:
        message = self._client.get_partial_messageable(channel_id).get_partial_message(message_id)
        return await message.edit(allowed_mentions=AllowedMentions.none(), **changes)

    async def _pace(self) -> None:
        async with self._turn:
            started = self._started
            if (
                len(started) == _BURST
                and (wait := started[0] + _BURST_SECONDS - perf_counter()) > 0
            ):
                await self._sleep(wait)
            started.append(perf_counter())
