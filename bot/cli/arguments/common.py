"""The flags that several commands share."""

from argparse import ArgumentParser, ArgumentTypeError, BooleanOptionalAction
from collections.abc import Callable
from pathlib import Path
from typing import TypeAlias

from bot.engine.game.rules import LENGTHS, Mode

MAX_TRIES = 100

AddCommand: TypeAlias = Callable[[str, str, str], ArgumentParser]
"""Adds a command, given its name, its module in `bot.cli` and its summary."""


def add_words(command: ArgumentParser, *, hard: bool, json: bool = True) -> None:
    source = command.add_mutually_exclusive_group()
    source.add_argument("--list", metavar="NAME", help="common, full, starter, or the config's")
    source.add_argument("--answers", type=Path, metavar="FILE", help="your own answers")
    command.add_argument(
        "--guesses",
        type=Path,
        metavar="FILE",
        help="more words to guess from: a file, or a built-in list such as dictionary",
    )
    command.add_argument("--language", metavar="CODE", help="of the words, such as en, es or de")
    command.add_argument("--length", type=int, choices=LENGTHS, help="letters in a word")
    if hard:
        command.add_argument("--hard", action="store_true", help="hard mode")
        command.add_argument("--style", choices=("grid", "text"), help="text spells colors out")
        command.add_argument("--contrast", action=BooleanOptionalAction, help="orange and blue")
    else:
        command.set_defaults(style=None, contrast=None)
    if json:
        command.add_argument("--json", action="store_true", help="print JSON")


def add_game(command: ArgumentParser, vocabulary: str = "all", *, json: bool = True) -> None:
    add_words(command, hard=True, json=json)
    add_vocabulary(command, vocabulary)
    command.add_argument(
        "--mode",
        choices=[mode.value for mode in Mode],
        default=Mode.CLASSIC.value,
        help="several boards, or the adversary",
    )
    add_tries(command)


def add_tries(command: ArgumentParser) -> None:
    command.add_argument(
        "--tries", type=whole_number(1, MAX_TRIES), metavar="N", help="default: the usual number"
    )


def add_vocabulary(command: ArgumentParser, default: str) -> None:
    command.add_argument(
        "--vocabulary",
        choices=("familiar", "all"),
        default=default,
        help=f"the words that may be advised; default: {default}",
    )


def add_search(command: ArgumentParser, *, opener: bool) -> None:
    command.add_argument("--strategy", choices=("entropy", "optimal"), default="entropy")
    command.add_argument(
        "--seconds", type=seconds, metavar="S", help="stop the search then, with the best found"
    )
    if opener:
        command.add_argument(
            "--opener", metavar="WORD", help="the first guess, or several, as in crane,moist"
        )


def add_top(command: ArgumentParser, default: int) -> None:
    command.add_argument(
        "--top", type=whole_number(1), default=default, metavar="N", help=f"default: {default}"
    )


def add_chart(command: ArgumentParser) -> None:
    add = command.add_argument_group("chart").add_argument
    add("--chart", type=Path, metavar="FILE", help="write it as a PNG, or as an SVG if named .svg")
    add("--theme", choices=("dark", "light"), help="default: dark")
    add("--size", choices=("screen", "print"), help="print is 7 inches wide, at 300 dpi")


def whole_number(least: int, most: int = 1_000_000) -> Callable[[str], int]:
    def read(text: str) -> int:
        if not (text.isdecimal() and len(text) < 10 and least <= int(text) <= most):
            raise ArgumentTypeError(f"must be a whole number from {least} to {most:,}")
        return int(text)

    return read


def seconds(text: str) -> float:
    try:
        if 0 <= float(text) < 1e9:
            return float(text)
    except ValueError:
        pass
    raise ArgumentTypeError("must be a number of seconds, 0 or more")
