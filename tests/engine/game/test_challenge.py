import pytest

from bot.engine.game.challenge import gives_away


@pytest.mark.parametrize(
    ("clue", "secret", "is_given_away"),
    [
        ("grand pianos", "piano", True),
        ("a fortepiano", "piano", True),
        ("p i a n o", "piano", True),
        ("say pia no", "piano", True),
        ("baking bread", "bake", True),
        ("big cities", "city", True),
        ("more than one piano", "pianos", True),
        ("it has keys", "piano", False),
        ("not my mother", "other", False),
        ("celebrate", "rate", False),
        ("a good plan", "plant", False),
        ("eat her", "heat", False),
    ],
)
def test_a_clue_may_hold_no_form_of_its_word(clue, secret, is_given_away):
    assert gives_away(clue.split(), secret, is_inflected=secret == "pianos") == is_given_away
