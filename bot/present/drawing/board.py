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

    picture, top = Image.new("RGB", (WIDTH, page_height(pages[page])), BACKGROUND), MARGIN

    def draw_band(band: Band) -> None:
        """Straight onto the picture, since a copy of a band takes megabytes."""
        width, gap = rules.length * cell[0], tile_gap(cell)
        size = cell[0] - gap, cell[1] - gap
        for number, left in zip(band.boards, _lefts(width, columns), strict=False):
            if band.label_height:
                named = str(number) if game.other_secrets else ""
                answer = answers[number - 1] if game.over else ""
                picture.paste(_label(named, answer, (width, band.label_height)), (left, top))
            x, y = left + gap // 2, top + band.label_height + gap // 2
            faces = _faces(boards[number - 1], rules, colors, size, band.rows)
            for index, face in enumerate(faces):
                row, place = divmod(index, rules.length)
                picture.paste(face, (x + place * cell[0], y + row * cell[1]), rounded(size))

    for strip in pages[page]:
        match strip:
            case Badges(numbers, across):
                badges = [_badge(f"{n}  {answers[n - 1]}", across, colors) for n in numbers]
                for badge, left in zip(badges, _lefts(badges[0].width, len(badges)), strict=True):
                    picture.paste(badge, (left, top))
            case Band():
                draw_band(strip)
            case Keyboard(numbers):
                keyed = [boards[number - 1] for number in numbers]
                keyboard = draw_keyboard(rules.alphabet, keyed, colors, INNER, columns)
                picture.paste(keyboard, (MARGIN, top))
        top += strip.height + GAP
    return to_png(picture)


def _lefts(width: int, columns: int) -> range:
    """Where each of some equal parts starts, side by side in the middle of the picture."""
    step = width + GAP
    first = (WIDTH - (columns * step - GAP)) // 2
    return range(first, first + columns * step, step)


def _faces(board: Board, rules: Rules, colors: Palette, size: Size, rows: int) -> list[Image.Image]:
    faces = [
        lettered(capital, size, *colors.paint(color))
        for guess, pattern in board.turns
        for capital, color in zip(rules.alphabet.upper(guess), pattern, strict=True)
    ]
    if not board.solved:
        faces += [lettered("", size, _EMPTY_TILE, INK)] * (rows * rules.length - len(faces))
    return faces


def _label(number: str, answer: str, size: Size) -> Image.Image:
    """Over a board: its number among several, and its word once the round is over."""
    label = Image.new("RGB", size, BACKGROUND)
    text, font_size = f"{number}  {answer}".strip(), label.height * 2 // 3
    while font(font_size, bold=True).getlength(text) > label.width:
        font_size -= 2
    middle, ink = (label.width / 2, label.height / 2), INK if answer else MUTED_INK
    ImageDraw.Draw(label).text(middle, text, ink, font(font_size, bold=True), anchor="mm")
    return label


def _badge(text: str, across: int, colors: Palette) -> Image.Image:
    size = ((INNER + GAP) // across - GAP, BADGE_HEIGHT)
    badge = Image.new("RGB", size, BACKGROUND)
    face = lettered(text, size, *colors.paint(Color.GREEN), _BADGE_FONT_SIZE)
    badge.paste(face, mask=rounded(size))
    return badge
