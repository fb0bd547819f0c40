"""How well and how fast the coach advises: `python -m benchmarks.coach [PART ...]`.

Times are processor time. Exits 1 if a limit is passed. docs/performance.md explains the method.
"""

import random
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path
from statistics import fmean, median, quantiles
from tempfile import TemporaryDirectory
from time import process_time
from typing import NamedTuple

from benchmarks.coach_games import follow
from benchmarks.timing import Command, Stopwatch
from bot.engine.analysis.advisers import Adviser, Turns
from bot.engine.analysis.coach import Coach
from bot.engine.analysis.variants.boards import rows_of
from bot.engine.game.round import Move, Round
from bot.engine.game.rules import Mode, Rules
from bot.engine.game.scoring import Word, play
from bot.engine.results import Strategy, Tally
from bot.engine.solver import Budget
from bot.engine.solver.boards import BoardsSolver
from bot.engine.solver.boards.deals import random_secrets
from bot.engine.words.library import DICTIONARY, HostList, Library
from bot.engine.words.wordlist import Vocabulary
from bot.service.solver_jobs import SolverJobs
from bot.service.workers import JOB_SECONDS

ROOT = Path(__file__).resolve().parents[1]
CLASSIC_ANSWERS = ROOT.parent / "shared" / "words" / "classic-answers.txt"
HUGE = 200_000
FAMILIAR = Vocabulary.FAMILIAR


class Figure(NamedTuple):
    name: str
    value: float
    limit: float | None = None

    @property
    def missed(self) -> bool:
        return self.limit is not None and self.value > self.limit

    def __str__(self) -> str:
        limit = "" if self.limit is None else f"  (at most {self.limit:g})"
        return f"{self.name:<58}{self.value:8.3f}{limit}{'  MISSED' * self.missed}"


def quality(args: Namespace) -> Iterator[Figure]:
    library, coach = Library(), Coach()
    common = library.get("common")
    for hard in (False, True):
        for vocabulary in Vocabulary:
            adviser = coach.for_list(library, common, vocabulary)
            taken = follow(partial(_advise, adviser, hard, None), common.answers)
            yield from _game_figures(f"hints, {vocabulary}{', hard' * hard}", taken, None, 0)
    short = library.get("common", 4)
    adviser = coach.for_list(library, short, FAMILIAR)
    taken = follow(partial(_advise, adviser, True, None), short.answers)
    yield from _game_figures("hints, four letters, hard", taken, None, 3, short.tries)
    if CLASSIC_ANSWERS.exists():
        weighted = coach.for_elsewhere(library, library.get(DICTIONARY), FAMILIAR)
        taken = follow(
            partial(_advise, weighted, False, "crane"), CLASSIC_ANSWERS.read_text().split()
        )
        yield from _game_figures("assist from CRANE, classic answers", taken, 3.55, None)


