"""Every way to write a color."""

import re
from functools import cache

from bot.engine.game.scoring import Color
from bot.engine.words.alphabet import ENGLISH, in_every_language

SQUARES = {
    square: color
    for color, squares in (
        (Color.GREEN, "🟩🟢🟧🟠💚🧡"),
        (Color.YELLOW, "🟨🟡🟦🔵💛💙"),
        (Color.GRAY, "⬛⬜⚫⚪🖤🤍◼◻◾◽🔲🔳▪■□"),
    )
    for square in squares
}
HEARTS = "💚🧡💛💙🖤🤍"
"""A few of them are more often a comment than a row."""
UNREAD_SQUARES = "🟥🔴🟪🟣🟫🟤"
"""They stand in other games' rows, but no color of ours is written so."""
TYPED = {
    symbol: color
    for color, symbols in ((Color.GREEN, "g2"), (Color.YELLOW, "y1"), (Color.GRAY, "bxw0-._"))
    for symbol in symbols
}
ENGLISH_NAMES = {
    name: color
    for color, names in (
        (Color.GREEN, "green orange correct"),
        (Color.YELLOW, "yellow blue elsewhere present"),
        (Color.GRAY, "gray grey black white absent"),
    )
    for name in names.split()
}


def square(color: Color) -> str:
    return "⬛🟨🟩"[color]


def is_french_palette(text: str) -> bool:
    """French games show red for right, a yellow circle for elsewhere and blue for absent."""
    rows = "".join(re.findall("(?:[🟥🟡🟦🟩🟨⬛⬜] ?){4,}", text)) if {*"🟥🟡"} & {*text} else ""
    return "🟩" not in rows and ("🟥" in rows or ("🟡" in rows and "🟦" in rows))


def from_french_palette(text: str) -> str:
    return text.translate(str.maketrans("🟥🟡🟦", "🟩🟨⬛"))


def color_named(word: str) -> Color | None:
    """In any language, since a private board is in its reader's and not in that of its words."""
    return _names().get(ENGLISH.fold(word))


def color_or_plural(word: str) -> Color | None:
    color = color_named(word)
    return color_named(word.removesuffix("s")) if color is None else color


@cache
def _names() -> dict[str, Color]:
    return {
        ENGLISH.fold(name): color
        for color in Color
        for names in in_every_language(color.name.lower())
        for name in names.split()
    } | ENGLISH_NAMES
