"""Short definitions from WordNet, looked up on disk so that none has to be loaded.

The file's lines are sorted, and each is a key, a tab and a gloss. An inflected form has ">" and
its base word's key in place of a gloss. That key may name a part of speech, as in "duck.v".
"""

from bisect import bisect_left
from pathlib import Path
from typing import BinaryIO

_FILE = Path(__file__).parent / "data" / "en" / "definitions.txt"
# A few lines: each step of the search reads only two.
_BUFFER_BYTES = 512


def define(word: str) -> str | None:
    """A one-line definition in plain text, or None if there is none."""
    if not (word.isascii() and word.isalpha()):
        return None
    with _FILE.open("rb", _BUFFER_BYTES) as file:
        entry = _find(file, word.lower())
        if entry is None or not entry.startswith(">"):
            return entry
        key = entry[1:]
        return f"form of {key.partition('.')[0].upper()}: {_find(file, key)}"


def _find(file: BinaryIO, key: str) -> str | None:
    def line_from(offset: int) -> list[bytes]:
        """The key and the entry of the first line that starts at the offset or after it."""
        file.seek(max(0, offset - 1))
        if offset:
            file.readline()
        return file.readline().split(b"\t")

    wanted, offsets = key.encode(), range(_FILE.stat().st_size)
    # Past the last line, the key is empty, which must sort last.
    place = bisect_left(offsets, wanted, key=lambda offset: line_from(offset)[0] or b"~")
    found, *entry = line_from(place)
    # Git may check the file out with CRLF.
    return entry[0].decode().rstrip() if found == wanted else None
