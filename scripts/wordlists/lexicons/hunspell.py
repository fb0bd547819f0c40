"""Expand a Hunspell dictionary's stems with its affix rules. Compounds are not made."""

import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from scripts.wordlists.lexicons.lexicon import MAX_LENGTH

# An affix can shorten a stem, as in PROSTITUIR and PROSTITUA, but not by more than this.
MAX_STEM_LENGTH = MAX_LENGTH + 3


class Affix(NamedTuple):
    is_prefix: bool
    strip: str
    add: str
    flags: frozenset[str]  # those that the affixed word takes
    condition: re.Pattern[str]

    def apply(self, word: str) -> str | None:
        if self.is_prefix:
            fits = word.startswith(self.strip) and self.condition.match(word)
            return self.add + word.removeprefix(self.strip) if fits else None
        fits = word.endswith(self.strip) and self.condition.search(word)
        return word.removesuffix(self.strip) + self.add if fits else None


class Hunspell:
    def __init__(self, folder: Path, skipped_flags: tuple[str, ...] = ()) -> None:
        self._folder = folder
        rows = [line.split() for line in _read(folder / "index.aff") if line.strip()]
        options = {row[0]: row[1] for row in rows if len(row) == 2}
        self._flag_size = 2 if options.get("FLAG") == "long" else 1
        self._forbidden = options.get("FORBIDDENWORD")
        self._not_alone = {options.get("NEEDAFFIX"), options.get("ONLYINCOMPOUND")}
        self._affixes: dict[str, list[Affix]] = defaultdict(list)
        for kind, *fields in rows:
            if kind in ("PFX", "SFX") and fields[1] not in "YN" and fields[0] not in skipped_flags:
                self._add_affix(kind == "PFX", *fields[:4])

    def forms(self) -> Iterator[tuple[str, str]]:
        """Each word with its stem."""
        entries = [line.split("\t")[0].partition("/") for line in _read(self._folder / "index.dic")]
        stems = [(stem, self._flags(flags)) for stem, _, flags in entries]
        forbidden = {stem for stem, flags in stems if self._forbidden in flags}
        for stem, flags in stems:
            if len(stem) <= MAX_STEM_LENGTH and stem.islower() and self._forbidden not in flags:
                yield from ((form, stem) for form in set(self._expand(stem, flags)) - forbidden)

    def _expand(self, stem: str, flags: frozenset[str]) -> Iterator[str]:
        once = list(self._affixed(stem, flags, prefix=False))
        twice = [found for word, more in once for found in self._affixed(word, more, prefix=False)]
        for word, own in [(stem, flags), *once, *twice]:
            if own.isdisjoint(self._not_alone):
                yield word
                yield from (found for found, _ in self._affixed(word, flags, prefix=True))

    def _affixed(
        self, word: str, flags: frozenset[str], *, prefix: bool
    ) -> Iterator[tuple[str, frozenset[str]]]:
        for flag in flags:
            for affix in self._affixes[flag]:
                size = len(word) - len(affix.strip) + len(affix.add)
                if affix.is_prefix == prefix and size <= MAX_LENGTH and (new := affix.apply(word)):
                    yield new, affix.flags

    def _add_affix(self, prefix: bool, flag: str, strip: str, add: str, when: str = ".") -> None:
        add, _, flags = add.partition("/")
        # Other affixes join words with a hyphen or an apostrophe. Dutch has plurals in 's.
        if add.isalpha() or add in ("0", "'s"):
            condition = re.compile(when if prefix else f"{when}$")
            affix = Affix(prefix, strip.strip("0"), add.strip("0"), self._flags(flags), condition)
            self._affixes[flag].append(affix)

    def _flags(self, text: str) -> frozenset[str]:
        return frozenset(re.findall("." * self._flag_size, text))


def _read(path: Path) -> list[str]:
    # The Dutch files write IJ as one character.
    return path.read_text(encoding="utf-8-sig").replace("ĳ", "ij").splitlines()
