"""The word of the day, which nobody can work out without the key."""

import hmac
from collections.abc import Sequence
from datetime import UTC, date, datetime, time, timedelta, tzinfo

from bot.engine.game.scoring import Word

_DAY_ZERO = date(2025, 12, 31)
_FEISTEL_ROUNDS = 8


def day_number(now: float, zone: tzinfo = UTC) -> int:
    """The day at a Unix time. Day 1 is 1 January 2026, and days change at the zone's midnight."""
    return (datetime.fromtimestamp(now, zone).date() - _DAY_ZERO).days


def day_end(day: int, zone: tzinfo = UTC) -> float:
    """The Unix time of the midnight that ends a day."""
    return datetime.combine(_DAY_ZERO + timedelta(day + 1), time(), zone).timestamp()


def daily_word(answers: Sequence[Word], key: str, day: int) -> Word:
    """The days go through the list in a keyed order, so no word returns until all are used."""
    place = _permute(day % len(answers), len(answers), key)
    while place >= len(answers):
        place = _permute(place, len(answers), key)
    return answers[place]


def word_of_day(answers: Sequence[Word], key: str, day: int) -> Word:
    """Each pass through the list has a new order, so an old day's word tells nothing of today's."""
    passes = day // len(answers)
    return daily_word(answers, f"{key} pass {passes}" if passes else key, day)


def _permute(place: int, size: int, key: str) -> int:
    """A Feistel network over the numbers below a power of four, so that no list is shuffled."""
    half = 1 << (size.bit_length() + 1) // 2
    left, right = divmod(place, half)
    for step in range(_FEISTEL_ROUNDS):
        digest = hmac.digest(key.encode(), f"daily {size} {step} {right}".encode(), "sha256")
        left, right = right, left ^ int.from_bytes(digest) % half
    return left * half + right
