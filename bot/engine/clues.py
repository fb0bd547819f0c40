"""What earlier rows say about the next guess: hard mode's rule, and clues a guess ignores."""

from collections import Counter
from collections.abc import Sequence

from bot.engine.scoring import Color, Turn, Word


def letters_shown(turn: Turn) -> Counter[str]:
    """How often each letter is green or yellow in a row."""
    pairs = zip(turn.guess, turn.colors, strict=True)
    return Counter(letter for letter, color in pairs if color is not Color.GRAY)


def hard_mode_fault(guess: Word, turns: Sequence[Turn]) -> str | None:
    """What hard mode demands and the guess lacks, or None if the guess is legal.

    Greens stay in place, and each letter is used as often as any one row showed it.
    A yellow may stay where it was, and a gray may be used again.
    """
    if green := _dropped_green(guess, turns):
        return "keep {} in position {}".format(*green)
    if missing := _missing_letter(guess, turns):
        letter, count = missing
        return f"use {letter}" if count == 1 else f"use {letter} {_times(count)}"
    return None


def ignored_clue(guess: Word, turns: Sequence[Turn]) -> str | None:
    """The clue that already ruled the guess out as the answer, or None if it fits every row."""
    if green := _dropped_green(guess, turns):
        return "{} was known to be in position {}".format(*green)
    if missing := _missing_letter(guess, turns):
        letter, count = missing
        return f"{letter} was known to be in the word" + (f" {_times(count)}" if count > 1 else "")
    for turn in turns:
        shown = letters_shown(turn)
        for place, (letter, color) in enumerate(zip(turn.guess, turn.colors, strict=True)):
            name = letter.upper()
            if color is Color.GRAY and guess.count(letter) > shown[letter]:
                if shown[letter]:
                    return f"{name} was known to appear only {_times(shown[letter])}"
                return f"{name} was already gray"
            if color is not Color.GREEN and guess[place] == letter:
                return f"{name} was known not to be in position {place + 1}"
    return None


def _dropped_green(guess: Word, turns: Sequence[Turn]) -> tuple[str, int] | None:
    """A green letter that the guess does not keep, and its position from 1."""
    for turn in turns:
        for place, (letter, color) in enumerate(zip(turn.guess, turn.colors, strict=True)):
            if color is Color.GREEN and guess[place] != letter:
                return letter.upper(), place + 1
    return None


def _missing_letter(guess: Word, turns: Sequence[Turn]) -> tuple[str, int] | None:
    """A letter that the guess uses too seldom, and how often the answer is known to have it."""
    needed: Counter[str] = Counter()
    for turn in turns:
        needed |= letters_shown(turn)
    for letter, count in needed.items():
        if guess.count(letter) < count:
            return letter.upper(), count
    return None


def _times(count: int) -> str:
    return {1: "once", 2: "twice"}.get(count, f"{count} times")
