"""Lists, lengths, languages and words that the library does not have."""

from collections.abc import Sequence

from bot.present.i18n import _
from bot.present.wording.language import language_name


def no_such_list(name: str, names: Sequence[str]) -> str:
    text = _("There is no list called {name}. The lists are: {names}.")
    return text.format(name=name, names=", ".join(names))


def no_such_length(name: str, length: int, lengths: Sequence[int]) -> str:
    text = _("The {name} list has no words of {length} letters. Its lengths are: {lengths}.")
    return text.format(name=name, length=length, lengths=", ".join(map(str, lengths)))


def no_such_language(name: str, languages: Sequence[str]) -> str:
    text = _("There is no language called {name}. The languages are: {languages}.")
    return text.format(name=name, languages=", ".join(languages))


def list_not_in_language(name: str) -> str:
    text = _("The {name} list has no words in that language. Leave out the list or the language.")
    return text.format(name=name)


def offensive_for_solver() -> str:
    return _("That word is marked as offensive, so the solver does not play it.")


def in_no_list(word: str, language: str = "") -> str:
    if not language:
        text = _("{word} is in none of the solver's word lists. Check its spelling.")
    else:
        text = _("{word} is in none of the solver's word lists for {language}. Check its spelling.")
    return text.format(word=word, language=language_name(language))
