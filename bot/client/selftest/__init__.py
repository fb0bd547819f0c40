"""`wordguess selftest`: try the bot's messages in a real channel, and take them away again."""

import asyncio
from collections.abc import Callable

import discord

from bot.client.runner import stop_signal
from bot.client.selftest import posting, pressing
from bot.client.selftest.channel import TrialChannel
from bot.client.selftest.checks import Check, Checks
from bot.client.selftest.samples import make_samples
from bot.client.visit import logged_in, scratch_app
from bot.config.settings import Settings
from bot.engine.words.library import Library

_CLEAN_UP = "clean-up"


async def run_selftest(
    settings: Settings, library: Library, channel_id: int, wait: float, say: Callable[[str], None]
) -> tuple[list[Check], bool]:
    """The checks, and whether a signal cut them short. `say` tells the host what to do."""
    checks = Checks([*posting.NAMES, *pressing.NAMES, _CLEAN_UP], settings.discord.token)
    async with scratch_app(settings, library) as app:
        client = discord.Client(
            intents=discord.Intents.none(), allowed_mentions=discord.AllowedMentions.none()
        )
        channel = TrialChannel(app, client, channel_id)

        async def try_everything() -> None:
            if not await posting.try_channel(channel, checks):
                checks.skip_the_rest("needs the channel")
                return
            samples = make_samples(app)
            say("Posting the samples.")
            await posting.try_messages(channel, samples, checks)
            if wait:
                await pressing.Presses(channel, samples, checks, wait, say).try_all()
            else:
                checks.skip_the_rest("needs a button press, and --wait is 0")

        async with logged_in(client, settings.discord):
            stop = stop_signal()
            trying = asyncio.create_task(try_everything())
            stopping = asyncio.create_task(stop.wait())
            try:
                await asyncio.wait([trying, stopping], return_when=asyncio.FIRST_COMPLETED)
                if trying.done():
                    trying.result()
            finally:
                for task in (trying, stopping):
                    task.cancel()
                await asyncio.wait([trying, stopping])
                say("Deleting what was posted.")
                async with checks.trying(_CLEAN_UP, seconds=None):
                    await channel.clean_up()
    checks.skip_the_rest("stopped before this")
    return checks.results, stop.is_set()
