"""The words that advice may name."""

from collections.abc import Callable, Iterable

from bot.engine.game.scoring import Word
from bot.engine.words.library import BUILT_IN, Library
from bot.engine.words.wordlist import Vocabulary, WordList

UNCOMMON, WELL_KNOWN, EVERYDAY = 1, 2, 3


def in_vocabulary(words: WordList, library: Library, vocabulary: Vocabulary) -> WordList:
    """The list with only the guesses that may be advised. One from files is its own vocabulary."""
    if vocabulary == Vocabulary.ALL or not is_built_in(words, library):
        return words
    familiar = library.familiar(words.length)
    return words._replace(guesses=library.keep(sorted(dict.fromkeys((*familiar, *words.answers)))))


def is_built_in(words: WordList, library: Library) -> bool:
    """A file may have the name of a built-in list, so the name alone does not say."""
    return words.name in BUILT_IN and library.find(words.name, words.length) is words


def familiarity(library: Library) -> Callable[[Word], int]:
    """Scores a word as one of the three levels above, or else 0."""

    def score(word: Word) -> int:
        common = library.find(BUILT_IN[0], len(word))
        if common and common.has_answer(word):
            return EVERYDAY
        if library.is_well_known(word):
            return WELL_KNOWN
        return UNCOMMON if word in library.uncommon(len(word)) else 0

    return score


def unknown_words(library: Library, words: WordList, typed: Iterable[Word]) -> list[Word]:
    """The typed words that neither the list nor the dictionary has."""
    return [it for it in dict.fromkeys(typed) if not (words.has_guess(it) or library.is_word(it))]
