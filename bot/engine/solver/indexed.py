"""A word list as the solvers of the other modes use it: by index, with its spelling."""

from bisect import bisect_left
from collections.abc import Iterable
from itertools import compress, count

import numpy as np
from cachetools import LRUCache

from bot.engine.game.scoring import Turn, Word
from bot.engine.solver.patterns import Array, Group, Spelling, fits
from bot.engine.solver.pool import Pool
from bot.engine.words.wordlist import WordList
from bot.errors import RefusalError


class NoWordFitsError(RefusalError):
    """No answer of the list fits the rows. A wider list may."""


class IndexedList:
    def __init__(self, words: WordList, weights: "Array | None" = None) -> None:
        """`weights` say how likely each of the list's guesses is as an answer, if they differ."""
        if not isinstance(words, WordList):
            raise RefusalError("A solver needs a WordList, such as WordList.of(name, answers).")
        self.words, self.weights = words, weights
        self.spelling = Spelling.of(words.guesses, words.alphabet.letters)
        self.pool = Pool(self.spelling)
        answers = set(words.answers)
        self.answers: Group = tuple(compress(count(), map(answers.__contains__, words.guesses)))
        # A review asks for the same rows and groups many times. The limits count words.
        limit = 2 * len(answers) + 1000
        self._fitting: LRUCache[tuple[Turn, ...], Group] = LRUCache(limit, lambda it: len(it) + 20)
        self._spelled: LRUCache[Group, Spelling] = LRUCache(limit, lambda it: it.size + 20)

    def drop_scratch(self) -> None:
        self.pool = Pool(self.spelling)
        self._fitting.clear()
        self._spelled.clear()

    def index(self, word: Word) -> int:
        return bisect_left(self.words.guesses, word)

    def names(self, indexes: Iterable[int]) -> tuple[Word, ...]:
        return tuple(map(self.words.guesses.__getitem__, indexes))

    def keys(self, word: Word) -> Array:
        """Those of any letters, listed or not, as one column."""
        return Spelling.of([word], self.spelling.alphabet).keys

    def spelled(self, group: Group) -> Spelling:
        spelling = self._spelled.get(group)
        if spelling is None:
            spelling = self._spelled[group] = self.spelling.pick(np.array(group, np.intp))
        return spelling

    def chances(self, group: Group) -> Array:
        """That each word of a group is its answer."""
        weights = np.ones(len(group)) if self.weights is None else self.weights.take(group)
        chances: Array = weights / weights.sum()
        return chances

    def fitting(self, turns: tuple[Turn, ...]) -> Group:
        """The answers that fit every row."""
        if not turns:
            return self.answers
        if turns not in self._fitting:
            answers = self.fitting(turns[:-1])
            is_left = fits(self.spelled(answers), turns[-1:])
            self._fitting[turns] = tuple(compress(answers, is_left.tobytes()))
        return self._fitting[turns]
