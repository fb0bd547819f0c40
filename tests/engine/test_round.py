import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.engine.round import Round
from bot.engine.rules import Rules
from bot.errors import RefusalError
from tests.strategies import words


@given(words(letters="ab"), st.lists(words(letters="ab") | st.text(max_size=7)), st.booleans())
def test_whatever_is_typed_a_round_stays_lawful(secret, typed, hard):
    game = Round(secret, Rules(hard=hard))
    for text in typed:
        try:
            after = game.guess(text)
        except RefusalError:
            continue
        assert not game.over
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
