"""A lane is one bot with a stand-in and a database of its own, killed time after time."""

import asyncio
import re
import shutil
from collections import Counter
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from enum import StrEnum
from pathlib import Path
from random import Random

from benchmarks.soak.forked import ForkedBot, Step
from benchmarks.soak.matches import MatchTable
from benchmarks.soak.schedules import ScheduledChannel
from benchmarks.soak.tables import WORDS, BrokenPromiseError, CardTable, RoundTable, Table
from bot.engine.game.daily import day_number
from bot.present.tiles import every_tile
from tests.standin.api import Route
from tests.standin.databases import OldRound, query, stored, write_schema_1
from tests.standin.faults import Fault, Held, random_faults
from tests.standin.player import Player
from tests.standin.reading import rows
from tests.standin.server import StandIn
from tests.standin.waiting import until
from tests.standin.world import channel_without_the_bot, direct_message

FAULTY_SHARE = 0.05
# Longer than a board waits for the one before it, so that replies do overtake each other.
MAX_DELAY = 1.5
MAX_PLAY_SECONDS = 2
# They make the migration and the rewrite last long enough to be hit.
IDLE_ROUNDS = 2000
SCHEDULES = 12
MAX_ROLL_OVER_SECONDS = 0.8
# Back at once, after the nonces have expired, or after three days.
MINUTES_DOWN = (0, 0, 3, 3 * 24 * 60)


class Moment(StrEnum):
    PLAY = "kills at a random moment of play"
    REDRAW = "kills with an edit on its way"
    REWRITE = "kills inside the rewrite"
    MIGRATION = "kills inside the migration"
    MIDNIGHT = "kills in the roll-over at midnight"
    POST = "kills with a scheduled post on its way"


