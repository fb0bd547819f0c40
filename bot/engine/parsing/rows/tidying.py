"""Rewrite a paste as plain words and squares: our own boards, emoji codes, and what is no row."""

import re
import unicodedata

from bot.engine.game.rules import LENGTHS
from bot.engine.game.scoring import Color
from bot.engine.parsing.rows.symbols import ENGLISH_NAMES, SQUARES, TYPED, color_named, square
from bot.engine.words.alphabet import Alphabet
from bot.engine.words.letter_names import letter_name
from bot.errors import RefusalError

_ANY_SQUARE = f"[{''.join(SQUARES)}]"
_LETTER = r"[^\W\d_]"
_NAME = "|".join(ENGLISH_NAMES)
_MONTH = (
    r"(?:january|february|march|april|may|june|july|august|september|october|november|december"
    r"|jan|feb|mar|apr|jun|jul|aug|sept?|oct|nov|dec)\b\.?"
)
CRIES = r"(?:lol|ugh|omg|wow|yay|haha|argh|lmao)\b"
_ORDINAL = "(?:st|nd|rd|th)?"
_CLUTTER = "(?im)" + "|".join(
    (
        # The lines around the rows of our own boards.
        rf"^[#* ]*wordguess\b(?![^·]*0/0)(?:(?!{_ANY_SQUARE}).)* · (?:(?!{_ANY_SQUARE}).)*",
        rf"^(?:{_ANY_SQUARE}(?: {_LETTER})+ *)+$|untried:(?: \w\b)*|^-# shared by.*|▫",
        # Mentions, links, other emojis and hashtags.
        r"<@!?\d+>|@\S+|https?://\S+|</?a?:?\w+:\d+>|(?<!\w)(?::\w+:)+(?!\w)",
        r"\b[\w.-]+\.(?:com|org|net|io|app|ooo|fr|de|es|it|nl|uk|br|eu)\b\S*",
        rf"(?<!\S)#{_LETTER}\w*",
        # Dates and times. A row of four digits can look like a year, but has none above 2.
        rf"\b(?:\d\d?{_ORDINAL} )?{_MONTH}(?: \d\d?{_ORDINAL})?,? \d{{4}}\b",
        rf"\b{_MONTH} \d\d?{_ORDINAL}\b(?! \d)|\b\d\d?(?:st|nd|rd|th) {_MONTH}",
        r"\b\d\d?\.? (?:de )?\w+ (?:de )?20(?:2[3-9]|[3-9]\d)\b",
        r"\b\d\d?([./-])\d\d?\1\d{2,4}\b|\b\d{4}-\d\d-\d\d\b|\b\d\d?:\d\d\b(?: ?[ap]m\b)?",
        # How many words were left, and how many hints were taken.
        r"\((?:\d{1,3}(?:[,. ]\d{3})*|\d+ [^()\n]+)\)|(?<![\w.,])\d{1,3}(?:,\d{3})+\b",
        # A row's number or bullet.
        "\\d\u20e3",
        r"^\W*(?:guess|row|try) #?\d\d?[.):]? |^ *#?\d\d?[.):] ",
        rf"(?<!\S)(?:\d[.)] |[1-9]: )(?={_LETTER}{{4}})|^ *(?:#?\d\d?|-) (?={_LETTER}{{4}})",
        # A cry at the end of a line.
        rf" {CRIES}[.!]* *$",
        # Arrows, and Reddit's spoilers.
        r">!|!<|[-=]?>|→",
    )
)
# Rows as they are typed need none of the other patterns, which are slow to compile.
_TYPED_ROWS = re.compile(r"(?:[^\W\d_]++[:=][bgy/]++ *+)++")
_SHORTCODE = rf"(?i):(?:large_)?({_NAME})(?:_large|_medium)?(?:_small)?_(?:square|circle|heart):"
_EMOJI = r"<a?:\w+:\d+>|:\w+:"
_TILE = rf"<?a?:(\w+?)_({_NAME})(?:_\w+)?:(?:\d+>)?"
_SPELLED = rf"\b({_LETTER}) ({_LETTER}{{2,}}(?: {_LETTER}{{2,}}){{0,2}})\b"
_SPELLED_ROW = rf"{_SPELLED}(?:, {_SPELLED}){{3,}}"


def plain_characters(text: str) -> str:
    """Without invisible marks, wide forms and the codes of squares. Each line keeps its number."""
    text = unicodedata.normalize("NFKC", "\n".join(text.splitlines()))
    text = "".join(c for c in text if unicodedata.category(c) != "Cf" and c not in "\ufe0e\ufe0f")
    # Among colors, the small square is gray. A run of it alone is an empty row of our boards.
    text = re.sub("[▫🟨🟩]{4,}", _small_squares_as_gray, text) if "▫" in text else text
    if "_" not in text:
        return text
    text = text.replace(":red_square:", "🟥").replace(":yellow_circle:", "🟡")
    text = re.sub(":(?:large_)?blue_square:", "🟦", text)
    return re.sub(_SHORTCODE, lambda found: square(ENGLISH_NAMES[found[1].casefold()]), text)


