"""The solver's public interface: words and turns in, the values of `results` out."""

from bisect import bisect_left
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property, partial
from math import inf
from os import PathLike
from typing import TYPE_CHECKING, Literal

import numpy as np

from bot.engine.game.scoring import Turn, Word, play
from bot.engine.results import (
    Advice,
    BestPlay,
    Measure,
    Outcome,
    Placing,
    Plan,
    Rank,
    Rating,
    Solution,
    Step,
    Strategy,
    StrategyFunction,
)
from bot.engine.solver.budget import Budget
from bot.engine.solver.checks import (
    Rows,
    as_budget,
    as_count,
    as_guess,
    as_measure,
    as_openers,
    as_opening,
    as_path,
    as_strategy,
    as_turns,
)
from bot.engine.solver.entropy import must_answer, ranking_at
from bot.engine.solver.matrix import pattern_matrix
from bot.engine.solver.patterns import Array, Spelling, fits
from bot.engine.solver.policy import Chooser, Game, all_games, following, one_game, with_opening
from bot.engine.solver.ranking import Ranking, rate
from bot.engine.solver.traits import traits_shown
from bot.engine.solver.tree import LOSS, Position, Tree
from bot.engine.words.wordlist import WordList, holds
from bot.errors import RefusalError

# The search is imported where it is used, so that a hint does not wait for it to load.
if TYPE_CHECKING:
    from bot.engine.solver.passes import SearchResult
    from bot.engine.solver.planner import PlanCache
    from bot.engine.solver.sizes import SizeRanking

# A plan must cover every answer, so after a search is cut short, entropy play has this long to
# fill the gaps before it has to hurry.
GRACE_SECONDS = 0.5
GAMES_PER_REPORT = 64
# A tie for the best play is settled among this many of the most informative guesses.
TIE_CANDIDATES = 100
FRUGAL_ROOM = 0.35


