"""Skill, from 0 to 100. It depends on the earlier rows alone, and never on the answer."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.engine.game.scoring import Word
from bot.engine.results import LOSS_IN_GUESSES, Prospect

NOISE = 1e-9
FULL_SHARE = 0.5
MAX_WORDS_SIFTED = 100


class Edge(NamedTuple):
    """What the recommended word has over a guess. Each figure is negative where it has less."""

    word: Word
    bits: float
    chance: float
    """Of winning, or of solving a board."""
    safety: float
    """How much less likely a loss is."""
    guesses: float
    """How many fewer are expected."""


class Left(NamedTuple):
    """The words left after a guess, on all boards."""

    words: int
    familiar: tuple[Word, ...] = ()
    """Likeliest first."""
    is_sifted: bool = False
    """Whether they were few enough to look for the familiar ones."""


def skill_by_worth(played: float, best: float) -> int:
    """A guess's worth as a percentage of the best one's."""
    # The inner rounding keeps floating-point noise from parting equally good guesses.
    return min(100, round(round(100 * played / best, 6)))


def skill_by_search(played: Prospect, best: Prospect) -> int:
    """A point comes off for each hundredth of a guess that is given away.

    A greater risk of losing is never made up for by a quicker win.
    """
    risk = LOSS_IN_GUESSES * (played.risk - best.risk)
    given_away = max(played.expected - best.expected + risk, risk, 0)
    return max(0, min(99 if risk > NOISE else 100, round(round(100 * (1 - given_away), 6))))


def skill_on_boards(given_away: float, best: float, open_boards: int) -> int:
    """The best guess's expected guesses as a percentage of those of a guess that gives some away.

    Every board takes one guess however well it is played, so only one of those is counted.
    """
    needed = best - open_boards + 1
    return round(100 * needed / (needed + max(0, given_away)))


def marked_down(skill: int, told: float, most: float) -> int:
    """One lost guess is a small part of a long game, so skill is also capped by what a guess told.

    The cap falls from 100, at `FULL_SHARE` of what the best guess tells, to 0 for nothing.
    """
    if told < NOISE:
        return 0
    return skill if skill == 100 or not most else min(skill, round(100 * told / most / FULL_SHARE))


def mean(grades: Sequence[int], default: int) -> int:
    return round(sum(grades) / len(grades)) if grades else default
