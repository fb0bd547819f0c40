"""Moves in rounds. Each is stored before it is returned, and is made anew if it lost a race."""

import asyncio
import secrets
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from math import ceil
from weakref import WeakValueDictionary

from bot.config.settings import Settings
from bot.engine.analysis.variants.base import Boards
from bot.engine.game.round import Round
from bot.engine.game.rules import Kind, Mode, Players
from bot.engine.words.library import Library
from bot.errors import Message, RefusalError, StorageError
from bot.look import Look
from bot.service.dealer import Dealer
from bot.service.looks import Looks
from bot.service.marks import Marks
from bot.service.pastes import shows_rows
from bot.service.routing import PlayerBoards, Routing, WhichBoardError
from bot.service.seat import Seat
from bot.service.typos import check_for_typo
from bot.storage.saved import SavedRound
from bot.storage.store import Store

ANYONE_MAY_END_AFTER = 10 * 60


class SeatTakenError(RefusalError):
    """A new round was wanted where one is still being played, or has an ending to show."""

    def __init__(self, saved: SavedRound) -> None:
        super().__init__("private_round_live" if saved.owner_id else "round_live")
        self.saved = saved


class Rounds:
    """A `round_id` aims at one round, as a button does. Without one, `Routing` chooses."""

    def __init__(
        self,
        store: Store,
        library: Library,
        dealer: Dealer,
        routing: Routing,
        looks: Looks,
        marks: Marks,
        settings: Settings,
        clock: Callable[[], float],
    ) -> None:
        self._store = store
        self._library = library
        self._dealer = dealer
        self._routing = routing
        self._looks = looks
        self._marks = marks
        self._defaults = settings.game
        self._clock = clock
        self._last_stamp = 0.0
        self._queues = WeakValueDictionary[int, asyncio.Lock]()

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

    async def start(self, seat: Seat, saved: SavedRound) -> SavedRound:
        saved = self._looks.applied(seat.user_id, saved)
        rules = saved.round.rules
        if rules.players is Players.TURNS and (rules.private or seat.is_alone):
            raise RefusalError("turns_need_company")
        while True:
            await self.check_room(seat, private=rules.private)
            if await self.add(saved):
                if not rules.private:
                    self._routing.round_started(seat.place.channel_id)
                return saved

    async def add(self, saved: SavedRound) -> bool:
        """False if its seat is taken."""
        return await self._store.rounds.add(saved, self._oldest_allowed())

    async def check_room(self, seat: Seat, *, private: bool) -> None:
        """Refuse if a new round would replace a live one, or an ending that nobody saw."""
        if not private:
            seat.check_may_post()
        for saved in (await self.boards(seat)).all:
            if not saved.card_id and saved.round.rules.private == private:
                if not saved.is_shown:
                    raise SeatTakenError(saved)
                await self._store.rounds.delete(saved.id)

    async def guess(
        self,
        seat: Seat,
        typed: str,
        round_id: int | None = None,
        *,
        moves: int | None = None,
        is_meant: bool = False,
    ) -> SavedRound:
        """`moves` is how many the board had when a question was asked. `is_meant` asks no more."""
        attempt = partial(self._try_guess, seat, typed, round_id, moves, is_meant)
        if stored := await attempt():
            return stored
        # Those who lost a race go one by one, or each would play again after every other's move.
        async with self._queues.setdefault(seat.place.channel_id, asyncio.Lock()):
            while True:
                if stored := await attempt():
                    return stored

    async def _try_guess(
        self, seat: Seat, typed: str, round_id: int | None, moves: int | None, is_meant: bool
    ) -> SavedRound | None:
        """None if the round changed meanwhile."""
        boards = await self.boards(seat)
        saved = await self._playing(seat, boards, round_id)
        if moves not in (None, len(saved.round.moves)):
            raise RefusalError("question_outdated")
        round_ = await self._play(seat, saved, typed)
        word = round_.guesses[-1]
        is_unaimed_and_public = round_id is None and not saved.owner_id and not seat.is_alone
        if is_unaimed_and_public and boards.knows_card_word(word):
            raise WhichBoardError(Message.of("word_is_secret"), [saved], [])
        if not is_meant:
            check_for_typo(saved, word, self._library)
        names = saved.names if saved.owner_id else {**saved.names, seat.user_id: seat.name}
        moved = saved._replace(round=round_, names=names, active_at=self._clock())
        return await self._save(seat, moved)

    def check_turn(self, seat: Seat, saved: SavedRound) -> None:
        """Refuse a player who may not make the next guess."""
        self._check_not_setter(seat, saved)
        saved.round.check_turn(seat.user_id)
        if not saved.owner_id:
            seat.check_may_post()

    async def give_up(self, seat: Seat, round_id: int) -> SavedRound:
        while True:
            saved = await self.check_give_up(seat, round_id)
            if stored := await self._save(seat, saved._replace(round=saved.round.give_up())):
                return stored

    async def check_give_up(self, seat: Seat, round_id: int) -> SavedRound:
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

    async def reopen(self, seat: Seat, round_id: int | None = None) -> SavedRound:
        """The round to show again, in the player's look."""
        while True:
            boards = await self.boards(seat)
            if round_id is None:
                before = await self._routing.aim(seat, boards, to_play=False)
            else:
                before = boards.shown(round_id)
            saved = self._looks.applied(seat.user_id, before)
            if saved.owner_id and not saved.round.over:
                saved = saved._replace(place=seat.place, used_at=self._stamp())
            try:
                if stored := saved if saved == before else await self._store.rounds.update(saved):
                    return stored
            except StorageError:
                # No move is at stake, so a full disk must not hide the board.
                return saved

    async def check_hint(self, seat: Seat, round_id: int | None = None) -> SavedRound:
        """The round that a hint is for. Count it with `count_hint` once it has been shown."""
        if not self._defaults.hints:
            raise RefusalError("hints_off")
        saved = await self._playing(seat, await self.boards(seat), round_id)
        self._check_not_setter(seat, saved)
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
        live = boards.live_anywhere
        copied = [it for it in live if it.owner_id and shows_rows(it.round, rows)]
        for saved in live:
            is_covered = saved in (*boards.live, *copied) or saved.round.rules.kind is Kind.RACE
            if is_covered and not (self._defaults.hints and saved.round.rules.hints):
                raise RefusalError("assist_off", command=command)
        return copied

    async def check_solve(self, seat: Seat, mode: Mode) -> None:
        """Keep /solve from giving a racer whose hints are off a line to play."""
        for saved in (await self.boards(seat)).live_anywhere:
            rules = saved.round.rules
            is_covered = rules.kind is Kind.RACE and rules.mode is mode
            if is_covered and not (self._defaults.hints and rules.hints):
                raise RefusalError("assist_off", command="solve")

    def remember_setter(self, user_id: int, saved: SavedRound) -> None:
        """Before a user is forgotten: they must still not guess a word that they set."""
        round_ = saved.round
        if round_.rules.kind is Kind.CHALLENGE and round_.starter == user_id and not round_.over:
            # Each guess lets the round idle anew. Its ending drops the mark.
            longest = round_.tries_left * self._defaults.idle_hours * 3600
            self._marks.add(_setter(saved), user_id, self._clock() + longest)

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

    async def expire(self) -> None:
        await self._store.expire(self._clock(), self._oldest_allowed())

    async def _playing(self, seat: Seat, boards: PlayerBoards, round_id: int | None) -> SavedRound:
        if round_id is None:
            round_id = (await self._routing.aim(seat, boards)).id
        return boards.playing(round_id)

    def _check_not_setter(self, seat: Seat, saved: SavedRound) -> None:
        if not saved.round.starter and self._marks.has(_setter(saved), seat.user_id):
            raise RefusalError("setter_may_not_play")

    async def _play(self, seat: Seat, saved: SavedRound, typed: str) -> Round:
        round_, rules = saved.round, saved.round.rules
        if not rules.private:
            seat.check_may_post()
        library = self._library.in_language(rules.language)
        play = partial(round_.guess, typed, seat.user_id, library.is_word)
        try:
            self._check_not_setter(seat, saved)
            if rules.mode is Mode.ADVERSARY:
                # A list's first guess indexes all its answers, which would hold up other replies.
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
            self._looks.applied(seat.user_id, saved)._replace(
                place=seat.place, used_at=self._stamp()
            )
        )
        if stored and round_.rules.kind is Kind.CHALLENGE and round_.over:
            self._marks.drop(_setter(stored))
        return stored

    def _stamp(self) -> float:
        """The time, nudged so that a coarse clock still puts two moves in order."""
        now = self._clock()
        self._last_stamp = self._last_stamp + 1e-5 if 0 <= self._last_stamp - now < 1 else now
        return self._last_stamp

    def _oldest_allowed(self) -> float:
        return self._clock() - self._defaults.idle_hours * 3600


def _setter(saved: SavedRound) -> str:
    """The scope that marks who set a challenge's word."""
    return f"round {saved.id}"
