"""`wordguess matrix`."""

from argparse import Namespace

import numpy as np

from bot.cli import terminal
from bot.cli.choice import Options
from bot.engine.solver import Solver
from bot.present.markup import printable


def matrix(args: Namespace) -> None:
    terminal.check_writable(args.file)
    words = Options(args).choose().words
    patterns = Solver(words).pattern_matrix()
    # Given a name, NumPy would add ".npz" to it.
    with args.file.open("wb") as file:
        np.savez(file, patterns=patterns, guesses=words.guesses, answers=words.answers)
    print(
        f"Wrote {printable(str(args.file))}: patterns ({len(words.guesses):,} guesses by "
        f"{len(words.answers):,} answers), guesses and answers."
    )
