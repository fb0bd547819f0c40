"""What `check --online` and `selftest` share: a short login beside a bot that may be running."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import discord
from yarl import URL

from bot.client import compat
from bot.client.connection import REJECTED, TRANSIENT
from bot.cogs.ui.causes import cause_of
from bot.config.settings import Discord, Settings, Storage
from bot.engine.words.library import Library
from bot.errors import SetupError, WordguessError
from bot.service.app import App, open_app


@asynccontextmanager
async def scratch_app(settings: Settings, library: Library) -> AsyncIterator[App]:
    """The host's settings, with an empty database that is deleted afterwards."""
    compat.patch_library(settings.discord.api_url, settings.discord.gateway_url)
    with TemporaryDirectory(prefix="wordguess-") as folder:
        scratch = settings._replace(storage=Storage(Path(folder, "rounds.db")))
        async with open_app(scratch, library) as app:
            yield app


@asynccontextmanager
async def logged_in(client: discord.Client, settings: Discord) -> AsyncIterator[None]:
    """A request that fails inside it ends the command, with the cause."""
    try:
        async with client:
            await client.login(settings.token)
            yield
    except discord.LoginFailure:
        raise SetupError(REJECTED) from None
    except TRANSIENT as error:
        raise WordguessError(
            f"Discord cannot be asked at {URL(settings.api_url).host} ({cause_of(error)})."
        ) from None
