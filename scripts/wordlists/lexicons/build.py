"""Make a language's data files from its lexicon, its word frequencies and its curation files."""

from collections import defaultdict
from collections.abc import Set

from bot.engine.game.rules import LENGTHS
from bot.engine.words.alphabet import alphabet_of
from scripts.wordlists.decisions import read_words
from scripts.wordlists.frequency import Frequencies
from scripts.wordlists.lexicons.attested import find_attested
from scripts.wordlists.lexicons.blocklists import read_flagged
from scripts.wordlists.lexicons.lexicon import Lexicon
from scripts.wordlists.lists import Files, Lists, by_length

# A length is built only once its answers have been read and corrected. Offensive words are marked
# at every length, for the sake of hosts' lists.
BUILT_LENGTHS = (4, 5, 6)
BASE_ZIPF = 2.7
FORM_ZIPF = 3.0
HEARD_OF_ZIPF = 2.0
# A spelling that is nearly as frequent in English text is usually a name or an English word.
ENGLISH_MARGIN = 0.3


class Builder:
    """Works on folded words, so words that differ only in their accents are one."""

    def __init__(self, language: str, lexicon: Lexicon) -> None:
        self._language = language
        self._lexicon = lexicon
        self._alphabet = alphabet_of(language)
        self._zipf = Frequencies(language).zipf
        self._english_zipf = Frequencies("en").zipf
        for name in ("everyday", "spellings", "offensive", "slurs"):
            lexicon.add_words(read_words(language, name))
        self._variants: dict[str, list[str]] = defaultdict(list)
        for spelled in lexicon.lemmas:
            word = self._alphabet.fold(spelled)
            if len(word) in LENGTHS and self._alphabet.holds(word):
                self._variants[word].append(spelled)
        self.spellings = self._choose_spellings()

    def files(self) -> Files:
        accented = [
            spelled
            for word, spelled in self.spellings.items()
            if spelled != word and len(word) in BUILT_LENGTHS
        ]
        attested = find_attested(self._language) - self.spellings.keys() - self._flagged()
        return {
            **self.lists().files(BUILT_LENGTHS),
            **by_length("attested", attested, BUILT_LENGTHS),
            "spellings": accented,
        }

    def lists(self) -> Lists:
        dictionary = set(self.spellings)
        innocent = self._curated("innocent")
        slurs = self._with_forms(self._curated("slurs")) - innocent
        coarse = self._with_forms(self._flagged() | self._curated("offensive"))
        offensive = slurs | (coarse - innocent)
        frequent = set(filter(self._is_frequent, dictionary))
        well_known = (frequent - self._curated("unfair")) | (self._curated("everyday") & dictionary)
        sensitive = well_known & (offensive | self._with_forms(self._curated("upsetting")))
        full = well_known - sensitive
        bases = set(filter(self._is_base, dictionary)) | self._curated("base-forms")
        bases -= self._curated("full-only")
        return Lists(
            common=full & bases,
            full=full,
            familiar=full,
            uncommon=set(filter(self._is_heard_of, dictionary)) - well_known - offensive,
            dictionary=dictionary,
            inflected=dictionary - bases,
            offensive=offensive,
            slurs=slurs,
            sensitive=sensitive - slurs,
        )

    def _curated(self, name: str) -> set[str]:
        return set(map(self._alphabet.fold, read_words(self._language, name)))

    def _flagged(self) -> set[str]:
        flagged = set(map(self._alphabet.fold, read_flagged(self._language)))
        return flagged - self._curated("innocent")

    def _choose_spellings(self) -> dict[str, str]:
        """The most frequent. Some sources have no accents, so a tie goes to one that has them."""
        chosen = read_words(self._language, "spellings")
        return {
            word: max(variants, key=lambda it: (it in chosen, self._zipf(it), it != word, it))
            for word, variants in self._variants.items()
        }

    def _with_forms(self, roots: Set[str]) -> set[str]:
        """The roots, and the words that are forms of them and of nothing else."""
        fold = self._alphabet.fold
        found, independent = set(roots), self._curated("base-forms")
        for word, variants in self._variants.items():
            lemmas = {lemma for spelled in variants for lemma in self._lexicon.lemmas[spelled]}
            if lemmas and word not in independent and roots >= set(map(fold, lemmas)):
                found.add(word)
        return found

    def _is_base(self, word: str) -> bool:
        return self._lexicon.is_base(self.spellings[word])

    def _is_frequent(self, word: str) -> bool:
        return self._reaches(word, BASE_ZIPF if self._is_base(word) else FORM_ZIPF)

    def _is_heard_of(self, word: str) -> bool:
        return self._reaches(word, HEARD_OF_ZIPF)

    def _reaches(self, word: str, needed: float) -> bool:
        spelled = self.spellings[word]
        zipf = self._zipf(spelled)
        return zipf >= needed and zipf >= self._english_zipf(spelled) + ENGLISH_MARGIN
