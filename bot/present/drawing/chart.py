"""A bar chart as a picture, with horizontal bars and large type for a phone."""

from PIL import Image, ImageDraw

from bot.present.chart import Chart
from bot.present.drawing.canvas import BACKGROUND, INK, font, to_png

_WIDTH = 800
_MARGIN = 28
_TITLE_HEIGHT = 62
_PADDING = 14
# Blue and gray stay apart in every kind of color blindness.
_BAR, _MUTED_BAR = "#5aa9f7", "#80848e"


def draw_chart(chart: Chart) -> bytes:
    row_height = 46 if len(chart.bars) <= 16 else 36
    height = 2 * _MARGIN + _TITLE_HEIGHT + row_height * len(chart.bars)
    image = Image.new("RGB", (_WIDTH, height), BACKGROUND)
    draw = ImageDraw.Draw(image)
    draw.text((_MARGIN, _MARGIN), chart.title, fill=INK, font=font(32))

    small = font(28)
    left = _MARGIN + max(small.getlength(bar.label) for bar in chart.bars) + _PADDING
    right = _WIDTH - _MARGIN - max(small.getlength(bar.text) for bar in chart.bars) - _PADDING
    for row, bar in enumerate(chart.bars):
        middle = _MARGIN + _TITLE_HEIGHT + (row + 0.5) * row_height
        end = left + max(2, (right - left) * chart.share(bar))
        box = (left, middle - row_height * 0.36, end, middle + row_height * 0.36)
        draw.rectangle(box, fill=_MUTED_BAR if bar.muted else _BAR)
        draw.text((left - _PADDING, middle), bar.label, fill=INK, font=small, anchor="rm")
        draw.text((end + _PADDING, middle), bar.text, fill=INK, font=small, anchor="lm")
    return to_png(image)
