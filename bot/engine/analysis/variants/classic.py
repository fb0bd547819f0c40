"""One board and one fixed word."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from bot.engine.analysis.advisers import MAX_ANSWERS_SEARCHED, Adviser, ListAdviser
from bot.engine.analysis.hint import Hint, give_hint
from bot.engine.analysis.variants.base import Boards, Variant
from bot.engine.game.rules import Mode
from bot.engine.game.scoring import Word
from bot.engine.results import Solution, Strategy
from bot.engine.solver import Budget, Solver
from bot.engine.words.library import list_holding
from bot.engine.words.wordlist import WordList

# Imported where they are used, so that a hint does not wait for them to load.
if TYPE_CHECKING:
    from bot.engine.analysis.review import Review
    from bot.engine.game.round import Round


class ClassicGame(NamedTuple):
    words: WordList
    solution: Solution
    strategy: Strategy
    hard: bool = False
    search_wins: bool = False
    """Whether the game was lost, and the optimal strategy is known to win it."""

    @property
    def guesses(self) -> tuple[Word, ...]:
        return self.solution.guesses

    @property
    def solved(self) -> bool:
        return self.solution.solved


class Classic(Variant):
    def hint(self, rows: Boards, budget: Budget) -> Hint:
        (strategy, top, prove, _), hard, turns = self.method, self.rules.hard, rows[0]
        search = budget if strategy is Strategy.OPTIMAL and not prove else None
        hint = give_hint(self.advisers(), turns, hard=hard, top=top, search=search)
        if not (prove and hint.advice.hints and len(turns) < self.rules.tries):
            return hint
        solver = Solver(hint.words, tries=self.rules.tries)
        play = solver.best_play(turns, hard=hard, budget=budget)
        return hint._replace(best_play=play, best_rating=solver.rate(play.guess, turns))

    def review(self, game: "Round", budget: Budget) -> "Review":
        from bot.engine.analysis.review import LucklessReview, grade_game

        hard, strategy = self.rules.hard, self.method.strategy
        review = grade_game(
            self.advisers, game.guesses, game.secret, hard=hard, strategy=strategy, budget=budget
        )
        return LucklessReview(*review) if self.rules.mode is Mode.ADVERSARY else review

    def solve(
        self, given: Sequence[Word], budget: Budget, opener: Sequence[Word] = ()
    ) -> ClassicGame:
        (answer,), strategy = given, self.method.strategy
        words = list_holding(self.lists(), answer)
        play = partial(self._play, self._adviser(words), answer, opener, budget)
        game = play(strategy)
        is_retried = not game.solved and strategy is Strategy.ENTROPY and budget.limited
        search_wins = is_retried and play(Strategy.OPTIMAL).solved
        return ClassicGame(words, game, strategy, self.rules.hard, search_wins)

    def _play(
        self,
        adviser: Adviser,
        answer: Word,
        opener: Sequence[Word],
        budget: Budget,
        strategy: Strategy,
    ) -> Solution:
        from bot.engine.analysis.review import better_known_first, follow_advice

        (_, _, prove, workers), hard, words = self.method, self.rules.hard, adviser.words
        is_searched = strategy is Strategy.OPTIMAL and len(words.answers) <= MAX_ANSWERS_SEARCHED
        if not (isinstance(adviser, ListAdviser) and (prove or is_searched)):
            return follow_advice(
                lambda: [adviser], answer, hard=hard, strategy=strategy, budget=budget
            )
        solver = adviser.solver
        # An opener need not be a word that the vocabulary would advise.
        if more := {it for it in opener if self.words.has_guess(it) and not words.has_guess(it)}:
            guesses = tuple(sorted({*words.guesses, *more}))
            solver = Solver(words._replace(guesses=guesses), tries=solver.tries)
        game = solver.solve(
            answer, strategy=strategy, opener=opener, hard=hard, budget=budget, workers=workers
        )
        return game if prove else better_known_first(game, adviser.familiarity, solver)