class Solver:
    """Plays one word list. It is cheap to make, and threads may share it."""

    def __init__(self, words: WordList, *, tries: int | None = None, frugal: bool = False) -> None:
        """A `frugal` solver has smaller caches. It may take longer, or get less far in a budget."""
        if not isinstance(words, WordList):
            raise RefusalError("A solver needs a WordList, such as WordList.of(name, answers).")
        self.words = words
        self.tries = words.tries if tries is None else as_count(tries, "tries", least=1)
        self._room = FRUGAL_ROOM if frugal else 1
        self._openings: dict[bool, Ranking] = {}

    def __reduce__(self) -> tuple[Callable[[], "Solver"], tuple[()]]:
        """Another process gets the same game, with none of the caches."""
        return partial(Solver, self.words, tries=self.tries), ()

    def __repr__(self) -> str:
        return f"<Solver for {self.words.name}, {self.tries} tries>"

    def drop_scratch(self) -> None:
        """Free the arrays that are quick to make again."""
        vars(self).pop("_spelling", None)

    def candidates(self, turns: Rows) -> tuple[Word, ...]:
        """The answers that fit every row."""
        return self._names(self._fitting(as_turns(turns, self.words)).tolist())

    def hint(
        self, turns: Rows = (), *, hard: bool = False, top: int = 5, budget: Budget | None = None
    ) -> Advice:
        """The answers that fit, and the best next guesses by entropy. A won game has none.

        Like every ranking, it gives the best so far if its budget runs out.
        """
        turns, top = as_turns(turns, self.words), as_count(top, "top")
        answers = self._fitting(turns)
        if not len(answers) or any(turn.won for turn in turns):
            return Advice(self._names(answers.tolist()), ())
        tree, position = self._start(answers, turns, hard)
        best = self._ranking(tree, position, turns).top(top, as_budget(budget))
        return Advice(self._names(position.answers), self._ratings(self._names(best), answers))

    def rate(self, guess: Word, turns: Rows = ()) -> Rating:
        """How any letters, listed or not, split the answers that fit."""
        answers = self._fitting(as_turns(turns, self.words))
        return self._ratings([as_guess(guess, self.words)], answers)[0]

    def openers(
        self,
        *,
        top: int = 10,
        answers_only: bool = False,
        budget: Budget | None = None,
        by: Measure | str = Measure.BITS,
    ) -> tuple[Rating, ...]:
        """The best first guesses: by entropy, by worst group, or by number of groups."""
        best = self._opening_by(by, answers_only).top(as_count(top, "top"), as_budget(budget))
        return self._ratings(self._names(best), self._answers)

    def opener_rank(
        self, word: Word, *, answers_only: bool = False, by: Measure | str = Measure.BITS
    ) -> int:
        """A word's place among the openers, from 1; for an unlisted one, where it would stand."""
        return self.rank(word, answers_only=answers_only, by=by).place

    def rank(
        self,
        word: Word,
        *,
        answers_only: bool = False,
        budget: Budget | None = None,
        by: Measure | str = Measure.BITS,
    ) -> Rank:
        """Like `opener_rank`, within a budget."""
        rating = self.rate(word)
        return self._opening_by(by, answers_only).rank(rating, self._index(word), as_budget(budget))

    def best_play(
        self,
        turns: Rows = (),
        *,
        hard: bool = False,
        budget: Budget | None = None,
        prefer: Callable[[Word], int] | None = None,
        rescue: Sequence[int] = (),
    ) -> BestPlay:
        """The next guess of the best strategy that the search finds within the budget.

        With `prefer`, a tie goes to a possible answer, and then to the word that it scores highest.
        While the best strategy loses games, the budget's steps rise to each of `rescue` in turn.
        """
        from bot.engine.solver import passes, recommending

        turns, budget = as_turns(turns, self.words), as_budget(budget)
        tree, position = self._resume(turns, hard)
        if rescue:
            budget.stretch(rescue, lambda: LOSS <= position.cost < inf)
        ranking = self._ranking(tree, position, turns)
        if prefer is None:
            return passes.best_play(tree, position, ranking.top(1, budget)[0], budget)
        ranked = ranking.top(TIE_CANDIDATES, budget)
        return recommending.recommend(tree, position, ranked, prefer, budget)

    def outlook(
        self, guess: Word, turns: Rows = (), *, hard: bool = False, budget: Budget | None = None
    ) -> BestPlay:
        """What any letters cost as the next guess, with the best play found after them.

        Here `proven` says that no play after the guess is better.
        """
        from bot.engine.solver.recommending import outlook

        tree, position = self._resume(as_turns(turns, self.words), hard)
        return outlook(tree, position, as_guess(guess, self.words), as_budget(budget))

    def plan(
        self,
        *,
        strategy: Strategy | str | StrategyFunction = Strategy.ENTROPY,
        opener: Word | Sequence[Word] | None = None,
        hard: bool = False,
        budget: Budget | None = None,
        workers: int = 1,
        openers: int | Literal["all"] | Iterable[Word] | None = None,
        progress: Callable[[int, int], None] | None = None,
        checkpoint: str | PathLike[str] | None = None,
        top: int | None = None,
    ) -> Plan:
        """Play every answer. `progress` is told the steps done and their total.

        The budget, workers and openers concern the optimal strategy only. Given no opener, it
        searches the `openers` most promising, and `proven` speaks of those alone. With "all" or
        some words it proves which `top` are best, and can resume from a `checkpoint` file.
        """
        strategy, budget = as_strategy(strategy), as_budget(budget)
        workers, rivals = as_count(workers, "workers"), as_openers(openers, self.words)
        tree, root = self._start(self._answers, (), hard)
        opening = self._indexes(as_opening(opener, self.words, self.tries, hard))
        always_ask = callable(strategy) or len(opening) > 1
        tied: list[int] = []
        ranked: list[tuple[int, int]] = []
        places = 1 if top is None else as_count(top, "top", least=1)
        if isinstance(rivals, Sequence):
            from bot.engine.solver.best_opener import prove_best_openers

            if opening or strategy is not Strategy.OPTIMAL:
                raise RefusalError("Comparing openers needs the optimal strategy and no opener.")
            path = None if checkpoint is None else as_path(checkpoint, "checkpoint")
            found, tied, ranked = prove_best_openers(
                tree, root, self._indexes(rivals), places, budget, workers, path, progress
            )
        elif checkpoint is not None or top is not None:
            given = "top" if checkpoint is None else "A checkpoint"
            raise RefusalError(f"{given} goes with openers='all' or a list of openers.")
        elif strategy is Strategy.OPTIMAL:
            from bot.engine.solver.planner import find_plan

            found = find_plan(
                tree, root, opening, budget, workers=workers, count=rivals, progress=progress
            )
        else:
            chooser = self._chooser(tree, root, strategy, opening)
            games = all_games(tree, root, chooser, always_ask=always_ask)
            return Plan(self._spell_out(games, progress), self.tries)
        games = all_games(tree, root, _playing(tree, found, opening), always_ask=always_ask)
        proof = found.proven, found.unwinnable, found.openers_tried, self._names(tied)
        ranking = tuple(Placing(self.words.guesses[it], total) for total, it in ranked[:places])
        tied_last = self._names(opener for _, opener in ranked[places:])
        return Plan(self._spell_out(games), self.tries, *proof, ranking, tied_last)

    def compare(
        self,
        *,
        openers: Iterable[Word | Sequence[Word]] = (),
        strategies: Iterable[Strategy | str | StrategyFunction] = (),
        hard: bool = False,
        seconds: float | None = None,
        budget: Budget | None = None,
        workers: int = 1,
        progress: Callable[[int, int], None] | None = None,
    ) -> tuple[Outcome, ...]:
        """Play every answer for each opener and strategy; with `hard`, in hard mode as well.

        The fewest failures come first, and then the fewest guesses. Given no opener, each strategy
        chooses its own, and given no strategy it is entropy. Each search has `seconds` at most.
        Rows that have not begun when the budget ends are left out.
        """
        from bot.engine.solver.comparison import compare, entries_for

        entries = entries_for(self.words, self.tries, openers, strategies, hard)
        Budget(seconds)  # Refuses what is not a number, before any process starts.
        workers = as_count(workers, "workers")
        return compare(self, entries, seconds, as_budget(budget), workers, progress)

    def solve(
        self,
        answer: Word,
        *,
        strategy: Strategy | str | StrategyFunction = Strategy.ENTROPY,
        opener: Word | Sequence[Word] | None = None,
        hard: bool = False,
        budget: Budget | None = None,
        workers: int = 1,
    ) -> Solution:
        """The solver's game against one answer of the list."""
        strategy, budget = as_strategy(strategy), as_budget(budget)
        workers = as_count(workers, "workers")
        if not self.words.has_answer(as_guess(answer, self.words)):
            capitals = self.words.alphabet.upper(answer)
            raise RefusalError(f"{capitals} is not an answer of this list.")
        tree, root = self._start(self._answers, (), hard)
        opening = self._indexes(as_opening(opener, self.words, self.tries, hard))
        if strategy is Strategy.OPTIMAL:
            found = self._plans.find(tree, root, opening, budget, workers)
            chooser = _playing(tree, found, opening)
            proven, tried = found.proven, found.openers_tried
        else:
            chooser, proven, tried = self._chooser(tree, root, strategy, opening), False, 1
        guesses = self._names(one_game(tree, root, chooser, self._index(answer)))
        return Solution(answer, self._steps(guesses, answer), guesses[-1] == answer, proven, tried)

    def pattern_matrix(
        self, guesses: Sequence[Word] | None = None, answers: Sequence[Word] | None = None
    ) -> Array:
        """A row for each guess and a column for each answer, which by default are the list's.

        A cell is the sum of color * 3**place, with gray 0, yellow 1, green 2 and places from 0.
        """
        return pattern_matrix(self.words, guesses, answers)

    @cached_property
    def _plans(self) -> "PlanCache":
        from bot.engine.solver.planner import PlanCache

        return PlanCache()

    @cached_property
    def _spelling(self) -> Spelling:
        return Spelling.of(self.words.guesses, self.words.alphabet.letters)

    @cached_property
    def _answers(self) -> Array:
        answers = set(self.words.answers)
        return np.flatnonzero(np.fromiter(map(answers.__contains__, self.words.guesses), np.bool_))

    def _index(self, word: Word) -> int:
        return bisect_left(self.words.guesses, word)

    def _indexes(self, words: Iterable[Word]) -> list[int]:
        return list(map(self._index, words))

    def _names(self, indexes: Iterable[int]) -> tuple[Word, ...]:
        return tuple(map(self.words.guesses.__getitem__, indexes))

    def _fitting(self, turns: Sequence[Turn], among: "Array | None" = None) -> Array:
        answers = self._answers if among is None else among
        for turn in turns:
            answers = answers[fits(self._spelling.pick(answers), [turn])]
        return answers

    def _start(self, answers: Array, turns: Sequence[Turn], hard: bool) -> tuple[Tree, Position]:
        demands = traits_shown(turns, self._spelling.alphabet) if hard else 0
        tree = Tree(self.words.guesses, self._spelling, hard=hard, room=self._room)
        return tree, Position(tuple(answers.tolist()), self.tries - len(turns), demands)

    def _resume(self, turns: Sequence[Turn], hard: bool) -> tuple[Tree, Position]:
        answers = self._fitting(turns)
        if not len(answers):
            raise RefusalError("No word of this list fits those rows.")
        return self._start(answers, turns, hard)

    def _opening(self, answers_only: bool) -> Ranking:
        answers_only &= len(self.words.answers) < len(self.words.guesses)
        if answers_only not in self._openings:
            guesses = self._answers if answers_only else None
            self._openings[answers_only] = Ranking(self._spelling, self._answers, guesses)
        return self._openings[answers_only]

    def _opening_by(self, by: Measure | str, answers_only: bool) -> "Ranking | SizeRanking":
        if (measure := as_measure(by)) is Measure.BITS:
            return self._opening(answers_only)
        from bot.engine.solver.sizes import SizeRanking

        guesses = self._answers if answers_only else np.arange(self._spelling.size)
        return SizeRanking(measure, self._spelling, self._answers, guesses)

    def _ranking(self, tree: Tree, position: Position, turns: Sequence[Turn]) -> Ranking:
        return ranking_at(tree, position) if turns else self._opening(must_answer(position))

    def _chooser(
        self, tree: Tree, root: Position, strategy: Strategy | StrategyFunction, opening: list[int]
    ) -> Chooser:
        """For any strategy that does not search."""
        if strategy is Strategy.ENTROPY:
            return with_opening(
                opening or self._ranking(tree, root, ()).top(1), following(tree, {})
            )
        from bot.engine.solver.strategies import chooser_for

        return with_opening(opening, chooser_for(strategy, tree, self.words))

    def _ratings(self, words: Iterable[Word], answers: Array) -> tuple[Rating, ...]:
        picked, names = self._spelling.pick(answers), self._names(answers.tolist())
        return tuple(rate(word, picked, possible=holds(names, word)) for word in words)

    def _spell_out(
        self, games: Iterable[Game], progress: Callable[[int, int], None] | None = None
    ) -> dict[Word, tuple[Word, ...]]:
        played, total = {}, len(self.words.answers)
        for done, game in enumerate(map(self._names, games), 1):
            played[game[-1]] = game
            if progress and (done % GAMES_PER_REPORT == 0 or done == total):
                progress(done, total)
        return {answer: played[answer] for answer in self.words.answers}

    def _steps(self, guesses: Sequence[Word], answer: Word) -> tuple[Step, ...]:
        steps, answers = [], self._answers
        for turn in play(guesses, answer):
            (rating,) = self._ratings([turn.guess], answers)
            answers = self._fitting([turn], answers)
            steps.append(Step(turn.guess, turn.colors, rating.bits, len(answers)))
        return tuple(steps)


def _playing(tree: Tree, found: "SearchResult", opening: Sequence[int]) -> Chooser:
    grace = None if found.finished else Budget(GRACE_SECONDS)
    return with_opening(opening, following(tree, found.policy, grace))
