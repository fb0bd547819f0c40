"""The board inside the guess form, which covers the real one on a phone.

It is plain squares and letters, since nothing says that a form draws an application's emojis.
"""

from collections.abc import Sequence

from bot.engine.game.clues import letters_shown
from bot.engine.game.round import Round
from bot.engine.game.scoring import Color, Turn, best_colors
from bot.present.i18n import _
from bot.present.markup import DiscordMarkup, Markup
from bot.present.wording.board import status
from bot.present.wording.board.letters import board_label, letter_row, untried
from bot.present.wording.board.limits import MAX_FRAMED, size
from bot.present.wording.board.spoken import Detail, in_place, spoken_summary
from bot.present.wording.board.view import BoardView

# The form's other texts need some room too.
_MAX_TEXT = MAX_FRAMED - 400


def form_board(view: BoardView) -> str:
    """Empty while there is nothing to remember."""
    game, markup = view.round, DiscordMarkup(view.look, view.round.rules.alphabet)
    lines = status.clue(view, markup)
    if game.moves:
        lines += _several(game, markup) if game.other_secrets else _single(game, markup)
    return "\n".join(lines)


def _single(game: Round, markup: Markup) -> list[str]:
    return [*map(markup.row, game.turns), "", *letter_row(game, markup)]


def _several(game: Round, markup: Markup) -> list[str]:
    if markup.in_words:
        full = spoken_summary(game, markup, Detail.PLACES)
        fits = size("\n".join(full)) <= _MAX_TEXT
        return full if fits else spoken_summary(game, markup, Detail.LETTERS)
    boards = [
        f"{markup.bold(board_label(number))} {_known(board.turns, markup)}"
        for number, board in enumerate(game.boards, start=1)
        if not board.solved
    ]
    guesses = _("Guesses: {words}.").format(words=markup.alphabet.upper(", ".join(game.guesses)))
    return [*boards, untried(game, markup), markup.aside(guesses)]


def _known(turns: Sequence[Turn], markup: Markup) -> str:
    """The letters in place, then each of the others with the places that it was tried in."""
    placed, upper = in_place(turns), markup.alphabet.upper
    places = range(1, len(turns[0].guess) + 1)
    open_places = [place for place in places if place not in placed]
    loose = []
    for letter in best_colors(turns):
        # A letter in place is also loose if a row showed more of it than are in place.
        shown = max(letters_shown(turn)[letter] for turn in turns)
        if shown > list(placed.values()).count(letter):
            tried = [n for n in open_places if any(turn.guess[n - 1] == letter for turn in turns)]
            # Translators: as in "C (not 1, 3)", where the numbers are places in the word.
            text = _("{letter} (not {places})") if tried else "{letter}"
            loose.append(text.format(letter=upper(letter), places=", ".join(map(str, tried))))
    pattern = markup.word("".join(placed.get(place, "·") for place in places))
    return (
        f"{pattern} {markup.palette.emoji[Color.YELLOW]} {', '.join(loose)}" if loose else pattern
    )
