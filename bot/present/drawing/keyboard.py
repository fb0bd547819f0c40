"""The keyboard under a picture board."""

from collections.abc import Sequence
from math import ceil

from PIL import Image, ImageDraw

from bot.engine.game.round import Board
from bot.engine.game.scoring import Color, best_colors
from bot.engine.words.alphabet import Alphabet
from bot.present.drawing.canvas import BACKGROUND, INK
from bot.present.drawing.tile import Size, lettered, rounded
from bot.present.pages import KEY_GAP, key_height
from bot.present.palette import Palette

_FONT_SIZE = 38
_SPLIT_KEY = "#2f3138"


def draw_keyboard(
    alphabet: Alphabet, boards: Sequence[Board], colors: Palette, width: int, columns: int
) -> Image.Image:
    """With several boards, a tried key shows a patch for each, laid out in the same columns."""
    known = [{} if board.solved else best_colors(board.turns) for board in boards]
    is_split = len(boards) > 1
    across = max(10, *map(len, alphabet.keyboard))
    size = ((width + KEY_GAP) // across - KEY_GAP, key_height(len(boards)))
    step = size[0] + KEY_GAP
    image = Image.new(
        "RGB", (width, len(alphabet.keyboard) * (size[1] + KEY_GAP) - KEY_GAP), BACKGROUND
    )
    for row, letters in enumerate(alphabet.keyboard):
        left = (width - len(letters) * step + KEY_GAP) // 2
        for place, letter in enumerate(letters):
            capital, results = alphabet.upper(letter), [best.get(letter) for best in known]
            if is_split and any(result is not None for result in results):
                key = _split_key(capital, size, results, colors, columns)
            else:
                key = lettered(capital, size, *colors.paint(results[0]), _FONT_SIZE)
            image.paste(key, (left + place * step, row * (size[1] + KEY_GAP)), rounded(size))
    return image


def _split_key(
    capital: str, size: Size, results: Sequence[Color | None], colors: Palette, columns: int
) -> Image.Image:
    """The letter over the patches. A solved board has no result, and leaves its patch dark."""
    width, height = size
    top = height * 11 // 20
    key = Image.new("RGB", size, _SPLIT_KEY)
    key.paste(lettered(capital, (width, top), _SPLIT_KEY, INK, _FONT_SIZE))
    across, down = (width + 2) / columns, (height - top + 2) / ceil(len(results) / columns)
    for index, result in enumerate(results):
        if result is not None:
            x, y = index % columns * across, top + index // columns * down
            box = (x, y, x + across - 3, y + down - 3)
            ImageDraw.Draw(key).rectangle(box, colors.fills[result])
    return key
