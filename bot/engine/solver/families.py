"""Look-alikes that differ in one place, such as ?ILLS, and the guesses after which one is lost.

A guess singles out the members whose odd letter it has, and leaves the rest together. So a family
can be won just if the guesses before the last *cover* all its members but one, and a position can
be won only if each family in it can. `plain.least_cost` is the definition.
"""

from collections.abc import Iterator
from functools import reduce
from operator import and_

import numpy as np
from cachetools import LRUCache

from bot.engine.solver.budget import Budget
from bot.engine.solver.patterns import Array, Group
from bot.engine.solver.pool import LETTER_BITS, MEGABYTE
from bot.engine.solver.traits import Traits, bits_of, has_trait
from bot.engine.solver.tree import Position, Tree

# Two traits for each of the seven letters, at most, that the members share.
STEM_BITS = 14
STEM = (1 << STEM_BITS) - 1
BLANK = (1 << LETTER_BITS) - 1
MAX_BYTES = 16 * MEGABYTE
MAX_VERDICTS = 100_000


class Family:
    """The game on one family alone.

    A *state* is a number: a bit for each member left, above a bit for each of their shared traits
    that hard mode demands. A *move* has the members that a guess covers, and the traits it shows.
    """

    def __init__(self, tree: Tree, members: list[int]) -> None:
        traits = [tree.traits[member] for member in members]
        stem = reduce(and_, traits)
        self._stem = list(bits_of(stem)) if tree.hard else []
        self._bits = {member: 1 << place for place, member in enumerate(members, STEM_BITS)}
        moves = np.zeros(tree.words.size, np.int64)
        for bit, own in zip(self._bits.values(), traits, strict=True):
            for trait in bits_of(own & ~stem):
                moves[has_trait(trait, tree.words)] |= bit
        for place, trait in enumerate(self._stem):
            moves[has_trait(trait, tree.words)] |= 1 << place
        self.moves, places = np.unique(moves, return_inverse=True)
        self._places = places.astype(np.min_scalar_type(len(self.moves)))
        self.bytes = self.moves.nbytes + self._places.nbytes

    def state(self, members: list[int], demands: Traits) -> int:
        shown = sum((demands >> trait & 1) << place for place, trait in enumerate(self._stem))
        return shown + sum(map(self._bits.__getitem__, members))

    def moves_of(self, guesses: Array) -> Array:
        return self.moves.take(self._places.take(guesses))


class Families:
    """The families of one tree's words, worked out as they are met."""

    def __init__(self, tree: Tree) -> None:
        self._tree = tree
        shifts = LETTER_BITS * np.arange(tree.words.length)[:, None]
        self._codes = (tree.words.letters.astype(np.int64) << shifts).sum(axis=0)
        self._blanks = BLANK << shifts
        self._families: LRUCache[int, Family] = LRUCache(MAX_BYTES, lambda family: family.bytes)
        self._verdicts: dict[tuple[int, int, int], bool] = {}

    def safe(self, position: Position, guesses: Array, budget: Budget) -> Array:
        """The places of the guesses after which each family can still be won. They are legal."""
        places, tries = np.arange(len(guesses)), position.tries - 1
        for key, members in self._within(position.answers, max(2, position.tries)):
            budget.check()
            family = self._family(key)
            state = family.state(members, position.demands)
            game = key, family.moves, budget
            if not len(places) or not self._can_win(state, position.tries, *game):
                return places[:0]
            if self._tree.hard or not self._can_win(state, tries, *game):
                moves = family.moves_of(guesses[places])
                states, which = np.unique(_after(state, moves), return_inverse=True)
                # If no member need be covered, one verdict serves many guesses.
                verdicts = [
                    self._can_win(state | after & STEM, tries, *game)
                    or self._can_win(after, tries, *game)
                    for after in states.tolist()
                ]
                places = places[np.array(verdicts).take(which)]
        return places

    def _within(self, answers: Group, least: int) -> Iterator[tuple[int, list[int]]]:
        """The families with that many of the answers, largest first. A key is a blanked word."""
        indexes = np.array(answers)
        blanked = self._codes.take(indexes) | self._blanks
        keys, sizes = np.unique(blanked, return_counts=True)
        large = np.flatnonzero(sizes >= least)
        for key in keys[large[(-sizes[large]).argsort(kind="stable")]].tolist():
            yield key, indexes[(blanked == key).any(axis=0)].tolist()

    def _family(self, key: int) -> Family:
        if key not in self._families:
            members = ((self._codes | self._blanks) == key).any(axis=0).nonzero()[0]
            self._families[key] = Family(self._tree, members.tolist())
        return self._families[key]

    def _can_win(self, state: int, tries: int, key: int, moves: Array, budget: Budget) -> bool:
        left = (state >> STEM_BITS).bit_count()
        if left <= tries or tries <= 1:
            return left <= tries
        verdict = self._verdicts.get((key, state, tries))
        if verdict is None:
            budget.check()
            demands = state & STEM
            moves = np.unique(moves[(moves & demands) == demands] & (state | STEM))
            covered = np.bitwise_count(moves >> STEM_BITS).astype(np.intp)
            # No later guess covers more than the best one does now.
            enough = np.flatnonzero(covered >= max(1, left - 1 - (tries - 2) * covered.max()))
            # Showing fewer traits leaves more guesses legal, so those moves come first.
            order = np.lexsort((-covered[enough], np.bitwise_count(moves[enough] & STEM)))
            states = _after(state, moves[enough[order]]).tolist()
            verdict = any(self._can_win(it, tries - 1, key, moves, budget) for it in states)
            if len(self._verdicts) >= MAX_VERDICTS:
                self._verdicts.clear()
            self._verdicts[key, state, tries] = verdict
        return verdict


def _after(state: int, moves: Array) -> Array:
    states: Array = state & ~moves | moves & STEM
    return states
