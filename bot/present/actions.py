"""What the game's buttons and forms do. The values stand in sent messages, so they never change."""

from enum import StrEnum


class Action(StrEnum):
    # These carry a round's id, and in the first release sometimes a look after it.
    GUESS = "guess"
    GUESS_FORM = "guessed"
    HINT = "hint"
    GIVE_UP = "giveup"
    CONFIRM_GIVE_UP = "gaveup"
    CONFIRM_HINT = "hinted"
    """A vocabulary follows the round's id, after a colon."""
    OPEN_BOARD = "open"
    IN_OWN_LANGUAGE = "language"
    PLAY_WORD = "word"
    PLAY_ANYWAY = "anyway"
    """Both carry a round's id and a word, joined by a colon."""
    JOIN_WITH_WORD = "enter"
    """Carries a word and a card's id, joined by a colon."""

    DISMISS = "dismiss"
    HELP_TOPIC = "help"

    # These each carry a part of a ticket.
    SHARE = "share"
    COPY = "copy"
    REVIEW = "review"
    AGAIN = "again"
    OTHERS = "others"

    # These carry a card's id.
    PLAY_ON_CARD = "play"
    END_ON_CARD = "end"
    JOIN = "join"
    """Play, on any message but the card. The id of the card's message may follow."""
    END = "stop"
    NEXT_ON_CARD = "next"
    """Start or Next, in a match."""
    NEXT = "onward"
    STANDINGS = "ranks"
    STANDINGS_PAGE = "page"
    PAST_DAY = "late"

    # These carry a starter's options.
    NEW_ROUND = "new"
    NEW_RACE = "race"
    SHARE_PODIUM = "podium"
    RACE_WORDS_FORM = "raced"
    SCHEDULE_WORDS_FORM = "scheduled"
    CHALLENGE_FORM = "challenged"
    EDIT_CHALLENGE = "rechallenge"
    """Carries a draft's key and a language, joined by a colon."""
    EDIT_WORDS = "reword"
    """Carries a draft's key."""
    COPY_PODIUM = "copypodium"

    # These carry the options of a game played elsewhere, and sometimes its rows.
    ASSIST_FORM = "assisted"
    ADD_ROW = "add"
    ROW_FORM = "added"
    EDIT_ROWS = "edit"
    REVIEW_ROWS = "grade"
    REVIEW_FORM = "graded"
    REOPEN = "reopen"

    HINT_DETAILS = "details"
    """Carries a round's id, how many guesses it had, and a vocabulary."""
    SHARE_REVIEW = "sharegrades"
    """Carries a review's grades and colors, and no letter."""
