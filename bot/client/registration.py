"""Register the commands with Discord, only if they differ from what it has."""

import asyncio
import logging
from collections.abc import Iterable
from typing import Any, NamedTuple

import aiohttp
import discord
from discord import app_commands
from discord.ext import commands

from bot.client import compat
from bot.client.compat import Payload
from bot.cogs.ui.causes import cause_of
from bot.config.settings import Discord

log = logging.getLogger(__name__)

_STARTUP_SECONDS = 2
_RETRY_SECONDS = 5 * 60
_FIELDS = (
    *("type", "name", "name_localizations", "description", "description_localizations"),
    *("nsfw", "required", "autocomplete", "channel_types", "value"),
    *("min_value", "max_value", "min_length", "max_length"),
)
_GLOBAL_FIELDS = ("contexts", "integration_types")


class Differences(NamedTuple):
    """The names of the commands in which Discord's list and ours part."""

    missing: list[str]
    outdated: list[str]
    extra: list[str]


class Registrar:
    """A scope is a server's id, or None for the global commands."""

    def __init__(self, bot: commands.AutoShardedBot, settings: Discord) -> None:
        self._bot = bot
        self._guild_ids = settings.guild_ids
        self._has_shard_zero = settings.shard_ids is None or 0 in settings.shard_ids
        self._tasks: dict[int | None, asyncio.Task[None]] = {}
        self._failed: set[int | None] = set()
        bot.add_listener(self._on_join, "on_guild_join")
        bot.add_listener(self._on_available, "on_guild_available")

    async def start(self) -> None:
        """Trouble here must not keep the bot down: the commands that Discord has still work."""
        self.arrange_tree()
        if self._has_shard_zero:
            for scope in (None, *self._guild_ids):
                self._start_sync(scope)
            await asyncio.wait(self._tasks.values(), timeout=_STARTUP_SECONDS)

    def notice(self, interaction: discord.Interaction) -> None:
        """Clear a server that was once in `guild_ids`. Only the use of a command reveals one."""
        data: Any = interaction.data
        scope = int(data.get("guild_id", 0))
        if scope and scope not in self._guild_ids and scope not in self._tasks:
            self._start_sync(scope)

    async def differences(self, scope: int | None) -> Differences:
        guild = discord.Object(scope) if scope else None
        ours = comparable(await compat.commands_to_sync(self._bot.tree, guild), is_global=not scope)
        theirs = comparable(await compat.registered_commands(self._bot, scope), is_global=not scope)
        outdated = (key for key in ours.keys() & theirs if ours[key] != theirs[key])
        kinds = ours.keys() - theirs, outdated, theirs.keys() - ours
        return Differences(*(sorted(name for _, name in keys) for keys in kinds))

    def stop(self) -> None:
        for task in self._tasks.values():
            task.cancel()

    def arrange_tree(self) -> None:
        tree, application = self._bot.tree, self._bot.application
        assert application
        # Discord refuses every command if one names a kind of install that is switched off.
        in_servers = application.guild_integration_config is not None
        for_users = application.user_integration_config is not None
        if in_servers or for_users:
            tree.allowed_installs = app_commands.AppInstallationType(
                guild=in_servers, user=for_users
            )
        for guild_id in self._guild_ids:
            tree.copy_global_to(guild=discord.Object(guild_id))
        if self._guild_ids:
            # A command registered both globally and in a server shows twice.
            tree.clear_commands(guild=None)

    async def _on_join(self, guild: discord.Guild) -> None:
        if guild.id in self._guild_ids:
            self._start_sync(guild.id)

    async def _on_available(self, guild: discord.Guild) -> None:
        """This is all that the bot hears of an invitation that came before it was connected."""
        if guild.id in self._failed:
            self._start_sync(guild.id)

    def _start_sync(self, scope: int | None) -> None:
        if scope in self._tasks:
            self._tasks[scope].cancel()
        self._failed.discard(scope)
        self._tasks[scope] = asyncio.create_task(self._sync_until_done(scope))

    async def _sync_until_done(self, scope: int | None) -> None:
        while True:
            try:
                return await self._sync(scope)
            except (discord.HTTPException, aiohttp.ClientError, OSError) as error:
                self._failed.add(scope)
                log.warning(
                    "Commands could not be registered %s (%s); trying again in five minutes.%s",
                    where(scope),
                    cause_of(error),
                    " Is the bot in that server?" if scope else "",
                )
            await asyncio.sleep(_RETRY_SECONDS)

    async def _sync(self, scope: int | None) -> None:
        if any(await self.differences(scope)):
            registered = await self._bot.tree.sync(guild=discord.Object(scope) if scope else None)
            log.info("Registered %d commands %s.", len(registered), where(scope))


def where(scope: int | None) -> str:
    return f"in server {scope}" if scope else "globally"


def comparable(listed: Iterable[Payload], *, is_global: bool) -> dict[tuple[int, str], object]:
    """What the bot sets of each command. Discord adds fields, and leaves out the empty ones."""
    return {
        (command["type"], command["name"]): (
            _set_fields(command),
            # Sent as a number, and returned as a string.
            str(command.get("default_member_permissions")),
            [sorted(command.get(key) or ()) for key in _GLOBAL_FIELDS if is_global],
        )
        for command in listed
    }


def _set_fields(part: Payload) -> Payload:
    fields = {key: part[key] for key in _FIELDS if not _is_empty(part.get(key))}
    for key in ("options", "choices"):
        fields[key] = [_set_fields(child) for child in part.get(key) or ()]
    return fields


def _is_empty(value: object) -> bool:
    """A limit of 0 is not empty."""
    return value is False or value in (None, "", [], {})
