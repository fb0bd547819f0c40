"""Races and matches: opening one, who may move it on, and each step from its start to its end."""

import asyncio
import secrets
from collections.abc import Callable, Sequence
from typing import NamedTuple

from bot.engine.game import match
from bot.engine.game.card import Card, Match, Phase
from bot.engine.game.rules import Kind, Mode
from bot.engine.game.scoring import Word
from bot.errors import RefusalError
from bot.service.dealer import Dealer, Options
from bot.service.routing import Routing
from bot.service.seat import Seat
from bot.storage.saved import CardKey, Place, SavedCard
from bot.storage.store import Store

DEFAULT_MINUTES = 10
MAX_MINUTES = 24 * 60


class Plan(NamedTuple):
    """What an organizer asks for. One round is a race, and more are a match."""

    options: Options
    minutes: int = 0
    """0 leaves it to the usual time."""
    rounds: int = 1
    has_own_words: bool = False
    organizer: int = 0
    """Of the match before, in a rematch."""

    @classmethod
    def of(cls, card: Card) -> "Plan":
        """The plan for another one like this."""
        rules = card.rules
        organizer = card.starter if card.match and not rules.own_word else 0
        rounds = rules.match_rounds or 1
        return cls(Options.of(rules), card.minutes, rounds, rules.own_word, organizer)


class RaceOpenError(RefusalError):
    """A channel has one open race or match at a time."""

    def __init__(self, saved: SavedCard) -> None:
        super().__init__("match_open" if saved.card.match else "race_open")
        self.saved = saved


