"""Every command and flag. argparse, because a richer library would double a hint's time."""

import re
import sys
from argparse import ArgumentParser, ArgumentTypeError, BooleanOptionalAction, Namespace
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NoReturn

from bot import __version__
from bot.engine.wordlist import LENGTHS
from bot.present.markup import printable


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.print_usage(sys.stderr)
        self.exit(2, f"{self.prog}: {printable(message[:300])}\n")


def parse_arguments(argv: Sequence[str]) -> Namespace:
    # Colors such as --y-g would pass for a flag, but not with a space in front.
    words = [f" {word}" if re.fullmatch("-[-._gybxGYBX]{3,7}", word) else word for word in argv]
    return _build_parser().parse_args(words)


def _build_parser() -> ArgumentParser:
    parser = _Parser(prog="wordguess", description="A word game for Discord, and its solver.")
    parser.add_argument("--version", action="version", version=f"wordguess {__version__}")
    commands = parser.add_subparsers(dest="command", required=True, metavar="COMMAND")

    def command(name: str, module: str, summary: str) -> ArgumentParser:
        added = commands.add_parser(name, help=summary, description=summary)
        added.set_defaults(module=module)
        added.add_argument("--config", type=Path, metavar="FILE", help="the config file")
        return added

    _shards(command("run", "hosting", "connect to Discord"))

    demo = command("demo", "hosting", "try the bot in a local chat page, with no token")
    demo.add_argument("--port", type=_whole(0, 65_535), metavar="N", help="default: any free port")
    demo.add_argument("--no-browser", action="store_true", help="only print the address")

    _shards(command("check", "upkeep", "check config, lists and database without connecting"))

    merge = command("merge", "upkeep", "copy rounds from other databases into this one")
    merge.add_argument("databases", nargs="+", type=Path, metavar="DATABASE")

    play = command("play", "play", "play a round in the terminal")
    _words(play, hard=True, json=False)
    play.add_argument("--spellcheck", action=BooleanOptionalAction, help="refuse non-words")
    play.add_argument("--hints", action=BooleanOptionalAction, help="allow /hint")

    solve = command("solve", "solving", "show the solver's game against a word")
    solve.add_argument("word", metavar="WORD")
    _words(solve, hard=True)
    _search(solve, opener=True)

    hint = command("hint", "solving", "show the best next guesses")
    hint.add_argument(
        "rows", nargs="*", metavar="GUESS:COLORS", help="as in tares:ygygb; - reads standard input"
    )
    _words(hint, hard=True)
    _search(hint, opener=False)
    _top(hint, 5)

    review = command("review", "reviewing", "grade a finished game")
    review.add_argument("played", nargs="+", metavar="GUESS")
    review.add_argument("--answer", required=True, metavar="WORD")
    _words(review, hard=True)
    _chart(review)

    openers = command("openers", "analysis", "rank first guesses")
    _top(openers, 10)
    openers.add_argument("--word", metavar="WORD", help="also show this word and its rank")
    openers.add_argument("--answers-only", action="store_true", help="rank only the answers")
    _words(openers, hard=False)
    _chart(openers)

    letters = command("letters", "analysis", "count the answers that contain each letter")
    _words(letters, hard=False)
    _chart(letters)

    bench = command("bench", "bench", "play every answer")
    _words(bench, hard=True)
    _search(bench, opener=True)
    bench.add_argument(
        "--openers", type=_whole(1), metavar="N", help="openers for the optimal search to try"
    )
    bench.add_argument("--tree", type=Path, metavar="FILE", help="write each answer's game")
    _chart(bench)
    return parser


def _shards(command: ArgumentParser) -> None:
    command.add_argument("--shard-count", metavar="N", help="shards in all processes together")
    command.add_argument("--shard-ids", nargs="+", metavar="ID", help="this process's shards")


def _words(command: ArgumentParser, *, hard: bool, json: bool = True) -> None:
    source = command.add_mutually_exclusive_group()
    source.add_argument("--list", metavar="NAME", help="common, full, starter, or the config's")
    source.add_argument("--answers", type=Path, metavar="FILE", help="your own answers")
    command.add_argument("--guesses", type=Path, metavar="FILE", help="more words to guess from")
    command.add_argument("--length", type=int, choices=LENGTHS, help="letters in a word")
    if hard:
        command.add_argument("--hard", action="store_true", help="hard mode")
        command.add_argument("--style", choices=("grid", "text"), help="text spells colors out")
        command.add_argument("--contrast", action=BooleanOptionalAction, help="orange and blue")
    else:
        command.set_defaults(style=None, contrast=None)
    if json:
        command.add_argument("--json", action="store_true", help="print JSON")


def _search(command: ArgumentParser, *, opener: bool) -> None:
    command.add_argument("--strategy", choices=("entropy", "optimal"), default="entropy")
    command.add_argument(
        "--seconds", type=_seconds, metavar="S", help="stop the search then, with the best found"
    )
    if opener:
        command.add_argument("--opener", metavar="WORD", help="the first guess")


def _top(command: ArgumentParser, default: int) -> None:
    command.add_argument(
        "--top", type=_whole(1), default=default, metavar="N", help=f"default: {default}"
    )


def _chart(command: ArgumentParser) -> None:
    command.add_argument("--chart", type=Path, metavar="FILE", help="write the chart as a PNG")


def _whole(least: int, most: int = 1_000_000) -> Callable[[str], int]:
    def read(text: str) -> int:
        if not (text.isdecimal() and len(text) < 10 and least <= int(text) <= most):
            raise ArgumentTypeError(f"must be a whole number from {least} to {most:,}")
        return int(text)

    return read


def _seconds(text: str) -> float:
    try:
        if 0 <= float(text) < 1e9:
            return float(text)
    except ValueError:
        pass
    raise ArgumentTypeError("must be a number of seconds, 0 or more")
