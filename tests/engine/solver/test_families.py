"""The guesses that are sure to lose a look-alike, held to brute force."""

import random
from collections import Counter, defaultdict

import numpy as np
import pytest

from bot.engine.game.rules import LENGTHS
from bot.engine.game.scoring import play
from bot.engine.solver import Budget, Solver, families, passes, plain, search
from bot.engine.solver.patterns import Spelling
from bot.engine.solver.traits import traits_shown
from bot.engine.solver.tree import Position, Tree
from bot.engine.words.library import Library
from bot.engine.words.wordlist import WordList
from tests.engine.solver.lists import assert_playable, classic, look_alikes

pytestmark = pytest.mark.usefixtures("cached_brute_force")


def plain_families(answers):
    found = defaultdict(list)
    for word in answers:
        for place in range(len(word)):
            found[word[:place], word[place + 1 :]].append(word)
    return [tuple(members) for members in found.values() if len(members) > 1]


@pytest.mark.slow
@pytest.mark.parametrize("hard", [False, True])
def test_a_guess_is_safe_just_if_each_family_alone_can_be_won_after_it(hard, monkeypatch):
    monkeypatch.setattr(families, "MAX_VERDICTS", 5)
    seen = Counter()
    for seed in range(5):
        words = look_alikes(seed, LENGTHS[seed % 5], answers=10, others=3)
        tree = Tree(words.guesses, Spelling.of(words.guesses), hard=hard)
        for row in ([], ["q" * (words.length - 1) + words.answers[0][-1]]):
            turns = play(row, random.Random(seed).choice(words.answers))
            answers = plain.candidates(words.answers, turns)
            legal = plain.legal(words.guesses, turns, hard=hard)
            guesses = np.array([words.guesses.index(word) for word in legal])
            alone = [words._replace(answers=members) for members in plain_families(answers)]
            for tries in (1, 2, 3, 4):
                demands = traits_shown(turns) if hard else 0
                position = Position(tuple(map(words.guesses.index, answers)), tries, demands)

                safe = tree.families.safe(position, guesses, Budget())

                rules = turns, len(turns) + tries
                assert [legal[place] for place in safe] == [
                    guess
                    for guess in legal
                    if not any(plain.cost_of(guess, it, *rules, hard=hard).failures for it in alone)
                ]
                seen[tries, 0 < len(safe) < len(legal)] += 1
    assert seen[3, True]
    assert seen[4, True]


@pytest.mark.slow
@pytest.mark.parametrize("hard", [False, True])
def test_wary_passes_agree_with_brute_force(hard, monkeypatch):
    monkeypatch.setattr(search, "FEW_ANSWERS", 8)
    seen = Counter()
    for seed in range(12):
        words = look_alikes(seed, 4, answers=2, others=seed % 4)
        family = [letter + words.answers[0][1:] for letter in "klmnopq"[: 5 + seed % 3]]
        words = WordList.of("family", [*family, *words.answers], [*words.guesses, "klza", "mnzb"])
        best = plain.least_cost(words, (), 4, hard=hard)
        tree = Tree(words.guesses, Spelling.of(words.guesses), hard=hard)
        root = Position(tuple(map(words.guesses.index, words.answers)), 4, 0)

        for width in (1, search.EVERY_GUESS):
            passes.run_pass(search.Search(tree, Budget(), width, wary=True), root)

        assert root.floor <= best.failures * passes.LOSS + best.guesses <= root.cost
        assert root.floor >= passes.LOSS if best.failures else root.floor == root.cost
        seen[bool(best.failures)] += 1
    assert seen[False]
    assert seen[True]


@pytest.mark.slow
def test_the_dictionary_s_hardest_branch_is_won():
    """It holds the 19 words of ?ILLS, less those that LANTS tells apart."""
    solver = Solver(WordList.of("dictionary", classic().guesses))

    found = solver.best_play(play(["lants"], "zills"), budget=Budget(steps=25_000))

    assert (found.failures, found.estimated) == (0, False)


@pytest.mark.slow
def test_an_opener_that_must_lose_a_look_alike_is_passed_over():
    solver = Solver(Library().get("common", 4))
    budget = Budget(steps=30_000)

    plan = solver.plan(strategy="optimal", hard=True, openers=1, budget=budget)

    assert plan.failures == []
    assert_playable(plan, solver.words, hard=True)
