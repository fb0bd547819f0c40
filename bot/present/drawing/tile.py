"""One lettered tile, for a picture board or as an emoji."""

from functools import lru_cache
from threading import Lock

from cachetools import LRUCache, cached
from PIL import Image, ImageDraw

from bot.present.drawing.canvas import font, to_png
from bot.present.palette import palette
from bot.present.tiles import EMPTY, Tile

Size = tuple[int, int]

_EMOJI_SIDE = 128
# Clear pixels around an emoji, since Discord sets them edge to edge.
_EMOJI_MARGIN = 5
# Shows on the dark themes and on the light one.
_OUTLINE = "#80848e"
_OVERSAMPLING = 4
# Pillow takes four bytes for each.
_PIXELS_KEPT = 350_000
# The height of Roboto's capitals, as a share of the font's size.
_CAP_HEIGHT = 0.71


def draw_emoji(tile: Tile) -> bytes:
    side = _EMOJI_SIDE - 2 * _EMOJI_MARGIN
    fill, ink = palette(tile.contrast).paint(tile.color)
    face = Image.new("RGBA", (side, side))
    if tile != EMPTY:
        face.paste(fill, (0, 0, side, side))
        write_letter(face, tile.capital, ink, side * 3 // 4)
        face.putalpha(rounded(face.size))
    if tile.color is None:
        outline = Image.new("RGBA", face.size, _OUTLINE)
        outline.putalpha(rounded(face.size, outline=6 if tile == EMPTY else 4))
        face.alpha_composite(outline)
    image = Image.new("RGBA", (_EMOJI_SIDE, _EMOJI_SIDE))
    image.paste(face, (_EMOJI_MARGIN, _EMOJI_MARGIN))
    return to_png(image)


@cached(LRUCache(_PIXELS_KEPT, lambda face: face.width * face.height), lock=Lock())
def lettered(capital: str, size: Size, fill: str, ink: str, font_size: int = 0) -> Image.Image:
    """With square corners: paste it through `rounded`."""
    face = Image.new("RGB", size, fill)
    write_letter(face, capital, ink, font_size or min(size[0] * 5 // 6, size[1] * 7 // 10))
    return face


def write_letter(face: Image.Image, capital: str, ink: str, font_size: int) -> None:
    """Centers the capital itself, and moves it down only if its accent would touch the edge."""
    bold = font(font_size, bold=True)
    top = bold.getbbox(capital, anchor="ms")[1]
    baseline = max((face.height + font_size * _CAP_HEIGHT) / 2, face.height * 0.08 - top)
    ImageDraw.Draw(face).text((face.width / 2, baseline), capital, ink, bold, anchor="ms")


@lru_cache(maxsize=32)
def rounded(size: Size, outline: int = 0) -> Image.Image:
    """A tile's shape as a mask. Drawn large and scaled down, since Pillow smooths no edges."""
    width, height = (side * _OVERSAMPLING for side in size)
    mask = Image.new("L", (width, height))
    ImageDraw.Draw(mask).rounded_rectangle(
        (0, 0, width - 1, height - 1),
        radius=min(width, height) // 8,
        fill=0 if outline else 255,
        outline=255,
        width=outline * _OVERSAMPLING,
    )
    return mask.reduce(_OVERSAMPLING)
