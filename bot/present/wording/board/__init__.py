"""A round as a player sees it, in each style."""

from bot.present.wording.board.layout import board_screen
from bot.present.wording.board.letters import letters_reminder
from bot.present.wording.board.reminder import form_board
from bot.present.wording.board.view import MAX_CLUE, BoardView

__all__ = [
    "MAX_CLUE",
    "BoardView",
    "board_screen",
    "form_board",
    "letters_reminder",
]
