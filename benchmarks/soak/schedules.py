"""A channel whose daily posts itself, and what must hold there after each midnight."""

from collections import Counter
from pathlib import Path
from typing import Any

from benchmarks.soak.tables import BrokenPromiseError
from tests.standin.databases import query
from tests.standin.messages import Message
from tests.standin.player import Player
from tests.standin.reading import day_of, rows
from tests.standin.server import StandIn
from tests.standin.waiting import until
from tests.standin.world import Channel, Permission


class ScheduledChannel:
    def __init__(
        self, discord: StandIn, channel: Channel, database: Path, tally: Counter[str]
    ) -> None:
        self._player = Player(discord, channel, name="Ada", permissions=Permission.MODERATOR)
        self._discord, self._database, self._tally = discord, database, tally

    async def begin(self) -> None:
        await self._player.command("schedule").privately()
        await self._win()

    async def verify(self, today: int, *, is_prompt: bool) -> None:
        """After a restart that `is_prompt`, the nonce still holds, and the bot owes the post."""
        columns = "json_extract(rules, '$.day'), post_began_at, series IS NOT NULL"
        try:
            await until(lambda: self._stored(columns) == [(today, None, True)])
        except TimeoutError:
            raise BrokenPromiseError(f"on day {today}, it has {self._stored(columns)}") from None
        result, yesterday = f"||**{self._word.upper()}**||", self._card
        if result not in yesterday.text or "Ada" not in yesterday.text:
            raise BrokenPromiseError(f"{self._word} ended as: {yesterday.text}")
        is_posted = day_of(self._posts()[-1]) == today
        await self._win()
        own = Counter(day_of(post) for post in self._posts() if post.asker is None)
        if any(count > 1 for count in own.values()) or (is_prompt and not is_posted):
            raise BrokenPromiseError(f"on day {today}, the bot's own posts by day are {own}")
        if day_of(self._card) != today or (is_prompt and result not in self._card.text):
            raise BrokenPromiseError(f"on day {today}, after {self._word}: {self._card.text}")
        self._tally["days posted by the bot" if is_posted else "days left to the first /daily"] += 1

    async def _win(self) -> None:
        """A player each day keeps the schedule going."""
        ((self._word,),) = self._stored("secret")
        await self._player.command("daily").privately()
        if rows(board := await self._player.guess(self._word)) != [self._word]:
            raise BrokenPromiseError(f"{self._word} was not played: {board.text}")
        self._card = self._posts()[-1]

    def _posts(self) -> list[Message]:
        return self._discord.messages.seen_by(None, self._player.channel)

    def _stored(self, columns: str) -> list[Any]:
        statement = f"SELECT {columns} FROM cards WHERE channel_id = ?"
        return query(self._database, statement, self._player.channel.id)
