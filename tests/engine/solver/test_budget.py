"""Searches that are cut short, and what a solver keeps. No test here depends on the clock."""

import tracemalloc
from unittest.mock import Mock

import pytest

from bot.engine.game.scoring import play
from bot.engine.results import Strategy
from bot.engine.solver import Budget, Solver, api, planner
from bot.engine.words.library import Library
from tests.engine.solver.lists import assert_playable, classic, random_list

OPTIMAL = Strategy.OPTIMAL
MEGABYTE = 1 << 20


class Looks(Budget):
    """A budget of an hour that runs out once the search has looked at it this often."""

    def __init__(self, looks):
        super().__init__(3600)
        self.looks = looks

    def check(self, steps=1):
        self.looks -= 1
        if self.looks < 0:
            self.cancel()
        super().check()


def test_a_budget_is_spent_by_time_or_by_cancelling():
    endless = Budget()
    assert not endless.spent
    assert not Budget(3600).spent
    assert Budget(0).spent

    endless.cancel()

    assert (endless.spent, endless.left) == (True, 0)


@pytest.mark.slow
def test_more_time_never_gives_a_worse_play_than_entropy_or_than_less_time():
    solver, turns = Solver(classic()), play(["crane"], "moist")
    games = solver.plan(opener="crane").games
    left = solver.candidates(turns)
    entropy = sum(len(games[answer]) - 1 for answer in left) / len(left)

    plays = [solver.best_play(turns, budget=Looks(looks)) for looks in (0, 60, 120, 240, 10**9)]

    assert [found.estimated for found in plays] == [True, False, False, False, False]
    assert [found.proven for found in plays] == [False, False, False, False, True]
    assert plays[0].guess == solver.hint(turns).hints[0].word
    assert plays[0].expected == pytest.approx(entropy, abs=0.2)
    expected = [entropy, *[found.expected for found in plays[1:]]]
    assert expected == sorted(expected, reverse=True)
    assert expected[-1] < entropy


@pytest.mark.slow
@pytest.mark.parametrize("hard", [False, True])
@pytest.mark.parametrize("looks", [0, 100, 600])
def test_a_plan_cut_short_is_whole_and_unproven(hard, looks, monkeypatch):
    monkeypatch.setattr(api, "GRACE_SECONDS", 3600)
    solver = Solver(classic())
    entropy = solver.plan(opener="salet", hard=hard)

    plan = solver.plan(strategy=OPTIMAL, opener="salet", hard=hard, budget=Looks(looks))

    assert_playable(plan, classic(), hard=hard)
    assert (plan.proven, plan.unwinnable) == (False, False)
    assert (len(plan.failures), plan.total) <= (len(entropy.failures), entropy.total)


def test_with_no_time_at_all_a_plan_is_still_whole(monkeypatch):
    monkeypatch.setattr(api, "GRACE_SECONDS", 0)

    plan = Solver(classic()).plan(strategy=OPTIMAL, hard=True, budget=Budget(0))

    assert_playable(plan, classic(), hard=True)
    assert (plan.proven, plan.openers_tried) == (False, 1)


@pytest.mark.slow
def test_solve_plays_the_plan_and_searches_only_once():
    solver = Solver(classic())
    plan = solver.plan(strategy=OPTIMAL, opener="salet")
    solver.solve("crane", strategy=OPTIMAL, opener="salet")

    for answer in classic().answers[::100]:
        solution = solver.solve(answer, strategy=OPTIMAL, opener="salet", budget=Budget(0))

        assert tuple(step.guess for step in solution.steps) == plan.games[answer]
        assert solution.proven


def test_a_plan_that_was_cut_short_is_searched_again_only_with_more_time():
    solver = Solver(random_list(1, 5, 150, 50))
    refused = Looks(0)

    first = solver.solve(solver.words.answers[0], strategy=OPTIMAL, budget=Budget(0))
    refused.cancel()
    again = solver.solve(solver.words.answers[0], strategy=OPTIMAL, budget=refused)
    last = solver.solve(solver.words.answers[0], strategy=OPTIMAL)

    assert (again, refused.looks) == (first, 0)
    assert (first.proven, last.proven) == (False, True)


def test_only_the_latest_plans_are_kept(monkeypatch):
    monkeypatch.setattr(planner, "find_plan", searches := Mock(wraps=planner.find_plan))
    words = random_list(1, 5, 30, 0)
    solver = Solver(words)
    oldest, *latest = words.guesses[: planner.MAX_CACHED_PLANS + 1]

    def searches_after(openers):
        for opener in openers:
            solver.solve(words.answers[0], strategy=OPTIMAL, opener=opener)
        return searches.call_count

    assert searches_after([oldest, *latest, *latest]) == planner.MAX_CACHED_PLANS + 1
    assert searches_after([oldest]) == planner.MAX_CACHED_PLANS + 2


@pytest.mark.slow
def test_memory_stays_small_on_the_largest_built_in_list():
    words = Library().get("dictionary", 8)
    turns = play(["fuzzyfox"], "lanterns")
    tracemalloc.start()
    try:
        solver = Solver(words)
        solver.hint()
        solver.hint(turns, hard=True)
        solver.best_play(turns, budget=Looks(50))
        solver.solve("lanterns", strategy=OPTIMAL, opener="pantries", budget=Looks(50))
        kept, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()

    assert kept < 12 * MEGABYTE
    assert peak < 50 * MEGABYTE


@pytest.mark.slow
def test_ten_times_the_classic_lists_need_no_matrix():
    letters = "abcdefghijklmnopqrstuvwxyz" + "aeiorstln" * 2
    words = random_list(1, 5, 23_000, 110_000, letters)
    tracemalloc.start()
    try:
        (best,) = Solver(words).openers(top=1)
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()

    assert best.bits > 5
    assert peak < 50 * MEGABYTE


@pytest.mark.parametrize(("needed", "used"), [(0, 2), (3, 5), (6, 9), (99, 9)])
def test_a_budget_stretches_only_while_more_is_needed(needed, used):
    budget = Budget(steps=2)
    budget.stretch((5, 9), lambda: budget.used < needed)
    while not budget.spent:
        budget.check()
    assert budget.used == used
