"""The shortest win against the adversary. `game.adversary.reply` is the rule.

The adversary's replies are fixed, so a win is a path and not a tree. The search takes a greedy
path first, and then looks for ever shorter ones until it has shown that there is none.
"""

from contextlib import suppress
from functools import cache
from itertools import compress, product
from typing import NamedTuple

import numpy as np
from cachetools import LRUCache

from bot.engine.game.scoring import Color, Turn, Word, score
from bot.engine.solver.budget import Budget, OutOfTimeError
from bot.engine.solver.checks import Rows, as_budget, as_guess, as_turns
from bot.engine.solver.groups import count_repeats, sum_for_each
from bot.engine.solver.indexed import IndexedList, NoWordFitsError
from bot.engine.solver.patterns import Array, Group, encode, patterns_of
from bot.engine.solver.pool import MEGABYTE
from bot.engine.solver.screening import MAX_CELLS, sample, screened
from bot.engine.solver.traits import Traits, traits_of, traits_shown
from bot.engine.words.wordlist import WordList
from bot.errors import RefusalError

# Each pass tries this many first guesses. The last tries all, everywhere, and is the proof.
EVERY_GUESS = None
WIDTHS = (4, 24, 200, EVERY_GUESS)
LATER_WIDTH = 6
# The work of `advice`. Every game starts from the empty board, so that gets more.
ADVICE_STEPS = 4000
OPENING_STEPS = 10_000
# Few guesses tell even the first few words apart, so ever more words are compared.
PREFIXES = (12, 24, 48)
# Summed over a guess's groups, this power of their sizes ranks guesses almost as the largest does.
POWER = 5


class Win(NamedTuple):
    """The shortest win that the search found from a position."""

    turns: tuple[Turn, ...]
    """The guesses still to make, with the adversary's replies."""
    remaining: tuple[int, ...]
    """The words that the adversary keeps after each."""
    proven: bool
    """Whether no win is shorter."""

    @property
    def guesses(self) -> tuple[Word, ...]:
        return tuple(turn.guess for turn in self.turns)


class _Kept(NamedTuple):
    answers: Group
    demands: Traits
    """Those of hard mode."""


class _Ranking(NamedTuple):
    guesses: Array
    """Those that leave the fewest words first."""
    floors: Array
    """Each leaves at least this many."""


class AdversarySolver:
    """Plays one list against the adversary. It keeps caches, so give each thread its own."""

    def __init__(self, words: WordList) -> None:
        self._list = IndexedList(words)
        self.words = words
        self._advice: LRUCache[tuple[tuple[Turn, ...], bool], Win] = LRUCache(256)

    @property
    def size(self) -> int:
        return len(self.words.guesses)

    def drop_scratch(self) -> None:
        """Free the caches that are quick to fill again."""
        self._list.drop_scratch()

    def __repr__(self) -> str:
        return f"<AdversarySolver for {self.words.name}>"

    def candidates(self, turns: Rows = ()) -> tuple[Word, ...]:
        return self._list.names(self._list.fitting(as_turns(turns, self.words)))

    def remaining(self, turns: Rows = ()) -> int:
        return len(self._list.fitting(as_turns(turns, self.words)))

    def reply(self, guess: Word, turns: Rows = ()) -> Turn:
        """The row that the adversary gives any letters, listed or not."""
        keys = self._list.keys(as_guess(guess, self.words))[:, 0]
        kept = _kept(self._list, keys, self._fitting(as_turns(turns, self.words)))
        return Turn(guess, score(guess, self.words.guesses[kept[0]]))

    def shortest_win(
        self, turns: Rows = (), *, hard: bool = False, budget: Budget | None = None
    ) -> Win:
        """With no budget it runs until it has a proof, which can take hours on short words."""
        turns, budget = as_turns(turns, self.words), as_budget(budget)
        if any(turn.won for turn in turns):
            raise RefusalError("That game is already won.")
        demands = traits_shown(turns, self.words.alphabet.letters) if hard else 0
        start = _Kept(self._fitting(turns), demands)
        search = _Search(self._list, hard, budget)
        path, proven = search.greedy(start), False
        with suppress(OutOfTimeError):
            for width in WIDTHS:
                while shorter := search.within(start, len(path) - 1, width):
                    path = shorter
            proven = True
        guesses, position = self._list.names(path), start
        remaining = [len((position := search.after(position, guess)).answers) for guess in path]
        return Win(tuple(Turn(g, score(g, guesses[-1])) for g in guesses), tuple(remaining), proven)

    def advice(self, turns: Rows = (), *, hard: bool = False, budget: Budget | None = None) -> Win:
        """The shortest win that a fixed amount of work finds, so that hints and reviews agree."""
        turns, budget = as_turns(turns, self.words), as_budget(budget)
        win = self._advice.get((turns, hard))
        if win is None:
            work = budget.part(steps=ADVICE_STEPS if turns else OPENING_STEPS)
            win = self.shortest_win(turns, hard=hard, budget=work)
            if not budget.spent:
                self._advice[turns, hard] = win
        return win

    def _fitting(self, turns: tuple[Turn, ...]) -> Group:
        if answers := self._list.fitting(turns):
            return answers
        row = next(n for n in range(1, len(turns) + 1) if not self._list.fitting(turns[:n]))
        raise NoWordFitsError("no_word_fits_adversary_row", row=row)


