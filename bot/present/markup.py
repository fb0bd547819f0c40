"""How text is styled where it will be read. The wording is the same everywhere."""

import re
from collections.abc import Callable, Sequence

from bot.engine.game.scoring import Color, Turn, Word
from bot.engine.words.alphabet import ENGLISH, Alphabet
from bot.look import Look, Style
from bot.present.palette import meaning, palette
from bot.present.usertext import clean_name, clean_text, isolated

# Markdown, mentions, emoji codes, lists, and the parts of an address that make it a link.
_ACTIVE = re.compile(r"[\\*_~`|<>@\[\]#:/.-]")


class Markup:
    """Plain text, as in a pipe or a picture's description."""

    in_chat = False

    def __init__(
        self, look: Look, alphabet: Alphabet = ENGLISH, spell: Callable[[Word], str] = str
    ) -> None:
        """`spell` gives a word its accents."""
        self.alphabet, self.spell = alphabet, spell
        self.in_words = look.style is Style.TEXT
        self.palette = palette(look.contrast)

    def bold(self, text: str) -> str:
        return text

    def aside(self, line: str) -> str:
        """A whole line of less importance."""
        return line

    def spoiler(self, text: str) -> str:
        return text

    def literal(self, text: str) -> str:
        """Text that we did not write."""
        return printable(text)

    def name(self, text: str) -> str:
        """A display name, short and inert."""
        return isolated(self._escape(clean_name(text)))

    def quote(self, text: str, limit: int) -> str:
        """What a user typed, as one inert line of at most `limit` characters before escaping."""
        return isolated(self._escape(clean_text(text, limit)))

    def word(self, word: Word) -> str:
        return self.alphabet.upper(word)

    def spelled(self, *words: Word, gap: str = " ") -> str:
        """In capitals, with their accents."""
        return gap.join(self.alphabet.upper(self.spell(word)) for word in words)

    def row(self, turn: Turn) -> str:
        if not self.in_words:
            return f"{self.palette.squares(turn.colors)} {self.word(turn.guess)}"
        word = self.alphabet.upper(turn.guess)
        pairs = zip(word, turn.colors, strict=True)
        spelled = ", ".join(f"{letter} {meaning(color)}" for letter, color in pairs)
        return f"{word}: {spelled}."

    def letters(self, letters: Sequence[str], color: Color) -> str:
        """A part of the letter row."""
        spaced = self.alphabet.upper(" ".join(letters))
        if self.in_words:
            return f"{meaning(color).capitalize()}: {spaced}."
        return f"{self.palette.emoji[color]} {spaced}"

    def table(self, rows: Sequence[Sequence[str]], gap: str = "  ") -> str:
        widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
        return "\n".join(gap.join(map(str.rjust, row, widths)) for row in rows)

    def _escape(self, text: str) -> str:
        return text


class DiscordMarkup(Markup):
    in_chat = True

    def bold(self, text: str) -> str:
        return f"**{text}**"

    def aside(self, line: str) -> str:
        return f"-# {line}"

    def spoiler(self, text: str) -> str:
        return f"||{text}||"

    def literal(self, text: str) -> str:
        return re.sub(r"([\\*_~`|<>@\[\]#])", r"\\\1", printable(text))

    def word(self, word: Word) -> str:
        # Equal widths keep what follows the word in a column.
        return super().word(word) if self.in_words else f"`{super().word(word)}`"

    def table(self, rows: Sequence[Sequence[str]], gap: str = " ") -> str:
        return f"```\n{super().table(rows, gap)}\n```"

    def _escape(self, text: str) -> str:
        return _ACTIVE.sub(r"\\\g<0>", text)


class TerminalMarkup(Markup):
    """For a terminal that shows color."""

    def bold(self, text: str) -> str:
        return f"\x1b[1m{text}\x1b[0m"

    def aside(self, line: str) -> str:
        return f"\x1b[2m{line}\x1b[0m"

    def row(self, turn: Turn) -> str:
        if self.in_words:
            return super().row(turn)
        return "".join(map(self._tile, turn.guess, turn.colors))

    def letters(self, letters: Sequence[str], color: Color) -> str:
        if self.in_words:
            return super().letters(letters, color)
        return self._tile(" ".join(letters), color)

    def _tile(self, text: str, color: Color) -> str:
        return f"\x1b[1;{self.palette.ansi[color]}m {self.alphabet.upper(text)} \x1b[0m"


def printable(text: str) -> str:
    """The text with no control character, so that it cannot drive a terminal or forge a line."""
    return "".join(character if character.isprintable() else "?" for character in text)
