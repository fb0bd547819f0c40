"""The familiar word that a slip of the thumb may have been. It is never told a secret."""

from collections.abc import Iterator
from functools import cache

from bot.engine.game.scoring import Word
from bot.engine.words.alphabet import Alphabet
from bot.engine.words.library import Library
from bot.engine.words.wordlist import holds


def corrections(word: Word, library: Library, alphabet: Alphabet) -> list[Word]:
    """The familiar words that are one slip from a word which the dictionary lacks, likeliest first.

    They are not ranked by any list of answers, so the choice says nothing of the secret.
    """
    if library.is_word(word):
        return []
    familiar = library.familiar(len(word))
    return list(
        dict.fromkeys(each for each in thumb_slips(word, alphabet) if holds(familiar, each))
    )


def thumb_slips(word: Word, alphabet: Alphabet) -> Iterator[Word]:
    """Two letters in a row swapped, then a key beside the right one, then one above or below it."""
    for at in range(len(word) - 1):
        yield word[:at] + word[at + 1] + word[at] + word[at + 2 :]
    for rows_apart in (0, 1):
        near = _neighbors(alphabet.keyboard, rows_apart)
        for at, letter in enumerate(word):
            yield from (word[:at] + key + word[at + 1 :] for key in near.get(letter, ""))


@cache
def _neighbors(keyboard: tuple[str, ...], rows_apart: int) -> dict[str, list[str]]:
    """The keys that touch each key, on a phone's centered rows or on a computer's slanted ones."""
    widest = max(map(len, keyboard))
    places = {
        key: (row, place + (widest - len(keys)) / 2, place + row / 2)
        for row, keys in enumerate(keyboard)
        for place, key in enumerate(keys)
    }
    return {
        key: [
            other
            for other, (other_row, other_phone, other_desk) in places.items()
            if other != key
            and abs(other_row - row) == rows_apart
            and min(abs(other_phone - phone), abs(other_desk - desk)) <= 1 - rows_apart / 2
        ]
        for key, (row, phone, desk) in places.items()
    }
