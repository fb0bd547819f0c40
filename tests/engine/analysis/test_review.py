from math import log2

import pytest

from bot.engine.analysis.coach import Coach
from bot.engine.analysis.grades import skill_by_search
from bot.engine.analysis.hint import give_hint
from bot.engine.analysis.review import better_known_first, grade_game, review
from bot.engine.analysis.vocabulary import familiarity
from bot.engine.game.scoring import play
from bot.engine.results import Prospect
from bot.engine.solver import Budget, Solver
from bot.engine.words.library import Library
from bot.engine.words.wordlist import WordList
from bot.errors import RefusalError

LOOK_ALIKES = WordList.of("atch", ["batch", "hatch", "latch", "match"], ["blimp", "bulky"])
PLAYS = ("blimp", "batch", "zzzzz")


def grades(guesses, answer, words=LOOK_ALIKES, **options):
    return review(Solver(words), guesses, answer, **options).grades


def test_the_figures_of_a_guess():
    first, last = grades(["batch", "match"], "match")
    assert (first.before, first.after, last.before, last.after) == (4, 3, 3, 1)
    assert first.bits == pytest.approx(2 - 0.75 * log2(3))
    assert first.gained == pytest.approx(log2(4 / 3))
    assert (first.best.word, first.best.bits) == ("blimp", 2)
    assert first.skill == round(100 * (first.bits + 1 / 4) / 2)


def test_the_best_guess_gets_100_and_a_useless_one_0():
    assert grades(["blimp"], "match")[0].skill == 100
    assert grades(["zzzzz"], "match")[0].skill == 0


def test_skill_does_not_depend_on_the_answer_or_on_which_equal_guess_was_played():
    answers = LOOK_ALIKES.answers
    assert len({grades([guess], answer)[0].skill for guess in answers for answer in answers}) == 1


def test_with_one_word_left_only_that_word_is_skillful():
    assert [grade.skill for grade in grades(["blimp", "bulky", "match"], "match")] == [100, 0, 100]


def test_on_the_last_try_only_a_possible_answer_counts():
    wasted = [letter * 5 for letter in "vwxyz"]
    assert grades([*wasted, "blimp"], "match")[-1].skill == 0
    assert grades([*wasted, "latch"], "match")[-1].skill == 100


def test_luck_ranks_the_outcome_among_those_possible():
    assert grades(["batch"], "batch")[0].luck == 88
    assert grades(["batch"], "match")[0].luck == 38
    assert grades(["zzzzz"], "match")[0].luck == 50


def test_luck_is_50_on_average():
    words = Library().get("starter")
    lucks = [grades(["crane"], answer, words)[0].luck for answer in words.answers]
    assert sum(lucks) / len(lucks) == pytest.approx(50, abs=0.5)


def test_in_hard_mode_a_guess_is_measured_against_legal_ones():
    assert grades(["batch", "latch"], "match")[1].best.word == "blimp"
    assert grades(["batch", "latch"], "match", hard=True)[1].skill == 100


def test_an_ignored_clue_is_pointed_out():
    assert [grade.ignored for grade in grades(["bulky", "batch"], "match")] == [
        None,
        "B was already gray",
    ]


def test_a_review_obeys_the_solvers_tries():
    hopeless = review(Solver(LOOK_ALIKES, tries=2), ["batch", "blimp"], "match")

    assert grades(["batch", "blimp"], "match")[1].skill == 100
    assert hopeless.grades[1].skill == 0


@pytest.mark.parametrize(
    ("guesses", "answer", "options"),
    [
        (["batch"], "watch", {}),
        (["batches"], "match", {}),
        (["match", "batch"], "match", {}),
        (["batch"], "match", {"strategy": "minimax"}),
    ],
)
def test_a_game_that_makes_no_sense_is_refused(guesses, answer, options):
    with pytest.raises(RefusalError):
        grades(guesses, answer, **options)


def test_a_review_has_a_short_repr(elsewhere):
    graded = grade_game(lambda: [elsewhere], ["crane", "moist", "voice"], "voice")

    assert max(len(repr(part)) for part in (graded, *graded, *graded.grades)) < 200


