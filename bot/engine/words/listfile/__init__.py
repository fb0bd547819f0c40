"""Read a host's word list, however it was saved."""

import re
import unicodedata
from collections.abc import Mapping
from itertools import islice
from os import PathLike
from pathlib import Path
from types import MappingProxyType
from typing import NamedTuple

from bot.engine.game.rules import LENGTHS
from bot.engine.game.scoring import Word
from bot.engine.parsing.echo import shorten
from bot.engine.parsing.typed import count
from bot.engine.words.alphabet import ENGLISH, Alphabet
from bot.engine.words.listfile.entries import (
    OTHER_HEADINGS,
    WORD_HEADINGS,
    Entries,
    FormatError,
    check_size,
    examples,
)
from bot.engine.words.listfile.plain import plain_entries, without_comments
from bot.engine.words.listfile.structured import code_entries, hunspell_entries, json_entries
from bot.engine.words.listfile.table import table_entries
from bot.engine.words.textfile import read_text
from bot.errors import SetupError

MAX_BYTES = 16 * 2**20
MAX_WORDS = 200_000
_MAX_ENTRY_LENGTH = 40
_BATCH = 20_000
# English borrows words with these, as in CAFÉ and NAÏVE, and no game counts them as letters.
_MERE_ACCENTS = set("áàâçéèêëíìîïóòôúùûæœ")
_NAME_THE_LETTERS = (
    "For another alphabet, set `language` or `letters` for the list in the config, "
    "or pass --language."
)


class ListFile(NamedTuple):
    """A file's playable words, of any length, and the entries that cannot be played."""

    path: Path
    words: tuple[Word, ...]
    skipped: tuple[str, ...]
    spellings: Mapping[Word, str] = MappingProxyType({})
    """How the file wrote a word, where folding took accents off it."""
    doubts: tuple[str, ...] = ()
    """What the file may have meant otherwise."""

    def only(self, length: int) -> "ListFile":
        """The file with the words of other lengths skipped too."""
        others = tuple(word for word in self.words if len(word) != length)
        if not others:
            return self
        words = tuple(word for word in self.words if len(word) == length)
        return self._replace(words=words, skipped=self.skipped + others)

    @property
    def warning(self) -> str | None:
        sentences = list(self.doubts)
        if self.skipped:
            skipped = count(len(self.skipped), "entry", "entries")
            sentences.insert(
                0,
                f"skipped {skipped} that cannot be played (wrong length, or not of the list's "
                f"letters): {examples(self.skipped)}.",
            )
        return f"{shorten(self.path)}: {' '.join(sentences)}" if sentences else None

    def __repr__(self) -> str:
        sizes = f"{count(len(self.words), 'word')}, {len(self.skipped):,} skipped"
        return f"<ListFile {shorten(self.path.name)!r}: {sizes}>"


def read_list_file(path: str | PathLike[str], alphabet: Alphabet | None = None) -> ListFile:
    """Without an alphabet the words are English, and a warning says if they seem not to be."""
    if not isinstance(path, str | PathLike):
        raise SetupError(f"A list file is named by its path, not by a {type(path).__name__}.")
    path = Path(path)
    text = read_text(path, MAX_BYTES, (alphabet or ENGLISH).letters)
    if words := _ready_words(text, alphabet or ENGLISH):
        return ListFile(path, words, ())
    try:
        file = _playable(path, _entries(text), alphabet or ENGLISH)
    except FormatError as error:
        raise SetupError(f"{shorten(path)} {error}") from None
    foreign = "" if alphabet else _foreign_letters(file)
    if not file.words:
        letters = f"from {alphabet.letters}" if alphabet and alphabet != ENGLISH else "A to Z"
        raise SetupError(
            f"{shorten(path)} has no usable word. Words have {LENGTHS[0]} to {LENGTHS[-1]} "
            f"letters, {letters}. {foreign}".rstrip()
        )
    return file._replace(doubts=(*file.doubts, foreign)) if foreign else file


def _ready_words(text: str, alphabet: Alphabet) -> tuple[Word, ...]:
    """The words of a file that is just one playable word a line, which needs no reader."""
    if not text.isascii() or text.count("\n") >= MAX_WORDS or text.strip(f"{alphabet.letters}\n"):
        return ()
    words = tuple(dict.fromkeys(text.split()))
    is_ready = {*map(len, words)} <= {*LENGTHS} and not {*words[:1]} & (
        WORD_HEADINGS | OTHER_HEADINGS
    )
    return words if is_ready else ()


def _entries(text: str) -> Entries:
    if re.match(r"\s*(?:<[!?a-zA-Z]|\{\\rtf|%PDF)", text):
        raise FormatError("is a web page or a document, not a list. Save it as plain text.")
    # A list that was copied from a chat keeps the fence around it.
    text = re.sub(r"(?m)^```\w*$", "", text) if "```" in text else text
    # A string may hold a # or a //, so comments are only removed from what is not JSON with them.
    if found := json_entries(text, is_final=False):
        return found
    bare = without_comments(text)
    return (
        json_entries(bare, is_final=True)
        or code_entries(bare)
        or hunspell_entries(bare)
        or table_entries(text)
        or plain_entries(bare)
    )


def _playable(path: Path, entries: Entries, alphabet: Alphabet) -> ListFile:
    words: dict[Word, str] = {}
    skipped: dict[str, None] = {}
    texts = iter(entries.texts)
    # In batches, so that a file far past the limit is refused early.
    while batch := list(dict.fromkeys(islice(texts, _BATCH))):
        for entry, word in zip(batch, _folded(batch, alphabet), strict=True):
            if len(word) in LENGTHS and alphabet.holds(word):
                if word not in words or (entry.isascii() and entry.isalpha()):
                    words[word] = entry
            elif word:
                skipped[entry] = None
        check_size(len(words), MAX_WORDS, "words")
    accented = {word: it for word, it in words.items() if not (it.isascii() and it.isalpha())}
    spelled = ((word, _lower(entry, alphabet)) for word, entry in accented.items())
    marks = str.maketrans("", "", alphabet.unplayed)
    spellings = {word: it for word, it in spelled if it != word and it.translate(marks).isalpha()}
    return ListFile(path, tuple(words), tuple(skipped), spellings, entries.doubts)


def _folded(entries: list[str], alphabet: Alphabet) -> list[str]:
    """Folding them as one text is many times faster than folding each."""
    joined = "\n".join([entry[:_MAX_ENTRY_LENGTH].replace("\n", " ") for entry in entries])
    joined = unicodedata.normalize("NFC", joined)
    return joined.translate({ord(each): alphabet.fold(each) for each in set(joined)}).split("\n")


def _lower(entry: str, alphabet: Alphabet) -> str:
    """In lower case, with its accents."""
    letters = unicodedata.normalize("NFKC", entry)
    if "I" in letters or "İ" in letters:
        letters = letters.replace("I", alphabet.fold("I")).replace("İ", alphabet.fold("İ"))
    return letters.lower()


def _foreign_letters(file: ListFile) -> str:
    """A warning if words were folded or skipped for a letter of another language."""
    usual = _MERE_ACCENTS | set(ENGLISH.letters)
    if folded := [word for word in file.spellings.values() if not usual.issuperset(word)]:
        return f"Only A to Z count as letters in {examples(folded)}. {_NAME_THE_LETTERS}"
    words = (entry for entry in file.skipped if len(entry) in LENGTHS and entry.isalpha())
    return _NAME_THE_LETTERS if any(not word.isascii() for word in words) else ""
