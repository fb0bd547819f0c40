from functools import cache
from itertools import count
from pathlib import Path

import pytest

from bot.present.tiles import every_tile
from tests.reference import SHARED, shared_file
from tests.standin.player import Player
from tests.standin.process import WORDGUESS, BotProcess
from tests.standin.schema import Schema
from tests.standin.server import StandIn
from tests.standin.time_machine import TimeMachine
from tests.standin.world import TOKEN

OPENAPI = "discord/openapi.json"


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Every test in this folder starts a process."""
    for item in items:
        if item.path.is_relative_to(Path(__file__).parent):
            item.add_marker(pytest.mark.slow)


@cache
def schema():
    """Without the reference file, requests are still held to Discord's limits."""
    return Schema(shared_file(OPENAPI)) if (SHARED / OPENAPI).is_file() else None


@pytest.fixture
def needs_schema():
    shared_file(OPENAPI)


@pytest.fixture
async def unreachable_discord():
    discord = StandIn(schema())
    yield discord
    await discord.close()
    assert discord.violations == []


@pytest.fixture
async def discord(unreachable_discord):
    await unreachable_discord.open()
    return unreachable_discord


@pytest.fixture
def uploaded_tiles():
    """Uploading them would be most of each start."""
    return every_tile(contrast=False)


@pytest.fixture
async def new_bot(unreachable_discord, uploaded_tiles, tmp_path):
    """Makes bots, each on a machine of its own. No test may leave a token or a crash in a log."""
    bots, numbers = [], count()
    unreachable_discord.api.emojis.stock(tile.name for tile in uploaded_tiles)

    def make(program=WORDGUESS, **sections):
        bot = BotProcess(unreachable_discord, tmp_path / f"machine-{next(numbers)}", program)
        bot.configure(**sections)
        bots.append(bot)
        return bot

    yield make
    for bot in bots:
        await bot.kill()
        print(bot.log)
    for bot in bots:
        for unwanted in (TOKEN, "interaction-token", "Traceback", " failed with ", "asyncio:"):
            assert unwanted not in bot.log


@pytest.fixture
def server(discord):
    return discord.add_server(channels=8)


@pytest.fixture
def player(discord, server):
    return Player(discord, server.channels[0])


@pytest.fixture
async def bot(new_bot, server):
    bot = new_bot()
    await bot.start()
    return bot


@pytest.fixture
def time_machine(discord, tmp_path):
    return TimeMachine(discord.clock, tmp_path / "seconds-ahead")
