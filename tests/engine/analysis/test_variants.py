"""What holds in every mode, and several boards on the weighted dictionary."""

import random
from string import ascii_lowercase

import pytest

from bot.engine.analysis.grades import marked_down, skill_on_boards
from bot.engine.analysis.variants.boards import rows_of
from bot.engine.game.round import deal, replay
from bot.engine.game.rules import MODES, Mode, Rules
from bot.engine.solver import Budget
from bot.engine.words.wordlist import Vocabulary
from bot.look import Look
from bot.present.markup import Markup
from bot.present.wording import modes
from bot.present.wording.board.status import mode_name

MARKUP = Markup(Look())


def variant(coach, library, name, mode, *, elsewhere=False, **choices):
    rules = Rules.of(library.get(name), mode=mode, **choices)
    return coach.for_game(library, rules, Vocabulary.FAMILIAR, elsewhere=elsewhere)


def reviewed(variant, guesses, secrets):
    return variant.review(replay(variant.rules, guesses.split(), secrets.split()), Budget())


@pytest.mark.parametrize("mode", Mode)
def test_a_mode_has_its_rules_its_coach_and_its_wording(coach, library, mode):
    it = variant(coach, library, "starter", mode)
    game = deal(it.words, it.rules, random.Random(1).choice)
    hint = it.hint([()] * MODES[mode].boards, Budget())
    review = it.review(game.guess(hint.word, answers=it.words.answers), Budget())

    assert modes.hint_parts(hint, MARKUP).lead[0] == f"Play {hint.word.upper()}"
    assert modes.review_parts(review, MARKUP).remarks[0].skill == 100
    assert "Solved in" in modes.solution_text(it.solve(game.secrets, Budget()), "starter", MARKUP)
    assert [mode_name(other) for other in Mode].count(mode_name(mode)) == 1


@pytest.mark.parametrize("mode", Mode)
def test_useless_play_is_a_poor_game(coach, library, mode):
    it = variant(coach, library, "starter", mode)
    game = deal(it.words, it.rules, random.Random(1).choice)
    for guess in ["qqqqq", "qqqqx", "zzzzz", "xxxxx", "jjjjj"]:
        game = game.guess(guess, answers=it.words.answers)
    review = it.review(game, Budget())

    assert review.grades[-1].skill < 25
    assert "A poor game." in modes.review_parts(review, MARKUP).text(MARKUP)


@pytest.mark.parametrize("mode", Mode)
def test_a_guess_that_rules_out_nothing_gets_0(coach, library, mode):
    it = variant(coach, library, "starter", mode)
    game = deal(it.words, it.rules, random.Random(1).choice)
    unused = min(set(ascii_lowercase) - set("".join(it.words.answers)))
    game = game.guess(unused * 5, answers=it.words.answers)

    assert it.review(game, Budget()).grades[-1].skill == 0


@pytest.mark.parametrize(
    ("given_away", "best", "open_boards", "skill"),
    [
        pytest.param(0, 5, 2, 100, id="the best guess"),
        pytest.param(-0.2, 5, 2, 100, id="no more for a better one"),
        pytest.param(1, 5, 2, 80, id="one guess lost of the four that play can change"),
        pytest.param(1, 11, 8, 80, id="the same on eight boards"),
        pytest.param(1, 2, 2, 50, id="one lost where none had to be"),
    ],
)
def test_skill_on_several_boards(given_away, best, open_boards, skill):
    assert skill_on_boards(given_away, best, open_boards) == skill


@pytest.mark.parametrize(("told", "skill"), [(0, 0), (1, 25), (2, 50), (4, 80), (8, 80)])
def test_a_guess_that_tells_under_half_of_the_best_is_marked_down(told, skill):
    assert marked_down(80, told, most=8) == skill


@pytest.mark.parametrize(("name", "elsewhere"), [("common", False), ("dictionary", True)])
def test_a_grade_on_several_boards_never_depends_on_the_answer(coach, library, name, elsewhere):
    it = variant(coach, library, name, Mode.TWO, elsewhere=elsewhere)
    secrets = "voice sloth", "voice books", "guano zqxjk"
    firsts = [reviewed(it, "raise", each).grades[0] for each in secrets]

    assert len({(first.skill, first.before, first.best) for first in firsts}) == 1


def test_a_review_names_the_guess_that_lost_the_game(coach, library):
    it = variant(coach, library, "starter", Mode.EIGHT)
    *secrets, _ = it.words.answers[:9]
    guesses = f"{secrets[0]} fuzzy jumpy vivid mummy puppy kayak buzzy yummy"
    remarks = modes.review_parts(reviewed(it, guesses, " ".join(secrets)), MARKUP).remarks

    assert [it.guess for it in remarks if "lost the game" in it.sentences[0]] == ["kayak"]


def test_several_boards_elsewhere_are_won_with_familiar_words(coach, library):
    it = variant(coach, library, "dictionary", Mode.FOUR, elsewhere=True)
    secrets, guesses = ["bogus", "admin", "voice", "watch"], []
    while not set(secrets) <= set(guesses):
        guesses.append(it.hint(rows_of(guesses, secrets), Budget()).word)
    review = reviewed(it, " ".join(guesses), " ".join(secrets))

    assert set(guesses) <= set(library.familiar(5))
    assert (review.skill, review.solution.guesses) == (100, tuple(guesses))


def test_elsewhere_a_likely_word_comes_first_and_is_not_called_certain(coach, library):
    it = variant(coach, library, "dictionary", Mode.TWO, elsewhere=True)
    hint = it.hint(rows_of(["slate", "crony"], ["slate", "proxy"]), Budget())

    assert hint.word == hint.candidates[1][0] == "proxy"
    assert len(hint.candidates[1]) > 1
    assert 0.95 < hint.options[0].chance < 1
    assert not hint.options[0].is_certain


def test_a_review_of_an_own_word_stops_grading_once_no_word_fits(coach, library):
    it = variant(coach, library, "starter", Mode.CLASSIC, own_word=True)
    review = reviewed(it, "crane qwxya qwxyz", "qwxyz")
    _, second, third = modes.review_parts(review, MARKUP).remarks

    assert review.words.name == "dictionary"
    assert "No word in the dictionary fits." in second.sentences
    assert third.sentences == ["No word in the dictionary fits.", "This guess is not graded."]
    assert review.skill == round((review.grades[0].skill + review.grades[1].skill) / 2)
