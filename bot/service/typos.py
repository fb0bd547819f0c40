"""Catch a slip of the thumb before it spends a try of a player's only attempt."""

from bot.engine.game.clues import hard_mode_fault
from bot.engine.game.scoring import Word
from bot.engine.words.library import Library
from bot.engine.words.typos import corrections
from bot.errors import RefusalError
from bot.storage.saved import SavedRound


class TypoError(RefusalError):
    def __init__(self, saved: SavedRound, typed: Word, meant: Word) -> None:
        language, upper = saved.round.rules.language, saved.round.rules.alphabet.upper
        super().__init__("maybe_typo", word=upper(typed), meant=upper(meant), language=language)
        self.saved, self.typed, self.meant = saved, typed, meant


def check_for_typo(saved: SavedRound, word: Word, library: Library) -> None:
    """Offer the likeliest word that the player could play. The secret has no part in it."""
    round_, rules = saved.round, saved.round.rules
    # Spellcheck has already refused what is no word, at no cost.
    if not (rules.is_one_attempt and rules.language) or rules.own_word or rules.spellcheck:
        return
    for meant in corrections(word, library.in_language(rules.language), rules.alphabet):
        is_barred = rules.hard and hard_mode_fault(meant, round_.turns, rules.alphabet)
        if not is_barred and meant not in round_.guesses:
            raise TypoError(saved, word, meant)
