"""Optimal play: the published optima, and brute force on small lists."""

from collections import Counter
from math import inf

import pytest

from bot.engine.game.rules import LENGTHS
from bot.engine.game.scoring import play
from bot.engine.results import Strategy
from bot.engine.solver import Budget, Solver, passes, plain, pool, search, tree
from bot.engine.solver.patterns import Spelling
from bot.engine.solver.sieve import Sieve
from tests.engine.solver.lists import assert_playable, classic, gist, look_alikes, random_list

OPTIMAL = Strategy.OPTIMAL

pytestmark = pytest.mark.usefixtures("cached_brute_force")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("words", "opener", "hard", "total"),
    [
        (classic, "salet", False, 7920),
        (classic, "crane", False, 7930),
        (classic, "salet", True, 8122),
        (classic, "crane", True, 8155),
        (gist, "tares", False, 10_981),
    ],
)
def test_known_optima_are_found_and_proven(words, opener, hard, total):
    plan = Solver(words()).plan(strategy=OPTIMAL, opener=opener, hard=hard)

    assert (plan.opener, plan.total, plan.proven, plan.failures) == (opener, total, True, [])
    assert_playable(plan, words(), hard=hard)


@pytest.mark.slow
def test_with_no_opener_it_finds_7920():
    plan = Solver(classic()).plan(strategy=OPTIMAL, workers=2)

    assert (plan.opener, plan.total, plan.proven, plan.openers_tried) == ("salet", 7920, True, 10)


@pytest.mark.slow
def test_no_hard_mode_strategy_from_tares_wins_every_gist_game():
    solver = Solver(gist())

    plan = solver.plan(strategy=OPTIMAL, opener="tares", hard=True)

    assert (plan.unwinnable, plan.proven) == (True, False)
    assert 0 < len(plan.failures) < len(solver.plan(hard=True).failures)
    assert_playable(plan, gist(), hard=True)


@pytest.fixture(params=["as shipped", "large-list paths"])
def any_settings(request, monkeypatch):
    """Small lists would never reach the paths for large ones, so lower their thresholds."""
    if request.param == "large-list paths":
        monkeypatch.setattr(passes, "WIDTHS", (1, search.EVERY_GUESS))
        monkeypatch.setattr(search, "FEW_ANSWERS", 4)
        monkeypatch.setattr(pool, "MOST_COMPARED", 4)
        monkeypatch.setattr(search, "WORTH_A_SHOT", 0)
        monkeypatch.setattr(search, "FIRST_BATCH", 2)
        monkeypatch.setattr(search, "WORTH_NARROWING", 3)
        monkeypatch.setattr(search, "WORTH_SIFTING", 0)
        monkeypatch.setattr(tree, "MAX_POSITIONS", 5)
    return request.param == "as shipped"


def price(plan):
    made = sum(min(len(game), plan.tries) for game in plan.games.values())
    return plain.Price(len(plan.failures), made)


@pytest.mark.slow
@pytest.mark.parametrize("hard", [False, True])
def test_plans_agree_with_brute_force(hard, any_settings):
    seen = Counter()
    for seed in range(25):
        words = look_alikes(seed, LENGTHS[seed % 5], answers=10, others=4)
        opener = words.guesses[seed % len(words.guesses)]
        for tries in (1, 2, 3, 4, 5):
            best = plain.cost_of(opener, words, (), tries, hard=hard)

            plan = Solver(words, tries=tries).plan(strategy=OPTIMAL, opener=opener, hard=hard)

            assert_playable(plan, words, hard=hard)
            assert (plan.proven, plan.unwinnable) == (not best.failures, bool(best.failures))
            if plan.proven or any_settings:
                assert price(plan) == best
            seen[tries, plan.proven] += 1
    assert all(seen[tries, proven] for tries in (3, 4) for proven in (False, True))


@pytest.mark.slow
@pytest.mark.parametrize("hard", [False, True])
def test_best_play_agrees_with_brute_force(hard, any_settings):
    for seed in range(20):
        words = look_alikes(seed, LENGTHS[seed % 5], answers=10, others=4)
        turns = play([words.answers[0][0] + "q" * (words.length - 1)][: seed % 2], words.answers[0])
        size = len(plain.candidates(words.answers, turns))
        for tries in range(len(turns) + 1, len(turns) + 5):
            best = plain.least_cost(words, turns, tries, hard=hard)

            found = Solver(words, tries=tries).best_play(turns, hard=hard)

            assert found.proven or (best.failures and not any_settings)
            if found.proven:
                assert (found.failures, round(found.expected * size)) == best
                assert plain.cost_of(found.guess, words, turns, tries, hard=hard) == best


