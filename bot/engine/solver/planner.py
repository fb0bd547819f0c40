"""Searches that can stop at any time: ever wider passes, each starting from the last one's best."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from math import inf, log
from typing import NamedTuple

from bot.engine.results import BestPlay
from bot.engine.solver.budget import Budget, OutOfTimeError
from bot.engine.solver.entropy import games_from, play_out
from bot.engine.solver.search import EVERY_GUESS, Search
from bot.engine.solver.tree import LOSS, Cost, Game, Position, Tree

WIDTHS = (2, 8, EVERY_GUESS)
# A plan must cover every answer, so entropy play gets this long after the budget to fill the gaps.
GRACE_SECONDS = 1.0


def best_play(tree: Tree, position: Position, first: int, budget: Budget) -> BestPlay:
    """The best guess found from a position where entropy play would guess `first`."""
    size = len(position.answers)
    with suppress(OutOfTimeError):
        play_out(tree, position, budget, first)
        for width in WIDTHS:
            Search(tree, budget, width).solve(position, LOSS if width == EVERY_GUESS else inf)
    if position.cost == inf:
        costs = (
            len(b.answers) * (1.5 + 0.28 * log(len(b.answers) / 2)) if b.cost == inf else b.cost
            for b in tree.branches(position, first)
        )
        failures, total = divmod(size + sum(costs), LOSS)
        return BestPlay(tree.names[first], total / size, int(failures), proven=False)
    failures, total = divmod(position.cost, LOSS)
    guess = first if position.guess < 0 else position.guess
    return BestPlay(tree.names[guess], total / size, int(failures), position.cost == position.floor)


class Outcome(NamedTuple):
    games: list[Game]
    cost: Cost
    floor: Cost


def search_openers(
    tree: Tree,
    root: Position,
    openers: Sequence[int],
    budget: Budget,
    progress: Callable[[int, int], None],
) -> Outcome:
    size = len(root.answers)
    branches = {opener: tree.branches(root, opener) for opener in openers}

    def cost(opener: int) -> Cost:
        return size + sum(branch.cost for branch in branches[opener])

    def floor(opener: int) -> Cost:
        return size + sum(branch.floor for branch in branches[opener])

    with suppress(OutOfTimeError):
        for branch in branches[openers[0]]:
            play_out(tree, branch, budget)
        for turn, width in enumerate(WIDTHS):
            search = Search(tree, budget, width)
            for done, opener in enumerate(sorted(openers, key=cost), 1):
                for branch in branches[opener]:
                    best = min(LOSS, *map(cost, openers))
                    search.solve(
                        branch, best - floor(opener) + branch.floor if width == EVERY_GUESS else inf
                    )
                progress(turn * len(openers) + done, len(WIDTHS) * len(openers))
    root.guess = min(openers, key=cost)
    root.branches = branches[root.guess]
    games = list(games_from(tree, root, (), Budget(GRACE_SECONDS)))
    return Outcome(games, cost(root.guess), min(map(floor, openers)))
