"""Get connected to Discord, waiting out whatever can be waited out."""

import asyncio
import logging

import aiohttp
import discord
from discord.backoff import ExponentialBackoff
from discord.gateway import DiscordWebSocket, ReconnectWebSocket
from discord.http import Route
from yarl import URL

from bot.client.bot import WordguessBot
from bot.cogs.support.failures import cause_of
from bot.config.settings import Discord
from bot.errors import SetupError, WordguessError

log = logging.getLogger(__name__)

_REJECTED = (
    "Discord rejected the token. Reset it on the Bot page of your application at "
    "https://discord.com/developers/applications, and put the new one in DISCORD_TOKEN "
    "or the config."
)
_BAD_SHARDS = "Discord refused these shards. Raise discord.shard_count, or leave it out."
_CLOSE_CODES = {4004: _REJECTED, 4010: _BAD_SHARDS, 4011: _BAD_SHARDS}
# Discord resets the token of a bot that uses up its sessions for the day.
_SPARE_SESSIONS = 10
_PASSING = (discord.HTTPException, discord.GatewayNotFound, aiohttp.ClientError, OSError)


async def stay_connected(bot: WordguessBot) -> None:
    """Returns only when the bot is closed."""
    settings = bot.app.settings.discord
    Route.BASE = settings.api_url.rstrip("/")
    DiscordWebSocket.DEFAULT_GATEWAY = URL(settings.gateway_url)
    _outlast_hang_ups(bot)
    try:
        await _log_in(bot, settings)
        log.info("Rounds are stored in %s.", bot.app.settings.database)
        log.info("Invite the bot to a server: %s", invite_link(bot.application_id or 0))
        await bot.connect()
    except discord.LoginFailure:
        raise SetupError(_REJECTED) from None
    except discord.ConnectionClosed as closed:
        if closed.code in _CLOSE_CODES:
            raise SetupError(_CLOSE_CODES[closed.code]) from None
        raise WordguessError(f"Discord closed the connection with code {closed.code}.") from None


def invite_link(application_id: int) -> str:
    return discord.utils.oauth_url(
        application_id, permissions=discord.Permissions(attach_files=True)
    )


def _outlast_hang_ups(bot: WordguessBot) -> None:
    """discord.py gives up for good if, as it reconnects, the gateway hangs up before greeting.

    It offers no public way to have that retried like any other failure to connect.
    """

    async def on_shard_disconnect(shard_id: int) -> None:
        shard = bot.shards[shard_id]._parent
        if ReconnectWebSocket not in shard._handled_exceptions:
            shard._handled_exceptions += (ReconnectWebSocket,)

    bot.add_listener(on_shard_disconnect)


async def _log_in(bot: WordguessBot, settings: Discord) -> None:
    backoff = ExponentialBackoff()
    while True:
        try:
            await bot.login(settings.token)
            await _plan_sessions(bot)
            return
        except _PASSING as error:
            delay = min(60, 1 + backoff.delay())
            log.warning(
                "Discord cannot be reached at %s (%s). Trying again in %.0f s.",
                URL(settings.api_url).host,
                cause_of(error),
                delay,
            )
            # Each login opens a session of its own, and closing one closes its connector.
            await bot.http.close()
            bot.http.connector = discord.utils.MISSING
            await asyncio.sleep(delay)


async def _plan_sessions(bot: WordguessBot) -> None:
    """Settle the shard count here: left to discord.py, it would pass over `gateway_url`."""
    try:
        recommended, _, sessions = await bot.http.get_bot_gateway()
    except _PASSING:
        if bot.shard_count is None:
            raise
        return
    bot.shard_count = bot.shard_count or recommended
    needed = len(bot.shard_ids or range(bot.shard_count))
    if sessions["remaining"] < min(needed + _SPARE_SESSIONS, sessions["total"]):
        wait = sessions["reset_after"] / 1000
        log.warning(
            "Only %d gateway sessions are left for today, so the bot waits %.0f minutes for more. "
            "Has it been restarting in a loop?",
            sessions["remaining"],
            wait / 60,
        )
        await asyncio.sleep(wait)
