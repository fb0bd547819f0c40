"""The solver for unequal chances, held to plain definitions."""

import random
from collections import defaultdict
from math import log2

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.engine.game.clues import hard_mode_fault
from bot.engine.game.scoring import score
from bot.engine.solver import plain
from bot.engine.solver.weighted import WeightedSolver, WeightedWords
from bot.engine.words.wordlist import WordList
from tests.engine.solver.lists import games, look_alikes


def solver_with(words, weights, tries=6):
    equal = WeightedWords.equal(words)
    return WeightedSolver(equal._replace(weights=equal.weights * np.array(weights)), tries)


@settings(max_examples=40)
@given(games(), st.integers(0, 99), st.booleans())
def test_chances_bits_and_luck_follow_the_weights(game, seed, hard):
    words, turns = game
    weights = random.Random(seed).choices([1, 0.25, 1 / 64], k=len(words.guesses))
    fits = plain.candidates(words.answers, turns)
    own = {word: weights[words.guesses.index(word)] for word in fits}
    chances = {word: weight / sum(own.values()) for word, weight in own.items()}
    guess, mass = words.guesses[seed % len(words.guesses)], defaultdict(float)
    for word in fits:
        mass[score(guess, word)] += own[word]
    left = {colors: 0 if colors == score(guess, guess) else it for colors, it in mass.items()}
    got, whole = score(guess, fits[0]), sum(own.values())
    luck = sum(mass[it] * ((left[it] > left[got]) + (left[it] == left[got]) / 2) for it in mass)

    position = solver_with(words, weights).at(turns, hard=hard)

    assert position.chances() == pytest.approx(chances)
    assert list(position.chances()) == sorted(fits, key=lambda word: -own[word])
    bits = sum(part / whole * log2(whole / part) for part in mass.values())
    assert position.rate(guess).bits == pytest.approx(bits)
    assert position.luck(guess, got) == pytest.approx(luck / whole)
    assert not (hard and hard_mode_fault(position.best(), turns))


@settings(max_examples=25)
@given(st.integers(0, 10**6), st.integers(1, 3), st.booleans())
def test_a_price_is_that_of_a_real_strategy(seed, tries, hard):
    words = look_alikes(seed, 4, 6, 5)
    guess, size = words.guesses[seed % len(words.guesses)], len(words.answers)
    failures, total = plain.cost_of(guess, words, (), tries, hard=hard)

    price = solver_with(words, 1, tries).at((), hard=hard).price(guess)

    assert (round(price.risk * size), round(price.expected * size)) >= (failures, total)
    if tries <= 2:
        assert (price.expected, price.risk) == pytest.approx((total / size, failures / size))


def test_a_clear_favorite_is_played_rather_than_a_probe():
    words = WordList.of("atch", ["batch", "hatch", "latch", "match"], ["blimp"])

    assert solver_with(words, 1).at(()).best() == "blimp"
    assert solver_with(words, [1, 1, 1, 1, 20]).at(()).best() == "match"


def test_a_grid_that_is_sorted_in_parts_gives_the_same_prices(monkeypatch):
    words = look_alikes(5, 5, 40, 10)
    solver = solver_with(words, random.Random(0).choices([1, 0.25], k=len(words.guesses)))

    def figures():
        position = solver.at(())
        return position.informative(20), list(map(position.price, words.guesses))

    whole = figures()
    monkeypatch.setattr("bot.engine.solver.lookahead.SORTED_AT_ONCE", 100)
    assert figures() == whole
