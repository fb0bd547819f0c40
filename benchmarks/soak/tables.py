"""Channels in constant play, whose players remember every guess that was answered."""

import asyncio
from collections import Counter
from random import Random
from typing import Protocol

from tests.standin.exchange import Exchange
from tests.standin.messages import Message, Readable
from tests.standin.player import Player
from tests.standin.reading import Row, board_rows, scores, standings
from tests.standin.server import StandIn
from tests.standin.waiting import until
from tests.standin.world import Channel, thread_of

# The only answers, so that about half of the rounds are won.
WORDS = [
    "crane",
    "slate",
    "pious",
    "dwarf",
    "might",
    "vouch",
    "blimp",
    "jerky",
    "stone",
    "react",
    "flank",
    "grump",
]
MAX_THINKING_SECONDS = 0.25
MAX_GRIDS = 3


class BrokenPromiseError(Exception):
    pass


class Table(Protocol):
    async def play_one(self) -> None:
        """Play the present round or race to its end."""

    async def verify(self) -> None:
        """After a restart, compare what the bot shows with what it had answered."""


class Board:
    """One round as its player has been shown it."""

    def __init__(self, player: Player, chance: Random, tally: Counter[str]) -> None:
        self.player = player
        self.rows: list[Row] = []
        self.is_over = False
        self._unanswered: tuple[Exchange, str] | None = None
        self._chance = chance
        self._tally = tally

    @property
    def words_sent(self) -> list[str]:
        """With the one that was not answered."""
        return [*(row.word for row in self.rows), *(self._unanswered or ())[1:]]

    @property
    def score(self) -> str:
        """As a crowded card words it."""
        if not self.is_over:
            return "playing"
        return f"{len(self.rows)}/6" if self.rows[-1].squares == "🟩" * 5 else "X/6"

    async def play(self) -> None:
        while not self.is_over:
            await asyncio.sleep(self._chance.uniform(0, MAX_THINKING_SECONDS))
            await self.guess()

    async def guess(self) -> None:
        word = self._chance.choice(sorted({*WORDS} - {row.word for row in self.rows}))
        exchange = self.player.guess(word)
        self._unanswered = exchange, word
        await exchange
        self.take_in_reply()

    def take_in_reply(self) -> None:
        """A reply counts even if it left the bot just before the kill."""
        if self._unanswered and self._unanswered[0].answered.is_set():
            exchange, word = self._unanswered
            self.compare(exchange)
            if not self.rows or self.rows[-1].word != word:
                raise BrokenPromiseError(f"{word} was not played: {exchange.text}")
            self._tally["guesses answered"] += 1

    def compare(self, shown: Readable) -> None:
        """The one guess that was not answered may be there or not."""
        rows, known = board_rows(shown), len(self.rows)
        extra = [row.word for row in rows[known:]]
        is_board = {"Guess", "Share"} & shown.buttons.keys()
        allowed = [[], [self._unanswered[1]]] if self._unanswered else [[]]
        if not is_board or rows[:known] != self.rows or extra not in allowed:
            raise BrokenPromiseError(f"after {self.rows}, the bot shows: {shown.text}")
        self.rows, self.is_over, self._unanswered = rows, "Share" in shown.buttons, None


class RoundTable:
    """A channel's own round."""

    def __init__(self, player: Player, chance: Random, tally: Counter[str]) -> None:
        self._player, self._chance, self._tally = player, chance, tally
        self._board: Board | None = None

    async def play_one(self) -> None:
        await (await self._live_board()).play()

    async def verify(self) -> None:
        if board := self._board:
            board.take_in_reply()
            if not board.is_over:
                board.compare(await self._player.command("board"))
        await (await self._live_board()).guess()

    async def _live_board(self) -> Board:
        if not self._board or self._board.is_over:
            # An ending that the bot does not know to have been seen comes before the new board.
            started = self._player.command("newgame")
            await until(lambda: any("Guess" in each.buttons for each in started.created))
            self._board = Board(self._player, self._chance, self._tally)
            self._board.compare(started.created[-1])
        return self._board


class CardPoster:
    """Asks for a card until the channel has a new one. A kill may lose the command or its reply."""

    def __init__(self, discord: StandIn, player: Player) -> None:
        self._discord, self._player = discord, player
        self._earlier = set(discord.messages.seen_by(None, player.channel))

    async def card(self, command: str, **options: int) -> Message:
        if not self._posted():
            self._player.command(command, **options)
            await until(self._posted)
        return self._posted()[-1]

    def _posted(self) -> list[Message]:
        public = self._discord.messages.seen_by(None, self._player.channel)
        return [each for each in public if each not in self._earlier]


class CardTable:
    """One race or daily card after another, each with new players."""

    def __init__(
        self,
        discord: StandIn,
        channel: Channel,
        command: str,
        players: int,
        chance: Random,
        tally: Counter[str],
    ) -> None:
        self._discord, self._home, self._command = discord, channel, command
        self._players, self._chance, self._tally = players, chance, tally
        self._seat_players()

    async def play_one(self) -> None:
        card = await self._poster.card(self._command)
        async with asyncio.TaskGroup() as group:
            for board in self._boards:
                group.create_task(self._join_and_play(card, board))
        await self._finish(card)

    async def verify(self) -> None:
        if self._is_ending:
            await self._finish(await self._poster.card(self._command))
        card = await self._poster.card(self._command)
        for board in self._boards:
            board.take_in_reply()
        await asyncio.gather(*(self._join(card, board) for board in self._boards))
        await self._check(card)
        await asyncio.gather(*(board.guess() for board in self._boards if not board.is_over))

    def _seat_players(self) -> None:
        # A channel has one daily card a day.
        self._channel = thread_of(self._home) if self._command == "daily" else self._home
        players = (Player(self._discord, self._channel, name=f"P{n}") for n in range(self._players))
        self._boards = [Board(player, self._chance, self._tally) for player in players]
        self._poster = CardPoster(self._discord, self._boards[0].player)
        self._is_ending = False

    async def _join(self, card: Message, board: Board) -> None:
        board.compare(await board.player.click(card, "Play").privately())

    async def _join_and_play(self, card: Message, board: Board) -> None:
        if not board.rows:
            await self._join(card, board)
        await board.play()

    async def _finish(self, card: Message) -> None:
        if self._command == "race":
            self._is_ending = True
            if "End" in card.buttons:
                self._boards[0].player.click(card, "End")
            await until(lambda: "Race again" in card.buttons)
        await self._check(card)
        self._tally[f"{self._command} cards played out"] += 1
        self._seat_players()

    async def _check(self, card: Message) -> None:
        has_grids = self._players <= MAX_GRIDS
        expected = {
            board.player.person.name: [r.squares for r in board.rows] if has_grids else board.score
            for board in self._boards
        }
        try:
            await until(lambda: (standings(card) if has_grids else scores(card)) == expected)
        except TimeoutError:
            raise BrokenPromiseError(f"expected {expected}, on the card: {card.text}") from None
        self._tally["cards compared with their boards"] += 1
