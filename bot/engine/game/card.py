"""A race, a match or a daily word in one channel: everyone gets its word on a private board."""

from enum import StrEnum
from typing import NamedTuple

from bot.engine.game.round import Move, Round
from bot.engine.game.rules import Kind, Rules
from bot.engine.game.scoring import Word

MAX_IDLE_DAYS = 7
OWN_WORDS = "~"
"""Starts the series of a day whose word is an organizer's. No time zone's name does."""


class Day(NamedTuple):
    """Which daily word. Everyone who plays one `Day` has one attempt at the same word."""

    number: int
    language: str
    list_name: str
    series: str = ""
    """A time zone other than the host's, or the id of an organizer's words."""

    @property
    def card_id(self) -> str:
        series = f":{self.series}" if self.series else ""
        return f"daily:{self.number}:{self.language}:{self.list_name}{series}"

    @property
    def has_own_word(self) -> bool:
        return self.series.startswith(OWN_WORDS)

    @classmethod
    def of_card(cls, card_id: str) -> "Day | None":
        match card_id.split(":"):
            case ["daily", number, language, list_name, *series] if number.isdecimal():
                return cls(int(number), language, list_name, "".join(series))
        return None


PLAIN_DAILY = Day(0, "", "")
"""For a button that does what /daily does with no options."""


class Schedule(NamedTuple):
    """The rules of a channel's next daily card. Each card hands them to its successor."""

    language: str
    list_name: str
    timezone: str = ""
    """Empty for the host's."""
    hints: bool = True
    words: tuple[Word, ...] = ()
    """The organizer's, still to come."""
    words_id: str = ""
    organizer: int = 0
    idle_days: int = 0
    """How many cards in a row before this one had no player."""
    is_stopping: bool = False

    @property
    def goes_on(self) -> bool:
        return not self.is_stopping and self.idle_days < MAX_IDLE_DAYS

    def after_day(self, *, was_played: bool) -> "Schedule":
        return self._replace(idle_days=0 if was_played else self.idle_days + 1)

    def without_first_word(self) -> "Schedule":
        if len(self.words) > 1:
            return self._replace(words=self.words[1:])
        return self._replace(words=(), words_id="", organizer=0)


class Phase(StrEnum):
    LOBBY = "lobby"
    ROUND = "round"
    BREAK = "break"


class Match(NamedTuple):
    """A match is one card, whose word changes with each round. Its rules count the rounds."""

    phase: Phase
    words: tuple[Word, ...]
    """Those of the rounds to come, one for each board."""
    is_rematch: bool = False
    """In the lobby only: somebody other than the organizer asked for it."""


class Card(NamedTuple):
    id: str
    """Every channel's card for one daily word has the same id."""
    rules: Rules
    secrets: tuple[Word, ...]
    starter: int
    """Who started the race, or whose word it is."""
    opened_at: float
    closes_at: float
    """In a match, both times are those of its phase, but a break keeps its round's opening."""
    minutes: int = 0
    """How long a race, or a round of a match, was set to last."""
    opening: Word = ""
    """The first guess of everyone who races the adversary."""
    series: Schedule | Match | None = None
    closed_at: float | None = None
    """Once it is set, the card stays closed whatever the clock says."""

    @property
    def is_daily(self) -> bool:
        return self.rules.kind is Kind.DAILY

    @property
    def day(self) -> Day | None:
        return Day.of_card(self.id)

    @property
    def schedule(self) -> Schedule | None:
        return self.series if isinstance(self.series, Schedule) else None

    @property
    def match(self) -> Match | None:
        return self.series if isinstance(self.series, Match) else None

    @property
    def phase(self) -> Phase:
        return self.match.phase if self.match else Phase.ROUND

    @property
    def is_closed(self) -> bool:
        return self.closed_at is not None

    @property
    def is_in_play(self) -> bool:
        return not self.is_closed and self.phase is Phase.ROUND

    @property
    def may_show_word(self) -> bool:
        return not self.is_in_play and self.phase is not Phase.LOBBY

    @property
    def was_ended_early(self) -> bool:
        return self.closes_at < self.opened_at + 60 * self.minutes

    def is_due(self, now: float) -> bool:
        return not self.is_closed and self.closes_at <= now

    def closed(self, now: float) -> "Card":
        """The words that were still to come go at once."""
        series = self.series and self.series._replace(words=())
        return self._replace(closes_at=min(self.closes_at, now), closed_at=now, series=series)

    def deal(self, player: int) -> Round:
        """A player's own board."""
        moves = (Move(self.opening, 0),) if self.opening else ()
        return Round(self.secrets[0], self.rules, player, moves, other_secrets=self.secrets[1:])
