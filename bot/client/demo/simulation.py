"""One simcord server with four players, and a clock that runs in real time or skips."""

import asyncio
import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from typing import Any

import discord
import simcord
from discord.ext.commands import AutoShardedBot

from bot.client.bot import WordguessBot
from bot.service.app import App

PLAYERS = ("Fox", "Owl", "Bee", "Yak")
MODERATOR = PLAYERS[0]
_TICK_SECONDS = 0.1
_MAX_ACTION_SECONDS = 120


class DemoBot(WordguessBot):
    """Shows each interaction to `observer` before any handler has started."""

    def __init__(self, app: App, observer: Callable[[discord.Interaction], None]) -> None:
        super().__init__(app)
        self._observer = observer

    def dispatch(self, event_name: str, /, *args: Any, **kwargs: Any) -> None:
        if event_name == "interaction":
            self._observer(args[0])
        super().dispatch(event_name, *args, **kwargs)


class Simulation:
    env: simcord.Env
    channel: simcord.ChannelHandle
    players: dict[str, simcord.MemberActor]
    commands: list[discord.app_commands.AppCommand]

    def __init__(self) -> None:
        self.locales = dict.fromkeys(PLAYERS, discord.Locale.american_english)
        self.skipped = 0.0
        """How many seconds the clock is ahead of the real one."""
        self._sleepers: set[asyncio.Future[None]] = set()
        self.command_names: dict[int, str] = {}
        """By interaction id. discord.py does not say which command a message answers."""
        self.lock = asyncio.Lock()
        """Held for each action, since simcord runs one at a time."""

    @asynccontextmanager
    async def running(self, bot: AutoShardedBot) -> AsyncIterator[None]:
        self.env = simcord.Env(bot, settle_timeout=_MAX_ACTION_SECONDS)
        await self.env.start()
        ticker = asyncio.create_task(self._follow_real_time())
        try:
            async with self.lock:
                await self._create_server()
            self.commands = await bot.tree.fetch_commands()
            yield
        finally:
            ticker.cancel()
            await asyncio.wait([ticker])
            await self.env.shutdown()

    def on_interaction(self, interaction: discord.Interaction) -> None:
        # simcord sends en-US for every user.
        interaction.locale = self.locales[interaction.user.name]
        data: Any = interaction.data
        if interaction.type is discord.InteractionType.application_command:
            self.command_names[interaction.id] = data["name"]

    def now(self) -> float:
        return time.time() + self.skipped

    async def sleep(self, seconds: float) -> None:
        """The bot's sleep. simcord would hold up every player until a plain one had ended."""
        end = self.now() + seconds
        while (left := end - self.now()) > 0:
            skip: asyncio.Future[None] = asyncio.get_running_loop().create_future()
            self._sleepers.add(skip)
            try:
                await self.env.external_wait(asyncio.wait([skip], timeout=left), reason="timer")
            finally:
                self._sleepers.discard(skip)

    async def skip_to(self, moment: float) -> None:
        """Returns when the bot has done what was due by then."""
        async with self.lock:
            self.skipped += max(0, moment - self.now())
            while self._sleepers:
                self._sleepers.pop().set_result(None)
            await self.env.settle()

    def detach(self, form: simcord.InteractionResult) -> None:
        """simcord refuses a form whose message is gone, so such a form is sent without it."""
        for opening in self.env.backend.interactions.values():
            if opening.source_message_id and opening.modal == form.modal:
                try:
                    self.env.backend.get_message(self.channel.id, opening.source_message_id)
                except simcord.BackendError:
                    opening.source_message_id = None

    async def _create_server(self) -> None:
        server = self.env.create_guild("Wordguess demo")
        self.channel = server.create_text_channel("wordguess")
        role = server.create_role("mod", permissions=discord.Permissions(manage_messages=True))
        self.players = {
            name: server.add_member(
                self.env.create_user(name), roles=[role] if name == MODERATOR else []
            )
            for name in PLAYERS
        }
        await self.env.settle()

    async def _follow_real_time(self) -> None:
        """simcord's clock, and with it the bot's timers, moves only when told to."""
        last = time.time()
        while True:
            await asyncio.sleep(_TICK_SECONDS)
            async with self.lock:
                now = time.time()
                await self.env.advance_time(max(0, now - last))
                last = now