class Lane:
    def __init__(self, discord: StandIn, folder: Path, seed: int, tally: Counter[str]) -> None:
        self.bot = ForkedBot(discord, folder)
        self._discord, self._tally = discord, tally
        self._chance = Random(seed)
        self._database = self.bot.files.database
        self._idle = [
            OldRound(direct_message(), WORDS[0], self._chance.sample(WORDS[1:], number % 5))
            for number in range(IDLE_ROUNDS)
        ]
        write_schema_1(self._database, self._idle)
        (folder / "words.txt").write_text("\n".join(WORDS))
        lists = {"lists.own": {"answers": "words.txt"}}
        self.bot.files.configure(game={"default_list": "own"}, **lists)

    async def kill_during_migrations(self, kills: int) -> None:
        original = Path(shutil.copy(self._database, self._database.with_suffix(".old")))
        while kills:
            for file in self._database.parent.glob(f"{self._database.name}*"):
                file.unlink()
            shutil.copy(original, self._database)
            await self.bot.start(Step.MIGRATION)
            if not self.bot.is_running:
                await self.bot.wait_for_kill()
                kills -= 1
                self._tally[Moment.MIGRATION] += 1
                await self.bot.start()
            self._check_idle_rounds()
            old = self._chance.choice(self._idle)
            won = await Player(self._discord, old.channel).guess(old.secret)
            if rows(won) != [*old.guesses, old.secret]:
                raise BrokenPromiseError(f"{old} became: {won.text}")
            await self.bot.kill()

    async def kill_during_play(self, moments: Sequence[Moment]) -> None:
        tables = self._set_tables()
        for moment in moments:
            await self._restart(tables, Step.REWRITE if moment is Moment.REWRITE else None)
            self._discord.api.random_fault = self._draw_fault
            async with asyncio.TaskGroup() as group:
                games = [group.create_task(_play_forever(table)) for table in tables]
                await self._wait_for(moment)
                # Before the kill, so that no player acts on a bot that is already dead.
                for game in games:
                    game.cancel()
                await self.bot.kill()
            self._discord.api.random_fault = lambda: None
            self._tally[moment] += 1

        await self._restart(tables, None)
        await asyncio.gather(*(table.play_one() for table in tables))
        # A daily's boards stay until midnight. So may, until it expires, a closed race in a user
        # install, if the bot died before it heard that the ending was shown.
        left = "SELECT count(*) FROM rounds WHERE card_id = '' OR card_id GLOB 'race:*' AND "
        left += "closes_at > ?"
        await until(lambda: query(self._database, left, self.bot.time.now()) == [(IDLE_ROUNDS,)])
        await self.bot.kill()

    async def kill_at_midnights(self, moments: Sequence[Moment]) -> None:
        """A day passes for each kill, so no other round can be in play."""
        discord, clock = self._discord, self.bot.time
        channels = [
            ScheduledChannel(discord, channel, self._database, self._tally)
            for channel in discord.add_server(channels=SCHEDULES).channels
        ]
        await self.bot.start()
        await asyncio.gather(*(each.begin() for each in channels))
        for moment in moments:
            discord.api.random_fault = self._draw_fault
            await self._pass_midnight(moment)
            await self.bot.kill()
            discord.api.random_fault = lambda: None
            self._tally[moment] += 1
            minutes = self._chance.choice(MINUTES_DOWN)
            clock.advance(minutes=minutes)
            await self.bot.start()
            today = day_number(clock.now())
            await asyncio.gather(*(each.verify(today, is_prompt=not minutes) for each in channels))
        await self.bot.kill()

    async def _pass_midnight(self, moment: Moment) -> None:
        if moment is Moment.MIDNIGHT:
            self.bot.time.skip_to_midnight()
            await asyncio.sleep(self._chance.uniform(0, MAX_ROLL_OVER_SECONDS))
            return
        post = Held(takes_effect=self._chance.random() < 0.5)
        earlier = [None] * self._chance.randrange(SCHEDULES)
        self._discord.api.fail(Route.POST_IN_CHANNEL, *earlier, post)
        self.bot.time.skip_to_midnight()
        await until(lambda: post.has_arrived)
        post.release()

    def _set_tables(self) -> list[Table]:
        discord, shared = self._discord, (self._chance, self._tally)
        first, second, third, *channels = discord.add_server(channels=7).channels
        return [
            *(RoundTable(Player(discord, channel), *shared) for channel in channels),
            CardTable(discord, first, "race", 8, *shared),
            CardTable(discord, channel_without_the_bot(), "race", 3, *shared),
            CardTable(discord, second, "daily", 3, *shared),
            MatchTable(discord, third, self._database, *shared),
        ]

    async def _restart(self, tables: Sequence[Table], trap: Step | None) -> None:
        """The bot checks the whole file as it starts, and refuses a damaged one."""
        await self.bot.start(trap)
        self._check_idle_rounds()
        await asyncio.gather(*(table.verify() for table in tables))

    async def _wait_for(self, moment: Moment) -> None:
        await asyncio.sleep(self._chance.uniform(0, MAX_PLAY_SECONDS))
        if moment is Moment.REWRITE:
            self.bot.arm()
            await until(lambda: not self.bot.is_running)
        elif moment is Moment.REDRAW:
            edit = Held(takes_effect=self._chance.random() < 0.5)
            self._discord.api.fail(Route.EDIT, edit)
            await until(lambda: edit.has_arrived)
            edit.release()

    def _draw_fault(self) -> Fault | None:
        fault = random_faults(FAULTY_SHARE, self._chance, max_delay=MAX_DELAY)()
        self._tally["requests during play"] += 1
        self._tally["requests that failed or were late"] += fault is not None
        return fault

    def _check_idle_rounds(self) -> None:
        kept = stored(self._database)
        if any(kept.get(each.channel.id) != each.guesses for each in self._idle):
            raise BrokenPromiseError("a round that nobody played has changed")


async def _play_forever(table: Table) -> None:
    while True:
        await table.play_one()


@asynccontextmanager
async def open_lane(folder: Path, seed: int, tally: Counter[str]) -> AsyncIterator[Lane]:
    discord = StandIn()
    discord.api.emojis.stock(tile.name for tile in every_tile(contrast=False))
    await discord.open()
    lane = Lane(discord, folder, seed, tally)
    try:
        yield lane
    finally:
        if lane.bot.is_running:
            await lane.bot.kill()
        await discord.close()
    errors = re.findall(r".* ERROR .*|Traceback.*", lane.bot.log)
    if errors or discord.violations:
        raise BrokenPromiseError(f"{errors[:3]} {discord.violations[:3]}")
