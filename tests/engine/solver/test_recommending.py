"""The search that hints and reviews share, and budgets of work."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.engine.scoring import play
from bot.engine.solver import Budget, Solver, groups, plain
from bot.engine.wordlist import WordList
from tests.engine.solver.lists import look_alikes, random_list

small = settings(max_examples=25)
seeds = st.integers(0, 10**6)


@small
@given(seeds, st.booleans(), st.integers(1, 4), st.text("abcdefgz", min_size=4, max_size=4))
def test_the_outlook_of_any_letters_is_their_plain_cost(seed, hard, tries, guess):
    words = look_alikes(seed, 4, 6, 5)
    failures, total = plain.cost_of(guess, words, (), tries, hard=hard)

    found = Solver(words, tries=tries).outlook(guess, hard=hard)

    assert found.failures >= failures
    if not failures:
        assert (found.failures, found.expected) == (0, pytest.approx(total / len(words.answers)))


@small
@given(seeds, st.booleans())
def test_a_tie_goes_to_a_possible_answer_and_then_to_a_preferred_word(seed, hard):
    words = look_alikes(seed, 4, 6, 8)
    preferred = set(words.guesses[1::2])
    costs = {
        guess: plain.cost_of(guess, words, (), 8, hard=hard)
        for guess in plain.hints(words, (), 8, hard=hard)
    }

    def order(guess):
        return costs[guess], guess not in words.answers, guess not in preferred

    found = Solver(words).best_play(hard=hard, prefer=preferred.__contains__)

    assert order(found.guess) == min(map(order, costs))


def test_an_everyday_word_wins_a_tie():
    answers = ["batch", "catch", "hatch", "latch", "patch", "watch"]
    solver = Solver(WordList.of("atch", answers, ["ablow", "below"]))

    assert solver.best_play().guess == "ablow"
    assert solver.best_play(prefer={"below"}.__contains__).guess == "below"


def test_a_budget_of_steps_gives_one_result_whatever_the_solver_did_before():
    words = random_list(3, 5, 900, 300)
    warm = Solver(words)
    warm.openers(top=1000)

    plays = [solver.best_play(budget=Budget(steps=300)) for solver in (Solver(words), warm)]

    assert plays[0] == plays[1]
    assert not plays[0].proven
    assert warm.best_play(budget=Budget(steps=0)).estimated


def test_a_part_of_a_budget_ends_with_the_whole():
    whole = Budget()
    part = whole.part(steps=10**9)
    assert not part.spent

    whole.cancel()

    assert part.spent
    assert Solver(random_list(3, 5, 200, 0)).best_play(budget=part).estimated


def test_a_ranking_cut_short_gives_what_it_has(monkeypatch):
    monkeypatch.setattr(groups, "BATCH_CELLS", 256 * 3)
    words = random_list(3, 5, 200, 300)
    place = Solver(words).opener_rank("qqqqa")

    cut = Solver(words).rank("qqqqa", budget=Budget(0))

    assert Solver(words).rank("qqqqa") == (place, True)
    assert not cut.exact
    assert 1 < cut.place < place
    assert len(Solver(words).openers(top=50, budget=Budget(0))) == 50
    assert len(Solver(words).hint(play(["qqqqq"], "aaaaa"), budget=Budget(0)).hints) == 5
