"""What hints and reviews both ask about a position, so that they cannot disagree."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable
from functools import cached_property
from typing import TYPE_CHECKING, TypeAlias

from bot.engine.analysis.vocabulary import WELL_KNOWN
from bot.engine.game.scoring import Turn, Word
from bot.engine.results import Advice, BestPlay, Prospect, Rating
from bot.engine.solver import Budget, Solver
from bot.engine.words.library import DICTIONARY
from bot.engine.words.wordlist import WordList

# Imported where they are used, so that a plain hint does not wait for them to load.
if TYPE_CHECKING:
    from cachetools import LRUCache

    from bot.engine.solver.weighted import WeightedPosition, WeightedSolver, WeightedWords

Turns: TypeAlias = tuple[Turn, ...]
Familiarity: TypeAlias = Callable[[Word], int]
"""Scores a word, as `vocabulary.familiarity` does."""

SEARCH_STEPS = 2500
# In hard mode the search goes on while its best strategy loses games. The opener is found only once
# for a list, so it gets more.
RESCUE_STEPS = (3500, 5000, 8000)
OPENER_RESCUE_STEPS = (8000, 25_000)
# The search takes seconds just to split more answers than this, so they are estimated instead.
MAX_ANSWERS_SEARCHED = 8000
PROSPECTS_KEPT = 512
RUNNERS_UP_CONSIDERED = 100


class Adviser(ABC):
    """Advice on one pool of answers. It sees rows and never a secret. For one thread."""

    def __init__(self, words: WordList, tries: int, familiarity: Familiarity | None) -> None:
        self.words = words
        self.tries = tries
        self.familiarity = familiarity or (lambda word: 0)

    @property
    @abstractmethod
    def weighted(self) -> "WeightedSolver": ...

    @abstractmethod
    def candidates(self, turns: Turns) -> tuple[Word, ...]:
        """The answers that fit, likeliest first."""

    @abstractmethod
    def advice(self, turns: Turns, hard: bool, top: int, budget: Budget) -> Advice:
        """The candidates, and the most informative guesses."""

    @abstractmethod
    def rate(self, guess: Word, turns: Turns) -> Rating: ...

    @property
    def size(self) -> int:
        return len(self.words.guesses)

    def drop_scratch(self) -> None:
        self._positions.clear()

    def at(self, turns: Turns, hard: bool = False, hurry: bool = False) -> "WeightedPosition":
        key = turns, hard, hurry
        if key not in self._positions:
            self._positions[key] = self.weighted.at(turns, hard=hard, hurry=hurry)
        return self._positions[key]

    def count(self, turns: Turns) -> int:
        """How many answers fit. On a long list it is much quicker than naming them."""
        return len(self.weighted.fitting(turns))

    def familiar(self, words: Iterable[Word]) -> tuple[Word, ...]:
        """Those that most people know, and the answers of any list but the dictionary."""
        is_list = self.words.name != DICTIONARY
        return tuple(
            word
            for word in dict.fromkeys(words)
            if (is_list and self.words.has_answer(word)) or self.familiarity(word) >= WELL_KNOWN
        )

    def top_chance(self, turns: Turns) -> float:
        """That the likeliest of the words that fit is the answer."""
        return 1 / len(self.candidates(turns))

    def recommend(self, turns: Turns, hard: bool, budget: Budget) -> Prospect:
        """The one word to play. The work is fixed, and the budget's time is only a backstop."""
        if known := self._recommended.get((turns, hard)):
            return known
        found = self._search(turns, hard, budget)
        if not budget.spent:
            self._recommended[turns, hard] = found
        return found

    def compare(
        self, guess: Word, turns: Turns, hard: bool, budget: Budget
    ) -> tuple[Prospect, Prospect]:
        """The recommended word and another guess, both measured in the same way."""
        best = self.recommend(turns, hard, budget)
        if guess == best.guess:
            return best, best
        return self._measure(best, guess, turns, hard, budget)

    def _measure(
        self, best: Prospect, guess: Word, turns: Turns, hard: bool, budget: Budget
    ) -> tuple[Prospect, Prospect]:
        position = self.at(turns, hard, budget.spent)
        return position.price(best.guess), position.price(guess)

    @cached_property
    def _recommended(self) -> "LRUCache[tuple[Turns, bool], Prospect]":
        from cachetools import LRUCache

        return LRUCache(PROSPECTS_KEPT)

    @cached_property
    def _positions(self) -> "LRUCache[tuple[Turns, bool, bool], WeightedPosition]":
        from cachetools import LRUCache

        return LRUCache(2)

    def _search(self, turns: Turns, hard: bool, budget: Budget) -> Prospect:
        position = self.at(turns, hard, budget.spent)
        return position.price(position.best())


