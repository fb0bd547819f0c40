"""One match after another, whose players add up their own points from their boards."""

import asyncio
from collections import Counter
from pathlib import Path
from random import Random

from benchmarks.soak.tables import Board, BrokenPromiseError, CardPoster
from tests.standin.databases import query
from tests.standin.messages import Message
from tests.standin.player import Player
from tests.standin.reading import points
from tests.standin.server import StandIn
from tests.standin.waiting import until
from tests.standin.world import Channel

PLAYERS = 3
ROUNDS = 3
TRIES = 6
MAX_BREAK_SECONDS = 1


class MatchTable:
    """A kill cancels `play_one` anywhere, so each step can be taken a second time."""

    def __init__(
        self,
        discord: StandIn,
        channel: Channel,
        database: Path,
        chance: Random,
        tally: Counter[str],
    ) -> None:
        self._discord, self._channel, self._database = discord, channel, database
        self._chance, self._tally = chance, tally
        self._round: int
        self._seat_players()

    async def play_one(self) -> None:
        card = await self._poster.card("race", rounds=ROUNDS, minutes=60)
        if not self._round:
            await asyncio.gather(*(each.click(card, "Join").privately() for each in self._players))
            self._round = 1
        while self._round <= ROUNDS:
            if not self._boards:
                await self._open_round(card)
            async with asyncio.TaskGroup() as group:
                for board in self._boards:
                    group.create_task(self._play(card, board))
            await self._check_totals(card)
        self._tally["matches played out"] += 1
        self._seat_players()

    async def verify(self) -> None:
        for (phase,) in self._stored("json_extract(series, '$.phase')"):
            self._tally[f"restarts in a match's {phase}"] += 1
        if not self._boards:
            return
        card = await self._poster.card("race")
        for board in self._boards:
            board.take_in_reply()
        await asyncio.gather(*(self._join(card, board) for board in self._boards))

    def _seat_players(self) -> None:
        self._players = [Player(self._discord, self._channel, name=f"P{n}") for n in range(PLAYERS)]
        self._poster = CardPoster(self._discord, self._players[0])
        self._round = 0
        self._totals = Counter[str]()
        self._boards: list[Board] = []

    def _stored(self, column: str) -> list[tuple[str]]:
        statement = f"SELECT {column} FROM cards WHERE channel_id = ? AND closed_at IS NULL"
        return query(self._database, statement, self._channel.id)

    def _is_in_play(self, card: Message) -> bool:
        return f"round {self._round} of" in card.text and "Play" in card.buttons

    async def _open_round(self, card: Message) -> None:
        await asyncio.sleep(self._chance.uniform(0, MAX_BREAK_SECONDS))
        for label in {"Start", "Next"} & card.buttons.keys():
            self._players[0].click(card, label)
        await until(lambda: self._is_in_play(card))
        ((self._secret,),) = self._stored("secret")
        self._boards = [Board(player, self._chance, self._tally) for player in self._players]
        self._has_closed = False

    async def _join(self, card: Message, board: Board) -> None:
        """A guess that was never answered may have closed the round, and its board with it."""
        if self._is_in_play(card):
            click = board.player.click(card, "Play")
            await until(lambda: click.private_replies or not self._is_in_play(card))
            for reply in click.private_replies:
                if f"round {self._round} of" in reply.text and {"Guess", "Review"} & {
                    *reply.buttons
                }:
                    board.compare(reply)
                    return
        self._has_closed = True

    async def _play(self, card: Message, board: Board) -> None:
        if not board.rows:
            await self._join(card, board)
        if not self._has_closed:
            await board.play()

    async def _check_totals(self, card: Message) -> None:
        await until(lambda: not self._is_in_play(card))
        for board in self._boards:
            words = board.words_sent
            if words[-1:] != [self._secret] and len(words) < TRIES:
                raise BrokenPromiseError(f"the round closed on {words}: {card.text}")
            gained = 1 + TRIES - len(words) if words[-1] == self._secret else 0
            self._totals[str(board.player.person.name)] += gained
        # A restart may outlast the break. The totals are then compared after the next round.
        if "Play" not in card.buttons:
            if points(card) != dict(self._totals):
                raise BrokenPromiseError(f"expected {self._totals}, on the card: {card.text}")
            self._tally["match totals compared with boards"] += 1
        self._round, self._boards = self._round + 1, []
