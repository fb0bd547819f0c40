"""Find the time zone that somebody means by "berlin", "Japan" or "Europe/Berlin"."""

import re
from datetime import datetime
from difflib import get_close_matches
from functools import cache
from importlib.resources import files
from zoneinfo import ZoneInfo, available_timezones

from bot.engine.words.alphabet import ENGLISH
from bot.errors import RefusalError

_MAX_NEAREST = 3
MAX_TYPED = 64
_REGIONS = ("Africa", "America", "Asia", "Atlantic", "Australia", "Europe", "Indian", "Pacific")
# Offered before anything is typed.
_POPULAR = (
    *("UTC", "Europe/London", "Europe/Lisbon", "Europe/Amsterdam", "Europe/Berlin"),
    *("Europe/Madrid", "Europe/Paris", "Europe/Rome", "America/New_York", "America/Chicago"),
    *("America/Denver", "America/Los_Angeles", "America/Mexico_City", "America/Bogota"),
    *("America/Sao_Paulo", "Africa/Lagos", "Asia/Kolkata", "Asia/Tokyo", "Australia/Sydney"),
)


def read_timezone(typed: str) -> str:
    """A zone's name, its city's or its country's. One that is unknown or ambiguous is refused."""
    found = _zones().get(_plain(typed), [])
    if len(set(map(_offsets, found))) == 1:
        return found[0]
    nearest = found or suggest_timezones(typed, _MAX_NEAREST)
    raise RefusalError(
        "unknown_timezone", typed=typed[:MAX_TYPED], nearest=tuple(nearest[:_MAX_NEAREST])
    )


def suggest_timezones(typed: str, most: int) -> list[str]:
    """Those that start like the text, then those that hold it, or else the nearest spellings."""
    wanted, zones = _plain(typed), _zones()
    if not wanted:
        return [*_POPULAR[:most]]
    if re.search(r"[+-]\d", wanted):
        # An offset has no summer time, and the zones named after one have their sign reversed.
        return []
    names = sorted(
        (name for name in zones if wanted in name and not re.search(r"\d", name)),
        key=lambda name: (
            name != wanted,
            not name.startswith(wanted),
            zones[name][0] not in _POPULAR,
            name,
        ),
    )
    names = names or get_close_matches(wanted, zones, most, cutoff=0.78)
    return [*dict.fromkeys(zone for name in names for zone in zones[name])][:most]


@cache
def _zones() -> dict[str, list[str]]:
    """By full name, city and country, with the usual form of a name first."""
    zones: dict[str, list[str]] = {}
    known = available_timezones() - {"localtime", "Factory"}
    for zone in sorted(known, key=lambda zone: (not zone.startswith(_REGIONS), zone)):
        city = zone if zone.startswith("Etc/") else zone.rpartition("/")[2]
        for name in {_plain(zone), _plain(city)}:
            zones.setdefault(name, []).append(zone)
    countries = {row[0]: row[1] for row in _table("iso3166.tab")}
    in_countries: dict[str, list[str]] = {}
    for code, _place, zone, *_note in _table("zone.tab"):
        if zone in known:
            in_countries.setdefault(_plain(countries[code]), []).append(zone)
    zones = in_countries | zones
    # A full name means that zone alone, even if it is another's city too.
    return zones | {_plain(zone): [zone] for zone in known}


def _table(name: str) -> list[list[str]]:
    lines = files("tzdata.zoneinfo").joinpath(name).read_text("utf-8").splitlines()
    return [line.split("\t") for line in lines if not line.startswith("#")]


def _plain(text: str) -> str:
    return re.sub(r"[^a-z0-9+-]|-(?!\d)", "", ENGLISH.fold(text[:MAX_TYPED]))


def _offsets(zone: str) -> tuple[object, ...]:
    year = datetime.now().year
    return tuple(datetime(year, month, 1, tzinfo=ZoneInfo(zone)).utcoffset() for month in (1, 7))
