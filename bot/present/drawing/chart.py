"""A bar chart as a picture. By default it is dark, with large type for a phone."""

from math import ceil
from typing import NamedTuple
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from PIL import Image, ImageDraw

from bot.present.chart import Chart
from bot.present.drawing.canvas import font, to_png
from bot.present.drawing.chart_layout import DARK, Box, Layout, Theme


class Size(NamedTuple):
    width: int
    """In the layout's units, of which ordinary text is 28 high."""
    scale: float = 1
    """Pixels for each unit."""
    dpi: int | None = None


SCREEN = Size(800)
# Seven inches wide, with text of ten points.
PRINT = Size(1400, 1.5, 300)


def draw_chart(chart: Chart, theme: Theme = DARK, size: Size = SCREEN) -> bytes:
    """As a PNG."""
    layout, scale = Layout(chart, theme, size.width), size.scale
    pixels = ceil(layout.width * scale), ceil(layout.height * scale)
    image = Image.new("RGB", pixels, theme.background)
    draw = ImageDraw.Draw(image)
    for it in layout.shapes:
        if isinstance(it, Box):
            draw.rectangle([edge * scale for edge in it[:4]], it.fill)
        else:
            place = it.x * scale, it.middle * scale
            draw.text(place, it.text, it.fill, font(round(it.size * scale)), f"{it.align}m")
    return to_png(image, size.dpi)


def chart_svg(chart: Chart, theme: Theme = DARK, size: Size = SCREEN) -> bytes:
    """Its text stays text, in Roboto where the reader has it."""
    layout = Layout(chart, theme, size.width)
    width, height = layout.width, ceil(layout.height)
    scale, unit = (size.scale / size.dpi, "in") if size.dpi else (size.scale, "")
    svg = Element("svg", {"font-family": "Roboto, Helvetica, Arial, sans-serif"}, role="img")
    svg.attrib |= {"xmlns": "http://www.w3.org/2000/svg", "viewBox": f"0 0 {width} {height}"}
    svg.attrib |= {"width": f"{width * scale:g}{unit}", "height": f"{height * scale:g}{unit}"}

    def add(tag: str, text: str | None, attributes: dict[str, str | float]) -> None:
        written = {key: it if isinstance(it, str) else f"{it:g}" for key, it in attributes.items()}
        SubElement(svg, tag, written).text = text

    add("title", chart.title, {})
    add("desc", chart.description, {})
    for it in (Box(0, 0, width, height, theme.background), *layout.shapes):
        if isinstance(it, Box):
            extent = {"width": it.right - it.left, "height": it.bottom - it.top}
            add("rect", None, {"x": it.left, "y": it.top, **extent, "fill": it.fill})
        else:
            # Editors disagree about `dominant-baseline`, so the baseline is given outright.
            place = {"x": it.x, "y": it.middle + 0.35 * it.size, "font-size": it.size}
            anchor = {"l": "start", "m": "middle", "r": "end"}[it.align]
            # In a wider font than ours, the text would run off the picture.
            fit: dict[str, str | float] = {
                "textLength": font(it.size).getlength(it.text),
                "text-anchor": anchor,
            }
            add(
                "text",
                it.text,
                {**place, **fit, "lengthAdjust": "spacingAndGlyphs", "fill": it.fill},
            )
    indent(svg)
    return tostring(svg, "unicode").encode() + b"\n"
