import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.engine.game.round import Round, replay
from bot.engine.game.rules import Mode, Rules
from bot.engine.game.scoring import color_letters
from bot.engine.words.library import Library
from bot.errors import RefusalError
from tests.strategies import words


@given(words(letters="ab"), st.lists(words(letters="ab") | st.text(max_size=7)), st.booleans())
def test_whatever_is_typed_a_round_stays_lawful(secret, typed, hard):
    game = Round(secret, Rules(hard=hard))
    for text in typed:
        is_clean = re.fullmatch("[ab]{5}", text) and text not in game.guesses
        must_be_taken = is_clean and not game.over and not (hard and game.moves)
        try:
            after = game.guess(text)
        except RefusalError:
            assert not must_be_taken
            continue
        assert not game.over
        assert len(after.moves) == len(game.moves) + 1
        assert after.moves[:-1] == game.moves
        game = after
    played = [move.word for move in game.moves]
    assert len(set(played)) == len(played) == 6 - game.tries_left <= 6
    assert game.won == (secret in played)
    assert game.over == (game.won or len(played) == 6)


def test_the_last_try_can_win():
    game = Round("voice")
    for word in ("aaaaa", "bbbbb", "ccccc", "ddddd", "eeeee", "voice"):
        game = game.guess(word)
    assert game.won


def test_spellcheck_never_refuses_the_secret():
    game = Round("zorks", Rules(spellcheck=True))
    with pytest.raises(RefusalError, match="CRANE is not in the dictionary"):
        game.guess("crane", is_word=lambda _: False)
    assert game.guess("zorks", is_word=lambda _: False).won


@pytest.mark.parametrize("move", [lambda game: game.guess("crane"), Round.take_hint, Round.give_up])
def test_a_finished_round_takes_no_move(move):
    with pytest.raises(RefusalError, match="over"):
        move(Round("voice").give_up())


@pytest.mark.parametrize(
    "game",
    [
        Round("rabbit"),
        Round("voice", Rules(mode=Mode.TWO)),
        Round("voice", Rules(mode=Mode.TWO), other_secrets=("voice",)),
        Round("voice", other_secrets=("crane",)),
    ],
)
def test_secrets_that_do_not_fit_the_rules_are_refused(game):
    with pytest.raises(RefusalError, match="These rules need"):
        game.guess("crane")


@pytest.mark.parametrize(
    ("mode", "length", "tries"),
    [
        ("classic", 5, 6),
        ("two", 5, 7),
        ("four", 5, 9),
        ("eight", 5, 13),
        ("eight", 4, 15),
        ("adversary", 5, 10),
    ],
)
def test_tries(mode, length, tries):
    assert Rules.of(Library().get("common", length), mode=Mode(mode)).tries == tries


def test_hard_mode_on_several_boards_is_refused():
    with pytest.raises(RefusalError, match="needs a single board"):
        Rules.of(Library().get("common"), mode=Mode.TWO, hard=True)


def test_a_solved_board_takes_no_more_rows_and_the_last_try_can_win():
    game = Round("voice", Rules(tries=3, mode=Mode.TWO), other_secrets=("crane",)).guess("voice")
    assert not game.over
    game = game.guess("sloth").guess("crane")
    assert [(len(board.turns), board.solved) for board in game.boards] == [(1, True), (3, True)]
    assert game.won


@pytest.mark.parametrize(
    ("rules", "guess", "answer", "colors"),
    [
        pytest.param(Rules(language="es"), "sueno", "sueño", "gggbg", id="Ñ is a letter"),
        (Rules(language="es"), "SUEN\u0303O", "sueño", "ggggg"),
        (Rules(language="es"), "árbol", "arbol", "ggggg"),
        (Rules(language="pt"), "caçar", "cacar", "ggggg"),
        (Rules(language="de"), "muhle", "mühle", "gbggg"),
        (Rules(language="fr", length=6), "cœurs", "coeurs", "gggggg"),
        (Rules(language="", letters="klmnopstuäö"), "pöllö", "potku", "gbbbb"),
        (Rules(language="", letters="hıirz"), "HIZIR", "hızır", "ggggg"),
        (Rules(language="", letters="hıirz"), "HİZİR", "hızır", "gbgbg"),
        (Rules(language="", letters="hıirz"), "hizir", "hızır", "gbgbg"),
        (Rules(language="", letters="влосий"), "СЛОВО", "слово", "ggggg"),
    ],
)
def test_other_alphabets(rules, guess, answer, colors):
    assert color_letters(Round(answer, rules).guess(guess).turns[0].colors) == colors


def test_a_letter_that_takes_two_tiles_is_explained():
    with pytest.raises(RefusalError, match=r"has 6 letters.* ß counts as SS\."):
        Round("mühle", Rules(language="de")).guess("größe")


@pytest.mark.parametrize(
    ("mode", "hard", "guesses", "secrets", "reason"),
    [
        ("classic", False, "crane sloth moist", "sloth", "ended with SLOTH"),
        ("two", False, "sloth crane moist", "crane sloth", "ended with CRANE"),
        ("classic", False, "aaaaa bbbbb ccccc ddddd eeeee fffff ggggg", "sloth", "Guesses: 7"),
        ("adversary", True, "slate moist", "sloth", "keep S in position 1"),
        ("two", False, "crane", "sloth sloth", "2 different words"),
        ("four", False, "crane", "sloth", "4 different words"),
    ],
)
def test_a_game_that_cannot_have_been_played_is_refused(mode, hard, guesses, secrets, reason):
    with pytest.raises(RefusalError, match=reason):
        replay(Rules(mode=Mode(mode), hard=hard), guesses.split(), secrets.split())


def test_a_replayed_game_may_repeat_a_guess():
    assert replay(Rules(mode=Mode.TWO), ["crane", "crane", "sloth"], ["sloth", "crane"]).won
