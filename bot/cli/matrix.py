"""`wordguess matrix`."""

from argparse import Namespace

import numpy as np

from bot.cli import terminal
from bot.cli.choice import Options
from bot.engine.solver import Solver
from bot.errors import RefusalError
from bot.present.markup import printable

MAX_CELLS = 4_000_000_000


def matrix(args: Namespace) -> None:
    terminal.check_writable(args.file)
    words = Options(args).choose().words
    if len(words.guesses) * len(words.answers) > MAX_CELLS:
        raise RefusalError(
            f"{len(words.guesses):,} guesses by {len(words.answers):,} answers are over the "
            f"limit of {MAX_CELLS:,} cells, which must all fit in memory. Use fewer answers."
        )
    patterns = Solver(words).pattern_matrix()
    # Given a name, NumPy would add ".npz" to it.
    with args.file.open("wb") as file:
        np.savez(file, patterns=patterns, guesses=words.guesses, answers=words.answers)
    print(
        f"Wrote {printable(str(args.file))}: patterns ({len(words.guesses):,} guesses by "
        f"{len(words.answers):,} answers), guesses and answers."
    )
