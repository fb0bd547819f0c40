"""The colors of a board, as emoji, as paint and in words. Each tuple is gray, yellow, green."""

from typing import NamedTuple

from bot.engine.game.scoring import Color, Pattern
from bot.present.i18n import _

UNTRIED_FILL, UNTRIED_INK = "#d7dae0", "#17181c"


class Palette(NamedTuple):
    emoji: tuple[str, str, str]
    names: tuple[str, str, str]
    fills: tuple[str, str, str]
    inks: tuple[str, str, str]
    """The color of a letter on each fill."""
    ansi: tuple[str, str, str]

    def squares(self, colors: Pattern) -> str:
        return "".join([self.emoji[color] for color in colors])

    def paint(self, color: Color | None) -> tuple[str, str]:
        """The fill and the ink of a letter. One with no color is untried."""
        if color is None:
            return UNTRIED_FILL, UNTRIED_INK
        return self.fills[color], self.inks[color]


STANDARD = Palette(
    emoji=("⬛", "🟨", "🟩"),
    names=("gray", "yellow", "green"),
    fills=("#5a5e67", "#f0c541", "#2e8540"),
    inks=("#ffffff", "#17181c", "#ffffff"),
    ansi=("38;5;231;48;5;240", "38;5;16;48;5;220", "38;5;231;48;5;28"),
)
HIGH_CONTRAST = Palette(
    emoji=("⬛", "🟦", "🟧"),
    names=("gray", "blue", "orange"),
    fills=("#5a5e67", "#8ec8ff", "#f57f2a"),
    inks=("#ffffff", "#17181c", "#17181c"),
    ansi=("38;5;231;48;5;240", "38;5;16;48;5;117", "38;5;16;48;5;208"),
)


def palette(contrast: bool) -> Palette:
    return HIGH_CONTRAST if contrast else STANDARD


def meaning(color: Color) -> str:
    # Translators: each follows a letter, as in "C elsewhere, R absent". Three words at most.
    return (_("absent"), _("elsewhere"), _("correct"))[color]
