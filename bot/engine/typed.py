"""Read a word as players type it, and quote their text harmlessly."""

import re
import unicodedata

from bot.engine.scoring import Word
from bot.engine.wordlist import LENGTHS
from bot.errors import RefusalError

LONGEST_INPUT = 100


def fold(text: str) -> str:
    """Lower case, with accents, wide forms and invisible marks taken off."""
    if text.isascii():
        return text.lower()
    parts = unicodedata.normalize("NFKD", text).casefold()
    return "".join(c for c in parts if unicodedata.category(c) not in ("Mn", "Me", "Cf"))


def read_guess(typed: str, length: int | None = None) -> Word:
    """The letters A to Z of what was typed. With no `length`, any playable length will do."""
    folded = fold(typed)
    letters = re.sub("[^a-z]", "", folded)
    wanted = f"{length}" if length else f"{LENGTHS[0]} to {LENGTHS[-1]}"
    if len(letters) not in ((length,) if length else LENGTHS):
        raise RefusalError(
            f"That has {count(len(letters), 'letter')} from A to Z, and a word needs {wanted}."
        )
    # These can have the right number of letters by accident, and would waste a try.
    if re.search(r"@everyone|@here|<[@#]|://", folded):
        raise RefusalError(f"That is a mention or a link, not a word of {wanted} letters.")
    if len(typed) > LONGEST_INPUT:
        raise RefusalError(f"That is {len(typed):,} characters long. Type only the word.")
    return letters


def excerpt(text: str, longest: int = 20) -> str:
    """Someone's text in quotes, short, and with nothing that pings, links, styles or escapes."""
    safe = "".join(c if c.isalnum() or c in " -'.,!" else "?" for c in text[:longest])
    return f'"{safe}{"..." if len(text) > longest else ""}"'


def count(number: int, noun: str, plural: str = "") -> str:
    """'1 letter', '2 letters'."""
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"
