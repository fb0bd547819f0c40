"""Whether a challenge's clue gives its word away."""

from collections.abc import Sequence
from itertools import accumulate

from bot.engine.game.scoring import Word

# English endings that take the place of a word's last letter, as in BAKING and CITIES.
_ENDINGS = {"e": ("ing",), "y": ("ies", "ied", "ier", "iest", "ily")}


def gives_away(clue: Sequence[Word], secret: Word, *, is_inflected: bool = False) -> bool:
    """The clue's words hold a form of the secret, or spell it out in pieces."""
    stems = (secret, *(secret[:-1] + ending for ending in _ENDINGS.get(secret[-1], ())))
    bases = (secret[:-1], secret[:-2]) if is_inflected else ()
    return any(
        word.startswith(stems)
        or _is_compound(word, secret)
        or (word in bases and len(word) > 3)
        or secret in accumulate(clue[start:])
        for start, word in enumerate(clue)
    )


def _is_compound(word: Word, secret: Word) -> bool:
    """SUNFLOWER gives FLOWER away, but MOTHER does not give OTHER, nor CELEBRATE RATE."""
    return len(secret) > 4 and len(word) > len(secret) + 2 and word.endswith(secret)
