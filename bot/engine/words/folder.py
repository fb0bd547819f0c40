"""A language's folder of data files."""

from bisect import bisect_left
from collections.abc import Collection, Sequence
from functools import cached_property

from bot.engine.game.scoring import Word
from bot.engine.words.alphabet import alphabet_of, data_folder
from bot.engine.words.packed import PackedWords


class DataFolder:
    """Reads a file only when it is wanted. A missing file is an empty list."""

    def __init__(self, language: str, *, packed: bool = False) -> None:
        self._language = language
        self._packed = packed
        self._kinds: dict[str, Collection[Word]] = {}
        self._sets: dict[str, frozenset[Word]] = {}

    def read(self, name: str) -> tuple[Word, ...]:
        """The file's words, sorted."""
        path = data_folder() / self._language / f"{name}.txt"
        if not (self._language and path.exists()):
            return ()
        return tuple(sorted(path.read_bytes().decode("utf-8-sig").split()))

    def as_set(self, name: str) -> frozenset[Word]:
        """The file's words, kept for the next call."""
        if name not in self._sets:
            self._sets[name] = frozenset(self.read(name))
        return self._sets[name]

    def of_kind(self, kind: str, length: int) -> Collection[Word]:
        """Like `as_set`, for the long files that hold one length."""
        name = f"{kind}-{length}"
        if name not in self._kinds:
            self._kinds[name] = (PackedWords if self._packed else frozenset)(self.read(name))
        return self._kinds[name]

    def keep(self, words: Sequence[Word]) -> Sequence[Word]:
        """The words in the form in which they stay in memory."""
        return PackedWords(words) if self._packed else tuple(words)

    def spelling(self, word: Word) -> str:
        if not (spellings := self._spellings):
            return word
        fold = alphabet_of(self._language).fold
        found = spellings[bisect_left(spellings, word, hi=len(spellings) - 1, key=fold)]
        return found if fold(found) == word else word

    @cached_property
    def _spellings(self) -> Sequence[str]:
        """In the order of the words as they are played."""
        spellings = self.read("spellings")
        return spellings and self.keep(sorted(spellings, key=alphabet_of(self._language).fold))
