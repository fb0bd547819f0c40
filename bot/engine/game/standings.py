"""How the players of a card stand. Nothing here holds a letter, so nothing can leak the word."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from enum import IntEnum
from functools import cached_property
from typing import NamedTuple

from bot.engine.game.card import Card
from bot.engine.game.round import Round
from bot.engine.game.scoring import Pattern

# With more players than this, a card shows names and no squares.
MAX_GRIDS = 3


class Outcome(IntEnum):
    """What became of a board, best first. The numbers are stored."""

    WON = 0
    PLAYING = 1
    LOST = 2
    GAVE_UP = 3
    OUT_OF_TIME = 4
    LATE = 5
    ABSENT = 6
    """The player has joined a match, and has no board in this round."""

    @classmethod
    def of(cls, round_: Round) -> "Outcome":
        if round_.rules.late:
            return cls.LATE if round_.over else cls.OUT_OF_TIME
        if round_.won:
            return cls.WON
        if round_.gave_up:
            return cls.GAVE_UP
        return cls.LOST if round_.over else cls.PLAYING

    @property
    def is_finished(self) -> bool:
        """Whether the player brought the board to its end in time."""
        return self in (Outcome.WON, Outcome.LOST, Outcome.GAVE_UP)


class Score(NamedTuple):
    """What the players of a crowd are grouped by. A better one sorts first."""

    is_unranked: bool
    outcome: Outcome
    tries: int

    @classmethod
    def of(cls, is_ranked: bool, outcome: Outcome, tries: int) -> "Score":
        return cls(not is_ranked, outcome, tries if outcome is Outcome.WON else 0)

    @property
    def is_a_win(self) -> bool:
        return self.outcome is Outcome.WON and not self.is_unranked


class Total(NamedTuple):
    points: int = 0
    seconds: float = 0
    """Spent on the solved rounds."""

    @property
    def rank(self) -> tuple[int, float]:
        return -self.points, self.seconds


class Entry(NamedTuple):
    """One player on a card."""

    player: int
    name: str
    outcome: Outcome
    tries: int = 0
    moved_at: float = 0
    """For a finished board, its end."""
    hints_used: int = 0
    hard: bool = False
    is_ranked: bool = True
    """False for an organizer on their own word, and for a second attempt."""
    is_awaited: bool = True
    """Whether a match's round stays open for them."""
    before: Total = Total()
    """From a match's earlier rounds."""
    squares: tuple[tuple[Pattern, ...], ...] = ()
    """The rows of each board, where the card has few enough players to show them."""

    @property
    def score(self) -> Score:
        return Score.of(self.is_ranked, self.outcome, self.tries)

    def with_squares(self, round_: Round | None) -> "Entry":
        if round_ is None:
            return self
        squares = tuple(tuple(turn.colors for turn in board.turns) for board in round_.boards)
        return self._replace(squares=squares)

    def seconds(self, card: Card) -> float:
        return max(0, self.moved_at - card.opened_at)

    def points(self, card: Card) -> int:
        """A solved round earns a point, and one for each try left."""
        return 1 + card.rules.tries - self.tries if self.score.is_a_win else 0

    def total(self, card: Card) -> Total:
        if not self.score.is_a_win:
            return self.before
        points, seconds = self.before
        return Total(points + self.points(card), seconds + self.seconds(card))

    def has_played(self, card: Card) -> bool:
        return self.outcome.is_finished or self.tries > bool(card.opening)


class Rank(NamedTuple):
    place: int | None
    """None for a player who is not ranked."""
    players: int


class Placing(NamedTuple):
    """A line of a match's table."""

    entry: Entry
    total: Total
    place: int
    climbed: int
    """Places gained in this round."""


@dataclass(frozen=True)
class Standings:
    """One of these serves every player's view of a match, so what takes time is kept."""

    card: Card
    entries: tuple[Entry, ...]
    """By score and then by time. Of a crowd only the first ones, but all who are in a match."""
    counts: Mapping[Score, int]
    """Of all the players."""

    @property
    def players(self) -> int:
        return sum(self.counts.values())

    @property
    def solved(self) -> int:
        return sum(count for score, count in self.counts.items() if score.outcome is Outcome.WON)

    @cached_property
    def winners(self) -> list[Entry]:
        """A race has one. On a daily, the time of day decides nothing."""
        solvers = [entry for entry in self.entries if entry.score.is_a_win]
        if not self.card.is_daily:
            return solvers[:1]
        return [entry for entry in solvers if entry.tries == solvers[0].tries]

    @cached_property
    def table(self) -> list[Placing]:
        """A match's ranked players, by points and then by less time in the solved rounds."""
        ranked = [entry for entry in self.entries if entry.is_ranked]
        totals = {entry.player: entry.total(self.card) for entry in ranked}
        now, before = _places(totals.values()), _places(entry.before for entry in ranked)
        placings = []
        for entry in ranked:
            total = totals[entry.player]
            climbed = before[entry.before] - now[total] if len(before) > 1 else 0
            placings.append(Placing(entry, total, now[total], climbed))
        return sorted(placings, key=lambda placing: placing.place)


def _places(totals: Iterable[Total]) -> dict[Total, int]:
    """Equal totals share a place."""
    places: dict[Total, int] = {}
    for place, total in enumerate(sorted(totals, key=lambda total: total.rank), start=1):
        places.setdefault(total, place)
    return places
