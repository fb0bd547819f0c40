"""What races, matches and daily cards share. A card lists its players; `Rounds` has their moves."""

import asyncio
from collections import Counter
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from cachetools import LRUCache

from bot.engine.game.card import Card
from bot.engine.game.match import MAX_PLAYERS
from bot.engine.game.round import Round
from bot.engine.game.rules import Kind
from bot.engine.game.scoring import Word
from bot.engine.game.standings import MAX_GRIDS, Outcome, Rank, Standings
from bot.engine.solver import Budget
from bot.errors import RefusalError
from bot.look import Look
from bot.service.dealer import Dealer
from bot.service.looks import Looks
from bot.service.marks import Marks
from bot.service.rounds import Rounds
from bot.service.routing import PlayerBoards
from bot.service.seat import Seat
from bot.service.solver_jobs import SolverJobs
from bot.service.workers import Workers
from bot.storage.saved import CardKey, SavedCard, SavedRound
from bot.storage.store import Store

# More names than this never fit in a message.
MAX_NAMES = 100
MAX_PLAYERS_WITH_WORDS = 11
_MAX_SOLVED_WORDS = 256
_DAY = 24 * 3600


class Snapshot(NamedTuple):
    saved: SavedCard
    standings: Standings
    guesses: dict[int, tuple[Word | None, ...]]
    """The first players' words, with None for a slur. Only where the card's word may be shown."""


class Placed(NamedTuple):
    saved: SavedCard
    rank: Rank


