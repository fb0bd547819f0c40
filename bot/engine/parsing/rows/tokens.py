"""Split each line of a paste into words, colors and the rest."""

import re
from collections.abc import Iterator
from enum import Enum, auto
from itertools import count, groupby, pairwise
from typing import NamedTuple, TypeAlias

from bot.engine.game.rules import LENGTHS
from bot.engine.parsing.rows.symbols import (
    HEARTS,
    SQUARES,
    TYPED,
    UNREAD_SQUARES,
    color_named,
    color_or_plural,
    square,
)
from bot.engine.parsing.rows.tidying import tidy_lines
from bot.engine.words.alphabet import Alphabet

_SHORTEST = LENGTHS[0]
_ANY_SQUARE = "".join(SQUARES) + UNREAD_SQUARES
_TOKEN = re.compile(
    rf"(?P<score>(?<![\w/])(?:[xX]|\d{{1,3}})/\d{{1,3}}(?![\w/]))|[{_ANY_SQUARE}]+|/"
    rf"|[^\s,;:=|*`\"'“”‘’()\[\]/·\\{_ANY_SQUARE}]+"
)
_ALL = {"all", "alle", "alles", "todo", "tout", "tudo", "tutto"}
_JOINED = re.compile(r"([^\W\d_]{4,})(?:-|(?=\d))([-._gybxwGYBXW\d]{3,})")


class Kind(Enum):
    WORD = auto()
    COLORS = auto()
    SLASH = auto()
    OTHER = auto()


class Token(NamedTuple):
    kind: Kind
    text: str
    """As it was written. Colors that were written apart keep a space between them."""
    size: int = 0
    """The number of letters or colors."""
    line: int = 1
    """The number of its line in the paste."""
    place: int = 0
    """Its place among all the paste's tokens."""
    mark: str = ""
    """The colon or comma after it."""

    @property
    def is_squares(self) -> bool:
        return self.kind is Kind.COLORS and any(symbol in _ANY_SQUARE for symbol in self.text)

    @property
    def is_exclaimed(self) -> bool:
        return self.text.endswith(("!", "?"))

    @property
    def case(self) -> str:
        """A player writes all guesses alike, which tells them from names and comments."""
        if self.text.isupper():
            return "upper"
        return "title" if self.text.lstrip("¡¿")[:1].isupper() else "lower"


Line: TypeAlias = list[Token]


def words_in(line: Line) -> Line:
    return [token for token in line if token.kind is Kind.WORD]


def colors_in(line: Line) -> Line:
    return [token for token in line if token.kind is Kind.COLORS]


def is_mistyped_colors(word: Token) -> bool:
    return len(word.text) >= _SHORTEST and sum(c not in TYPED for c in word.text.lower()) == 1


def tokenize(text: str, alphabet: Alphabet) -> list[Line]:
    """Colors that belong to no row, such as the "by" and the "12" of a sentence, become OTHER."""
    lines, places = [], count()
    for number, written in tidy_lines(text, alphabet):
        parts = _join_letters(_read_color_names(_read_all_one_color(_split(written, alphabet))))
        marks = dict(re.findall(r"""(\w+)[*`|"”]* ?([:,])""", written))
        tokens = _join_colors([_token_of(part, alphabet) for part in parts])
        lines.append(
            [
                t._replace(line=number, place=next(places), mark=marks.get(t.text, ""))
                for t in tokens
            ]
        )
    is_pasted = any(token.is_squares and token.size >= _SHORTEST for ts in lines for token in ts)
    has_whole_rows = any(
        {first.kind, second.kind} == {Kind.WORD, Kind.COLORS} and first.size == second.size
        for line in lines
        for first, second in pairwise(line)
    )
    return [_without_stray_colors(line, is_pasted, has_whole_rows) for line in lines]


def _token_of(text: str, alphabet: Alphabet) -> Token:
    if _is_colors(text):
        return Token(Kind.COLORS, text, len(text))
    if text == "/":
        return Token(Kind.SLASH, text)
    letters = sum(map(str.isalpha, alphabet.fold(text)))
    return Token(Kind.WORD if letters else Kind.OTHER, text, letters)


def _is_colors(text: str) -> bool:
    """Any digit counts, so that one above 2 can be explained."""
    return all(c in _ANY_SQUARE or c in TYPED or c in "3456789" for c in text.lower())


def _split(line: str, alphabet: Alphabet) -> list[str]:
    parts: list[str] = []
    if alphabet.unplayed:
        line = re.sub(rf"(?<=\w)[{re.escape(alphabet.unplayed)}](?=\w)", "", line)
    for found in _TOKEN.finditer(line):
        joined = _JOINED.fullmatch(found[0])
        if found["score"]:
            parts = _without_heading(parts)
        elif joined and not _is_colors(found[0]):
            word, colors = joined.groups()
            # The dash that a phone writes between them was read as two hyphens.
            parts += word, colors.removeprefix("-") if len(colors) > len(word) else colors
        else:
            parts.append(found[0])
    return parts


def _without_heading(before_score: list[str]) -> list[str]:
    """Drop what leads up to a score: "Some Game 22" in "Some Game 22 4/6", or a last "Skill"."""
    is_list = len(before_score) > 1 and len({len(part) for part in before_score}) == 1
    if is_list and all(part.isalpha() and not part.istitle() for part in before_score[1:]):
        return before_score
    long_parts = (part for part in before_score if len(part) >= _SHORTEST)
    if not any(_is_colors(part) and not re.match("[1-9]", part) for part in long_parts):
        return []
    return before_score[:-1] if before_score[-1].istitle() else before_score


