"""Grade each guess of a game for skill and for luck, and play the solver's game beside it."""

from collections.abc import Callable, Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple, TypeAlias

from bot.engine.analysis.advisers import Adviser, ListAdviser, Turns, first_that_fits
from bot.engine.analysis.grades import (
    MAX_WORDS_SIFTED,
    Edge,
    Left,
    mean,
    skill_by_search,
    skill_by_worth,
)
from bot.engine.game.clues import ignored_clue
from bot.engine.game.scoring import Turn, Word, play, score
from bot.engine.results import Rating, Solution, Step, Strategy
from bot.engine.solver import Budget, Solver
from bot.engine.solver.checks import as_guess, as_strategy
from bot.engine.words.wordlist import WordList
from bot.errors import Message, RefusalError

Pools: TypeAlias = Callable[[], Iterable[Adviser]]
"""The game's adviser, and then wider ones for rows that none of its words fit."""

MAX_WORDS_NAMED = 8


class Grade(NamedTuple):
    turn: Turn
    before: int
    after: int
    bits: float
    """Expected before the colors were seen."""
    gained: float
    best: Rating
    skill: int
    luck: int
    ignored: str | None
    """The clue that had already ruled the guess out as the answer."""
    clue: Message | None = None
    """The same clue, to be worded in any language."""
    left: tuple[Word, ...] = ()
    """The words left after the guess, likeliest first, if it missed and they are few."""
    added_risk: float = 0.0
    """How much likelier a loss is than after the best guess. Only a search finds this."""
    is_last_try: bool = False
    chance: float = 0.0
    """That the guess was the answer, before the colors were seen."""
    best_chance: float = 0.0
    added_guesses: float = 0.0
    """How many more are expected than after the best guess. Only a search finds this."""
    words_left: Left = Left(0)
    """None are left if no word that the solver knows fits."""
    is_graded: bool = True
    """False if no word that the solver knows fitted the rows before it."""

    def __repr__(self) -> str:
        return f"<Grade {self.turn.guess}: skill {self.skill}, luck {self.luck}>"

    @property
    def edge(self) -> Edge:
        bits, chance = self.best.bits - self.bits, self.best_chance - self.chance
        return Edge(self.best.word, bits, chance, self.added_risk, self.added_guesses)


class Review(NamedTuple):
    words: WordList
    grades: tuple[Grade, ...]
    solution: Solution
    """How the solver does on the same word."""

    def __repr__(self) -> str:
        guesses = " ".join(grade.turn.guess for grade in self.grades)
        return (
            f"<Review of {self.solution.answer}: {guesses}, skill {self.skill}, luck {self.luck}>"
        )

    @property
    def won(self) -> bool:
        return bool(self.grades) and self.grades[-1].turn.won

    @property
    def skill(self) -> int:
        """The mean of the guesses' grades. A game with no guess has 0."""
        return mean([grade.skill for grade in self.grades if grade.is_graded], 0)

    @property
    def luck(self) -> int:
        """The mean over the guesses that could have gone more than one way."""
        return mean([grade.luck for grade in self.grades if grade.bits > 0], 50)


class LucklessReview(Review):
    """Of a game against another game's adversary, which leaves nothing to chance."""

    @property
    def luck(self) -> None:  # type: ignore[override]
        return None


def review(
    solver: Solver,
    guesses: Sequence[Word],
    answer: Word,
    *,
    hard: bool = False,
    strategy: Strategy = Strategy.ENTROPY,
) -> Review:
    """Grade a game on the solver's list, with the solver's tries."""
    words, adviser = solver.words, ListAdviser(solver)
    if not words.has_answer(as_guess(answer, words)):
        raise RefusalError(f"{words.alphabet.upper(answer)} is not an answer of this list.")
    guesses = [as_guess(guess, words) for guess in guesses]
    return grade_game(lambda: [adviser], guesses, answer, hard=hard, strategy=strategy)


