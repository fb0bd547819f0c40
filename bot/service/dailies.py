"""The daily word: which day it is, a player's one attempt, and past days.

A stored card is the truth about its day. The config and the clock only decide a new one.
"""

from collections.abc import Callable
from zoneinfo import ZoneInfo

from bot.engine.game.card import Card, Day
from bot.engine.game.daily import day_end, day_number
from bot.engine.game.rules import Kind
from bot.errors import RefusalError
from bot.look import Look
from bot.service.cards import Cards
from bot.service.dealer import Dealer
from bot.service.rounds import Rounds
from bot.service.seat import Seat
from bot.storage.saved import Place, SavedCard, SavedRound
from bot.storage.store import Store

MAX_PAST_DAYS_OPEN = 5
# No two time zones are more days apart than this.
_ZONE_DAYS = 2


class Dailies:
    def __init__(
        self,
        store: Store,
        rounds: Rounds,
        cards: Cards,
        dealer: Dealer,
        timezone: str,
        clock: Callable[[], float],
    ) -> None:
        self._store = store
        self._rounds = rounds
        self._cards = cards
        self._dealer = dealer
        self._timezone = timezone
        self._clock = clock
        self._last_closed: dict[Day, int] = {}
        """By language, list and zone. The clock may step back, but a day does not come again."""

    async def scheduled(self, place: Place) -> SavedCard | None:
        """The open card that carries the schedule of this channel, or of this thread's channel."""
        cards = await self._store.cards.open_in(place)
        return next((saved for saved in cards if saved.card.schedule), None)

    async def card_here(self, seat: Seat, list_name: str | None, language: str | None) -> SavedCard:
        """The channel's card for today's word. It is made if there is none."""
        if scheduled := await self._scheduled_for(seat, list_name, language):
            card = scheduled.card._replace(series=None)
        else:
            words = self._dealer.words(list_name, None, language, seat.locale)
            card = await self.deal(await self.today(Day(0, words.language, words.name)))
        async with self._store.transaction():
            return await self._store.cards.add(SavedCard(seat.place, card))

    async def join(self, seat: Seat, saved: SavedCard, *, hard: bool = False) -> SavedRound:
        """The player's one attempt. One that has no guess yet can still be made hard."""
        board = await self._cards.enter(seat, saved.key, hard=hard)
        if board is None:
            raise RefusalError("day_changed")
        return await self._hardened(board) if hard else board

    async def day_here(
        self, seat: Seat, number: int, list_name: str | None, language: str | None
    ) -> Day:
        """An earlier day as this channel had it, but with the list's word for an organizer's."""
        scheduled = await self._scheduled_for(seat, list_name, language)
        if scheduled and (day := scheduled.card.day) and (schedule := scheduled.card.schedule):
            series = self.series_of(schedule.timezone) if day.has_own_word else day.series
            return day._replace(number=number, series=series)
        words = self._dealer.words(list_name, None, language, seat.locale)
        return Day(number, words.language, words.name)

    async def play_past_day(
        self, seat: Seat, day: Day, look: Look, *, hard: bool = False
    ) -> SavedRound:
        """A private board that is on no card. One that the player began that day comes back."""
        today = (await self.today(day)).number
        if day.number > today or day.number < 1:
            raise RefusalError("future_day", today=today)
        if day.number == today:
            raise RefusalError("day_still_open", day=today)
        while not (board := await self.begun(seat, day)):
            boards = (await self._rounds.boards(seat)).all
            late = [each.round for each in boards if each.round.rules.late and not each.round.over]
            if len(late) >= MAX_PAST_DAYS_OPEN:
                raise RefusalError("too_many_past_days", days=sorted(r.rules.day for r in late))
            card = await self.deal(day)
            round_ = card.deal(seat.user_id)
            round_ = round_._replace(rules=round_.rules._replace(late=True, hard=hard))
            new = self._rounds.new(seat, round_, look)._replace(card_id=card.id)
            if await self._rounds.add(new):
                return new
        return await self._hardened(board) if hard else board

    async def begun(self, seat: Seat, day: Day) -> SavedRound | None:
        """The board that the player still has of a day."""
        for board in (await self._rounds.boards(seat)).all:
            if board.card_id == day.card_id:
                return await self._rounds.reopen(seat, board.id)
        return None

    async def is_current(self, place: Place, day: Day) -> bool:
        if not day.has_own_word:
            return (await self.today(day)).number <= day.number
        saved = await self.scheduled(place)
        return saved is not None and saved.card.rules.day <= day.number

    async def today(self, day: Day) -> Day:
        """The current day of the same language, list and zone."""
        now = self._clock()
        number = day_number(now, self.zone_of(day.series))
        near = range(number - _ZONE_DAYS, number + _ZONE_DAYS + 1)
        ids = [day._replace(number=each).card_id for each in near]
        if (saved := await self._store.cards.any_of(ids, now)) and saved.card.day:
            return saved.card.day
        last = self._last_closed.get(day._replace(number=0), 0)
        return day._replace(number=last + 1 if number <= last < number + _ZONE_DAYS else number)

    async def deal(self, day: Day) -> Card:
        """A new card. It has the word and the closing time of that day's other cards and boards."""
        closes_at = day_end(day.number, self.zone_of(day.series))
        if saved := await self._store.cards.any_of([day.card_id]):
            round_, closes_at = saved.card.deal(0), saved.card.closes_at
        elif board := await self._store.rounds.any_of_card(day.card_id):
            round_ = board.round
        else:
            round_ = self._dealer.daily(day)
        hints = self._dealer.allows_hints
        rules = round_.rules._replace(kind=Kind.DAILY, hard=False, late=False, hints=hints)
        return Card(day.card_id, rules, round_.secrets, 0, self._clock(), closes_at)

    def note_closed(self, card: Card) -> None:
        if (day := card.day) and not day.has_own_word:
            series = day._replace(number=0)
            self._last_closed[series] = max(day.number, self._last_closed.get(series, 0))

    def series_of(self, timezone: str) -> str:
        """Another zone has its own words, since its cards end while the host's are still open."""
        return "" if timezone == self._timezone else timezone

    def zone_of(self, timezone: str) -> ZoneInfo:
        return ZoneInfo(timezone or self._timezone)

    async def _scheduled_for(
        self, seat: Seat, list_name: str | None, language: str | None
    ) -> SavedCard | None:
        """The scheduled card, unless another list or language was asked for."""
        saved = await self.scheduled(seat.place)
        day = saved and saved.card.day
        if day and list_name in (None, day.list_name) and language in (None, day.language):
            return saved
        return None

    async def _hardened(self, board: SavedRound) -> SavedRound:
        round_ = board.round
        if round_.moves or round_.over or round_.rules.hard:
            return board
        round_ = round_._replace(rules=round_.rules._replace(hard=True))
        return await self._store.rounds.update(board._replace(round=round_)) or board
