"""Moves in rounds. Each is stored before it is returned, and is made anew if it lost a race."""

import asyncio
import secrets
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import partial
from math import ceil

from cachetools import TTLCache

from bot.config.settings import Settings
from bot.engine.analysis.variants.base import Boards
from bot.engine.game.round import Round
from bot.engine.game.rules import Kind, Mode, Players
from bot.engine.game.scoring import Word
from bot.engine.words.library import Library
from bot.errors import RefusalError, StorageError
from bot.look import Look
from bot.service.dealer import Dealer
from bot.service.pastes import shows_rows
from bot.service.routing import PlayerBoards
from bot.service.seat import Seat
from bot.storage.saved import SavedRound
from bot.storage.store import Store

ANYONE_MAY_END_AFTER = 10 * 60
ASK_BEFORE_PUBLIC_FOR = 60
_MAX_PLAYERS_REMEMBERED = 10_000


class SeatTakenError(RefusalError):
    """A new round was wanted where one is still being played, or has an ending to show."""

    def __init__(self, saved: SavedRound) -> None:
        super().__init__("private_round_live" if saved.owner_id else "round_live")
        self.saved = saved


class WouldGoPublicError(RefusalError):
    """A /guess that was probably meant for a private board that has ended."""

    def __init__(self, saved: SavedRound, word: Word) -> None:
        super().__init__("would_go_public", word=saved.round.rules.alphabet.upper(word))
        self.saved, self.word = saved, word


