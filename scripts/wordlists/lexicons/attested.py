"""The words that are often written in a language, whether or not its lexicon has them."""

import re

from bot.engine.words.alphabet import alphabet_of, languages
from scripts.wordlists.decisions import read_words
from scripts.wordlists.english.inflection import with_plurals
from scripts.wordlists.frequency import Frequencies

ATTESTED_ZIPF = 2.5
# The Italian sources lack many plain nouns. Nearly all end in a vowel, as few foreign words do.
ITALIAN_VOWEL_ZIPF = 2.0
# No vowel, or one letter three times running: an abbreviation or a cry.
NOT_A_WORD = re.compile(r"^[^aeiouyäöü]+$|(.)\1\1")


def find_attested(language: str) -> set[str]:
    """Folded words. Any language's slurs stay out, since text in one language quotes the others."""
    alphabet, frequencies = alphabet_of(language), Frequencies(language)
    found = set()
    for spelled in frequencies:
        if spelled.isalpha() and (zipf := frequencies.zipf(spelled)) >= ITALIAN_VOWEL_ZIPF:
            word = alphabet.fold(spelled)
            is_enough = zipf >= ATTESTED_ZIPF or (
                language == "it" and word.endswith(tuple("aeiou"))
            )
            if is_enough and alphabet.holds(word) and not NOT_A_WORD.search(word):
                found.add(word)
    slurs = {alphabet.fold(word) for code in languages() for word in read_words(code, "slurs")}
    return found - with_plurals(slurs)
