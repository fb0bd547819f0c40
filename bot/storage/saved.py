"""Rounds and cards as they are stored, and as rows of their tables."""

import json
from collections.abc import Callable, Mapping
from functools import lru_cache, wraps
from sqlite3 import Row
from types import MappingProxyType
from typing import NamedTuple, TypeVar

from bot.engine.game.card import Card, Match, Phase, Schedule
from bot.engine.game.round import Move, Round
from bot.engine.game.rules import LENGTHS, Rules
from bot.engine.game.standings import Entry, Outcome, Total
from bot.errors import RefusalError
from bot.look import Look, Style

T = TypeVar("T")


class Place(NamedTuple):
    """A channel, thread or direct message."""

    channel_id: int
    guild_id: int | None = None
    parent_id: int | None = None


class SavedRound(NamedTuple):
    """The files in `migrations/` say what each field means."""

    id: int
    place: Place
    round: Round
    active_at: float
    look: Look = Look()
    used_at: float = 0
    names: Mapping[int, str] = MappingProxyType({})
    own_looks: Mapping[int, Look] = MappingProxyType({})
    clue: str = ""
    card_id: str = ""
    closes_at: float = 0
    is_shown: bool = False
    version: int = 0

    @property
    def owner_id(self) -> int:
        return self.round.starter if self.round.rules.private else 0

    @property
    def is_out_of_time(self) -> bool:
        return self.round.gave_up and self.used_at == self.closes_at

    def look_of(self, viewer: int) -> Look:
        return self.own_looks.get(viewer, self.look)

    def out_of_time(self) -> "SavedRound":
        """The board as its race's closing left it. For one whose card is yet to be closed."""
        if self.round.over:
            return self
        return self._replace(round=self.round.give_up(), used_at=self.closes_at)


class CardKey(NamedTuple):
    channel_id: int
    card_id: str


class SavedCard(NamedTuple):
    place: Place
    card: Card
    message_id: int | None = None
    post_began_at: float | None = None
    """Of a card that the bot is to post by itself: 0 until it begins to."""
    version: int = 0

    @property
    def key(self) -> CardKey:
        return CardKey(self.place.channel_id, self.card.id)


class DamagedRowError(Exception):
    """A row that this code cannot have written. It has no message, which might hold a secret."""


def _checked(read: Callable[[Row], T]) -> Callable[[Row], T]:
    @wraps(read)
    def read_or_reject(row: Row) -> T:
        try:
            return read(row)
        except (ValueError, TypeError, AttributeError, RecursionError, RefusalError):
            raise DamagedRowError from None

    return read_or_reject


def round_values(saved: SavedRound) -> dict[str, object]:
    round_ = saved.round
    return saved.place._asdict() | {
        "round_id": saved.id,
        "version": saved.version,
        "owner_id": saved.owner_id,
        "card_id": saved.card_id,
        "closes_at": saved.closes_at,
        "active_at": saved.active_at,
        "used_at": saved.used_at,
        "rules": _write_rules(round_.rules),
        "secret": " ".join(round_.secrets),
        "clue": saved.clue,
        "starter_id": round_.starter,
        "moves": " ".join([f"{word}:{player}" for word, player in round_.moves]),
        "hints_used": round_.hints_used,
        "gave_up": round_.gave_up,
        "style": saved.look.style.value,
        "contrast": saved.look.contrast,
        "names": json.dumps(dict(saved.names)),
        "own_looks": json.dumps(dict(saved.own_looks)),
        "is_shown": saved.is_shown,
        "outcome": Outcome.OUT_OF_TIME if saved.is_out_of_time else Outcome.of(round_),
        "tries": len(round_.moves),
    }


