"""Two, four or eight boards that share each guess."""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from bot.engine.analysis.advisers import Adviser, DictionaryAdviser
from bot.engine.analysis.conflicts import explain_no_fit
from bot.engine.analysis.grades import (
    MAX_WORDS_SIFTED,
    Edge,
    Left,
    marked_down,
    mean,
    skill_on_boards,
)
from bot.engine.analysis.variants.base import Boards, Variant
from bot.engine.game.round import Round, replay
from bot.engine.game.scoring import Pattern, Turn, Word, play, score
from bot.engine.solver import Budget
from bot.engine.solver.boards import BoardsSolver, Option
from bot.engine.solver.checks import as_listed_guess
from bot.engine.solver.indexed import NoWordFitsError
from bot.engine.words.library import list_holding
from bot.engine.words.wordlist import WordList

MAX_WORDS_NAMED = 6


class BoardsHint(NamedTuple):
    words: WordList
    candidates: tuple[tuple[Word, ...], ...]
    """The answers that fit each board, likeliest first. A solved board has none."""
    options: tuple[Option, ...]
    """Best first. A won game has none."""
    tries_left: int

    @property
    def word(self) -> Word:
        """The word to play."""
        return self.options[0].word

    def boards_for(self, word: Word) -> list[int]:
        """The boards, from 1, whose secret the word could be."""
        return [number for number, words in enumerate(self.candidates, 1) if word in words]


class BoardsStep(NamedTuple):
    guess: Word
    colors: tuple[Pattern | None, ...]
    """None on a board that was already solved."""
    remaining: tuple[int, ...]
    """The words left on each board after the guess; 0 on a solved one."""
    solved: int | None
    """The board that it solved, from 1."""


class BoardsGame(NamedTuple):
    words: WordList
    secrets: tuple[Word, ...]
    steps: tuple[BoardsStep, ...]
    tries: int

    @property
    def guesses(self) -> tuple[Word, ...]:
        return tuple(step.guess for step in self.steps)

    @property
    def boards_solved(self) -> int:
        return sum(step.solved is not None for step in self.steps)

    @property
    def solved(self) -> bool:
        return self.boards_solved == len(self.secrets)

    @property
    def lost_by(self) -> BoardsStep | None:
        """The first guess after which there were more open boards than tries."""
        misses = [step for step in self.steps if not step.solved]
        return next(iter(misses[max(0, self.tries - len(self.secrets)) :]), None)


class BoardsGrade(NamedTuple):
    step: BoardsStep
    before: tuple[int, ...]
    played: Option
    best: Option
    """What a hint recommends."""
    skill: int
    luck: int
    left: tuple[tuple[Word, ...], ...]
    """The words left on each board after the guess, if there are few in all."""
    words_left: Left
    is_graded: bool
    """False if no word that the solver knows fitted the rows before it."""

    @property
    def edge(self) -> Edge:
        best, played = self.best, self.played
        gains = best.bits - played.bits, best.chance - played.chance
        return Edge(best.word, *gains, played.risk - best.risk, played.expected - best.expected)


class BoardsReview(NamedTuple):
    game: BoardsGame
    grades: tuple[BoardsGrade, ...]
    solution: BoardsGame
    """How the solver does on the same secrets."""

    @property
    def words(self) -> WordList:
        return self.game.words

    @property
    def skill(self) -> int:
        """The mean over real choices, which playing a certain word is not."""
        graded = [grade for grade in self.grades if grade.is_graded]
        choices = [grade for grade in graded if not grade.played.is_certain] or graded
        return mean([grade.skill for grade in choices], 0)

    @property
    def luck(self) -> int:
        """The mean over the guesses that could have gone more than one way."""
        return mean([it.luck for it in self.grades if it.is_graded and it.played.bits], 50)


class _Judge(NamedTuple):
    adviser: Adviser
    solver: BoardsSolver
    rows: Boards
    is_listed: bool = True
    """False if the rows fit only once the secrets are added to the list."""

    def candidates(self) -> tuple[tuple[Word, ...], ...]:
        if not isinstance(self.adviser, DictionaryAdviser):
            return self.solver.candidates(self.rows)
        pairs = zip(self.rows, self.solver.remaining(self.rows), strict=True)
        return tuple(self.adviser.candidates(tuple(turns)) if left else () for turns, left in pairs)