class _Search:
    def __init__(self, indexed: IndexedList, hard: bool, budget: Budget) -> None:
        self._list = indexed
        self._spelling = indexed.spelling
        self._hard = hard
        self._budget = budget
        self._patterns = 3**indexed.spelling.length
        self._too_few: LRUCache[tuple[_Kept, int | None], int] = LRUCache(20_000)
        self._rankings: LRUCache[tuple[_Kept, bool], _Ranking] = LRUCache(
            16 * MEGABYTE, lambda ranking: 2 * ranking.guesses.nbytes
        )

    def after(self, position: _Kept, guess: int) -> _Kept:
        kept = _kept(self._list, self._spelling.keys[:, guess], position.answers)
        if not self._hard:
            return _Kept(kept, 0)
        played, answer = self._list.names((guess, kept[0]))
        letters = self._spelling.alphabet
        shown = traits_of(played, letters) & traits_of(answer, letters)
        return _Kept(kept, position.demands | shown)

    def greedy(self, position: _Kept) -> list[int]:
        """A win that always leaves few words. Out of time, it guesses any word that is left."""
        path = []
        while len(position.answers) > 1:
            guess = position.answers[0]
            with suppress(OutOfTimeError):
                guess = int(self._ranking(position, complete=False).guesses[0])
            path.append(guess)
            position = self.after(position, guess)
        return [*path, position.answers[0]]

    def within(self, position: _Kept, guesses: int, width: int | None) -> list[int] | None:
        """A win in at most so many guesses, beginning with one of the best `width`."""
        answers = position.answers
        # A guess leaves at least one word in `patterns`, and the last needs just one word left.
        if guesses < 1 or len(answers) > self._patterns ** (guesses - 1):
            return None
        if len(answers) == 1:
            return [answers[0]]
        key = position, width if guesses > 2 else EVERY_GUESS
        if self._too_few.get(key, 0) >= guesses:
            return None
        tried = self._separating(position) if guesses == 2 else self._best(position, guesses, width)
        later = width and min(width, LATER_WIDTH)
        for guess in tried:
            self._budget.check(1 + len(answers) // 1024)
            following = self.after(position, guess)
            # A guess that rules nothing out is wasted.
            if len(following.answers) < len(answers) and (
                rest := self.within(following, guesses - 1, later)
            ):
                return [guess, *rest]
        self._too_few[key] = guesses
        return None

    def _best(self, position: _Kept, guesses: int, width: int | None) -> list[int]:
        """The best guesses, without those that leave too many words for the guesses after them."""
        is_small = len(position.answers) * self._spelling.size <= MAX_CELLS
        ranked, floors = self._ranking(position, complete=width is EVERY_GUESS and not is_small)
        return list(ranked[floors <= self._patterns ** (guesses - 2)][:width].tolist())

    def _ranking(self, position: _Kept, *, complete: bool) -> _Ranking:
        """All legal guesses if `complete`, and else as many as screening allows."""
        if (position, complete) not in self._rankings:
            self._budget.check()
            answers = self._spelling.pick(sample(position.answers))
            guesses = self._legal(position)
            if not complete:
                # One answer is kept, since guessing it is sure to rule a word out.
                guesses = screened(self._spelling, guesses, answers)
                guesses = np.union1d(guesses, position.answers[:1])
            worth = np.arange(answers.size + 1.0) ** POWER
            keys = self._spelling.keys.take(guesses, axis=1)
            sums = sum_for_each(keys, answers, worth, self._budget)
            # Of equal guesses, a possible answer reads better.
            order = np.lexsort((~np.isin(guesses, position.answers), sums))
            # Each word adds at most the largest group's size, to one power less, to the sum.
            floors = (sums[order] / answers.size) ** (1 / (POWER - 1)) - 1e-6
            self._rankings[position, complete] = _Ranking(guesses[order], floors)
        return self._rankings[position, complete]

    def _separating(self, position: _Kept) -> list[int]:
        """The legal guesses that give every answer colors of its own, possible answers first."""
        self._budget.check(2 + self._spelling.keys.size // 8192)
        pool, answers = self._list.pool, position.answers
        guesses = self._legal(position)
        for prefix in PREFIXES:
            columns = guesses if len(guesses) < self._spelling.size else None
            guesses = guesses[count_repeats(pool.block(answers[:prefix], columns)) == 0]
            if not len(guesses) or prefix >= len(answers):
                break
        else:
            alone = (np.arange(len(answers) + 1) == 1).astype(np.int32)
            keys = self._spelling.keys.take(guesses, axis=1)
            picked = self._list.spelled(answers)
            guesses = guesses[sum_for_each(keys, picked, alone, self._budget) == len(answers)]
        if not len(guesses):
            return []
        return list(guesses[np.argsort(~np.isin(guesses, answers), kind="stable")].tolist())

    def _legal(self, position: _Kept) -> Array:
        legal = self._list.pool.legal(position.demands)
        return np.arange(self._spelling.size) if legal is None else legal


def _kept(indexed: IndexedList, keys: Array, answers: Group) -> Group:
    """The words that the adversary keeps after the guess with these keys."""
    codes = patterns_of(keys, indexed.spelled(answers))
    preferred = _preferred_codes(indexed.spelling.length)
    chosen = preferred[np.bincount(codes, minlength=len(preferred))[preferred].argmax()]
    return tuple(compress(answers, (codes == chosen).tobytes()))


@cache
def _preferred_codes(length: int) -> Array:
    """Every pattern, in the order in which the adversary settles a tie."""
    patterns = sorted(
        product(Color, repeat=length),
        key=lambda colors: (colors.count(Color.GREEN), colors.count(Color.YELLOW), colors),
    )
    return np.array([encode(colors) for colors in patterns])
