"""A word list: what may be the answer, and what the solver may guess."""

from bisect import bisect_left
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from bot.engine.scoring import Word

DEFAULT_LENGTH = 5
# Short words have many look-alikes, so they need more tries.
TRIES = {4: 8, 5: 6, 6: 6, 7: 6, 8: 6}
LENGTHS = tuple(TRIES)


class WordList(NamedTuple):
    """Words of one length. Both tuples are sorted, and every answer is among the guesses."""

    name: str
    answers: tuple[Word, ...]
    guesses: tuple[Word, ...]

    @classmethod
    def of(cls, name: str, answers: Iterable[Word], guesses: Iterable[Word] = ()) -> "WordList":
        """Build a list from words in any order, with or without repeats."""
        # A dict keeps the order, and sorting what is nearly sorted costs next to nothing.
        unique = tuple(sorted(dict.fromkeys(answers)))
        allowed = tuple(sorted(dict.fromkeys((*guesses, *unique))))
        lengths = set(map(len, allowed))
        letters = "".join(allowed)
        if not unique or len(lengths) != 1 or not lengths <= TRIES.keys():
            raise ValueError("a word list needs answers, and words of one length from 4 to 8")
        if not letters.isascii() or letters.encode().translate(None, bytes(range(97, 123))):
            raise ValueError("a word list holds only the lower-case letters a to z")
        return cls(name, unique, allowed)

    @property
    def length(self) -> int:
        return len(self.answers[0])

    @property
    def tries(self) -> int:
        return TRIES[self.length]

    def has_answer(self, word: Word) -> bool:
        return holds(self.answers, word)

    def has_guess(self, word: Word) -> bool:
        return holds(self.guesses, word)


def holds(sorted_words: Sequence[Word], word: Word) -> bool:
    """Whether a sorted sequence holds the word."""
    place = bisect_left(sorted_words, word)
    return place < len(sorted_words) and sorted_words[place] == word
