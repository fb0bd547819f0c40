"""The public face of the solver for several boards: words and rows in, plain values out."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple, TypeAlias

import numpy as np

from bot.engine.game.rules import Mode, usual_tries
from bot.engine.game.scoring import Word
from bot.engine.results import Tally
from bot.engine.solver.boards.deals import likely_deals
from bot.engine.solver.boards.estimate import misses, risk
from bot.engine.solver.boards.lookahead import outcomes
from bot.engine.solver.boards.position import BoardGroups
from bot.engine.solver.boards.shortlist import Shortlister
from bot.engine.solver.budget import Budget
from bot.engine.solver.checks import Rows, as_budget, as_count, as_guess, as_turns
from bot.engine.solver.indexed import IndexedList, NoWordFitsError
from bot.engine.solver.patterns import Array, patterns_of
from bot.engine.words.wordlist import WordList
from bot.errors import RefusalError

if TYPE_CHECKING:
    from bot.engine.solver.weighted import WeightedWords

Opening: TypeAlias = Word | Sequence[Word]
"""A fixed first guess, or several."""

MODES = {mode.boards: mode for mode in Mode if mode.boards > 1}
LOSS_GUESSES = 8
"""How many guesses the solver would give to avoid a lost game."""
# Costs this close are equal, and then a possible answer comes first.
DECIMALS = 3
# A word that far outweighs the others that fit is still not certain.
MAX_UNCERTAIN = 0.99
# With more answers, the sizes of groups overrate openers full of vowels.
MAX_ANSWERS_TO_LOOK_AHEAD = 500


class Option(NamedTuple):
    """One guess, on all the open boards."""

    word: Word
    expected: float
    """An estimate of the guesses still to make, this one included."""
    risk: float
    """A rough chance of running out of tries."""
    chance: float
    """That it solves a board."""
    bits: float
    """Summed over the boards."""
    left: float
    """The words left after it on average, summed over the boards."""

    @property
    def cost(self) -> float:
        """What the solver minimizes."""
        return self.expected + LOSS_GUESSES * self.risk

    @property
    def is_certain(self) -> bool:
        """Whether it must be one of the secrets."""
        return round(self.chance, DECIMALS) == 1


class BoardsAdvice(NamedTuple):
    candidates: tuple[tuple[Word, ...], ...]
    """The answers that fit each board. A solved board has none."""
    hints: tuple[Option, ...]
    """Best first. A won game has none."""


class BoardsSolver:
    """Plays two, four or eight boards of one list. It keeps caches, so give each thread its own.

    Methods take the rows of each board, up to its win. Their work is bounded whatever the list;
    a budget that runs out makes them settle for a fair guess that is quick to find.
    """

    def __init__(
        self,
        words: WordList,
        boards: int,
        *,
        tries: int | None = None,
        weighted: "WeightedWords | None" = None,
    ) -> None:
        """With `weighted`, any of its words may be a secret, and `words` only names the list."""
        if weighted:
            words = words._replace(answers=weighted.names, guesses=weighted.names)
        self._list = IndexedList(words, weighted.weights if weighted else None)
        if boards not in MODES:
            raise RefusalError("A game has 2, 4 or 8 boards. Solver plays one.")
        if (found := len(words.answers)) < boards:
            raise NoWordFitsError("too_few_answers_to_solve", boards=boards, found=found)
        self.words = words
        self.boards = boards
        usual = usual_tries(words.length, MODES[boards])
        self.tries = usual if tries is None else as_count(tries, "tries", least=1)
        self._shortlister = Shortlister(self._list, weighted.is_probe if weighted else None)

    @property
    def size(self) -> int:
        return len(self.words.guesses)

    def drop_scratch(self) -> None:
        """Free the caches that are quick to fill again."""
        self._list.drop_scratch()
        self._shortlister.drop_scratch()

    def __repr__(self) -> str:
        return f"<BoardsSolver for {self.words.name}, {self.boards} boards, {self.tries} tries>"

    def hint(
        self, rows: Sequence[Rows] = (), *, top: int = 5, budget: Budget | None = None
    ) -> BoardsAdvice:
        """The answers that fit and the best next guesses. A board that none fits is refused."""
        rows = [as_turns(own, self.words) for own in rows]
        return BoardsAdvice(self.candidates(rows), self.options(rows, top=top, budget=budget))

    def options(
        self, rows: Sequence[Rows] = (), *, top: int = 5, budget: Budget | None = None
    ) -> tuple[Option, ...]:
        """The best next guesses alone."""
        top, position = as_count(top, "top"), self._position(rows)
        best = self._ranked(position, as_budget(budget))[:top] if position.open else []
        return tuple(self._option(word, position) for word in self._list.names(best))

    def candidates(self, rows: Sequence[Rows] = ()) -> tuple[tuple[Word, ...], ...]:
        """The answers that fit each board. A solved board has none."""
        return tuple(map(self._list.names, self._position(rows).groups))

    def remaining(self, rows: Sequence[Rows] = ()) -> tuple[int, ...]:
        """How many answers fit each board; 0 on a solved one."""
        return tuple(map(len, self._position(rows).groups))

    def rate(self, guess: Word, rows: Sequence[Rows] = ()) -> Option:
        """Any letters, listed or not, measured as the hints are."""
        return self._option(as_guess(guess, self.words), self._open_position(rows))

    def luck(self, guess: Word, rows: Sequence[Rows], secrets: Sequence[Word]) -> float:
        """The share of deals in which the guess would have left more to do; ties count half."""
        position = self._open_position(rows)
        self._check_secrets(secrets)
        pairs = zip(position.groups, map(self._list.index, secrets), strict=True)
        actual = [[group.index(secret)] for group, secret in pairs if group]
        possible, weights = likely_deals(self._list, position.open)
        dealt = np.hstack((actual, possible))
        missed, later = self._outcomes(
            self._list.keys(as_guess(guess, self.words)), position, dealt
        )
        real, *others = (missed + later)[0].round(DECIMALS)
        return float((np.average(np.sign(np.array(others) - real), weights=weights) + 1) / 2)

    def solve(
        self, secrets: Sequence[Word], *, opener: Opening = (), budget: Budget | None = None
    ) -> tuple[Word, ...]:
        """The solver's guesses, played on past the last try. The secrets only supply colors."""
        spelling, budget = self._list.spelling, as_budget(budget)
        self._check_secrets(secrets)
        opening = [self._listed(word) for word in ([opener] if isinstance(opener, str) else opener)]
        guesses = opening[:1] or self._openers[:1]
        boards = {self._list.index(secret): self._list.answers for secret in secrets}
        while True:
            boards.pop(guesses[-1], None)
            if not boards:
                return self._list.names(guesses)
            words = np.array([word for group in set(boards.values()) for word in group])
            codes = patterns_of(spelling.keys[:, guesses[-1]], spelling.pick(words))
            colors = np.empty(spelling.size, codes.dtype)
            colors[words] = codes
            for secret, group in boards.items():
                fitting = words if len(guesses) == 1 else np.array(group)
                boards[secret] = tuple(fitting[colors[fitting] == colors[secret]].tolist())
            position = BoardGroups([*boards.values()], len(guesses))
            guesses.append((opening[len(guesses) :] or self._ranked(position, budget))[0])

    def tally(self, deals: Iterable[Sequence[Word]], *, opener: Opening = ()) -> Tally:
        """Play a game for each set of secrets."""
        return Tally([self.solve(secrets, opener=opener) for secrets in deals], self.tries)

    @cached_property
    def _openers(self) -> list[int]:
        if len(self._list.answers) > MAX_ANSWERS_TO_LOOK_AHEAD:
            return self._shortlister.openers()
        start = self._position(())
        return start.certain or self._looking_ahead(start, Budget())

    def _ranked(self, position: BoardGroups, budget: Budget) -> list[int]:
        if not position.played:
            return self._openers
        # A certain word has to be played some time, and the sooner its colors are seen the better.
        return position.certain or self._looking_ahead(position, budget)

    def _looking_ahead(self, position: BoardGroups, budget: Budget) -> list[int]:
        guesses = self._shortlister.guesses(position.open, budget)
        if budget.spent:
            return guesses
        expected, risks = self._outlook(self._list.spelling.keys.take(guesses, axis=1), position)
        order = (expected + LOSS_GUESSES * risks).round(DECIMALS).argsort(kind="stable")
        return [guesses[place] for place in order]

    def _outlook(self, keys: Array, position: BoardGroups) -> tuple[Array, Array]:
        """For each guess, the guesses expected and the risk of a loss."""
        dealt, weights = likely_deals(self._list, position.open)
        missed, later = self._outcomes(keys, position, dealt)
        allowed = self.tries - position.played - len(position.open) - missed
        expected = len(position.open) + _mean(missed + later, weights)
        return expected, _mean(risk(later, allowed), weights)

    def _outcomes(self, keys: Array, position: BoardGroups, dealt: Array) -> tuple[Array, Array]:
        """For each guess and each deal: 1 if it solves no board, and the misses expected later."""
        solves, left = outcomes(self._list, keys, position.open, dealt)
        return (~solves).astype(np.int32), misses(left)

    def _option(self, word: Word, position: BoardGroups) -> Option:
        keys = self._list.keys(word)
        (expected,), (at_risk,) = self._outlook(keys, position)
        chance = bits = left = 0.0
        for group, boards in Counter(position.open).items():
            codes = patterns_of(keys[:, 0], self._list.spelled(group))
            sizes, mass = np.bincount(codes), np.bincount(codes, self._list.chances(group))
            solves = float(mass[-1]) if len(sizes) == 3**self.words.length else 0.0
            sizes, mass = sizes[sizes > 0], mass[sizes > 0]
            chance += boards * solves
            bits += boards * float(-(mass * np.log2(mass)).sum()) * (len(sizes) > 1)
            left += boards * (float((mass * sizes).sum()) - solves)
        if word not in self._list.names(position.certain):
            chance = min(chance, MAX_UNCERTAIN)
        return Option(word, float(expected), float(at_risk), chance, bits, left)

    def _position(self, rows: Sequence[Rows]) -> BoardGroups:
        if rows and len(rows) != self.boards:
            raise RefusalError(f"Give the rows of each of the {self.boards} boards.")
        return BoardGroups.of(self._list, rows or [()] * self.boards)

    def _open_position(self, rows: Sequence[Rows]) -> BoardGroups:
        position = self._position(rows)
        if not position.open:
            raise RefusalError("Every board is already solved.")
        return position

    def _listed(self, guess: Word) -> int:
        if not self.words.has_guess(as_guess(guess, self.words)):
            raise RefusalError("not_a_guess_of_list", word=self.words.alphabet.upper(guess))
        return self._list.index(guess)

    def _check_secrets(self, secrets: Sequence[Word]) -> None:
        if isinstance(secrets, str) or not len(secrets) == len(set(secrets)) == self.boards:
            raise RefusalError("needs_a_word_for_each_board", boards=self.boards)
        for secret in secrets:
            if not self.words.has_answer(as_guess(secret, self.words)):
                raise RefusalError("not_an_answer_of_list", word=self.words.alphabet.upper(secret))


def _mean(values: Array, weights: "Array | None") -> Array:
    """Of each row, over the deals."""
    means: Array = (
        values.mean(axis=1, dtype=np.float64)
        if weights is None
        else values @ weights / weights.sum()
    )
    return means
