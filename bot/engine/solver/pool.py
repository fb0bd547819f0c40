"""The guesses worth trying in one part of the game, and their patterns, made on demand."""

from collections.abc import Callable
from functools import reduce

import numpy as np

from bot.engine.solver.budget import Budget
from bot.engine.solver.groups import count_groups, count_repeats
from bot.engine.solver.patterns import Array, Grid, Group, Spelling
from bot.engine.solver.traits import Traits, bits_of, has_trait

MEGABYTE = 1 << 20
ARRAY_OVERHEAD = 250
# Room for 63 letters and a blank. Eight of them fit one 64-bit number.
LETTER_BITS = 6
MIXER = np.uint64(0x9E3779B97F4A7C15)
# Up to this many answers, comparing their rows with each other beats sorting.
MOST_COMPARED = 44
# Comparing takes scratch arrays twice the size of the rows. A five-letter list needs one part.
COMPARED_AT_ONCE = 600_000
# Patterns counted in one step of a budget.
COUNTED_AT_ONCE = 1 << 16


class ArrayCache(dict[int, Array]):
    """A function's results by argument. When full it starts afresh, so that a hit is one lookup."""

    def __init__(self, compute: Callable[[int], Array], capacity: int) -> None:
        self._compute = compute
        self._capacity = self._room = capacity

    def __missing__(self, key: int) -> Array:
        array = self._compute(key)
        if self._room < array.nbytes:
            self.clear()
            self._room = self._capacity
        self._room -= array.nbytes + ARRAY_OVERHEAD
        self[key] = array
        return array


class Pool:
    """A pattern matrix without the matrix: a row for any answer, a column for each guess."""

    def __init__(
        self, words: Spelling, guesses: "Array | None" = None, rows: int = 0, *, room: float = 1
    ) -> None:
        """`guesses` are ascending indexes into the words, or None for all of them.

        It keeps that many rows at once, if they are not too long. `room` scales its caches.
        """
        self._words, self._room = words, room
        unit = int(room * MEGABYTE)
        self.guesses = np.arange(words.size) if guesses is None else guesses
        self.spelling = spelling = words if guesses is None else words.pick(guesses)

        # Closures, not methods: a cycle through `self` would hold megabytes until the next GC.
        def make_vector(key: int) -> Array:
            letter, mask = words.split_key(key)
            vector: Array = words.shares[:, mask].take(spelling.masks[letter])
            return vector

        def make_row(answer: int) -> Array:
            first, second, *others = words.keys[:, answer].tolist()
            row: Array = vectors[first] + vectors[second]
            for key in others:
                row += vectors[key]
            return row

        vectors = ArrayCache(make_vector, 6 * unit)
        having = ArrayCache(lambda bit: has_trait(bit, spelling), unit)

        def make_legal(demands: Traits) -> Array:
            return reduce(np.logical_and, [having[bit] for bit in bits_of(demands)]).nonzero()[0]

        wanted = rows * (spelling.size * words.shares.itemsize + ARRAY_OVERHEAD)
        self._rows = ArrayCache(make_row, min(max(wanted, 3 * unit), 8 * unit))
        self._legal = ArrayCache(make_legal, unit)

    def legal(self, demands: Traits) -> "Array | None":
        """The columns that hard mode allows, or None for all."""
        return self._legal[demands] if demands else None

    def legal_guesses(self, demands: Traits) -> Array:
        return self.guesses.take(self._legal[demands]) if demands else self.guesses

    def block(self, answers: Group, columns: "Array | None") -> Array:
        """The answers' rows, cut to these columns."""
        rows = self._rows
        if columns is None and len(answers) * len(self.guesses) > COMPARED_AT_ONCE:
            # One at a time, since a list of rows that outgrow their cache doubles the memory.
            row = np.dtype((self._words.shares.dtype, len(self.guesses)))
            return np.fromiter(map(rows.__getitem__, answers), row, len(answers))
        if columns is None:
            return np.array([rows[answer] for answer in answers])
        return np.array([rows[answer].take(columns) for answer in answers])

    def count_repeats(self, answers: Group, demands: Traits, budget: Budget) -> tuple[Array, Array]:
        """The legal guesses, and for each the number of answers less the number of its groups."""
        size = len(answers)
        columns, guesses = self.legal(demands), self.legal_guesses(demands)
        if size <= MOST_COMPARED:
            budget.spend(size * len(guesses) // COUNTED_AT_ONCE)
            block, step = self.block(answers, columns), COMPARED_AT_ONCE // size
            if len(guesses) <= step:
                return guesses, count_repeats(block)
            parts = (block[:, start : start + step] for start in range(0, len(guesses), step))
            return guesses, np.concatenate(list(map(count_repeats, parts)))
        grid = Grid(self._words, np.array(answers))
        step, counts = max(1, COUNTED_AT_ONCE // size), []
        for start in range(0, len(guesses), step):
            budget.check()
            counts.append(count_groups(grid.of(guesses[start : start + step])))
        return guesses, size - np.concatenate(counts).astype(np.int32)

    def narrowed(self, answers: Group, demands: Traits, *, hard: bool) -> "Pool":
        """A pool with which the best play for these answers, or any of them, is just as good.

        A letter that no answer holds is a blank. Of guesses that differ only in their blanks, one
        will do. A guess is also needless if another has a real letter for one of its blanks,
        except in hard mode, where learning more can forbid a later guess.
        """
        columns, guesses = self.legal(demands), self.legal_guesses(demands)
        letters = self.spelling.letters if columns is None else self.spelling.letters[:, columns]
        in_use = self._words.masks.take(answers, axis=1).any(axis=1)
        # An odd factor keeps shapes distinct, and mixes them so that their top bits are a hash.
        codes = np.arange(1, len(self._words.alphabet) + 1, dtype=np.uint64) * in_use * MIXER
        fields = [(codes << LETTER_BITS * place).take(row) for place, row in enumerate(letters)]
        needed = guesses.take(_needed(fields, drop_weaker=not hard))
        return Pool(self._words, needed, len(answers), room=self._room)


def _needed(fields: list[Array], *, drop_weaker: bool) -> Array:
    """The first guess of each shape. A shape is the sum of a field for each place, 0 for a blank.

    A hash table is far quicker than a sort. Where shapes share a slot, a needless guess is kept.
    """
    shapes = sum(fields[1:], fields[0])
    bits = len(shapes).bit_length() + 2

    def slots(keys: Array) -> Array:
        return (keys >> 64 - bits).view(np.int64)

    order = np.arange(len(shapes), dtype=np.int32)
    table = np.zeros(1 << bits, np.int32)
    table[slots(shapes)[::-1]] = order[::-1]
    first = table.take(slots(shapes))
    is_needed = (first == order) | (shapes.take(first) != shapes)
    if drop_weaker:
        distinct = is_needed.nonzero()[0]
        whole = shapes.take(distinct)
        for field in fields:
            blanked = whole - field.take(distinct)
            found = table.take(slots(blanked))
            is_weaker = (shapes.take(found) == blanked) & (blanked != whole)
            is_needed[found.take(is_weaker.nonzero()[0])] = False
    needed: Array = is_needed.nonzero()[0]
    return needed
