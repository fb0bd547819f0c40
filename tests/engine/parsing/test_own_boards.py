"""Our own boards read back, in every style and however Discord copies them."""

import re
from itertools import product

import pytest

from bot.engine.analysis.pasted import finished_game, is_finished
from bot.engine.game.round import Round
from bot.engine.game.rules import Kind, Mode
from bot.engine.parsing.rows import read_paste, read_rows
from bot.engine.words.alphabet import ENGLISH, languages
from bot.errors import RefusalError
from bot.look import Look, Style
from bot.present.i18n import translated
from bot.present.wording.board import BoardView, board_screen
from tests.boards import ANN, NAMES, RUSSIAN, picture_of, round_of, uploaded, without_files

ROUNDS = {
    "live": round_of("crane moist"),
    "won": round_of("crane moist voice", hard=True),
    "lost": round_of("crane moist buggy green black waltz", spellcheck=True),
    "challenge": round_of("crane moist", kind=Kind.CHALLENGE),
    "daily": round_of("crane voice", kind=Kind.DAILY, day=12, private=True),
    "race": round_of("crane", kind=Kind.RACE, private=True, hints=False),
    "given up": round_of("crane").give_up(),
    "four letters": round_of("lamp wish", secrets=("fish",)),
    "seven letters": round_of("maximum cabinet visible puzzled", secrets=("example",)),
    "eight letters": round_of("notebook", secrets=("elephant",)),
    "spanish": round_of("sueno cañon", secrets=("sueño",), language="es"),
    "german": round_of("bären mühle", secrets=("mühle",), language="de"),
    "russian": round_of("слово", secrets=("кошка",), **RUSSIAN),
}


def as_shown(markdown):
    """What selecting a message on a computer copies."""
    text = re.sub(r"<(:\w+:)\d+>", r"\1", markdown)
    return re.sub(r"(?m)^-# |^#+ |(?<!\\)[*`]|\\", "", text)


COPIES = {
    "markdown": str,
    "as shown": as_shown,
    "in one line": lambda markdown: as_shown(markdown).replace("\n", " "),
}


def screen_of(game, look):
    return board_screen(BoardView(game, look, names=NAMES, tiles=uploaded()))


@pytest.mark.parametrize("copy", COPIES)
@pytest.mark.parametrize("style", Style)
@pytest.mark.parametrize("language", languages())
@pytest.mark.slow
def test_a_copied_board(language, style, copy):
    for game, contrast in product(ROUNDS.values(), (False, True)):
        with translated(language):
            text = COPIES[copy](without_files(screen_of(game, Look(style, contrast))))
        assert read_rows(text, game.rules.alphabet) == game.turns, text
        paste = read_paste(text, game.rules.alphabet)
        assert is_finished(paste) == game.over, text
        if game.over:
            assert finished_game(paste, None, game.rules.alphabet).secrets == game.secrets, text


@pytest.mark.parametrize("style", [Style.GRID, Style.TILES])
@pytest.mark.parametrize("mode", [Mode.TWO, Mode.FOUR])
def test_a_copy_of_several_boards(style, mode):
    secrets = ("voice", "sloth", "watch", "plumb")[: mode.boards]
    game = round_of("crane voice moist", secrets=secrets, mode=mode)
    paste = read_paste(as_shown(without_files(screen_of(game, Look(style)))))
    assert (paste.mode, paste.boards) == (mode, tuple(board.turns for board in game.boards))


@pytest.mark.parametrize("language", languages())
def test_a_pictures_description(language):
    for game in ROUNDS.values():
        with translated(language):
            description = picture_of(screen_of(game, Look(Style.PICTURE))).description
        assert read_rows(description, game.rules.alphabet) == game.turns


@pytest.mark.parametrize("copy", [str, as_shown])
def test_the_words_beside_a_picture_are_a_game_only_if_one_player_guessed_them(copy):
    alone = Round("voice").guess("crane", ANN).guess("moist", ANN).give_up()
    paste = read_paste(copy(screen_of(alone, Look(Style.PICTURE)).text))
    pasted = finished_game(paste, None, ENGLISH)
    assert (pasted.guesses, pasted.secrets) == (("crane", "moist"), ("voice",))
    with pytest.raises(RefusalError, match="in its picture"):
        read_paste(copy(screen_of(ROUNDS["won"], Look(Style.PICTURE)).text))
