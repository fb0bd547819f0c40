"""A channel's daily that runs itself. Its rules are on its open card, and nowhere else."""

import secrets
from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import NamedTuple

from bot.engine.game.card import OWN_WORDS, Card, Day, Schedule
from bot.engine.game.daily import day_end
from bot.engine.game.rules import Kind
from bot.engine.game.scoring import Word
from bot.engine.words.library import BUILT_IN
from bot.engine.words.wordlist import WordList
from bot.errors import RefusalError
from bot.service.dailies import Dailies
from bot.service.dealer import Dealer, Options
from bot.service.seat import Seat
from bot.storage.saved import CardKey, Place, SavedCard
from bot.storage.store import Store

# Discord says only that a nonce holds for "a few minutes".
NONCE_SECONDS = 90


class Changes(NamedTuple):
    """What /schedule names. None leaves a rule as it is."""

    language: str | None = None
    list_name: str | None = None
    timezone: str | None = None
    hints: bool | None = None
    words: tuple[Word, ...] | None = None


class Scheduled(NamedTuple):
    saved: SavedCard
    """Today's card."""
    schedule: Schedule
    replaced: SavedCard | None
    """A card that nobody had played, which is gone."""
    is_in_effect: bool
    """False if today's card keeps its rules, since it has players."""


