"""The flags of `bench`, `compare` and `matrix`."""

from argparse import Action, ArgumentParser, ArgumentTypeError, Namespace
from pathlib import Path

from bot.cli.arguments.common import (
    AddCommand,
    add_chart,
    add_game,
    add_tries,
    add_vocabulary,
    add_words,
    seconds,
    whole_number,
)

STRATEGIES = ("entropy", "optimal", "minimax", "most-groups")
DEFAULT_GAMES = 1000


class _Last(Action):
    """Keeps the last value, and notes in `given` how many there were."""

    def __call__(self, _: ArgumentParser, args: Namespace, value: object, *__: object) -> None:
        setattr(args, self.dest, value)
        args.given = (*args.given, self.dest)


def add_commands(command: AddCommand) -> None:
    _add_bench(command("bench", "bench", "play every answer"))
    _add_compare(command("compare", "compare", "compare openers and strategies in one table"))
    matrix = command("matrix", "matrix", "write the colors of every guess against every answer")
    matrix.add_argument("file", type=Path, metavar="FILE", help="a NumPy .npz file to write")
    add_words(matrix, hard=False, json=False)


def _add_bench(bench: ArgumentParser) -> None:
    bench.set_defaults(given=())
    add_game(bench)
    player = bench.add_mutually_exclusive_group()
    player.add_argument(
        "--strategy",
        action=_Last,
        type=_strategy,
        default="entropy",
        metavar="NAME",
        help=f"{', '.join(STRATEGIES)}, or your own as FILE.py:FUNCTION (default: entropy)",
    )
    player.add_argument(
        "--check", type=Path, metavar="FILE", help="check and score a strategy file instead"
    )
    bench.add_argument(
        "--opener",
        action=_Last,
        metavar="WORD",
        help="the first guess, or several, as in crane,moist",
    )
    bench.add_argument(
        "--seconds", type=seconds, metavar="S", help="stop the search then, with the best found"
    )
    bench.add_argument(
        "--openers",
        type=_openers,
        metavar="N|all|FILE",
        help="find the best of the N most promising openers, of all, or of a file's words",
    )
    bench.add_argument(
        "--top",
        type=whole_number(1),
        metavar="N",
        help="with --openers all or FILE: prove which N openers are best",
    )
    bench.add_argument(
        "--checkpoint",
        type=Path,
        metavar="FILE",
        help="with --openers all or FILE: save progress there, and resume from it",
    )
    bench.add_argument("--tree", type=Path, metavar="FILE", help="write each answer's game")
    add_chart(bench)
    dealing = bench.add_argument_group("several boards").add_argument
    dealing("--secrets", type=Path, metavar="FILE", help="play these games, one a line")
    dealing(
        "--games", type=whole_number(1), metavar="N", help=f"default: {DEFAULT_GAMES}, at random"
    )
    dealing("--seed", type=whole_number(0, 10**9 - 1), metavar="S", help="of those; default: 0")


def _add_compare(compare: ArgumentParser) -> None:
    add = compare.add_argument
    add(
        "--opener",
        action="append",
        default=[],
        metavar="WORD",
        help="give it once for each; crane,moist is one opening (default: each strategy's own)",
    )
    add("--openers", type=Path, metavar="FILE", help="each word of a file, as an opener")
    add(
        "--strategy",
        action="append",
        type=_strategy,
        default=[],
        metavar="NAME",
        help=f"give it once for each: {', '.join(STRATEGIES)} or FILE.py:FUNCTION "
        "(default: entropy)",
    )
    add("--hard", action="store_true", help="add the same rows in hard mode")
    add("--seconds", type=seconds, metavar="S", help="for each search, which gives the best found")
    add_words(compare, hard=False)
    add_vocabulary(compare, "all")
    add_tries(compare)
    add("--csv", type=Path, metavar="FILE", help="write the table, with the distributions")
    add_chart(compare)


def _strategy(text: str) -> str:
    if text in STRATEGIES or text.rpartition(":")[0].lower().endswith(".py"):
        return text
    raise ArgumentTypeError(
        f"invalid choice: {text!r} (choose from {', '.join(STRATEGIES)}, or FILE.py:FUNCTION)"
    )


def _openers(text: str) -> int | str | Path:
    if text.lower() == "all":
        return "all"
    return Path(text) if text.strip("+-.0123456789") else whole_number(1)(text)
