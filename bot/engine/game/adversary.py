"""The adversary, which has no fixed word and keeps as many as it can."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, MutableSequence, Sequence
from threading import Condition
from zlib import crc32

import numpy as np
from cachetools import LRUCache, cached

from bot.engine.game.scoring import Color, Pattern, Turn, Word, score
from bot.engine.solver.matrix import decode_pattern
from bot.engine.solver.patterns import Array, Spelling, encode, patterns_of

_LISTS_REMEMBERED = 4
# Stands for each letter of a guess that no word of the list has.
_OTHER = "?"


def reply(guess: Word, candidates: Iterable[Word]) -> tuple[Pattern, list[Word]]:
    """The colors that the adversary shows, and the words that it keeps."""
    groups = defaultdict(list)
    for word in candidates:
        groups[score(guess, word)].append(word)
    chosen = _preferred({colors: len(words) for colors, words in groups.items()})
    return chosen, groups[chosen]


def dodge(guess: Word, secret: Word, turns: Sequence[Turn], answers: Iterable[Word]) -> Word:
    """The secret to swap in before a guess. Every earlier row keeps its colors.

    It follows `reply`, but with the solver's arrays, which take milliseconds on the longest list.
    """
    if isinstance(answers, MutableSequence) or not isinstance(answers, Sequence):
        answers = tuple(answers)
    _, spelling = _spelled(answers or (secret,))

    def patterns(word: Word) -> Array:
        known = "".join(each if each in spelling.alphabet else _OTHER for each in word)
        return patterns_of(Spelling.of([known], spelling.alphabet).keys[:, 0], spelling)

    fits = np.ones(spelling.size, bool)
    for played, colors in turns:
        fits &= patterns(played) == encode(colors)
    codes = patterns(guess)
    counts = np.bincount(codes[fits]).tolist()
    sizes = Counter({decode_pattern(code, len(guess)): n for code, n in enumerate(counts) if n})
    own = score(guess, secret)
    # The secret itself always fits, even if the list has changed under the round.
    if encode(score(secret, secret)) not in patterns(secret):
        sizes[own] += 1
    if (chosen := _preferred(sizes)) == own:
        return secret
    kept = np.flatnonzero(fits & (codes == encode(chosen)))
    # Any would do. This one varies from game to game, since a loss reveals it.
    letters = spelling.letters[:, kept[crc32(secret.encode()) % len(kept)]]
    return "".join(spelling.alphabet[letter] for letter in letters)


# With a condition, guesses that arrive together wait for one of them to do this.
@cached(LRUCache(_LISTS_REMEMBERED), key=id, condition=Condition())
def _spelled(answers: Sequence[Word]) -> tuple[Sequence[Word], Spelling]:
    """Hashing a long list takes longer than scoring it. Keeping the list keeps its id unique."""
    words = sorted(dict.fromkeys(answers))
    return answers, Spelling.of(words, "".join(sorted({_OTHER, *"".join(words)})))


def _preferred(sizes: Mapping[Pattern, int]) -> Pattern:
    """The largest group. Ties go to fewer greens, then fewer yellows, then the lowest colors."""

    def preference(colors: Pattern) -> tuple[int, int, int, Pattern]:
        return -sizes[colors], colors.count(Color.GREEN), colors.count(Color.YELLOW), colors

    return min(sizes, key=preference)
