"""Positions of the game, and the best strategy known from each."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import cached_property, partial
from math import inf
from typing import TYPE_CHECKING, TypeAlias
from weakref import proxy

from bot.engine.game.scoring import Word
from bot.engine.solver.patterns import Group, Spelling
from bot.engine.solver.pool import Pool
from bot.engine.solver.traits import Traits, TraitTable

if TYPE_CHECKING:
    from bot.engine.solver.families import Families

Cost: TypeAlias = float
"""Guesses summed over all answers, plus LOSS for each game that runs out of tries."""

LOSS = 1 << 24
NO_GUESS = -1
MAX_POSITIONS = 40_000


class Position:
    """The answers still possible, the tries left, and the traits that hard mode demands."""

    __slots__ = (
        "answers", "bound", "branches", "cost", "counted", "demands", "floor", "guess",
        "most_groups", "probed", "surveyed", "tries", "width",
    )  # fmt: skip

    def __init__(self, answers: Group, tries: int, demands: Traits) -> None:
        self.answers = answers
        self.tries = tries
        self.demands = demands
        size = len(answers)
        self.floor: Cost = 2 * size - 1 if tries > 1 else _last_try(size, tries)
        """No strategy costs less."""
        self.cost: Cost = self.floor if size <= 2 or tries <= 1 else inf
        """What the best known strategy costs, at most. Once it meets the floor, it is optimal."""
        self.guess = answers[0] if size <= 2 else NO_GUESS
        """The first guess of that strategy, or NO_GUESS to leave it to entropy play."""
        self.branches: Sequence[Position] = ()
        """Where that guess leads. Positions whose play is obvious may be left out."""
        self.bound: Cost = self.floor
        """The floor as the pass of this `width` sees it, which may overlook a better guess."""
        self.width = 0
        self.most_groups = size
        """No legal guess splits the answers into more groups."""
        self.probed = self.surveyed = self.cost == self.floor
        self.counted = False
        """Whether the floor has been raised to what a count of groups can prove."""

    @property
    def needs_survey(self) -> bool:
        return not self.surveyed and self.floor < self.cost

    @property
    def delay(self) -> int:
        """The extra cost of an answer that three guesses from here do not reach."""
        return LOSS if self.tries == 3 else 1

    def offer(self, guess: int, cost: Cost, branches: Sequence["Position"] = ()) -> None:
        """Keep a strategy if it is the best yet."""
        if cost < self.cost:
            self.guess, self.cost, self.branches = guess, cost, branches

    def raise_floor(self, floor: Cost) -> None:
        if floor > self.floor:
            self.floor = floor
            if floor > self.bound:
                self.bound = floor


def _last_try(size: int, tries: int) -> Cost:
    """One try wins one game, whichever answer is guessed."""
    return size + (size - 1) * LOSS if tries == 1 else size * LOSS


class Tree:
    """The positions that one piece of work has met, and the moves between them. For one thread."""

    def __init__(
        self, names: Sequence[Word], words: Spelling, *, hard: bool, room: float = 1
    ) -> None:
        self.names = names
        self.words = words
        self.hard = hard
        self.pool = Pool(words, room=room)
        self.traits = TraitTable(names, words.alphabet)
        self.small = 4 * words.length - 8
        """Up to this many answers, one of them has a fair chance of telling the others apart."""
        # A hint's searches fit in the smaller number, but for those that rescue hard mode.
        self._most_positions = MAX_POSITIONS if hard else room * MAX_POSITIONS
        self._positions: dict[tuple[Group, int, Traits], Position] = {}

    def __reduce__(self) -> tuple[Callable[[], "Tree"], tuple[()]]:
        """Another process gets the same game, with none of the positions or caches."""
        return partial(Tree, self.names, self.words, hard=self.hard), ()

    @cached_property
    def families(self) -> "Families":
        from bot.engine.solver.families import Families

        # A cycle would hold the tree's megabytes until the next full collection.
        return Families(proxy(self))

    def split(self, position: Position, guess: int) -> dict[Traits, list[int]]:
        """The answers other than the guess, by the traits that their colors would show."""
        traits = self.traits
        played = traits[guess]
        groups = defaultdict(list)
        for answer in position.answers:
            groups[played & traits[answer]].append(answer)
        groups.pop(played, None)
        return groups

    def after(self, position: Position, shown: Traits, answers: list[int]) -> Position:
        """The position that one group of a split leaves."""
        key = tuple(answers), position.tries - 1, position.demands | shown if self.hard else 0
        branch = self._positions.get(key)
        if branch is None:
            if len(self._positions) >= self._most_positions:
                # Forgetting only costs time: a strategy holds on to its own branches.
                self._positions.clear()
            branch = self._positions[key] = Position(*key)
        return branch

    def branches(self, position: Position, guess: int) -> list[Position]:
        """Where a guess may lead, if it does not win."""
        return [self.after(position, *group) for group in self.split(position, guess).items()]

    def is_small(self, position: Position) -> bool:
        return len(position.answers) <= self.small

    def sharpest_answer(self, position: Position) -> tuple[int, int]:
        """The first answer that splits the answers into the most groups, and how many."""
        traits = [self.traits[answer] for answer in position.answers]
        best, most = NO_GUESS, 0
        for answer, played in zip(position.answers, traits, strict=True):
            count = len({played & other for other in traits})
            if count > most:
                best, most = answer, count
                if most == len(traits):
                    break
        return best, most
