"""Entropy play: always the guess that tells the most. `plain.entropy_game` is the definition."""

from collections.abc import Iterator

from bot.engine.solver.budget import Budget
from bot.engine.solver.groups import FEW_ANSWERS
from bot.engine.solver.ranking import Ranking
from bot.engine.solver.tree import NO_GUESS, Cost, Game, Position, Tree


def ranking_at(tree: Tree, position: Position) -> Ranking:
    """The guesses worth a hint: only possible answers when the game must end now or next."""
    answers = tree.indexes(position)
    must_answer = len(answers) <= 2 or position.tries <= 1
    guesses = answers if must_answer else tree.legal(position)
    few = len(answers) <= FEW_ANSWERS // 2
    block = tree.rows.block(position.answers, guesses) if few else None
    return Ranking(tree.words, answers, guesses, block)


def choose(tree: Tree, position: Position, budget: Budget | None = None) -> int:
    """The guess that entropy play makes. Out of time, a good one."""
    answers = position.answers
    if len(answers) <= 2:
        return answers[0]
    if len(answers) <= 16:
        # Nothing beats an answer that tells all the others apart, and there often is one.
        columns = tree.rows.block(answers, tree.indexes(position)).T.tolist()
        for answer, codes in zip(answers, columns, strict=True):
            if len(set(codes)) == len(answers):
                return answer
    return ranking_at(tree, position).top(1, budget)[0]


def play_out(tree: Tree, position: Position, budget: Budget, guess: int = NO_GUESS) -> Cost:
    """Offer entropy play to this position and those below it, while the budget lasts."""
    if position.cost == position.floor:
        return position.cost
    budget.check()
    if guess == NO_GUESS:
        guess = choose(tree, position, budget)
    branches = tree.branches(position, guess)
    cost = len(position.answers) + sum(play_out(tree, branch, budget) for branch in branches)
    position.offer(guess, cost, branches)
    return position.cost


def games_from(
    tree: Tree, position: Position, played: Game = (), budget: Budget | None = None
) -> Iterator[Game]:
    """Each answer's game under the best known strategy, with entropy play where none is known."""
    guess = choose(tree, position, budget) if position.guess == NO_GUESS else position.guess
    played = (*played, guess)
    known = {branch.answers[0]: branch for branch in position.branches}
    for code, answers in tree.split(position, guess).items():
        if code == tree.win:
            yield played
        elif len(answers) <= 2:
            yield (*played, answers[0])
            if len(answers) == 2:
                yield (*played, *answers)
        else:
            branch = known.get(answers[0]) or tree.after(position, guess, code, answers)
            yield from games_from(tree, branch, played, budget)
