"""`wordguess bench`, in every mode."""

from argparse import Namespace
from collections.abc import Sequence
from pathlib import Path
from time import perf_counter

from bot.cli import terminal
from bot.cli.arguments.bench import DEFAULT_GAMES
from bot.cli.choice import Choice, Options, playable_words
from bot.cli.search import cores, opener_progress, search_budget
from bot.cli.solving import read_opener, solver_game
from bot.engine.analysis.vocabulary import in_vocabulary
from bot.engine.game.rules import Mode
from bot.engine.game.scoring import Word
from bot.engine.parsing.secrets import SecretsFile
from bot.engine.parsing.typed import count
from bot.engine.results import Strategy, StrategyFunction
from bot.engine.solver import Solver
from bot.engine.words.wordlist import WordList
from bot.errors import RefusalError
from bot.present.wording.bench import Bench, Report, boards_report, plan_report


def bench(args: Namespace) -> None:
    _check_flags(args)
    terminal.check_writable(args.tree, args.chart, args.checkpoint)
    options = Options(args)
    file = SecretsFile.read(args.secrets, options.alphabet) if args.secrets else None
    opening = read_opener(args, options.alphabet, file.length if file else None)
    choice = options.choose(len(opening[0]) if opening else file.length if file else None)
    words, started = in_vocabulary(choice.words, choice.library, args.vocabulary), perf_counter()
    if args.mode == Mode.ADVERSARY:
        report = _adversary(choice, opening)
    else:
        for word in opening:
            if choice.words.has_guess(word) and not words.has_guess(word):
                capitals = options.alphabet.upper(word)
                raise RefusalError(f"{capitals} is not a familiar word. Try --vocabulary all.")
        is_classic = args.mode == Mode.CLASSIC
        report = (
            _one_board(choice, words, opening)
            if is_classic
            else _boards(choice, words, opening, file)
        )
    seconds = perf_counter() - started
    if args.json:
        terminal.print_json(report.record | {"list": words.name, "seconds": seconds})
    else:
        print(report.text)
        if report.chart:
            terminal.print_chart(report.chart)
        print(choice.markup.aside(f"Took {seconds:.2f} s."))
    if args.tree:
        terminal.write_file(args.tree, "".join(" ".join(it) + "\n" for it in report.games).encode())
    if report.chart:
        terminal.write_chart(args.chart, report.chart)


def _one_board(choice: Choice, words: WordList, opening: Sequence[Word]) -> Report:
    args = choice.args
    solver = Solver(words, tries=args.tries)
    if args.check:
        from bot.engine.analysis.strategy_file import check_strategy_file

        plan = check_strategy_file(solver, args.check, hard=args.hard)
        result = Bench(plan, words, args.hard, args.check.name)
    else:
        result = (
            _best_opener(args, solver) if _compares_openers(args) else _play(args, solver, opening)
        )
    return plan_report(result, choice.markup)


def _boards(
    choice: Choice, words: WordList, opening: Sequence[Word], file: SecretsFile | None
) -> Report:
    from bot.engine.solver.boards import BoardsSolver
    from bot.engine.solver.boards.deals import random_secrets

    args, rules = choice.args, choice.rules()
    solver = BoardsSolver(words, rules.mode.boards, tries=rules.tries)
    if file:
        secrets = file.games(words, solver.boards)
        for line in file.headings(words):
            terminal.warn(f"{file.path}, line {line.number}: skipped, since it holds no answer.")
    else:
        secrets = random_secrets(
            words.answers, solver.boards, args.games or DEFAULT_GAMES, args.seed or 0
        )
    tally = solver.tally(terminal.with_progress(secrets), opener=opening)
    return boards_report(secrets, tally, words, choice.markup)


def _adversary(choice: Choice, opening: Sequence[Word]) -> Report:
    from bot.present.wording import modes

    game = solver_game(choice, (), opening)
    record = modes.wording_of(game).solution_record(game) | {"tries": choice.rules().tries}
    return Report(
        modes.solution_text(game, choice.words.name, choice.markup), record, [game.guesses]
    )


def _compares_openers(args: Namespace) -> bool:
    return isinstance(args.openers, str | Path)


def _check_flags(args: Namespace) -> None:
    for flag in ("opener", "openers", "seconds"):
        if args.check and getattr(args, flag) is not None:
            raise RefusalError(f"--{flag} does not go with --check: the file makes every guess.")
    outputs = {path.resolve() for path in (args.tree, args.chart) if path}
    for kept in filter(None, (args.checkpoint, args.check)):
        if kept.resolve() in outputs:
            raise RefusalError(f"{kept} would be overwritten. Name another file to write.")
    if not _compares_openers(args):
        if args.checkpoint:
            raise RefusalError("--checkpoint goes with --openers all or --openers FILE.")
    elif args.strategy != Strategy.OPTIMAL:
        raise RefusalError("--openers all and --openers FILE need --strategy optimal.")
    elif args.opener is not None:
        raise RefusalError("Give --opener or --openers, not both.")


def _play(args: Namespace, solver: Solver, opening: Sequence[Word]) -> Bench:
    strategy: Strategy | StrategyFunction
    if args.strategy in list(Strategy):
        strategy = name = Strategy(args.strategy)
    else:
        from bot.cli.own_strategy import load_strategy

        strategy, name = load_strategy(args.strategy), args.strategy
    with search_budget(args) as budget, terminal.progress_bar() as progress:
        plan = solver.plan(
            strategy=strategy,
            opener=opening,
            hard=args.hard,
            budget=budget,
            workers=cores(),
            openers=args.openers,
            progress=progress,
        )
    return Bench(plan, solver.words, args.hard, name, opening)


def _best_opener(args: Namespace, solver: Solver) -> Bench:
    words = solver.words
    openers = words.guesses if args.openers == "all" else _read_openers(args.openers, words)
    with search_budget(args) as budget, opener_progress() as progress:
        plan = solver.plan(
            strategy=Strategy.OPTIMAL,
            hard=args.hard,
            budget=budget,
            workers=cores(),
            openers=openers,
            progress=progress,
            checkpoint=args.checkpoint,
        )
    if not (plan.proven or plan.unwinnable):
        terminal.warn(
            "The proof is not finished. Run the same command again to resume it."
            if args.checkpoint
            else "The proof is not finished. With --checkpoint FILE, a stopped one can be resumed."
        )
    return Bench(plan, words, args.hard, Strategy.OPTIMAL, openers=len(openers))


def _read_openers(path: Path, words: WordList) -> tuple[Word, ...]:
    from bot.engine.words.listfile import read_list_file

    openers = playable_words(read_list_file(path, words.alphabet), words.length)
    if unlisted := [word for word in openers if not words.has_guess(word)]:
        first = words.alphabet.upper(unlisted[0])
        raise RefusalError(
            f"{path} has {count(len(unlisted), 'word')} that this list may not guess, "
            f"starting with {first}."
        )
    return openers
