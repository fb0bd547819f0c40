"""The most groups that any guess makes of some answers, found without scoring most guesses.

Take a guess's letters one at a time. If the letters so far make at most k groups, then the m
answers that give the next letter the same colors fall into at most min(k, m) groups. That gives
each guess a ceiling from letter counts alone, and only guesses whose ceiling beats the best count
so far are scored.
"""

import numpy as np

from bot.engine.solver.budget import Budget
from bot.engine.solver.groups import batch_size, count_groups
from bot.engine.solver.patterns import Array, Grid, Spelling

# A repeated letter has many colorings. Past the commonest few, each answer counts as a group.
COLORINGS_KEPT = 4
FIRST_BATCH = 128


class GroupCounter:
    """Counts groups on one word list. A key is a letter together with its places in a guess."""

    def __init__(self, words: Spelling) -> None:
        self._words = words
        self._letters, masks, self._key_rows = words.key_table
        self._shares = words.shares[masks]
        # Numbering each key's distinct shares from 0 keeps their histogram small.
        colorings = np.array([np.unique(row, return_inverse=True)[1] for row in self._shares])
        self._colorings = int(colorings.max()) + 1
        self._bins = (colorings + self._colorings * np.arange(len(masks))[:, None]).ravel()

    def floor(self, answers: Array, legal: "Array | None", limit: float, budget: Budget) -> int:
        """The least 3n - k of any legal guess, or the limit if that is lower.

        There are n answers and k groups, and a guess that is an answer counts one more group.
        """
        guesses = np.arange(self._words.size) if legal is None else legal
        is_answer = np.zeros(len(guesses), np.int16)
        is_answer[guesses.searchsorted(answers)] = 1
        ceilings = self.ceilings(answers, legal) + is_answer
        grid = Grid(self._words, answers)
        most, step = int(max(0, 3 * len(answers) - limit)), FIRST_BATCH
        waiting = (-ceilings).argsort(kind="stable")
        while len(waiting := waiting[ceilings[waiting] > most]):
            budget.check()
            batch, waiting = waiting[:step], waiting[step:]
            counts = count_groups(grid.of(guesses[batch])) + is_answer[batch]
            most = max(most, int(counts.max()))
            step = min(4 * step, batch_size(len(answers)))
        return 3 * len(answers) - most

    def ceilings(self, answers: Array, legal: "Array | None" = None) -> Array:
        """For each legal guess, a number of groups that it cannot exceed."""
        key_rows = self._key_rows if legal is None else self._key_rows.take(legal, axis=1)
        sizes = self._coloring_sizes(answers)
        # Ceilings are lowest when the letters that split the answers most are taken first.
        order = sizes[:, -1].argsort()
        ranks = _sort_columns(order.argsort().astype(np.int16).take(key_rows))
        table = _growth_table(sizes[order], len(answers), 3**self._words.length)
        ceilings = np.ones(1, np.int16)
        for rank in ranks:
            ceilings = table.take(rank * np.int32(table.shape[1]) + ceilings)
        return ceilings

    def _coloring_sizes(self, answers: Array) -> Array:
        """For each key, how many answers give it each of its commonest colorings, ascending."""
        masks = self._words.masks.take(answers, axis=1)
        cells = (self._row_starts(len(masks)) + masks).ravel()
        by_mask = np.bincount(cells, minlength=len(masks) << self._words.length)
        weights = by_mask.reshape(len(masks), -1)[self._letters]
        sizes = np.bincount(self._bins, weights.ravel(), len(weights) * self._colorings)
        return np.sort(sizes.astype(np.int32).reshape(len(weights), -1))[:, -COLORINGS_KEPT:]

    def _row_starts(self, rows: int) -> Array:
        """Where each row starts in a flat table with a column for each mask."""
        return np.arange(rows)[:, None] << self._words.length


def _growth_table(sizes: Array, answers: int, patterns: int) -> Array:
    """For each key and each number of groups, the most groups once that key is added."""
    most = min(answers, patterns)
    before = np.arange(most + 1, dtype=np.int32)
    after = answers - sizes.sum(axis=1, dtype=np.int32)[:, None]
    for size in sizes.T:
        after = after + np.minimum(size[:, None], before)
    table: Array = np.minimum(after, most).astype(np.int16)
    return table


def _sort_columns(table: Array) -> list[Array]:
    """A bubble sort of whole rows, which for a few long rows is far faster than `np.sort`."""
    rows = list(table)
    for end in range(len(rows) - 1, 0, -1):
        for at in range(end):
            pair = rows[at], rows[at + 1]
            rows[at], rows[at + 1] = np.minimum(*pair), np.maximum(*pair)
    return rows
