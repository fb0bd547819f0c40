"""A match of 100 players and five rounds: `python -m benchmarks.match`. Exits 1 on a miss."""

import asyncio
import gc
import random
import re
import sys
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from benchmarks.race import JOINING_SECONDS, Game, show_replies
from benchmarks.report import Report
from benchmarks.rigs import Rig, game_rig
from tests.standin.messages import Message
from tests.standin.player import Player
from tests.standin.reading import points
from tests.standin.waiting import until
from tests.standin.world import Channel

PLAYERS = 100
ROUNDS = 5
# The organizer opens the next round after this long.
BREAK_SECONDS = 3
TRIES = 6


class Progress(NamedTuple):
    """How far a match has come. A later stage compares as greater."""

    round: int
    players: int
    """Those who have joined the lobby, or solved the round."""

    @classmethod
    def on(cls, card: Message) -> "Progress":
        if not (heading := re.search(r"round (\d+) of", card.text)):
            more = re.search(r"and (\d+) more", card.text)
            return cls(0, card.text.count("Player ") + (int(more[1]) if more else 0))
        solved = re.search(r"(\d+) of \d+ solved", card.text)
        return cls(int(heading[1]), int(solved[1]) if solved else PLAYERS)


class Match(Game):
    """After Join, every player but the organizer presses only their own messages' buttons."""

    def __init__(self, rig: Rig, channel: Channel) -> None:
        super().__init__(rig, channel, PLAYERS)
        self.totals = Counter[str]()
        self._steps: list[tuple[float, Progress]] = []
        self._shown: list[tuple[float, Progress]] = []
        self._rooms: dict[Player, Message] = {}

    async def run(self) -> Message:
        organizer = self.players[0]
        card = await self.open(rounds=ROUNDS)
        watching = asyncio.create_task(self._watch(card))
        self._step(0, await asyncio.gather(*(self._join(p, card) for p in self.players)))
        for number in range(1, ROUNDS + 1):
            await asyncio.sleep(BREAK_SECONDS)
            start = await self.timed(organizer.click(card, "Next" if number > 1 else "Start"))
            self._steps.append((start.sent_at, Progress(number, 0)))
            self.read_secret()
            self._step(number, await asyncio.gather(*map(self._play, self.players)))
        await watching
        return card

    def card_delays(self) -> Iterator[float]:
        for moment, progress in self._steps:
            yield next(at for at, shown in self._shown if shown >= progress) - moment

    def _step(self, round_: int, moments: list[float]) -> None:
        self._steps += [(at, Progress(round_, n)) for n, at in enumerate(sorted(moments), start=1)]

    async def _join(self, player: Player, card: Message) -> float:
        await asyncio.sleep(random.uniform(0, JOINING_SECONDS))
        joined = await self.timed(player.click(card, "Join"))
        self._rooms[player] = await joined.privately()
        return joined.sent_at

    async def _play(self, player: Player) -> float:
        if player is not self.players[0]:
            room = self._rooms[player]
            await asyncio.sleep(random.uniform(0, JOINING_SECONDS))
            await until(lambda: "The round is on" in room.text)
            await self.timed(player.click(room, "Play"))
        board, tries = await self.solve(player)
        self.totals[str(player.person.name)] += 1 + TRIES - tries
        await asyncio.sleep(random.random())
        onward = await self.timed(player.click(board, next(iter(board.buttons))))
        self._rooms[player] = await onward.privately()
        return board.sent_at

    async def _watch(self, card: Message) -> None:
        async for moment in self.edits_of(card):
            self._shown.append((moment, Progress.on(card)))
            if "Rematch" in card.buttons:
                return


async def measure() -> int:
    report = Report()
    async with game_rig(1000) as rig:
        # The stand-in's own collector would add its pauses to every latency.
        gc.disable()
        match, cpu_before = Match(rig, rig.discord.servers[0].channels[0]), rig.cpu_seconds
        podium = await match.run()
        if not (shown := points(podium)) or not shown.items() <= match.totals.items():
            raise RuntimeError(f"expected {match.totals}, on the podium: {podium.text}")
        replies = len(match.replies)
        print(f"A match of {PLAYERS} players and {ROUNDS} rounds, with {replies:,} replies")
        show_replies(report, match.replies, p99_limit=100)
        report.at_most("the card's longest delay", max(match.card_delays()), 2, "s")
        gaps = (later - earlier for earlier, later in pairwise(podium.edited_at))
        report.at_least("shortest time between two edits", min(gaps), 1, "s")
        report.show("processor time a reply", 1000 * (rig.cpu_seconds - cpu_before) / replies, "ms")
    return report.finish()


if __name__ == "__main__":
    random.seed(1)
    sys.exit(asyncio.run(measure()))
