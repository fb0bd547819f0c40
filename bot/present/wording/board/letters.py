"""The letter row: what is known of each letter, and which ones are untried."""

from collections.abc import Sequence

from bot.engine.game.round import Round
from bot.engine.game.scoring import Color, Turn, best_colors
from bot.present.i18n import _
from bot.present.markup import Markup
from bot.present.wording.board.limits import MAX_REMINDER, size
from bot.present.wording.board.view import BoardView


def letter_row(game: Round, markup: Markup) -> list[str]:
    """With several boards, a line for each. Only a round under way has a letter row."""
    if game.over or not game.moves:
        return []
    if not game.other_secrets:
        found = _groups(game.turns, (Color.GREEN, Color.YELLOW, Color.GRAY), markup)
        return [found, untried(game, markup)]
    lines = []
    for number, board in enumerate(game.boards, start=1):
        if board.solved:
            found = _("solved, {word}").format(word=markup.alphabet.upper(board.secret))
        else:
            found = _groups(board.turns, (Color.GREEN, Color.YELLOW), markup) or _("nothing yet")
        lines.append(f"{markup.bold(board_label(number))} {found}")
    return [*lines, untried(game, markup)]


def board_label(number: int) -> str:
    return _("Board {number}:").format(number=number)


def untried(game: Round, markup: Markup, gap: str = " ") -> str:
    tried = set("".join(game.guesses))
    left = gap.join(letter for letter in markup.alphabet.letters if letter not in tried)
    if not left:
        return _("Every letter has been tried.")
    return _("Untried: {letters}").format(letters=markup.alphabet.upper(left))


def letters_reminder(view: BoardView) -> str | None:
    """As much of the letter row as fits under a field's label, for a form without its board."""
    game, markup = view.round, Markup(view.look, view.round.rules.alphabet)
    if not game.moves:
        return None
    shortest = untried(game, markup, gap="")
    choices = [untried(game, markup)]
    if not game.other_secrets:
        found = _groups(game.turns, (Color.GREEN, Color.YELLOW, Color.GRAY), markup)
        choices = [f"{found} · {choices[0]}", f"{found} · {shortest}", *choices]
    return next((text for text in choices if size(text) <= MAX_REMINDER), shortest)


def _groups(turns: Sequence[Turn], colors: Sequence[Color], markup: Markup) -> str:
    best = best_colors(turns)
    groups = (
        ([letter for letter in markup.alphabet.letters if best.get(letter) is color], color)
        for color in colors
    )
    return "  ".join(markup.letters(letters, color) for letters, color in groups if letters)
