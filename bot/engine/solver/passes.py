"""Searches that can stop at any time: ever wider passes, each starting from the last one's best."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from math import inf
from typing import NamedTuple, TypeAlias

from bot.engine.game.scoring import Word
from bot.engine.results import BestPlay
from bot.engine.solver.budget import Budget, OutOfTimeError
from bot.engine.solver.entropy import play_out
from bot.engine.solver.estimate import estimated_costs
from bot.engine.solver.policy import Policy, policy_of
from bot.engine.solver.search import EVERY_GUESS, Search
from bot.engine.solver.tree import LOSS, NO_GUESS, Cost, Position, Tree

Progress: TypeAlias = Callable[[int, int], None]

# These passes are only for games in which look-alikes have caused a loss.
RESCUE_WIDTHS = (4, 48)
WIDTHS = (*sorted((3, 12, *RESCUE_WIDTHS)), EVERY_GUESS)
# For each answer. Most branches are proven in fewer steps, and so sooner than by way of passes.
QUICK_STEPS = 50


class SearchResult(NamedTuple):
    """The best strategy found from some openers."""

    cost: Cost
    floor: Cost
    """No strategy from any of the openers costs less."""
    opener: int
    policy: Policy
    openers_tried: int
    finished: bool
    """Whether the search ran to its end, so that more time would change nothing."""

    @property
    def proven(self) -> bool:
        return self.floor >= self.cost and self.cost < LOSS

    @property
    def unwinnable(self) -> bool:
        return self.floor >= LOSS


def run_pass(search: Search, position: Position, limit: Cost = inf) -> Cost:
    """Search the position if this pass is meant for it, and return its bound."""
    if search.width in RESCUE_WIDTHS and position.cost < LOSS and not search.wary:
        return search.bound(position)
    # The last pass looks only for strategies that win every game: floors say little of losses,
    # so proving that none loses fewer would mean trying nearly everything.
    if search.width == EVERY_GUESS:
        return search.solve(position, min(limit, LOSS))
    if search.wary:
        search.solve(position, min(limit, LOSS))
    return search.solve(position, limit)


def run_passes(tree: Tree, positions: Sequence[Position], budget: Budget) -> None:
    wary = False
    for width in WIDTHS:
        search = Search(tree, budget, width, wary=wary)
        for position in positions:
            run_pass(search, position)
        wary |= any(position.cost >= LOSS for position in positions)


def best_play(tree: Tree, position: Position, entropy_guess: int, budget: Budget) -> BestPlay:
    """The best guess that the budget allows finding."""
    with suppress(OutOfTimeError):
        play_out(tree, position, budget, entropy_guess)
        run_passes(tree, [position], budget)
    size = len(position.answers)
    if position.cost == inf:
        branches = tree.branches(position, entropy_guess)
        return priced(tree.names[entropy_guess], size, branches)._replace(proven=False)
    guess = entropy_guess if position.guess == NO_GUESS else position.guess
    failures, total = divmod(position.cost, LOSS)
    proven = position.cost == position.floor
    return BestPlay(tree.names[guess], max(1.0, total / size), int(failures), proven)


def priced(guess: Word, answers: int, branches: Sequence[Position]) -> BestPlay:
    """A guess by what its branches cost. One with no known strategy is estimated from its size."""
    prices = estimated_costs(answers).tolist()
    costs = [prices[len(each.answers)] if each.cost == inf else each.cost for each in branches]
    failures, total = divmod(answers + sum(costs), LOSS)
    proven = all(branch.cost == branch.floor for branch in branches)
    estimated = any(branch.cost == inf for branch in branches)
    return BestPlay(guess, max(1.0, total / answers), int(failures), proven, estimated)


class Opening:
    """A first guess, any fixed guesses that follow it, and the positions that they lead to."""

    def __init__(self, tree: Tree, root: Position, guess: int, then: Sequence[int] = ()) -> None:
        self.guess = guess
        self._guesses_made = 0
        self._has_lost = False
        positions = [root]
        for fixed in (guess, *then):
            self._guesses_made += sum(len(position.answers) for position in positions)
            positions = [branch for it in positions for branch in tree.branches(it, fixed)]
        self.branches = sorted(positions, key=lambda branch: len(branch.answers))

    @property
    def cost(self) -> Cost:
        return self._guesses_made + sum(branch.cost for branch in self.branches)

    @property
    def floor(self) -> Cost:
        return self._guesses_made + sum(branch.floor for branch in self.branches)

    def prove_while_quick(self, tree: Tree, budget: Budget) -> None:
        """Solve branches outright, smallest first, until one turns out to need the passes."""
        for branch in self.branches:
            budget.check(0)
            allowance = budget.part(steps=QUICK_STEPS * len(branch.answers))
            try:
                Search(tree, allowance).solve(branch, LOSS)
            except OutOfTimeError:
                return
            finally:
                budget.spend(allowance.used)

    def improve(
        self, tree: Tree, budget: Budget, width: int, limit: Cost, advance: Callable[[int], None]
    ) -> None:
        """Solve each branch, until it is clear that their sum cannot be under the limit."""
        search = Search(tree, budget, width, wary=self._has_lost and self.floor < LOSS)
        slack = limit - self._guesses_made - sum(map(search.bound, self.branches))
        # A branch that loses games is likeliest to end the matter. Large ones take longest, and
        # gain most from a tight limit, so they come last.
        for branch in sorted(self.branches, key=lambda branch: not LOSS <= branch.cost < inf):
            if slack > 0:
                slack += search.bound(branch)
                slack -= run_pass(search, branch, slack)
            advance(len(branch.answers))
        self._has_lost |= min(limit, self.cost) >= LOSS


def search_openers(
    tree: Tree,
    root: Position,
    openers: Sequence[int],
    budget: Budget,
    progress: Progress,
    then: Sequence[int] = (),
) -> SearchResult:
    """The best strategy from any of the openers, of which the most promising comes first."""
    openings = [Opening(tree, root, opener, then) for opener in openers]
    done, total = 0, steps_needed(root, openers, then)

    def advance(steps: int) -> None:
        nonlocal done
        done += steps
        progress(done, total)

    finished = False
    with suppress(OutOfTimeError):
        if budget.limited:
            for branch in openings[0].branches:
                play_out(tree, branch, budget)
        openings[0].prove_while_quick(tree, budget)
        for width in WIDTHS:
            for opening in sorted(openings, key=lambda opening: opening.cost):
                # The first pass prices every opener, so that the others can take the best first.
                best = inf if width == WIDTHS[0] else min(rival.cost for rival in openings)
                limit = min(best, LOSS) if width == EVERY_GUESS else best
                opening.improve(tree, budget, width, limit, advance)
        finished = True
    winner = min(openings, key=lambda opening: opening.cost)
    policy = policy_of(tree, root, winner.guess, winner.branches)
    floor = min(opening.floor for opening in openings)
    tried = max(1, sum(opening.cost < inf for opening in openings))
    return SearchResult(
        winner.cost, floor, winner.guess, policy, len(openings) if finished else tried, finished
    )


def steps_needed(root: Position, openers: Sequence[int], then: Sequence[int] = ()) -> int:
    """Progress counts each answer that an opener leaves, once for each pass."""
    left = set(root.answers).difference(then)
    return len(WIDTHS) * sum(len(left) - (opener in left) for opener in openers)
