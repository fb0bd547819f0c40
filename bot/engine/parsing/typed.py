"""Read a word as players type it, and quote their text harmlessly."""

import re

from bot.engine.game.rules import LENGTHS
from bot.engine.game.scoring import Word
from bot.engine.words.alphabet import ENGLISH, Alphabet
from bot.errors import RefusalError

MAX_CHARACTERS = 100


def read_guess(typed: str, length: int | None = None, alphabet: Alphabet = ENGLISH) -> Word:
    """The alphabet's letters in what was typed. With no `length`, any playable length will do."""
    folded = alphabet.fold(typed)
    letters = "".join([letter for letter in folded if letter in alphabet.letters])
    lengths = (length,) if length else LENGTHS
    if len(letters) not in lengths:
        raise RefusalError(
            "wrong_length",
            found=len(letters),
            lengths=lengths,
            is_a_to_z=alphabet.letters == ENGLISH.letters,
            doubled=_doubled_letter(typed, alphabet),
            spelled_out=_spelled_out(letters, alphabet) if len(letters) > lengths[-1] else None,
        )
    # These can have the right number of letters by accident, and would waste a try.
    if re.search(r"@everyone|@here|<[@#]|://", folded):
        raise RefusalError("mention_or_link", lengths=lengths)
    if len(typed) > MAX_CHARACTERS:
        raise RefusalError("too_long_for_a_word", characters=len(typed))
    return letters


def excerpt(text: str, longest: int = 20) -> str:
    """Someone's text in quotes, short, and with nothing that pings, links, styles or escapes."""
    safe = "".join(c if c.isalnum() or c in " -'.,!" else "?" for c in text[:longest])
    return f'"{safe}{"..." if len(text) > longest else ""}"'


def count(number: int, noun: str, plural: str = "") -> str:
    """'1 letter', '2 letters'. For hosts, whose messages are not translated."""
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def _doubled_letter(typed: str, alphabet: Alphabet) -> tuple[str, str] | None:
    """A typed letter that takes two tiles, such as ß, and those two in capitals."""
    for letter, pair in alphabet.folds:
        if letter in typed.lower() and letter not in alphabet.letters:
            return letter, alphabet.upper(pair)
    return None


def _spelled_out(letters: str, alphabet: Alphabet) -> tuple[str, str] | None:
    """A letter of the alphabet that was typed as two, such as Ü as UE, and those two."""
    for letter, pair in (("ä", "ae"), ("ö", "oe"), ("ü", "ue")):
        if letter in alphabet.letters and pair in letters:
            return alphabet.upper(letter), alphabet.upper(pair)
    return None
