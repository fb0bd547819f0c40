"""Read what a share says of its game: the mode, the result and the tries."""

import re
from typing import NamedTuple

from bot.engine.game.rules import MODES, Mode
from bot.engine.parsing.rows.symbols import SQUARES
from bot.errors import RefusalError

MAX_TRIES = 20
_BOARDS_OF_GAMES = {
    **dict.fromkeys(("dordle", "dueto"), 2),
    **dict.fromkeys(("tridle", "trordle"), 3),
    **dict.fromkeys(("quordle", "quarteto"), 4),
    "octordle": 8,
    "sedecordle": 16,
    "duotrigordle": 32,
}
_ADVERSARY = "absurdle"
_OTHER_RULES = ("connections", "fibble", "nerdle", "squardle", "waffle", "worldle", "xordle")
_NAMES = (*_BOARDS_OF_GAMES, _ADVERSARY, *_OTHER_RULES)
# In a title a name starts its line, or is a hashtag, or has a number. "Harder than X" is no title.
_TITLE = (
    r"(?im)(?:^\W*|\b(?=daily |free |practice |\w+ #?\d)|#)(?:(?:daily|free|practice) )?"
    r"(?P<before>sequence |rescue )?(?P<name>{names})(?![a-z.])(?P<after> sequence| rescue)?"
    r"(?: ?#?\d[\d,.]*+(?![/&\u20e3])|(?! [a-z]+ [a-z]{{1,3}}\b))"
)
# The result, as in 4/6*, X/6, 4&6/7 or 4/∞. "Skill 9/99" and the date 3/6/2025 are none.
_SCORE = (
    r"(?<![\w/])((?:[xX-]|[1-9]\d?)(?:&(?:[xX]|\d))?)/([4-9]|1\d|20|∞)(?![\w/])(\\?\*(?!\*\B))?"
)
_SQUARE = f"[{''.join(SQUARES)}🟥]"
# The try that solved a board. Clock faces go on from ten, and a red square is a loss.
_TRIES = {f"{n}\u20e3": n for n in range(1, 10)} | {"🔟": 10, "🕚": 11, "🕛": 12, "🕐": 13}
_CODES = "one two three four five six seven eight nine keycap_ten clock11 clock12 clock1"
_TRIES |= {f":{code}:": n for n, code in enumerate(_CODES.split(), 1)}
_TRY = f"(?:{'|'.join(_TRIES)}|🟥)"
_PAIR_OF_TRIES = rf"(?<!{_SQUARE})({_TRY}) ?({_TRY})(?!{_SQUARE})"
_OUR_TRY = r"(?<!\S)(?:[🟩🟧] (\d\d?)|[⬛⬜] X)(?: ·|(?!\S))"


class Header(NamedTuple):
    lines: tuple[int, ...] = ()
    mode: Mode | None = None
    won_in: int | None = None
    is_lost: bool = False
    solved_at: tuple[int | None, ...] = ()
    """For each of several boards, the try that solved it."""
    tries: int | None = None
    is_endless: bool = False
    hard: bool = False


def read_header(text: str) -> tuple[Header, str]:
    """The header, and the text without it. Each line keeps its number."""
    title = _title(text)
    score = re.search(_SCORE, text)
    each_board = _board_results(text, is_titled=bool(title))
    found = [it for it in (title, score, *each_board) if it]
    header = Header(tuple(sorted({text.count("\n", 0, it.end() - 1) + 1 for it in found})))
    results: list[int | None] = [_try(mark) for it in each_board for mark in it.groups()]
    if score:
        stated = [int(it) if it.isdigit() else None for it in score[1].split("&")]
        results = results or (stated if len(stated) > 1 else [])
        header = _with_result(header, stated)._replace(
            tries=int(score[2]) if score[2].isdigit() else None,
            is_endless=score[2] == "∞",
            hard=bool(score[3]),
        )
    if results:
        header = header if score else _with_result(header, results)
        header = header._replace(solved_at=tuple(results))
    header = header._replace(mode=_mode(text, title, header))
    for it in sorted(found, key=lambda it: -it.start()):
        # What leads up to a score is its title, which the tokenizer drops.
        blank = "0/0" if it is score else "\n" * it[0].count("\n")
        text = f"{text[: it.start()]} {blank} {text[it.end() :]}"
    return header, text


def mode_of(boards: int) -> Mode:
    """The mode that has this many boards."""
    for mode, spec in MODES.items():
        if spec.boards == boards:
            return mode
    raise RefusalError("no_such_boards", boards=boards)


def _title(text: str) -> re.Match[str] | None:
    named = [name for name in _NAMES if name in text.lower()]
    found = re.finditer(_TITLE.format(names="|".join(named)), text) if named else ()
    title = next((it for it in found if not _is_guess(it)), None)
    if title and (title["name"].lower() in _OTHER_RULES or title["before"] or title["after"]):
        name = f"{title['before'] or ''}{title['name']}{title['after'] or ''}"
        raise RefusalError("other_rules", game=name.title())
    return title


def _is_guess(title: re.Match[str]) -> bool:
    """A name with no number or hashtag is a guess if it is an everyday word, or has its colors."""
    name = title["name"].lower()
    if re.search(r"[#\d]", title[0]) or title[0].lower().split()[0] in ("daily", "free"):
        return False
    colors = rf"[:= ]*(?:[gybxw._-]|{_SQUARE}){{{len(name)}}}(?!\w|{_SQUARE})"
    return name == "waffle" or bool(re.match(colors, title.string[title.end("name") :], re.I))


def _board_results(text: str, *, is_titled: bool) -> list[re.Match[str]]:
    if is_titled or any(mark in text for mark in _TRIES):
        pairs = list(re.finditer(_PAIR_OF_TRIES, text))
        # Red squares alone may be a short row of a French game.
        return pairs if is_titled or any(it[0].strip("🟥 ") for it in pairs) else []
    ours = list(re.finditer(_OUR_TRY, text)) if "·" in text else []
    return ours if len(ours) == _our_boards(text) else []


def _try(mark: str | None) -> int | None:
    return int(mark) if mark and mark.isdecimal() else _TRIES.get(mark or "")


def _with_result(header: Header, results: list[int | None]) -> Header:
    if None in results:
        return header._replace(is_lost=True)
    return header._replace(won_in=max(filter(None, results), default=None))


def _mode(text: str, title: re.Match[str] | None, header: Header) -> Mode | None:
    name = title["name"].lower() if title else ""
    if name == _ADVERSARY or header.is_endless:
        return Mode.ADVERSARY
    boards = _BOARDS_OF_GAMES.get(name) or _our_boards(text) or len(header.solved_at)
    if boards and header.solved_at and len(header.solved_at) != boards:
        results = len(header.solved_at)
        raise RefusalError("header_boards", line=header.lines[0], boards=boards, found=results)
    if boards:
        return mode_of(boards)
    # Our shares name the mode in the player's language, but only the adversary's has ten tries.
    return Mode.ADVERSARY if "Wordguess" in text and re.search(r"/10\b.* · ", text) else None


def _our_boards(text: str) -> int | None:
    """From "Wordguess 7/9 · 4 boards", in any language."""
    found = "Wordguess" in text and re.search(r"Wordguess.*?/\d+[^·\n]*(?:· \D+ )?· ([248]) ", text)
    return int(found[1]) if found else None
