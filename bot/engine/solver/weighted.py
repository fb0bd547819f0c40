"""A solver for answers that are not equally likely, as in a game whose list is unknown."""

from collections.abc import Sequence
from functools import cached_property
from math import log2
from typing import NamedTuple

import numpy as np

from bot.engine.game.scoring import Pattern, Turn, Word
from bot.engine.results import Prospect, Rating
from bot.engine.solver.budget import Budget
from bot.engine.solver.estimate import GROUP_REWARD
from bot.engine.solver.lookahead import Lookahead, Splits
from bot.engine.solver.patterns import Array, Spelling, encode, fits, pattern_grid, patterns_of
from bot.engine.solver.ranking import Ranking
from bot.engine.solver.traits import traits_shown, words_with
from bot.engine.words.wordlist import WordList

# Guesses are first ranked against a sample of the answers, drawn by their chances.
SAMPLE_SIZE = 512
SAMPLE_STEPS = 300
SHORTLIST = 80
# A large position gets a shorter list, so that it has at most this many patterns to sort.
MAX_CELLS = 300_000
MAX_ANSWERS_PLAYED_OUT = 400
FINALISTS = 8
# GROUP_REWARD suits this many groups, a five-letter opener's. More count for less each.
USUAL_GROUPS = 150


class WeightedWords(NamedTuple):
    """Each array has an entry for each word."""

    names: Sequence[Word]
    letters: str
    weights: Array
    """How likely each is as the answer, in any unit. Zero for a word that is only a guess."""
    is_probe: Array
    """Whether it may be advised for what it tells. Any other must be the likeliest answer."""

    @classmethod
    def equal(cls, words: WordList) -> "WeightedWords":
        """A list, whose answers are all equally likely."""
        is_answer = map(frozenset(words.answers).__contains__, words.guesses)
        weights = np.fromiter(is_answer, np.float64, len(words.guesses))
        return cls(words.guesses, words.alphabet.letters, weights, np.ones(len(weights), np.bool_))


class WeightedSolver:
    def __init__(self, words: WeightedWords, tries: int) -> None:
        self.words = words
        self.tries = tries
        order = np.argsort(-words.weights, kind="stable")
        self.answers: Array = order[words.weights[order] > 0]
        """Likeliest first."""

    @cached_property
    def spelling(self) -> Spelling:
        return Spelling.of(self.words.names, self.words.letters)

    def drop_scratch(self) -> None:
        vars(self).pop("spelling", None)

    def codes(self, guess: Word, answers: Spelling) -> Array:
        return patterns_of(Spelling.of([guess], self.words.letters).keys[:, 0], answers)

    def fitting(self, turns: Sequence[Turn]) -> Array:
        """The indexes of the answers that fit, likeliest first."""
        answers: Array = self.answers[fits(self.spelling, turns)[self.answers]]
        return answers

    def at(
        self, turns: Sequence[Turn], *, hard: bool = False, hurry: bool = False
    ) -> "WeightedPosition":
        """In a `hurry`, only the likeliest answers are considered as guesses."""
        return WeightedPosition(self, turns, hard, hurry)


