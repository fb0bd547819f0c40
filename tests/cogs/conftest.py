"""The real bot in a simulated Discord, with a clock and a secret that the test controls."""

import asyncio
import logging
from contextlib import AsyncExitStack

import discord
import pytest
import simcord
from simcord.results import ResponseMessage

from bot.client.bot import WordguessBot
from bot.config.settings import Discord, Game, Limits, Settings, Storage
from bot.engine.words.library import HostList, Library
from bot.look import Style
from bot.service.app import open_app

PETS = HostList(("hound", "tabby", "zorse"), ("kitty",))


class Player:
    def __init__(self, world, member, channel):
        self.world, self.member, self.channel, self.name = world, member, channel, member.name

    async def run(self, command, /, **options):
        return await self.member.slash(self.channel, command, **options)

    async def say(self, command, /, **options):
        """The reply. A board that follows a new daily card counts as that."""
        result = await self.run(command, **options)
        return result.followups[0] if command == "daily" and result.followups else result.response

    async def guess(self, *words):
        for word in words:
            reply = await self.say("guess", word=word)
        return reply

    async def press(self, message, label):
        """The reply, which is the follow-up if the click itself changed nothing."""
        result = await self.member.click(message, label=label)
        return result.followups[0] if result.deferred and result.followups else result.response

    async def open(self, message, label):
        return await self.member.click(message, label=label)

    async def fill(self, form, *texts):
        labels = [part for part in form.modal["components"] if "component" in part]
        fields = [label["component"]["custom_id"] for label in labels]
        return (
            await self.member.submit_modal(form, dict(zip(fields, texts, strict=False)))
        ).response

    async def type_in(self, board, word):
        return await self.fill(await self.open(board, "Guess"), word)

    def sees(self):
        """The messages that are in the channel now, oldest first."""
        world = self.world
        return [
            ResponseMessage(world, world.backend.get_message(self.channel.id, message.id))
            for message in self.channel.history(viewer=self.member)
        ]


class BotWithLocales(WordguessBot):
    """simcord sends en-US for every user."""

    def __init__(self, app, locales):
        super().__init__(app)
        self.locales = locales

    def dispatch(self, event_name, /, *args, **kwargs):
        if event_name == "interaction":
            args[0].locale = discord.Locale(self.locales.get(args[0].user.name, "en-US"))
        super().dispatch(event_name, *args, **kwargs)


async def without_uploading(*_):
    """Drawing every tile would be most of each test's time. Tests of tiles fill `app.tiles`."""


class Table:
    def __init__(self, database):
        self.now = 1_798_200_000.0  # 25 December 2026, 12:00 UTC
        self.secret = "voice"
        self.lists = {"pets": PETS}
        self.settings = Settings(
            Discord(token="token", shard_count=1),
            Storage(database),
            Game(style=Style.GRID),
            limits=Limits(per_minute=1000),
        )
        self.running = AsyncExitStack()
        self.locales = {}
        """A Discord language, such as "es-ES", by a player's name."""

    async def new_bot(self):
        await self.running.aclose()
        self.app = await self.running.enter_async_context(
            open_app(
                self.settings,
                Library(self.lists, packed=True),
                clock=lambda: self.now,
                sleep=self._sleep,
                choose=self._choose,
            )
        )
        return BotWithLocales(self.app, self.locales)

    async def restart(self, **game):
        self.settings = self.settings._replace(game=Game(**{"style": Style.GRID} | game))
        self.world.bot.ui.background.cancel()
        await self.world.restart_bot(await self.new_bot())

    async def wait(self, seconds):
        """Let timers run. Setting `now` moves the clock alone."""
        self.now += seconds
        await self.world.advance_time(seconds)

    async def skip(self, seconds):
        """Like `wait`, for hours and days: the cards' timer runs once, at the end."""
        self.now += seconds - 60
        await self.wait(60)

    def join(self, name, channel=None, **options):
        member = self.server.add_member(self.world.create_user(name), **options)
        return Player(self.world, member, channel or self.channel)

    async def new_thread(self):
        parent = self.world.bot.get_channel(self.channel.id)
        made = await parent.create_thread(name="side", type=discord.ChannelType.public_thread)
        await self.world.settle()
        return next(thread for thread in self.channel.threads if thread.id == made.id)

    async def stored(self):
        return await self.app.store.count()

    async def _sleep(self, seconds):
        await self.world.external_wait(asyncio.sleep(seconds), reason="timer")

    def _choose(self, answers):
        return self.secret if self.secret in answers else answers[0]


@pytest.fixture
async def table(tmp_path, caplog, monkeypatch):
    monkeypatch.setattr("bot.client.bot.upload_tiles", without_uploading)
    table = Table(tmp_path / "rounds.db")
    async with table.running:
        # `simcord.run` must end in the task that began it, and a fixture's halves are two tasks.
        table.world = simcord.Env(await table.new_bot(), settle_timeout=60)
        await table.world.start()
        table.server = table.world.create_guild()
        table.channel = table.server.create_text_channel("games")
        await table.world.settle()
        yield table
        await table.world.shutdown()
    table.world.raise_errors()
    errors = [record for record in caplog.get_records("call") if record.levelno >= logging.ERROR]
    assert not errors


@pytest.fixture
async def first(table):
    return table.join("first")


@pytest.fixture
async def moderator(table):
    role = table.server.create_role("mods", permissions=discord.Permissions(manage_messages=True))
    return table.join("moderator", roles=[role])


@pytest.fixture
async def second(table):
    return table.join("second")
