"""Entropy play: always the guess that tells the most. `plain.hints` is the definition."""

import numpy as np

from bot.engine.solver.budget import Budget
from bot.engine.solver.ranking import Ranking
from bot.engine.solver.tree import NO_GUESS, Cost, Position, Tree

# Up to this many answers, counting every guess's groups gives the better ceiling for the time.
WORTH_COUNTING = 32


def must_answer(position: Position) -> bool:
    """Whether only a possible answer makes sense: it is a coin toss at worst, or the last try."""
    return len(position.answers) <= 2 or position.tries <= 1


def ranking_at(tree: Tree, position: Position, *, answers_only: bool = False) -> Ranking:
    """The guesses that a hint may name."""
    answers = np.array(position.answers)
    if answers_only or must_answer(position):
        return Ranking(tree.words, answers, answers)
    legal = tree.pool.legal(position.demands)
    block = tree.pool.block(position.answers, legal) if len(answers) <= WORTH_COUNTING else None
    return Ranking(tree.words, answers, legal, block)


def choose(tree: Tree, position: Position, budget: Budget | None = None) -> int:
    """The guess that entropy play makes. Out of time, a fair one that is quick to find."""
    if len(position.answers) <= 2:
        return position.answers[0]
    hurry = budget is not None and budget.spent
    if tree.is_small(position):
        # Nothing beats an answer that tells all the others apart, and there often is one.
        answer, groups = tree.sharpest_answer(position)
        if hurry or groups == len(position.answers):
            return answer
    return ranking_at(tree, position, answers_only=hurry).top(1, budget)[0]


def play_out(tree: Tree, position: Position, budget: Budget, guess: int = NO_GUESS) -> Cost:
    """Offer entropy play to this position and those below it, while the budget lasts."""
    if position.cost > position.floor:
        budget.check()
        if guess == NO_GUESS:
            guess = choose(tree, position, budget)
        branches = tree.branches(position, guess)
        below = sum(play_out(tree, branch, budget) for branch in branches)
        position.offer(guess, len(position.answers) + below, branches)
    return position.cost
