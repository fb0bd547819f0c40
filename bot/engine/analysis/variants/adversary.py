"""The adversary, which keeps as many words as it can."""

from collections.abc import Sequence
from math import log2
from typing import NamedTuple

from bot.engine.analysis.advisers import Adviser
from bot.engine.analysis.conflicts import explain_no_fit
from bot.engine.analysis.grades import marked_down, mean
from bot.engine.analysis.variants.base import Boards, Variant
from bot.engine.game.round import Move, Round, first_fault
from bot.engine.game.scoring import Turn, Word
from bot.engine.solver import Budget
from bot.engine.solver.adversary import AdversarySolver, Win
from bot.engine.words.wordlist import WordList
from bot.errors import Message, RefusalError


class AdversaryHint(NamedTuple):
    words: WordList
    candidates: tuple[Word, ...]
    win: Win
    tries_left: int

    @property
    def word(self) -> Word:
        """The word to play."""
        return self.win.guesses[0]

    @property
    def bits(self) -> float:
        return log2(len(self.candidates) / self.win.remaining[0])


class AdversaryGame(NamedTuple):
    words: WordList
    turns: tuple[Turn, ...]
    remaining: tuple[int, ...]
    """The words that the adversary kept after each row."""
    given: int
    """How many of the first guesses were given to the solver."""
    proven: bool
    """Whether no win after those is shorter."""
    tries: int
    hard: bool
    left_out: Message | None = None
    """Why the rest of the given guesses were not played."""

    @property
    def guesses(self) -> tuple[Word, ...]:
        return tuple(turn.guess for turn in self.turns)

    @property
    def solved(self) -> bool:
        return len(self.turns) <= self.tries


class AdversaryGrade(NamedTuple):
    turn: Turn
    before: int
    after: int
    best: Win
    """What a hint recommends."""
    needed: int
    """The guesses of the shortest win found that begins with this one."""

    @property
    def skill(self) -> int:
        """The hint's win as a percentage of this one's."""
        if self.turn.won:
            return 100
        skill = min(100, round(100 * len(self.best.turns) / self.needed))
        told, most = (log2(self.before / left) for left in (self.after, self.best.remaining[0]))
        return marked_down(skill, told, most)


class AdversaryReview(NamedTuple):
    words: WordList
    grades: tuple[AdversaryGrade, ...]
    """Of the player's own guesses."""
    solution: AdversaryGame

    @property
    def dealt(self) -> tuple[Turn, ...]:
        """The rows that a race dealt before those. The solver starts from them too."""
        return self.solution.turns[: self.solution.given]

    @property
    def luck(self) -> None:
        """The adversary leaves nothing to chance."""

    @property
    def won(self) -> bool:
        return bool(self.grades) and self.grades[-1].turn.won

    @property
    def skill(self) -> int:
        return mean([grade.skill for grade in self.grades], 0)


class Adversary(Variant):
    def hint(self, rows: Boards, budget: Budget) -> AdversaryHint:
        turns = tuple(rows[0])
        if any(turn.won for turn in turns):
            raise RefusalError("That game is already won.")
        if (solver := self._first_fit(turns)) is None:
            raise explain_no_fit(self.advisers(), turns)
        win = self._search(solver, turns, budget)
        tries_left = self.rules.tries - len(turns)
        return AdversaryHint(solver.words, solver.candidates(turns), win, tries_left)

    def review(self, game: Round, budget: Budget) -> AdversaryReview:
        # The adversary's replies come from one list, so that list grades every row.
        turns, budget = game.turns, self._for_searches(budget)
        solver = self._first_fit(turns) or AdversarySolver(self.words.with_answers(game.secrets))
        dealt = turns[: self.rules.dealt_guesses]
        positions = [turns[:row] for row in range(len(dealt), len(turns) + 1)]
        wins = [self._search(solver, position, budget) for position in positions]
        kept = [solver.remaining(position) for position in positions]
        grades = []
        for row, turn in enumerate(turns[len(dealt) :]):
            # Every later win follows this guess, and so does this row's if the guess was its hint.
            first = row if wins[row].turns[0] == turn else row + 1
            total = min(later + len(wins[later].turns) for later in range(first, len(wins)))
            grades.append(AdversaryGrade(turn, kept[row], kept[row + 1], wins[row], total - row))
        return AdversaryReview(solver.words, tuple(grades), self._game(solver, dealt, wins[0]))

    def solve(
        self, given: Sequence[Word], budget: Budget, opener: Sequence[Word] = ()
    ) -> AdversaryGame:
        game, solver = self.against([*opener, *given]), self._solver(next(self.advisers()))
        # This is found too late for a private refusal on Discord, so the reply explains it.
        allowed, fault = first_fault(game) or (None, None)
        turns = game.turns[:allowed]
        played = self._game(solver, turns, self._search(solver, turns, budget))
        return played._replace(left_out=fault)

    def against(self, guesses: Sequence[Word]) -> Round:
        """The round that these guesses make, whether or not the rules allow them."""
        solver, turns = self._solver(next(self.advisers())), list[Turn]()
        for guess in guesses[: self.rules.tries]:
            turns.append(solver.reply(guess, turns))
        moves = tuple(Move(guess, 0) for guess in guesses)
        return Round(solver.candidates(turns)[0], self.rules, moves=moves)

    def _game(self, solver: AdversarySolver, opening: Sequence[Turn], win: Win) -> AdversaryGame:
        kept = [solver.remaining(opening[: row + 1]) for row in range(len(opening))]
        turns, remaining, rules = (*opening, *win.turns), (*kept, *win.remaining), self.rules
        return AdversaryGame(
            solver.words, turns, remaining, len(opening), win.proven, rules.tries, rules.hard
        )

    def _search(self, solver: AdversarySolver, turns: Sequence[Turn], budget: Budget) -> Win:
        if turns and turns[-1].won:
            return Win((), (), proven=True)
        search = solver.shortest_win if self.method.prove else solver.advice
        return search(turns, hard=self.rules.hard, budget=budget)

    def _first_fit(self, turns: Sequence[Turn]) -> AdversarySolver | None:
        return next((it for it in map(self._solver, self.advisers()) if it.remaining(turns)), None)

    def _solver(self, adviser: Adviser) -> AdversarySolver:
        return self._kept.get((adviser, self.rules.mode), lambda: AdversarySolver(adviser.words))
