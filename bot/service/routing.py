"""Which of the boards around a player a command or a button is meant for."""

from collections.abc import Callable
from itertools import count
from typing import NamedTuple

from cachetools import TTLCache

from bot.engine.game.card import Card
from bot.engine.game.rules import Kind
from bot.errors import Message, RefusalError
from bot.service.seat import Seat
from bot.storage.rounds import Found
from bot.storage.saved import Place, SavedCard, SavedRound
from bot.storage.store import Store

MAX_REMEMBERED = 3000


class WhichBoardError(RefusalError):
    """A command may be meant for any of these boards, or for a card that is yet to be joined."""

    def __init__(self, reason: Message, boards: list[SavedRound], cards: list[Card]) -> None:
        super().__init__(reason.id, **reason.arguments)
        self.boards, self.cards = boards, cards


class PlayerBoards:
    """The rounds that one player can reach from one channel, at one moment."""

    def __init__(self, found: Found, user_id: int, now: float) -> None:
        self.all = [*found.here, *found.elsewhere]
        self.own = [saved for saved in found.here if saved.owner_id]
        """The player's private boards in this channel, finished ones too."""
        self._now = now
        reachable = (
            saved
            for saved in found.here
            if not self.has_closed(saved) and (not saved.is_shown or user_id in saved.own_looks)
        )
        self.here = sorted(reachable, key=lambda saved: (not saved.owner_id, -saved.used_at))
        """The private board used last comes first, and the channel's own round last."""
        self.live = [saved for saved in self.here if not saved.round.over]
        self.public = next((saved for saved in self.live if not saved.owner_id), None)

    @property
    def live_anywhere(self) -> list[SavedRound]:
        """With the player's boards on the cards of other channels."""
        return [saved for saved in self.all if not (saved.round.over or self.has_closed(saved))]

    def has_closed(self, saved: SavedRound) -> bool:
        """A daily board outlives its card, but a race's does not."""
        return saved.round.rules.kind is Kind.RACE and saved.closes_at <= self._now

    def shown(self, round_id: int) -> SavedRound:
        saved = next((each for each in self.all if each.id == round_id), None)
        if saved is None:
            raise RefusalError("round_ended")
        return saved.out_of_time() if self.has_closed(saved) else saved

    def playing(self, round_id: int) -> SavedRound:
        saved = self.shown(round_id)
        if saved.round.over:
            raise RefusalError("race_closed" if self.has_closed(saved) else "ending_not_seen")
        return saved

    def knows_card_word(self, word: str) -> bool:
        """Whether it is the word of a race or a daily that the player has finished."""
        return any(
            saved.card_id and saved.round.over and word in saved.round.secrets for saved in self.all
        )


class _Last(NamedTuple):
    """The board that a player last played or opened in a channel."""

    round_id: int
    is_private: bool
    order: int = 0


