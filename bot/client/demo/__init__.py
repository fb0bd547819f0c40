"""The real cogs and a real database behind a simulated Discord, with a chat page on loopback."""

import secrets
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from zoneinfo import ZoneInfo

from bot.client.demo.server import serve_page
from bot.client.demo.simulation import DemoBot, Simulation
from bot.client.runner import stop_signal
from bot.config.settings import Discord, Settings, Storage
from bot.engine.game.daily import day_end, day_number
from bot.engine.words.library import Library
from bot.service.app import App, open_app


async def run_demo(
    settings: Settings, library: Library, port: int | None, announce: Callable[[str, Path], None]
) -> None:
    stop = stop_signal()
    with TemporaryDirectory(prefix="wordguess-demo-") as folder:
        settings = demo_settings(settings, Path(folder))
        async with open_demo(settings, library, port) as address:
            announce(address, settings.database)
            await stop.wait()


def demo_settings(settings: Settings, folder: Path) -> Settings:
    """The host's game, but never the host's token, database or daily word."""
    return settings._replace(
        discord=Discord(token=secrets.token_hex(), shard_count=1),
        storage=Storage(folder / "rounds.db"),
        game=settings.game._replace(daily_secret=""),
    )


@asynccontextmanager
async def open_demo(
    settings: Settings,
    library: Library,
    port: int | None = None,
    *,
    choose: Callable[[Sequence[str]], str] = secrets.choice,
) -> AsyncIterator[str]:
    """Run the bot and serve its page. Yields the page's address."""
    simulation = Simulation()
    async with (
        open_app(
            settings, library, choose=choose, clock=simulation.now, sleep=simulation.sleep
        ) as app,
        simulation.running(DemoBot(app, simulation.on_interaction)),
        serve_page(simulation, partial(_next_midnight, app), port) as address,
    ):
        yield address
        app.workers.hurry()


async def _next_midnight(app: App) -> float:
    zone = ZoneInfo(app.settings.game.timezone)
    scheduled = (saved.card.closes_at for saved in await app.store.cards.scheduled())
    return min(scheduled, default=day_end(day_number(app.clock(), zone), zone))
