"""Many openers and strategies at once, and openers by the sizes of their groups."""

import pytest

from bot.engine.solver import Budget, Solver, plain, sizes
from bot.errors import RefusalError
from tests.engine.solver.lists import look_alikes, random_list

WORDS = look_alikes(3, 5, answers=30, others=10)


def last(state):
    return state.candidates[-1]


def broken(state):
    raise KeyError("mine")


def test_each_row_is_the_plan_of_its_opener_and_strategy_best_first():
    solver, openers = Solver(WORDS, tries=4), WORDS.guesses[:2]
    strategies = {"optimal": "optimal", "minimax": "minimax", "last": last}

    rows = solver.compare(openers=openers * 2, strategies=strategies.values(), hard=True)

    assert len({row[:3] for row in rows}) == len(rows) == 12
    for row in rows:
        plan = solver.plan(strategy=strategies[row.strategy], opener=row.opener, hard=row.hard)
        assert (row.total, row.average, row.proven) == (plan.total, plan.average, plan.proven)
        assert (row.worst, row.failures) == (max(map(len, plan.games.values())), len(plan.failures))
    prices = [(row.failures, row.total) for row in rows]
    assert prices == sorted(prices)
    assert prices[0][0] < prices[-1][0]


def test_with_nothing_given_it_is_entropy_play_from_its_own_opener():
    (row,) = Solver(WORDS).compare()

    assert (row.strategy, row.opener) == ("entropy", Solver(WORDS).plan().opener)


@pytest.mark.slow
def test_workers_give_the_same_rows_even_for_a_function_that_they_cannot_import():
    solver, seen = Solver(WORDS), []
    strategies = ["optimal", last, lambda state: state.candidates[0]]
    options = {"openers": WORDS.guesses[:2], "strategies": strategies}

    rows = solver.compare(**options, workers=2, progress=lambda *steps: seen.append(steps))

    assert rows == solver.compare(**options)
    assert seen == sorted(seen)
    assert seen[-1][0] == seen[-1][1]
    with pytest.raises(KeyError, match="mine"):
        solver.compare(strategies=[last, broken], workers=2)


def test_seconds_cut_each_search_short_and_a_budget_leaves_rows_out():
    solver, budget = Solver(random_list(1, 5, 200, 0)), Budget()
    options = {"openers": solver.words.guesses[:3], "strategies": ["optimal"]}

    assert [row.proven for row in solver.compare(**options, seconds=0)] == [False] * 3
    assert len(solver.compare(**options, budget=budget, progress=lambda *_: budget.cancel())) == 1


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ({"openers": "crane"}, "openers must be a list"),
        ({"strategies": "optimal"}, "strategies must be a list"),
        ({"strategies": [broken, "best"]}, "best"),
        ({"openers": ["zzzzz"]}, "ZZZZZ is not a word"),
        ({"openers": [WORDS.guesses[:2]], "hard": True}, "an opening is one word"),
        ({"seconds": "ten"}, "must be numbers"),
    ],
)
def test_a_mistake_is_refused_before_any_game(options, reason):
    with pytest.raises(RefusalError, match=reason):
        Solver(WORDS).compare(**{"strategies": [broken]} | options)


@pytest.mark.parametrize(("by", "strategy"), [("worst", "minimax"), ("groups", "most-groups")])
@pytest.mark.parametrize("answers_only", [False, True])
def test_openers_by_the_sizes_of_their_groups(by, strategy, answers_only, monkeypatch):
    monkeypatch.setattr(sizes, "batch_size", lambda _: 1)
    solver, options = Solver(WORDS), {"by": by, "answers_only": answers_only}
    field = WORDS.answers if answers_only else WORDS.guesses

    def order(word):
        groups = plain.groups(word, WORDS.answers).values()
        measure = max(map(len, groups)) if by == "worst" else -len(groups)
        return measure, not WORDS.has_answer(word), word

    assert [it.word for it in solver.openers(top=99, **options)] == sorted(field, key=order)
    for word in (*field[::5], "abcde", "zzzzz"):
        assert solver.rank(word, **options) == (
            1 + sum(order(it) < order(word) for it in field),
            True,
        )
    assert not solver.rank(field[0], budget=Budget(0), **options).exact
    assert solver.openers(by=by)[0].word == solver.plan(strategy=strategy).opener
