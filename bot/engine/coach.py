"""A released import path, with the first release's way of asking for a hint."""

from collections.abc import Callable, Iterable, Sequence

from bot.engine.analysis import coach
from bot.engine.analysis.advisers import ListAdviser
from bot.engine.analysis.conflicts import NoFitError
from bot.engine.analysis.hint import HINTS_SHOWN, Hint, give_hint
from bot.engine.game.scoring import Turn, Word
from bot.engine.solver import Budget, Solver
from bot.engine.words.wordlist import WordList

__all__ = ["Coach", "Hint", "NoFitError"]


class Coach(coach.Coach):
    def __init__(self, is_everyday: Callable[[Word], bool] | None = None) -> None:
        """With `is_everyday`, such words win ties."""
        super().__init__()
        self._is_everyday = is_everyday

    def solver(self, words: WordList) -> Solver:
        return self._kept.get(words, lambda: ListAdviser(Solver(words))).solver

    def hint(
        self,
        lists: Iterable[WordList],
        turns: Sequence[Turn],
        *,
        hard: bool = False,
        top: int = HINTS_SHOWN,
        search: Budget | None = None,
    ) -> Hint:
        advisers = (ListAdviser(self.solver(words), self._is_everyday) for words in lists)
        return give_hint(advisers, turns, hard=hard, top=top, search=search)
