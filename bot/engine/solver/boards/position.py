"""Where a game of several boards stands, as far as its rows tell."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.engine.game.scoring import Turn
from bot.engine.solver.checks import Rows, as_turns
from bot.engine.solver.indexed import IndexedList, NoWordFitsError
from bot.engine.solver.patterns import Group
from bot.errors import RefusalError


class BoardGroups(NamedTuple):
    groups: list[Group]
    """The answers that fit each board. A solved board has none."""
    played: int

    @classmethod
    def of(cls, indexed: IndexedList, rows: Sequence[Rows]) -> "BoardGroups":
        """From the rows of each board, up to its win."""
        boards = [as_turns(own, indexed.words) for own in rows]
        guesses = [turn.guess for turn in max(boards, key=len)]
        fitting = {turns: indexed.fitting(turns) for turns in set(boards) if not _is_won(turns)}
        for number, turns in enumerate(boards, 1):
            taken = guesses[: len(turns)] if _is_won(turns) else guesses
            if [turn.guess for turn in turns] != taken or any(turn.won for turn in turns[:-1]):
                raise RefusalError(f"Board {number} takes every guess until it is solved.")
            # Secrets are distinct, so boards with the same rows need as many words.
            words = len(fitting[turns]) if turns in fitting else 1
            if words < boards[:number].count(turns):
                raise NoWordFitsError("no_word_fits_board", board=number)
        return cls([fitting.get(turns, ()) for turns in boards], len(guesses))

    @property
    def open(self) -> list[Group]:
        return [group for group in self.groups if group]

    @property
    def certain(self) -> list[int]:
        """The words that must be secrets: their group has no more words than boards."""
        full = [group for group in self.groups if len(group) <= self.groups.count(group)]
        return list(dict.fromkeys(word for group in full for word in group))


def _is_won(turns: Sequence[Turn]) -> bool:
    return bool(turns) and turns[-1].won
