"""Many words in one string, for a process that keeps every language's lists."""

from collections.abc import Iterator, Sequence
from itertools import chain
from typing import overload

from bot.engine.game.scoring import Word
from bot.engine.words.wordlist import holds

_UNPACKED_AT_ONCE = 1024


class PackedWords(Sequence[Word]):
    """A tenth the size of a tuple of strings. `in` needs the words to be sorted."""

    def __init__(self, words: Sequence[Word]) -> None:
        self._width = width = max(map(len, words), default=0) + 1
        self._text = "".join([word.ljust(width) for word in words])
        self._starts = range(0, len(self._text), width)

    def __len__(self) -> int:
        return len(self._starts)

    @overload
    def __getitem__(self, index: int) -> Word: ...
    @overload
    def __getitem__(self, index: slice) -> tuple[Word, ...]: ...
    def __getitem__(self, index: int | slice) -> Word | tuple[Word, ...]:
        if isinstance(index, slice):
            return tuple(map(self.__getitem__, range(len(self))[index]))
        start = self._starts[index]
        return self._text[start : start + self._width].rstrip()

    def __iter__(self) -> Iterator[Word]:
        step = _UNPACKED_AT_ONCE * self._width
        parts = (self._text[at : at + step].split() for at in range(0, len(self._text), step))
        return chain.from_iterable(parts)

    def __contains__(self, word: object) -> bool:
        return isinstance(word, str) and holds(self, word)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, PackedWords) and self._text == other._text

    def __hash__(self) -> int:
        return hash(self._text)
