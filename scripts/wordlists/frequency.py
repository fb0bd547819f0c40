"""How often words are used, on the Zipf scale: 3 is once in a million words, 4 ten times that."""

import math
from collections.abc import Iterator
from importlib import import_module

from scripts.wordlists.sources import python_package


class Frequencies:
    def __init__(self, language: str) -> None:
        python_package("wordfreq")
        wordfreq = import_module("wordfreq")
        self._shares: dict[str, float] = wordfreq.get_frequency_dict(language)

    def __iter__(self) -> Iterator[str]:
        return iter(self._shares)

    def zipf(self, word: str) -> float:
        # wordfreq's keys are case-folded, which turns ß into ss.
        share = self._shares.get(word.casefold())
        return round(math.log10(share) + 9, 2) if share else 0.0