class Routing:
    """A command goes to the board that its player last played or opened in that channel.

    If that has ended, or a newer game has started since, the player is asked. Which board it was
    is kept in memory only. Without that, the stored times decide.
    """

    def __init__(self, store: Store, keep_seconds: float, clock: Callable[[], float]) -> None:
        self._store = store
        self._clock = clock
        # Events are numbered, since two can have the same time.
        self._order = count(1)
        self._last = TTLCache[tuple[int, int], _Last](MAX_REMEMBERED, keep_seconds, clock)
        self._rounds = TTLCache[int, int](MAX_REMEMBERED, keep_seconds, clock)
        self._races = TTLCache[int, int](MAX_REMEMBERED, keep_seconds, clock)

    def opened(self, channel_id: int, user_id: int, saved: SavedRound | None) -> None:
        """None stands for a match that has no board for the player just now."""
        round_id, is_private = (saved.id, bool(saved.owner_id)) if saved else (0, True)
        self._last[channel_id, user_id] = _Last(round_id, is_private, next(self._order))

    def round_started(self, channel_id: int) -> None:
        self._rounds[channel_id] = next(self._order)

    def race_started(self, channel_id: int) -> None:
        self._races[channel_id] = next(self._order)

    def forget(self, user_id: int) -> None:
        for key in [key for key in self._last if key[1] == user_id]:
            self._last.pop(key, None)

    def expire(self) -> None:
        self._last.expire()

    async def aim(self, seat: Seat, boards: PlayerBoards, *, to_play: bool = True) -> SavedRound:
        """The board that a command is for. One that is only to be looked at may have ended."""
        channel, user = seat.place.channel_id, seat.user_id
        public, choices = boards.public, boards.live if to_play else boards.here
        if barred := to_play and public and _bar(public, user):
            public, choices = None, [saved for saved in choices if saved.owner_id]

        if last := self._last.get((channel, user)):
            is_round_newer = self._rounds.get(channel, 0) > last.order
            may_race_be_newer = self._races.get(channel, 0) > last.order
            races_since = 0.0
        else:
            used = _used_last(boards, user)
            last = used and _Last(used.id, bool(used.owner_id))
            races_since, may_race_be_newer = used.used_at if used else 0, True
            is_round_newer = bool(used and public and public.used_at > used.used_at)

        board = last and _still_open(last.round_id, choices, boards)
        # The channel's round is one place to play, whichever round it is by now.
        if not (board or (last and last.is_private)) and public and choices == [public]:
            board = public
        has_rival = bool(is_round_newer and public and public is not board)
        if board and not has_rival and not may_race_be_newer:
            return board

        to_join = await self._to_join(channel, boards)
        cards = [card for card in to_join if card.is_in_play]
        races = [card for card in cards if not card.is_daily]
        has_rival |= may_race_be_newer and any(card.opened_at >= races_since for card in races)
        if board and not has_rival:
            return board
        if not to_play and len(choices) == 1 and not races:
            return choices[0]
        if boards.here and not choices and not races:
            return boards.here[0]
        is_private = bool(last and last.is_private)
        waiting = await self.in_match(seat) if is_private and not board else None
        if not choices and not cards:
            if waiting:
                raise RefusalError(waiting)
            if to_join:
                raise WhichBoardError(Message.of("no_board_yet"), [], to_join)
            raise RefusalError("private_board_ended" if is_private and to_play else "no_round")
        if board and last:
            reason = Message.of("newer_game")
        elif is_private:
            reason = Message.of(waiting or "private_game_over")
        else:
            reason = barred or Message.of("channel_round_over" if last else "no_board_yet")
        raise WhichBoardError(reason, choices, cards)

    async def is_sure(self, seat: Seat, boards: PlayerBoards) -> bool:
        """Whether a guess would need no question."""
        try:
            await self.aim(seat, boards)
        except WhichBoardError:
            return False
        return True

    async def match_of(self, seat: Seat) -> SavedCard | None:
        """The match that the player is in here. Its boards go as each next round opens."""
        for saved in await self._store.cards.open_in(Place(seat.place.channel_id)):
            if saved.card.match and await self._store.entries.showing(seat.user_id, saved.card.id):
                return saved
        return None

    async def in_match(self, seat: Seat) -> str | None:
        """Why a player who is in this channel's match has no board to play, as a message's id."""
        if (saved := await self.match_of(seat)) is None:
            return None
        has_board = await self._store.entries.boards(saved.key, [seat.user_id])
        return "round_not_begun" if saved.card.is_in_play and not has_board else "between_rounds"

    async def _to_join(self, channel_id: int, boards: PlayerBoards) -> list[Card]:
        begun, now = {saved.card_id for saved in boards.all}, self._clock()
        cards = (saved.card for saved in await self._store.cards.open_in(Place(channel_id)))
        return [it for it in cards if not it.is_due(now) and it.id not in begun]


def _bar(saved: SavedRound, user_id: int) -> Message | None:
    """Why the player may never guess in this round."""
    try:
        saved.round.check_player(user_id)
    except RefusalError as refusal:
        return refusal.message
    return None


def _used_last(boards: PlayerBoards, user_id: int) -> SavedRound | None:
    """The channel's round has the time of its last move, so it counts only for who made that."""
    used = list(boards.own)
    if public := boards.public:
        moves = public.round.moves
        if (moves[-1].player if moves else public.round.starter) == user_id:
            used.append(public)
    return max(used, key=lambda saved: saved.used_at, default=None)


def _still_open(round_id: int, here: list[SavedRound], boards: PlayerBoards) -> SavedRound | None:
    """A daily board may have been played in another channel since."""
    dailies = (it for it in boards.all if it.round.rules.kind is Kind.DAILY and not it.round.over)
    return next((saved for saved in (*here, *dailies) if saved.id == round_id), None)
