"""The solver's jobs. Each method blocks, and takes last the budget that `Workers` gives it."""

from collections.abc import Sequence

from bot.engine.analysis.assist import Assist, BoardsAssist, assist_game
from bot.engine.analysis.coach import Coach
from bot.engine.analysis.conflicts import NoFitError
from bot.engine.analysis.letters import LetterCount, count_letters
from bot.engine.analysis.openers import Openers, rank_openers
from bot.engine.analysis.variants import AnyGame, AnyHint, AnyReview
from bot.engine.analysis.variants.base import Boards, Method, Variant
from bot.engine.game.round import Round
from bot.engine.game.rules import Rules
from bot.engine.game.scoring import Word
from bot.engine.results import Strategy
from bot.engine.solver import Budget
from bot.engine.solver.indexed import NoWordFitsError
from bot.engine.words.library import DICTIONARY, Library
from bot.engine.words.wordlist import Vocabulary, WordList
from bot.errors import RefusalError


class SolverJobs:
    def __init__(self, library: Library, vocabulary: Vocabulary) -> None:
        """The host's `vocabulary` applies wherever a method is given None for it."""
        self._library = library
        self._vocabulary = vocabulary
        self._coach = Coach()

    def hint(
        self, rules: Rules, rows: Boards, vocabulary: Vocabulary | None, budget: Budget
    ) -> AnyHint:
        try:
            return self._variant(rules, vocabulary).hint(rows, budget)
        except (NoFitError, NoWordFitsError):
            # We gave these colors ourselves, so no square is to blame.
            if rules.language and (rules.own_word or rules.list_name == DICTIONARY):
                raise RefusalError("no_dictionary_word_fits") from None
            raise RefusalError("no_word_fits_round") from None

    def review(self, round_: Round, budget: Budget) -> AnyReview:
        return self._variant(round_.rules).review(round_, budget)

    def solver_game(self, round_: Round, budget: Budget) -> tuple[Word, ...]:
        """The guesses that the round's review shows as the solver's."""
        dealt = round_.moves[: round_.rules.dealt_guesses]
        return self.review(round_._replace(moves=dealt), budget).solution.guesses

    def assist(
        self, rules: Rules, rows: Boards, vocabulary: Vocabulary | None, budget: Budget
    ) -> Assist | BoardsAssist:
        """Elsewhere, the rules name a dictionary or the player's list."""
        return assist_game(self._variant(rules, vocabulary, elsewhere=True), rows, budget)

    def review_elsewhere(
        self, game: Round, vocabulary: Vocabulary | None, budget: Budget
    ) -> AnyReview:
        return self._variant(game.rules, vocabulary, elsewhere=True).review(game, budget)

    def solve(
        self,
        rules: Rules,
        given: Sequence[Word],
        strategy: Strategy,
        vocabulary: Vocabulary | None,
        budget: Budget,
    ) -> AnyGame:
        return self._variant(rules, vocabulary, Method(strategy)).solve(given, budget)

    def openers(
        self,
        words: WordList,
        word: Word | None,
        answers_only: bool,
        vocabulary: Vocabulary | None,
        budget: Budget,
    ) -> Openers:
        library = self._library.in_language(words.language)
        self._coach.drop_scratch()
        solver = self._coach.for_list(library, words, vocabulary or self._vocabulary).solver
        return rank_openers(solver, word=word, answers_only=answers_only, budget=budget)

    def letters(self, words: WordList, budget: Budget) -> list[LetterCount]:
        """One pass over the answers, which is quick on any list."""
        return count_letters(words)

    def _variant(
        self,
        rules: Rules,
        vocabulary: Vocabulary | None = None,
        method: Method | None = None,
        *,
        elsewhere: bool = False,
    ) -> Variant:
        library, vocabulary = (
            self._library.in_language(rules.language),
            vocabulary or self._vocabulary,
        )
        self._coach.drop_scratch()
        return self._coach.for_game(library, rules, vocabulary, method, elsewhere=elsewhere)