def _read_all_one_color(parts: list[str]) -> list[str]:
    """Turn "adieu all gray" into a row, where no sentence leads up to it."""
    read: list[str] = []
    for part in parts:
        *before, word, adverb = "", "", *read
        starts_row = word.isalpha() and len(word) in LENGTHS and _is_colors("".join(before[-1:]))
        is_all = starts_row and adverb.lower() in _ALL
        if is_all and (color := color_or_plural(part.rstrip("."))) is not None:
            read[-1] = "byg"[color] * len(word)
        else:
            read.append(part)
    return read


def _read_color_names(parts: list[str]) -> list[str]:
    """Turn a row of names into squares. GREEN and BLACK can also be the guess before them."""
    # Without a run of words there is no such row, and the languages' names need not be loaded.
    runs = groupby(parts, lambda part: len(part) > 1 and not _is_colors(part))
    if not any(is_words and len(list(run)) >= _SHORTEST for is_words, run in runs):
        return parts
    read: list[str] = []
    colors = {part: color for part in parts if (color := color_named(part.rstrip("."))) is not None}
    end = 0
    for is_names, group in groupby(parts, lambda part: part in colors):
        names = list(group)
        end += len(names)
        if not is_names or len(names) < _SHORTEST:
            read += names
            continue
        before = next((part for part in reversed(read) if part != "-"), "")
        after = "".join(parts[end : end + 1])
        owed = len(before) if before.isalpha() else len(names) * (len(after) == len(names))
        for left, name in zip(range(len(names), 0, -1), names, strict=True):
            if not owed and left % (len(name) + 1) == 0:
                read.append(name)
                owed = len(name)
            else:
                read.append(square(colors[name]))
                owed -= 1
    return read


def _join_letters(parts: list[str]) -> Iterator[str]:
    """C R A N E is one word, also where g y b b g follows it."""
    for is_letters, group in groupby(parts, lambda part: len(part) == 1 and part.isalpha()):
        letters = list(group)
        half = len(letters) // 2
        if is_letters and half >= _SHORTEST and _is_colors("".join(letters[half:])):
            if not _is_colors("".join(letters)):
                yield "".join(letters[:half])
                letters = letters[half:]
            yield from letters
        elif is_letters and len(letters) >= _SHORTEST and not _is_colors("".join(letters)):
            yield "".join(letters)
        else:
            yield from letters


def _join_colors(tokens: list[Token]) -> Line:
    line: Line = []
    for kind, group in groupby(tokens, lambda token: token.kind):
        run = list(group)
        if kind is not Kind.COLORS:
            line += run
            continue
        if rows := {token.size for token in run if token.is_squares and token.size >= _SHORTEST}:
            # Anything else is a count or a dash beside a row of squares.
            run = [
                t for t in run if t.is_squares or (t.size in rows and {*t.text.lower()} <= {*TYPED})
            ]
        elif any(token.size >= _SHORTEST or token.is_squares for token in run):
            run = [token for token in run if token.text not in ("-", "--")]
        text = " ".join(token.text for token in run)
        line.append(Token(kind, text, sum(token.size for token in run)))
    return line


def _without_stray_colors(line: Line, is_pasted: bool, has_whole_rows: bool) -> Line:
    def is_stray(place: int, colors: Token) -> bool:
        before, after = line[max(place - 1, 0) : place], line[place + 1 : place + 2]
        words = [t for t in before + after if t.kind is Kind.WORD and t.size >= _SHORTEST]
        if colors.size < _SHORTEST - 1 and colors.is_squares:
            return not _is_short_row(colors, line)
        if colors.size < _SHORTEST - 1:
            # "Streak: 12" is a figure, and "sloth -" has a dash.
            is_marked = bool(words) and words[0].mark == ":" and not colors.text.isdigit()
            is_row = is_marked or any(map(str.isalpha, colors.text))
            return not (len(line) == 2 and words and is_row)
        if colors.is_squares or any(word.size == colors.size for word in words):
            return False
        symbols = colors.text.replace(" ", "")
        if not symbols.strip("-._"):
            has_word = bool(words) or (len(line) == 2 and bool(words_in(line)))
            return colors.size not in LENGTHS or ((is_pasted or has_whole_rows) and not has_word)
        if re.fullmatch(r"[\d.]+", symbols):
            is_labeled = not words or words[0].text.istitle()
            return bool(re.search("[4-9]", symbols)) or (is_pasted and is_labeled)
        return colors.size < _SHORTEST and not before

    return [
        t._replace(kind=Kind.OTHER, size=0) if t.kind is Kind.COLORS and is_stray(place, t) else t
        for place, t in enumerate(line)
    ]


def _is_short_row(squares: Token, line: Line) -> bool:
    """Whether one or two squares are what is left of a row, and not a key or a decoration."""
    if squares.text[0] in HEARTS:
        return False
    others = [token for token in line if token is not squares]
    if len(others) == 1 and others[0].kind is Kind.WORD:
        return others[0].size in LENGTHS and (squares.size > 1 or line[0] is not squares)
    is_several = sum(symbol in _ANY_SQUARE for symbol in squares.text) > 1
    return is_several and (not others or any(token.is_squares for token in others))
