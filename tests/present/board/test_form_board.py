"""The board that the guess form repeats."""

import pytest

from bot.engine.game.rules import Mode
from bot.look import Look, Style
from bot.present.wording.board import BoardView, form_board
from tests.boards import round_of, uploaded


def shown(game, *look, **view):
    return form_board(BoardView(game, Look(*look), tiles=uploaded(), **view))


@pytest.mark.parametrize("style", [Style.TILES, Style.PICTURE, Style.GRID])
def test_one_board_is_plain_squares_and_letters(style):
    assert shown(round_of("crane sloth"), style).splitlines() == [
        "🟨⬛⬛⬛🟩 `CRANE`",
        "⬛⬛🟨⬛⬛ `SLOTH`",
        "",
        "🟩 E  🟨 C O  ⬛ A H L N R S T",
        "Untried: B D F G I J K M P Q U V W X Y Z",
    ]


def test_it_is_in_the_players_look():
    assert shown(round_of("crane"), Style.TILES, True).startswith("🟦⬛⬛⬛🟧 `CRANE`")
    spoken = shown(round_of("crane"), Style.TEXT)
    assert spoken.startswith("CRANE: C elsewhere, R absent")
    assert spoken.isascii()


def test_before_the_first_guess_there_is_only_a_clue():
    assert shown(round_of()) == ""
    assert "it sings" in shown(round_of(), clue="it sings")


def test_several_boards_give_what_is_known_of_each_unsolved_one():
    assert shown(round_of("crane sloth", Mode.FOUR)).splitlines()[:3] == [
        "**Board 1:** `····E` 🟨 C (not 1), O (not 3)",
        "**Board 3:** `····H` 🟨 C (not 1), A (not 3), T (not 4)",
        "**Board 4:** `·····`",
    ]


def test_a_letter_in_place_is_named_again_if_the_word_has_another():
    game = round_of("eerie", Mode.TWO, secrets=("voice", "geese"))
    assert "**Board 2:** `·E··E` 🟨 E (not 1)" in shown(game)
