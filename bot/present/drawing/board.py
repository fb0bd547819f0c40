"""The picture board: lettered tiles over a colored keyboard."""

from collections.abc import Sequence

from PIL import Image, ImageDraw

from bot.engine.game.round import Board, Round
from bot.engine.game.rules import Rules
from bot.engine.game.scoring import Color
from bot.present.drawing.canvas import BACKGROUND, INK, MUTED_INK, font, to_png
from bot.present.drawing.keyboard import draw_keyboard
from bot.present.drawing.tile import Size, lettered, rounded
from bot.present.pages import (
    BADGE_HEIGHT,
    GAP,
    INNER,
    MARGIN,
    WIDTH,
    Badges,
    Band,
    Keyboard,
    page_height,
    plan_of,
    tile_gap,
)
from bot.present.palette import Palette, palette

_BADGE_FONT_SIZE = 26
_EMPTY_TILE = "#2f3138"


def draw_board(game: Round, contrast: bool, answers: Sequence[str] = (), page: int = 0) -> bytes:
    """`answers` are the secrets as they are revealed, in capitals and with their accents."""
    rules, colors, boards = game.rules, palette(contrast), game.boards
    answers = answers or [rules.alphabet.upper(secret) for secret in game.secrets]
    columns, cell, pages = plan_of(game)

    def panel(number: int, band: Band) -> Image.Image:
        image = Image.new("RGB", (rules.length * cell[0], band.height), BACKGROUND)
        if band.label_height:
            named = str(number) if game.other_secrets else ""
            _write_label(image, named, answers[number - 1] if game.over else "", band.label_height)
        image.paste(
            _grid(boards[number - 1], rules, colors, cell, band.rows), (0, band.label_height)
        )
        return image

    picture, top = Image.new("RGB", (WIDTH, page_height(pages[page])), BACKGROUND), MARGIN
    for strip in pages[page]:
        match strip:
            case Badges(numbers, across):
                badges = [_badge(f"{n}  {answers[n - 1]}", across, colors) for n in numbers]
                part = _side_by_side(badges, len(badges))
            case Band(numbers):
                part = _side_by_side([panel(number, strip) for number in numbers], columns)
            case Keyboard(numbers):
                keyed = [boards[number - 1] for number in numbers]
                part = draw_keyboard(rules.alphabet, keyed, colors, INNER, columns)
        picture.paste(part, ((WIDTH - part.width) // 2, top))
        top += strip.height + GAP
    return to_png(picture)


def _grid(board: Board, rules: Rules, colors: Palette, cell: Size, rows: int) -> Image.Image:
    gap = tile_gap(cell)
    size = (cell[0] - gap, cell[1] - gap)
    image = Image.new("RGB", (rules.length * cell[0], rows * cell[1]), BACKGROUND)
    faces = [
        lettered(capital, size, *colors.paint(color))
        for guess, pattern in board.turns
        for capital, color in zip(rules.alphabet.upper(guess), pattern, strict=True)
    ]
    if not board.solved:
        faces += [lettered("", size, _EMPTY_TILE, INK)] * (rows * rules.length - len(faces))
    for index, face in enumerate(faces):
        row, place = divmod(index, rules.length)
        image.paste(face, (place * cell[0] + gap // 2, row * cell[1] + gap // 2), rounded(size))
    return image


def _write_label(panel: Image.Image, number: str, answer: str, height: int) -> None:
    """Over a board: its number among several, and its word once the round is over."""
    text, font_size = f"{number}  {answer}".strip(), height * 2 // 3
    while font(font_size, bold=True).getlength(text) > panel.width:
        font_size -= 2
    middle, ink = (panel.width / 2, height / 2), INK if answer else MUTED_INK
    ImageDraw.Draw(panel).text(middle, text, ink, font(font_size, bold=True), anchor="mm")


def _badge(text: str, across: int, colors: Palette) -> Image.Image:
    size = ((INNER + GAP) // across - GAP, BADGE_HEIGHT)
    badge = Image.new("RGB", size, BACKGROUND)
    face = lettered(text, size, *colors.paint(Color.GREEN), _BADGE_FONT_SIZE)
    badge.paste(face, mask=rounded(size))
    return badge


def _side_by_side(panels: Sequence[Image.Image], columns: int) -> Image.Image:
    step = panels[0].width + GAP
    image = Image.new("RGB", (columns * step - GAP, panels[0].height), BACKGROUND)
    for place, panel in enumerate(panels):
        image.paste(panel, (place * step, 0))
    return image
