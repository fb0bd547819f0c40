"""Tell the rows of a paste from its titles, names and comments.

1. Every run of colors is a row, or several.
2. If each has a guess on its line, those are the rows. Another line is kept only if it looks like
   a row that lacks its colors, so that it is refused and not skipped.
3. Otherwise the guesses are listed apart, and `lists.py` finds them.
"""

from collections import Counter
from itertools import chain, pairwise, takewhile

from bot.engine.game.rules import DEFAULT_LENGTH, LENGTHS
from bot.engine.parsing.rows.lists import IsWord, is_word_list, listed_guesses
from bot.engine.parsing.rows.symbols import TYPED, color_or_plural
from bot.engine.parsing.rows.tokens import (
    Kind,
    Line,
    Token,
    colors_in,
    is_mistyped_colors,
    words_in,
)

_NO_COLORS = {"nothing", "none", "no", "nada", "rien", "nichts", "niente", "niets"}
_MISSES = {"miss", "misses", "wrong"}


def word_length(lines: list[Line]) -> int:
    """The length of most rows of colors. Failing that, the one that most words in a row share."""
    rows = Counter(size for line in lines for size in _row_sizes(line) if size in LENGTHS)
    sizes = [word.size for line in lines for word in words_in(line)]
    pairs = Counter(first for first, second in pairwise(sizes) if first == second)
    words = Counter(size for size in sizes if size in LENGTHS)
    return max(
        rows or words,
        key=lambda size: (rows[size], pairs[size], size == DEFAULT_LENGTH, words[size]),
        default=DEFAULT_LENGTH,
    )


def cut_into_rows(lines: list[Line], length: int) -> list[Line]:
    """The lines, with each run of colors cut into rows."""
    return [list(chain.from_iterable(_as_rows(token, length) for token in line)) for line in lines]


def select_rows(lines: list[Line], length: int, is_word: IsWord) -> list[Line]:
    """The guesses and the rows of colors of each line that has any. They may not pair up."""
    lines = [part for line in lines for part in _around_grid(line)]
    rows = [_row_in(line, length) for line in lines if colors_in(line)]
    others = [line for line in lines if line and not colors_in(line)]
    colors = [token for row in rows for token in colors_in(row)]
    guesses = [token for row in rows for token in words_in(row)]
    if 2 * len(guesses) <= len(colors):
        listed = listed_guesses(others, length, len(colors), is_word).words
        if len(listed) == len(colors) or (listed and not guesses):
            return _in_order([*map(colors_in, rows), *_by_line(listed)])
    lacking = (_lacking_colors(line, rows, length) for line in others)
    return _in_order([*rows, *filter(None, lacking)])


def _row_sizes(line: Line) -> list[int]:
    """The size of each row on a line. Colors in groups are one row if a word is as long."""
    sizes = []
    for place, run in enumerate(line):
        if run.kind is Kind.COLORS:
            parts = [len(part) for part in run.text.split()]
            beside = words_in(line[max(place - 1, 0) : place + 2])
            is_one_row = min(parts) < LENGTHS[0] or any(word.size == run.size for word in beside)
            sizes += [run.size] if is_one_row and run.size in LENGTHS else parts
    return sizes


def _as_rows(token: Token, length: int) -> list[Token]:
    """A run that cannot be cut evenly keeps its faulty row whole."""
    if token.kind is not Kind.COLORS:
        return [token]
    parts = token.text.split()
    if min(map(len, parts)) < length - 1 or token.size == length:
        parts = ["".join(parts)]
    rows = []
    for part in parts:
        size = len(part) if len(part) % length else length
        rows += [part[start : start + size] for start in range(0, len(part), size)]
    return [token._replace(text=row, size=len(row)) for row in rows]


def _around_grid(line: Line) -> list[Line]:
    """A paste that has lost its line breaks, as the text above its grid, the grid and the rest."""
    places = [place for place, token in enumerate(line) if token.kind is Kind.COLORS]
    if len(places) < 2 or words_in(line[places[0] : places[-1]]):
        return [line]
    start, end = places[0], places[-1] + 1
    return [line[:start], line[start:end], line[end:]]


def _row_in(line: Line, length: int) -> Line:
    """A line with colors, less the words that are not guesses."""
    tokens = [token for token in line if token.kind in (Kind.WORD, Kind.COLORS)]
    rows, words = colors_in(tokens), words_in(tokens)
    places = [n for n in range(len(tokens)) if colors_in(tokens[max(n - 1, 0) : n + 2])]
    beside = words_in([tokens[n] for n in places])
    fitting = [word for word in words if word.size == length]
    if len(fitting) > len(rows):
        guesses = _fewer(fitting, beside, line, length)
    elif not fitting and len(words) > len(rows) and tokens[0].is_squares:
        # Several words after a row of squares, and none of its length, are a comment.
        guesses = []
    elif len(fitting) < len(rows):
        guesses = fitting + beside
    else:
        guesses = fitting
    return [token for token in tokens if token in rows or token in guesses]


