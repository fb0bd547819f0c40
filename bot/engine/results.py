"""The values that the solver returns."""

import reprlib
from collections import Counter
from collections.abc import Callable, Sequence
from enum import StrEnum
from math import sqrt
from typing import NamedTuple, TypeAlias

from bot.engine.game.scoring import Pattern, Turn, Word, color_letters

# A lost game costs its tries and this many guesses more.
LOSS_IN_GUESSES = 4


class Strategy(StrEnum):
    ENTROPY = "entropy"
    OPTIMAL = "optimal"
    MINIMAX = "minimax"
    MOST_GROUPS = "most-groups"


class Measure(StrEnum):
    """What openers are ranked by."""

    BITS = "bits"
    WORST = "worst"
    GROUPS = "groups"


class GameState(NamedTuple):
    """All that a strategy may know when it picks a guess."""

    turns: tuple[Turn, ...]
    candidates: tuple[Word, ...]
    """The answers that fit the turns, sorted."""
    guesses: tuple[Word, ...]
    """The words that may be played now, sorted. Hard mode narrows them."""
    tries_left: int
    """Counts this guess. It is 0 in a lost game, which is played on to its answer."""

    def __repr__(self) -> str:
        return f"<GameState: {len(self.candidates)} candidates, {self.tries_left} tries left>"


StrategyFunction: TypeAlias = Callable[[GameState], Word]


class Rating(NamedTuple):
    """How one guess splits the remaining answers."""

    word: Word
    bits: float
    possible: bool
    """Whether the word could be the answer."""
    patterns: int
    worst: int
    """The size of the largest group."""
    ruled_out: float
    """The share of the answers that it rules out on average, from 0 to 1."""

    def __repr__(self) -> str:
        return f"<Rating {self.word}: {self.bits:.4f} bits, {self.patterns} patterns>"


class Rank(NamedTuple):
    """A word's place in a ranking, from 1."""

    place: int
    exact: bool
    """False if the budget ran out first, so that the true place may be further down."""


class Advice(NamedTuple):
    """The answers that fit the rows so far, and the best guesses by entropy, best first."""

    candidates: tuple[Word, ...]
    hints: tuple[Rating, ...]

    def __repr__(self) -> str:
        hints = reprlib.repr([rating.word for rating in self.hints])
        return f"<Advice: {len(self.candidates)} candidates, hints {hints}>"


class BestPlay(NamedTuple):
    """The next guess of the best strategy that the search found from a position."""

    guess: Word
    expected: float
    """Guesses still to make on average, this one included. A lost game counts its tries."""
    failures: int
    """Remaining answers that this strategy does not reach within the tries left."""
    proven: bool
    """Whether no strategy loses fewer games or, losing as many, needs fewer guesses."""
    estimated: bool = False
    """Whether time ran out before any strategy was complete, so that `expected` is a rough
    figure and `failures` counts only those seen."""


class Prospect(NamedTuple):
    """What a guess leads to, with good play after it, where answers may differ in their chances."""

    expected: float
    """Guesses still to make, this one included. A lost game counts its tries."""
    risk: float
    """The chance of running out of tries."""
    guess: Word = ""
    proven: bool = False
    estimated: bool = False
    """Whether the figures come from the sizes of its groups, and not from playing them out."""

    @property
    def cost(self) -> float:
        return self.expected + LOSS_IN_GUESSES * self.risk


class Step(NamedTuple):
    guess: Word
    colors: Pattern
    bits: float
    """Expected before the guess."""
    remaining: int
    """Answers left after it."""

    def __repr__(self) -> str:
        return f"<Step {self.guess}:{color_letters(self.colors)}, {self.remaining} left>"


class Solution(NamedTuple):
    """The solver's game against one answer."""

    answer: Word
    steps: tuple[Step, ...]
    solved: bool
    proven: bool = False
    """Whether the strategy behind the game is proven optimal from its opener."""
    openers_tried: int = 1

    def __repr__(self) -> str:
        guesses = " ".join(self.guesses)
        return f"<Solution {self.answer}: {guesses}{'' if self.solved else ', not solved'}>"

    @property
    def guesses(self) -> tuple[Word, ...]:
        return tuple(step.guess for step in self.steps)


class Tally(NamedTuple):
    """The statistics of many games, in any mode."""

    games: Sequence[tuple[Word, ...]]
    """The guesses of each. A lost game is played on past the last try."""
    tries: int

    @property
    def total(self) -> int:
        return sum(map(len, self.games))

    @property
    def average(self) -> float:
        return self.total / len(self.games)

    @property
    def lost(self) -> int:
        return sum(len(game) > self.tries for game in self.games)

    @property
    def standard_error(self) -> float | None:
        """Of the average. One game has none."""
        count, average = len(self.games), self.average
        spread = sum((len(game) - average) ** 2 for game in self.games)
        return sqrt(spread / (count - 1) / count) if count > 1 else None

    @property
    def distribution(self) -> dict[int, int]:
        """Number of guesses to number of games."""
        return dict(sorted(Counter(map(len, self.games)).items()))


class Placing(NamedTuple):
    """An opener, and the fewest guesses in which any strategy from it wins every game."""

    opener: Word
    total: int


class Plan(NamedTuple):
    """A strategy, spelled out as the game that it plays against every answer."""

    games: dict[Word, tuple[Word, ...]]
    """Answer to guesses, the answer last. A lost game is played on past the last try."""
    tries: int
    proven: bool = False
    """Whether it wins every game, and no strategy that does, from this opener, needs fewer."""
    unwinnable: bool = False
    """Whether it is proven that no strategy wins every game, from the openers tried."""
    openers_tried: int = 1
    tied: tuple[Word, ...] = ()
    """With `openers` as "all" or as words: the other openers that need the same total."""
    ranking: tuple[Placing, ...] = ()
    """Likewise: the `top` best openers, ties in alphabetical order. Unless the plan is `proven`,
    they are the best of those tried."""
    tied_last: tuple[Word, ...] = ()
    """The openers that need the same total as the last of the ranking, but found no room in it."""

    def __repr__(self) -> str:
        return (
            f"<Plan from {self.opener}: {len(self.games)} games, {self.total} guesses, "
            f"{len(self.failures)} lost{', proven' if self.proven else ''}>"
        )

    @property
    def opener(self) -> Word:
        return next(iter(self.games.values()))[0]

    @property
    def tally(self) -> Tally:
        return Tally(list(self.games.values()), self.tries)

    @property
    def total(self) -> int:
        return self.tally.total

    @property
    def average(self) -> float:
        return self.tally.average

    @property
    def distribution(self) -> dict[int, int]:
        return self.tally.distribution

    @property
    def failures(self) -> list[Word]:
        return sorted(word for word, game in self.games.items() if len(game) > self.tries)

    def hardest(self, count: int) -> list[Word]:
        return sorted(self.games, key=lambda word: (-len(self.games[word]), word))[:count]


class Outcome(NamedTuple):
    """A row of a comparison: how one strategy does from one opening, over every answer."""

    opening: tuple[Word, ...]
    """The words that every game starts with."""
    strategy: str
    hard: bool
    distribution: dict[int, int]
    """Number of guesses to number of games. A lost game is played on past the last try."""
    failures: int
    proven: bool
    unwinnable: bool

    @property
    def opener(self) -> Word:
        return self.opening[0]

    @property
    def total(self) -> int:
        return sum(guesses * games for guesses, games in self.distribution.items())

    @property
    def average(self) -> float:
        return self.total / sum(self.distribution.values())

    @property
    def worst(self) -> int:
        """The guesses of the longest game."""
        return max(self.distribution)
