import random

import pytest

from bot.engine.analysis.modes import ModeCoach
from bot.engine.game.round import Round
from bot.engine.game.rules import Mode, Rules
from bot.engine.solver import Budget
from bot.engine.words.wordlist import WordList
from bot.errors import RefusalError
from tests.engine.solver.lists import look_alikes, random_list

MODES = [mode for mode in Mode if mode is not Mode.CLASSIC]
NARROW = WordList.of("narrow", ["batch", "catch", "hatch", "sound"], ["cobra", "fuzzy"])
WIDE = WordList.of("wide", [*NARROW.answers, "watch"], NARROW.guesses)


def dealt(words, mode, seed=0, **choices):
    secret, *others = random.Random(seed).sample(words.answers, mode.boards)
    return Round(secret, Rules.of(words, mode=mode, **choices), other_secrets=tuple(others))


def hint(coach, lists, game):
    return coach.hint(lists, game.rules, [board.turns for board in game.boards], Budget())


def played(game, words, *guesses):
    for guess in guesses:
        game = game.guess(guess, answers=words.answers)
    return game


@pytest.mark.parametrize("mode", MODES)
@pytest.mark.parametrize("length", [4, 6, 8])
def test_following_the_hints_is_the_solvers_game_and_scores_100(mode, length):
    words = random_list(length, length, 120, 60)
    game = dealt(words, mode)
    while not game.over:
        game = played(game, words, hint(ModeCoach(), [words], game).word)
    review = ModeCoach().review([words], game, Budget())
    assert game.won
    assert [grade.skill for grade in review.grades] == [100] * len(game.guesses)
    assert review.solution.guesses[0] == game.guesses[0]
    assert len(review.solution.guesses) == len(game.guesses)


def test_a_dealt_guess_is_not_graded_and_starts_the_solvers_game():
    words = random_list(5, 5, 120, 60)
    game = played(dealt(words, Mode.ADVERSARY), words, "zzzzz")
    while not game.over:
        game = played(game, words, hint(ModeCoach(), [words], game).word)
    own = ModeCoach().review([words], game, Budget())
    game = game._replace(rules=game.rules._replace(dealt_guesses=1))
    review = ModeCoach().review([words], game, Budget())
    assert (own.dealt, review.dealt) == ((), game.turns[:1])
    assert review.grades == own.grades[1:]
    assert own.skill < review.skill == 100
    assert own.solution.guesses[0] != review.solution.guesses[0] == "zzzzz"


@pytest.mark.parametrize("mode", MODES)
def test_a_review_names_the_word_that_each_hint_gave(mode):
    words = look_alikes(2, 5, 80, 40)
    game, hinted = dealt(words, mode), []
    for guess in random.Random(1).sample(words.guesses, 4):
        hinted.append(hint(ModeCoach(), [words], game).word)
        game = played(game, words, guess)
    grades = ModeCoach().review([words], game, Budget()).grades
    best = [each.best.guesses[0] if mode is Mode.ADVERSARY else each.best.word for each in grades]
    assert best == hinted
    assert min(grade.skill for grade in grades) < 100


def test_skill_does_not_depend_on_the_secrets_and_luck_does():
    rules = Rules.of(NARROW, mode=Mode.TWO)
    games = [Round(first, rules, other_secrets=("hatch",)) for first in ("batch", "catch")]
    lucky, unlucky = (
        ModeCoach().review([NARROW], game.guess("batch"), Budget()).grades[0] for game in games
    )
    assert lucky.skill == unlucky.skill
    assert lucky.luck > 50 > unlucky.luck


def test_a_wasted_guess_against_the_adversary_costs_one():
    game = played(dealt(NARROW, Mode.ADVERSARY), NARROW, "fuzzy")
    (grade,) = ModeCoach().review([NARROW], game, Budget()).grades
    assert (grade.best.guesses[0], len(grade.best.turns), grade.needed) == ("cobra", 2, 3)
    assert (grade.skill, grade.before, grade.after) == (42, 4, 3)


def test_a_wider_list_is_used_when_a_board_fits_no_word():
    game = Round("watch", Rules.of(NARROW, mode=Mode.TWO), other_secrets=("sound",))
    game = played(game, NARROW, "cobra", "hatch")
    assert hint(ModeCoach(), [NARROW, WIDE], game).candidates == (("watch",), ("sound",))
    with pytest.raises(RefusalError, match="fits board 1"):
        hint(ModeCoach(), [NARROW], game)


def test_a_secret_that_has_left_the_list_is_still_reviewed():
    game = Round("watch", Rules.of(NARROW, mode=Mode.TWO), other_secrets=("sound",))
    review = ModeCoach().review([NARROW], played(game, NARROW, "sound", "watch"), Budget())
    assert review.game.solved
    assert [grade.is_graded for grade in review.grades] == [True, True]


def test_the_solver_stops_at_the_last_try():
    rules = Rules.of(NARROW, mode=Mode.TWO, tries=2)
    game = ModeCoach().solve([NARROW], rules, ["batch", "hatch"], Budget(), opener=["fuzzy"])
    assert (len(game.steps), game.solved) == (2, False)


@pytest.mark.parametrize(
    ("mode", "hard", "given", "message"),
    [
        (Mode.TWO, False, ["batch"], "needs_a_word_for_each_board"),
        (Mode.TWO, False, ["batch", "batch"], "needs_a_word_for_each_board"),
        (Mode.TWO, False, ["batch", "zzzzz"], "in_no_list"),
        (Mode.TWO, True, ["batch", "catch"], "hard_mode_on_several_boards"),
    ],
)
def test_a_game_that_cannot_be_played_is_refused(mode, hard, given, message):
    words = NARROW._replace(answers=NARROW.answers[:3])
    rules = Rules.of(words, mode=mode)._replace(hard=hard)
    with pytest.raises(RefusalError) as refusal:
        ModeCoach().solve([words], rules, given, Budget())
    assert refusal.value.message.id == message


@pytest.mark.parametrize(
    ("hard", "given", "played", "reason"),
    [
        (True, ["batch", "fuzzy"], 1, "not_hard_mode"),
        (False, ["cobra", "hatch", "fuzzy"], 2, "guesses_after_win"),
        (False, ["fuzzy"] * 11, 10, "too_many_guesses"),
    ],
)
def test_first_guesses_that_the_rules_forbid_are_left_out(hard, given, played, reason):
    words = NARROW._replace(answers=NARROW.answers[:3])
    rules = Rules.of(words, mode=Mode.ADVERSARY, hard=hard)
    game = ModeCoach().solve([words], rules, given, Budget())
    assert (game.given, game.left_out.id) == (played, reason)