class WeightedPosition:
    """The answers that fit some rows. The work on it is fixed, so its results never vary."""

    def __init__(
        self, solver: WeightedSolver, turns: Sequence[Turn], hard: bool, hurry: bool
    ) -> None:
        self._solver = solver
        self._answers = answers = solver.fitting(turns)
        self._hurry = hurry
        self._spelling = solver.spelling.pick(answers)
        weights = solver.words.weights[answers]
        self._chances = weights / weights.sum()
        self._tries = max(1, solver.tries - len(turns))
        self._demands = traits_shown(turns, solver.words.letters) if hard else 0
        self._hard = hard
        self._is_opening = not turns
        self._win = 3**self._spelling.length - 1

    def __len__(self) -> int:
        return len(self._answers)

    def candidates(self) -> tuple[Word, ...]:
        """Likeliest first."""
        return tuple(self._names(self._answers))

    def top_chance(self) -> float:
        return float(self._chances[0])

    def chances(self) -> dict[Word, float]:
        """Each answer's, likeliest first."""
        return dict(zip(self._names(self._answers), self._chances.tolist(), strict=True))

    def chance(self, word: Word) -> float:
        return float(self._chances[self._codes(word) == self._win].sum())

    def rate(self, guess: Word) -> Rating:
        """Bits follow the chances, while `worst` counts words."""
        codes = self._codes(guess)
        sizes, mass = np.bincount(codes), np.bincount(codes, self._chances)
        mass = mass[sizes > 0]
        bits = max(0.0, float(-(mass * np.log2(mass)).sum()))
        ruled_out = 1 - float((mass * sizes[sizes > 0]).sum()) / len(codes)
        return Rating(guess, bits, len(sizes) > self._win, len(mass), int(sizes.max()), ruled_out)

    def gained(self, guess: Word, colors: Pattern) -> float:
        """The bits that these colors told. If no answer gives them, all that there were to tell."""
        chance = self._chances[self._codes(guess) == encode(colors)].sum() or self._chances[-1]
        return max(0.0, -log2(chance))

    def luck(self, guess: Word, colors: Pattern) -> float:
        """The chance that other colors would have left more to find. Ties count half."""
        mass = np.bincount(self._codes(guess), self._chances, self._win + 1)
        left = mass.round(12)
        left[self._win] = 0
        got = left[encode(colors)]
        return float(mass[left > got].sum() + mass[left == got].sum() / 2)

    def informative(self, count: int) -> list[Word]:
        """The guesses with the most bits, among those that may be advised.

        When only an answer makes sense, the likeliest answers.
        """
        if len(self) <= 2 or self._tries == 1:
            return self._names(self._shortlist[:count])
        bits = self._splits.bits().round(9)
        order = np.argsort(-bits, kind="stable")[:count]
        return self._names(self._shortlist[order[bits[order] > 0]])

    def best(self) -> Word:
        """The guess with the lowest price."""
        order = self._splits.totals(self._tries).argsort(kind="stable")
        tried = np.sort(order[:FINALISTS])
        words = self._names(self._shortlist[tried])
        return min(words, key=lambda word: round(self.price(word).cost, 10))

    def price(self, guess: Word) -> Prospect:
        """What any letters cost from here, this guess included."""
        codes = self._codes(guess)
        if self.is_played_out:
            return self._lookahead.price(codes)._replace(guess=guess)
        split = Splits(codes[None], self._chances, self._win)
        guesses, risk = split.estimates(self._tries)
        if self._is_opening:
            # Sizes alone flatter an opener full of vowels, which makes fewer groups.
            most = int(self._splits.groups().max())
            guesses += GROUP_REWARD * (1 - split.groups() / most) * min(most, USUAL_GROUPS)
        return Prospect(float(guesses[0]), float(risk[0]), guess, estimated=True)

    @property
    def is_played_out(self) -> bool:
        return len(self) <= MAX_ANSWERS_PLAYED_OUT

    def _codes(self, guess: Word) -> Array:
        return self._solver.codes(guess, self._spelling)

    def _names(self, indexes: Array) -> list[Word]:
        return list(map(self._solver.words.names.__getitem__, indexes.tolist()))

    @cached_property
    def _shortlist(self) -> Array:
        """The guesses worth a closer look: likely answers first, then probes, commonest first."""
        words, size = self._solver.words, max(12, min(SHORTLIST, MAX_CELLS // len(self)))
        may_advise = words.is_probe[self._answers] | (self._chances == self._chances[0])
        answers: Array = self._answers[may_advise]
        if len(self) <= 2 or self._tries == 1 or self._hurry:
            return answers[:size]
        is_legal = np.zeros_like(words.is_probe)
        is_legal[words_with(self._demands, self._solver.spelling)] = True
        probes = self._most_telling(np.flatnonzero(words.is_probe & is_legal), size)
        probes = probes[np.argsort(-words.weights[probes], kind="stable")]
        likely = answers[: size if self.is_played_out else 1]
        is_answer = np.isin(probes, self._answers, kind="table")
        ordered = [*likely.tolist(), *probes[is_answer].tolist(), *probes.tolist()]
        return np.array(list(dict.fromkeys(ordered)))

    def _most_telling(self, guesses: Array, count: int) -> Array:
        if len(guesses) <= count:
            return guesses
        size = min(SAMPLE_SIZE, 3 * len(self))
        # An even share for every answer keeps the unlikely ones in the sample.
        shares = 0.8 * self._chances + 0.2 / len(self)
        sample = self._answers[shares.cumsum().searchsorted((np.arange(size) + 0.5) / size)]
        ranking = Ranking(self._solver.spelling, sample, guesses)
        return np.array(ranking.top(count, Budget(steps=SAMPLE_STEPS)), np.intp)

    @cached_property
    def _splits(self) -> Splits:
        keys = self._solver.spelling.keys.take(self._shortlist, axis=1)
        return Splits(pattern_grid(keys, self._spelling), self._chances, self._win)

    @cached_property
    def _lookahead(self) -> Lookahead:
        guesses = np.array(
            list(dict.fromkeys([*self._answers.tolist(), *self._shortlist.tolist()]))
        )
        spelled = self._solver.spelling.pick(guesses)
        return Lookahead(self._spelling, self._chances, spelled, self._tries, hard=self._hard)