class SeveralBoards(Variant):
    def hint(self, rows: Boards, budget: Budget) -> BoardsHint:
        judge = self._first_fit(rows)
        if judge is None:
            for board, turns in enumerate(map(tuple, rows), 1):
                is_open = not any(turn.won for turn in turns)
                if is_open and not any(adviser.count(turns) for adviser in self.advisers()):
                    problem = explain_no_fit(self.advisers(), turns).message
                    raise NoWordFitsError("board_conflicts", board=board, problem=problem)
            # The boards have too few words between them, which the solver refuses.
            adviser = next(self.advisers())
            judge = _Judge(adviser, self._solver(adviser), rows)
        options = judge.solver.options(rows, top=self.method.top, budget=budget)
        tries_left = self.rules.tries - max(map(len, rows), default=0)
        return BoardsHint(judge.adviser.words, judge.candidates(), options, tries_left)

    def review(self, game: Round, budget: Budget) -> BoardsReview:
        budget, secrets = self._for_searches(budget), game.secrets
        judges = self._judges(game.guesses, secrets)
        played = self._game(game.guesses, secrets, judges)
        grades = tuple(
            _grade(step, judges[row], judges[row + 1], secrets, budget)
            for row, step in enumerate(played.steps)
        )
        return BoardsReview(played, grades, self._play(secrets, (), budget))

    def solve(
        self, given: Sequence[Word], budget: Budget, opener: Sequence[Word] = ()
    ) -> BoardsGame:
        replay(self.rules, (), given)
        words = list_holding(self.lists(), *given)
        alone = SeveralBoards(self.rules, lambda: [words], self._adviser, self.method, self._kept)
        return alone._play(given, [as_listed_guess(it, words) for it in opener], budget)

    def _play(self, secrets: Sequence[Word], opener: Sequence[Word], budget: Budget) -> BoardsGame:
        """The game of a player who takes every hint, up to the last try."""
        guesses: list[Word] = []
        while len(guesses) < self.rules.tries and not set(secrets) <= set(guesses):
            judge = self._first_fit(rows_of(guesses, secrets))
            if judge is None:
                break
            given = opener[len(guesses) :]
            guesses.append(given[0] if given else _best(judge, budget).word)
        return self._game(guesses, secrets, self._judges(guesses, secrets))

    def _game(
        self, guesses: Sequence[Word], secrets: Sequence[Word], judges: Sequence[_Judge]
    ) -> BoardsGame:
        steps = []
        for row, (guess, judge) in enumerate(zip(guesses, judges[1:], strict=True), 1):
            colors = tuple(turns[-1].colors if len(turns) == row else None for turns in judge.rows)
            solves = guess in secrets and guess not in guesses[: row - 1]
            solved = secrets.index(guess) + 1 if solves else None
            steps.append(BoardsStep(guess, colors, judge.solver.remaining(judge.rows), solved))
        return BoardsGame(judges[0].adviser.words, tuple(secrets), tuple(steps), self.rules.tries)

    def _judges(self, guesses: Sequence[Word], secrets: Sequence[Word]) -> list[_Judge]:
        """One for the empty boards, and one for the rows after each guess."""
        judges = []
        for row in range(len(guesses) + 1):
            rows = rows_of(guesses[:row], secrets)
            if (judge := self._first_fit(rows)) is None:
                adviser = self._adviser(self.words.with_answers(secrets))
                judge = _Judge(adviser, self._solver(adviser), rows, is_listed=False)
            judges.append(judge)
        return judges

    def _first_fit(self, rows: Boards) -> _Judge | None:
        for adviser in self.advisers():
            with suppress(NoWordFitsError):
                self._solver(adviser).remaining(rows)
                return _Judge(adviser, self._solver(adviser), rows)
        return None

    def _solver(self, adviser: Adviser) -> BoardsSolver:
        weighted = adviser.weighted.words if isinstance(adviser, DictionaryAdviser) else None
        words, boards, tries = adviser.words, self.rules.mode.boards, self.rules.tries
        return self._kept.get(
            (adviser, boards), lambda: BoardsSolver(words, boards, tries=tries, weighted=weighted)
        )


def rows_of(guesses: Sequence[Word], secrets: Sequence[Word]) -> list[tuple[Turn, ...]]:
    """The rows that these guesses make on each board."""
    ends = [guesses.index(secret) + 1 if secret in guesses else None for secret in secrets]
    return [play(guesses[:end], secret) for end, secret in zip(ends, secrets, strict=True)]


def _best(judge: _Judge, budget: Budget) -> Option:
    return judge.solver.options(judge.rows, top=1, budget=budget)[0]


def _grade(
    step: BoardsStep, judge: _Judge, following: _Judge, secrets: Sequence[Word], budget: Budget
) -> BoardsGrade:
    before, best = judge.solver.remaining(judge.rows), _best(judge, budget)
    played = best if step.guess == best.word else judge.solver.rate(step.guess, judge.rows)
    skill = skill_on_boards(played.cost - best.cost, best.expected, sum(map(bool, before)))
    skill = marked_down(skill, played.bits + played.chance, best.bits + best.chance)
    is_sifted = sum(step.remaining) <= MAX_WORDS_SIFTED and following.is_listed
    each = following.candidates() if is_sifted else ()
    words = dict.fromkeys(word for own in each for word in own)
    count = len(words) if is_sifted else sum(step.remaining) * following.is_listed
    left = Left(count, following.adviser.familiar(words), is_sifted)
    few = each if sum(step.remaining) <= MAX_WORDS_NAMED else ()
    skill, luck = 100 if played.is_certain else skill, _luck(step.guess, judge, secrets)
    return BoardsGrade(step, before, played, best, skill, luck, few, left, judge.is_listed)


def _luck(guess: Word, judge: _Judge, secrets: Sequence[Word]) -> int:
    """A listed word with the same colors stands in for a secret that the list lacks."""
    dealt, words = list(secrets), judge.solver.words
    for board, secret in enumerate(secrets):
        if not words.has_answer(secret):
            fitting, colors = judge.solver.candidates(judge.rows)[board], score(guess, secret)
            alike = (word for word in fitting if score(guess, word) == colors)
            # Any word will do for a board that is already solved.
            free = (word for word in (alike if fitting else words.answers) if word not in dealt)
            if not (stand_in := next(free, None)):
                return 50
            dealt[board] = stand_in
    return round(100 * judge.solver.luck(guess, judge.rows, dealt))
