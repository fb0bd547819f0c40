"""Each answer's patterns against every guess, made on demand and kept for a while."""

from collections.abc import Callable
from typing import TypeVar

import numpy as np

from bot.engine.solver.patterns import Array, Group, Spelling

CACHE_BYTES = 8 << 20

K = TypeVar("K")
V = TypeVar("V")


class Memo(dict[K, V]):
    """A function's results by argument. When full it starts afresh, so a hit costs no upkeep."""

    def __init__(self, compute: Callable[[K], V], limit: int) -> None:
        self._compute = compute
        self._limit = limit

    def __missing__(self, key: K) -> V:
        value = self._compute(key)
        if len(self) >= self._limit:
            self.clear()
        self[key] = value
        return value


class Rows:
    """The pattern matrix, a row for each answer, without the matrix. For one thread."""

    def __init__(self, words: Spelling) -> None:
        # Closures, not methods: a cycle through `self` would keep megabytes until the next GC.
        by_answer_mask = words.shares.T.copy()
        limit = CACHE_BYTES // (words.size * words.shares.itemsize + 300)

        def make_vector(key: int) -> Array:
            letter, mask = words.split_key(key)
            vector: Array = by_answer_mask[mask].take(words.masks[letter])
            return vector

        vectors = Memo(make_vector, limit)

        def make_row(answer: int) -> Array:
            first, second, *others = words.keys[:, answer].tolist()
            row: Array = vectors[first] + vectors[second]
            for key in others:
                row += vectors[key]
            return row

        self.words = words
        self.row = Memo(make_row, limit)

    def block(self, answers: Group, guesses: "Array | None" = None) -> Array:
        """A row for each answer, with a column for each of these guesses, or for all."""
        row = self.row
        if guesses is None:
            return np.array([row[answer] for answer in answers])
        return np.array([row[answer].take(guesses) for answer in answers])
