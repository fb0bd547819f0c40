"""What the starter of a round chooses."""

from collections.abc import Callable, Mapping
from enum import StrEnum
from functools import cache
from typing import Any, NamedTuple

from bot.engine.words.alphabet import Alphabet, alphabet_of
from bot.engine.words.wordlist import DEFAULT_LENGTH as DEFAULT_LENGTH
from bot.engine.words.wordlist import LENGTHS as LENGTHS
from bot.engine.words.wordlist import TRIES as TRIES
from bot.engine.words.wordlist import WordList
from bot.errors import RefusalError
from bot.look import Look

MAX_TRIES = 99


class Kind(StrEnum):
    """Where the secret comes from."""

    RANDOM = "random"
    DAILY = "daily"
    CHALLENGE = "challenge"
    RACE = "race"


class Players(StrEnum):
    ANYONE = "anyone"
    TURNS = "turns"
    ME = "me"


class Mode(StrEnum):
    """Buttons store a mode's index, so a new one goes last."""

    CLASSIC = "classic"
    TWO = "two"
    FOUR = "four"
    EIGHT = "eight"
    ADVERSARY = "adversary"

    @property
    def boards(self) -> int:
        return MODES[self].boards


class ModeSpec(NamedTuple):
    boards: int
    tries: Callable[[int], int]
    """The usual number, for words of this length."""
    allows_hard: bool


def _several(boards: int) -> ModeSpec:
    """Each board added brings one more try."""
    return ModeSpec(boards, lambda length: TRIES[length] + boards - 1, allows_hard=False)


MODES = {
    Mode.CLASSIC: ModeSpec(1, lambda length: TRIES[length], allows_hard=True),
    Mode.TWO: _several(2),
    Mode.FOUR: _several(4),
    Mode.EIGHT: _several(8),
    Mode.ADVERSARY: ModeSpec(1, lambda length: 10, allows_hard=True),
}


def usual_tries(length: int, mode: Mode = Mode.CLASSIC) -> int:
    return MODES[mode].tries(length)


class Rules(NamedTuple):
    list_name: str = "common"
    length: int = DEFAULT_LENGTH
    tries: int = TRIES[DEFAULT_LENGTH]
    hard: bool = False
    spellcheck: bool = False
    private: bool = False
    players: Players = Players.ANYONE
    hints: bool = True
    look: Look = Look()
    """Unused. It keeps its place for programs written against the first release."""
    kind: Kind = Kind.RANDOM
    day: int = 0
    """The number of the day, in a daily round."""
    mode: Mode = Mode.CLASSIC
    language: str = "en"
    """Empty for a host's list that names its own letters."""
    letters: str = ""
    """That list's letters, so that the round can be finished even if the list is removed."""
    capitals: str = ""
    any_length: bool = False
    """The length came with the word, from a list of mixed lengths, and was not chosen."""
    own_word: bool = False
    """The word is an organizer's, and may be in no dictionary."""
    late: bool = False
    """A daily word that was not finished on its day."""
    match_round: int = 0
    """Which round of a match this is, counted from 1. A match that has not started is at 0."""
    match_rounds: int = 0
    dealt_guesses: int = 0
    """How many of the first guesses were dealt to everyone in a race, and so are no player's."""

    @classmethod
    def of(cls, words: WordList, *, mode: Mode = Mode.CLASSIC, **choices: Any) -> "Rules":
        """The usual rules for a list and a mode, with any other fields chosen on top."""
        rules = cls(words.name, words.length, usual_tries(words.length, mode), mode=mode)
        rules = rules._replace(language=words.language, **choices)
        if not words.language:
            rules = rules._replace(letters=words.alphabet.letters, capitals=words.alphabet.capitals)
        rules.check()
        return rules

    @classmethod
    def from_dict(cls, values: Mapping[str, Any]) -> "Rules":
        """The inverse of `as_dict`. Raises ValueError for what that cannot have made."""
        usual = cls().as_dict()
        fields: dict[str, Any] = {}
        for name, value in values.items():
            kind: type = type(usual.get(name))
            fields[name] = kind(value) if issubclass(kind, StrEnum) else value
            if name not in usual or type(fields[name]) is not kind:
                raise ValueError(f"the rule {name[:20]!r} is unknown, or of the wrong type")
        rules = cls()._replace(**fields)
        if rules.length not in LENGTHS or not 0 < rules.tries <= MAX_TRIES:
            raise ValueError("the length or the tries are out of range")
        return rules

    def as_dict(self) -> dict[str, Any]:
        """The rules as plain values, which is how they are stored."""
        return {name: value for name, value in self._asdict().items() if name != "look"}

    @property
    def alphabet(self) -> Alphabet:
        if self.language:
            return alphabet_of(self.language)
        return _own_alphabet(self.letters, self.capitals)

    @property
    def is_one_attempt(self) -> bool:
        return self.kind in (Kind.DAILY, Kind.RACE)

    def check(self) -> None:
        """Refuse a combination that has no meaning."""
        if self.hard and not MODES[self.mode].allows_hard:
            raise RefusalError("hard_mode_on_several_boards")


_own_alphabet = cache(Alphabet.of)
