"""Every command and flag. argparse, because a richer library would double a hint's time."""

import re
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NoReturn

from bot import __version__
from bot.cli.arguments import bench, hosting, modes, play, solving
from bot.engine.parsing.echo import shorten
from bot.present.markup import printable

MAX_ARGUMENTS = 1000
MAX_ARGUMENT_LENGTH = 4000


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.print_usage(sys.stderr)
        self.exit(2, f"{self.prog}: {printable(shorten(message, 300))}\n")


def parse_arguments(argv: Sequence[str]) -> Namespace:
    parser, commands = _build_parser(argv[0] if argv else "")
    if len(argv) > MAX_ARGUMENTS:
        parser.error(f"a command takes at most {MAX_ARGUMENTS:,} arguments")
    if long := [word for word in argv if len(word) > MAX_ARGUMENT_LENGTH]:
        parser.error(f"{shorten(long[0], 40)} is over {MAX_ARGUMENT_LENGTH:,} characters long")
    # Colors such as --y-g would pass for a flag, but not with a space in front.
    words = [f" {word}" if re.fullmatch("-[-._gybxwGYBXW]{3,7}", word) else word for word in argv]
    args = parser.parse_args(words)
    if "chart" in args and not args.chart and (args.theme or args.size):
        commands[args.command].error("--theme and --size go with --chart FILE")
    if "mode" in args:
        modes.check_mode(args, commands[args.command])
    return args


def _build_parser(chosen: str) -> tuple[ArgumentParser, Mapping[str, ArgumentParser]]:
    parser = _Parser(prog="wordguess", description="A word game for Discord, and its solver.")
    parser.add_argument("--version", action="version", version=f"wordguess {__version__}")
    commands = parser.add_subparsers(dest="command", required=True, metavar="COMMAND")

    def command(name: str, module: str, summary: str) -> ArgumentParser:
        added = commands.add_parser(name, help=summary, description=summary)
        added.set_defaults(module=module)
        added.add_argument("--config", type=Path, metavar="FILE", help="the config file")
        return added

    # Building the other commands would add 3% to a hint's time.
    alone = {"hint": [solving], "bench": [bench]}
    for family in alone.get(chosen, [hosting, play, solving, bench]):
        family.add_commands(command)
    return parser, commands.choices
