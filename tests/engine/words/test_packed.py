"""A packed library holds the same words as a plain one."""

import pytest

from bot.engine.words.alphabet import alphabet_of, languages
from bot.engine.words.folder import DataFolder
from bot.engine.words.library import Library
from bot.engine.words.packed import PackedWords

WORDS = ("cœur", "kuh", "mühle", "zebra")


@pytest.mark.parametrize("words", [WORDS, WORDS[:1], ()])
def test_packed_words_read_like_a_tuple(words):
    packed = PackedWords(words)
    assert (len(packed), tuple(packed)) == (len(words), words)
    assert [packed[at] for at in range(-len(words), len(words))] == [*words, *words]
    assert (packed[1:], packed[::-2]) == (words[1:], words[::-2])
    with pytest.raises(IndexError):
        packed[len(words)]


def test_only_whole_words_are_in_it():
    packed = PackedWords(WORDS)
    assert all(word in packed for word in WORDS)
    assert not any(other in packed for other in ("", "ku", "kuh ", "hle", "zebras", "a", None))


def test_equal_words_are_one_key():
    assert len({PackedWords(WORDS), PackedWords(list(WORDS)), PackedWords(WORDS[1:])}) == 2


@pytest.mark.parametrize("language", languages())
def test_a_packed_library_has_the_same_words(language):
    plain, packed = Library(language=language), Library(packed=True).in_language(language)
    ours, theirs = packed.get("common", 4), plain.get("common", 4)
    assert isinstance(ours.guesses, PackedWords)
    assert (tuple(ours.answers), tuple(ours.guesses)) == (theirs.answers, theirs.guesses)
    assert tuple(packed.familiar(4)) == plain.familiar(4)
    for kind in (Library.uncommon, Library.inflected, Library.attested):
        assert frozenset(kind(packed, 4)) == kind(plain, 4)


@pytest.mark.parametrize("packed", [False, True])
def test_every_spelling_is_found(packed):
    library, fold = Library(language="nl", packed=packed), alphabet_of("nl").fold
    spellings = DataFolder("nl").read("spellings")
    assert [library.spelling(fold(word)) for word in spellings] == list(spellings)
    assert [library.spelling(word) for word in ("aaaa", "tafel", "zzzz")] == [
        "aaaa",
        "tafel",
        "zzzz",
    ]
