"""Read a host's text file in whichever encoding their editor chose."""

from math import inf
from pathlib import Path

from bot.engine.parsing.echo import shorten
from bot.errors import SetupError

MAX_LINES = 250_000
MAX_LINE_LENGTH = 500_000
_WINDOWS_CODE_PAGES = ("cp1252", "cp1250", "cp1251", "cp1253", "cp1254", "cp1257")
_WIDE = ["utf_16", "utf_16_le", "utf_16_be", "utf_32"]


def read_text(path: Path, max_bytes: int, letters: str = "") -> str:
    """The text, with plain line breaks. A file that is not Unicode is taken to hold `letters`."""
    name = shorten(path)
    try:
        with path.open("rb") as file:
            data = file.read(max_bytes + 1)
    except FileNotFoundError:
        raise SetupError(f"{name} does not exist.") from None
    except (OSError, ValueError) as error:
        reason = error.strerror if isinstance(error, OSError) else error
        raise SetupError(f"{name} cannot be read: {reason}.") from None
    if len(data) > max_bytes:
        raise SetupError(f"{name} is larger than the limit of {max_bytes // 2**20} MB.")
    text = _decode(data, letters).rstrip("\0")
    if "\0" in text or (data.strip(b"\0\xef\xbb\xbf\xfe\xff") and not text):
        raise SetupError(f"{name} is not a text file: it has NUL bytes. Save it as UTF-8 text.")
    return text.replace("\r\n", "\n").replace("\r", "\n")


def read_text_of_lines(path: Path, max_bytes: int, letters: str = "") -> str:
    """The text of a file that is parsed line by line, which is slow unless lines are bounded."""
    text = read_text(path, max_bytes, letters)
    if text.count("\n") > MAX_LINES:
        raise SetupError(f"{shorten(path)} has more than the limit of {MAX_LINES:,} lines.")
    if max(map(len, text.split("\n"))) > MAX_LINE_LENGTH:
        raise SetupError(f"{shorten(path)} has a line of over {MAX_LINE_LENGTH:,} characters.")
    return text


def _decode(data: bytes, letters: str) -> str:
    if data.isascii() and b"\0" not in data:
        return data.decode()  # Most lists are, and the import takes as long as reading one.
    from charset_normalizer import from_bytes

    # Short lists say too little about themselves, so only a few encodings are candidates.
    code_page = max(_WINDOWS_CODE_PAGES, key=lambda page: len(letters.encode(page, "ignore")))
    # A wide encoding has a NUL in each line break, so a stray one does not make it so.
    is_wide = data.rstrip(b"\0").count(0) >= max(data.count(b"\n") - 1, 1)
    encodings = _WIDE if is_wide else ["utf_8", "utf_16", code_page]
    matches = from_bytes(data, cp_isolation=encodings, threshold=inf, preemptive_behaviour=False)
    # Valid UTF-8 is never an accident, even where a code page's reading scores better.
    utf_8 = (match for match in matches if "utf_8" in match.could_be_from_charset)
    return str(next(utf_8, matches.best()) or "")