class Cards:
    def __init__(
        self,
        store: Store,
        rounds: Rounds,
        dealer: Dealer,
        jobs: SolverJobs,
        workers: Workers,
        looks: Looks,
        marks: Marks,
        clock: Callable[[], float],
    ) -> None:
        self._store = store
        self._rounds = rounds
        self._dealer = dealer
        self._jobs = jobs
        self._workers = workers
        self._looks = looks
        self._marks = marks
        self._clock = clock
        self._solver_tries = LRUCache[Round, int | None](_MAX_SOLVED_WORDS)
        self._solver_turn = asyncio.Lock()

    async def enter(self, seat: Seat, key: CardKey, *, hard: bool = False) -> SavedRound | None:
        """Put a player on a card, and give them their one board if its word is in play."""
        store, user, is_new = self._store, seat.user_id, False
        look = self._own_look(seat, await self._rounds.boards(seat))
        async with store.transaction():
            saved = await store.cards.get(key)
            if saved is None or saved.card.is_closed or saved.card.is_due(self._clock()):
                return None
            card = saved.card
            if card.match and await store.entries.count_others(key, user) >= MAX_PLAYERS:
                raise RefusalError("match_is_full", most=MAX_PLAYERS)
            if card.is_in_play:
                round_ = card.deal(user)
                round_ = round_._replace(rules=round_.rules._replace(hard=hard or card.rules.hard))
                new = self._rounds.new(seat, round_, look)
                new = new._replace(card_id=card.id, closes_at=card.closes_at)
                is_new = await store.rounds.add(new)
            is_again = is_new and self._marks.has(_attempts(card), user)
            is_ranked = not (is_again or self._knows_word(card, user))
            await store.entries.add(key, user, seat.name, is_ranked=is_ranked)
        if not card.is_in_play:
            return None
        self._marks.add(_attempts(card), user, card.closes_at)
        if is_new:
            return new
        board = (await store.entries.boards(key, [user])).get(user)
        if board is None:
            return None
        if board.round.rules.hints and not card.rules.hints and not board.round.over:
            # It was begun in a channel that allows them.
            round_ = board.round._replace(rules=board.round.rules._replace(hints=False))
            await store.rounds.update(board._replace(round=round_))
        return (await self._rounds.reopen(seat, board.id))._replace(place=seat.place)

    async def remember_for_fair_play(self, user_id: int) -> None:
        """Before a user is forgotten: what they know must not win them a place afterwards."""
        now = self._clock()
        for saved in await self._store.cards.involving(user_id):
            card, schedule = saved.card, saved.card.schedule
            if await self._store.entries.boards(saved.key, [user_id]):
                self._marks.add(_attempts(card), user_id, card.closes_at)
            if card.rules.own_word and card.starter == user_id:
                # A match's later rounds last a day each at most. Its ending drops the mark.
                until = card.closes_at + card.rules.match_rounds * _DAY
                self._marks.add(_words(card), user_id, until)
            if schedule and schedule.organizer == user_id:
                self._marks.add(schedule.words_id, user_id, now + (len(schedule.words) + 2) * _DAY)

    async def snapshot(self, key: CardKey, *, for_finisher: bool = False) -> Snapshot | None:
        """A finisher is given the words of other finishers, even while the card is open."""
        store = self._store
        while saved := await store.cards.get(key):
            card = saved.card
            entries = await store.entries.first(key, 0 if card.match else MAX_NAMES)
            counts = Counter(entry.score for entry in entries)
            if len(entries) == MAX_NAMES and not card.match:
                counts = await store.entries.counts(key)
            has_words = for_finisher or card.may_show_word
            wanted = entries if len(entries) <= MAX_GRIDS or card.may_show_word else []
            if for_finisher:
                wanted = [entry for entry in entries if entry.outcome.is_finished]
            players = [entry.player for entry in wanted[:MAX_PLAYERS_WITH_WORDS]]
            boards = await store.entries.boards(key, players) if players else {}
            # A match may have gone on to its next word since the card was read.
            if card.match and (await store.cards.get(key) or saved).version != saved.version:
                continue
            rounds = {player: board.round for player, board in boards.items()}
            shown = tuple(entry.with_squares(rounds.get(entry.player)) for entry in entries)
            guesses = {player: self._postable(each) for player, each in rounds.items() if has_words}
            return Snapshot(saved, Standings(card, shown, counts), guesses)
        return None

    async def page(self, key: CardKey, skipped: int, most: int) -> Snapshot | None:
        """A part of the whole list of players. A match's is always read whole."""
        if (saved := await self._store.cards.get(key)) is None:
            return None
        if saved.card.match:
            skipped = most = 0
        entries = await self._store.entries.first(key, most, skipped)
        counts = await self._store.entries.counts(key)
        return Snapshot(saved, Standings(saved.card, tuple(entries), counts), {})

    async def rank(self, board: SavedRound) -> Placed | None:
        """Where a finished board stands on the card of its channel."""
        saved = await self._store.cards.get(CardKey(board.place.channel_id, board.card_id))
        if saved is None or saved.card.rules.match_round != board.round.rules.match_round:
            return None
        rank = await self._store.entries.rank(saved.key, board, by_time=not saved.card.is_daily)
        return rank and Placed(saved, rank)

    def solver_game(self, round_: Round, budget: Budget) -> tuple[Word, ...]:
        """A job for the workers. It has no guess where the word is a name, or has left its list."""
        try:
            return self._jobs.solver_game(round_, budget)
        except RefusalError:
            return ()

    async def solver_tries(self, card: Card) -> int | None:
        """None if the solver does not find the word."""
        round_ = card.deal(0)
        # Every channel with the same midnight asks at once, and for the same word.
        async with self._solver_turn:
            if round_ not in self._solver_tries:
                game = await self._workers.run(partial(self.solver_game, round_))
                self._solver_tries[round_] = len(game) if round_.secret in game else None
            return self._solver_tries[round_]

    async def showing(self, board: SavedRound) -> list[CardKey]:
        """The cards that a move on this board changes."""
        if board.round.rules.kind is Kind.RACE:
            return [CardKey(board.place.channel_id, board.card_id)]
        if not board.card_id:
            return []
        return await self._store.entries.showing(board.owner_id, board.card_id)

    async def cut_short(self, key: CardKey) -> list[SavedRound]:
        """The boards that a race's closing ended, each with an ending to show its player."""
        entries = await self._store.entries.first(key)
        players = [entry.player for entry in entries if entry.outcome is Outcome.OUT_OF_TIME]
        return [*(await self._store.entries.boards(key, players)).values()]

    async def ending_shown(self, saved: SavedCard) -> None:
        card = saved.card
        if not card.is_daily:
            self._marks.drop(_attempts(card))
            self._marks.drop(_words(card))
        async with self._store.transaction():
            await self._store.cards.delete(saved.key)

    def _knows_word(self, card: Card, user_id: int) -> bool:
        is_organizer = card.starter == user_id or self._marks.has(_words(card), user_id)
        return card.rules.own_word and is_organizer

    def _postable(self, round_: Round) -> tuple[Word | None, ...]:
        is_slur = partial(self._dealer.is_slur, rules=round_.rules)
        return tuple(None if is_slur(word) else word for word in round_.guesses)

    def _own_look(self, seat: Seat, boards: PlayerBoards) -> Look:
        """After a restart nobody's choice is remembered, but their other boards still have it."""
        for saved in sorted(boards.all, key=lambda saved: -saved.used_at):
            if look := saved.look if saved.owner_id else saved.own_looks.get(seat.user_id):
                return self._looks.of(seat.user_id, look)
        return self._looks.of(seat.user_id)


def _attempts(card: Card) -> str:
    """The scope that marks those who have had a board with this word."""
    return f"{card.id} {card.rules.match_round}"


def _words(card: Card) -> str:
    """The scope that marks whoever brought the card's words."""
    return card.day.series if card.day else card.id
