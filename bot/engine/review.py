"""A released import path, with three helpers that only the first release's callers use."""

from collections.abc import Iterable, Sequence

from bot.engine.analysis.advisers import ListAdviser
from bot.engine.analysis.grades import skill_by_worth
from bot.engine.analysis.review import Grade, Review, review
from bot.engine.game.scoring import Turn, Word
from bot.engine.results import Rating
from bot.engine.solver import Solver
from bot.engine.words.wordlist import WordList

__all__ = ["Grade", "Review", "list_for_review", "luck", "review", "skill"]


def list_for_review(lists: Iterable[WordList], answer: Word) -> WordList:
    """The first list that has the answer, or else the first list with the answer added."""
    first, *wider = lists
    holding = (words for words in (first, *wider) if words.has_answer(answer))
    return next(holding, None) or first.with_answers([answer])


def skill(played: Rating, best: Rating, left: int, *, last_try: bool) -> int:
    worths = ((0 if last_try else it.bits) + it.possible / left for it in (played, best))
    return skill_by_worth(*worths)


def luck(turn: Turn, candidates: Sequence[Word]) -> int:
    position = ListAdviser(Solver(WordList.of("candidates", candidates))).at(())
    return round(round(100 * position.luck(*turn), 6))
