"""All that reaches past discord.py's public API, each with the reason.

tests/process fails if a new version of discord.py breaks one of these.
"""

import asyncio
import logging
from collections.abc import Callable
from typing import Any, TypeAlias

import aiohttp
import discord
from discord import app_commands
from discord.gateway import DiscordWebSocket, ReconnectWebSocket
from discord.http import HTTPClient, Route
from discord.shard import Shard
from discord.webhook.async_ import AsyncWebhookAdapter
from yarl import URL

log = logging.getLogger(__name__)

Payload: TypeAlias = dict[str, Any]

# Short, because a first reply is due in three seconds.
_RESEND_DELAYS = (0, 0.1, 0.5)

_reconnect = Shard.reconnect
_request = AsyncWebhookAdapter.request
_request_as_bot = HTTPClient.request
_read_interaction = discord.Interaction._from_data


def patch_library(api_url: str, gateway_url: str) -> None:
    """Call it before a client is made."""
    # There is no option for either address.
    Route.BASE = api_url.rstrip("/")
    DiscordWebSocket.DEFAULT_GATEWAY = URL(gateway_url)
    # The bot has no voice, so there is nothing for a host to install.
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    Shard.reconnect = _reconnect_after_hang_up  # type: ignore[method-assign]
    AsyncWebhookAdapter.request = _resend_if_dropped  # type: ignore[method-assign]
    HTTPClient.request = _unlock_if_cancelled  # type: ignore[method-assign]
    discord.Interaction._from_data = _read_with_channel_id  # type: ignore[method-assign]


async def _reconnect_after_hang_up(self: Shard) -> None:
    """discord.py gives up for good if the gateway hangs up before greeting a new session.

    Only this method may retry that as an error. Elsewhere a hang-up means "resume".
    """
    usual = self._handled_exceptions
    self._handled_exceptions = (*usual, ReconnectWebSocket)
    try:
        await _reconnect(self)
    finally:
        self._handled_exceptions = usual


async def _resend_if_dropped(
    self: AsyncWebhookAdapter, route: Route, session: aiohttp.ClientSession, **options: Any
) -> Any:
    """discord.py sends a reply again only after the reset codes of macOS and Windows."""
    delays = list(_RESEND_DELAYS)
    while not session.closed:
        try:
            return await _request(self, route, session, **options)
        except (aiohttp.ClientConnectionError, aiohttp.ClientPayloadError):
            if not delays:
                raise
        await asyncio.sleep(delays.pop(0))
        for file in options.get("files") or ():
            file.reset()
    raise aiohttp.ClientConnectionError("The bot is stopping.")


async def _unlock_if_cancelled(self: HTTPClient, route: Route, **options: Any) -> Any:
    """If the request that waits out a global rate limit is cancelled, all others wait for good."""
    try:
        return await _request_as_bot(self, route, **options)
    except asyncio.CancelledError:
        # If the limit still holds, the next request is told so.
        self._global_over.set()
        raise


def _read_with_channel_id(self: discord.Interaction, data: Any) -> None:
    """discord.py takes the channel's id from `channel`, which is optional and may be partial."""
    try:
        _read_interaction(self, data)
    except KeyError:
        _read_interaction(self, data | {"channel": {}})
    if self.channel is None and "channel_id" in data:
        channel: Any = self.client.get_partial_messageable(
            int(data["channel_id"]), guild_id=self.guild_id
        )
        self.channel = channel


def skip_unreadable_events(client: discord.Client) -> None:
    """discord.py closes the client when it cannot parse an event."""

    def guarded(event: str, parse: Callable[[Any], None]) -> Callable[[Any], None]:
        def parse_or_skip(data: Any) -> None:
            try:
                parse(data)
            except Exception as error:
                # The error's own message could hold a guess or a token.
                log.warning("Skipped an unreadable %s event (%s).", event, type(error).__name__)

        return parse_or_skip

    parsers = client._connection.parsers
    parsers.update({event: guarded(event, parse) for event, parse in parsers.items()})


async def discard_failed_login(client: discord.Client) -> None:
    """Each login opens an HTTP session, and only closing the whole client would close it."""
    await client.http.close()
    client.http.connector = discord.utils.MISSING


async def recommended_shard_count(client: discord.Client) -> int:
    """Left to ask for this itself, discord.py would also ignore the configured gateway."""
    count, _url, _limits = await client.http.get_bot_gateway()
    return count


async def registered_commands(client: discord.Client, guild_id: int | None) -> list[Payload]:
    """`CommandTree.fetch_commands` does not ask for the translations."""
    scope = "/guilds/{guild_id}" if guild_id else ""
    path = f"/applications/{{application_id}}{scope}/commands"
    route = Route("GET", path, application_id=client.application_id, guild_id=guild_id)
    found: list[Payload] = await client.http.request(route, params={"with_localizations": "true"})
    return found


async def commands_to_sync(
    tree: app_commands.CommandTree[Any], guild: discord.Object | None
) -> list[Payload]:
    """What `CommandTree.sync` would send. It has no dry run."""
    commands = tree.get_commands(guild=guild)
    if translator := tree.translator:
        return [await command.get_translated_payload(tree, translator) for command in commands]
    return [command.to_dict(tree) for command in commands]
