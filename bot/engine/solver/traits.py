"""Words as sets of traits, for scoring one pair at a time and for hard mode.

A trait is a fact such as "E in third place" or "at least two Es". A row of colors shows exactly
the traits that the guess and the answer share. So two answers give a guess the same colors when
they share the same traits with it, and hard mode's rule is that a guess must have every trait
shown so far. `scoring.score` and `clues.hard_mode_fault` are the plain definitions.
"""

from collections.abc import Iterable, Iterator, Sequence
from operator import getitem
from typing import TypeAlias

import numpy as np

from bot.engine.game.scoring import Color, Turn, Word
from bot.engine.solver.patterns import Array, Spelling
from bot.engine.words.alphabet import ENGLISH

Traits: TypeAlias = int
"""A set of bits, in bands of one bit a letter: a band for each place, then one for each count."""


def _traits(letters: Iterable[tuple[int, str, bool]], length: int, alphabet: str) -> Traits:
    """The traits of letters that occur, each with its place and whether the place is known."""
    traits, band = 0, len(alphabet)
    for place, letter, placed in letters:
        bit = 1 << alphabet.index(letter)
        traits |= (bit * placed) << band * place
        bit <<= band * length
        while traits & bit:
            bit <<= band
        traits |= bit
    return traits


def traits_of(word: Word, alphabet: str = ENGLISH.letters) -> Traits:
    placed = [(place, letter, True) for place, letter in enumerate(word)]
    return _traits(placed, len(word), alphabet)


def traits_shown(turns: Sequence[Turn], alphabet: str = ENGLISH.letters) -> Traits:
    """What the green and yellow squares say that the answer has."""
    traits = 0
    for guess, colors in turns:
        squares = enumerate(zip(guess, colors, strict=True))
        shown = [(at, letter, color == Color.GREEN) for at, (letter, color) in squares if color]
        traits |= _traits(shown, len(guess), alphabet)
    return traits


def bits_of(traits: Traits) -> Iterator[int]:
    while traits:
        highest = traits.bit_length() - 1
        traits ^= 1 << highest
        yield highest


def words_with(traits: Traits, words: Spelling) -> Array:
    """The indexes of the words that have all these traits."""
    fits = np.ones(words.size, np.bool_)
    for bit in bits_of(traits):
        fits &= has_trait(bit, words)
    return fits.nonzero()[0]


def has_trait(bit: int, words: Spelling) -> Array:
    """Whether each word has the trait that this bit stands for."""
    band, letter = divmod(bit, len(words.alphabet))
    has: Array = (
        words.letters[band] == letter
        if band < words.length
        else np.bitwise_count(words.masks[letter]) > band - words.length
    )
    return has


class TraitTable(dict[int, Traits]):
    """Each word's traits by its index, worked out when first wanted."""

    def __init__(self, words: Sequence[Word], alphabet: str = ENGLISH.letters) -> None:
        self._words = words
        self._alphabet = alphabet
        length = len(words[0])
        self._by_place = [
            {letter: _traits([(place, letter, True)], length, alphabet) for letter in alphabet}
            for place in range(length)
        ]

    def __missing__(self, index: int) -> Traits:
        word = self._words[index]
        if len(set(word)) == len(word):
            traits: Traits = sum(map(getitem, self._by_place, word))
        else:
            traits = traits_of(word, self._alphabet)
        self[index] = traits
        return traits