def tidy_lines(text: str, alphabet: Alphabet) -> list[tuple[int, str]]:
    """Each line of plain characters, with its number. One line may hold several of our rows."""
    if _TYPED_ROWS.fullmatch(text):
        return [(1, text)]
    has_rows = bool(re.search(_TILE, text) or re.search(f"{_ANY_SQUARE}{{4}}", text))
    has_words = bool(
        re.search(_TILE, text) or re.search(f"{_ANY_SQUARE}{{4}} `?{_LETTER}{{4}}", text)
    )
    numbered = []
    for number, line in enumerate(text.split("\n"), 1):
        lines = []
        if own_rows := _tile_rows(line, alphabet) or _spelled_rows(line):
            lines += own_rows
        elif credited := _credited_words(line):
            # Beside a picture, the words are sorted by player and so their order is lost.
            if len(credited) > 1 and not has_rows:
                raise RefusalError("picture_board")
            lines += [] if has_words else credited
        elif not _is_key_list(line, alphabet):
            line = re.sub(_CLUTTER, " ", re.sub(_TILE, " ", line))
            # A phone turns two hyphens into one dash.
            lines.append(re.sub("[—–]", "--", line))
        numbered += [(number, each) for each in lines]
    return numbered


def _small_squares_as_gray(run: re.Match[str]) -> str:
    return run[0].replace("▫", "⬜") if run[0].strip("▫") and len(run[0]) in LENGTHS else run[0]


def _tile_rows(line: str, alphabet: Alphabet) -> list[str]:
    """The rows of lettered tiles, such as :c_absent::r_elsewhere:, without the keyboard's."""
    if not re.search(_TILE, line):
        return []
    letters = dict(zip(map(letter_name, alphabet.capitals), alphabet.letters, strict=True))
    rows: dict[str, list[list[Color]]] = {}
    is_spaced = not re.search(f"(?:{_EMOJI}){{2}}", line)
    for group in re.findall(f"(?:(?:{_EMOJI}){' ?' * is_spaced})+", line):
        tiles = re.findall(_TILE, group)
        # An accented letter that this alphabet lacks is played without its accent.
        word = "".join(
            letters.get(name) or letters.get(name.split("_")[0], "?") for name, _ in tiles
        )
        is_whole = len(tiles) == len(re.findall(_EMOJI, group))
        if is_whole and len(word) in LENGTHS and word not in alphabet.keyboard:
            rows.setdefault(word, []).append([ENGLISH_NAMES[name] for _, name in tiles])
    # Boards side by side repeat the word.
    return [_row(word, *boards) for word, boards in rows.items()]


def _color_of_phrase(phrase: str) -> Color | None:
    """Some names are several words. Others may have a comment after them."""
    color = color_named(phrase.replace(" ", "_"))
    return color_named(phrase.split()[0]) if color is None else color


def _spelled_rows(line: str) -> list[str]:
    """The rows of the text style: C absent, R elsewhere, and so on."""
    rows = []
    for found in re.finditer(_SPELLED_ROW, line):
        letters, names = zip(*re.findall(_SPELLED, found[0]), strict=True)
        # A mistyped name leaves the row a color short, which is refused with its number.
        colors = [color for color in map(_color_of_phrase, names) if color is not None]
        if 2 * len(colors) > len(letters):
            rows.append(_row("".join(letters), colors))
    return rows


def _credited_words(line: str) -> list[str]:
    """Each player's words in a line such as "Ann: CRANE, VOICE · Bob: MOIST"."""
    parts = [part.rpartition(": ") for part in re.sub("[`*]", "", line).split(" · ")]
    for name, _, words in parts:
        is_words = words.isupper() and re.fullmatch(
            rf"{_LETTER}{{4,}}(?:, {_LETTER}{{4,}})*", words
        )
        is_row = re.search(_ANY_SQUARE, name) or {*words.lower()} <= {*TYPED, ",", " "}
        if not name or ": " in name or is_row or not is_words:
            return []
    return [words for _, _, words in parts]


def _row(word: str, *boards: list[Color]) -> str:
    return f"{word} {'/'.join(''.join(map(square, colors)) for colors in boards)}"


def _is_key_list(line: str, alphabet: Alphabet) -> bool:
    """Whether the line is only labels, each with single letters in order: Untried: B G W X Y."""
    labeled = rf"\w\w[\w ]{{0,30}}:((?: {_LETTER}\b)++)\.? *+"
    if not re.fullmatch(f"(?:{labeled})+", line):
        return False
    lists = (alphabet.fold(keys).split() for keys in re.findall(labeled, line))
    return all(keys == sorted(set(keys), key=alphabet.letters.find) for keys in lists)
