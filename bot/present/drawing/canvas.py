"""What every picture shares: a dark card of its own, so it looks the same in either theme."""

from functools import lru_cache
from io import BytesIO

from PIL import Image, ImageFont

BACKGROUND = "#1b1c20"
INK = "#f2f3f5"


@lru_cache(maxsize=16)
def font(size: int) -> ImageFont.FreeTypeFont | ImageFont.ImageFont:
    return ImageFont.load_default(size)


def to_png(image: Image.Image) -> bytes:
    buffer = BytesIO()
    image.save(buffer, "PNG", compress_level=3)
    return buffer.getvalue()
