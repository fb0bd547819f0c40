"""Colors written as words, in the languages that the data folders describe."""

import json

import pytest

from bot.engine.parsing.rows import read_paste, read_rows, symbols
from bot.engine.words import alphabet
from bot.errors import RefusalError


@pytest.fixture
def data(tmp_path, monkeypatch):
    monkeypatch.setattr(alphabet, "data_folder", lambda: tmp_path)
    (tmp_path / "sv").mkdir()
    caches = alphabet.languages, alphabet._description, symbols._names
    for cache in caches:
        cache.cache_clear()
    yield tmp_path / "sv" / "language.json"
    for cache in caches:
        cache.cache_clear()


@pytest.mark.parametrize(
    "names",
    [
        "gris amarillo gris gris verde",
        "cinza, amarelo, preto, cinza, verde.",
        "gris jaune gris noir vert",
        "Grau Gelb Grau WEISS Grün",
        "grau gelb grau grau grun",
        "grigio giallo nero grigio verde",
        "grijs geel grijs zwart groen",
    ],
)
def test_a_row_of_names(names):
    assert read_rows(f"crane {names}") == read_rows("crane:bybbg")


def test_a_mistyped_name_in_the_text_style_is_refused():
    with pytest.raises(RefusalError, match="5 letters but 4 colors"):
        read_rows("C ausente, R desplazda, A ausente, N ausente, E correcta")


def test_a_new_language_brings_its_own_names(data):
    names = {"green": "grön", "yellow": "gul", "gray": "grå", "reveal": "{word} var ordet"}
    data.write_text(json.dumps({"name": "Svenska"} | names))
    game = read_paste("crane grå gul grå grå grön\nSlut på alla försök. **HORSE** var ordet.")
    assert (game.boards[0], game.answer.words) == (read_rows("crane:bybbg"), "**HORSE**")


def test_rows_without_names_load_no_language(data):
    data.write_text("not JSON")
    assert len(read_rows("crane:bybbg sloth gybbb voice 01202 jumpy ⬛⬛🟨⬛🟩")) == 4


@pytest.mark.parametrize("name", ["en otro lugar", "desplazada"])
def test_a_name_of_several_words_and_a_comment_after_the_row(name):
    typed = f"C ausente, R {name}, A ausente, N ausente, E correcta muy bien"
    assert read_rows(typed) == read_rows("crane:bybbg")
