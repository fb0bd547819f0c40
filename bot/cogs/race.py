"""Playing together on one word: /race, /daily, and the buttons of their cards."""

from collections.abc import Mapping

from discord import Interaction, app_commands

from bot.cogs.ui import options
from bot.cogs.ui.base import Cog, Route, gated
from bot.cogs.ui.ids import read_options
from bot.cogs.ui.options import ModeOption, StyleOption
from bot.cogs.ui.reading import seat_of
from bot.cogs.ui.screens import spellings
from bot.engine.game.card import Day
from bot.engine.game.rules import Mode
from bot.present.actions import Action
from bot.present.wording import card as wording
from bot.present.wording.refusals import word
from bot.service.cards import DEFAULT_MINUTES, MAX_MINUTES, RaceOpenError
from bot.service.dealer import Options
from bot.storage.saved import CardKey, SavedCard, SavedRound


class Race(Cog):
    @property
    def routes(self) -> Mapping[str, Route]:
        return {
            Action.PLAY_ON_CARD: self._play_on_card,
            Action.END_ON_CARD: self._end_on_card,
            Action.JOIN: self._join,
            Action.END: self._end,
            Action.NEW_RACE: self._race_again,
        }

    @Cog.listener()
    async def on_ready(self) -> None:
        """Races go on after a restart."""
        for saved in await self.app.store.cards.races():
            self.cards.watch(saved)
            self.cards.redraw(saved.key)

    @app_commands.command()
    @app_commands.rename(list_name="list")
    @app_commands.describe(
        minutes="How long the race stays open. Ten minutes if left out",
        mode=options.MODE,
        language=options.LANGUAGE,
        list_name=options.LIST,
        hard=options.HARD,
        length=options.LENGTH,
        spellcheck=options.SPELLCHECK,
        hints="Allow hints. The card marks whoever takes one",
    )
    @options.length_choices
    @options.language_choices
    @gated
    async def race(
        self,
        interaction: Interaction,
        minutes: app_commands.Range[int, 1, MAX_MINUTES] = DEFAULT_MINUTES,
        mode: ModeOption = Mode.CLASSIC,
        language: str | None = None,
        list_name: str | None = None,
        hard: bool = False,
        length: int | None = None,
        spellcheck: bool | None = None,
        hints: bool = False,
    ) -> None:
        """Race the channel: everyone gets the same word on a private board."""
        self.app.dealer.check_hints(hints)
        chosen = Options(list_name, length, language, mode, hard, spellcheck, hints)
        await self._open_race(interaction, chosen, minutes)

    @app_commands.command()
    @app_commands.rename(list_name="list")
    @app_commands.describe(
        language=options.LANGUAGE,
        list_name=options.LIST,
        hard=options.HARD,
        style=options.STYLE,
        contrast=options.CONTRAST,
    )
    @options.language_choices
    @gated
    async def daily(
        self,
        interaction: Interaction,
        language: str | None = None,
        list_name: str | None = None,
        hard: bool = False,
        style: StyleOption | None = None,
        contrast: bool | None = None,
    ) -> None:
        """Play today's word on a private board, and join the channel's card."""
        seat = seat_of(interaction)
        day = self.app.cards.today(list_name, language, seat.locale)
        board, card = await self.app.cards.join_daily(
            seat, day, hard=hard, style=style, contrast=contrast
        )
        await self._show_daily(interaction, board, card)

    async def _race_again(self, interaction: Interaction, payload: str) -> None:
        await self._open_race(interaction, *read_options(payload))

    async def _open_race(self, interaction: Interaction, chosen: Options, minutes: int) -> None:
        try:
            saved = await self.app.cards.open_race(seat_of(interaction), chosen, minutes)
        except RaceOpenError as other:
            saved = other.saved
            if not self.cards.is_missing(saved):
                notice = wording.race_is_open(word(other.message), saved.card.id)
                await self.sender.send(interaction, notice)
                return
        await self.cards.post(interaction, saved.key)

    async def _play_on_card(self, interaction: Interaction, card_id: str) -> None:
        seat, cards, day = seat_of(interaction), self.app.cards, Day.of_card(card_id)
        if day and day.number != cards.day_number():
            await self._show_past_day(interaction, day)
            return
        board = (
            (await cards.join_daily(seat, day))[0] if day else await cards.join_race(seat, card_id)
        )
        key = _key(interaction, card_id)
        await self._redraw_clicked(interaction, key)
        if board:
            await self.boards.show(interaction, board)
        elif self.cards.is_blocked(key):
            await self.cards.tell_ending(interaction, key)

    async def _end_on_card(self, interaction: Interaction, card_id: str) -> None:
        key = _key(interaction, card_id)
        await self.app.cards.end_race(seat_of(interaction), card_id)
        await self.cards.end_boards(key)
        await self._redraw_clicked(interaction, key)

    async def _join(self, interaction: Interaction, card_id: str) -> None:
        """On a shared result of any day, Play is for today's word."""
        seat, cards = seat_of(interaction), self.app.cards
        if day := Day.of_card(card_id):
            board, card = await cards.join_daily(seat, day._replace(number=cards.day_number()))
            await self._show_daily(interaction, board, card)
            return
        key, racing = _key(interaction, card_id), await cards.join_race(seat, card_id)
        try:
            if racing:
                await self.boards.show(interaction, racing)
            else:
                await self.cards.tell_ending(interaction, key)
        finally:
            self.cards.redraw(key)

    async def _end(self, interaction: Interaction, card_id: str) -> None:
        key = _key(interaction, card_id)
        await self.app.cards.end_race(seat_of(interaction), card_id)
        await self.cards.end_boards(key)
        try:
            await self.cards.tell_ending(interaction, key)
        finally:
            self.cards.redraw(key)

    async def _redraw_clicked(self, interaction: Interaction, key: CardKey) -> None:
        """A click on a card gives fifteen more minutes in which to edit it."""
        try:
            if sent := await self.sender.acknowledge(interaction):
                await self.cards.adopt(key, sent)
        finally:
            self.cards.redraw(key)

    async def _show_daily(
        self, interaction: Interaction, board: SavedRound, card: SavedCard
    ) -> None:
        """The card goes first: others see a follow-up to a private board as a reply to nothing."""
        seat = seat_of(interaction)
        try:
            if self.cards.is_missing(card) and not (seat.is_alone or seat.is_muted):
                await self.cards.post(interaction, card.key)
            else:
                self.cards.redraw(card.key)
        finally:
            await self.boards.show(interaction, board)

    async def _show_past_day(self, interaction: Interaction, day: Day) -> None:
        found = await self.app.cards.past_day(seat_of(interaction), day)
        if isinstance(found, SavedRound):
            await self.boards.show(interaction, found)
            return
        (spelled,) = spellings(self.app, found.rules, found.secrets)
        revealed = found.rules.alphabet.upper(spelled)
        await self.sender.send(interaction, wording.past_word(day.number, revealed, day.card_id))


def _key(interaction: Interaction, card_id: str) -> CardKey:
    return CardKey(seat_of(interaction).place.channel_id, card_id)