def test_by_search_a_point_is_a_hundredth_of_a_guess():
    # BLIMP takes 2 guesses. BATCH takes 1, or else 3 on average.
    skills = [grades([guess], "match", strategy="optimal")[0].skill for guess in PLAYS]

    assert skills == [100, 50, 0]


@pytest.mark.parametrize("strategy", ["entropy", pytest.param("optimal", marks=pytest.mark.slow)])
@pytest.mark.parametrize("pool", ["elsewhere", "common"])
def test_a_grade_never_depends_on_the_answer(request, pool, strategy):
    adviser = request.getfixturevalue(pool)
    firsts = [
        grade_game(lambda: [adviser], ["crane"], answer, strategy=strategy).grades[0]
        for answer in ("spade", "assay", "krill", "zqxjk")
    ]

    assert len({(first.skill, first.before, first.bits, first.best) for first in firsts}) == 1


def test_a_named_list_stays_the_pool_until_none_of_its_words_fits(common, elsewhere):
    graded = grade_game(lambda: [common, elsewhere], ["crane", "guava", "guano"], "guano")

    assert graded.words.name == "common"
    assert graded.grades[0].before == len(common.words.answers)
    assert graded.grades[-1].best.word == graded.solution.steps[-1].guess == "guano"


@pytest.mark.parametrize("hard", [False, True])
@pytest.mark.parametrize("pool", ["elsewhere", pytest.param("common", marks=pytest.mark.slow)])
def test_following_the_hints_gets_100_and_is_the_solvers_game(request, pool, hard):
    adviser, guesses = request.getfixturevalue(pool), []
    while "wound" not in guesses and len(guesses) < 6:
        hint = give_hint([adviser], play(guesses, "wound"), hard=hard, search=Budget())
        guesses.append(hint.lead.word)

    graded = grade_game(lambda: [adviser], guesses, "wound", hard=hard)

    assert [grade.skill for grade in graded.grades] == [100] * len(guesses)
    assert [step.guess for step in graded.solution.steps] == guesses


def test_a_move_into_a_trap_is_marked_down():
    answers = [f"{letter}atch" for letter in "bhlmp"] + ["crumb", "dizzy", "fjord", "waltz"]
    solver = Solver(WordList.of("trap", answers, ["blimp"]), tries=3)
    trap, safe = (
        review(solver, [guess], "match", hard=True, strategy="optimal").grades[0]
        for guess in ("batch", "blimp")
    )

    assert (safe.skill, safe.added_risk) == (100, 0)
    assert trap.skill < 60
    assert trap.added_risk > 0


def test_a_greater_risk_is_not_made_up_for_by_a_quicker_win():
    best = Prospect(expected=3, risk=0)

    assert skill_by_search(Prospect(expected=2, risk=0.05), best) == 80
    assert skill_by_search(Prospect(expected=2, risk=0.0001), best) == 99


def test_the_whole_games_luck_leaves_out_guesses_that_could_go_only_one_way():
    graded = review(Solver(LOOK_ALIKES), ["batch", "zzzzz"], "match")

    assert (graded.skill, graded.luck) == (round(53 / 2), 38)


def test_out_of_time_a_review_is_still_whole(library):
    adviser = Coach().for_elsewhere(library, library.get("dictionary"), "familiar")

    graded = grade_game(lambda: [adviser], ["fuzzy", "voice"], "voice", budget=Budget(0))

    assert graded.grades[0].skill < 70
    assert graded.grades[0].best.possible
    assert graded.solution.steps


@pytest.mark.parametrize(
    ("answer", "guesses"), [("unmute", ["unmute"]), ("uncute", ["unmute", "uncute"])]
)
def test_a_toss_up_goes_to_the_better_known_word_whatever_the_answer(library, answer, guesses):
    solver = Solver(WordList.of("two", ["uncute", "unmute"]))
    game = better_known_first(solver.solve(answer), familiarity(library), solver)
    assert ([step.guess for step in game.steps], game.solved) == (guesses, True)
