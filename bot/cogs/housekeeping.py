"""Forget the rounds that nobody can or will finish."""

import logging
from collections.abc import Awaitable

from discord import Guild, RawThreadDeleteEvent
from discord.abc import GuildChannel
from discord.ext import tasks

from bot.cogs.support.base import Cog
from bot.errors import StorageError

log = logging.getLogger(__name__)


class Housekeeping(Cog):
    async def cog_load(self) -> None:
        # A host who sets a very short expiry should not wait ten minutes for it.
        idle_seconds = self.app.settings.game.idle_hours * 3600
        self._expire.change_interval(seconds=max(1, min(600, idle_seconds / 4)))
        self._expire.start()
        self._scrub.start()

    async def cog_unload(self) -> None:
        self._expire.cancel()
        self._scrub.cancel()

    @Cog.listener()
    async def on_guild_channel_delete(self, channel: GuildChannel) -> None:
        await _tidy(self.app.store.delete_channel(channel.id))

    @Cog.listener()
    async def on_raw_thread_delete(self, event: RawThreadDeleteEvent) -> None:
        await _tidy(self.app.store.delete_channel(event.thread_id))

    @Cog.listener()
    async def on_guild_remove(self, guild: Guild) -> None:
        await _tidy(self.app.store.delete_guild(guild.id))

    @tasks.loop(minutes=10)
    async def _expire(self) -> None:
        await _tidy(self.app.games.expire())

    @tasks.loop(seconds=1)
    async def _scrub(self) -> None:
        await self.app.store.scrub()


async def _tidy(deletion: Awaitable[None]) -> None:
    try:
        await deletion
    except StorageError as error:
        log.warning("Old rounds could not be deleted, and will expire later: %s", error)
