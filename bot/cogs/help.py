"""/help, and its menu of topics."""

import asyncio
from collections.abc import Mapping
from typing import Any, cast

from cachetools import TTLCache
from discord import Interaction, Object, app_commands
from discord.ext import commands

from bot.cogs.ui.base import Cog, Route, Ui, gated
from bot.cogs.ui.ids import write_plan
from bot.cogs.ui.sender import UNDELIVERED
from bot.engine.game.card import PLAIN_DAILY
from bot.present.actions import Action
from bot.present.markup import DiscordMarkup
from bot.present.screen import Screen
from bot.present.wording.help import help_screen, start_buttons
from bot.service.app import App
from bot.service.dealer import Options
from bot.service.races import Plan

# Discord allows three seconds for the whole reply.
_LOOKUP_SECONDS = 1
_KEEP_IDS_SECONDS = 3600


class Help(Cog):
    def __init__(self, app: App, ui: Ui) -> None:
        super().__init__(app, ui)
        self._ids = TTLCache[int | None, dict[str, int]](
            len(app.settings.discord.guild_ids) + 1, _KEEP_IDS_SECONDS, app.clock
        )

    @property
    def routes(self) -> Mapping[str, Route]:
        return {Action.HELP_TOPIC: self._show_topic}

    @app_commands.command()
    @gated
    async def help(self, interaction: Interaction) -> None:
        """Learn the colors, the ways to play, and what the coach can do."""
        await self.sender.send(interaction, await self._screen(interaction, ""))

    async def _show_topic(self, interaction: Interaction, payload: str) -> None:
        data: Any = interaction.data
        topic = next(iter(data.get("values", ())), "")
        await self.sender.update(interaction, await self._screen(interaction, topic))

    async def _screen(self, interaction: Interaction, topic: str) -> Screen:
        usual = write_plan(Plan(Options()))
        buttons = start_buttons(usual, PLAIN_DAILY.card_id, usual)
        markup = DiscordMarkup(self.app.looks.of(interaction.user.id))
        return help_screen(topic, markup, buttons, await self._command_ids(interaction))

    async def _command_ids(self, interaction: Interaction) -> Mapping[str, int]:
        """Asked of Discord, since another process may have registered the commands."""
        scope = interaction.guild_id
        if scope not in self.app.settings.discord.guild_ids:
            scope = None
        if known := self._ids.get(scope):
            return known
        tree = cast(commands.AutoShardedBot, interaction.client).tree
        try:
            async with asyncio.timeout(_LOOKUP_SECONDS):
                found = await tree.fetch_commands(guild=Object(scope) if scope else None)
        except UNDELIVERED:
            return {}
        ids = self._ids[scope] = {command.name: command.id for command in found}
        return ids
