"""Pick one short WordNet gloss for each word, in the form that bot.engine.definitions reads."""

from collections.abc import Iterable, Set

from scripts.wordlists.wordnet import WordNet

LONGEST = 120


def build_entries(words: Iterable[str], wordnet: WordNet, offensive: Set[str]) -> dict[str, str]:
    entries = {}
    for word in words:
        if senses := wordnet.senses_of(word):
            entries[word] = max(senses, key=lambda s: s.uses).gloss.split(";")[0][:LONGEST]
    return entries
