"""The groups that many guesses make of one set of answers. `plain.groups` is the definition."""

import numpy as np

from bot.engine.solver.patterns import Array

# Room for 3**8 patterns, which leaves half a million numbers for answers in 32 bits.
PATTERN_BITS = 13


class Splits:
    """Every group of every guess, guess by guess."""

    def __init__(self, grid: Array) -> None:
        """`grid` has a row of patterns for each guess."""
        guesses, self._answers = grid.shape
        shift = self._answers.bit_length()
        cells = grid.astype(np.uint32) << shift | np.arange(self._answers, dtype=np.uint32)
        cells.sort(axis=1)
        codes = cells.ravel() >> shift
        is_edge = np.ones(codes.size + 1, np.bool_)
        np.not_equal(codes[1:], codes[:-1], out=is_edge[1:-1])
        is_edge[:: self._answers] = True
        edges = is_edge.nonzero()[0]
        self.members = cells.ravel() & ((1 << shift) - 1)
        """The answers' columns in the grid, group after group, each group ascending."""
        self.starts = edges[:-1]
        self.sizes = edges[1:] - self.starts
        self.firsts = edges.searchsorted(np.arange(guesses + 1) * self._answers)
        """Each guess's first group, and then the number of groups."""

    def total(self, values: Array) -> Array:
        """For each guess, the sum of a value for each of its groups."""
        sums: Array = np.add.reduceat(values, self.firsts[:-1])
        return sums

    def are_blunt(self, groups: Array, among_answers: Array) -> Array:
        """Whether each of these groups lacks an answer that tells all its answers apart.

        `among_answers` is the grid of the answers as guesses.
        """
        sizes, starts = self.sizes[groups], self.starts[groups]
        played = self.members.take(_ranges(starts, sizes))
        rivals = sizes.repeat(sizes)
        against = self.members.take(_ranges(starts.repeat(sizes), rivals))
        patterns = among_answers.take((played * self._answers).repeat(rivals) + against)
        codes = (np.arange(len(played), dtype=np.uint32) << PATTERN_BITS).repeat(rivals) | patterns
        is_repeat = np.zeros(len(codes), np.bool_)
        for gap in range(1, sizes.max()):
            is_repeat[gap:] |= codes[gap:] == codes[:-gap]
        has_repeat = np.zeros(len(played), np.bool_)
        has_repeat[codes.take(is_repeat.nonzero()[0]) >> PATTERN_BITS] = True
        blunt: Array = np.logical_and.reduceat(has_repeat, sizes.cumsum() - sizes)
        return blunt


def _ranges(starts: Array, sizes: Array) -> Array:
    """The ranges with these starts and sizes, end to end."""
    ends = sizes.cumsum()
    ranges: Array = (starts - ends + sizes).repeat(sizes) + np.arange(ends[-1])
    return ranges
