"""Choose the words that may be answers."""

import re
from collections.abc import Mapping, Set

from scripts.wordlists.decisions import read_words
from scripts.wordlists.english.inflection import bases, stems, with_plurals
from scripts.wordlists.english.wordnet import ADJECTIVE, NOUN, WordNet, total_uses
from scripts.wordlists.frequency import Frequencies

EVERYDAY_LEVEL = 35
# Above this level, a stem is likelier to be a coincidence, like the CHAO in CHAOS.
STEM_LEVEL = 60
# How often WordNet's tagged corpus must use a word for it to count as well established.
ESTABLISHED_USES = 3
# One syllable, or an ending that takes -er and -est: SAFE, HAPPY, NARROW and SIMPLE.
TAKES_DEGREES = re.compile(r"(s?qu|[^aeiou]*)[aeiou]+[^aeiou]*e?|.*(y|ow|[^aeiou]le)")


def choose_full(levels: Mapping[str, int], allowed: Set[str], wordnet: WordNet) -> set[str]:
    """Everyday words in any form."""
    unfair = with_plurals(read_words("en", "unfair") | read_words("en", "upsetting"))
    rated = {word for word in allowed - unfair if levels.get(word, 100) <= EVERYDAY_LEVEL}
    natural = {word for word in rated if not _is_odd_degree(word, wordnet)}
    return natural | (read_words("en", "everyday") & allowed)


def choose_common(full: Set[str], levels: Mapping[str, int], wordnet: WordNet) -> set[str]:
    """The full list without its inflected forms, but for irregular verbs such as BEGAN."""
    inflected = {word for word in full if _looks_inflected(word, levels, wordnet)}
    return set(full) - (inflected - read_words("en", "base-forms")) - read_words("en", "full-only")


def in_use(forms: Set[str]) -> set[str]:
    """The forms that wordfreq has seen. SCOWL inflects by rule, which gives SAUNAED and WOULDS."""
    return set(filter(Frequencies("en").zipf, forms))


def _is_odd_degree(word: str, wordnet: WordNet) -> bool:
    """Whether this is a comparative or superlative that nobody says, such as ACRIDER."""
    adjectives = [base for base in bases(word, wordnet) if base.part == ADJECTIVE]
    if not adjectives or wordnet.senses_of(word):
        return False
    return not any(
        TAKES_DEGREES.fullmatch(base.word) and total_uses(wordnet.senses_of(*base)) > 0
        for base in adjectives
    )


def _looks_inflected(word: str, levels: Mapping[str, int], wordnet: WordNet) -> bool:
    def has_stem(ending: str) -> bool:
        return any(levels.get(stem, 100) <= STEM_LEVEL for stem in stems(word, ending))

    parts = {base.part for base in bases(word, wordnet)}
    if NOUN in parts or has_stem("s") or has_stem("ed"):
        return True
    # EVENING and CLEANER are words in their own right; ABATING and CLEANEST are not.
    own = wordnet.senses_of(word)
    if has_stem("ing"):
        return total_uses(own) < ESTABLISHED_USES
    return ADJECTIVE in parts and not own
