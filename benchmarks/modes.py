"""The solver of several boards and of the adversary: `python -m benchmarks.modes`.

Times are processor time. Exits 1 if a target is missed. docs/performance.md explains the method.
"""

import json
import random
import subprocess
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Iterator
from functools import partial
from math import sqrt
from pathlib import Path
from statistics import fmean, stdev
from string import ascii_lowercase
from time import process_time
from typing import NamedTuple, TypeVar

from benchmarks.solver import SHARED_WORDS, classic
from bot.engine.analysis.modes import ModeCoach
from bot.engine.analysis.variants.boards import rows_of
from bot.engine.game.round import Move, Round
from bot.engine.game.rules import Mode, Rules
from bot.engine.solver import Budget
from bot.engine.solver.adversary import AdversarySolver
from bot.engine.solver.boards import BoardsSolver
from bot.engine.solver.boards.deals import random_secrets
from bot.engine.words.wordlist import WordList

T = TypeVar("T")

MAX_AVERAGE = {2: 4.74, 4: 6.91, 8: 10.75}
MIN_SPEED_UP = 100
MAX_HINT_SECONDS = 0.5
MAX_PROOF_SECONDS = 5
HUGE_LIST = 200_000
HUGE_BUDGET = 2
MAX_HUGE_SECONDS = 2.5
WARM_UP_GAMES = 300
# The engine of `doddle benchmark --simul N --solver entropy`, on our games in place of its own.
DODDLE = """
import json, sys, time
from doddle.enums import SolverType
from doddle.factory import create_simul_engine
from doddle.views import NullRunReporter
from doddle.words import Word

engine = create_simul_engine(
    5, solver_type=SolverType.ENTROPY, lazy_eval=False, reporter=NullRunReporter()
)
engine.run([Word("crane"), Word("sloth")], [])
for games in json.load(sys.stdin):
    started = time.process_time()
    guesses = [engine.run(list(map(Word, secrets)), []).rounds for secrets in games]
    print(json.dumps([guesses, time.process_time() - started]))
"""


class Result(NamedTuple):
    text: str
    met: bool


def timed(work: Callable[[], T]) -> tuple[T, float]:
    started = process_time()
    return work(), process_time() - started


