"""The options that several commands have in common."""

from enum import StrEnum
from typing import TypeAlias, TypeVar

from discord import Interaction, app_commands

from bot.engine.game.rules import LENGTHS, Mode, Players
from bot.engine.words.alphabet import languages
from bot.engine.words.wordlist import Vocabulary
from bot.look import Style

T = TypeVar("T")


class _ByValue(app_commands.Transformer):
    """Offers an enum's values. discord.py's own transformer shows its names, in capitals."""

    def __init__(self, *members: StrEnum) -> None:
        self._members = {it.value: it for it in members}

    @property
    def choices(self) -> list[app_commands.Choice[int | float | str]]:
        return [app_commands.Choice(name=value, value=value) for value in self._members]

    async def transform(self, interaction: Interaction, value: str, /) -> StrEnum:
        return self._members[value]


ModeOption: TypeAlias = app_commands.Transform[Mode, _ByValue(*Mode)]
PlayersOption: TypeAlias = app_commands.Transform[Players, _ByValue(*Players)]
StyleOption: TypeAlias = app_commands.Transform[Style, _ByValue(Style.TILES, *Style)]
VocabularyOption: TypeAlias = app_commands.Transform[Vocabulary, _ByValue(*Vocabulary)]

LIST = "The word list"
LENGTH = "Letters in the word"
LANGUAGE = "The language of the words"
MODE = "One word, several boards at once, or an adversary that dodges your guesses"
HARD = "Hard mode: greens stay in place and yellows must be used"
SPELLCHECK = "Refuse guesses that are not words, at no cost"
OWN_WORDS = "Bring your own words, in a form that nobody else sees"
VOCABULARY = "Advise only words that most people know, or any word of the dictionary"
STYLE = "Lettered tiles, plain squares, a picture, or text for screen readers"
CONTRAST = "Orange and blue in place of green and yellow"


def length_choices(command: T) -> T:
    choices = [app_commands.Choice(name=str(length), value=length) for length in LENGTHS]
    return app_commands.choices(length=choices)(command)


def language_choices(command: T) -> T:
    choices = [app_commands.Choice(name=name, value=code) for code, name in languages().items()]
    return app_commands.choices(language=choices)(command)
