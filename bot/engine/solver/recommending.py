"""The search that hints and reviews share: one guess to recommend, and what any guess costs."""

from collections.abc import Callable, Sequence
from contextlib import suppress

from bot.engine.game.scoring import Word
from bot.engine.results import BestPlay
from bot.engine.solver.budget import Budget, OutOfTimeError
from bot.engine.solver.entropy import play_out
from bot.engine.solver.passes import best_play, priced, run_passes
from bot.engine.solver.search import Search
from bot.engine.solver.traits import traits_of
from bot.engine.solver.tree import Cost, Position, Tree


def recommend(
    tree: Tree,
    position: Position,
    ranked: Sequence[int],
    preference: Callable[[Word], int],
    budget: Budget,
) -> BestPlay:
    """The best guess found. `ranked` has the best by entropy, among which a tie is settled.

    Of equally good guesses, a possible answer comes first and the higher preference next.
    """
    play = best_play(tree, position, ranked[0], budget)
    if play.estimated:
        return play
    possible = {tree.names[answer] for answer in position.answers}

    def order(word: Word) -> tuple[bool, int]:
        return word not in possible, -preference(word)

    with suppress(OutOfTimeError):
        for guess in sorted(ranked, key=lambda guess: order(tree.names[guess])):
            if order(tree.names[guess]) >= order(play.guess):
                break
            if _costs_at_most(tree, position, guess, position.cost, budget):
                return play._replace(guess=tree.names[guess])
    return play


def outlook(tree: Tree, position: Position, guess: Word, budget: Budget) -> BestPlay:
    """What any letters cost, with the best play found after them."""
    played = traits_of(guess, tree.words.alphabet)
    groups: dict[int, list[int]] = {}
    for answer in position.answers:
        groups.setdefault(played & tree.traits[answer], []).append(answer)
    groups.pop(played, None)
    branches = [tree.after(position, *group) for group in groups.items()]
    with suppress(OutOfTimeError):
        for branch in branches:
            play_out(tree, branch, budget)
        run_passes(tree, branches, budget)
    return priced(guess, len(position.answers), branches)


def _costs_at_most(tree: Tree, position: Position, guess: int, cost: Cost, budget: Budget) -> bool:
    budget.check()
    branches = tree.branches(position, guess)
    slack = cost - len(position.answers) - sum(branch.floor for branch in branches)
    search = Search(tree, budget)
    for branch in branches:
        if slack < 0:
            return False
        floor = branch.floor
        slack -= search.solve(branch, floor + slack + 1) - floor
    return slack >= 0
