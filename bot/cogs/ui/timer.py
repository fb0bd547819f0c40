"""The one timer that moves every card on when its time is up, and what follows each such step."""

import asyncio
from contextlib import suppress
from math import inf

from discord import Interaction

from bot.cogs.ui.background import Background
from bot.cogs.ui.boards import BoardMessages
from bot.cogs.ui.cards import CardMessages
from bot.cogs.ui.failures import log_failure
from bot.cogs.ui.posts import MidnightPosts
from bot.cogs.ui.waiting import WaitingRooms, in_batches
from bot.errors import StorageError
from bot.service.app import App
from bot.storage.saved import CardKey, Place, SavedCard, SavedRound

# The clock may be changed, and a server may become available, while the timer sleeps.
_LONGEST_SLEEP = 60
_SLEEP_AFTER_FAILURE = 5
_CARDS_AT_ONCE = 50


class CardTimer:
    def __init__(
        self,
        app: App,
        boards: BoardMessages,
        cards: CardMessages,
        rooms: WaitingRooms,
        posts: MidnightPosts,
        background: Background,
    ) -> None:
        self._app = app
        self._boards = boards
        self._cards = cards
        self._rooms = rooms
        self._posts = posts
        self._background = background
        self._task: asyncio.Task[None] | None = None
        self._sleeping: asyncio.Timeout | None = None
        self._wakes_at = 0.0
        self._is_wanted = False
        self._looked_at = inf

    def start(self) -> None:
        """Once the servers are known. Cards go on from where a restart left them."""
        self._task = self._task or self._background.start("timer", self._run())

    def watch(self, saved: SavedCard) -> None:
        """A card is new, or has a new closing time."""
        if self._sleeping is None:
            self._is_wanted = True
        elif saved.card.closes_at < self._wakes_at:
            sleeping, self._sleeping = self._sleeping, None
            sleeping.reschedule(0)

    async def settle(self, place: Place) -> None:
        """A click may find a card due before the timer does."""
        now = self._app.clock()
        for saved in await self._app.store.cards.open_in(place):
            if saved.card.is_due(now):
                await self._time_is_up(saved)

    async def after_move(self, interaction: Interaction, board: SavedRound) -> None:
        """Before the reply, since a match's new card must be the response."""
        if board.round.rules.match_rounds:
            key = CardKey(board.place.channel_id, board.card_id)
            # The move is saved, and the timer closes the round if this cannot.
            with suppress(StorageError):
                if board.round.over:
                    await self.close_if_all_finished(key)
                await self._cards.post_if_out_of_reach(interaction, key)
        await self._cards.redraw_for(board)

    async def close_if_all_finished(self, key: CardKey) -> None:
        await self.follow(await self._app.races.close_if_all_finished(key))

    async def follow(self, saved: SavedCard | None) -> None:
        """Show a race's or a match's step to its players, whose card may be far up the channel.

        The caller redraws the card afterwards, since an ending that is shown is deleted.
        """
        if saved is None:
            return
        self.watch(saved)
        if not saved.card.is_in_play:
            boards = await self._app.cards.cut_short(saved.key)
            self._background.start("race", in_batches(self._boards.refresh, boards))
        if saved.card.match:
            await self._rooms.follow(saved.key)

    async def _run(self) -> None:
        is_resumed = False
        while True:
            self._is_wanted = False
            try:
                seconds = await self._close_due()
                if not is_resumed:
                    await self._resume()
                    is_resumed = True
            except StorageError as error:
                log_failure("timer", error)
                seconds = _SLEEP_AFTER_FAILURE
            if not self._is_wanted:
                await self._sleep(seconds)

    async def _sleep(self, seconds: float) -> None:
        self._wakes_at = self._app.clock() + seconds
        try:
            with suppress(TimeoutError):
                async with asyncio.timeout(None) as self._sleeping:
                    await self._app.sleep(seconds)
        finally:
            self._sleeping = None

    async def _resume(self) -> None:
        for saved in await self._app.store.cards.unsettled():
            if saved.card.is_daily:
                self._posts.show_ending(saved.key)
                continue
            # A kill may have come between the last guess of a round and its closing.
            await self.close_if_all_finished(saved.key)
            self._cards.redraw(saved.key)

    async def _close_due(self) -> float:
        """Returns how long to sleep."""
        table, clock = self._app.store.cards, self._app.clock
        if (now := clock()) < self._looked_at:
            await table.bring_races_back(now)
        self._looked_at = now
        for key, guild_id in await table.to_post():
            self._posts.post(key, guild_id)
        while due := await table.due(clock(), _CARDS_AT_ONCE):
            if not any([await self._try_closing(saved) for saved in due]):
                return _SLEEP_AFTER_FAILURE
        earliest = await table.next_closing()
        return _LONGEST_SLEEP if earliest is None else min(_LONGEST_SLEEP, earliest - clock())

    async def _try_closing(self, saved: SavedCard) -> bool:
        """One card's fault must not stop the others."""
        try:
            await self._time_is_up(saved)
        except Exception as error:
            log_failure("timer", error)
            return False
        return True

    async def _time_is_up(self, saved: SavedCard) -> None:
        if not saved.card.is_daily:
            await self.follow(await self._app.races.time_is_up(saved))
            self._cards.redraw(saved.key)
            return
        closed, successor = await self._app.schedules.close(
            saved, is_last=self._posts.is_spare(saved)
        )
        if successor:
            self._posts.post(successor.key, successor.place.guild_id)
        if closed:
            self._posts.show_ending(closed.key)
