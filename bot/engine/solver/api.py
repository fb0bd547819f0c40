"""The solver's public face: words and turns in, the values of `results` out."""

from bisect import bisect_left
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property

import numpy as np

from bot.engine.results import Advice, BestPlay, Plan, Rating, Solution, Step, Strategy
from bot.engine.scoring import Turn, Word, play, score
from bot.engine.solver import entropy
from bot.engine.solver.budget import Budget
from bot.engine.solver.hardmode import demands_of
from bot.engine.solver.patterns import Array, Spelling, encode, patterns_of
from bot.engine.solver.ranking import Ranking, rate
from bot.engine.solver.tree import LOSS, Game, Position, Tree
from bot.engine.wordlist import WordList, holds
from bot.errors import RefusalError

DEFAULT_OPENERS = 10


class Solver:
    """Plays one word list. It is cheap to make, and threads may share it."""

    def __init__(self, words: WordList, *, tries: int | None = None) -> None:
        self.words = words
        self.tries = words.tries if tries is None else tries
        self._openings: dict[bool, Ranking] = {}

    def candidates(self, turns: Sequence[Turn]) -> tuple[Word, ...]:
        """The answers that fit every row."""
        return self._names(self._fitting(turns).tolist())

    def hint(self, turns: Sequence[Turn] = (), *, hard: bool = False, top: int = 5) -> Advice:
        """The answers that fit, and the best next guesses by entropy."""
        answers = self._fitting(turns)
        if not len(answers):
            return Advice((), ())
        tree, position = self._start(answers, turns, hard)
        best = self._ranking(tree, position, turns).top(top)
        return Advice(self._names(position.answers), self._ratings(self._names(best), answers))

    def rate(self, guess: Word, turns: Sequence[Turn] = ()) -> Rating:
        """How any letters, listed or not, split the answers that fit."""
        self._check(guess)
        return self._ratings([guess], self._fitting(turns))[0]

    def openers(self, *, top: int = 10, answers_only: bool = False) -> tuple[Rating, ...]:
        """The best first guesses by entropy."""
        return self._ratings(self._names(self._opening(answers_only).top(top)), self._answers)

    def opener_rank(self, word: Word, *, answers_only: bool = False) -> int:
        """A word's place among the openers, from 1; for an unlisted one, where it would stand."""
        return 1 + self._opening(answers_only).ahead_of(self.rate(word), self._index(word))

    def best_play(
        self, turns: Sequence[Turn] = (), *, hard: bool = False, budget: Budget | None = None
    ) -> BestPlay:
        """The next guess of the best strategy that the search finds within the budget."""
        from bot.engine.solver import planner

        budget = budget or Budget()
        answers = self._fitting(turns)
        if not len(answers):
            raise RefusalError("No word of this list fits those rows.")
        tree, position = self._start(answers, turns, hard)
        first = self._ranking(tree, position, turns).top(1, budget)[0]
        return planner.best_play(tree, position, first, budget)

    def plan(
        self,
        *,
        strategy: Strategy = Strategy.ENTROPY,
        opener: Word | None = None,
        hard: bool = False,
        budget: Budget | None = None,
        workers: int = 1,
        openers: int | None = None,
        progress: Callable[[int, int], None] | None = None,
    ) -> Plan:
        """Play every answer."""
        tree, root = self._start(self._answers, (), hard)
        if strategy == Strategy.ENTROPY:
            root.guess = self._first_guess(tree, root, opener)
            return Plan(self._games(entropy.games_from(tree, root)), self.tries)
        from bot.engine.solver import planner

        if opener is None:
            tried = self._ranking(tree, root, ()).top(openers or DEFAULT_OPENERS)
        else:
            tried = [self._first_guess(tree, root, opener)]
        games, cost, floor = planner.search_openers(
            tree, root, tried, budget or Budget(), progress or (lambda done, total: None)
        )
        return Plan(self._games(games), self.tries, floor >= cost < LOSS, floor >= LOSS, len(tried))

    def solve(
        self,
        answer: Word,
        *,
        strategy: Strategy = Strategy.ENTROPY,
        opener: Word | None = None,
        hard: bool = False,
        budget: Budget | None = None,
        workers: int = 1,
    ) -> Solution:
        """The solver's game against one answer of the list."""
        if not self.words.has_answer(answer):
            raise RefusalError(f"{answer.upper()} is not an answer of this list.")
        if strategy == Strategy.ENTROPY:
            tree, root = self._start(self._answers, (), hard)
            guesses = [self.words.guesses[self._first_guess(tree, root, opener)]]
            while guesses[-1] != answer and len(guesses) < self.tries:
                guesses.append(self.hint(play(guesses, answer), hard=hard, top=1).hints[0].word)
            return self._solution(answer, guesses)
        plan = self.plan(
            strategy=strategy, opener=opener, hard=hard, budget=budget, workers=workers
        )
        solution = self._solution(answer, plan.games[answer][: self.tries])
        return solution._replace(proven=plan.proven, openers_tried=plan.openers_tried)

    @cached_property
    def _spelling(self) -> Spelling:
        return Spelling.of(self.words.guesses)

    @cached_property
    def _answers(self) -> Array:
        answers = set(self.words.answers)
        return np.flatnonzero(np.fromiter(map(answers.__contains__, self.words.guesses), np.bool_))

    def _index(self, word: Word) -> int:
        return bisect_left(self.words.guesses, word)

    def _names(self, indexes: Iterable[int]) -> tuple[Word, ...]:
        return tuple(map(self.words.guesses.__getitem__, indexes))

    def _check(self, guess: Word) -> None:
        if len(guess) != self.words.length or not all("a" <= letter <= "z" for letter in guess):
            raise RefusalError(f"A guess must be {self.words.length} letters, A to Z.")

    def _fitting(self, turns: Sequence[Turn]) -> Array:
        answers = self._answers
        for guess, colors in turns:
            self._check(guess)
            codes = patterns_of(Spelling.of([guess]).keys[:, 0], self._spelling.pick(answers))
            answers = answers[codes == encode(colors)]
        return answers

    def _start(self, answers: Array, turns: Sequence[Turn], hard: bool) -> tuple[Tree, Position]:
        demands = 0
        for guess, colors in turns if hard else ():
            demands |= demands_of(guess, encode(colors))
        tree = Tree(self.words.guesses, self._spelling, hard=hard)
        return tree, Position(tuple(answers.tolist()), self.tries - len(turns), demands)

    def _opening(self, answers_only: bool) -> Ranking:
        if answers_only not in self._openings:
            guesses = self._answers if answers_only else None
            self._openings[answers_only] = Ranking(self._spelling, self._answers, guesses)
        return self._openings[answers_only]

    def _ranking(self, tree: Tree, position: Position, turns: Sequence[Turn]) -> Ranking:
        if turns:
            return entropy.ranking_at(tree, position)
        return self._opening(len(position.answers) <= 2 or position.tries <= 1)

    def _first_guess(self, tree: Tree, root: Position, opener: Word | None) -> int:
        if opener is None:
            return self._ranking(tree, root, ()).top(1)[0]
        if not self.words.has_guess(opener):
            raise RefusalError(f"{opener.upper()} is not a word that this list may guess.")
        return self._index(opener)

    def _ratings(self, words: Iterable[Word], answers: Array) -> tuple[Rating, ...]:
        picked, names = self._spelling.pick(answers), self._names(answers.tolist())
        return tuple(rate(word, picked, possible=holds(names, word)) for word in words)

    def _games(self, games: Iterable[Game]) -> dict[Word, tuple[Word, ...]]:
        return dict(sorted((game[-1], game) for game in map(self._names, games)))

    def _solution(self, answer: Word, guesses: Sequence[Word]) -> Solution:
        turns = play(guesses, answer)
        steps = tuple(
            Step(
                guess,
                score(guess, answer),
                self.rate(guess, turns[:played]).bits,
                len(self._fitting(turns[: played + 1])),
            )
            for played, guess in enumerate(guesses)
        )
        return Solution(answer, steps, solved=guesses[-1] == answer)
