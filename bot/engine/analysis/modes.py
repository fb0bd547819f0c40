"""A released import path. `Coach.for_game` does the work."""

from collections.abc import Iterable, Sequence

from bot.engine.analysis.coach import Coach
from bot.engine.analysis.variants import AnyGame, AnyHint, AnyReview
from bot.engine.analysis.variants.base import Boards, Method, Variant
from bot.engine.game.round import Round
from bot.engine.game.rules import Rules
from bot.engine.game.scoring import Word
from bot.engine.solver import Budget
from bot.engine.words.library import Library
from bot.engine.words.wordlist import Vocabulary, WordList


class ModeCoach:
    """For one thread. `lists` are the game's list and then ever wider ones."""

    def __init__(self) -> None:
        self._coach, self._library = Coach(), Library(language="")

    def hint(
        self,
        lists: Iterable[WordList],
        rules: Rules,
        rows: Boards,
        budget: Budget,
        *,
        top: int = 4,
        prove: bool = False,
    ) -> AnyHint:
        return self._variant(lists, rules, Method(top=top, prove=prove)).hint(rows, budget)

    def review(self, lists: Iterable[WordList], game: Round, budget: Budget) -> AnyReview:
        return self._variant(lists, game.rules, Method()).review(game, budget)

    def solve(
        self,
        lists: Iterable[WordList],
        rules: Rules,
        given: Sequence[Word],
        budget: Budget,
        *,
        opener: Sequence[Word] = (),
        prove: bool = False,
    ) -> AnyGame:
        return self._variant(lists, rules, Method(prove=prove)).solve(given, budget, opener)

    def _variant(self, lists: Iterable[WordList], rules: Rules, method: Method) -> Variant:
        kept = list(lists)
        return self._coach.for_game(self._library, rules, Vocabulary.ALL, method, lists=kept.copy)
