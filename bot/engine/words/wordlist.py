"""A word list: what may be the answer, and what the solver may guess."""

from bisect import bisect_left, bisect_right
from collections.abc import Collection, Iterable, Sequence
from enum import StrEnum
from typing import NamedTuple

from bot.engine.game.scoring import Word
from bot.engine.words.alphabet import ENGLISH, Alphabet
from bot.errors import RefusalError

DEFAULT_LENGTH = 5
# Short words have many look-alikes, so they need more tries.
TRIES = {4: 8, 5: 6, 6: 6, 7: 6, 8: 6}
LENGTHS = tuple(TRIES)


class Vocabulary(StrEnum):
    """The words that advice may name."""

    FAMILIAR = "familiar"
    ALL = "all"


class UnplayableListError(RefusalError, ValueError):
    """The first release raised a plain ValueError for these."""


class WordList(NamedTuple):
    """Words of one length. Both sequences are sorted, and every answer is among the guesses."""

    name: str
    answers: Sequence[Word]
    guesses: Sequence[Word]
    alphabet: Alphabet = ENGLISH
    language: str = "en"
    """Empty where the alphabet is a host's own."""

    @classmethod
    def of(
        cls,
        name: str,
        answers: Iterable[Word],
        guesses: Iterable[Word] = (),
        alphabet: Alphabet = ENGLISH,
        language: str | None = None,
    ) -> "WordList":
        """Build a list from words in any order, with or without repeats."""
        # A dict keeps the order, and sorting what is nearly sorted costs next to nothing.
        unique = tuple(sorted(dict.fromkeys(answers)))
        allowed = tuple(sorted(dict.fromkeys((*guesses, *unique))))
        lengths = set(map(len, allowed))
        if not unique or len(lengths) != 1 or not lengths <= set(LENGTHS):
            raise UnplayableListError(
                "a word list needs answers, and words of one length "
                f"from {LENGTHS[0]} to {LENGTHS[-1]}"
            )
        if not alphabet.holds("".join(allowed)):
            raise UnplayableListError(
                f"a word list holds only the lower-case letters {alphabet.letters}"
            )
        if language is None:
            language = "en" if alphabet == ENGLISH else ""
        return cls(name, unique, allowed, alphabet, language)

    @property
    def length(self) -> int:
        return len(self.answers[0])

    @property
    def tries(self) -> int:
        """The usual number. A round's rules, or a solver, may have another."""
        return TRIES[self.length]

    def has_answer(self, word: Word) -> bool:
        return holds(self.answers, word)

    def has_guess(self, word: Word) -> bool:
        return holds(self.guesses, word)

    def with_answers(self, more: Iterable[Word]) -> "WordList":
        answers = (*self.answers, *more)
        return WordList.of(self.name, answers, self.guesses, self.alphabet, self.language)

    def __repr__(self) -> str:
        sizes = f"{len(self.answers):,} answers, {len(self.guesses):,} guesses"
        return f"<WordList {self.name!r}: {sizes}>"


def holds(sorted_words: Sequence[Word], word: Word) -> bool:
    """Whether a sorted sequence holds the word."""
    place = bisect_left(sorted_words, word)
    return place < len(sorted_words) and sorted_words[place] == word


def without(sorted_words: Sequence[Word], unwanted: Collection[Word]) -> Sequence[Word]:
    """A sorted sequence less a few words, with no pass over the rest."""
    if not unwanted:
        return sorted_words
    left = list(sorted_words)
    for word in unwanted:
        del left[bisect_left(left, word) : bisect_right(left, word)]
    return left
