"""The solver against its peers and an earlier release, on one core: `python -m benchmarks.solver`.

Exits 1 if a target is missed. docs/performance.md explains the method.
"""

import json
import random
import subprocess
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from benchmarks.timing import Command, Run, Stopwatch
from bot.engine.words.library import Library

WORDGUESS = Path(sys.executable).with_name("wordguess")
CHECKOUT = Path(__file__).resolve().parents[1]
SHARED_WORDS = CHECKOUT.parent / "shared" / "words"
SCALE = 10
# As published by Alex Selby.
TOP_TEN = {
    "salet": 7920, "reast": 7923, "crate": 7926, "trace": 7926, "slate": 7928,
    "crane": 7930, "carle": 7937, "slane": 7943, "carte": 7949, "torse": 7950,
}  # fmt: skip
# It would start a worker for each core of the machine, and on one core they would slow each other.
DODDLE_ON_ONE_CORE = "import os; os.cpu_count = lambda: 1; from doddle.cli import main; main()"
# By the import paths of the first release, which every later one keeps.
CLASSIC_SOLVER = """
import sys
from bot.engine.solver import Solver
from bot.engine.wordlist import WordList
solver = Solver(WordList.of("classic", *(open(path).read().split() for path in sys.argv[1:])))
"""


class Result(NamedTuple):
    """Our run beside another. The speed-up is the other's time over ours."""

    work: str
    ours: Run
    max_megabytes: int
    rival: str
    theirs: Run | None
    target: float | None = None
    aim: float | None = None

    @property
    def speed_up(self) -> float | None:
        return self.theirs.seconds / self.ours.seconds if self.theirs else None

    @property
    def missed(self) -> bool:
        too_slow = self.speed_up is not None and self.speed_up < (self.target or 0)
        return too_slow or self.ours.megabytes >= self.max_megabytes

    def __str__(self) -> str:
        line = f"{self.work:<32}{_figures(self.ours)}  {self.rival:<14}"
        if self.theirs is None or self.speed_up is None:
            return line + ("not given" + "  MISSED" * self.missed)
        line += f"{_figures(self.theirs)}  {_ratio(self.speed_up)}"
        if self.target:
            line += f"; target {_ratio(self.target)}"
        if self.aim:
            line += f"; aim {_ratio(self.aim)}" + ", not reached" * (self.speed_up < self.aim)
        return line + "  MISSED" * self.missed


def _figures(run: Run) -> str:
    return f"{run.seconds:8.3f} s {run.megabytes:4.0f} MB"


def _ratio(speed_up: float) -> str:
    return f"{speed_up:.4g}x as fast" if speed_up >= 1 else f"{1 / speed_up:.3g}x the time"


def ours(lists: Sequence[Path], *arguments: str, expect: str = "") -> Command:
    answers, guesses = lists
    files: list[str | Path] = ["--answers", answers, "--guesses", guesses]
    return Command([WORDGUESS, *arguments, *files, "--json"], expect)


def classic(args: Namespace) -> list[Path]:
    return [args.words / "classic-answers.txt", args.words / "classic-guesses.txt"]


def doddle(args: Namespace, command: str, expect: str, typed: str = "") -> Command:
    """It has the classic lists built in."""
    options = ["--guess", "SALET", "--solver", "entropy"]
    return Command([args.doddle, "-c", DODDLE_ON_ONE_CORE, command, *options], expect, typed)


def doddle_hint(args: Namespace) -> Command:
    """Five grays get a hint, and five greens then end the dialog."""
    return doddle(args, "solve", "CORNU", "00000\n22222\n")


def cold_hints(watch: Stopwatch, args: Namespace) -> Iterator[Result]:
    """Doddle's opener is a constant, so its first computed hint is the one after a row."""
    commands = [
        ours(classic(args), "hint", "salet:bbbbb", expect='"hints": [{"word": "cornu"'),
        ours(classic(args), "hint", expect='"hints": [{"word": "soare"'),
        Command([sys.executable, "-c", "import numpy"]),
    ]
    after_a_row, empty, numpy, *peer = watch.race(
        commands + [doddle_hint(args)] * bool(args.doddle), 3 * args.repeats
    )
    for work, run in (("Cold hint after one row", after_a_row), ("Cold hint, empty board", empty)):
        yield Result(work, run, 100, "doddle", peer[0] if peer else None, target=10)
        yield Result(work, run, 100, "import numpy", numpy, aim=1 / 1.5)


