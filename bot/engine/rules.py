"""What the starter of a round chooses."""

from enum import StrEnum
from typing import NamedTuple

from bot.engine.wordlist import DEFAULT_LENGTH, TRIES


class Kind(StrEnum):
    """Where the secret comes from."""

    RANDOM = "random"
    DAILY = "daily"
    CHALLENGE = "challenge"


class Players(StrEnum):
    ANYONE = "anyone"
    TURNS = "turns"
    ME = "me"


class Style(StrEnum):
    GRID = "grid"
    PICTURE = "picture"
    TEXT = "text"


class Look(NamedTuple):
    """How a board is shown."""

    style: Style = Style.GRID
    contrast: bool = False

    def changed(self, style: str | None, contrast: bool | None) -> "Look":
        """This look with whatever was chosen on top of it."""
        return Look(
            self.style if style is None else Style(style),
            self.contrast if contrast is None else contrast,
        )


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
    kind: Kind = Kind.RANDOM
    day: int = 0
    """The number of the day, in a daily round."""
