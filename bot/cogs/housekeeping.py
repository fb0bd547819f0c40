"""Delete what should not be kept: on /forget, when its place goes, and when it expires."""

import logging
from collections.abc import Awaitable, Callable

from discord import Guild, Interaction, RawThreadDeleteEvent, app_commands
from discord.abc import GuildChannel

from bot.cogs.ui.base import Cog, Ui, gated
from bot.errors import StorageError
from bot.present.wording.menus import forgotten
from bot.service.app import App
from bot.service.forgetting import forget
from bot.service.workers import Allowances

log = logging.getLogger(__name__)

EXPIRE_SECONDS = 600
EMPTY_LOG_SECONDS = 60
REWRITE_SECONDS = 3600
# Each reads every round.
_FORGETS_PER_MINUTE = 3


class Housekeeping(Cog):
    def __init__(self, app: App, ui: Ui) -> None:
        super().__init__(app, ui)
        self._forgets = Allowances(_FORGETS_PER_MINUTE, app.clock)

    async def cog_load(self) -> None:
        store = self.app.store
        self.background.start("expiry", self._keep_expiring())
        self.background.start("log", self._repeat(store.empty_log, EMPTY_LOG_SECONDS))
        self.background.start("rewrite", self._repeat(store.rewrite, REWRITE_SECONDS))

    @app_commands.command()
    @gated
    async def forget(self, interaction: Interaction) -> None:
        """Remove yourself from all the rounds and standings that Wordguess holds."""
        self._forgets.spend(interaction.user.id)
        await self.sender.think(interaction, private=True)
        await self.app.cards.remember_for_fair_play(interaction.user.id)
        deleted, edited, cards = await forget(self.app.store, self.app.rounds, interaction.user.id)
        self.app.looks.forget(interaction.user.id)
        self.app.routing.forget(interaction.user.id)
        self.app.drafts.forget(interaction.user.id)
        self.rooms.forget(interaction.user.id)
        interaction.client.dispatch("forget", interaction.user.id)
        for key in cards:
            await self.timer.close_if_all_finished(key)
            self.cards.redraw(key)
        await self.sender.tell(interaction, forgotten(deleted + len(edited), len(cards)))
        for saved in edited:
            await self.boards.refresh(saved)

    @Cog.listener()
    async def on_guild_channel_delete(self, channel: GuildChannel) -> None:
        self.app.schedules.forget_channels([channel.id])
        await _try_deleting(self.app.store.delete_channel(channel.id))

    @Cog.listener()
    async def on_raw_thread_delete(self, event: RawThreadDeleteEvent) -> None:
        await _try_deleting(self.app.store.delete_channel(event.thread_id))

    @Cog.listener()
    async def on_guild_remove(self, guild: Guild) -> None:
        self.app.schedules.forget_channels(channel.id for channel in guild.channels)
        await _try_deleting(self.app.store.delete_guild(guild.id))

    async def _keep_expiring(self) -> None:
        # A host who sets a very short expiry should not wait ten minutes for it.
        usual = min(EXPIRE_SECONDS, self.app.settings.game.idle_hours * 3600 / 4)
        while True:
            await _try_deleting(self.app.rounds.expire())
            self.app.marks.expire()
            self.app.routing.expire()
            self.rooms.expire()
            await self.app.sleep(max(1, usual))

    async def _repeat(self, erase: Callable[[], Awaitable[object]], seconds: float) -> None:
        while True:
            await self.app.sleep(seconds)
            await _try_deleting(erase())


async def _try_deleting(deletion: Awaitable[object]) -> None:
    try:
        await deletion
    except StorageError as error:
        log.warning("Old rounds could not be deleted, and will expire later: %s", error)
