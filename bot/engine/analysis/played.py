"""A finished game from elsewhere, as a player gives it for review."""

from typing import NamedTuple

from bot.engine.analysis.pasted import finished_game
from bot.engine.game.rules import Mode
from bot.engine.game.scoring import Word
from bot.engine.parsing.rows import read_paste
from bot.engine.parsing.typed import read_guess
from bot.engine.words.alphabet import Alphabet
from bot.errors import RefusalError


class PlayedGame(NamedTuple):
    guesses: tuple[Word, ...]
    answer: Word
    hard: bool = False


def read_played(text: str, answer: str | None, alphabet: Alphabet, *, hard: bool) -> PlayedGame:
    """Words alone end with the answer, unless one is given or a header says X/6."""
    game = finished_game(read_paste(text, alphabet, Mode.CLASSIC), answer, alphabet, hard=hard)
    return PlayedGame(game.guesses, game.secrets[0], game.hard)


def read_answer(typed: str, length: int | None, alphabet: Alphabet) -> Word:
    try:
        return read_guess(typed, length, alphabet)
    except RefusalError as refusal:
        raise RefusalError("bad_answer", reason=refusal.message) from None
