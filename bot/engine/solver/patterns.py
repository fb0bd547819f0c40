"""Colors for many pairs of words at once. `scoring.score` is the plain definition.

A pattern is coded as a base-3 number. One letter's share of that number depends only on where
the letter stands in the guess and in the answer, which is two bit masks, so a small table holds
every share, and a pattern is the sum of one share for each letter.
"""

from collections.abc import Iterable, Sequence
from functools import cache, cached_property
from typing import Any, NamedTuple, TypeAlias

import numpy as np

from bot.engine.game.scoring import Pattern, Turn, Word
from bot.engine.words.alphabet import ENGLISH

Array: TypeAlias = "np.ndarray[Any, np.dtype[Any]]"
Group: TypeAlias = tuple[int, ...]
"""Answers, as ascending indexes into the list's guesses."""
# `take` first widens its indexes to eight bytes each, which for a whole grid is tens of megabytes.
TAKEN_AT_ONCE = 1 << 16


def encode(colors: Pattern) -> int:
    return sum(color * 3**place for place, color in enumerate(colors))


@cache
def share_table(length: int) -> Array:
    """A letter's share of the pattern, indexed by its mask in the guess, then in the answer."""
    masks = np.arange(1 << length, dtype=np.int16)
    in_guess, in_answer = masks[:, None], masks[None, :]
    spare = np.bitwise_count(in_answer & ~in_guess).astype(np.int16)
    shares = np.zeros_like(spare)
    for place in range(length):
        played, wanted = in_guess >> place & 1, in_answer >> place & 1
        yellow = played & ~wanted & (spare > 0)
        spare -= yellow
        shares += (2 * (played & wanted) + yellow) * 3**place
    table: Array = shares.astype(np.uint8 if 3**length <= 256 else np.uint16)
    return table


@cache
def _index_by_code_point(letters: str) -> Array:
    points = list(map(ord, letters))
    table = np.zeros(max(points) + 1, np.uint8)
    table[points] = np.arange(len(points))
    return table


class Spelling:
    """Where each letter stands in each of some words."""

    def __init__(self, alphabet: str, letters: Array, masks: Array, keys: Array) -> None:
        self.alphabet = alphabet
        """Every letter that a word may hold."""
        self.letters = letters
        """For each place and each word, the letter's index in the alphabet."""
        self.masks = masks
        """For each letter of the alphabet and each word, a bit for each place that holds it."""
        self.keys = keys
        """For each place and each word, `letter << length | mask`; 0 where a letter repeats."""
        self.length: int = keys.shape[0]
        self.size: int = keys.shape[1]
        self.shares = share_table(self.length)

    @classmethod
    def of(cls, words: Sequence[Word], letters: str = ENGLISH.letters) -> "Spelling":
        """The words must have one length, and only these letters."""
        length, size = len(words[0]), len(words)
        text = np.frombuffer("".join(words).encode("utf-32-le"), "<u4")
        indexes = _index_by_code_point(letters).take(text).reshape(size, length).T.copy()
        masks = np.zeros((len(letters), size), np.uint8)
        keys = np.empty((length, size), np.uint16)
        bits = (1 << np.arange(length, dtype=np.uint8))[:, None]
        for place, letter in enumerate(indexes):
            mask = ((indexes == letter) * bits).sum(axis=0, dtype=np.uint8)
            masks[letter, np.arange(size)] = mask
            is_first = (mask & ((1 << place) - 1)) == 0
            keys[place] = (letter.astype(np.uint16) << length | mask) * is_first
        return cls(letters, indexes, masks, keys)

    def pick(self, indexes: Array) -> "Spelling":
        parts = self.letters, self.masks, self.keys
        return Spelling(self.alphabet, *[part.take(indexes, axis=1) for part in parts])

    def split_key(self, key: int) -> tuple[int, int]:
        """The letter and the mask of a key."""
        return divmod(key, 1 << self.length)

    @cached_property
    def key_table(self) -> "KeyTable":
        is_used = np.bincount(self.keys.ravel()) > 0
        letters, masks = np.divmod(is_used.nonzero()[0], 1 << self.length)
        rows = (is_used.cumsum() - 1).astype(np.int16).take(self.keys)
        return KeyTable(letters, masks, rows)


class KeyTable(NamedTuple):
    """The distinct keys of some words, in order."""

    letters: Array
    masks: Array
    rows: Array
    """For each place and each word, which of them it has."""


class Grid:
    """The patterns of any of a list's words against some of them."""

    def __init__(self, words: Spelling, answers: Array) -> None:
        letters, masks, self._rows = words.key_table
        starts = (masks << words.length).astype(np.uint16)[:, None]
        held = words.masks.take(answers, axis=1)
        self._shares = np.empty((len(letters), len(answers)), words.shares.dtype)
        step = max(1, TAKEN_AT_ONCE // len(answers))
        for start in range(0, len(letters), step):
            span = slice(start, start + step)
            cells = starts[span] + held[letters[span]]
            words.shares.take(cells, out=self._shares[span], mode="clip")

    def of(self, guesses: Array) -> Array:
        """A row for each guess, with a column for each answer."""
        first, *others = self._rows.take(guesses, axis=1)
        grid: Array = self._shares.take(first, axis=0)
        for rows in others:
            grid += self._shares.take(rows, axis=0)
        return grid


def patterns_of(keys: Array, answers: Spelling) -> Array:
    """The pattern of one guess, given by its keys, against each answer."""
    codes = np.zeros(answers.size, answers.shares.dtype)
    for key in keys.tolist():
        letter, mask = answers.split_key(key)
        codes += answers.shares[mask].take(answers.masks[letter])
    return codes


def pattern_grid(keys: Array, answers: Spelling) -> Array:
    """A row of patterns for each guess, given by its keys, with a column for each answer."""
    used = np.flatnonzero(np.bincount(keys.ravel()))
    letters, masks = np.divmod(used, 1 << answers.length)
    vectors = np.empty((len(used), answers.size), answers.shares.dtype)
    starts = np.searchsorted(letters, np.arange(len(answers.alphabet) + 1)).tolist()
    shares = answers.shares[masks]
    for letter in range(len(answers.alphabet)):
        span = slice(starts[letter], starts[letter + 1])
        if span.start < span.stop:
            shares[span].take(answers.masks[letter], axis=1, out=vectors[span], mode="clip")
    slot_of = np.empty(used[-1] + 1, np.intp)
    slot_of[used] = np.arange(len(used))
    first, *others = slot_of[keys]
    grid: Array = vectors.take(first, axis=0)
    for slots in others:
        grid += vectors.take(slots, axis=0)
    return grid


def fits(answers: Spelling, turns: Iterable[Turn]) -> Array:
    """For each answer, whether it gives every row its colors."""
    is_left = np.ones(answers.size, np.bool_)
    for guess, colors in turns:
        keys = Spelling.of([guess], answers.alphabet).keys[:, 0]
        is_left &= patterns_of(keys, answers) == encode(colors)
    return is_left
