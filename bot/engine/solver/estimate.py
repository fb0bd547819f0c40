"""A rough cost for a set of answers, to put promising guesses first. No proof rests on it."""

import numpy as np

from bot.engine.solver.budget import Budget
from bot.engine.solver.groups import sum_for_each
from bot.engine.solver.patterns import Array, Group, Spelling
from bot.engine.solver.ranking import Ranking

# Fitted to optimal play on five-letter words, from ten answers to a few thousand.
SPREAD = 0.024
# Sizes alone overrate guesses full of vowels, whose groups are the hardest to split further.
# A small reward for each group, in guesses for each answer, corrects that.
GROUP_REWARD = 0.002


def estimated_costs(most: int) -> Array:
    """About how many guesses good play needs in all, for each number of answers up to `most`."""
    sizes = np.arange(1, most + 1)
    return np.concatenate(([0], 2 * sizes - 1 + SPREAD * sizes * np.log(sizes) ** 2))


def shortlist_size(wanted: int) -> int:
    """How many guesses to estimate, out of the best by a cheaper measure."""
    return 24 + 4 * wanted


def most_promising(words: Spelling, guesses: Array, group: Group) -> Array:
    """The order of a few guesses by the estimated cost of the groups that they leave."""
    answers = np.array(group)
    keys = words.keys.take(guesses, axis=1)
    prices = estimated_costs(len(answers))
    prices[1:] -= GROUP_REWARD * len(answers)
    costs = sum_for_each(keys, words.pick(answers), prices)
    costs -= answers.take(answers.searchsorted(guesses), mode="clip") == guesses
    return costs.round(6).argsort(kind="stable")


def promising_guesses(
    words: Spelling, legal: "Array | None", group: Group, count: int, budget: Budget
) -> list[int]:
    """The guesses with the lowest estimated cost, among the best by entropy."""
    shortlist = np.array(Ranking(words, np.array(group), legal).top(shortlist_size(count), budget))
    if not len(shortlist):
        return []
    return list(shortlist[most_promising(words, shortlist, group)[:count]].tolist())
