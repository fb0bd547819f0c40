"""Connect to Discord, and keep trying through failures that may pass."""

import asyncio
import logging

import aiohttp
import discord
from discord.backoff import ExponentialBackoff
from yarl import URL

from bot.client import compat
from bot.client.bot import WordguessBot
from bot.cogs.ui.failures import cause_of
from bot.errors import SetupError, WordguessError
from bot.service.app import App

log = logging.getLogger(__name__)

PERMISSIONS = discord.Permissions(view_channel=True, send_messages=True, attach_files=True)
_REJECTED = (
    "Discord rejected the token. Reset it on the Bot page of your application at "
    "https://discord.com/developers/applications, and put the new one in DISCORD_TOKEN "
    "or the config."
)
_BAD_SHARDS = "Discord refused these shards. Raise discord.shard_count, or leave it out."
_CLOSE_CODES = {4004: _REJECTED, 4010: _BAD_SHARDS, 4011: _BAD_SHARDS}
# Discord resets the token of a bot that uses up its sessions for the day.
_SPARE_SESSIONS = 10
_TRANSIENT = (discord.HTTPException, discord.GatewayNotFound, aiohttp.ClientError, OSError)


class ConnectedBot(WordguessBot):
    """The bot on a real gateway, which the demo does without."""

    def __init__(self, app: App) -> None:
        compat.patch_library(app.settings.discord.api_url, app.settings.discord.gateway_url)
        super().__init__(app)
        compat.skip_unreadable_events(self)

    async def stay_connected(self) -> None:
        """Returns only when the bot is closed."""
        try:
            await self._log_in()
            await self._wait_for_sessions(len(self.shard_ids or range(self.shard_count or 1)))
            log.info("Rounds are stored in %s.", self.app.settings.database)
            log.info("Invite the bot to a server: %s", invite_link(self.application_id or 0))
            await self.connect()
        except discord.LoginFailure:
            raise SetupError(_REJECTED) from None
        except discord.ConnectionClosed as closed:
            if closed.code in _CLOSE_CODES:
                raise SetupError(_CLOSE_CODES[closed.code]) from None
            raise WordguessError(
                f"Discord closed the connection with code {closed.code}."
            ) from None

    async def before_identify_hook(self, shard_id: int | None, *, initial: bool = False) -> None:
        await super().before_identify_hook(shard_id, initial=initial)
        if not initial:
            # discord.py cuts a long wait short, connects again later, and so comes back here.
            await self._wait_for_sessions(1)

    async def _log_in(self) -> None:
        settings, backoff = self.app.settings.discord, ExponentialBackoff()
        is_logged_in = False
        while True:
            try:
                # A second login would close the session that the tiles are being uploaded in.
                if not is_logged_in:
                    await self.login(settings.token)
                    is_logged_in = True
                self.shard_count = self.shard_count or await compat.recommended_shard_count(self)
                return
            except _TRANSIENT as error:
                delay = min(60, 1 + backoff.delay())
                log.warning(
                    "Discord cannot be reached at %s (%s). Trying again in %.0f s.",
                    URL(settings.api_url).host,
                    cause_of(error),
                    delay,
                )
                if not is_logged_in:
                    await compat.discard_failed_login(self)
                await asyncio.sleep(delay)

    async def _wait_for_sessions(self, needed: int) -> None:
        try:
            sessions = await self.fetch_session_start_limits()
        except _TRANSIENT:
            return  # A proxy may lack this route, and that must not keep the bot down.
        if sessions.remaining < min(needed + _SPARE_SESSIONS, sessions.total):
            seconds = sessions.reset_after / 1000
            log.warning(
                "Only %d gateway sessions are left for today, so the bot waits %.0f minutes for "
                "more. Has it been restarting or reconnecting in a loop?",
                sessions.remaining,
                seconds / 60,
            )
            await asyncio.sleep(seconds)


def invite_link(application_id: int) -> str:
    return discord.utils.oauth_url(application_id, permissions=PERMISSIONS)