class Schedules:
    def __init__(
        self, store: Store, dailies: Dailies, dealer: Dealer, clock: Callable[[], float]
    ) -> None:
        self._store = store
        self._dailies = dailies
        self._dealer = dealer
        self._clock = clock
        self._languages: dict[int, str] = {}
        """That of each channel's scheduled card, so that no command has to read it."""

    async def load(self) -> None:
        for saved in await self._store.cards.scheduled():
            self._languages[saved.place.channel_id] = saved.card.rules.language
        for saved in await self._store.cards.unsettled():
            self._dailies.note_closed(saved.card)

    def forget_channels(self, channel_ids: Iterable[int]) -> None:
        for channel_id in channel_ids:
            self._languages.pop(channel_id, None)

    def language_in(self, place: Place) -> str:
        return self._languages.get(place.parent_id or place.channel_id, "")

    async def words_for(self, seat: Seat, changes: Changes) -> WordList:
        """The list that the changes would leave the schedule with."""
        current = await self._dailies.scheduled(seat.place)
        return self._words(seat, current and current.card.schedule, changes)

    async def change(self, seat: Seat, changes: Changes) -> Scheduled:
        """Start the channel's schedule, or change it."""
        self._dealer.check_hints(changes.hints)
        store = self._store
        async with store.transaction():
            current = await self._dailies.scheduled(seat.place)
            before = current and current.card.schedule
            if current and await store.entries.has_players(current.key):
                schedule = self._changed(seat, before, changes)
                card = current.card._replace(series=schedule)
                saved = await store.cards.update(current._replace(card=card)) or current
                return Scheduled(saved, schedule, None, is_in_effect=False)
            schedule = self._changed(seat, current and _with_todays_word(current.card), changes)
            card = await self._deal(schedule)
            if begun := await self._begun_instead(seat.place, card):
                card = begun._replace(series=schedule)
            replaced = current if current and current.card.id != card.id else None
            if current:
                await store.cards.delete_in_threads(current.key)
            if replaced:
                await store.cards.delete(replaced.key)
            saved = await self._install(SavedCard(seat.place, card))
        self._languages[seat.place.channel_id] = card.rules.language
        is_in_effect = not begun and saved.card.rules.hints == card.rules.hints
        return Scheduled(saved, schedule, replaced, is_in_effect)

    async def stop(self, seat: Seat) -> SavedCard:
        async with self._store.transaction():
            saved = await self._dailies.scheduled(seat.place)
            if saved is None or saved.card.schedule is None:
                raise RefusalError("no_schedule")
            card = saved.card._replace(series=saved.card.schedule._replace(is_stopping=True))
            return await self._store.cards.update(saved._replace(card=card)) or saved

    async def close(
        self, saved: SavedCard, *, is_last: bool = False
    ) -> tuple[SavedCard | None, SavedCard | None]:
        """Close any daily card, and open its successor in the same transaction. Returns both.

        The first is None if somebody else has closed it.
        """
        store, card, now, successor = self._store, saved.card, self._clock(), None
        self._dailies.note_closed(card)
        async with store.transaction():
            schedule = card.schedule and card.schedule.after_day(
                was_played=await store.entries.has_players(saved.key)
            )
            if schedule and is_last:
                schedule = schedule._replace(is_stopping=True)
            # The ending tells from these rules whether the schedule goes on, and why not.
            ended = card._replace(series=schedule).closed(now)
            closed = await store.cards.update(saved._replace(card=ended))
            if closed is None:
                return None, None
            await store.entries.stop_boards(saved, now)
            # A merge may have brought this channel a later card with the same schedule.
            if schedule and schedule.goes_on and not await self._dailies.scheduled(saved.place):
                new = await self._deal(schedule, card.day)
                successor = await self._install(SavedCard(saved.place, new, post_began_at=0.0))
        if successor:
            self._languages[saved.place.channel_id] = successor.card.rules.language
        elif schedule and not schedule.goes_on:
            self._languages.pop(saved.place.channel_id, None)
        return closed, successor

    async def begin_post(self, key: CardKey) -> tuple[SavedCard, float] | None:
        """Record that a post is under way. Returns the card, and how long it may still be tried."""
        saved, now = await self._store.cards.get(key), self._clock()
        if saved is None or saved.post_began_at is None:
            return None
        if not saved.post_began_at:
            is_ours = await self._store.cards.change_post(key, 0.0, now)
            return (saved._replace(post_began_at=now), NONCE_SECONDS) if is_ours else None
        if seconds := self._nonce_seconds_left(saved.post_began_at):
            return saved, seconds
        await self.give_up_post(saved)
        return None

    async def give_up_post(self, saved: SavedCard) -> bool:
        """The day's first /daily posts the card instead."""
        began = saved.post_began_at
        return began is None or await self._store.cards.change_post(saved.key, began, None)

    async def take_over_post(self, saved: SavedCard) -> bool:
        """Whether a command may post the card, which the bot then does not."""
        is_under_way = saved.post_began_at and self._nonce_seconds_left(saved.post_began_at)
        return not is_under_way and await self.give_up_post(saved)

    def _nonce_seconds_left(self, began_at: float) -> float:
        passed = self._clock() - began_at
        return NONCE_SECONDS - passed if 0 <= passed < NONCE_SECONDS else 0

    async def _begun_instead(self, place: Place, new: Card) -> Card | None:
        """The channel's daily in another zone, if it has players. One day must not have two."""
        for saved in await self._store.cards.open_in(place):
            day, wanted = saved.card.day, new.day
            if day and wanted and day != wanted and not wanted.has_own_word:
                is_same_list = (day.language, day.list_name) == (wanted.language, wanted.list_name)
                if is_same_list and await self._store.entries.has_players(saved.key):
                    return saved.card
        return None

    async def _install(self, new: SavedCard) -> SavedCard:
        """A card that the channel has for that word already takes on the schedule."""
        saved = await self._store.cards.add(new)
        if saved is new:
            return new
        card = saved.card._replace(series=new.card.series)
        if not await self._store.entries.has_players(saved.key):
            card = new.card
        return await self._store.cards.update(saved._replace(card=card)) or saved

    async def _deal(self, schedule: Schedule, after: Day | None = None) -> Card:
        dailies, hints = self._dailies, schedule.hints and self._dealer.allows_hints
        words = self._list(schedule.list_name, schedule.language)
        series = dailies.series_of(schedule.timezone)
        day = await dailies.today(Day(0, words.language, words.name, series))
        # A channel that has moved west has had that zone's day already.
        number = max(day.number, after.number + 1 if after else 0)
        if not schedule.words:
            card = await dailies.deal(day._replace(number=number))
            return card._replace(rules=card.rules._replace(hints=hints), series=schedule)
        word, options = schedule.words[0], Options(language=words.language, private=True)
        rules = self._dealer.own_word_rules(word, options)
        return Card(
            day._replace(number=number, series=schedule.words_id).card_id,
            rules._replace(kind=Kind.DAILY, day=number, hints=hints),
            (word,),
            schedule.organizer,
            self._clock(),
            day_end(number, dailies.zone_of(series)),
            series=schedule.without_first_word(),
        )

    def _changed(self, seat: Seat, before: Schedule | None, changes: Changes) -> Schedule:
        words = self._words(seat, before, changes)
        schedule = (before or Schedule("", ""))._replace(
            language=words.language, list_name=words.name, idle_days=0, is_stopping=False
        )
        if changes.timezone:
            schedule = schedule._replace(timezone=changes.timezone)
        if changes.hints is not None:
            schedule = schedule._replace(hints=changes.hints)
        if changes.words is not None:
            schedule = schedule._replace(words=(), words_id="", organizer=0)
        if changes.words:
            schedule = schedule._replace(
                words=self._dealer.shuffled(changes.words),
                words_id=OWN_WORDS + secrets.token_hex(4),
                organizer=seat.user_id,
            )
        if schedule.words:
            lengths = self._dealer.own_word_lengths(words.language)
            if not all(words.alphabet.holds(w) and len(w) in lengths for w in schedule.words):
                raise RefusalError("own_words_do_not_fit")
        return schedule

    def _words(self, seat: Seat, before: Schedule | None, changes: Changes) -> WordList:
        list_name, language = changes.list_name, changes.language
        if before is None:
            return self._dealer.words(list_name, None, language, seat.locale)
        if list_name is None:
            return self._list(before.list_name, language or before.language)
        kept = before.language if list_name in BUILT_IN else ""
        return self._dealer.words(list_name, None, language or kept or None)

    def _list(self, name: str, language: str) -> WordList:
        """A list that the host has removed, or that a language lacks, gives way to the default."""
        with suppress(RefusalError):
            return self._dealer.words(name, None, language or None)
        return self._dealer.words(None, None, language or None)


def _with_todays_word(card: Card) -> Schedule | None:
    """The card's schedule, with an own word that nobody has played put back."""
    schedule, day = card.schedule, card.day
    if schedule and day and day.has_own_word and schedule.words_id in ("", day.series):
        words = (*card.secrets, *schedule.words)
        return schedule._replace(words=words, words_id=day.series, organizer=card.starter)
    return schedule
