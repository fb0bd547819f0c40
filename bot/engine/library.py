"""The word lists on offer: the built-in ones and a host's own."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from bot.engine.scoring import Word
from bot.engine.typed import excerpt
from bot.engine.wordlist import DEFAULT_LENGTH, LENGTHS, WordList
from bot.errors import RefusalError

BUILT_IN = ("common", "full", "starter")
DICTIONARY = "dictionary"
"""The name of the list in which any inoffensive word of the dictionary may be the answer."""

_DATA = Path(__file__).parent / "data"


class HostList(NamedTuple):
    """A host's words, of any mix of lengths."""

    answers: tuple[Word, ...]
    guesses: tuple[Word, ...] = ()

    @property
    def usual_length(self) -> int:
        """Five, unless that would make a game of a few strays; then the most frequent."""
        sizes = Counter(map(len, self.answers))
        if sizes[DEFAULT_LENGTH] * 10 >= len(self.answers):
            return DEFAULT_LENGTH
        return sizes.most_common(1)[0][0]

    def at(self, length: int, name: str) -> WordList | None:
        answers = [word for word in self.answers if len(word) == length]
        guesses = [word for word in self.guesses if len(word) == length]
        return WordList.of(name, answers, guesses) if answers else None


class Library:
    """Loads each list when it is first wanted, and keeps it: at most one a name and length."""

    def __init__(self, host_lists: Mapping[str, HostList] | None = None) -> None:
        self._host_lists = dict(host_lists or {})
        self._usual_lengths = {name: own.usual_length for name, own in self._host_lists.items()}
        self._loaded: dict[tuple[str, int], WordList | None] = {}

    @property
    def names(self) -> tuple[str, ...]:
        return (*BUILT_IN, *self._host_lists)

    def get(self, name: str, length: int | None = None) -> WordList:
        if name not in (*self.names, DICTIONARY):
            raise RefusalError(
                f"There is no list called {excerpt(name, 32)}. The lists are: "
                f"{', '.join(self.names)}."
            )
        if length is None:
            length = self._usual_lengths.get(name, DEFAULT_LENGTH)
        if words := self.find(name, length):
            return words
        lengths = ", ".join(str(other) for other in LENGTHS if self.find(name, other))
        raise RefusalError(
            f"The {name} list has no words of {length} letters. Its lengths are: {lengths}."
        )

    def choose(self, name: str | None, default: str, length: int | None) -> WordList:
        """The named list. Someone who names only a length gets it, even if the default lacks it."""
        if name is None:
            name = default if length is None or self.find(default, length) else BUILT_IN[0]
        return self.get(name, length)

    def find(self, name: str, length: int) -> WordList | None:
        if name not in (*self.names, DICTIONARY) or length not in LENGTHS:
            return None
        if (name, length) not in self._loaded:
            self._loaded[name, length] = self._load(name, length)
        return self._loaded[name, length]

    def widening(self, name: str, length: int) -> Iterator[WordList]:
        """The named list, if it has this length, and then ever wider ones."""
        if own := self.find(name, length):
            yield own
            if name in self._host_lists:
                yield from as_answers(own)
        wider = {"starter": ("common", "full"), "common": ("full",)}.get(name, ())
        for other in (*wider, DICTIONARY):
            if other != name:
                yield self.get(other, length)

    def holding(self, asked: WordList, word: Word) -> WordList:
        """The narrowest list, from the asked one on, in which the word may be the answer."""
        self.check_inoffensive(asked, word)
        return list_holding(self.widening(asked.name, asked.length), word)

    def check_inoffensive(self, words: WordList, word: Word) -> None:
        """Refuse to have the solver play an offensive word, unless a host's list has it."""
        if self.is_offensive(word) and not words.has_guess(word):
            raise RefusalError("That word is marked as offensive, so the solver does not play it.")

    def is_word(self, word: Word) -> bool:
        """Whether spellcheck accepts the word: the dictionary or a host's list has it."""
        lists = (self.find(name, len(word)) for name in (DICTIONARY, *self._host_lists))
        return any(words and words.has_guess(word) for words in lists) or self.is_offensive(word)

    def is_everyday(self, word: Word) -> bool:
        return self.get("full", len(word)).has_answer(word)

    def is_offensive(self, word: Word) -> bool:
        return word in self._offensive

    @cached_property
    def _offensive(self) -> frozenset[Word]:
        return frozenset(_read("offensive.txt"))

    def _load(self, name: str, length: int) -> WordList | None:
        if name in self._host_lists:
            return self._host_lists[name].at(length, name)
        if not (_DATA / f"{name}-{length}.txt").exists():
            return None
        words = _read(f"{name}-{length}.txt")
        if name == DICTIONARY:
            offensive = self._offensive
            playable = tuple([word for word in words if word not in offensive])
            return WordList(name, playable, playable)
        return WordList(name, tuple(words), self.get(DICTIONARY, length).guesses)


def as_answers(words: WordList) -> Iterator[WordList]:
    """The list in which any of the guesses may be the answer, if that is a wider one."""
    if len(words.guesses) > len(words.answers):
        yield WordList(f"{words.name} guesses", words.guesses, words.guesses)


def list_holding(lists: Iterable[WordList], word: Word) -> WordList:
    """The first of the lists in which the word may be the answer."""
    for words in lists:
        if words.has_answer(word):
            return words
    raise RefusalError(f"{word.upper()} is in none of the solver's word lists. Check its spelling.")


def _read(file_name: str) -> list[Word]:
    return (_DATA / file_name).read_bytes().decode().split()
