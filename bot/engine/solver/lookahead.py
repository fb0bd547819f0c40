"""The guesses still to come when answers are not equally likely. Nothing here is a proof.

A guess is priced by playing on from each of its groups, always with the guess whose own groups
look easiest. A group that is too unlikely to matter is priced by a formula instead.
"""

from collections.abc import Iterable

import numpy as np

from bot.engine.results import LOSS_IN_GUESSES, Prospect
from bot.engine.solver.estimate import SPREAD
from bot.engine.solver.patterns import Array, Spelling, pattern_grid

# A group with less chance than this is not played out, which also bounds the work.
NEGLIGIBLE = 0.004
# Sorting takes 20 bytes for each pattern, and a dictionary's grid has 600,000.
SORTED_AT_ONCE = 1 << 16


class Splits:
    """The groups that each row of a grid of patterns makes. Columns come likeliest first."""

    def __init__(self, grid: Array, chances: Array, win: int) -> None:
        step = max(1, SORTED_AT_ONCE // grid.shape[1])
        parts = [_groups(grid[at : at + step], chances) for at in range(0, len(grid), step)]
        whole: Iterable[Array]
        whole = parts[0] if len(parts) == 1 else map(np.concatenate, zip(*parts, strict=True))
        is_first, codes, self._mass, self._likeliest, spread = whole
        self._row_starts: Array = is_first.nonzero()[0]
        self._entropy = np.log(self._mass) - spread / self._mass
        self._is_open = codes != win

    def bits(self) -> Array:
        return self._by_row(-self._mass * np.log2(self._mass))

    def groups(self) -> Array:
        counts: Array = np.diff(self._row_starts, append=len(self._mass))
        return counts

    def estimates(self, tries: int) -> tuple[Array, Array]:
        """For each row, the guesses and the risk, with `tries` left before it is played."""
        after = estimate(self._mass, self._likeliest, self._entropy, tries - 1)
        guesses, risk = (part * self._is_open for part in after)
        return self._by_row(guesses + self._mass), self._by_row(risk)

    def totals(self, tries: int) -> Array:
        """Rounded, so that floating-point noise does not part equally good rows."""
        guesses, risk = self.estimates(tries)
        totals: Array = (guesses + LOSS_IN_GUESSES * risk).round(10)
        return totals

    def _by_row(self, values: Array) -> Array:
        sums: Array = np.add.reduceat(values, self._row_starts)
        return sums


def _groups(grid: Array, chances: Array) -> tuple[Array, ...]:
    """For each group: whether it starts a row, its pattern, and three figures of its chances."""
    order = grid.argsort(axis=1, kind="stable")
    codes = np.take_along_axis(grid, order, axis=1).ravel()
    order = order.ravel()
    is_start = np.ones(codes.size, np.bool_)
    is_start[1:] = codes[1:] != codes[:-1]
    is_start[:: grid.shape[1]] = True
    starts = is_start.nonzero()[0]
    mass = np.add.reduceat(chances[order], starts)
    spread = np.add.reduceat((chances * np.log(chances))[order], starts)
    return starts % grid.shape[1] == 0, codes[starts], mass, chances[order[starts]], spread


def estimate(mass: Array, likeliest: Array, entropy: Array, tries: int) -> tuple[Array, Array]:
    """The guesses and the risk that groups add. `estimated_costs` is the case of equal chances."""
    if tries <= 0:
        return 0 * mass, mass
    if tries == 1:
        return mass, mass - likeliest
    beyond_two = mass * SPREAD * entropy**2
    if tries == 2:
        return 2 * mass - likeliest, np.minimum(beyond_two, mass - likeliest)
    return 2 * mass - likeliest + beyond_two, 0 * mass


class Lookahead:
    """One position, with a short list of the guesses that may be played from it on."""

    def __init__(
        self, answers: Spelling, chances: Array, guesses: Spelling, tries: int, *, hard: bool
    ) -> None:
        """The answers come likeliest first, and of equal guesses the first is played."""
        self._chances = chances
        self._tries = tries
        self._win = 3**answers.length - 1
        self._grid = pattern_grid(guesses.keys, answers)
        # Hard mode may forbid a probe later on, but never a word that could still be the answer.
        self._hard = hard
        self._prices: dict[tuple[bytes, int], Prospect] = {}

    def price(self, codes: Array) -> Prospect:
        """The price of a guess, given by its pattern against each answer."""
        return self._after(codes, np.arange(len(codes)), self._tries)

    def _after(self, codes: Array, answers: Array, tries: int) -> Prospect:
        groups: dict[int, list[int]] = {}
        for code, answer in zip(codes.tolist(), answers.tolist(), strict=True):
            groups.setdefault(code, []).append(answer)
        groups.pop(self._win, None)
        prices = [self._play(np.array(group), tries - 1) for group in groups.values()]
        guesses = float(self._chances[answers].sum()) + sum(price.expected for price in prices)
        return Prospect(guesses, sum(price.risk for price in prices))

    def _play(self, answers: Array, tries: int) -> Prospect:
        key = answers.tobytes(), tries
        if key not in self._prices:
            self._prices[key] = self._work_out(answers, tries)
        return self._prices[key]

    def _work_out(self, answers: Array, tries: int) -> Prospect:
        chances = self._chances[answers]
        mass, likeliest = sum(chances.tolist()), float(chances[0])
        if tries <= 1:
            return Prospect(mass, mass - likeliest) if tries == 1 else Prospect(0.0, mass)
        if len(answers) <= 2:
            return Prospect(2 * mass - likeliest, 0.0)
        if mass >= NEGLIGIBLE:
            grid = self._grid.take(answers, axis=1)
            could_win = (grid == self._win).any(axis=1)
            useful = could_win if self._hard else (grid != grid[:, :1]).any(axis=1)
            if len(grid := grid[useful]):
                best = Splits(grid, chances, self._win).totals(tries).argmin()
                return self._after(grid[best], answers, tries)
        entropy = -(chances * np.log(chances / mass)).sum() / mass
        guesses, risk = estimate(np.array(mass), chances[0], entropy, tries)
        return Prospect(float(guesses), float(risk))
