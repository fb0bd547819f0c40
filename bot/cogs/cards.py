"""The buttons of a race, a match or a daily card, on the card itself or on a player's message."""

from collections.abc import Mapping
from functools import partial

from discord import Interaction

from bot.cogs.ui.base import Cog, Route, Ui
from bot.cogs.ui.ids import read_card
from bot.cogs.ui.reading import seat_of
from bot.engine.game.card import Day
from bot.errors import RefusalError
from bot.present.actions import Action
from bot.present.markup import DiscordMarkup
from bot.present.wording.card.match import table_rows
from bot.present.wording.card.standings import PAGE, listed, standings_page
from bot.service.app import App
from bot.service.workers import Allowances
from bot.storage.saved import CardKey, SavedCard

# Each ranks every player of a card.
_PAGES_PER_MINUTE = 30


class CardButtons(Cog):
    def __init__(self, app: App, ui: Ui) -> None:
        super().__init__(app, ui)
        self._pages = Allowances(_PAGES_PER_MINUTE, app.clock)

    @property
    def routes(self) -> Mapping[str, Route]:
        return {
            Action.PLAY_ON_CARD: self._play_on_card,
            Action.JOIN: self._join,
            Action.PAST_DAY: self._past_day,
            Action.NEXT_ON_CARD: partial(self._start_round, is_on_card=True),
            Action.NEXT: partial(self._start_round, is_on_card=False),
            Action.END_ON_CARD: partial(self._end, is_on_card=True),
            Action.END: partial(self._end, is_on_card=False),
            Action.STANDINGS: partial(self._standings, is_on_card=True),
            Action.STANDINGS_PAGE: partial(self._standings, is_on_card=False),
        }

    @Cog.listener()
    async def on_ready(self) -> None:
        self.timer.start()

    async def _play_on_card(self, interaction: Interaction, card_id: str) -> None:
        if day := Day.of_card(card_id):
            await self.joining.daily_card(interaction, day)
        else:
            await self.joining.race(interaction, card_id, is_on_card=True)

    async def _join(self, interaction: Interaction, payload: str) -> None:
        """On a shared result of any day, Play is for today's word."""
        card_id, message_id = read_card(payload)
        if day := Day.of_card(card_id):
            await self.joining.today(interaction, day.list_name or None, day.language or None)
        else:
            await self.joining.race(interaction, card_id, message_id=message_id)

    async def _past_day(self, interaction: Interaction, card_id: str) -> None:
        if (day := Day.of_card(card_id)) is None or day.has_own_word:
            raise RefusalError("outdated")
        await self.joining.past_day(interaction, day)

    async def _start_round(
        self, interaction: Interaction, card_id: str, *, is_on_card: bool
    ) -> None:
        """An organizer who plays has their board at once."""
        seat, saved = seat_of(interaction), await self._race(interaction, card_id)
        await self.timer.follow(await self.app.races.start_round(seat, saved))
        if is_on_card and not await self.app.store.entries.is_awaited(saved.key, seat.user_id):
            await self.cards.clicked(interaction, saved)
        else:
            await self.joining.race(interaction, card_id, is_on_card=is_on_card)

    async def _end(self, interaction: Interaction, card_id: str, *, is_on_card: bool) -> None:
        saved = await self._race(interaction, card_id)
        await self.timer.follow(await self.app.races.end(seat_of(interaction), saved))
        if is_on_card:
            await self.cards.clicked(interaction, saved)
            return
        try:
            await self.cards.tell_ending(interaction, saved.key)
        finally:
            self.cards.redraw(saved.key)

    async def _standings(self, interaction: Interaction, payload: str, *, is_on_card: bool) -> None:
        seat, (card_id, page) = seat_of(interaction), read_card(payload)
        key, page = CardKey(seat.place.channel_id, card_id), page or 0
        self._pages.spend(seat.user_id)
        await self.timer.settle(seat.place)
        saved = await self.app.store.cards.get(key)
        # A crowd takes a while to read, but an ending is deleted once the click has shown it.
        is_ending = saved is None or saved.card.is_closed
        if is_on_card and saved and not is_ending:
            await self.cards.clicked(interaction, saved)
        found = await self.app.cards.page(key, page * PAGE, PAGE)
        if found is None:
            raise RefusalError("card_gone")
        saved, standings, _ = found
        markup = DiscordMarkup(self.app.looks.of(seat.user_id), saved.card.rules.alphabet)
        if saved.card.match:
            rows = table_rows(standings, markup, page * PAGE, PAGE)
        else:
            rows = listed(standings, page * PAGE, markup)
        screen = standings_page(standings, rows, page, markup)
        if is_on_card and is_ending:
            await self.cards.clicked(interaction, saved)
        await self.sender.update(interaction, screen)

    async def _race(self, interaction: Interaction, card_id: str) -> SavedCard:
        place = seat_of(interaction).place
        await self.timer.settle(place)
        return await self.app.races.get(CardKey(place.channel_id, card_id))
