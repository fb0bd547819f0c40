"""A player's rows from elsewhere, shown back so that a slip can be seen."""

from bot.engine.analysis.variants.base import Boards
from bot.present.i18n import _
from bot.present.markup import Markup


def rows_lines(rows: Boards, markup: Markup) -> list[str]:
    if not any(rows):
        return []
    title = _("Your rows, as understood:")
    if len(rows) == 1:
        return [title, *map(markup.row, rows[0])]
    # Imported late, so that a hint for one board does not wait for it.
    from bot.present.wording.board import squares

    length, height = len(rows[0][0].guess), max(map(len, rows))
    if markup.in_words or (markup.in_chat and len(rows) * height * length > squares.MAX_SQUARES):
        return [title, *squares.compact_table([*enumerate(rows, 1)], length, markup)]
    return [title, *squares.paired_lines(rows, length, markup)]


def example_guesses() -> list[str]:
    # Translators: any three everyday words of five letters, which forms show as examples.
    return _("crane sloth voice").split()
