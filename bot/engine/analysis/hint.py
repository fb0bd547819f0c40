"""A hint: the one word to play, and the most informative others."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from bot.engine.analysis.advisers import MAX_ANSWERS_SEARCHED, Adviser, Turns
from bot.engine.game.scoring import Turn, Word, score
from bot.engine.results import Advice, BestPlay, Rating
from bot.engine.solver import Budget
from bot.engine.words.wordlist import WordList

HINTS_SHOWN = 5


class Hint(NamedTuple):
    words: WordList
    """The list that the advice is drawn from."""
    advice: Advice
    best_play: BestPlay | None
    is_last_try: bool = False
    best_rating: Rating | None = None
    """How the best play splits the answers."""
    top_chance: float = 1.0
    """That the likeliest candidate is the answer."""

    def __repr__(self) -> str:
        lead = f"play {self.lead.word}" if self.lead else "nothing to play"
        return f"<Hint on {self.words.name}: {len(self.advice.candidates)} candidates, {lead}>"

    @property
    def lead(self) -> Rating | None:
        """The word to play: the search's if there was one, or else the most informative."""
        return self.best_rating or next(iter(self.advice.hints), None)

    @property
    def word(self) -> Word | None:
        return self.lead.word if self.lead else None


def give_hint(
    advisers: Iterable[Adviser],
    turns: Sequence[Turn],
    *,
    hard: bool = False,
    top: int = HINTS_SHOWN,
    search: Budget | None = None,
) -> Hint:
    """Advice from the first adviser with a word that fits. A budget adds the best play."""
    turns, tried = tuple(turns), []
    for adviser in advisers:
        tried.append(adviser)
        if not (left := len(adviser.candidates(turns))):
            continue
        play = rating = None
        if search and len(turns) < adviser.tries and not any(turn.won for turn in turns):
            expected, risk, guess, proven, estimated = adviser.recommend(turns, hard, search)
            play = BestPlay(guess, expected, round(risk * left), proven, estimated)
            rating = adviser.rate(guess, turns)
        advice = adviser.advice(turns, hard, top, search or Budget())
        is_last_try = len(turns) + 1 >= adviser.tries
        return Hint(adviser.words, advice, play, is_last_try, rating, adviser.top_chance(turns))
    from bot.engine.analysis.conflicts import explain_no_fit

    raise explain_no_fit(tried, turns)


def entropy_risks_loss(adviser: Adviser, turns: Turns) -> bool:
    """Whether always playing the most informative word loses some answer in hard mode.

    A position that is too large to play out counts as a risk.
    """
    candidates, hints = adviser.advice(turns, True, 1, Budget())
    tries_after = adviser.tries - len(turns) - 1
    if not hints or len(candidates) <= tries_after + 1:
        return False
    if tries_after <= 0 or len(candidates) > MAX_ANSWERS_SEARCHED:
        return True
    guess = hints[0].word
    groups = Counter(score(guess, answer) for answer in candidates if answer != guess)
    return any(
        entropy_risks_loss(adviser, (*turns, Turn(guess, colors)))
        for colors, size in groups.most_common()
        if size > tries_after
    )