def entropy_play(watch: Stopwatch, args: Namespace) -> Iterator[Result]:
    command = ours(classic(args), "bench", "--opener", "salet", expect='"total": 7946')
    (run,) = watch.race([command], args.repeats)
    theirs = None
    if args.doddle:
        watch.once(doddle_hint(args))  # Compiles its bytecode. The next takes minutes, so once.
        theirs = watch.once(doddle(args, "benchmark", "Mean:"))
    yield Result("Entropy play of every answer", run, 200, "doddle", theirs, target=300)


def common(folder: Path) -> list[Path]:
    """Our own list, as files that both solvers can read."""
    words, paths = Library().get("common"), [folder / "answers.txt", folder / "guesses.txt"]
    for path, lines in zip(paths, (words.answers, words.guesses), strict=True):
        path.write_text("\n".join(lines) + "\n")
    return paths


def proofs(watch: Stopwatch, args: Namespace) -> Iterator[Result]:
    with TemporaryDirectory() as folder:
        own = common(Path(folder))
        for hard, total in ((False, 7920), (True, 8122)):
            yield proof(watch, args, "classic", classic(args), hard, total)
            yield proof(watch, args, "common", own, hard)


def proof(
    watch: Stopwatch, args: Namespace, name: str, lists: list[Path], hard: bool, total: int = 0
) -> Result:
    """Both must print the total. Where none is published, they must agree."""
    options = ["bench", "--opener", args.opener, "--strategy", "optimal", *["--hard"] * hard]
    if not total or args.opener != "salet":
        total = json.loads(subprocess.check_output(ours(lists, *options).arguments))["total"]
    answers, guesses = lists
    peer = Command(
        [args.selby, "-a", guesses, "-h", answers, "-w", args.opener, *["-H"] * hard],
        f"Best first guess score = {total}",
    )
    mine = ours(lists, *options, expect=f'"total": {total}')
    run, *theirs = watch.race([mine] + [peer] * bool(args.selby), args.repeats)
    work = f"Prove {args.opener.upper()}, {name}" + ", hard" * hard
    return Result(work, run, 200, "Selby's C++", theirs[0] if theirs else None, target=1 / 0.2)


def best_opener(watch: Stopwatch, args: Namespace) -> Iterator[Result]:
    """Both solve SALET, and show that each of some random openers costs more."""
    answers, guesses = classic(args)
    others = sorted(set(guesses.read_text().split()) - {"salet"})
    sample = ["salet", *random.Random(args.seed).sample(others, args.sample)]
    with TemporaryDirectory() as folder:
        file = Path(folder) / "openers.txt"
        file.write_text("\n".join(sample) + "\n")
        options = ["--strategy", "optimal", "--openers", str(file)]
        proven = f'"proven": true, "unwinnable": false, "openers_tried": {len(sample)}, "tied": []'
        (run,) = watch.race([ours(classic(args), "bench", *options, expect=proven)], 1)
        peer = [args.selby, "-a", guesses, "-h", answers, "-s", "-b7921", "-t", file]
        theirs = watch.once(Command(peer, "Best first guess score = 7920")) if args.selby else None
    work = f"SALET and {args.sample} other openers"
    yield Result(work, run, 300, "Selby's C++", theirs, target=1 / 0.3, aim=1 / 0.1)


def ranking(watch: Stopwatch, args: Namespace) -> Iterator[Result]:
    """The published top ten, beside the best opener alone. Each takes minutes, so once."""
    options = "bench", "--strategy", "optimal", "--openers", "all"
    top_ten = json.dumps([{"opener": word, "total": total} for word, total in TOP_TEN.items()])
    best = watch.once(ours(classic(args), *options, expect='"total": 7920'))
    run = watch.once(ours(classic(args), *options, "--top", "10", expect=top_ten))
    yield Result("The top ten of all openers", run, 300, "the best one", best, target=1 / 3)


def whole_dictionary(watch: Stopwatch, args: Namespace) -> Iterator[Result]:
    """Every guess may be the answer. The search must reach the published total in time."""
    words = classic(args)[1]
    options = "--strategy", "optimal", "--opener", "lants", "--seconds", "290"
    command = ours([words, words], "bench", *options, expect='"total": 52896')
    yield Result("The whole dictionary from LANTS", watch.once(command), 300, "no rival", None)


