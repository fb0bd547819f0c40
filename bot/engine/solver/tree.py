"""Positions of the game, and the best strategy known from each."""

from collections.abc import Sequence
from math import inf
from typing import TypeAlias

import numpy as np

from bot.engine.scoring import Word
from bot.engine.solver.hardmode import Demands, demands_of, legal_guesses
from bot.engine.solver.patterns import Array, Group, Spelling, patterns_of
from bot.engine.solver.rows import CACHE_BYTES, Memo, Rows

Cost: TypeAlias = float
"""Guesses summed over all answers, plus LOSS for each game that runs out of tries."""

Game: TypeAlias = tuple[int, ...]
"""The guesses of one game, the answer last."""

LOSS = 1 << 24
MAX_POSITIONS = 60_000
NO_GUESS = -1


class Position:
    """The answers still possible, the tries left, and what hard mode demands."""

    __slots__ = (
        "answers", "bound", "branches", "cost", "demands", "floor", "guess", "options", "stage",
        "tries", "width",
    )  # fmt: skip

    def __init__(self, answers: Group, tries: int, demands: Demands) -> None:
        self.answers = answers
        self.tries = tries
        self.demands = demands
        size = len(answers)
        self.floor: Cost = 2 * size - 1 if tries > 1 else size + (size - 1) * LOSS
        """No strategy costs less."""
        self.cost: Cost = self.floor if size <= 2 or tries <= 1 else inf
        """What the best known strategy costs, at most."""
        self.guess = answers[0] if size <= 2 else NO_GUESS
        """The first guess of that strategy."""
        self.branches: Sequence[Position] = ()
        """Where it leads. Positions whose play is obvious may be left out."""
        self.bound: Cost = self.floor
        """No strategy costs less that keeps to the best `width` guesses at each turn."""
        self.width = 0
        self.stage = 0
        self.options: Array | None = None

    def offer(self, guess: int, cost: Cost, branches: Sequence["Position"] = ()) -> None:
        """Keep a strategy if it is the best yet."""
        if cost < self.cost:
            self.guess, self.cost, self.branches = guess, cost, branches


class Tree:
    """The positions that one piece of work has met, and the moves between them. For one thread."""

    def __init__(self, names: Sequence[Word], words: Spelling, *, hard: bool) -> None:
        self.names = names
        self.words = words
        self.hard = hard
        self.rows = Rows(words)
        self.win = 3**words.length - 1
        self._positions: dict[tuple[Group, int, Demands], Position] = {}
        self._demands = Memo[tuple[int, int], Demands](
            lambda row: demands_of(names[row[0]], row[1]), MAX_POSITIONS
        )
        self._legal = Memo[Demands, Array](
            lambda demands: legal_guesses(words, demands), CACHE_BYTES // words.size
        )

    def position(self, answers: Group, tries: int, demands: Demands) -> Position:
        key = answers, tries, demands
        position = self._positions.get(key)
        if position is None:
            if len(self._positions) >= MAX_POSITIONS:
                self._positions.clear()
            position = self._positions[key] = Position(*key)
        return position

    def legal(self, position: Position) -> "Array | None":
        """The guesses allowed, or None for all."""
        return self._legal[position.demands] if position.demands else None

    def split(self, position: Position, guess: int) -> dict[int, list[int]]:
        """The answers by the pattern that they give the guess."""
        answers = position.answers
        if len(answers) <= 24:
            row = self.rows.row
            codes = [row[answer].item(guess) for answer in answers]
        else:
            codes = patterns_of(self.words.keys[:, guess], self.words.pick(answers)).tolist()
        return group_by(codes, answers)

    def after(self, position: Position, guess: int, code: int, answers: list[int]) -> Position:
        demands = position.demands | self._demands[guess, code] if self.hard else 0
        return self.position(tuple(answers), position.tries - 1, demands)

    def branches(self, position: Position, guess: int) -> list[Position]:
        """Where a guess may lead, if it does not win."""
        return [
            self.after(position, guess, code, answers)
            for code, answers in self.split(position, guess).items()
            if code != self.win
        ]

    def indexes(self, position: Position) -> Array:
        return np.array(position.answers, np.intp)


def group_by(codes: list[int], answers: Group) -> dict[int, list[int]]:
    groups: dict[int, list[int]] = {}
    for code, answer in zip(codes, answers, strict=True):
        if code in groups:
            groups[code].append(answer)
        else:
            groups[code] = [answer]
    return groups