def _fewer(fitting: Line, beside: Line, line: Line, length: int) -> Line:
    """Of too many words of the length, those that are guesses. All, where nothing tells."""
    rows = colors_in(line)
    words_lead = fitting[0].place < rows[0].place
    if words_lead and any(_has_unread_colors(word, line, length) for word in fitting):
        return fitting
    near = [word for word in fitting if word in beside]
    is_sentence = len(words_in(line)) > len(fitting)
    for some in (
        [word for word in near if word.case == "upper" and rows[0].is_squares],
        [word for word in fitting if not word.is_exclaimed],
        [word for word in fitting if word.case != "title" or (word in near and line[0] is word)],
        near if is_sentence and len(rows) == 1 else [],
        _before_colors(fitting, line) if is_sentence else [],
    ):
        if len(some) == len(rows) and {*some} <= {*near}:
            return some
    return fitting


def _before_colors(words: Line, line: Line) -> Line:
    """The words that colors follow, if no other of the length stands between the rows."""
    places = {token.place for token in colors_in(line)}
    led = [word for word in words if word.place + 1 in places]
    between = [word for word in words if led and led[0].place <= word.place < max(places)]
    return led if led == between else []


def _lacking_colors(line: Line, rows: list[Line], length: int) -> Line:
    """The guesses on a line with no colors, if it looks like a row."""
    if len(line) == 2 and line[0].kind is Kind.OTHER:
        line = line[1:]
    first, guesses = line[0], [word for row in rows for word in words_in(row)]
    if first.kind is not Kind.WORD or words_in(line)[-1].is_exclaimed or _is_after_win(first, rows):
        return []
    is_list = is_word_list(line, length)
    if _has_unread_colors(first, line, length):
        return line if is_list else [first]
    if len(line) == 2 and is_mistyped_colors(first) and (is_list or line[1].size == length):
        return line[1:]
    numbers = [row[0].line for row in rows]
    # Only a capital at its start marks a word as a name or a comment.
    is_alike = first.case != "title" or not guesses or "title" in {word.case for word in guesses}
    is_between = bool(rows) and numbers[0] < first.line < numbers[-1]
    is_typed = not any(token.is_squares for row in rows for token in row)
    is_near = is_typed or is_between or bool({first.line - 1, first.line + 1} & {*numbers})
    if is_alike and is_list and is_near and (first.size == length or is_between or not rows):
        return line
    return [first] if is_alike and is_between and first.size == length else []


def _has_unread_colors(word: Token, line: Line, length: int) -> bool:
    """Whether a word is followed by an attempt at colors: "bbzyb", "two yellows", "❌❌✅❌❌"."""
    start = line.index(word)
    if word.size != length or (start and line[start - 1].kind is not Kind.COLORS):
        return False
    after = list(
        takewhile(lambda token: token.kind is not Kind.COLORS, line[start + 1 : start + 6])
    )
    is_before_colors = len(words_in(after)) == 1 and bool(colors_in(line[start : start + 6]))
    if not (after := [token for token in after if token.text not in ("-", "--")]):
        return False
    return (
        (not is_before_colors and _looks_like_colors(after[0], word))
        or after[0].text.lower() in _NO_COLORS | _MISSES
        or (word.case != "title" and after[-1] is line[-1] and line[-1].text.lower() in _MISSES)
        or any(color_or_plural(it.text.lower().rstrip(".")) is not None for it in words_in(after))
    )


def _looks_like_colors(token: Token, word: Token) -> bool:
    if token.kind is Kind.WORD:
        return is_mistyped_colors(token)
    # "Score 1200" is a figure.
    if token.text.isdigit() and word.case == "title":
        return False
    return abs(len(token.text) - word.size) <= 1 or {*token.text} <= {*TYPED}


def _is_after_win(token: Token, rows: list[Line]) -> bool:
    last = colors_in(rows[-1])[-1] if rows else None
    return bool(last and last.place < token.place and {*last.text.lower()} <= {*"g2🟩🟧"})


def _by_line(words: Line) -> list[Line]:
    numbers = dict.fromkeys(word.line for word in words)
    return [[word for word in words if word.line == number] for number in numbers]


def _in_order(lines: list[Line]) -> list[Line]:
    return sorted(lines, key=lambda line: line[0].place)
