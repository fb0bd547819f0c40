"""How guesses split answers into groups of one pattern. `plain.groups` is the definition."""

import numpy as np

from bot.engine.solver.budget import Budget
from bot.engine.solver.patterns import Array, Spelling, pattern_grid

# Up to this many answers, comparing their rows with each other beats any histogram.
FEW_ANSWERS = 64
# Past this many, a histogram beats a sort.
MOST_SORTED = 512
# Histograms are made for this many cells at a time, so that they stay in the CPU's cache.
CELLS_AT_ONCE = 1 << 15
# Bounds both the memory for a batch of guesses and the time between two looks at the budget.
BATCH_CELLS = 1 << 19
CELLS_PER_STEP = 1 << 14


def count_repeats(block: Array) -> Array:
    """For each column, how many of its few rows repeat an earlier one: rows less groups."""
    rows, columns = block.shape
    if columns < rows * rows // 2 + 30:
        # So few columns that two calls for each row would cost more than the work.
        codes = block.T.astype(np.uint32, order="C")
        codes.sort(axis=1)
        seen = (codes[:, 1:] == codes[:, :-1]).T
    else:
        # Flat slices and one scratch array take the least time in each call.
        cells = block.ravel()
        seen = cells[columns:] == cells[:-columns]
        same = np.empty_like(seen)
        for gap in range(2 * columns, cells.size, columns):
            later = seen[gap - columns :]
            later |= np.equal(cells[gap:], cells[:-gap], same[gap - columns :])
        seen = seen.reshape(rows - 1, columns)
    repeats: Array = seen.view(np.uint8).sum(axis=0, dtype=np.uint8)
    return repeats


def count_groups(grid: Array) -> Array:
    """How many distinct patterns each row has."""
    if grid.shape[1] > MOST_SORTED:
        is_group = np.arange(grid.shape[1] + 1).clip(max=1).astype(np.int16)
        return sum_over_groups(grid, is_group, int(grid.max()) + 1)
    # NumPy's vectorized sort needs 32 bits on most processors.
    patterns = grid.astype(np.uint32)
    patterns.sort(axis=1)
    flat, is_new = patterns.ravel(), np.empty(grid.shape, np.bool_)
    np.not_equal(flat[1:], flat[:-1], out=is_new.ravel()[1:])
    is_new[:, 0] = True
    counts: Array = is_new.view(np.uint8).sum(axis=1, dtype=np.uint16).view(np.int16)
    return counts


def batch_size(answers: int) -> int:
    """How many guesses to score at once."""
    return max(1, BATCH_CELLS // max(answers, 256))


def sum_for_each(
    keys: Array,
    answers: Spelling,
    worth: Array,
    budget: Budget | None = None,
    add: np.ufunc = np.add,
) -> Array:
    """For each guess, given by its keys, the sum of `worth[size]` over its groups.

    With `np.maximum` to add by, that is the greatest worth of any group.
    """
    step = batch_size(answers.size)
    sums = []
    for start in range(0, keys.shape[1], step):
        batch = keys[:, start : start + step]
        if budget:
            budget.check(1 + batch.shape[1] * answers.size // CELLS_PER_STEP)
        grid = pattern_grid(batch, answers)
        sums.append(sum_over_groups(grid, worth, 3**answers.length, add))
    return np.concatenate(sums)


def sum_over_groups(grid: Array, worth: Array, patterns: int, add: np.ufunc = np.add) -> Array:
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
            sums[start : start + step] = _by_sorting(codes, worth, add)
        else:
            sizes = np.bincount(codes.ravel(), minlength=len(rows) * patterns)
            sums[start : start + step] = add.reduce(worth.take(sizes).reshape(-1, patterns), axis=1)
    return sums


def _by_sorting(codes: Array, worth: Array, add: np.ufunc) -> Array:
    """Most bins of a histogram would be empty, so measure runs of equal codes instead."""
    codes.sort(axis=1)
    flat = codes.ravel()
    is_edge = np.ones(flat.size + 1, np.bool_)
    np.not_equal(flat[1:], flat[:-1], out=is_edge[1:-1])
    edges = is_edge.nonzero()[0]
    row_starts = edges.searchsorted(np.arange(0, flat.size, codes.shape[1]))
    sums: Array = add.reduceat(worth.take(edges[1:] - edges[:-1]), row_starts)
    return sums
