"""Choose the words that may be answers."""

from collections.abc import Mapping, Set

from scripts.wordlists.decisions import read_words
from scripts.wordlists.inflection import bases, stems
from scripts.wordlists.wordnet import NOUN, WordNet

EVERYDAY_LEVEL = 35


def choose_full(levels: Mapping[str, int], allowed: Set[str]) -> set[str]:
    """Everyday words in any form."""
    everyday = {word for word, level in levels.items() if level <= EVERYDAY_LEVEL}
    return ((everyday | read_words("everyday")) & allowed) - read_words("unfair")


def choose_common(full: Set[str], levels: Mapping[str, int], wordnet: WordNet) -> set[str]:
    """The full list without plurals, third-person forms and regular past tenses."""
    inflected = {word for word in full if _looks_inflected(word, levels, wordnet)}
    return set(full) - (inflected - read_words("uninflected")) - read_words("full-only")


def _looks_inflected(word: str, levels: Mapping[str, int], wordnet: WordNet) -> bool:
    if any(base.part == NOUN for base in bases(word, wordnet)):
        return True
    return any(stem in levels for ending in ("s", "ed") for stem in stems(word, ending))
