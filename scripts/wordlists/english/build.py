"""Put the English data files together."""

from pathlib import Path

from bot.engine.game.rules import LENGTHS
from scripts.wordlists.decisions import read_words
from scripts.wordlists.english.answers import choose_common, choose_full, in_use
from scripts.wordlists.english.familiarity import find_heard_of, find_inflected, find_well_known
from scripts.wordlists.english.glosses import build_entries
from scripts.wordlists.english.inflection import with_plurals
from scripts.wordlists.english.offensive import find_offensive, find_slurs
from scripts.wordlists.english.scowl import read_levels
from scripts.wordlists.english.wordnet import read_wordnet
from scripts.wordlists.lists import Files, Lists
from scripts.wordlists.sources import debian_file, npm_package

# Level 95 is mostly words that no word game accepts.
DICTIONARY_LEVEL = 80


def build_english(scowl: Path, wordnet_folder: Path) -> Files:
    debian_file("scowl", scowl / "english-words.10")
    debian_file("wordnet-base", wordnet_folder / "data.noun")
    wordnet = read_wordnet(wordnet_folder)
    american = read_levels(scowl, ["english", "american"], DICTIONARY_LEVEL)
    known = _read_known(scowl)
    dictionary = {word for word in known if len(word) in LENGTHS}
    offensive = find_offensive(known, wordnet)
    slurs = find_slurs(offensive)
    everyday = choose_full(american, dictionary - offensive, wordnet)
    common = choose_common(everyday, american, wordnet)
    full = common | in_use(everyday)
    well_known = find_well_known(full, american) & dictionary
    sensitive = (well_known - full) & (offensive | with_plurals(read_words("en", "upsetting")))
    heard_of = full | find_heard_of(read_levels(scowl, ["*"], DICTIONARY_LEVEL))
    lists = Lists(
        common=common,
        full=full,
        familiar=common | (well_known - sensitive),
        uncommon=(heard_of & dictionary) - common - well_known - offensive,
        dictionary=dictionary,
        inflected=find_inflected(dictionary - common, known, wordnet),
        offensive=offensive,
        slurs=slurs,
        sensitive=sensitive - slurs,
    )
    entries = build_entries(dictionary - offensive, common, offensive, wordnet)
    return {
        **lists.files(LENGTHS),
        "starter-5": read_words("en", "starter"),
        "definitions": [f"{key}\t{text}" for key, text in entries.items()],
    }


def _read_known(scowl: Path) -> set[str]:
    """The dictionary's words, and the shorter ones that are roots of its inflected forms."""
    words = {
        *read_levels(scowl, ["*"], DICTIONARY_LEVEL),
        *(npm_package("word-list") / "words.txt").read_text(encoding="utf-8").split(),
        *read_words("en", "recent"),
        # word-list omits some slurs, and a slur must be known to be refused.
        *read_words("en", "slurs"),
    }
    return {word for word in words if len(word) <= max(LENGTHS)}
