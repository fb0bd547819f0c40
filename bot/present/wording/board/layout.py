"""Put a board together in its style, or in the nearest one that fits a message."""

import unicodedata
from collections.abc import Iterator, Sequence
from functools import cache, partial
from itertools import groupby

from bot.look import Style
from bot.present.i18n import _
from bot.present.markup import DiscordMarkup, Markup
from bot.present.pages import plan_of
from bot.present.screen import Button, Picture, Screen, Text, in_rows
from bot.present.wording.board import status
from bot.present.wording.board.limits import MAX_PLAIN, fits_a_frame, size
from bot.present.wording.board.spoken import Detail, describe_picture, spoken_rows, spoken_summary
from bot.present.wording.board.squares import fits_as_squares, grid_lines
from bot.present.wording.board.tiled import fits_as_tiles, tile_blocks
from bot.present.wording.board.view import BoardView

_FONT_SCRIPTS = ("LATIN", "GREEK", "CYRILLIC")

_Part = str | Text | Picture
"""Lines that follow each other are joined into one block. A `Text` stays a block of its own."""


def board_screen(
    view: BoardView, *, above: str = "", below: Sequence[str] = (), buttons: Sequence[Button] = ()
) -> Screen:
    """`above` is a note of up to 300 characters, and `below` holds up to two asides."""
    game = view.round
    markup = DiscordMarkup(view.look, game.rules.alphabet)
    headline = status.headline(game, markup, names_language=view.is_foreign)
    top = [f"{above}\n" if above else "", headline, *status.clue(view, markup)]
    if not game.moves and not game.over and (language := status.language_note(view)):
        top.append(language)
    bottom = [*_footer(view, markup), *map(markup.aside, filter(None, below))]
    for body, needs_frame in _bodies(view, markup):
        blocks = _join([*top, *body, *bottom])
        text = "\n".join(part.text if isinstance(part, Text) else part.fallback for part in blocks)
        framed = needs_frame or size(text) > MAX_PLAIN
        if fits_a_frame(text):
            break
    return Screen((*blocks, *in_rows(buttons)), framed=framed)


def _bodies(view: BoardView, markup: Markup) -> Iterator[tuple[Sequence[_Part], bool]]:
    """The ways to show the rows, best first, each with whether it needs a frame."""
    game, rules, tiles = view.round, view.round.rules, view.tiles
    style, contrast = view.look
    has_tiles = style is Style.TILES and tiles and tiles.can_draw(rules.alphabet, contrast)
    if has_tiles and tiles and fits_as_tiles(rules):
        yield tile_blocks(view, tiles), True

    named = status.who_guessed(view, markup)
    if style is Style.TEXT:
        if game.other_secrets:
            yield [*spoken_summary(game, markup, Detail.LAST_ROW), named], False
        else:
            yield spoken_rows(view, markup), False
        for detail in (Detail.PLACES, Detail.LETTERS):
            yield spoken_summary(game, markup, detail), False
        return

    prefers_squares = style is not Style.PICTURE and not has_tiles and fits_as_squares(rules)
    if prefers_squares or not _is_in_font(rules.alphabet.capitals):
        # A single board has each name beside its row.
        yield [*grid_lines(view, markup), named if game.other_secrets else ""], False
    # The names go under the picture, so its fallback leaves them out.
    fallback = "\n".join(grid_lines(view._replace(names={}), markup))
    pictures = [Picture(partial(_draw, view, 0), "board.png", describe_picture(game), fallback)]
    for page in range(1, len(plan_of(game).pages)):
        continued = _("The board, continued. The first picture's description covers it.")
        pictures.append(Picture(partial(_draw, view, page), f"board-{page + 1}.png", continued))
    # Outside a frame, Discord sets several pictures side by side, and shrinks them.
    needs_frame = bool(has_tiles) or len(pictures) > 1
    yield [*pictures, named], needs_frame
    yield pictures, needs_frame


def _footer(view: BoardView, markup: Markup) -> list[str]:
    game = view.round
    legend = status.color_legend(markup) if view.look.contrast and not markup.in_words else ""
    if game.over:
        return [markup.aside(legend) if legend and game.moves else "", *status.ending(view, markup)]
    guidance = " ".join(filter(None, (status.goal(game), status.who_may_guess(view, markup))))
    return [markup.aside(line) for line in (legend, guidance) if line]


def _join(parts: Sequence[_Part]) -> list[Text | Picture]:
    blocks: list[Text | Picture] = []
    for are_lines, run in groupby(filter(None, parts), key=lambda part: isinstance(part, str)):
        if are_lines:
            blocks.append(Text("\n".join(map(str, run))))
        else:
            blocks += [part for part in run if not isinstance(part, str)]
    return blocks


@cache
def _is_in_font(capitals: str) -> bool:
    return all(unicodedata.name(capital, "").startswith(_FONT_SCRIPTS) for capital in capitals)


def _draw(view: BoardView, page: int) -> bytes:
    # Imported late, so that a round in the terminal never loads Pillow.
    from bot.present.drawing.board import draw_board

    return draw_board(view.round, view.look.contrast, view.answers, page)