def boards(args: Namespace) -> Iterator[Figure]:
    """Several boards played elsewhere, whose secrets are classic answers that it is not given."""
    library, times = Library(), []
    dictionary = library.get(DICTIONARY)
    answers = [it for it in CLASSIC_ANSWERS.read_text().split() if dictionary.has_answer(it)]
    for mode in (Mode.TWO, Mode.FOUR, Mode.EIGHT):
        rules = Rules.of(dictionary, mode=mode)
        variant = Coach().for_game(library, rules, FAMILIAR, elsewhere=True)
        dealt, games = random_secrets(answers, mode.boards, 8 * args.games // mode.boards, 1), []
        for secrets in dealt:
            guesses: list[Word] = []
            while not set(secrets) <= set(guesses):
                started = process_time()
                guesses.append(str(variant.hint(rows_of(guesses, secrets), Budget()).word))
                times.append(process_time() - started)
            games.append(tuple(guesses))
        ours, equal = Tally(games, rules.tries), BoardsSolver(dictionary, mode.boards).tally(dealt)
        name = f"{mode.boards} boards elsewhere, {len(dealt)} games"
        yield Figure(f"{name}: guesses a game", ours.average, equal.average)
        yield Figure(f"{name}: games lost", ours.lost, equal.lost)
    yield Figure("hint for several boards elsewhere, slowest, s", max(times), 0.6)


def speed(args: Namespace) -> Iterator[Figure]:
    """Each game is six random familiar words, which leaves more to search than real play does."""
    library, rng = Library(), random.Random(1)
    solver, common = SolverJobs(library, FAMILIAR), library.get("common")
    dictionary, rules = Rules.of(library.get(DICTIONARY)), Rules.of(common)
    for hard in (False, True):
        first = partial(solver.hint, rules._replace(hard=hard), [()], None)
        yield Figure(f"first hint of a list{', hard' * hard}, once, s", _timed(first))
    solver.assist(dictionary, [()], None, Budget())
    times: dict[str, list[float]] = {}
    for game in range(args.games):
        jobs: dict[str, Callable[[Budget], object]] = {}
        turns = play(
            rng.sample(library.familiar(5), rng.choice((1, 1, 2))), rng.choice(common.answers)
        )
        jobs["hint"] = partial(solver.hint, rules._replace(hard=game % 2 == 1), [turns], None)
        jobs["assist"] = partial(
            solver.assist, dictionary._replace(hard=game % 2 == 1), [turns], None
        )
        answer = rng.choice(common.answers)
        guesses = tuple(rng.sample([word for word in library.familiar(5) if word != answer], 6))
        round_ = Round(answer, rules, moves=tuple(Move(guess, 0) for guess in guesses))
        jobs["review"] = partial(solver.review, round_)
        played = round_._replace(rules=dictionary)
        jobs["review elsewhere"] = partial(solver.review_elsewhere, played, None)
        for name, job in jobs.items():
            times.setdefault(name, []).append(_timed(job))
    for name, seconds in times.items():
        yield Figure(f"{name}, median, s", median(seconds))
        p99 = quantiles(seconds, n=100, method="inclusive")[-1]
        yield Figure(f"{name}, p99, s", p99, 2 if "review" in name else 0.6)


def cold(args: Namespace) -> Iterator[Figure]:
    def command(name: str, rows: str, folder: Path = ROOT) -> Command:
        return Command([sys.executable, "-m", "bot", name, *rows.split()], "bits", folder=folder)

    with TemporaryDirectory() as scratch:
        watch = Stopwatch(Path(scratch))
        for rows in ("", "crane:bbbbb", "crane:bybbb"):
            commands = [command("hint", rows), command("assist", rows)]
            commands += [command("hint", rows, args.release)] if args.release else []
            hint, assist, *released = (run.seconds for run in watch.race(commands, args.repeats))
            where = rows or "empty board"
            yield Figure(f"cold hint, {where}, s", hint)
            yield Figure(f"cold assist over cold hint, {where}", assist / hint, 1.3)
            for seconds in released:
                yield Figure(f"cold hint over the release's, {where}", hint / seconds, 1.1)


def huge(args: Namespace) -> Iterator[Figure]:
    """Every kind of job on a host's list of random words, each the first on a new solver."""
    rng, letters = random.Random(1), "abcdefghijklmnopqrstuvwxyz" + "aeiorstln" * 2
    for length, answers in ((5, HUGE), (8, HUGE), (8, 7000)):
        drawn = ("".join(rng.choices(letters, k=length)) for _ in range(2 * HUGE))
        all_words = tuple(dict.fromkeys(drawn))[:HUGE]
        library = Library({"huge": HostList(all_words[:answers], all_words)})
        seconds = {
            name: _timed(partial(job, SolverJobs(library, FAMILIAR)), JOB_SECONDS)
            for name, job in _every_job(library, all_words).items()
        }
        slowest = max(seconds, key=seconds.__getitem__)
        label = f"{answers:,} answers of {length} letters, slowest: {slowest}, s"
        yield Figure(label, seconds[slowest], 5)


def _every_job(
    library: Library, some: Sequence[Word]
) -> dict[str, Callable[[SolverJobs, Budget], object]]:
    words, answer = library.get("huge"), some[0]
    rules, poor = Rules.of(words), tuple(letter * words.length for letter in "qxzjvw")
    turns, four = play(poor[:1], answer), Rules.of(words, mode=Mode.FOUR)
    hard = rules._replace(hard=True)
    round_ = Round(answer, rules, moves=tuple(Move(guess, 0) for guess in poor))
    return {
        "hint": lambda it, budget: it.hint(rules, [turns], None, budget),
        "hard hint": lambda it, budget: it.hint(hard, [()], None, budget),
        "four boards": lambda it, budget: it.hint(four, [turns] * 4, None, budget),
        "four boards elsewhere": lambda it, budget: it.assist(four, [turns] * 4, None, budget),
        "assist": lambda it, budget: it.assist(rules, [turns], None, budget),
        "review": lambda it, budget: it.review(round_, budget),
        "review elsewhere": lambda it, budget: it.review_elsewhere(round_, None, budget),
        "solve": lambda it, budget: it.solve(rules, [answer], Strategy.ENTROPY, None, budget),
        "optimal": lambda it, budget: it.solve(hard, [answer], Strategy.OPTIMAL, None, budget),
        "openers": lambda it, budget: it.openers(words, poor[0], False, None, budget),
        "letters": lambda it, budget: it.letters(words, budget),
    }


def _advise(adviser: Adviser, hard: bool, opener: Word | None, turns: Turns) -> Word | None:
    if opener and not turns:
        return opener
    return adviser.recommend(turns, hard, Budget()).guess if adviser.candidates(turns) else None


def _game_figures(
    name: str,
    taken: dict[Word, int | None],
    max_mean: float | None,
    max_lost: int | None,
    tries: int = 6,
) -> Iterator[Figure]:
    finished = [guesses for guesses in taken.values() if guesses]
    yield Figure(f"{name}: guesses a game", fmean(finished), max_mean)
    yield Figure(f"{name}: games lost", len(taken) - sum(n <= tries for n in finished), max_lost)


class _ProcessorBudget(Budget):
    """Counts processor time, so that a busy machine does not flatter a job by cutting it short."""

    def __init__(self, seconds: float) -> None:
        super().__init__(3600)
        self._ends = process_time() + seconds

    @property
    def left(self) -> float:
        return max(0.0, self._ends - process_time())

    def check(self, steps: int = 1) -> None:
        if not self.left:
            self.cancel()
        super().check(steps)


def _timed(job: Callable[[Budget], object], seconds: float | None = None) -> float:
    started = process_time()
    job(_ProcessorBudget(seconds) if seconds else Budget())
    return process_time() - started


PARTS = {part.__name__: part for part in (quality, boards, speed, cold, huge)}


def main() -> int:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"of {', '.join(PARTS)}")
    parser.add_argument("--games", type=int, default=100, help="for boards and speed")
    parser.add_argument("--repeats", type=int, default=15, help="for cold")
    parser.add_argument("--release", type=Path, metavar="FOLDER", help="a checkout to compare with")
    args = parser.parse_args()
    if unknown := set(args.parts) - PARTS.keys():
        parser.error(f"there is no part called {unknown.pop()}")
    missed = False
    for name in args.parts or PARTS:
        for figure in PARTS[name](args):
            print(figure, flush=True)
            missed |= figure.missed
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
