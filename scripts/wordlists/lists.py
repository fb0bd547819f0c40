"""One language's finished lists, and the files that hold them."""

from collections.abc import Collection, Set
from typing import NamedTuple

Files = dict[str, Collection[str]]
"""The lines of each data file, by the file's name without ".txt"."""


class Lists(NamedTuple):
    """Folded words of every length. docs/word-lists.md says what each list holds."""

    common: Set[str]
    full: Set[str]
    familiar: Set[str]
    uncommon: Set[str]
    dictionary: Set[str]
    inflected: Set[str]
    offensive: Set[str]
    slurs: Set[str]
    sensitive: Set[str]

    def files(self, lengths: Collection[int]) -> Files:
        files: Files = {}
        for name in ("common", "full", "familiar", "uncommon", "dictionary", "inflected"):
            files |= by_length(name, getattr(self, name), lengths)
        for name in ("offensive", "slurs", "sensitive"):
            files[name] = getattr(self, name) & self.dictionary
        return files


def by_length(name: str, words: Set[str], lengths: Collection[int]) -> Files:
    return {f"{name}-{size}": [word for word in words if len(word) == size] for size in lengths}
