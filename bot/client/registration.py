"""Register the commands with Discord, only if they differ from what it has."""

import asyncio
import logging
from collections.abc import Iterable, Mapping
from typing import Any

import aiohttp
import discord
from discord.ext import commands

from bot.cogs.support.failures import cause_of
from bot.config.settings import Discord

log = logging.getLogger(__name__)

_WAIT_SECONDS = 2
_FIELDS = ("name", "description", "type", "required", "value", "min_value", "max_value")
_GLOBAL_FIELDS = ("contexts", "integration_types")


class Registrar:
    def __init__(self, bot: commands.AutoShardedBot, settings: Discord) -> None:
        self._bot = bot
        self._guild_ids = settings.guild_ids
        self._is_in_charge = settings.shard_ids is None or 0 in settings.shard_ids
        self._tasks: dict[int | None, asyncio.Task[None]] = {}
        """One for each server that has been seen to, and one for the global commands."""

    async def start(self) -> None:
        """Trouble here must not keep the bot down: the commands that Discord has still work."""
        tree = self._bot.tree
        wanted = [command.to_dict(tree) for command in tree.get_commands()]
        in_server = [{k: v for k, v in each.items() if k not in _GLOBAL_FIELDS} for each in wanted]
        # A command registered both globally and in a server shows twice.
        self._see_to(None, [] if self._guild_ids else wanted)
        for guild_id in self._guild_ids:
            self._see_to(guild_id, in_server)
        if self._tasks:
            await asyncio.wait(self._tasks.values(), timeout=_WAIT_SECONDS)

    def notice(self, interaction: discord.Interaction) -> None:
        """Clear a server that was once in `guild_ids`. Only a command's use gives it away."""
        data: Any = interaction.data
        if "guild_id" in data:
            self._see_to(int(data["guild_id"]), [])

    def stop(self) -> None:
        for task in self._tasks.values():
            task.cancel()

    def _see_to(self, guild_id: int | None, wanted: list[dict[str, Any]]) -> None:
        if self._is_in_charge and guild_id not in self._tasks:
            self._tasks[guild_id] = asyncio.create_task(self._keep_trying(guild_id, wanted))

    async def _keep_trying(self, guild_id: int | None, wanted: list[dict[str, Any]]) -> None:
        while True:
            try:
                return await self._register(guild_id, wanted)
            except (discord.HTTPException, aiohttp.ClientError, OSError) as error:
                log.warning(
                    "Commands could not be registered %s (%s); trying again in five minutes. %s",
                    _where(guild_id),
                    cause_of(error),
                    "Is the bot in that server?"
                    if guild_id
                    else "Are Guild Install and User Install both on, under Installation?",
                )
            await asyncio.sleep(5 * 60)

    async def _register(self, guild_id: int | None, wanted: Any) -> None:
        http, application_id = self._bot.http, self._bot.application_id or 0
        if guild_id is None:
            current = await http.get_global_commands(application_id)
        else:
            current = await http.get_guild_commands(application_id, guild_id)
        if _essence(current, guild_id is None) == _essence(wanted, guild_id is None):
            return
        if guild_id is None:
            await http.bulk_upsert_global_commands(application_id, wanted)
        else:
            await http.bulk_upsert_guild_commands(application_id, guild_id, wanted)
        log.info("Registered %d commands %s.", len(wanted), _where(guild_id))


def _where(guild_id: int | None) -> str:
    return f"in server {guild_id}" if guild_id else "globally"


def _essence(listed: Iterable[Mapping[str, Any]], is_global: bool) -> dict[str, object]:
    """What we set of each command. Discord adds fields, and leaves out the empty ones."""

    def fields(part: Mapping[str, Any]) -> dict[str, object]:
        kept: dict[str, object] = {key: part[key] for key in _FIELDS if part.get(key)}
        for key in ("options", "choices"):
            kept[key] = [fields(child) for child in part.get(key) or ()]
        return kept

    return {
        command["name"]: (
            fields(command),
            [sorted(command.get(key) or ()) for key in _GLOBAL_FIELDS if is_global],
        )
        for command in listed
    }
