"""The processes that the load benchmark compares, each with a stand-in of its own. Linux only."""

import asyncio
import random
import re
import sys
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass
from itertools import cycle, islice
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.traffic import Guesser, Pinger, Traffic
from bot.engine.words.library import Library
from bot.present.tiles import every_tile
from bot.storage.database import Database
from tests.standin.api import Route
from tests.standin.databases import OldRound, write_schema_1
from tests.standin.player import Player
from tests.standin.process import WORDGUESS, BotProcess
from tests.standin.server import StandIn
from tests.standin.waiting import until
from tests.standin.world import Channel, thread_of

SERVERS = 40
CHANNELS_IN_A_SERVER = 25
PLACES_FOR_100_000_ROUNDS = 116_667
_PING_BOT = (sys.executable, str(Path(__file__).with_name("ping_bot.py")))


@dataclass
class Rig:
    discord: StandIn
    bot: BotProcess
    traffic: Traffic

    @property
    def megabytes(self) -> float:
        return self._status("VmRSS")

    @property
    def peak_megabytes(self) -> float:
        return self._status("VmHWM")

    @property
    def cpu_seconds(self) -> float:
        threads = Path(f"/proc/{self.bot.pid}/task").glob("*/schedstat")
        return sum(int(thread.read_text().split()[0]) for thread in threads) / 1e9

    def newcomer(self) -> Player:
        """A new player, alone in a new thread."""
        return Player(self.discord, thread_of(self.discord.servers[0].channels[0]))

    async def settle(self) -> None:
        """Wait for the work that follows a reply, such as removing the old board."""
        before = None
        while before != (before := self.discord.api.requests.total()):  # noqa: ASYNC110
            await asyncio.sleep(0.05)

    def _status(self, name: str) -> float:
        status = Path(f"/proc/{self.bot.pid}/status").read_text()
        return int(re.findall(rf"{name}:\s+(\d+)", status)[0]) * 1024 / 1e6


@asynccontextmanager
async def ping_rig() -> AsyncIterator[Rig]:
    async with _bench(_PING_BOT) as (discord, bot, channels):
        await bot.start()
        yield Rig(discord, bot, Traffic(discord, [Pinger(Player(discord, c)) for c in channels]))


@asynccontextmanager
async def game_rig(places: int) -> AsyncIterator[Rig]:
    """Play in every channel, and in threads for the places left over. Six in seven have a round."""
    async with _bench(WORDGUESS) as (discord, bot, channels):
        channels += map(thread_of, islice(cycle(tuple(channels)), places - len(channels)))
        random.shuffle(channels)
        words, guessers, rounds = Library().get("common").answers, [], []
        # Every stage equally often, so that rounds end and start at their usual rate at once.
        for channel, stage in zip(channels, cycle(range(7)), strict=False):
            player, tried = Player(discord, channel), None
            if stage:
                secret, *tried = random.sample(words, stage)
                rounds.append(OldRound(channel, secret, tried, player.id))
            guessers.append(Guesser(player, words, tried))
        write_schema_1(bot.database, rounds, style="tiles")
        # Migrated here, so that the bot starts as it does on any other day.
        database = await Database.open(bot.database)
        await database.rewrite()
        await database.close()
        discord.api.emojis.stock(tile.name for tile in every_tile(contrast=False))
        await bot.start()
        await until(lambda: discord.api.requests[Route.EMOJIS])
        yield Rig(discord, bot, Traffic(discord, guessers))


@asynccontextmanager
async def _bench(
    program: Sequence[str],
) -> AsyncIterator[tuple[StandIn, BotProcess, list[Channel]]]:
    discord = StandIn()
    servers = [discord.add_server(CHANNELS_IN_A_SERVER) for _ in range(SERVERS)]
    await discord.open()
    with TemporaryDirectory() as folder:
        bot = BotProcess(discord, Path(folder), program)
        try:
            yield discord, bot, [channel for server in servers for channel in server.channels]
        finally:
            await bot.kill()
            await discord.close()
    if discord.violations or "ERROR" in bot.log:
        raise RuntimeError(f"the run does not count: {discord.violations}\n{bot.log}")
