"""Everything that the cogs may call, built once from the settings."""

import asyncio
import secrets
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import asynccontextmanager, closing
from dataclasses import dataclass

from bot.config.settings import Settings
from bot.engine.game.scoring import Word
from bot.engine.words.library import Library
from bot.present.tiles import Tiles
from bot.service.cards import Cards
from bot.service.dailies import Dailies
from bot.service.dealer import Dealer
from bot.service.drafts import Drafts
from bot.service.looks import Looks
from bot.service.marks import Marks
from bot.service.painter import Painter
from bot.service.races import Races
from bot.service.rounds import Rounds
from bot.service.routing import Routing
from bot.service.schedules import Schedules
from bot.service.solver_jobs import SolverJobs
from bot.service.tickets import Tickets
from bot.service.workers import Workers
from bot.storage.store import Store, open_store


@dataclass(frozen=True)
class App:
    settings: Settings
    library: Library
    clock: Callable[[], float]
    sleep: Callable[[float], Awaitable[None]]
    """Every background wait uses it, so that a simulator can pass the time."""
    store: Store
    looks: Looks
    marks: Marks
    drafts: Drafts
    dealer: Dealer
    routing: Routing
    rounds: Rounds
    cards: Cards
    races: Races
    dailies: Dailies
    schedules: Schedules
    jobs: SolverJobs
    workers: Workers
    painter: Painter
    tickets: Tickets
    tiles: Tiles


@asynccontextmanager
async def open_app(
    settings: Settings,
    library: Library,
    *,
    clock: Callable[[], float] = time.time,
    sleep: Callable[[float], Awaitable[None]] = asyncio.sleep,
    choose: Callable[[Sequence[Word]], Word] = secrets.choice,
) -> AsyncIterator[App]:
    async with open_store(settings.database) as store:
        with closing(Workers(settings.limits, clock)) as workers, closing(Painter()) as painter:
            looks, marks = Looks(settings.game.look), Marks(clock)
            dealer = Dealer(library, settings, choose)
            routing = Routing(store, settings.game.idle_hours * 3600, clock)
            rounds = Rounds(store, library, dealer, routing, looks, marks, settings, clock)
            jobs = SolverJobs(library, settings.game.vocabulary)
            cards = Cards(store, rounds, dealer, jobs, workers, looks, marks, clock)
            dailies = Dailies(store, rounds, cards, dealer, settings.game.timezone, clock)
            schedules = Schedules(store, dailies, dealer, clock)
            await schedules.load()
            yield App(
                settings=settings,
                library=library,
                clock=clock,
                sleep=sleep,
                store=store,
                looks=looks,
                marks=marks,
                drafts=Drafts(clock),
                dealer=dealer,
                routing=routing,
                rounds=rounds,
                cards=cards,
                races=Races(store, dealer, routing, clock),
                dailies=dailies,
                schedules=schedules,
                jobs=jobs,
                workers=workers,
                painter=painter,
                tickets=Tickets(settings.discord.token, library),
                tiles=Tiles(),
            )
