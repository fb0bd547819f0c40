"""The guesses that hard mode allows. `clues.hard_mode_fault` is the plain definition."""

from typing import TypeAlias

import numpy as np

from bot.engine.scoring import Color, Word
from bot.engine.solver.patterns import ALPHABET, Array, Spelling

Demands: TypeAlias = int
"""A set of bits, so that `|` joins the demands of two rows. Each letter has 16 bits: the low
eight are places where it must stand, and the high eight count, in unary, how often it must occur.
"""


def demands_of(guess: Word, code: int) -> Demands:
    """What one row demands of every later guess."""
    demands = 0
    for place, letter in enumerate(guess):
        code, color = divmod(code, 3)
        if color:
            shift = 16 * (ord(letter) - ord("a"))
            shown = demands >> (shift + 8) & 0xFF
            demands |= ((shown + 1) << 8 | (color == Color.GREEN) << place) << shift
    return demands


def legal_guesses(words: Spelling, demands: Demands) -> Array:
    """The indexes of the words that meet the demands."""
    legal = np.ones(words.size, np.bool_)
    fields = demands.to_bytes(2 * ALPHABET, "little")
    for letter, shown in enumerate(fields[1::2]):
        if shown:
            masks, places = words.masks[letter], fields[2 * letter]
            if places:
                legal &= (masks & places) == places
            if shown.bit_count() > places.bit_count():
                legal &= masks > 0 if shown == 1 else np.bitwise_count(masks) >= shown.bit_count()
    return legal.nonzero()[0]
