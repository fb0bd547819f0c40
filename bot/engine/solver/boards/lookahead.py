"""What a guess leaves on every board, deal by deal. `plain.outcome` is the definition."""

from collections.abc import Sequence
from itertools import accumulate, pairwise
from typing import NamedTuple

import numpy as np

from bot.engine.solver.indexed import IndexedList
from bot.engine.solver.patterns import Array, Group, pattern_grid

# A board's words are bits of one number, so only groups up to this size are followed further.
MAX_FOLLOWED = 32
# Where words differ in weight, one is left beside a secret only if it is this likely beside it.
RIVAL_SHARE = 0.5
BITS = 1 << np.arange(MAX_FOLLOWED, dtype=np.uint32)


class Outcomes(NamedTuple):
    solves: Array
    """For each guess and each deal, whether the guess solves a board."""
    left: Array
    """For each board, each guess and each deal, the words left; 0 once it is solved."""


def outcomes(indexed: IndexedList, keys: Array, boards: Sequence[Group], dealt: Array) -> Outcomes:
    """Play each guess, given by its keys, against each deal.

    If the groups are small, each word that becomes certain is played too, and so on. Such a guess
    costs nothing extra, since it has to be made anyway, and its colors narrow the other boards.
    """
    if max(map(len, boards)) <= MAX_FOLLOWED:
        return _followed(indexed, keys, boards, dealt)
    sizes = {group: _group_sizes(indexed, keys, group) for group in set(boards)}
    left = np.array([sizes[group][:, places] for group, places in zip(boards, dealt, strict=True)])
    return Outcomes((left == 0).any(axis=0), left)


def _group_sizes(indexed: IndexedList, keys: Array, group: Group) -> Array:
    """For each guess and each answer, how many answers share its colors; 0 for all green.

    Less likely answers count for less.
    """
    answers = indexed.spelled(group)
    patterns = 3**answers.length
    grid = pattern_grid(keys, answers)
    codes = grid + np.arange(len(grid))[:, None] * patterns
    counts = np.bincount(codes.ravel(), minlength=len(grid) * patterns)
    counts[patterns - 1 :: patterns] = 0
    sizes: Array = counts.take(codes)
    if indexed.weights is not None:
        chances = indexed.chances(group)
        mass = np.bincount(codes.ravel(), np.tile(chances, len(grid))).take(codes)
        sizes = np.minimum(sizes, (mass / chances).round().astype(sizes.dtype))
    return sizes


def _followed(indexed: IndexedList, keys: Array, boards: Sequence[Group], dealt: Array) -> Outcomes:
    answers = indexed.spelling.pick(np.concatenate(boards))
    guesses = keys.shape[1]
    grid = pattern_grid(np.hstack((keys, answers.keys)), answers)
    edges = [0, *accumulate(map(len, boards))]
    secrets = dealt + np.array(edges[:-1])[:, None]
    # For each word played and each secret: the words of that secret's board that would still fit.
    fitting = np.empty(grid.shape, np.uint32)
    for group, (start, stop) in zip(boards, pairwise(edges), strict=True):
        fits = grid[:, start:stop, None] == grid[:, None, start:stop]
        if indexed.weights is not None:
            chances = indexed.chances(group)
            fits &= chances >= RIVAL_SHARE * chances[:, None]
        fitting[:, start:stop] = fits @ BITS[: stop - start]
    left = fitting[:guesses].T[secrets].transpose(0, 2, 1).copy()
    # For the secret of each board when it is played, the words that it rules out on every board.
    ruled_out = ~fitting[guesses + secrets[:, None], secrets][:, :, None, :]
    certain = np.zeros(left.shape, np.bool_)
    while (new := ((left & (left - 1)) == 0) ^ certain).any():
        for board in np.flatnonzero(new.any(axis=(1, 2))):
            left &= ~(ruled_out[board] * new[board])
        certain |= new
    is_green = grid[:guesses] == 3**answers.length - 1
    return Outcomes(is_green[:, secrets].any(axis=1), np.bitwise_count(left) * ~certain)
