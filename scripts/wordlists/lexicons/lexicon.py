"""What the sources of a language say: its words, and which words each is a form of."""

from collections import defaultdict
from collections.abc import Iterable

from bot.engine.game.rules import LENGTHS

MAX_LENGTH = max(LENGTHS)


class Lexicon:
    """Lower-case words with their accents. A base form is among its own lemmas."""

    def __init__(self) -> None:
        self.lemmas: dict[str, set[str]] = defaultdict(set)

    def add(self, pairs: Iterable[tuple[str, str]]) -> None:
        """Add forms with their lemmas. Capitals mark a name or an abbreviation, which stays out."""
        for form, lemma in pairs:
            if len(form) <= MAX_LENGTH and form.isalpha() and (form + lemma).islower():
                self.lemmas[form].add(lemma)

    def add_words(self, words: Iterable[str]) -> None:
        """Add words whose lemmas are not known. They never count as base forms."""
        for word in words:
            if len(word) <= MAX_LENGTH and word.isalpha() and word.islower():
                self.lemmas.setdefault(word, set())

    def add_apostrophe_plurals(self, words: Iterable[str]) -> None:
        """Add those of the words that end in 's, such as the Dutch FOTO'S."""
        for word in words:
            stem = word.removesuffix("'s")
            if stem != word and stem in self.lemmas:
                self.lemmas[word].add(stem)

    def is_base(self, word: str) -> bool:
        return word in self.lemmas[word]