@pytest.mark.slow
@pytest.mark.parametrize("hard", [False, True])
def test_a_cap_on_tries_can_cost_guesses(hard):
    """The cheapest strategy has a long game, so a cap forces a dearer one that still wins."""
    bitten = 0
    for seed in range(150):
        words = look_alikes(seed, 4, answers=11, others=4)
        free, capped = (Solver(words, tries=tries).best_play(hard=hard) for tries in (9, 4))
        tight = Solver(words, tries=3).best_play(hard=hard)
        for tries, found in ((4, capped), (3, tight)):
            if not found.failures and found.expected > free.expected:
                bitten += 1
                best = plain.least_cost(words, (), tries, hard=hard)
                assert (0, round(found.expected * len(words.answers))) == best
    assert bitten


@pytest.mark.parametrize("hard", [False, True])
@pytest.mark.slow
def test_searching_every_opener_finds_the_best_of_all(hard):
    for seed in range(6):
        words = look_alikes(seed, 5, answers=9, others=4)

        plan = Solver(words, tries=4).plan(strategy=OPTIMAL, hard=hard, openers=99)

        assert price(plan) == plain.least_cost(words, (), 4, hard=hard)


@pytest.mark.parametrize("hard", [False, True])
def test_lists_too_large_for_brute_force_get_one_answer_from_every_path(hard, monkeypatch):
    lists = [random_list(seed, 4, 70, 150, "abcdefghijkl") for seed in range(4)]
    shipped = [Solver(words, tries=4).best_play(hard=hard)[1:] for words in lists]

    monkeypatch.setattr(passes, "WIDTHS", (search.EVERY_GUESS,))
    monkeypatch.setattr(search, "WORTH_NARROWING", 10**6)
    monkeypatch.setattr(search, "WORTH_SIFTING", 10**6)

    assert [Solver(words, tries=4).best_play(hard=hard)[1:] for words in lists] == shipped


def test_past_the_last_try_every_game_is_lost():
    found = Solver(classic()).best_play(play(["natch"] * 6, "watch"))

    assert (found.guess, found.failures) == ("batch", 7)


@pytest.mark.slow
def test_no_floor_is_ever_above_the_true_cost(monkeypatch):
    """A floor that is too high seldom changes a total, but it would make every proof worthless."""
    monkeypatch.setattr(search, "WORTH_SIFTING", 0)
    for seed in range(40):
        words = look_alikes(seed, 4, answers=9, others=seed % 3)
        game = tree.Tree(words.guesses, Spelling.of(words.guesses), hard=False)
        root = tree.Position(tuple(map(words.guesses.index, words.answers)), 5, 0)
        exact = search.Search(game, Budget())
        survey = exact._survey(root, game.pool)

        for guess, floor in list(exact._all_options(root, 10**6, game.pool, survey))[:-1]:
            true = plain.cost_of(words.guesses[guess], words, (), 5, hard=False)
            cost = true.failures * tree.LOSS + true.guesses
            assert floor <= cost
            # One limit that the guess cannot meet, which stops early, and one that it can.
            assert exact._try(root, guess, 0, game.pool) <= cost
            assert exact._try(root, guess, inf, game.pool) == cost


@pytest.mark.slow
@pytest.mark.parametrize("hard", [False, True])
@pytest.mark.parametrize("tries", [3, 5])
def test_sifted_floors_are_never_above_the_costs_found_without_the_sieve(hard, tries, monkeypatch):
    """Brute force cannot reach groups large enough for the sieve to survey."""
    words, raised = random_list(tries, 4, 70, 30, "abcdefg"), 0
    answers = tuple(map(words.guesses.index, words.answers))

    def start():
        game = tree.Tree(words.guesses, Spelling.of(words.guesses), hard=hard)
        return search.Search(game, Budget()), tree.Position(answers, tries, 0), game.pool

    exact, root, everything = start()
    survey = exact._survey(root, everything)
    *floors, _ = exact._all_options(root, tree.LOSS - 1, everything, survey)
    monkeypatch.setattr(Sieve, "sift", lambda _, *both: zip(*map(list, both[:2]), strict=True))
    exact, root, everything = start()

    for guess, floor in floors:
        cost = exact._try(root, guess, tree.LOSS, everything)
        assert floor <= cost or cost >= tree.LOSS
        raised += floor > 2 * len(answers) - 1 + survey.excess[guess]
    assert raised
