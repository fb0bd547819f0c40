"""Build the Discord client around an `App`."""

from collections.abc import Sequence

import discord
from aiohttp import TraceConfig
from discord import Interaction, app_commands
from discord.ext import commands

from bot.client.emojis import upload_tiles
from bot.client.registration import Registrar
from bot.client.translator import CatalogTranslator
from bot.cogs.analysis import Analysis
from bot.cogs.cards import CardButtons
from bot.cogs.daily import Daily
from bot.cogs.elsewhere import Elsewhere
from bot.cogs.help import Help
from bot.cogs.hints import Hints
from bot.cogs.housekeeping import Housekeeping
from bot.cogs.play import Play
from bot.cogs.race import Race
from bot.cogs.results import Results
from bot.cogs.router import Router
from bot.cogs.start import Start
from bot.cogs.ui.base import Ui
from bot.errors import RefusalError
from bot.service.app import App

COGS = (
    Start,
    Play,
    Race,
    Daily,
    CardButtons,
    Results,
    Hints,
    Elsewhere,
    Analysis,
    Help,
    Housekeeping,
)


class _Tree(app_commands.CommandTree["WordguessBot"]):
    async def interaction_check(self, interaction: Interaction["WordguessBot"], /) -> bool:
        self.client.registrar.notice(interaction)
        return True

    async def on_error(self, interaction: Interaction["WordguessBot"], _: Exception, /) -> None:
        """Commands handle their own errors, so what lands here never reached one."""
        if interaction.type is discord.InteractionType.autocomplete:
            return

        async def refuse() -> None:
            raise RefusalError("command_changed")

        await self.client.gate.serve(interaction, "unknown_command", refuse)


class WordguessBot(commands.AutoShardedBot):
    def __init__(self, app: App, *, http_trace: TraceConfig | None = None) -> None:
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
            http_trace=http_trace,  # type: ignore[arg-type]  # None is discord.py's own default.
        )
        if connection.shard_ids is not None:
            self.shard_ids = list(connection.shard_ids)
        self.app = app
        self.ui = Ui.of(app, self)
        self.gate = self.ui.gate
        self.registrar = Registrar(self, connection)

    @property
    def own_shards(self) -> Sequence[int]:
        return self.shard_ids or range(self.shard_count or 1)

    async def setup_hook(self) -> None:
        app = self.app
        await self.add_commands()
        self.ui.background.start("tiles", upload_tiles(self, app.settings, app.tiles, app.sleep))
        await self.registrar.start()

    async def add_commands(self) -> None:
        """To this process only. Discord is not told."""
        cogs = [kind(self.app, self.ui) for kind in COGS]
        for cog in (*cogs, Router(self.app, self.ui, cogs)):
            await self.add_cog(cog)
        self._offer_lists()
        await self.tree.set_translator(CatalogTranslator())

    async def close(self) -> None:
        self.registrar.stop()
        self.ui.background.cancel()
        await super().close()

    def _offer_lists(self) -> None:
        """The choices of a `list` option come from the config, so no decorator can give them."""
        choices = [app_commands.Choice(name=name, value=name) for name in self.app.library.names]
        for command in self.tree.walk_commands():
            if isinstance(command, app_commands.Command) and command.get_parameter("list_name"):
                app_commands.choices(list_name=choices)(command)
