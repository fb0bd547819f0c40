"""The commands that advise, grade and rank."""

from argparse import ArgumentParser

from bot.cli.arguments.common import (
    AddCommand,
    add_chart,
    add_game,
    add_search,
    add_top,
    add_vocabulary,
    add_words,
)


def add_commands(command: AddCommand) -> None:
    solve = command("solve", "solving", "show the solver's game against a word")
    solve.add_argument("word", metavar="WORD")
    solve.add_argument(
        "more_words",
        nargs="*",
        default=[],
        metavar="WORD",
        help="with --mode: a word for each board, or the first guesses against the adversary",
    )
    add_game(solve)
    add_search(solve, opener=True)

    hint = command("hint", "solving", "show the best next guesses for a known list")
    _add_rows(hint)
    add_game(hint)
    add_search(hint, opener=False)
    add_top(hint, 5)

    assist = command("assist", "elsewhere", "help with a game played elsewhere")
    _add_rows(assist)
    add_game(assist, vocabulary="familiar")

    review = command("review", "elsewhere", "grade a finished game")
    review.add_argument("played", nargs="+", metavar="GUESS", help="- reads standard input")
    review.add_argument("--answer", metavar="WORD", help="default: the last guess")
    add_game(review)
    review.add_argument("--strategy", choices=("entropy", "optimal"), default="entropy")
    add_chart(review)

    openers = command("openers", "analysis", "rank first guesses")
    add_top(openers, 10)
    openers.add_argument("--word", metavar="WORD", help="also show this word and its rank")
    openers.add_argument(
        "--rank-by",
        choices=("bits", "worst", "groups"),
        default="bits",
        help="the most bits, the smallest worst group, or the most groups (default: bits)",
    )
    openers.add_argument("--answers-only", action="store_true", help="rank only the answers")
    add_words(openers, hard=False)
    add_vocabulary(openers, "all")
    add_chart(openers)

    letters = command("letters", "analysis", "count the answers that contain each letter")
    add_words(letters, hard=False)
    add_chart(letters)


def _add_rows(command: ArgumentParser) -> None:
    command.add_argument(
        "rows", nargs="*", metavar="GUESS:COLORS", help="as in tares:ygygb; - reads standard input"
    )
