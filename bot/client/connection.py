"""Connect to Discord, and keep trying through failures that may pass."""

import asyncio
import logging

import aiohttp
import discord
from discord.backoff import ExponentialBackoff
from yarl import URL

from bot import __version__
from bot.client import compat
from bot.client.bot import WordguessBot
from bot.client.portal import PORTAL, invite_link, portal_findings
from bot.client.tracing import request_log
from bot.cogs.ui.causes import cause_of
from bot.errors import SetupError, WordguessError
from bot.present.markup import printable
from bot.service.app import App

log = logging.getLogger(__name__)

REJECTED = (
    "Discord rejected the token. Reset it on the Bot page of your application at "
    f"{PORTAL}, and put the new one in DISCORD_TOKEN or the config."
)
_BAD_SHARDS = "Discord refused these shards. Raise discord.shard_count, or leave it out."
_CLOSE_CODES = {4004: REJECTED, 4010: _BAD_SHARDS, 4011: _BAD_SHARDS}
# Discord resets the token of a bot that uses up its sessions for the day.
_SPARE_SESSIONS = 10
TRANSIENT = (discord.HTTPException, discord.GatewayNotFound, aiohttp.ClientError, OSError)


class ConnectedBot(WordguessBot):
    """The bot on a real gateway, which the demo does without."""

    def __init__(self, app: App) -> None:
        compat.patch_library(app.settings.discord.api_url, app.settings.discord.gateway_url)
        super().__init__(app, http_trace=request_log())
        compat.skip_unreadable_events(self)

    async def stay_connected(self) -> None:
        """Returns only when the bot is closed."""
        try:
            await self._log_in()
            self._log_start()
            await self._wait_for_sessions(len(self.own_shards))
            await self.connect()
        except discord.LoginFailure:
            raise SetupError(REJECTED) from None
        except discord.ConnectionClosed as closed:
            if closed.code in _CLOSE_CODES:
                raise SetupError(_CLOSE_CODES[closed.code]) from None
            raise WordguessError(
                f"Discord closed the connection with code {closed.code}."
            ) from None

    async def on_ready(self) -> None:
        log.info("Connected. Servers: %d.", len(self.guilds))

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
            except TRANSIENT as error:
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

    def _log_start(self) -> None:
        assert self.user
        assert self.application
        log.info("Wordguess %s is logged in as %s.", __version__, printable(self.user.name))
        log.info("Rounds are stored in %s.", self.app.settings.database)
        log.info("Invite the bot to a server: %s", invite_link(self.application.id))
        for finding in portal_findings(self.application):
            if finding.is_problem:
                log.warning("%s: %s. %s", finding.subject, finding.state, finding.advice)

    async def _wait_for_sessions(self, needed: int) -> None:
        try:
            sessions = await self.fetch_session_start_limits()
        except TRANSIENT:
            return  # A proxy may lack this route, and that must not keep the bot down.
        if not has_sessions_for(needed, sessions):
            seconds = sessions.reset_after / 1000
            log.warning(
                "Only %d gateway sessions are left for today, so the bot waits %.0f minutes for "
                "more. Has it been restarting or reconnecting in a loop?",
                sessions.remaining,
                seconds / 60,
            )
            await asyncio.sleep(seconds)


def has_sessions_for(shards: int, sessions: discord.SessionStartLimits) -> bool:
    return sessions.remaining >= min(shards + _SPARE_SESSIONS, sessions.total)