class Races:
    """Each step returns the card as it now is, or None if somebody else took that step first."""

    def __init__(
        self, store: Store, dealer: Dealer, routing: Routing, clock: Callable[[], float]
    ) -> None:
        self._store = store
        self._dealer = dealer
        self._routing = routing
        self._clock = clock

    async def open_in(self, channel_id: int) -> SavedCard | None:
        cards = await self._store.cards.open_in(Place(channel_id))
        return next((saved for saved in cards if not saved.card.is_daily), None)

    async def get(self, key: CardKey) -> SavedCard:
        saved = await self._store.cards.get(key)
        if saved is None or saved.card.is_daily:
            raise RefusalError("race_gone")
        return saved

    async def check(self, seat: Seat, plan: Plan) -> None:
        """Refuse what can be refused before the organizer has typed any words."""
        seat.check_may_post()
        self._dealer.check_hints(plan.options.hints)
        if not 0 <= plan.minutes <= MAX_MINUTES:
            raise RefusalError("bad_minutes", most=MAX_MINUTES)
        if not 1 <= plan.rounds <= match.MAX_ROUNDS:
            raise RefusalError("bad_rounds", most=match.MAX_ROUNDS)
        if plan.has_own_words and plan.options.mode is not Mode.CLASSIC:
            raise RefusalError("own_words_are_classic")
        if plan.has_own_words and plan.options.list_name:
            raise RefusalError("own_words_or_list")
        if other := await self.open_in(seat.place.channel_id):
            raise RaceOpenError(other)

    async def open(self, seat: Seat, plan: Plan, own_words: Sequence[Word] = ()) -> SavedCard:
        await self.check(seat, plan)
        if plan.has_own_words and len(own_words) < plan.rounds:
            raise RefusalError("too_few_own_words", found=len(own_words), needed=plan.rounds)
        # A host's long list, and the adversary's answer to an opening, would hold up other replies.
        card = await asyncio.to_thread(self._deal, seat, plan, own_words)
        async with self._store.transaction():
            if other := await self.open_in(seat.place.channel_id):
                raise RaceOpenError(other)
            self._routing.race_started(seat.place.channel_id)
            return await self._store.cards.add(SavedCard(seat.place, card))

    async def start_round(self, seat: Seat, saved: SavedCard) -> SavedCard | None:
        """Start, or Next."""
        card = saved.card
        if card.is_closed or card.match is None or card.is_in_play:
            return None
        seat.check_may_post()
        if not self.may_start(seat, card):
            raise RefusalError("may_not_start" if card.phase is Phase.LOBBY else "may_not_hurry")
        if not await self._store.entries.has_players(saved.key):
            raise RefusalError("nobody_joined")
        return await self._next_round(saved, card.match)

    def may_start(self, seat: Seat, card: Card) -> bool:
        """Whoever asked for a rematch is not left waiting for an organizer who has gone."""
        has_waited = self._clock() >= card.opened_at + match.REMATCH_WAIT_SECONDS
        is_overdue = card.match is not None and card.match.is_rematch and has_waited
        return _is_in_charge(seat, card) or is_overdue

    async def end(self, seat: Seat, saved: SavedCard) -> SavedCard | None:
        current: SavedCard | None = saved
        while current and not current.card.is_closed:
            seat.check_may_post()
            if not _is_in_charge(seat, current.card):
                raise RefusalError("may_not_end_match" if saved.card.match else "may_not_end_race")
            if ended := await self._close(current, is_last=True):
                return ended
            current = await self._store.cards.get(saved.key)
        return None

    async def time_is_up(self, saved: SavedCard) -> SavedCard | None:
        card = saved.card
        if card.match and card.phase is Phase.BREAK:
            return await self._next_round(saved, card.match)
        return await self._close(saved, is_last=card.phase is Phase.LOBBY)

    async def close_if_all_finished(self, key: CardKey) -> SavedCard | None:
        """A race stays open for whoever may still come. A match's round does not."""
        saved = await self._store.cards.get(key)
        is_match_round = saved and saved.card.match and saved.card.is_in_play
        if saved and is_match_round and await self._store.entries.have_all_finished(key):
            return await self._close(saved, is_last=False)
        return None

    async def _close(self, saved: SavedCard, *, is_last: bool) -> SavedCard | None:
        """Close the round that is in play, if one is, and the card too unless a break follows."""
        store, card, now = self._store, saved.card, self._clock()
        async with store.transaction():
            entries = await store.entries.first(saved.key) if card.match else []
            players = [entry.player for entry in entries if entry.has_played(card)]
            after = card.closed(now) if is_last or not players else match.after_round(card, now)
            stored = await store.cards.update(saved._replace(card=after))
            if stored and card.is_in_play:
                await store.entries.stop_boards(saved, now)
            if stored and not after.is_closed:
                await store.entries.await_only(saved.key, players)
        return stored

    async def _next_round(self, saved: SavedCard, series: Match) -> SavedCard | None:
        store, card = self._store, saved.card
        after = await asyncio.to_thread(self._next_card, card, series.words)
        async with store.transaction():
            if stored := await store.cards.update(saved._replace(card=after)):
                entries = await store.entries.first(saved.key)
                totals = {entry.player: entry.total(card) for entry in entries}
                await store.entries.carry_over(saved.key, totals)
        return stored

    def _next_card(self, card: Card, words: Sequence[Word]) -> Card:
        answers = self._dealer.answers(card.rules._replace(length=len(words[0])))
        return match.next_round(card, words, answers, self._clock())

    def _deal(self, seat: Seat, plan: Plan, own_words: Sequence[Word]) -> Card:
        options = plan.options._replace(private=True, hints=bool(plan.options.hints))
        if plan.has_own_words:
            words = self._dealer.shuffled(own_words)[: plan.rounds]
            rules = self._dealer.own_word_rules(words[0], options, seat.locale)
        else:
            rules, words = self._dealer.for_rounds(plan.rounds, options, seat.locale)
        rules, now, boards = rules._replace(kind=Kind.RACE), self._clock(), rules.mode.boards
        card_id, organizer = f"race:{secrets.token_hex(6)}", plan.organizer or seat.user_id
        if plan.rounds == 1:
            minutes = plan.minutes or DEFAULT_MINUTES
            card = Card(card_id, rules, (), organizer, now, now + 60 * minutes, minutes)
            return match.with_words(card, words, self._dealer.answers(rules))
        return Card(
            card_id,
            rules._replace(match_rounds=plan.rounds),
            words[:boards],
            organizer,
            now,
            now + match.LOBBY_SECONDS,
            plan.minutes or match.MINUTES_PER_BOARD * boards,
            series=Match(Phase.LOBBY, words, is_rematch=organizer != seat.user_id),
        )


def _is_in_charge(seat: Seat, card: Card) -> bool:
    return seat.user_id == card.starter or seat.is_moderator
