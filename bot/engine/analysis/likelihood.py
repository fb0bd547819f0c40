"""How likely each word is as the answer of a game whose list we do not know."""

from collections.abc import Collection, Sequence
from itertools import chain, groupby

import numpy as np

from bot.engine.analysis.vocabulary import is_built_in
from bot.engine.game.scoring import Word
from bot.engine.solver.patterns import Array
from bot.engine.solver.weighted import WeightedWords
from bot.engine.words.folder import DataFolder
from bot.engine.words.library import BUILT_IN, DICTIONARY, Library
from bot.engine.words.wordlist import Vocabulary, WordList

# Games deal words that people know, and seldom a plural or a past tense. These round figures say
# no more than that: they are fitted to no game's list.
EVERYDAY = 1.0
WELL_KNOWN = 0.3
WELL_KNOWN_COARSE = 0.1
UNCOMMON = 0.05
WELL_KNOWN_INFLECTED = 0.02
UNCOMMON_INFLECTED = 0.01
RARE = 0.005
RARE_INFLECTED = 0.001
# Less than any word of the dictionary, so that one is advised only when none of those fits.
ATTESTED = 0.0005
UNLISTED_SHARE = 0.05
"""The chance that the answer is outside a list that the player named."""


def weigh(
    library: Library, words: WordList, vocabulary: Vocabulary, *, coarse: bool = True
) -> WeightedWords:
    """Every word but the slurs. `words` is the library's dictionary, or a list to favor."""
    length = words.length
    dictionary = library.find(DICTIONARY, length)
    rude = unlisted_words(library, words, "offensive") if coarse else []
    rude = [word for word in rude if not library.is_slur(word)]
    polite = dictionary.guesses if dictionary else ()
    own = () if words is dictionary or is_built_in(words, library) else words.guesses
    attested = library.attested(length) if coarse else ()
    names = library.keep([word for word, _ in groupby(sorted(chain(polite, own, rude, attested)))])

    def among(some: Collection[Word]) -> Array:
        return np.fromiter(map(frozenset(some).__contains__, names), np.bool_, len(names))

    is_rude, is_familiar = among(rude), among(library.familiar(length))
    weights = _by_kind(library, length, names, is_familiar, is_rude)
    is_probe = among(own) | (among(polite) if vocabulary == Vocabulary.ALL else is_familiar)
    if words is not dictionary:
        is_listed = among(words.answers)
        if unlisted := weights[~is_listed].sum():
            weights *= len(words.answers) * UNLISTED_SHARE / (1 - UNLISTED_SHARE) / unlisted
        # Few unlisted words would otherwise each outweigh a listed one.
        weights = np.where(is_listed, EVERYDAY, np.minimum(weights, WELL_KNOWN))
        is_probe |= is_listed
    return WeightedWords(names, words.alphabet.letters, weights, is_probe)


def unlisted_words(library: Library, words: WordList, file_name: str) -> list[Word]:
    """A data file's words of the list's length. Those that a host's list has are the host's own."""
    marked, length = DataFolder(library.language).read(file_name), words.length
    return [word for word in marked if len(word) == length and not words.has_guess(word)]


def _by_kind(
    library: Library, length: int, names: Sequence[Word], is_familiar: Array, is_rude: Array
) -> Array:
    common = library.find(BUILT_IN[0], length)
    is_everyday, is_uncommon, is_inflected, is_attested, is_known = (
        np.fromiter(map(frozenset(some).__contains__, names), np.bool_, len(names))
        for some in (
            common.answers if common else (),
            library.uncommon(length),
            library.inflected(length),
            library.attested(length),
            DataFolder(library.language).as_set("sensitive"),
        )
    )
    is_known |= is_familiar
    kinds = (
        (is_everyday, EVERYDAY),
        (is_inflected & is_known, WELL_KNOWN_INFLECTED),
        (is_inflected & is_uncommon, UNCOMMON_INFLECTED),
        (is_inflected, RARE_INFLECTED),
        (is_rude & is_known, WELL_KNOWN_COARSE),
        (is_known, WELL_KNOWN),
        (is_uncommon, UNCOMMON),
        (is_attested, ATTESTED),
    )
    return np.select([kind for kind, _ in kinds], [weight for _, weight in kinds], RARE)