def averages(words: WordList, args: Namespace) -> Iterator[Result]:
    for boards, limit in MAX_AVERAGE.items():
        secrets = random_secrets(words.answers, boards, 2 * args.games // boards, args.seed)
        played, seconds = timed(partial(BoardsSolver(words, boards).tally, secrets))
        yield Result(
            f"{boards} boards, {len(secrets):,} games: {played.average:.3f} "
            f"± {played.standard_error:.3f} guesses (target {limit}), "
            f"{played.lost} lost, {1000 * seconds / len(secrets):.1f} ms a game",
            played.average <= limit and (boards == 8 or not played.lost),
        )


def beside_doddle(words: WordList, args: Namespace) -> Iterator[Result]:
    """Neither side's start-up counts: doddle has its matrix, and we have played other games."""
    if not args.doddle:
        print("No --doddle given, so there is no comparison.")
        return
    dealt = [
        random_secrets(words.answers, boards, args.peer_games, args.seed) for boards in MAX_AVERAGE
    ]
    output = subprocess.check_output([args.doddle, "-c", DODDLE], input=json.dumps(dealt).encode())
    savings = []
    for secrets, line in zip(dealt, output.splitlines(), strict=True):
        theirs, their_seconds = json.loads(line)
        solver = BoardsSolver(words, len(secrets[0]))
        solver.tally(random_secrets(words.answers, solver.boards, WARM_UP_GAMES, args.seed + 1))
        ours, seconds = timed(partial(solver.tally, secrets))
        speed_up = their_seconds / seconds
        savings += [their - len(our) for their, our in zip(theirs, ours.games, strict=True)]
        yield Result(
            f"{solver.boards} boards, {len(secrets)} games: {ours.average:.2f} guesses and "
            f"{1000 * seconds / len(secrets):.1f} ms a game; doddle {fmean(theirs):.2f} and "
            f"{1000 * their_seconds / len(secrets):,.0f} ms: {speed_up:.0f}x as fast",
            speed_up >= MIN_SPEED_UP,
        )
    saved, error = fmean(savings), stdev(savings) / sqrt(len(savings))
    yield Result(f"Guesses saved on doddle, all modes: {saved:.3f} ± {error:.3f} a game", saved > 0)


def cold_hints(words: WordList, args: Namespace) -> Iterator[Result]:
    """A new solver each time, on the empty board and after one or two random guesses."""
    rng, rules, times = random.Random(args.seed), Rules.of(words, mode=Mode.EIGHT), []
    for position in range(45):
        rows = rows_of(rng.sample(words.guesses, position % 3), rng.sample(words.answers, 8))
        times.append(timed(partial(ModeCoach().hint, [words], rules, rows, Budget()))[1])
    text = f"Hint for 8 boards: {fmean(times):.2f} s on average, {max(times):.2f} s at worst"
    yield Result(text, max(times) < MAX_HINT_SECONDS)


def adversary(words: WordList, args: Namespace) -> Iterator[Result]:
    win, seconds = timed(lambda: AdversarySolver(words).shortest_win())
    proof = "proven" if win.proven else "not proven"
    yield Result(
        f"Adversary: {' '.join(win.guesses)}, {proof}, {seconds:.2f} s",
        len(win.guesses) == 4 and win.proven and seconds < MAX_PROOF_SECONDS,
    )


def huge_lists(_: WordList, args: Namespace) -> Iterator[Result]:
    """Every word is an answer, the solver is new, and the guesses to review tell little."""
    rng = random.Random(args.seed)
    for length in (4, 8):
        made: set[str] = set()
        while len(made) < HUGE_LIST:
            made.add("".join(rng.choices(ascii_lowercase, k=length)))
        words = WordList.of("huge", made)
        for mode in (Mode.EIGHT, Mode.ADVERSARY):
            rules, secrets = Rules.of(words, mode=mode), rng.sample(words.answers, mode.boards)
            unused = sorted(set(ascii_lowercase) - set(secrets[0]))[: rules.tries]
            moves = tuple(Move(letter * length, 0) for letter in unused)
            game = Round(secrets[0], rules, moves=moves, other_secrets=tuple(secrets[1:]))
            rows = rows_of(game.guesses[:2], secrets)
            works: dict[str, Callable[[Budget], object]] = {
                "hint": partial(ModeCoach().hint, [words], rules, rows),
                "solve": partial(ModeCoach().solve, [words], rules, secrets),
                "review": partial(ModeCoach().review, [words], game),
            }
            times = {
                name: timed(partial(run, Budget(HUGE_BUDGET)))[1] for name, run in works.items()
            }
            shown = ", ".join(f"{name} {seconds:.2f} s" for name, seconds in times.items())
            text = f"{HUGE_LIST:,} words of {length} letters, {mode}: {shown}"
            yield Result(text, max(times.values()) < MAX_HUGE_SECONDS)


PARTS = {
    "average": averages,
    "doddle": beside_doddle,
    "hint": cold_hints,
    "adversary": adversary,
    "huge": huge_lists,
}


def main() -> int:
    parser = ArgumentParser(prog="python -m benchmarks.modes", description=__doc__)
    parser.add_argument("--doddle", metavar="PYTHON", help="a Python that has doddle installed")
    parser.add_argument(
        "--words", type=Path, default=SHARED_WORDS, help="the classic lists' folder"
    )
    parser.add_argument("--only", nargs="+", choices=PARTS, default=PARTS, help="parts to run")
    parser.add_argument(
        "--games", type=int, default=8000, help="of two boards; half of four, a quarter of eight"
    )
    parser.add_argument("--peer-games", type=int, default=15, help="of each mode beside doddle")
    parser.add_argument("--seed", type=int, default=100)
    args = parser.parse_args()
    if args.games < 8 or args.peer_games < 1:
        parser.error("--games must be at least 8, and --peer-games at least 1")
    for path in (*classic(args), args.doddle):
        if path and not Path(path).is_file():
            parser.error(f"there is no file {path}")
    answers, guesses = (path.read_text().split() for path in classic(args))
    words = WordList.of("classic", answers, guesses)
    missed = False
    for part in args.only:
        for text, met in PARTS[part](words, args):
            print(text + "  MISSED" * (not met), flush=True)
            missed |= not met
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
