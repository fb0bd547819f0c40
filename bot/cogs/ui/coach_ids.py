"""What the coach's buttons and forms carry, within an id's 100 characters."""

import re
import struct
from base64 import urlsafe_b64decode, urlsafe_b64encode
from collections.abc import Iterable, Sequence
from typing import NamedTuple
from zlib import crc32

from bot.engine.game.rules import Mode
from bot.engine.game.scoring import Color, Pattern, Turn, Word
from bot.engine.words.wordlist import Vocabulary
from bot.errors import RefusalError
from bot.present.wording.shared_review import SharedReview

_VOCABULARIES = {"-": None, "f": Vocabulary.FAMILIAR, "a": Vocabulary.ALL}
_MODES: dict[Mode | None, str] = {mode: str(index) for index, mode in enumerate(Mode)}
_MODES[None] = "-"
_REQUEST = r"([01])([-fa])(\d)(?:([-\d])(\d\d?))?:([\w-]*):([0-9a-f]*):([^:]*):([0-9a-f]+)"
_SHARED_HEAD, _SHARED_ROW = struct.Struct(">8B"), struct.Struct(">HBB")
_NO_LUCK = 255


class Request(NamedTuple):
    """A game played elsewhere: its options, its rows so far, and the word last advised."""

    list_name: str | None = None
    language: str | None = None
    hard: bool = False
    vocabulary: Vocabulary | None = None
    turns: tuple[Turn, ...] = ()
    advice: Word = ""
    mode: Mode | None = None
    tries: int | None = None

    def write(self) -> str:
        letters = "".join([*(turn.guess for turn in self.turns), self.advice])
        length = len(self.turns[0].guess if self.turns else self.advice)
        # The leading digit marks how many colors follow.
        colors = _as_number([1, *(color for turn in self.turns for color in turn.colors)])
        vocabulary = next(key for key, it in _VOCABULARIES.items() if it == self.vocabulary)
        flags, listed = f"{self.hard:d}{vocabulary}{length}", _list_key(self.list_name)
        if self.mode or self.tries:
            flags += f"{_MODES[self.mode]}{self.tries or 0}"
        return f"{flags}:{self.language or ''}:{listed}:{letters}:{colors:x}"

    @classmethod
    def read(cls, payload: str, list_names: Sequence[str]) -> "Request":
        if first_release := re.fullmatch(r"([01])([^:]*)", payload):
            return cls(first_release[2] or None, hard=first_release[1] == "1")
        found = re.fullmatch(_REQUEST, payload)
        lists = {_list_key(name): name for name in (None, *list_names)}
        modes = {key: mode for mode, key in _MODES.items()}
        if not found or found[7] not in lists or (found[4] or "-") not in modes:
            raise RefusalError("outdated")
        length, letters, colors = int(found[3]) or 1, found[8], _as_colors(int(found[9], 16))[1:]
        if len(colors) % length or len(letters) - len(colors) not in (0, length):
            raise RefusalError("outdated")
        starts = range(0, len(colors), length)
        turns = tuple(Turn(letters[at : at + length], colors[at : at + length]) for at in starts)
        options = lists[found[7]], found[6] or None, found[1] == "1", _VOCABULARIES[found[2]]
        game = modes[found[4] or "-"], int(found[5] or 0) or None
        return cls(*options, turns, letters[len(colors) :], *game)


class HintId(NamedTuple):
    """The hint whose details a button shows."""

    round_id: int
    moves: int
    vocabulary: Vocabulary | None

    def write(self) -> str:
        return f"{self.round_id}:{self.moves}:{(self.vocabulary or '-')[0]}"

    @classmethod
    def read(cls, payload: str) -> "HintId":
        if not (found := re.fullmatch("([0-9]{1,19}):([0-9]{1,2}):([-fa])", payload)):
            raise RefusalError("outdated")
        return cls(int(found[1]), int(found[2]), _VOCABULARIES[found[3]])


def write_shared(shared: SharedReview) -> str:
    luck = _NO_LUCK if shared.luck is None else shared.luck
    packed = _SHARED_HEAD.pack(
        *(shared.won_in, shared.tries, shared.skill, luck),
        *(list(Mode).index(shared.mode), shared.hard, shared.is_channels, shared.contrast),
    )
    for colors, skill, row_luck in shared.rows:
        packed += _SHARED_ROW.pack(_as_number([1, *colors]), skill, row_luck)
    return f"{shared.language}:{urlsafe_b64encode(packed).decode()}:{min(shared.hints, 999)}"


def read_shared(payload: str) -> SharedReview:
    try:
        # Older buttons do not count the hints.
        language, encoded, hints = f"{payload}:0".split(":")[:3]
        packed = urlsafe_b64decode(encoded)
        won_in, tries, skill, luck, mode, *flags = _SHARED_HEAD.unpack_from(packed)
        rows = _SHARED_ROW.iter_unpack(packed[_SHARED_HEAD.size :])
        return SharedReview(
            tuple((_as_colors(row[0])[1:], row[1], row[2]) for row in rows),
            *(won_in, tries, skill, None if luck == _NO_LUCK else luck, list(Mode)[mode], language),
            *map(bool, flags),
        )._replace(hints=int(hints))
    except (ValueError, IndexError, struct.error):
        raise RefusalError("outdated") from None


def _list_key(name: str | None) -> str:
    """A list's name can take a third of an id."""
    return f"{crc32(name.encode()):08x}"[:6] if name else ""


def _as_number(digits: Iterable[int]) -> int:
    return int("".join(str(int(digit)) for digit in digits), 3)


def _as_colors(number: int) -> Pattern:
    return (*_as_colors(number // 3), Color(number % 3)) if number else ()
