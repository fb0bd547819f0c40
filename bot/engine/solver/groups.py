"""How guesses split answers into groups of one pattern. `plain.groups` is the definition."""

import numpy as np

from bot.engine.solver.patterns import Array

# Up to this many answers, comparing their rows with each other beats any histogram.
FEW_ANSWERS = 64
# Histograms are made for this many cells at a time, so that they stay in the CPU's cache.
CELLS_AT_ONCE = 1 << 15


def count_repeats(block: Array) -> Array:
    """For each column, how many of its few rows repeat an earlier one: rows less groups."""
    repeats = np.zeros(block.shape[1], np.uint8)
    for row in range(1, len(block)):
        repeats += (block[:row] == block[row]).any(axis=0).view(np.uint8)
    return repeats


def sum_over_groups(grid: Array, worth: Array, patterns: int) -> Array:
    """For each row of patterns, the sum of `worth[size]` over its groups. `worth[0]` is 0."""
    guesses, answers = grid.shape
    sparse = answers * 3 < patterns
    step = max(1, CELLS_AT_ONCE // (answers if sparse else max(answers, patterns)))
    offsets = np.arange(min(step, guesses), dtype=np.int32)[:, None] * patterns
    sums = np.empty(guesses, worth.dtype)
    for start in range(0, guesses, step):
        rows = grid[start : start + step]
        codes = rows + offsets[: len(rows)]
        if sparse:
            sums[start : start + step] = _by_sorting(codes, worth)
        else:
            sizes = np.bincount(codes.ravel(), minlength=len(rows) * patterns)
            sums[start : start + step] = worth.take(sizes).reshape(-1, patterns).sum(axis=1)
    return sums


def _by_sorting(codes: Array, worth: Array) -> Array:
    """Most bins of a histogram would be empty, so measure runs of equal codes instead."""
    codes.sort(axis=1)
    flat = codes.ravel()
    is_edge = np.ones(flat.size + 1, np.bool_)
    np.not_equal(flat[1:], flat[:-1], out=is_edge[1:-1])
    edges = is_edge.nonzero()[0]
    row_starts = edges.searchsorted(np.arange(0, flat.size, codes.shape[1]))
    sums: Array = np.add.reduceat(worth.take(edges[1:] - edges[:-1]), row_starts)
    return sums
