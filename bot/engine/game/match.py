"""A race's word, and the steps of a match: its lobby, then each round and the break after it."""

from collections.abc import Sequence

from bot.engine.game.adversary import dodge
from bot.engine.game.card import Card, Match, Phase
from bot.engine.game.rules import Mode, usual_tries
from bot.engine.game.scoring import Word

MAX_ROUNDS = 10
# Each step of a match edits a message for each player.
MAX_PLAYERS = 250
MINUTES_PER_BOARD = 3
BREAK_SECONDS = 30
LOBBY_SECONDS = 3 * 3600
REMATCH_WAIT_SECONDS = 120


def with_words(card: Card, words: Sequence[Word], answers: Sequence[Word] = ()) -> Card:
    """The card with these secrets.

    The adversary answers one line of guesses the same way every time. So there the word is dealt
    as everyone's first guess, which the adversary dodges among `answers`.
    """
    length, mode = len(words[0]), card.rules.mode
    rules = card.rules._replace(length=length, tries=usual_tries(length, mode))
    if mode is not Mode.ADVERSARY:
        return card._replace(rules=rules, secrets=tuple(words))
    secret = dodge(words[0], words[0], (), answers)
    opening = "" if secret == words[0] else words[0]
    rules = rules._replace(dealt_guesses=1 if opening else 0)
    return card._replace(rules=rules, secrets=(secret,), opening=opening)


def next_round(card: Card, words: Sequence[Word], answers: Sequence[Word], now: float) -> Card:
    """`words` are those of all the rounds to come."""
    boards = card.rules.mode.boards
    card = with_words(card, words[:boards], answers)
    return card._replace(
        rules=card.rules._replace(match_round=card.rules.match_round + 1),
        opened_at=now,
        closes_at=now + 60 * card.minutes,
        series=Match(Phase.ROUND, tuple(words[boards:])),
    )


def after_round(card: Card, now: float) -> Card:
    """A break follows, unless this was the last round."""
    if card.match and card.match.words:
        series = Match(Phase.BREAK, card.match.words)
        return card._replace(closes_at=now + BREAK_SECONDS, series=series)
    return card.closed(now)
