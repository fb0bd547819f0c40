"""Register the commands with Discord, only if they differ from what it has."""

import logging
from collections.abc import Iterable, Mapping
from typing import Any

import aiohttp
import discord
from discord.ext import commands, tasks

from bot.cogs.support.failures import cause_of
from bot.config.settings import Discord

log = logging.getLogger(__name__)

_FIELDS = ("name", "description", "type", "required", "value", "min_value", "max_value")
_GLOBAL_FIELDS = ("contexts", "integration_types")


class Registrar:
    def __init__(self, bot: commands.AutoShardedBot, settings: Discord) -> None:
        self._bot = bot
        self._guild_ids = settings.guild_ids
        self._is_in_charge = settings.shard_ids is None or 0 in settings.shard_ids
        self._done = False

    async def start(self) -> None:
        """A failure must not keep the bot down: the commands that Discord has still work."""
        if self._is_in_charge and not self._retry.is_running():
            await self._attempt()
            if not self._done:
                self._retry.start()

    def stop(self) -> None:
        self._retry.cancel()

    @tasks.loop(minutes=5)
    async def _retry(self) -> None:
        if self._retry.current_loop:
            await self._attempt()
        if self._done:
            self._retry.stop()

    async def _attempt(self) -> None:
        tree = self._bot.tree
        wanted = [command.to_dict(tree) for command in tree.get_commands()]
        # A command registered both globally and in a server shows twice.
        scopes: dict[int | None, list[dict[str, Any]]] = {None: [] if self._guild_ids else wanted}
        in_server = [{k: v for k, v in each.items() if k not in _GLOBAL_FIELDS} for each in wanted]
        scopes |= dict.fromkeys(self._guild_ids, in_server)
        self._done = True
        for guild_id, payload in scopes.items():
            try:
                await self._register(guild_id, payload)
            except (discord.HTTPException, aiohttp.ClientError, OSError) as error:
                self._done = False
                log.warning(
                    "Commands could not be registered %s (%s); trying again in five minutes. %s",
                    _where(guild_id),
                    cause_of(error),
                    "Is the bot in that server?"
                    if guild_id
                    else "Are Guild Install and User Install both on, under Installation?",
                )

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
