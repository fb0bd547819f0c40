import pytest

from bot.engine.words.library import Library
from bot.service.language import readers_language

LIBRARY = Library()


@pytest.mark.parametrize(
    ("default", "locale", "typed", "taken_as"),
    [
        pytest.param("en", "fr", "FLEUR", "fr", id="only French"),
        pytest.param("en", "fr", "école", "fr", id="with its accent"),
        pytest.param("en", "fr", "table", None, id="in both"),
        pytest.param("en", "fr", "porte", "fr", id="everyday French and rare English"),
        pytest.param("en", "fr", "aimer porte piano", "fr", id="a game of such words"),
        pytest.param("en", "fr", "aimer porte sloth", None, id="with one that is not French"),
        pytest.param("en", "fr", "crâne", "fr", id="in both but for its accent"),
        pytest.param("en", "fr", "sloth", None, id="only English"),
        pytest.param("en", "fr", "xqzzy", None, id="in neither"),
        pytest.param("en", "en-GB", "fleur", None, id="the reader's is the default"),
        pytest.param("en", "ja", "fleur", None, id="the reader's has no words"),
        pytest.param("en", "es-419", "aireo suelo sueño", "es", id="a whole game"),
        pytest.param("en", "es-ES", "crane sloth suelo", None, id="one stray word"),
        pytest.param("fr", "en-US", "sloth", "en", id="an English reader on a French bot"),
        pytest.param("fr", "en-US", "crâne", None, id="the default's own accent"),
    ],
)
def test_words_are_taken_in_the_readers_language(default, locale, typed, taken_as):
    usual = LIBRARY.in_language(default).get("common")
    assert readers_language(LIBRARY, usual, locale, typed.split()) == taken_as
