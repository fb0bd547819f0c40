import pytest

from bot.engine.parsing.timezones import read_timezone, suggest_timezones
from bot.errors import RefusalError


@pytest.mark.parametrize(
    ("typed", "zone"),
    [
        ("Europe/Berlin", "Europe/Berlin"),
        (" berlin ", "Europe/Berlin"),
        ("NEW YORK", "America/New_York"),
        ("São Paulo", "America/Sao_Paulo"),
        ("buenos aires", "America/Argentina/Buenos_Aires"),
        ("utc", "UTC"),
        ("Germany", "Europe/Berlin"),
        ("india", "Asia/Kolkata"),
    ],
)
def test_a_zone_or_its_city(typed, zone):
    assert read_timezone(typed) == zone


@pytest.mark.parametrize(
    ("typed", "advice"),
    [
        pytest.param("berln", "Europe/Berlin", id="a slip"),
        pytest.param("west", "Australia/West, Brazil/West", id="two zones end so"),
        pytest.param("GMT+2", "your country", id="an offset has no summer time"),
        pytest.param("Hamburg", "your country", id="a city that names no zone"),
        pytest.param("spain", "Europe/Madrid, Africa/Ceuta, Atlantic", id="a country of two times"),
        pytest.param("../../etc/passwd", "one time zone", id="a path"),
    ],
)
def test_anything_else_is_refused_with_advice(typed, advice):
    with pytest.raises(RefusalError, match=advice):
        read_timezone(typed)


def test_suggestions_start_with_the_likeliest():
    assert suggest_timezones("ber", 25)[0] == "Europe/Berlin"
    assert len(suggest_timezones("a", 25)) == 25
