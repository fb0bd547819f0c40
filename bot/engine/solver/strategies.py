"""The strategies besides entropy and the search: minimax, most groups, and a caller's own."""

import reprlib
from bisect import bisect_left
from functools import partial

import numpy as np

from bot.engine.game.clues import hard_mode_fault
from bot.engine.game.scoring import Turn, color_letters, play
from bot.engine.results import GameState, Measure, Strategy, StrategyFunction
from bot.engine.solver.entropy import must_answer
from bot.engine.solver.groups import FEW_ANSWERS, count_repeats
from bot.engine.solver.policy import Chooser, Game
from bot.engine.solver.sizes import measure
from bot.engine.solver.tree import Position, Tree
from bot.engine.words.wordlist import WordList
from bot.errors import Message, RefusalError


def chooser_for(strategy: Strategy | StrategyFunction, tree: Tree, words: WordList) -> Chooser:
    if callable(strategy):
        return partial(_ask, strategy, tree, words)
    by = {Strategy.MINIMAX: Measure.WORST, Strategy.MOST_GROUPS: Measure.GROUPS}[strategy]
    return partial(_lowest, by, tree)


def _lowest(by: Measure, tree: Tree, position: Position, _: Game) -> int:
    """The legal guess that measures least. On a tie a possible answer, then alphabetical order."""
    if len(position.answers) <= 2:
        return position.answers[0]
    if tree.is_small(position):
        answer, groups = tree.sharpest_answer(position)
        if groups == len(position.answers):
            return answer
    answers = np.array(position.answers)
    legal = answers if must_answer(position) else tree.pool.legal(position.demands)
    guesses = tree.pool.guesses if legal is None else legal
    if by is Measure.GROUPS and len(answers) <= FEW_ANSWERS:
        measures = count_repeats(tree.pool.block(position.answers, legal))
    else:
        measures = measure(by, tree.words.keys.take(guesses, axis=1), tree.words.pick(answers))
    ranks = 2 * measures.astype(np.int64)
    ranks[guesses.searchsorted(answers)] -= 1
    return int(guesses[ranks.argmin()])


def _ask(
    strategy: StrategyFunction, tree: Tree, words: WordList, position: Position, played: Game
) -> int:
    """The guess of a caller's function, which must keep the rules."""
    names = words.guesses
    candidates = tuple([names[answer] for answer in position.answers])
    turns = play([names[guess] for guess in played], candidates[0])
    legal = tree.pool.legal(position.demands)
    allowed = tuple(names if legal is None else [names[guess] for guess in legal.tolist()])
    word = strategy(GameState(turns, candidates, allowed, max(0, position.tries)))
    if not isinstance(word, str) or not words.has_guess(word):
        raise _illegal(word, turns, "That is not a lower-case word that this list may guess.")
    if tree.hard and (fault := hard_mode_fault(word, turns, words.alphabet)):
        raise _illegal(word, turns, str(Message.of("breaks_hard_mode", demand=fault)))
    guess = bisect_left(names, word)
    if position.tries <= 0 and [*tree.split(position, guess).values()] == [[*position.answers]]:
        # The game is lost, and a strategy that learns nothing would never end it.
        return position.answers[0]
    return guess


def _illegal(word: object, turns: tuple[Turn, ...], reason: str) -> RefusalError:
    rows = " ".join(f"{guess}:{color_letters(colors)}" for guess, colors in turns)
    where = f"after {rows}" if turns else "as its first guess"
    return RefusalError(f"The strategy gave {reprlib.repr(word)} {where}. {reason}")
