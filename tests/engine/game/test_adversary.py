import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.engine.game.adversary import reply
from bot.engine.game.round import Round
from bot.engine.game.rules import Mode, Rules
from bot.engine.game.scoring import color_letters
from bot.errors import RefusalError
from tests.reference import shared_words
from tests.strategies import words

RULES = Rules(mode=Mode.ADVERSARY, tries=10)
LISTS = st.lists(words(letters="abc"), min_size=1, max_size=30)


@pytest.mark.parametrize(("guess", "kept"), [("terns", 256), ("crane", 263)])
def test_it_keeps_the_largest_group(guess, kept):
    colors, left = reply(guess, shared_words("classic-answers.txt"))
    assert (color_letters(colors), len(left)) == ("bbbbb", kept)


@pytest.mark.parametrize(
    ("candidates", "kept"),
    [
        pytest.param(["crane", "crate"], "crate", id="it never lets a guess win on a tie"),
        pytest.param(["could", "acorn"], "acorn", id="fewer greens"),
        pytest.param(["acorn", "about"], "about", id="then fewer yellows"),
    ],
)
def test_ties(candidates, kept):
    assert reply("crane", candidates)[1] == [kept]


@given(LISTS, st.lists(st.tuples(words(letters="abc"), LISTS), unique_by=lambda it: it[0]))
def test_no_row_ever_changes_even_if_the_list_does(answers, moves):
    game = Round(answers[0], RULES)
    for guess, listed in moves:
        if not game.over:
            before, game = game.turns, game.guess(guess, answers=listed)
            assert game.turns[:-1] == before


def test_the_first_secret_makes_no_difference():
    answers = ["batch", "catch", "hatch", "voice"]
    games = [Round(secret, RULES).guess("voice", answers=answers) for secret in answers]
    assert {color_letters(game.turns[0].colors) for game in games} == {"bbbgb"}


def test_it_cannot_play_without_a_list():
    with pytest.raises(RefusalError, match="Pass them"):
        Round("voice", RULES).guess("crane")


@given(LISTS, words(letters="abc"), st.lists(words(letters="abcd"), unique=True))
def test_a_round_follows_the_plain_rule(answers, secret, guesses):
    game, left = Round(secret, RULES), {secret, *answers}
    for guess in guesses:
        if not game.over:
            left = {word for word in left if word in answers or word == game.secret}
            colors, left = reply(guess, left)
            game = game.guess(guess, answers=answers)
            assert game.turns[-1].colors == colors
            assert game.secret in left
