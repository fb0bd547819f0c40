"""A bar chart as a value, and as text. `drawing.chart` paints the same value."""

from typing import NamedTuple

from bot.present.i18n import _

_EIGHTHS = " ▏▎▍▌▋▊▉"


class Bar(NamedTuple):
    label: str
    value: float
    text: str
    """The value as it is written beside the bar."""
    muted: bool = False
    parts: tuple[int, ...] = ()
    """In a picture, what the value is made of: a count for each entry of the legend."""


class Part(NamedTuple):
    label: str
    is_bad: bool = False


class Chart(NamedTuple):
    title: str
    bars: tuple[Bar, ...]
    full_scale: float = 0
    """The value of a bar at full width. Zero stands for the largest value."""
    notes: tuple[str, ...] = ()
    """Lines under a picture's title, so that it can stand without the report."""
    legend: tuple[Part, ...] = ()

    def share(self, bar: Bar) -> float:
        return bar.value / (self.full_scale or max(each.value for each in self.bars) or 1)

    @property
    def description(self) -> str:
        values = "; ".join(f"{bar.label} {bar.text}" for bar in self.bars)
        return _("Bar chart. {title}: {values}.").format(title=self.title, values=values)


def chart_text(chart: Chart, columns: int = 60) -> str:
    label_width = max(len(bar.label) for bar in chart.bars)
    room = max(5, columns - label_width - max(len(bar.text) for bar in chart.bars) - 3)
    lines = [chart.title]
    for bar in chart.bars:
        whole, part = divmod(max(round(chart.share(bar) * room * 8), bar.value > 0), 8)
        blocks = "░" * whole if bar.muted else ("█" * whole + _EIGHTHS[part]).rstrip()
        lines.append(f"{bar.label:>{label_width}} {blocks} {bar.text}")
    return "\n".join(lines)