class Rounds:
    """A `round_id` aims at one round, as a button does. Without one, `PlayerBoards` chooses."""

    def __init__(
        self,
        store: Store,
        library: Library,
        dealer: Dealer,
        settings: Settings,
        clock: Callable[[], float],
    ) -> None:
        self._store = store
        self._library = library
        self._dealer = dealer
        self._defaults = settings.game
        self._clock = clock
        self._last_stamp = 0.0
        self._just_ended = TTLCache[tuple[int, int], float](
            _MAX_PLAYERS_REMEMBERED, ASK_BEFORE_PUBLIC_FOR, clock
        )

    async def boards(self, seat: Seat) -> PlayerBoards:
        found = await self._store.rounds.find(
            seat.place.channel_id, seat.user_id, self._oldest_allowed()
        )
        return PlayerBoards(found, seat.user_id, self._clock())

    def new(self, seat: Seat, round_: Round, look: Look) -> SavedRound:
        """A round that is not stored yet."""
        names = {} if round_.rules.private else {seat.user_id: seat.name}
        round_id = secrets.randbits(63)
        return SavedRound(round_id, seat.place, round_, self._clock(), look, self._stamp(), names)

    async def start(self, seat: Seat, saved: SavedRound) -> list[SavedRound]:
        """Returns the live rounds that it stands beside."""
        rules = saved.round.rules
        if rules.players is Players.TURNS and (rules.private or seat.is_alone):
            raise RefusalError("turns_need_company")
        while True:
            boards = await self.check_room(seat, private=rules.private)
            if await self.add(saved):
                return boards.live

    async def add(self, saved: SavedRound) -> bool:
        """False if its seat is taken."""
        return await self._store.rounds.add(saved, self._oldest_allowed())

    async def check_room(self, seat: Seat, *, private: bool) -> PlayerBoards:
        """Refuse if a new round would replace a live one, or an ending that nobody saw."""
        if not private:
            seat.check_may_post()
        boards = await self.boards(seat)
        for saved in boards.all:
            if not saved.card_id and saved.round.rules.private == private:
                if not saved.is_shown:
                    raise SeatTakenError(saved)
                await self._store.rounds.delete(saved.id)
        return boards

    async def guess(self, seat: Seat, typed: str, round_id: int | None = None) -> SavedRound:
        while True:
            boards = await self.boards(seat)
            if round_id is None and not boards.here and self.has_just_ended(seat, boards):
                raise RefusalError("private_board_ended")
            saved = boards.playing(round_id)
            round_ = await self._play(seat, saved.round, typed)
            word = round_.guesses[-1]
            is_unaimed_and_public = round_id is None and not saved.owner_id and not seat.is_alone
            if is_unaimed_and_public and (
                self.has_just_ended(seat, boards) or boards.knows_card_word(word)
            ):
                raise WouldGoPublicError(saved, word)
            names = saved.names if saved.owner_id else {**saved.names, seat.user_id: seat.name}
            moved = saved._replace(round=round_, names=names, active_at=self._clock())
            if stored := await self._save(seat, moved):
                return stored

    async def give_up(self, seat: Seat, round_id: int | None = None) -> SavedRound:
        while True:
            saved = await self.check_give_up(seat, round_id)
            if stored := await self._save(seat, saved._replace(round=saved.round.give_up())):
                return stored

    async def check_give_up(self, seat: Seat, round_id: int | None) -> SavedRound:
        saved, now = (await self.boards(seat)).playing(round_id), self._clock()
        if saved.owner_id:
            return saved
        seat.check_may_post()
        if seat.user_id == saved.round.starter or seat.is_moderator:
            return saved
        if saved.active_at > now:
            # The clock was set back, so the wait starts over.
            await self._store.rounds.update(saved._replace(active_at=now))
        if (wait := min(saved.active_at, now) + ANYONE_MAY_END_AFTER - now) > 0:
            is_challenge = saved.round.rules.kind is Kind.CHALLENGE
            raise RefusalError(
                "too_soon_to_end", is_challenge=is_challenge, minutes=ceil(wait / 60)
            )
        return saved

    async def reopen(
        self,
        seat: Seat,
        round_id: int | None = None,
        style: str | None = None,
        contrast: bool | None = None,
    ) -> SavedRound:
        """The round to show again. A look chosen here is the player's own until it ends."""
        while True:
            before = saved = (await self.boards(seat)).shown(round_id)
            if saved.owner_id:
                saved = saved._replace(look=saved.look.changed(style, contrast))
            elif style is not None or contrast is not None:
                look = saved.own_looks.get(seat.user_id, saved.look).changed(style, contrast)
                looks = {**saved.own_looks, seat.user_id: look}
                if look == saved.look:
                    del looks[seat.user_id]
                saved = saved._replace(own_looks=looks)
            if saved.owner_id and not saved.round.over:
                saved = saved._replace(place=seat.place, used_at=self._stamp())
            if stored := saved if saved == before else await self._store.rounds.update(saved):
                return stored

    async def check_hint(self, seat: Seat, round_id: int | None = None) -> SavedRound:
        """The round that a hint is for. Count it with `count_hint` once it has been shown."""
        saved = (await self.boards(seat)).playing(round_id)
        if not self._defaults.hints:
            raise RefusalError("hints_off")
        saved.round.take_hint(seat.user_id)
        return saved

    async def count_hint(self, round_id: int) -> SavedRound | None:
        """It does not count as activity, so hints cannot keep a round stuck."""
        while saved := await self._store.rounds.get(round_id):
            counted = saved.round._replace(hints_used=saved.round.hints_used + 1)
            used_at = saved.used_at if counted.over else self._stamp()
            if stored := await self._store.rounds.update(
                saved._replace(round=counted, used_at=used_at)
            ):
                return stored
        return None

    async def check_assist(self, seat: Seat, command: str, rows: Boards = ()) -> list[SavedRound]:
        """Keep /assist and /review from standing in for a /hint that is turned off.

        Returns the player's open boards that show these `rows`, for which advice is a hint.
        """
        boards = await self.boards(seat)
        live = [it for it in boards.all if not (it.round.over or boards.has_closed(it))]
        copied = [it for it in live if it.owner_id and shows_rows(it.round, rows)]
        for saved in live:
            is_covered = saved in (*boards.live, *copied) or saved.round.rules.kind is Kind.RACE
            if is_covered and not (self._defaults.hints and saved.round.rules.hints):
                raise RefusalError("assist_off", command=command)
        return copied

    async def delivered(self, saved: SavedRound, viewer: int | None = None) -> None:
        """A board has been seen: by its players or, given a viewer, in that player's own look.

        A finished round is then deleted, unless a card or somebody's own copy still needs it.
        """
        if not saved.round.over or saved.is_out_of_time:
            return
        current: SavedRound | None = saved
        # A round that cannot be deleted now has its ending shown again, or expires.
        with suppress(StorageError):
            while current:
                waiting = {key: look for key, look in current.own_looks.items() if key != viewer}
                seen = current._replace(is_shown=current.is_shown or not viewer, own_looks=waiting)
                is_on_a_card = seen.round.rules.kind is Kind.RACE or seen.closes_at > self._clock()
                is_done = seen.is_shown and not waiting and not is_on_a_card
                if is_done and await self._store.rounds.delete_unless_on_a_card(seen.id):
                    return
                if seen == current or await self._store.rounds.update(seen):
                    return
                current = await self._store.rounds.get(saved.id)

    def has_just_ended(self, seat: Seat, boards: PlayerBoards) -> bool:
        """Whether a command of this player's may be meant for a private board that is gone."""
        remembered = self._just_ended.get((seat.place.channel_id, seat.user_id), 0)
        ends = (remembered, *boards.card_board_ends)
        return any(abs(self._clock() - end) < ASK_BEFORE_PUBLIC_FOR for end in ends)

    def note_ended(self, channel_id: int, players: Iterable[int], at: float) -> None:
        """Their private boards have ended, and may be gone from the database."""
        for player in players:
            self._just_ended[channel_id, player] = at

    async def expire(self) -> None:
        await self._store.expire(self._clock(), self._oldest_allowed())

    async def _play(self, seat: Seat, round_: Round, typed: str) -> Round:
        rules = round_.rules
        if not rules.private:
            seat.check_may_post()
        library = self._library.in_language(rules.language)
        play = partial(round_.guess, typed, seat.user_id, library.is_word)
        try:
            if rules.mode is Mode.ADVERSARY:
                # It scores every answer, which on a long list would hold up other replies.
                after = await asyncio.to_thread(play, self._dealer.answers(rules))
            else:
                after = play()
            word = after.guesses[-1]
            if (
                not rules.private
                and word not in after.secrets
                and self._dealer.is_slur(word, rules)
            ):
                raise RefusalError("slur_in_public")
        except RefusalError as refusal:
            raise RefusalError("no_try_used", reason=refusal.message) from None
        return after

    async def _save(self, seat: Seat, saved: SavedRound) -> SavedRound | None:
        round_ = saved.round
        if round_.rules.kind is Kind.DAILY and 0 < saved.closes_at <= self._clock():
            saved = saved._replace(round=round_._replace(rules=round_.rules._replace(late=True)))
        stored = await self._store.rounds.update(
            saved._replace(place=seat.place, used_at=self._stamp())
        )
        if stored and stored.owner_id and stored.round.over:
            self.note_ended(seat.place.channel_id, [seat.user_id], self._clock())
        return stored

    def _stamp(self) -> float:
        """The time, nudged so that a coarse clock still puts two moves in order."""
        now = self._clock()
        self._last_stamp = self._last_stamp + 1e-5 if 0 <= self._last_stamp - now < 1 else now
        return self._last_stamp

    def _oldest_allowed(self) -> float:
        return self._clock() - self._defaults.idle_hours * 3600
