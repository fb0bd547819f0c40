"""Build the Discord client around an `App`."""

from typing import Any

import discord
from discord import Interaction, InteractionType, app_commands
from discord.ext import commands

from bot.client.registration import Registrar
from bot.cogs.analysis import Analysis
from bot.cogs.coaching import Coaching
from bot.cogs.housekeeping import Housekeeping
from bot.cogs.playing import Playing
from bot.cogs.router import Router
from bot.cogs.starting import Starting
from bot.cogs.support.gate import Gate
from bot.errors import RefusalError
from bot.service.app import App


class _Tree(app_commands.CommandTree["WordguessBot"]):
    async def interaction_check(self, interaction: Interaction["WordguessBot"], /) -> bool:
        self.client.registrar.notice(interaction)
        return True

    async def on_error(self, interaction: Interaction["WordguessBot"], _: Exception, /) -> None:
        """Commands handle their own errors, so what lands here never reached one."""

        async def refuse() -> None:
            raise RefusalError(
                "That command or one of its options has changed. Reload Discord and try again."
            )

        await self.client.gate.serve(interaction, "unknown_command", refuse)


class WordguessBot(commands.AutoShardedBot):
    def __init__(self, app: App) -> None:
        # There is no voice, so there is nothing for a host to install.
        discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
        connection = app.settings.discord
        super().__init__(
            command_prefix=commands.when_mentioned,
            help_command=None,
            tree_cls=_Tree,
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            allowed_contexts=app_commands.AppCommandContext(
                guild=True, dm_channel=True, private_channel=True
            ),
            allowed_installs=app_commands.AppInstallationType(guild=True, user=True),
            shard_count=connection.shard_count,
        )
        if connection.shard_ids is not None:
            self.shard_ids = list(connection.shard_ids)
        self.app = app
        self.gate = Gate()
        self.registrar = Registrar(self, connection)

    async def setup_hook(self) -> None:
        # Logging in again after a failure runs this hook again.
        if not self.cogs:
            kinds = (Starting, Playing, Coaching, Analysis, Housekeeping)
            cogs = [kind(self.app, self.gate) for kind in kinds]
            for cog in (*cogs, Router(self.app, self.gate, cogs)):
                await self.add_cog(cog)
            self._offer_lists()
        await self.registrar.start()

    def dispatch(self, event_name: str, /, *args: Any, **kwargs: Any) -> None:
        # The tree answers commands. Telling the router of them too would cost a task for each.
        if event_name != "interaction" or args[0].type is not InteractionType.application_command:
            super().dispatch(event_name, *args, **kwargs)

    async def close(self) -> None:
        self.registrar.stop()
        await super().close()

    def _offer_lists(self) -> None:
        """The choices of a `list` option come from the config, so no decorator can give them."""
        choices = [app_commands.Choice(name=name, value=name) for name in self.app.library.names]
        for command in self.tree.walk_commands():
            if isinstance(command, app_commands.Command) and command.get_parameter("list_name"):
                app_commands.choices(list_name=choices)(command)
