"""A race of 200 players: `python -m benchmarks.race`. Exits 1 if a limit is missed."""

import asyncio
import gc
import random
import re
import sys
from collections.abc import AsyncIterator, Iterator, Sequence
from itertools import pairwise
from statistics import median, quantiles

from benchmarks.report import Report
from benchmarks.rigs import Rig, game_rig
from bot.engine.words.library import Library
from tests.standin.databases import query
from tests.standin.exchange import Exchange
from tests.standin.messages import Message
from tests.standin.player import Player
from tests.standin.reading import rows
from tests.standin.waiting import until
from tests.standin.world import Channel

PLAYERS = 200
JOINING_SECONDS = 3
# Each player guesses about once a second, which is several times faster than people type.
THINKING_SECONDS = (0.5, 1.5)
RACES = 3
WORDS = Library().get("common").answers


class Game:
    """A card's players, with the time of each one's replies."""

    def __init__(self, rig: Rig, channel: Channel, players: int) -> None:
        self.players = [Player(rig.discord, channel, name=f"Player {n}") for n in range(players)]
        self.replies: list[float] = []
        """Seconds from each press of a button, and each guess, to the player's own reply."""
        self.clock = rig.discord.clock
        self._rig, self._channel = rig, channel

    async def open(self, **options: int) -> Message:
        card = (await self.players[0].command("race", **options)).original
        assert card
        self.read_secret()
        return card

    def read_secret(self) -> None:
        statement = "SELECT secret FROM cards WHERE channel_id = ?"
        ((self._secret,),) = query(self._rig.bot.database, statement, self._channel.id)
        self.misses = [word for word in WORDS if word != self._secret]

    async def solve(self, player: Player) -> tuple[Exchange, int]:
        """The last board, and the tries that it took."""
        words = [*random.sample(self.misses, random.randint(1, 5)), self._secret]
        for word in words:
            await asyncio.sleep(random.uniform(*THINKING_SECONDS))
            board = await self.timed(player.guess(word))
        if rows(board) != words:
            raise RuntimeError(f"a move was refused: {board.text}")
        return board, len(words)

    async def timed(self, exchange: Exchange) -> Exchange:
        await exchange
        self.replies.append(self.clock() - exchange.sent_at)
        return exchange

    @staticmethod
    async def edits_of(card: Message) -> AsyncIterator[float]:
        edits = 0
        while True:
            await until(lambda edits=edits: len(card.edited_at) > edits)  # type: ignore[misc]
            edits = len(card.edited_at)
            yield card.edited_at[-1]


class Race(Game):
    def __init__(self, rig: Rig, channel: Channel) -> None:
        super().__init__(rig, channel, PLAYERS)
        self._joined_at: list[float] = []
        self._won_at: list[float] = []
        self._tallies: list[tuple[float, int, int]] = []
        """When the card changed, and how many players and winners it then counted."""

    async def run(self, card: Message) -> None:
        async with asyncio.TaskGroup() as group:
            group.create_task(self._watch(card))
            for player in self.players:
                group.create_task(self._play(player, card))

    async def guess_at_one_instant(self, card: Message) -> None:
        await asyncio.gather(*(player.click(card, "Play") for player in self.players))
        await asyncio.gather(*(self.timed(each.guess(self.misses[0])) for each in self.players))

    def card_delays(self) -> Iterator[float]:
        """From the n-th player's joining or win until the card counts n."""
        for column, moments in ((1, self._joined_at), (2, self._won_at)):
            for number, moment in enumerate(sorted(moments), start=1):
                yield next(each[0] for each in self._tallies if each[column] >= number) - moment

    async def _play(self, player: Player, card: Message) -> None:
        await asyncio.sleep(random.uniform(0, JOINING_SECONDS))
        self._joined_at.append(self.clock())
        await self.timed(player.click(card, "Play"))
        board, _ = await self.solve(player)
        self._won_at.append(board.sent_at)

    async def _watch(self, card: Message) -> None:
        async for moment in self.edits_of(card):
            if tally := re.search(r"(\d+) of (\d+) solved", card.text):
                self._tallies.append((moment, int(tally[2]), int(tally[1])))
                if int(tally[1]) == PLAYERS:
                    return


def show_replies(report: Report, seconds: Sequence[float], p99_limit: float | None) -> None:
    report.show("own reply, median", 1000 * median(seconds), "ms")
    p99 = 1000 * quantiles(seconds, n=100)[-1]
    if p99_limit:
        report.at_most("own reply, p99", p99, p99_limit, "ms")
    else:
        report.show("own reply, p99", p99, "ms")


async def measure() -> int:
    report = Report()
    replies: list[float] = []
    delays: list[float] = []
    gaps: list[float] = []
    async with game_rig(1000) as rig:
        # The stand-in's own collector would add its pauses to every latency.
        gc.disable()
        *channels, last = (server.channels[0] for server in rig.discord.servers[: RACES + 1])
        for channel in channels:
            race = Race(rig, channel)
            await race.run(card := await race.open())
            replies += race.replies
            delays += race.card_delays()
            gaps += [later - earlier for earlier, later in pairwise(card.edited_at)]
        print(f"{RACES} races of {PLAYERS}, with {len(replies):,} replies")
        show_replies(report, replies, p99_limit=60)
        report.at_most("the card's longest delay", max(delays), 2, "s")
        report.at_least("shortest time between two edits", min(gaps), 1, "s")

        print(f"{PLAYERS} guesses sent at one instant")
        race = Race(rig, last)
        await race.guess_at_one_instant(await race.open())
        show_replies(report, race.replies, p99_limit=None)
    return report.finish()


if __name__ == "__main__":
    random.seed(1)
    sys.exit(asyncio.run(measure()))
