import pytest

from bot.engine.words.alphabet import alphabet_of
from bot.engine.words.library import Library
from bot.engine.words.typos import corrections

LIBRARY = Library()


@pytest.mark.parametrize(
    ("language", "typed", "meant"),
    [
        pytest.param("en", "solth", "sloth", id="two letters swapped"),
        pytest.param("en", "slotj", "sloth", id="the key beside"),
        pytest.param("en", "slith", "sloth", id="a vowel beside"),
        pytest.param("en", "wloth", "sloth", id="the key above"),
        pytest.param("en", "voive", "voice", id="the bottom row"),
        pytest.param("en", "jumpq", None, id="a key far away"),
        pytest.param("en", "aeiou", None, id="letters tried on purpose"),
        pytest.param("en", "trial", None, id="a word, though TRAIL is one swap away"),
        pytest.param("en", "soare", None, id="a rare word"),
        pytest.param("en", "cibpl", None, id="only the rare CIBOL is near"),
        pytest.param("fr", "zvion", "avion", id="Z is beside A in France"),
        pytest.param("de", "glpck", "glück", id="Ü is beside P in Germany"),
    ],
)
def test_the_likeliest_correction(language, typed, meant):
    found = corrections(typed, LIBRARY.in_language(language), alphabet_of(language))
    assert next(iter(found), None) == meant
