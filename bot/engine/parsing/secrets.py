"""Read several words: the secrets of one game as they are typed, or of many from a file."""

import json
import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from bot.engine.game.rules import LENGTHS, Mode
from bot.engine.game.scoring import Word
from bot.engine.parsing.echo import shorten
from bot.engine.parsing.typed import count, excerpt, read_guess
from bot.engine.words.alphabet import Alphabet
from bot.engine.words.textfile import read_text_of_lines
from bot.engine.words.wordlist import WordList
from bot.errors import RefusalError, SetupError

MAX_CHARACTERS = 400
MAX_BYTES = 4 * 2**20
# A title, a spreadsheet's "sep=" line and a row of headings.
MAX_HEADINGS = 3


def read_words(typed: str, alphabet: Alphabet, length: int | None = None) -> tuple[Word, ...]:
    """Words of one length, with commas, semicolons, slashes or spaces between them."""
    if len(typed) > MAX_CHARACTERS:
        raise RefusalError("too_long_for_a_word", characters=len(typed))
    entries = []
    for part in re.split(r"[,;\n]|(?<![:/])/", alphabet.fold(typed)):
        pieces = [piece for piece in part.split() if any(map(str.isalpha, piece))]
        # Spaces part words, unless they are inside one, as in "c r a n e".
        is_one_word = all(len(piece) < LENGTHS[0] for piece in pieces)
        entries += [part] if pieces and is_one_word else pieces
    words: list[Word] = []
    for place, entry in enumerate(entries or [typed], 1):
        try:
            words.append(read_guess(entry, len(words[0]) if words else length, alphabet))
        except RefusalError as refusal:
            raise RefusalError("in_word_number", place=place, problem=refusal.message) from None
    return tuple(words)


def read_given(typed: str, mode: Mode, alphabet: Alphabet) -> tuple[Word, ...]:
    """What the solver is given: a word for each board, or first guesses against the adversary."""
    if mode is Mode.CLASSIC:
        return (read_guess(typed, None, alphabet),)
    return read_words(typed, alphabet)


class Line(NamedTuple):
    number: int
    entries: tuple[str, ...]


class SecretsFile(NamedTuple):
    """A file of games, one a line, before it is held to a list."""

    path: Path
    lines: tuple[Line, ...]

    @classmethod
    def read(cls, path: Path, alphabet: Alphabet) -> "SecretsFile":
        """Comments, empty lines, quotes and numbers are left out."""
        text, lines = read_text_of_lines(path, MAX_BYTES, alphabet.letters), []
        for number, line in enumerate(_lines(text), 1):
            pieces = re.findall(r"[^\W_]+", alphabet.fold(line.partition("#")[0]))
            if entries := tuple(piece for piece in pieces if not piece.isdigit()):
                lines.append(Line(number, entries))
        if not lines:
            raise SetupError(f"{shorten(path)} has no game. Write each game's words on a line.")
        return cls(path, tuple(lines))

    @property
    def length(self) -> int | None:
        """That of most of its words."""
        words = (entry for line in self.lines for entry in line.entries if entry.isalpha())
        lengths = Counter(length for length in map(len, words) if length in LENGTHS)
        return max(lengths, key=lengths.__getitem__, default=None)

    def headings(self, words: WordList) -> tuple[Line, ...]:
        """The lines at the top that hold no answer, if games follow them."""
        for place, line in enumerate(self.lines[: MAX_HEADINGS + 1]):
            if any(map(words.has_answer, line.entries)):
                return self.lines[:place]
        return ()

    def games(self, words: WordList, boards: int) -> list[tuple[Word, ...]]:
        lines = self.lines[len(self.headings(words)) :]
        for line in lines:
            if problem := _problem(line.entries, words, boards):
                raise SetupError(f"{shorten(self.path)}, line {line.number}: {problem}.")
        return [line.entries for line in lines]


def _lines(text: str) -> Iterator[str]:
    """A JSON array of games counts a line for each, however it is laid out."""
    try:
        games = json.loads(text)
    except (ValueError, RecursionError):
        games = None
    if isinstance(games, list) and all(isinstance(game, list) for game in games):
        return (" ".join(map(str, game)) for game in games)
    return iter(text.splitlines())


def _problem(entries: tuple[str, ...], words: WordList, boards: int) -> str | None:
    if len(entries) != boards:
        return f"it has {count(len(entries), 'word')}, and this mode has {boards} boards"
    for entry in entries:
        if not words.has_answer(entry):
            return f"{excerpt(entry)} is not an answer of the {words.name} list"
        if entries.count(entry) > 1:
            return f"{excerpt(entry)} is there twice, and the secrets of a game are distinct"
    return None
