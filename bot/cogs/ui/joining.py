"""Bring a player to their board on a card, from whichever command or button they came."""

from discord import Interaction

from bot.cogs.ui.boards import BoardMessages
from bot.cogs.ui.cards import CardMessages
from bot.cogs.ui.reading import seat_of
from bot.cogs.ui.screens import address_of
from bot.cogs.ui.sender import Sender
from bot.cogs.ui.timer import CardTimer
from bot.cogs.ui.waiting import WaitingRooms
from bot.engine.game.card import Day
from bot.errors import RefusalError
from bot.present.wording.card.daily import day_is_over, too_late_for_hard_mode
from bot.present.wording.card.race import see_ending
from bot.service.app import App
from bot.storage.saved import CardKey, SavedRound


class Joining:
    def __init__(
        self,
        app: App,
        sender: Sender,
        boards: BoardMessages,
        cards: CardMessages,
        rooms: WaitingRooms,
        timer: CardTimer,
    ) -> None:
        self._app = app
        self._sender = sender
        self._boards = boards
        self._cards = cards
        self._rooms = rooms
        self._timer = timer

    async def today(
        self,
        interaction: Interaction,
        list_name: str | None = None,
        language: str | None = None,
        *,
        hard: bool = False,
    ) -> None:
        seat, dailies = seat_of(interaction), self._app.dailies
        await self._timer.settle(seat.place)
        saved = await dailies.card_here(seat, list_name, language)
        self._timer.watch(saved)
        board = await dailies.join(seat, saved, hard=hard)
        may_post, is_posted = not (seat.is_alone or seat.is_muted), False
        try:
            # The card goes first: others see a follow-up to a private board as a reply to nothing.
            is_posted = may_post and await self._cards.post_if_missing(interaction, saved)
        finally:
            await self._show_daily(interaction, board, hard)
        if not is_posted:
            self._cards.redraw(saved.key, interaction if may_post else None)

    async def past_day(self, interaction: Interaction, day: Day, *, hard: bool = False) -> None:
        seat = seat_of(interaction)
        look = self._app.looks.of(seat.user_id)
        board = await self._app.dailies.play_past_day(seat, day, look, hard=hard)
        await self._show_daily(interaction, board, hard)

    async def daily_card(self, interaction: Interaction, day: Day) -> None:
        """Play, on a card of any day."""
        seat, dailies = seat_of(interaction), self._app.dailies
        await self._timer.settle(seat.place)
        saved = await self._app.store.cards.get(CardKey(seat.place.channel_id, day.card_id))
        if saved is None and await dailies.is_current(seat.place, day):
            # The card was replaced, or went with its only player.
            is_scheduled = await dailies.scheduled(seat.place)
            await self.today(
                interaction, *(() if is_scheduled else (day.list_name, day.language or None))
            )
            return
        if saved and not saved.card.is_closed:
            board = await dailies.join(seat, saved)
        else:
            begun = await dailies.begun(seat, day)
            if not begun or begun.is_shown:
                if saved:
                    await self._cards.clicked(interaction, saved)
                await self._sender.send(interaction, day_is_over(day))
                return
            board = begun
        if saved:
            await self._cards.clicked(interaction, saved)
        await self._boards.show(interaction, board)

    async def race(
        self,
        interaction: Interaction,
        card_id: str,
        *,
        is_on_card: bool = False,
        message_id: int | None = None,
    ) -> None:
        """A board if there is one to play, and else the match as it stands or the race's ending."""
        seat = seat_of(interaction)
        key = CardKey(seat.place.channel_id, card_id)
        await self._timer.settle(seat.place)
        board = await self._app.cards.enter(seat, key)
        if board and board.round.over and board.round.rules.match_rounds and not is_on_card:
            board = None
        # An ending is deleted once it is shown, so this is read before the card is redrawn.
        snapshot = None if board else await self._rooms.snapshot(key)
        saved = snapshot.saved if snapshot else await self._app.store.cards.get(key)
        if saved is None:
            await self.point_to_ending(interaction, message_id, "race_gone")
            return
        try:
            if is_on_card:
                await self._cards.clicked(interaction, saved)
            elif saved.card.match:
                await self._cards.post_if_out_of_reach(interaction, key)
            if board:
                await self._boards.show(interaction, board)
                await self._rooms.leave(key, seat.user_id)
            elif is_on_card and saved.card.is_closed and not self._cards.is_blocked(key):
                return
            elif snapshot and saved.card.match:
                await self._rooms.show(interaction, snapshot)
            else:
                await self._cards.tell_ending(interaction, key)
        finally:
            if not is_on_card:
                self._cards.redraw(key)

    async def point_to_ending(
        self, interaction: Interaction, message_id: int | None, refusal: str
    ) -> None:
        """The card is no longer stored, but its message may be known."""
        if not message_id:
            raise RefusalError(refusal)
        address = address_of(seat_of(interaction).place, message_id)
        await self._sender.send(interaction, see_ending(address))

    async def _show_daily(self, interaction: Interaction, board: SavedRound, hard: bool) -> None:
        is_too_late = hard and not board.round.rules.hard
        note = too_late_for_hard_mode() if is_too_late else ""
        await self._boards.show(interaction, board, note=note)
