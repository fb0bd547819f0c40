"""What every picture shares: a dark card of its own, so it looks the same in either theme."""

from functools import lru_cache
from io import BytesIO

from font_roboto import font_files  # type: ignore[import-untyped]
from PIL import Image, ImageFont

BACKGROUND = "#1b1c20"
INK = "#f2f3f5"
MUTED_INK = "#a9adb6"


# Each size maps the file again, and has buffers of its own.
@lru_cache(maxsize=6)
def font(size: int, *, bold: bool = False) -> ImageFont.FreeTypeFont:
    """Roboto has the Latin, Greek and Cyrillic letters."""
    return ImageFont.truetype(font_files["RobotoBold" if bold else "Roboto"], size)


def to_png(image: Image.Image, dpi: int | None = None) -> bytes:
    buffer = BytesIO()
    image.save(buffer, "PNG", compress_level=3, dpi=dpi and (dpi, dpi))
    return buffer.getvalue()