def against_release(watch: Stopwatch, args: Namespace) -> Iterator[Result]:
    """The same Python runs both checkouts. Neither decodes a list file, whose cost has changed."""

    def solver(call: str, expect: str) -> Command:
        script = f"{CLASSIC_SOLVER}\nprint(solver.{call})"
        return Command([sys.executable, "-c", script, *classic(args)], expect)

    def command_line(*arguments: str) -> Command:
        return Command([sys.executable, "-m", "bot", *arguments, "--json"], '"bits"')

    optimal = "opener='salet', strategy='optimal'"
    works = {
        "Cold hint, built-in list": command_line("hint"),
        "The same after one row": command_line("hint", "crane:bbbbb"),
        "Library: first hint": solver("hint().hints[0].word", "soare"),
        "Library: rank of FUZZY": solver("opener_rank('fuzzy') > 12_000", "True"),
        "Library: entropy play": solver("plan(opener='salet').total", "7946"),
        "Library: prove SALET": solver(f"plan({optimal}).total", "7920"),
        "Library: the same, hard mode": solver(f"plan({optimal}, hard=True).total", "8122"),
    }
    for work, command in works.items():
        folders = [CHECKOUT] + [args.release] * bool(args.release)
        commands = [command._replace(folder=folder) for folder in folders]
        run, *theirs = watch.race(commands, 2 * args.repeats)
        yield Result(work, run, 200, "the release", theirs[0] if theirs else None, target=1 / 1.1)


def scaling(watch: Stopwatch, args: Namespace) -> Iterator[Result]:
    """Ten times the words on both sides is a hundred times the pairs."""
    with TemporaryDirectory() as folder:
        large = [multiplied(path, Path(folder)) for path in classic(args)]
        # The rank of a poor word is the worst case: no guess can be skipped.
        for work in ("openers", "openers --word fuzzy", "hint", "hint fuzzy:bbbbb"):
            commands = [ours(lists, *work.split()) for lists in (large, classic(args))]
            run, small = watch.race(commands, min(2, args.repeats))
            yield Result(f"{SCALE}x: {work}", run, 500, "classic lists", small, 1 / SCALE**2)


def multiplied(path: Path, folder: Path) -> Path:
    """A list of made-up words, ten times as long, with the same letters in each position."""
    real, rng = path.read_text().split(), random.Random(path.name)
    words = set(real)
    while len(words) < SCALE * len(real):
        words.add("".join(rng.choice(real)[place] for place in range(len(real[0]))))
    (folder / path.name).write_text("\n".join(sorted(words)))
    return folder / path.name


PARTS = {
    "hint": cold_hints,
    "entropy": entropy_play,
    "proof": proofs,
    "openers": best_opener,
    "ranking": ranking,
    "dictionary": whole_dictionary,
    "release": against_release,
    "scale": scaling,
}


def main() -> int:
    parser = ArgumentParser(prog="python -m benchmarks.solver", description=__doc__)
    parser.add_argument("--doddle", metavar="PYTHON", help="a Python that has doddle installed")
    parser.add_argument("--selby", metavar="BINARY", help="Alex Selby's solver, built")
    parser.add_argument("--release", type=Path, metavar="FOLDER", help="an earlier checkout")
    parser.add_argument("--opener", default="salet", help="the one to prove")
    parser.add_argument("--sample", type=int, default=40, help="random openers to rule out")
    parser.add_argument("--seed", type=int, default=1, help="for that sample")
    parser.add_argument(
        "--words", type=Path, default=SHARED_WORDS, help="the classic lists' folder"
    )
    parser.add_argument("--only", nargs="+", choices=PARTS, default=PARTS, help="parts to run")
    parser.add_argument("--repeats", type=int, default=5, help="runs of which the best counts")
    parser.add_argument("--core", type=int, help="the core to run on (default: the last)")
    args = parser.parse_args()
    if min(args.repeats, args.sample) < 1:
        parser.error("--repeats and --sample must be at least 1")
    args.words = args.words.resolve()
    # Without its own package there, the release's run would import this checkout's.
    release = args.release and args.release / "bot" / "__main__.py"
    for path in (*classic(args), WORDGUESS, args.doddle, args.selby, release):
        if path and not Path(path).is_file():
            parser.error(f"there is no file {path}")
    missed = False
    with TemporaryDirectory() as scratch:
        watch = Stopwatch(Path(scratch), args.core)
        for part in args.only:
            for result in PARTS[part](watch, args):
                print(result, flush=True)
                missed |= result.missed
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