@_checked
def read_round(row: Row) -> SavedRound:
    secret, *others = row["secret"].split()
    pairs = (move.split(":") for move in row["moves"].split())
    round_ = Round(
        secret,
        _read_rules(row["rules"]),
        _typed(row["starter_id"], int),
        tuple([Move(word, int(player)) for word, player in pairs]),
        _typed(row["hints_used"], int),
        bool(row["gave_up"]),
        tuple(others),
    )
    _check(round_)
    looks = json.loads(row["own_looks"]).items()
    saved = SavedRound(
        id=row["round_id"],
        place=Place(row["channel_id"], row["guild_id"], row["parent_id"]),
        round=round_,
        active_at=_typed(row["active_at"], float),
        look=Look(Style(row["style"]), bool(row["contrast"])),
        used_at=_typed(row["used_at"], float),
        names={int(key): _typed(name, str) for key, name in json.loads(row["names"]).items()},
        own_looks={int(key): Look(Style(style), bool(flag)) for key, (style, flag) in looks},
        clue=_typed(row["clue"], str),
        card_id=_typed(row["card_id"], str),
        closes_at=_typed(row["closes_at"], float),
        is_shown=bool(row["is_shown"]) and round_.over,
        version=_typed(row["version"], int),
    )
    if saved.owner_id != row["owner_id"]:
        raise ValueError
    return saved


def card_values(saved: SavedCard) -> dict[str, object]:
    card = saved.card
    return saved.place._asdict() | {
        "card_id": card.id,
        "message_id": saved.message_id,
        "rules": _write_rules(card.rules),
        "secret": " ".join(card.secrets),
        "starter_id": card.starter,
        "opened_at": card.opened_at,
        "closes_at": card.closes_at,
        "minutes": card.minutes,
        "opening": card.opening,
        "series": card.series and json.dumps(card.series._asdict(), ensure_ascii=False),
        "closed_at": card.closed_at,
        "post_began_at": saved.post_began_at,
        "version": saved.version,
    }


@_checked
def read_card(row: Row) -> SavedCard:
    card = Card(
        _typed(row["card_id"], str),
        _read_rules(row["rules"]),
        (row["secret"].partition(" ")[0], *row["secret"].split()[1:]),
        _typed(row["starter_id"], int),
        _typed(row["opened_at"], float),
        _typed(row["closes_at"], float),
        _typed(row["minutes"], int),
        _typed(row["opening"], str),
        None if row["series"] is None else _read_series(row["series"]),
        _optional(row["closed_at"], float),
    )
    _check(card.deal(0))
    if card.is_daily != bool(card.day) or (card.match if card.is_daily else card.schedule):
        raise ValueError
    return SavedCard(
        Place(row["channel_id"], row["guild_id"], row["parent_id"]),
        card,
        _optional(row["message_id"], int),
        _optional(row["post_began_at"], float),
        _typed(row["version"], int),
    )


@_checked
def read_entry(row: Row) -> Entry:
    return Entry(
        row["player_id"],
        str(row["name"]),
        Outcome(row["outcome"]),
        _typed(row["tries"], int),
        _typed(row["used_at"], float),
        _typed(row["hints_used"], int),
        bool(row["hard"]),
        bool(row["is_ranked"]),
        bool(row["is_awaited"]),
        Total(_typed(row["points"], int), _typed(row["seconds"], float)),
    )


def _read_series(text: str) -> Schedule | Match:
    fields = json.loads(text)
    words = tuple(_typed(word, str) for word in fields.pop("words", None))
    if any(len(word) not in LENGTHS for word in words):
        raise ValueError
    if "phase" in fields:
        return Match(Phase(fields["phase"]), words, bool(fields.get("is_rematch")))
    schedule = Schedule(words=words, **fields)
    if list(map(type, schedule)) != list(map(type, Schedule("", ""))):
        raise TypeError
    return schedule


def _check(round_: Round) -> None:
    round_.check()
    letters = "".join((*round_.secrets, *round_.guesses))
    if round_.tries_left < 0 or not round_.rules.alphabet.holds(letters):
        raise ValueError


def _typed(value: object, kind: type[T]) -> T:
    """SQLite stores any value in any column."""
    if not isinstance(value, kind):
        raise TypeError
    return value


def _optional(value: object, kind: type[T]) -> T | None:
    return None if value is None else _typed(value, kind)


# Nearly all rounds are played by one of a few sets of rules.
@lru_cache(maxsize=256)
def _read_rules(text: str) -> Rules:
    return Rules.from_dict(json.loads(text))


@lru_cache(maxsize=256)
def _write_rules(rules: Rules) -> str:
    return json.dumps(rules.as_dict(), separators=(",", ":"), ensure_ascii=False)
