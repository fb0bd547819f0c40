"""Where the boxes and the text of a bar chart go. `chart` paints them as a PNG or as an SVG."""

from collections.abc import Iterator
from typing import NamedTuple

from PIL import ImageColor

from bot.present.chart import Bar, Chart
from bot.present.drawing.canvas import BACKGROUND, INK, MUTED_INK, font

_MARGIN = 28
_PADDING = 14
_TITLE, _TEXT, _NOTE = 32, 28, 22
_LINE = 1.35
_LONGEST_LABEL = 0.45


class Theme(NamedTuple):
    background: str
    ink: str
    muted_ink: str
    bar: str
    muted_bar: str
    bad: str


# Blue, gray and orange stay apart in every kind of color blindness.
DARK = Theme(BACKGROUND, INK, MUTED_INK, "#5aa9f7", "#80848e", "#f57f2a")
LIGHT = Theme("#ffffff", "#17181c", "#50545c", "#1f6fc4", "#9a9ea8", "#f57f2a")
# The parts of a bar differ in lightness, which also survives a printer without color.
_PALEST, _DEEPEST = ImageColor.getrgb("#e3f0fd"), ImageColor.getrgb("#14498a")


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float
    fill: str


class Text(NamedTuple):
    x: float
    middle: float
    text: str
    size: int
    fill: str
    align: str = "l"
    """Which of its left, middle or right is at x."""


class Layout:
    def __init__(self, chart: Chart, theme: Theme, width: int) -> None:
        self._chart, self._theme, self.width = chart, theme, width
        self.height: float = _MARGIN
        self.shapes: list[Box | Text] = []
        self._paragraph(chart.title, _TITLE, theme.ink)
        for note in chart.notes:
            self._paragraph(note, _NOTE, theme.muted_ink)
        self.height += 19
        self._bars()
        if chart.legend:
            self._legend()
        self.height += _MARGIN

    def _paragraph(self, text: str, size: int, fill: str) -> None:
        for line in _wrapped(text, size, self.width - 2 * _MARGIN):
            self.shapes.append(Text(_MARGIN, self.height + size * 0.6, line, size, fill))
            self.height += size * _LINE

    def _bars(self) -> None:
        chart, theme = self._chart, self._theme
        row_height = 46 if len(chart.bars) <= 16 else 36
        labels = [_shortened(it.label, _TEXT, self.width * _LONGEST_LABEL) for it in chart.bars]
        left = _MARGIN + max(map(font(_TEXT).getlength, labels)) + _PADDING
        longest_text = max(font(_TEXT).getlength(bar.text) for bar in chart.bars)
        room = self.width - _MARGIN - longest_text - _PADDING - left
        for bar, label in zip(chart.bars, labels, strict=True):
            middle, reach = self.height + row_height / 2, row_height * 0.36
            end = left + max(2, room * chart.share(bar))
            fill = theme.muted_bar if bar.muted else theme.bar
            box = Box(left, middle - reach, end, middle + reach, fill)
            self.shapes += self._parts(bar, box) if bar.parts else [box]
            self.shapes.append(Text(left - _PADDING, middle, label, _TEXT, theme.ink, "r"))
            self.shapes.append(Text(end + _PADDING, middle, bar.text, _TEXT, theme.ink))
            self.height += row_height

    def _parts(self, bar: Bar, whole: Box) -> Iterator[Box | Text]:
        left, unit = whole.left, (whole.right - whole.left) / sum(bar.parts)
        labels = []
        for place, count in enumerate(bar.parts):
            width, (fill, ink), text = count * unit, self._paint(place), f"{count:,}"
            if count:
                # A single lost game must show.
                yield whole._replace(left=left, right=left + max(2, width), fill=fill)
            if font(_NOTE).getlength(text) + 4 < width:
                middle = (whole.top + whole.bottom) / 2
                labels.append(Text(left + width / 2, middle, text, _NOTE, ink, "m"))
            left += width
        yield from labels

    def _legend(self) -> None:
        left: float = _MARGIN
        self.height += _PADDING
        for place, part in enumerate(self._chart.legend):
            width = _NOTE + 8 + font(_NOTE).getlength(part.label)
            if left + width > self.width - _MARGIN:
                left, self.height = _MARGIN, self.height + _NOTE * _LINE
            top, ink = self.height, self._theme.ink
            self.shapes.append(Box(left, top, left + _NOTE, top + _NOTE, self._paint(place)[0]))
            self.shapes.append(Text(left + _NOTE + 8, top + _NOTE / 2, part.label, _NOTE, ink))
            left += width + 2 * _PADDING
        self.height += _NOTE

    def _paint(self, place: int) -> tuple[str, str]:
        """A part's fill, and an ink that can be read on it."""
        legend = self._chart.legend
        if legend[place].is_bad:
            return self._theme.bad, LIGHT.ink
        depth = place / max(1, sum(not part.is_bad for part in legend) - 1)
        mixed = (round(a + (b - a) * depth) for a, b in zip(_PALEST, _DEEPEST, strict=True))
        return f"#{bytes(mixed).hex()}", LIGHT.ink if depth < 0.65 else LIGHT.background


def _wrapped(text: str, size: int, width: float) -> list[str]:
    lines: list[str] = []
    for word in text.split(" "):
        if lines and font(size).getlength(f"{lines[-1]} {word}") <= width:
            lines[-1] += f" {word}"
        else:
            lines.append(_shortened(word, size, width))
    return lines


def _shortened(text: str, size: int, width: float) -> str:
    """Without its middle, if it is too wide. The ends of a file's name say the most."""
    short, kept = text, min(len(text) // 2, 60)
    while kept and font(size).getlength(short) > width:
        short, kept = f"{text[:kept]}…{text[-kept:]}", kept - 1
    return short
