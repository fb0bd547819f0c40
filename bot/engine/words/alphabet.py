"""The letters of a language, and how typed text is folded into them."""

import unicodedata
from functools import cache
from typing import TYPE_CHECKING, NamedTuple

from bot.errors import RefusalError

if TYPE_CHECKING:
    from pathlib import Path

MAX_LETTERS = 48
_LIGATURES = (("ß", "ss"), ("œ", "oe"), ("æ", "ae"))
_MARKS = ("Mn", "Me", "Cf")


class Alphabet(NamedTuple):
    letters: str
    capitals: str
    """In the order of `letters`."""
    keyboard: tuple[str, ...]
    """The letters, in rows."""
    folds: tuple[tuple[str, str], ...] = _LIGATURES
    """Characters that are played as other letters, beyond the accents that simply come off."""
    unplayed: str = ""
    """Marks that are part of a word's spelling and take no tile, as in the Dutch FOTO'S."""

    @classmethod
    def of(cls, letters: str, capitals: str = "") -> "Alphabet":
        """A host's alphabet. Its keyboard is in alphabetical order."""
        letters = unicodedata.normalize("NFC", letters)
        capitals = unicodedata.normalize("NFC", capitals) or _usual_capitals(letters)
        if not (2 <= len(set(letters)) == len(letters) <= MAX_LETTERS and letters.isalpha()):
            raise RefusalError(f"An alphabet has 2 to {MAX_LETTERS} letters, each given once.")
        if letters != letters.lower():
            raise RefusalError("An alphabet's letters are written in lower case.")
        if not (len(set(capitals)) == len(capitals) == len(letters) and capitals.isalpha()):
            raise RefusalError("An alphabet needs a different capital for each of its letters.")
        width = 10 if len(letters) <= 40 else 12
        rows = tuple(letters[start : start + width] for start in range(0, len(letters), width))
        return cls(letters, capitals, rows)

    def fold(self, text: str) -> str:
        """Lower case, without wide forms, invisible marks, or accents that make no letter."""
        if text.isascii():
            return text.translate(_lowering(self)).lower()
        lowered = unicodedata.normalize("NFKC", text).translate(_lowering(self))
        return "".join(map(self._fold_one, lowered))

    def upper(self, word: str) -> str:
        return word.translate(_raising(self)).upper()

    def holds(self, word: str) -> bool:
        """Whether the word is made of these letters alone."""
        return not word.strip(self.letters)

    def _fold_one(self, character: str) -> str:
        if character in self.letters:
            return character
        parts = unicodedata.normalize("NFKD", character)
        bare = "".join(part for part in parts if unicodedata.category(part) not in _MARKS)
        return dict(self.folds).get(bare.lower(), bare.casefold())


ENGLISH = Alphabet(
    "abcdefghijklmnopqrstuvwxyz",
    "ABCDEFGHIJKLMNOPQRSTUVWXYZ",
    ("qwertyuiop", "asdfghjkl", "zxcvbnm"),
)


@cache
def languages() -> dict[str, str]:
    """Each built-in language's own name by its code, English first."""
    codes = sorted(file.parent.name for file in data_folder().glob("*/language.json"))
    return {"en": "English"} | {code: str(_description(code)["name"]) for code in codes}


@cache
def alphabet_of(language: str) -> Alphabet:
    if language == "en":
        return ENGLISH
    if language not in languages():
        name = "".join(filter(str.isalnum, language[:20]))
        raise RefusalError("no_such_language", name=f'"{name}"', languages=tuple(languages()))
    described = _description(language)
    alphabet = Alphabet.of(described["letters"], described.get("capitals", ""))
    keyboard = tuple(described["keyboard"].split())
    return alphabet._replace(keyboard=keyboard, unplayed=described.get("unplayed", ""))


@cache
def dictionary_lengths(language: str) -> tuple[int, ...]:
    """The lengths of a built-in language's words, found without reading any."""
    files = (data_folder() / language).glob("dictionary-*.txt")
    return tuple(sorted(int(file.stem.partition("-")[2]) for file in files))


def data_folder() -> "Path":
    # Imported late: a solver for the caller's own words reads no data, and starts faster.
    from pathlib import Path

    return Path(__file__).parent / "data"


def in_every_language(key: str) -> list[str]:
    """The key's value in each language.json that has it."""
    descriptions = (_description(code) for code in languages() if code != "en")
    return [each[key] for each in descriptions if key in each]


@cache
def _description(language: str) -> dict[str, str]:
    # Imported late, since English needs no description.
    import json

    return dict(json.loads((data_folder() / language / "language.json").read_bytes()))


def _usual_capitals(letters: str) -> str:
    special = {"ß": "ẞ"} | ({"i": "İ"} if "ı" in letters else {})
    return "".join(special.get(letter, letter.upper()) for letter in letters)


@cache
def _lowering(alphabet: Alphabet) -> dict[int, int | None]:
    return str.maketrans(alphabet.capitals, alphabet.letters, alphabet.unplayed)


@cache
def _raising(alphabet: Alphabet) -> dict[int, int]:
    return str.maketrans(alphabet.letters, alphabet.capitals)
