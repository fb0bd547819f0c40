"""Ways that the secrets could have been dealt, given the words that fit each board."""

import random
from collections.abc import Sequence
from math import prod

import numpy as np

from bot.engine.game.scoring import Word
from bot.engine.solver.indexed import IndexedList
from bot.engine.solver.patterns import Array, Group

MIN_DEALS = 384
MAX_DEALS = 16_384
DEALS_PER_WORD = 3
WEIGHTED_DEALS = 2048
# Multiples of the square roots of primes cover a cube more evenly than random points do.
STEPS = np.sqrt([2, 3, 5, 7, 11, 13, 17, 19])


def deals(boards: Sequence[Group]) -> Array:
    """For each board and each deal, the secret's place in the board's group.

    Every deal if there are few, or else an even sample, which is the same each time. All boards
    see the same guesses, so two groups are equal or share no word. Equal ones get distinct secrets.
    """
    twins = [
        [earlier for earlier in range(board) if boards[earlier][0] == group[0]]
        for board, group in enumerate(boards)
    ]
    choices = [len(group) - len(taken) for group, taken in zip(boards, twins, strict=True)]
    count = min(MAX_DEALS, max(MIN_DEALS, DEALS_PER_WORD * max(choices)))
    if prod(choices) <= count:
        places = np.indices(choices).reshape(len(boards), -1)
    else:
        places = (_points(len(boards), count) * np.array(choices)[:, None]).astype(np.intp)
    for board, earlier in enumerate(twins):
        if earlier:
            for taken in np.sort(places[earlier], axis=0):
                places[board] += places[board] >= taken
    return places


def likely_deals(indexed: IndexedList, boards: Sequence[Group]) -> "tuple[Array, Array | None]":
    """Deals, and the weight of each if they are not equally likely."""
    if indexed.weights is None:
        return deals(boards), None
    chances = list(map(indexed.chances, boards))
    if prod(map(len, boards)) > MIN_DEALS:
        # An even sample would be nearly all rare words, so this one follows the chances.
        points = _points(len(boards), WEIGHTED_DEALS)
        pairs = zip(chances, points, strict=True)
        places = np.array([own.cumsum()[:-1].searchsorted(at) for own, at in pairs])
        secrets = np.sort(list(map(np.take, boards, places)), axis=0)
        if (is_distinct := np.diff(secrets, axis=0).all(axis=0)).any():
            return places[:, is_distinct], None
    places = deals(boards)
    return places, np.prod(list(map(np.take, chances, places)), axis=0)


def random_secrets(
    answers: Sequence[Word], boards: int, games: int, seed: int
) -> list[tuple[Word, ...]]:
    rng = random.Random(seed)
    return [tuple(rng.sample(answers, boards)) for _ in range(games)]


def _points(boards: int, count: int) -> Array:
    return STEPS[:boards, None] * np.arange(1, count + 1) % 1
