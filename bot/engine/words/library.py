"""The word lists on offer: the built-in ones and a host's own."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from types import MappingProxyType
from typing import NamedTuple

from bot.engine.game.rules import DEFAULT_LENGTH, LENGTHS
from bot.engine.game.scoring import Word
from bot.engine.parsing.typed import excerpt
from bot.engine.words.alphabet import ENGLISH, Alphabet, alphabet_of
from bot.engine.words.definitions import define
from bot.engine.words.folder import DataFolder
from bot.engine.words.wordlist import WordList, holds
from bot.errors import RefusalError

BUILT_IN = ("common", "full", "starter")
DICTIONARY = "dictionary"
"""The name of the list in which any inoffensive word of the dictionary may be the answer."""


class HostList(NamedTuple):
    """A host's words, of any mix of lengths."""

    answers: tuple[Word, ...]
    guesses: tuple[Word, ...] = ()
    alphabet: Alphabet = ENGLISH
    language: str = "en"
    """Empty where the alphabet is the host's own."""
    spellings: Mapping[Word, str] = MappingProxyType({})
    """How the file wrote a word, where folding took accents off it."""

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
        if not answers:
            return None
        return WordList.of(name, answers, guesses, self.alphabet, self.language)


class Library:
    """One language's lists, and the host's. Each is loaded when first wanted, and then kept."""

    def __init__(
        self,
        host_lists: Mapping[str, HostList] | None = None,
        language: str = "en",
        *,
        packed: bool = False,
    ) -> None:
        """With `packed`, built-in words take a tenth of the memory, and are not tuples or sets."""
        self.language = language
        self._packed = packed
        self.host_lists = dict(host_lists or {})
        self._usual_lengths = {name: own.usual_length for name, own in self.host_lists.items()}
        self._loaded: dict[tuple[str, int], WordList | None] = {}
        self._familiar: dict[int, Sequence[Word]] = {}
        self._languages = {language: self}
        self._folder = DataFolder(language, packed=packed)

    @property
    def names(self) -> tuple[str, ...]:
        return (*BUILT_IN, *self.host_lists)

    def in_language(self, language: str) -> "Library":
        """The library whose built-in lists are that language's. With "" there are none."""
        if language not in self._languages:
            if language:
                alphabet_of(language)
            other = Library(self.host_lists, language, packed=self._packed)
            other._languages = self._languages
            self._languages[language] = other
        return self._languages[language]

    def for_list(self, name: str) -> "Library":
        """The library in a host list's language, or this one for a built-in list."""
        own = self.host_lists.get(name)
        return self.in_language(own.language) if own else self

    def get(self, name: str, length: int | None = None) -> WordList:
        if name not in (*self.names, DICTIONARY):
            raise RefusalError("no_such_list", name=excerpt(name, 32), names=self.names)
        if length is None:
            length = self._usual_lengths.get(name, DEFAULT_LENGTH)
        if words := self.find(name, length):
            return words
        if lengths := self.lengths(name):
            raise RefusalError("no_such_length", name=name, length=length, lengths=lengths)
        raise RefusalError("list_not_in_language", name=name)

    def lengths(self, name: str) -> tuple[int, ...]:
        return tuple(length for length in LENGTHS if self.find(name, length))

    def choose(
        self, name: str | None, default: str, length: int | None, language: str | None = None
    ) -> WordList:
        """The named list. A length or a language that the default list lacks comes from common."""
        library = self if language is None else self.in_language(language)

        def is_in_language(name: str) -> bool:
            return language is None or library.for_list(name) is library

        if name is None:
            usual = length or self._usual_lengths.get(default, DEFAULT_LENGTH)
            if is_in_language(default) and library.find(default, usual):
                return library.get(default, length)
            # A host's list in a built-in language passes that language on.
            heir = library.for_list(default) if language is None else library
            return (heir if heir.language else library).get(BUILT_IN[0], length)
        if not is_in_language(name):
            raise RefusalError("list_not_in_language", name=name)
        return library.get(name, length)

    def alphabet(self, name: str | None, default: str, language: str | None = None) -> Alphabet:
        """That of the list which `choose` gives, for reading a word whose length picks the list."""
        own = self.host_lists.get(name or default)
        if own and (name or language in (None, own.language)):
            return own.alphabet
        return alphabet_of(language or self.language)

    def find(self, name: str, length: int) -> WordList | None:
        if name not in (*self.names, DICTIONARY) or length not in LENGTHS:
            return None
        if (home := self.for_list(name)) is not self:
            return home.find(name, length)
        if (name, length) not in self._loaded:
            self._loaded[name, length] = self._load(name, length)
        return self._loaded[name, length]

    def widening(self, name: str, length: int) -> Iterator[WordList]:
        """The named list, if it has this length, and then ever wider ones."""
        if own := self.find(name, length):
            yield own
            if name in self.host_lists:
                yield from as_answers(own)
        wider = {"starter": ("common", "full"), "common": ("full",)}.get(name, ())
        for other in (*wider, DICTIONARY):
            if other != name and (words := self.for_list(name).find(other, length)):
                yield words

    def holding(self, asked: WordList, word: Word) -> WordList:
        """The narrowest list, from the asked one on, in which the word may be the answer."""
        self.check_inoffensive(asked, word)
        lists = self.in_language(asked.language).widening(asked.name, asked.length)
        return list_holding(lists, word)

    def check_inoffensive(self, words: WordList, word: Word) -> None:
        """Refuse to have the solver play an offensive word, unless a host's list has it."""
        if self.in_language(words.language).is_offensive(word) and not words.has_guess(word):
            raise RefusalError("offensive_for_solver")

    def check_reviewable(self, words: WordList, answer: Word) -> None:
        """Another game may deal a coarse word, but a review never names a slur."""
        if self.is_slur(answer) and not words.has_guess(answer):
            raise RefusalError("offensive_for_solver")

    def is_word(self, word: Word) -> bool:
        """Whether spellcheck accepts the word."""
        return self.is_listed(word) or word in self.attested(len(word))

    def is_listed(self, word: Word) -> bool:
        """Whether this language's dictionary or host lists have the word."""
        own = (name for name in self.host_lists if self.for_list(name) is self)
        lists = (self.find(name, len(word)) for name in (DICTIONARY, *own))
        return any(words and words.has_guess(word) for words in lists) or self.is_offensive(word)

    def is_offensive(self, word: Word) -> bool:
        return word in self._folder.as_set("offensive")

    def is_slur(self, word: Word) -> bool:
        return word in self._folder.as_set("slurs")

    def familiar(self, length: int) -> Sequence[Word]:
        """The inoffensive words that most adults know, sorted."""
        if length not in self._familiar:
            tiers = (
                self._folder.read(f"{name}-{length}") for name in ("familiar", "full", "common")
            )
            self._familiar[length] = self.keep(next(filter(None, tiers), ()))
        return self._familiar[length]

    def is_well_known(self, word: Word) -> bool:
        """Whether most adults know the word, be it polite or coarse. A slur never counts."""
        return holds(self.familiar(len(word)), word) or word in self._folder.as_set("sensitive")

    def uncommon(self, length: int) -> Collection[Word]:
        """The words that many adults have heard of, though they are not well known."""
        return self._folder.of_kind("uncommon", length)

    def attested(self, length: int) -> Collection[Word]:
        """Words that are often written but in no dictionary: loanwords, and also names and slips.

        They pass spellcheck and may be another game's answer, but no list deals or guesses them.
        """
        return self._folder.of_kind("attested", length)

    def inflected(self, length: int) -> Collection[Word]:
        """The dictionary's words that are only forms of others, such as plurals and past tenses."""
        return self._folder.of_kind("inflected", length)

    def spelling(self, word: Word, list_name: str = "") -> str:
        """The word with its accents, in lower case."""
        own = self.host_lists.get(list_name)
        return own.spellings.get(word, word) if own else self._folder.spelling(word)

    def definition(self, word: Word, list_name: str = "") -> str | None:
        """Only English is defined, and a host's word may mean something else in their theme."""
        return define(word) if self.language == "en" and list_name not in self.host_lists else None

    def keep(self, words: Sequence[Word]) -> Sequence[Word]:
        """The words in this library's form, for a caller that holds on to many."""
        return self._folder.keep(words)

    def _load(self, name: str, length: int) -> WordList | None:
        if name in self.host_lists:
            return self.host_lists[name].at(length, name)
        words = self._folder.read(f"{name}-{length}")
        if not words:
            return None
        if name == DICTIONARY:
            offensive = self._folder.as_set("offensive")
            guesses = answers = self.keep([word for word in words if word not in offensive])
        else:
            guesses, answers = self.get(DICTIONARY, length).guesses, self.keep(words)
        return WordList(name, answers, guesses, alphabet_of(self.language), self.language)


def as_answers(words: WordList) -> Iterator[WordList]:
    """The list in which any of the guesses may be the answer, if that is a wider one."""
    if len(words.guesses) > len(words.answers):
        yield words._replace(name=f"{words.name} guesses", answers=words.guesses)


def list_holding(lists: Iterable[WordList], word: Word, *more: Word) -> WordList:
    """The first of the lists in which all the words may be answers.

    If each is in some list but none has them all, the first list with them added.
    """
    wanted, tried = (word, *more), []
    for words in lists:
        if all(map(words.has_answer, wanted)):
            return words
        tried.append(words)
    for each in wanted:
        if not any(words.has_answer(each) for words in tried):
            alphabet, language = (tried[0].alphabet, tried[0].language) if tried else (ENGLISH, "")
            raise RefusalError("in_no_list", word=alphabet.upper(each), language=language)
    return tried[0].with_answers(wanted)
