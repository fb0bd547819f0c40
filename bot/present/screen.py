"""A reply as a value, before it is a Discord message. `cogs/ui` sends it."""

from collections.abc import Callable, Container, Sequence
from enum import Enum, auto
from typing import NamedTuple, TypeAlias


class Text(NamedTuple):
    """Lines of Discord's markdown. In a framed screen, emojis that stand alone are drawn large."""

    text: str


class Divider(NamedTuple):
    """A rule in a framed screen, and an empty line in a plain one."""


class Picture(NamedTuple):
    draw: Callable[[], bytes]
    """Makes the PNG. It runs on another thread, so any text in it is worded beforehand."""
    name: str
    description: str
    fallback: str = ""
    """Shown in its place where files are not allowed, or Discord refuses this one."""


class Emphasis(Enum):
    PRIMARY = auto()
    SECONDARY = auto()
    DANGER = auto()


class Button(NamedTuple):
    label: str
    action: str
    """Names the route that answers it. It stands in sent messages, so it never changes."""
    payload: str = ""
    emphasis: Emphasis = Emphasis.SECONDARY


class Buttons(NamedTuple):
    """A row of up to five."""

    buttons: tuple[Button, ...]


def in_rows(buttons: Sequence[Button]) -> list[Buttons]:
    """Past the five rows that a message holds, the rest are left out."""
    return [Buttons(tuple(buttons[at : at + 5])) for at in range(0, len(buttons), 5)][:5]


class Menu(NamedTuple):
    """A row that opens into up to 25 choices, of which one is picked."""

    placeholder: str
    action: str
    choices: tuple[tuple[str, str], ...]
    """Each one's value and label."""


Block: TypeAlias = Text | Divider | Picture | Buttons | Menu


class Screen(NamedTuple):
    blocks: tuple[Block, ...]
    private: bool = False
    framed: bool = False
    """Sent as Components V2: 4,000 characters and not 2,000, but a phone cannot copy it whole."""
    accent: int | None = None
    """The color of a frame's edge. Without one, no box is drawn around the blocks."""

    @classmethod
    def of(cls, text: str, *buttons: Button, private: bool = True) -> "Screen":
        """Text, over its buttons if there are any."""
        return cls((Text(text), *in_rows(buttons)), private)

    @property
    def text(self) -> str:
        lines = (block.text if isinstance(block, Text) else "" for block in self._lines)
        return "\n".join(lines)

    @property
    def pictures(self) -> list[Picture]:
        return [block for block in self.blocks if isinstance(block, Picture)]

    def without_pictures(self, but: Container[str] = ()) -> "Screen":
        """Each gives way to its fallback, but for those with these names."""
        blocks = (
            Text(block.fallback) if isinstance(block, Picture) and block.name not in but else block
            for block in self.blocks
        )
        return self._replace(blocks=tuple(b for b in blocks if not isinstance(b, Text) or b.text))

    @property
    def _lines(self) -> list[Text | Divider]:
        return [block for block in self.blocks if isinstance(block, Text | Divider)]


class Field(NamedTuple):
    id: str
    label: str
    description: str | None = None
    placeholder: str | None = None
    value: str | None = None
    max_length: int = 100
    paragraph: bool = False
    required: bool = True


class Form(NamedTuple):
    title: str
    action: str
    payload: str
    fields: tuple[Field, ...]
    text: str = ""
    """Shown above the fields."""
    fallback: "Form | None" = None
    """Opened in its place if Discord refuses this one."""
