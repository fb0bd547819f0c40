"""What the coach does in every mode."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import TYPE_CHECKING, NamedTuple, TypeAlias

from bot.engine.analysis.advisers import Adviser
from bot.engine.analysis.hint import HINTS_SHOWN
from bot.engine.analysis.kept import Kept
from bot.engine.analysis.variants import AnyGame, AnyHint, AnyReview
from bot.engine.game.rules import Rules
from bot.engine.game.scoring import Turn, Word
from bot.engine.results import Strategy
from bot.engine.solver import Budget
from bot.engine.words.wordlist import WordList

if TYPE_CHECKING:
    from bot.engine.game.round import Round

Boards: TypeAlias = Sequence[Sequence[Turn]]
"""The rows of each board, up to its win."""

# A review must count the words on every row even when time is up, so searches leave it this long.
REVIEW_SECONDS_PER_WORD = 5e-6


class Method(NamedTuple):
    """A search does a fixed amount of work, so that hints and reviews agree."""

    strategy: Strategy = Strategy.OPTIMAL
    """For a single board."""
    top: int = HINTS_SHOWN
    prove: bool = False
    """Search on until there is a proof or the budget is spent."""
    workers: int = 1


class Variant(ABC):
    def __init__(
        self,
        rules: Rules,
        lists: Callable[[], Iterable[WordList]],
        adviser: Callable[[WordList], Adviser],
        method: Method,
        kept: Kept,
    ) -> None:
        """`lists` are the game's own, and then wider ones for rows that none of its words fit."""
        self.rules, self.lists, self.method = rules, lists, method
        self._adviser, self._kept = adviser, kept

    @abstractmethod
    def hint(self, rows: Boards, budget: Budget) -> AnyHint:
        """Takes rows and not the round, so it cannot know a secret."""

    @abstractmethod
    def review(self, game: "Round", budget: Budget) -> AnyReview:
        """Each guess is graded on the first list that fits the rows before it."""

    @abstractmethod
    def solve(self, given: Sequence[Word], budget: Budget, opener: Sequence[Word] = ()) -> AnyGame:
        """The solver's game. `given` are the secrets or, against the adversary, first guesses."""

    def advisers(self) -> Iterator[Adviser]:
        return map(self._adviser, self.lists())

    @property
    def words(self) -> WordList:
        return next(iter(self.lists()))

    def _for_searches(self, budget: Budget) -> Budget:
        return budget.part(budget.left - len(self.words.answers) * REVIEW_SECONDS_PER_WORD)
