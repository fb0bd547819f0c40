"""The uploader in a simulated Discord. tests/process/test_emojis.py has it meet real faults."""

import asyncio
from contextlib import asynccontextmanager

import discord
import pytest
import simcord
from discord.ext import commands

from bot.client import emojis
from bot.config.settings import Discord, Game, Settings
from bot.engine.words.alphabet import ENGLISH
from bot.present.tiles import Tiles, every_tile

NAMES = [tile.name for tile in every_tile(False)]


class Uploader(commands.Bot):
    def __init__(self, settings):
        super().__init__("!", intents=discord.Intents.none())
        self.settings, self.tiles, self.waits = settings, Tiles(), []

    async def setup_hook(self):
        self.task = asyncio.create_task(
            emojis.upload_tiles(self, self.settings, self.tiles, self.sleep)
        )

    async def sleep(self, seconds):
        self.waits.append(seconds)
        await self.world.external_wait(asyncio.sleep(seconds), reason="timer")

    def stored(self):
        return [emoji.name for emoji in self.world.backend.application_emojis.values()]


@pytest.fixture(autouse=True)
def no_drawing(monkeypatch):
    monkeypatch.setattr(emojis, "draw_emoji", lambda tile: b"\x89PNG\r\n\x1a\n")


@asynccontextmanager
async def started(*, already=(), contrast=False, shard_ids=None):
    bot = Uploader(Settings(Discord(shard_ids=shard_ids), game=Game(contrast=contrast)))
    bot.world = simcord.Env(bot, settle_timeout=60)
    for name in already:
        bot.world.backend.create_application_emoji(name)
    await bot.world.start()
    await bot.world.settle()
    yield bot
    await bot.world.shutdown()


@pytest.mark.parametrize("contrast", [False, True])
async def test_each_tile_is_uploaded_once_with_the_hosts_palette_first(contrast):
    async with started(contrast=contrast) as bot:
        assert sorted(bot.stored()) == sorted(NAMES)
        assert ("z_correct_orange" in bot.stored()[:105]) == contrast
        assert bot.tiles.can_draw(ENGLISH, contrast)
        assert bot.task.done()


async def test_a_restart_resumes_and_leaves_other_emojis_alone():
    async with started(already=["party", *NAMES[:170]]) as bot:
        assert bot.stored() == ["party", *NAMES]


async def test_other_shards_wait_for_the_first_and_ask_ever_less_often():
    async with started(shard_ids=(1,)) as bot:
        for _ in range(9):
            await bot.world.advance_time(bot.waits[-1])
        assert (bot.stored(), bot.waits[:3], bot.waits[-2:]) == ([], [5, 10, 20], [600, 600])
        for name in NAMES[:105]:
            bot.world.backend.create_application_emoji(name)
        await bot.world.advance_time(600)
        assert bot.tiles.can_draw(ENGLISH, False)
        for name in NAMES[105:]:
            bot.world.backend.create_application_emoji(name)
        await bot.world.advance_time(5)
        assert bot.task.done()
