"""The floors behind the proof of the best opener, held to brute force."""

import random
from collections import Counter
from math import inf

import numpy as np
import pytest

from bot.engine.game.rules import LENGTHS
from bot.engine.game.scoring import play
from bot.engine.solver import Budget, ceilings, plain
from bot.engine.solver.ceilings import GroupCounter
from bot.engine.solver.passes import Opening
from bot.engine.solver.patterns import Spelling
from bot.engine.solver.policy import all_games, following
from bot.engine.solver.prover import Prover
from bot.engine.solver.search import EVERY_GUESS
from bot.engine.solver.tree import LOSS, Position, Tree
from tests.engine.solver.lists import look_alikes, random_list

pytestmark = pytest.mark.usefixtures("cached_brute_force")


def start(words, tries, hard=False):
    tree = Tree(words.guesses, Spelling.of(words.guesses), hard=hard)
    return tree, Position(tuple(map(words.guesses.index, words.answers)), tries, 0)


def as_cost(price):
    return price.failures * LOSS + price.guesses


def some_lists(length):
    """Few letters make many repeats, and many letters make low ceilings."""
    for seed, alphabet in enumerate(["ab", "abcd", "abcdefyz", "abcdefghijklmnoprstuvw"]):
        for answers in (1, 4, 30):
            yield random_list(seed + length, length, answers, 25, alphabet)
    yield look_alikes(length, length, 20, 25)


@pytest.mark.parametrize("length", LENGTHS)
def test_no_guess_makes_more_groups_than_its_ceiling(length):
    seen = Counter()
    for words in some_lists(length):
        tree, root = start(words, 6)

        found = GroupCounter(tree.words).ceilings(np.array(root.answers))

        for guess, ceiling in zip(words.guesses, found, strict=True):
            groups = len(plain.groups(guess, words.answers))
            assert groups <= ceiling
            seen[groups == ceiling < len(words.answers)] += 1
    assert seen[True], "a ceiling of n for every guess would be true and useless"


@pytest.mark.parametrize("length", LENGTHS)
def test_the_floor_is_that_of_the_best_legal_guess(length, monkeypatch):
    monkeypatch.setattr(ceilings, "FIRST_BATCH", 1)
    rng = random.Random(length)
    for words in some_lists(length):
        tree, root = start(words, 6)
        counter, answers = GroupCounter(tree.words), np.array(root.answers)
        some = sorted({*root.answers, *rng.sample(range(len(words.guesses)), 5)})
        for legal in (None, np.array(some)):
            guesses = words.guesses if legal is None else [words.guesses[at] for at in some]
            least = min(
                3 * len(answers) - len(plain.groups(guess, words.answers)) - words.has_answer(guess)
                for guess in guesses
            )

            for limit in (least - 2, least, least + 1, inf):
                assert counter.floor(answers, legal, limit, Budget()) == min(least, limit)


@pytest.mark.slow
@pytest.mark.parametrize("hard", [False, True])
def test_an_opener_is_solved_under_the_limit_and_ruled_out_at_it(hard):
    """One prover takes every opener, so floors left by one are used for the next."""
    seen = Counter()
    for seed in range(10):
        words = look_alikes(seed, LENGTHS[seed % 5], answers=10, others=4)
        for tries in (1, 2, 3, 4, 5):
            tree, root = start(words, tries, hard)
            prover = Prover(tree, root, Budget())
            for opener, word in enumerate(words.guesses):
                true = min(LOSS, as_cost(plain.cost_of(word, words, (), tries, hard=hard)))
                limits = (true - 3, true, true + 1, LOSS) if true < LOSS else (25, 40, LOSS)
                for limit in limits:
                    verdict = prover.settle(opener, limit)

                    assert min(limit, true) <= verdict.floor <= true
                    assert (verdict.policy is not None) == (true < limit)
                    if verdict.policy is not None:
                        games = list(
                            map(len, all_games(tree, root, following(tree, verdict.policy)))
                        )
                        assert (sum(games), max(games) <= tries) == (true, True)
                seen[tries, true < LOSS] += 1
            for branch, cost in true_costs(tree, root, words, hard):
                assert branch.floor <= cost <= branch.cost
    assert all(seen[tries, wins] for tries in (3, 4) for wins in (False, True))


def true_costs(tree, root, words, hard):
    """Every position after one guess, with its cost by brute force."""
    for opener, word in enumerate(words.guesses):
        for branch in tree.branches(root, opener):
            turns = play([word], words.guesses[branch.answers[0]])
            yield branch, as_cost(plain.least_cost(words, turns, root.tries, hard=hard))


@pytest.mark.slow
@pytest.mark.parametrize("hard", [False, True])
def test_lists_too_large_for_brute_force_get_the_plain_search_s_costs(hard):
    for seed in range(3):
        words = random_list(seed, 4, 150, 100, "abcdefghijkl")
        prover = Prover(*start(words, 6, hard), Budget())
        for opener in random.Random(seed).sample(range(len(words.guesses)), 8):
            tree, root = start(words, 6, hard)
            opening = Opening(tree, root, opener)
            opening.improve(tree, Budget(), EVERY_GUESS, LOSS, lambda _: None)
            true = min(opening.floor, LOSS)

            for limit in (true - 20, true - 2, true, min(true + 1, LOSS)):
                assert min(limit, true) <= prover.settle(opener, limit).floor <= true
