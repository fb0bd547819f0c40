"""The reader's language beside that of the words."""

from collections.abc import Collection

from bot.engine.game.round import Round
from bot.engine.game.rules import Kind
from bot.engine.words.alphabet import Alphabet, alphabet_of, languages
from bot.engine.words.library import Library
from bot.engine.words.wordlist import WordList


def spoken(locale: str) -> str | None:
    """The built-in language of a Discord locale, such as "pt" for "pt-BR"."""
    code = locale.partition("-")[0]
    return code if code in languages() else None


def is_foreign(language: str, locale: str) -> bool:
    """A host's list that has only its own letters has no language to name."""
    return bool(language) and language != spoken(locale)


def language_to_offer(round_: Round, locale: str) -> str | None:
    """The reader's, before the first guess of a private game that can be had in it too."""
    rules = round_.rules
    is_anywhere = rules.private and rules.kind is not Kind.RACE and not rules.own_word
    if is_anywhere and not round_.moves and is_foreign(rules.language, locale):
        return spoken(locale)
    return None


def readers_language(
    library: Library, usual: WordList, locale: str, typed: Collection[str]
) -> str | None:
    """The reader's language, if it has more of the words than the default list's language has.

    Where both have as many, the well-known ones decide: PORTE is English too, but rare.
    Each word is as it was typed. Its accents count: SEÑOR is not the English SENOR.
    Attested words do not, since every language's text quotes English.
    """
    own = spoken(locale)
    if own is None or own == usual.language:
        return None
    theirs, default = library.in_language(own), library.in_language(usual.language)
    in_theirs = _known(theirs, [_letters(word, alphabet_of(own)) for word in typed])
    spelled_so = (word for word in typed if _is_spelled_so(word, default, usual))
    in_default = _known(default, [_letters(word, usual.alphabet) for word in spelled_so])
    return own if in_theirs > in_default else None


def _known(library: Library, words: Collection[str]) -> tuple[int, int]:
    """How many of the words are listed, and how many of those are well known."""
    listed = [word for word in words if library.is_listed(word)]
    return len(listed), sum(map(library.is_well_known, listed))


def _is_spelled_so(typed: str, library: Library, words: WordList) -> bool:
    word = _letters(typed, words.alphabet)
    accented = {letter for letter in typed.lower() if letter.isalpha() and not letter.isascii()}
    return accented <= {*word, *library.spelling(word, words.name)}


def _letters(typed: str, alphabet: Alphabet) -> str:
    return "".join(letter for letter in alphabet.fold(typed) if letter in alphabet.letters)