def grade_game(
    pools: Pools,
    guesses: Sequence[Word],
    answer: Word,
    *,
    hard: bool = False,
    strategy: Strategy = Strategy.OPTIMAL,
    budget: Budget | None = None,
) -> Review:
    """Each row is graded on the first pool that fits the rows before it."""
    if strategy not in (Strategy.ENTROPY, Strategy.OPTIMAL):
        as_strategy(strategy)
        raise RefusalError("A review's strategy is entropy or optimal.")
    first, budget = next(iter(pools())), budget or Budget()
    if answer in guesses[:-1]:
        raise RefusalError("guesses_after_win", word=first.words.alphabet.upper(answer))
    # Once no list has a word that fits, all that is left to compare with is the answer.
    alone = first.words._replace(answers=(answer,), guesses=(answer,))
    last_resort = ListAdviser(Solver(alone, tries=first.tries))
    turns = play(guesses, answer)
    judges = [first_that_fits(pools(), turns[:row]) or last_resort for row in range(len(turns) + 1)]
    grades = []
    for row, (judge, following) in enumerate(pairwise(judges), 1):
        grade = _grade(judge, following, turns[:row], hard, strategy, budget)
        left = Left(0) if following is last_resort else grade.words_left
        grades.append(grade._replace(words_left=left, is_graded=judge is not last_resort))
    solution = follow_advice(pools, answer, hard=hard, strategy=strategy, budget=budget)
    return Review(first.words, tuple(grades), solution)


def follow_advice(
    pools: Pools, answer: Word, *, hard: bool, strategy: Strategy, budget: Budget
) -> Solution:
    """The game of a player who takes every hint. The answer only ever supplies the colors."""
    turns: Turns = ()
    steps = []
    adviser = first_that_fits(pools(), turns)
    while adviser and len(turns) < adviser.tries and not (turns and turns[-1].won):
        best = _best(adviser, turns, hard, strategy, budget)
        turns = (*turns, Turn(best.word, score(best.word, answer)))
        adviser = first_that_fits(pools(), turns)
        steps.append(Step(*turns[-1], best.bits, adviser.count(turns) if adviser else 0))
    return Solution(answer, tuple(steps), turns[-1].won)


def better_known_first(
    solution: Solution, familiarity: Callable[[Word], int], solver: Solver
) -> Solution:
    """The same game, but where it tossed up between two words it tries the better-known one."""
    turns: Turns = ()
    for row, step in enumerate(solution.steps):
        pair = solver.candidates(turns)
        if len(pair) == 2 and step.guess in pair:
            guess = max(pair, key=lambda word: (familiarity(word), word == step.guess))
            steps = (*solution.steps[:row], Step(guess, score(guess, solution.answer), 1.0, 1))
            if guess != solution.answer and len(steps) < solver.tries:
                steps += (Step(solution.answer, score(solution.answer, solution.answer), 0.0, 1),)
            if guess != step.guess:
                return solution._replace(steps=steps, solved=steps[-1].guess == solution.answer)
        turns = (*turns, Turn(step.guess, step.colors))
    return solution


def _best(adviser: Adviser, turns: Turns, hard: bool, strategy: Strategy, budget: Budget) -> Rating:
    if strategy == Strategy.OPTIMAL:
        return adviser.rate(adviser.recommend(turns, hard, budget).guess, turns)
    return adviser.advice(turns, hard, 1, budget).hints[0]


def _grade(
    adviser: Adviser,
    following: Adviser,
    rows: Turns,
    hard: bool,
    strategy: Strategy,
    budget: Budget,
) -> Grade:
    earlier, turn = rows[:-1], rows[-1]
    position = adviser.at(earlier, hard)
    played, best = (
        adviser.rate(turn.guess, earlier),
        _best(adviser, earlier, hard, strategy, budget),
    )
    chance, best_chance = position.chance(turn.guess), position.chance(best.word)
    added_risk, added_guesses, is_last_try = 0.0, 0.0, len(rows) >= adviser.tries
    if is_last_try:
        # On the last try bits are of no use.
        skill = skill_by_worth(chance, best_chance)
    elif strategy == Strategy.OPTIMAL:
        better, prospect = adviser.compare(turn.guess, earlier, hard, budget)
        skill, added_risk = skill_by_search(prospect, better), max(0, prospect.risk - better.risk)
        added_guesses = prospect.expected - better.expected
    else:
        skill = skill_by_worth(played.bits + chance, best.bits + best_chance)
    after = 1 if turn.won else following.count(rows)
    left = following.candidates(rows) if after <= MAX_WORDS_SIFTED and not turn.won else ()
    clue = ignored_clue(turn.guess, earlier, adviser.words.alphabet)
    return Grade(
        turn=turn,
        before=len(position),
        after=after,
        bits=played.bits,
        gained=position.gained(*turn),
        best=best,
        skill=skill,
        luck=round(round(100 * position.luck(*turn), 6)),
        ignored=str(clue) if clue else None,
        clue=clue,
        left=left if after <= MAX_WORDS_NAMED else (),
        added_risk=added_risk,
        is_last_try=is_last_try,
        chance=chance,
        best_chance=best_chance,
        added_guesses=added_guesses,
        words_left=Left(after, following.familiar(left), bool(left)),
    )