class DictionaryAdviser(Adviser):
    """For a game whose list is unknown: any word may be the answer, but some are likelier."""

    def __init__(
        self,
        words: WordList,
        tries: int,
        weights: "WeightedWords",
        withheld: Iterable[Word] = (),
        familiarity: Familiarity | None = None,
    ) -> None:
        from bot.engine.solver.weighted import WeightedSolver

        super().__init__(words, tries, familiarity)
        self._weighted = WeightedSolver(weights, tries)
        self.withheld = tuple(withheld)
        """Slurs: they may fit, but are never named."""

    @property
    def weighted(self) -> "WeightedSolver":
        return self._weighted

    @property
    def size(self) -> int:
        return len(self._weighted.words.names)

    def drop_scratch(self) -> None:
        super().drop_scratch()
        self._weighted.drop_scratch()

    def candidates(self, turns: Turns) -> tuple[Word, ...]:
        return self.at(turns).candidates()

    def top_chance(self, turns: Turns) -> float:
        return self.at(turns).top_chance()

    def advice(self, turns: Turns, hard: bool, top: int, budget: Budget) -> Advice:
        position = self.at(turns, hard, budget.spent)
        is_open = len(position) and not any(turn.won for turn in turns)
        words = position.informative(top) if is_open else ()
        return Advice(position.candidates(), tuple(map(position.rate, words)))

    def rate(self, guess: Word, turns: Turns) -> Rating:
        return self.at(turns).rate(guess)


class ListAdviser(Adviser):
    """For a game dealt from a list that we know, whose answers are all equally likely."""

    def __init__(
        self, solver: Solver, familiarity: Familiarity | None = None, *, by_alphabet: bool = False
    ) -> None:
        """`familiarity` settles a search's ties and, unless `by_alphabet`, those in bits."""
        super().__init__(solver.words, solver.tries, familiarity)
        self.solver = solver
        self._by_alphabet = by_alphabet or not familiarity

    @cached_property
    def weighted(self) -> "WeightedSolver":
        from bot.engine.solver.weighted import WeightedSolver, WeightedWords

        return WeightedSolver(WeightedWords.equal(self.words), self.tries)

    def drop_scratch(self) -> None:
        super().drop_scratch()
        self.solver.drop_scratch()
        vars(self).pop("weighted", None)

    def candidates(self, turns: Turns) -> tuple[Word, ...]:
        return self.solver.candidates(turns)

    def advice(self, turns: Turns, hard: bool, top: int, budget: Budget) -> Advice:
        if self._by_alphabet:
            return self.solver.hint(turns, hard=hard, top=top, budget=budget)
        more = top + RUNNERS_UP_CONSIDERED
        candidates, hints = self.solver.hint(turns, hard=hard, top=more, budget=budget)
        ordered = sorted(
            hints, key=lambda it: (-round(it.bits, 9), not it.possible, -self.familiarity(it.word))
        )
        return Advice(candidates, tuple(ordered[:top]))

    def rate(self, guess: Word, turns: Turns) -> Rating:
        return self.solver.rate(guess, turns)

    def _measure(
        self, best: Prospect, guess: Word, turns: Turns, hard: bool, budget: Budget
    ) -> tuple[Prospect, Prospect]:
        if not best.estimated:
            work = budget.part(steps=SEARCH_STEPS)
            played = self.solver.outlook(guess, turns, hard=hard, budget=work)
            if not played.estimated:
                return best, self._prospect(played, turns)
        return super()._measure(best, guess, turns, hard, budget)

    def _search(self, turns: Turns, hard: bool, budget: Budget) -> Prospect:
        if self.count(turns) > MAX_ANSWERS_SEARCHED:
            return super()._search(turns, hard, budget)
        rescue = (RESCUE_STEPS if turns else OPENER_RESCUE_STEPS) if hard else ()
        work, prefer = budget.part(steps=SEARCH_STEPS), self.familiarity
        play = self.solver.best_play(turns, hard=hard, budget=work, prefer=prefer, rescue=rescue)
        return self._prospect(play, turns)

    def _prospect(self, play: BestPlay, turns: Turns) -> Prospect:
        risk = play.failures / self.count(turns)
        return Prospect(play.expected, risk, play.guess, play.proven, play.estimated)


def first_that_fits(advisers: Iterable[Adviser], turns: Turns) -> Adviser | None:
    return next((adviser for adviser in advisers if adviser.count(turns)), None)
