"""What the readers of the formats share."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from bot.engine.parsing.typed import excerpt

# Counts, repeats and junk are not words, but reading them takes time all the same.
MAX_ENTRIES = 1_000_000
WORD_IN_EVERY_LANGUAGE = frozenset({"word", "palabra", "mot", "wort", "palavra", "parola", "woord"})
WORD_HEADINGS = (
    WORD_IN_EVERY_LANGUAGE
    | {"words", "palabras", "mots", "wörter", "palavras", "parole", "woorden"}
    | {"answer", "answers", "solution", "solutions", "guesses", "wordlist"}
)
OTHER_HEADINGS = frozenset(
    {"count", "counts", "freq", "frequency", "occurrence", "occurrences", "rank", "score", "weight"}
    | {"id", "index", "no", "nr", "number", "day", "date", "length", "level", "difficulty"}
    | {"definition", "meaning", "description", "clue", "hint", "note", "notes", "translation"}
    | {"category", "theme", "type", "pos"}
    | {"frecuencia", "fréquence", "häufigkeit", "frequência", "frequenza", "frequentie"}
    | {"anzahl", "aantal", "cantidad", "quantidade", "conteggio"}
    | {"significado", "définition", "bedeutung", "significato", "betekenis"}
    | {"traducción", "traduction", "übersetzung", "tradução", "traduzione", "vertaling"}
)


class Entries(NamedTuple):
    """What stands where a file's words belong, as it was written."""

    texts: Iterable[str]
    doubts: tuple[str, ...] = ()


class FormatError(Exception):
    """The message follows the file's name."""


def check_size(size: int, limit: int = MAX_ENTRIES, what: str = "entries") -> None:
    if size > limit:
        raise FormatError(f"has more than {limit:,} {what}, which is the limit for a list.")


def examples(entries: Sequence[str]) -> str:
    return ", ".join(map(excerpt, entries[:5])) + (" and more" if len(entries) > 5 else "")
