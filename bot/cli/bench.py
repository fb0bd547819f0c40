"""`wordguess bench`, in every mode."""

from argparse import Namespace
from collections.abc import Sequence
from pathlib import Path
from time import perf_counter

from bot.cli import terminal
from bot.cli.arguments.bench import DEFAULT_GAMES
from bot.cli.choice import Choice, Options, read_opener, read_openers
from bot.cli.own_strategy import load_strategy
from bot.cli.search import cores, opener_progress, search_budget
from bot.engine.game.rules import Mode
from bot.engine.game.scoring import Word
from bot.engine.parsing.secrets import SecretsFile
from bot.engine.results import Strategy
from bot.engine.solver import Solver
from bot.engine.words.wordlist import WordList
from bot.errors import RefusalError
from bot.present.wording.bench import Bench, Report, boards_report, plan_report
from bot.present.wording.scope import scope_record, sizes


def bench(args: Namespace) -> None:
    _check_flags(args)
    terminal.check_writable(args.tree, args.chart, args.checkpoint)
    options = Options(args)
    file = SecretsFile.read(args.secrets, options.alphabet) if args.secrets else None
    opening = read_opener(args, options.alphabet, file.length if file else None)
    choice = options.choose(len(opening[0]) if opening else file.length if file else None)
    words = choice.in_vocabulary(choice.words, () if args.mode == Mode.ADVERSARY else opening)
    started = perf_counter()
    if args.mode == Mode.ADVERSARY:
        report = _adversary(choice, words, opening)
    else:
        is_classic = args.mode == Mode.CLASSIC
        report = (
            _one_board(choice, words, opening)
            if is_classic
            else _boards(choice, words, opening, file)
        )
    seconds = perf_counter() - started
    if args.json:
        terminal.print_json(report.record | scope_record(words) | {"seconds": seconds})
    else:
        print(report.text)
        if report.chart:
            terminal.print_chart(report.chart)
        print(choice.markup.aside(f"Took {seconds:.2f} s."))
    if args.tree:
        terminal.write_file(args.tree, "".join(" ".join(it) + "\n" for it in report.games).encode())
    if report.chart:
        terminal.write_chart(args, report.chart)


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


def _adversary(choice: Choice, words: WordList, opening: Sequence[Word]) -> Report:
    from bot.cli.solving import solver_game
    from bot.present.wording import modes

    game = solver_game(choice, (), opening)
    record = modes.wording_of(game).solution_record(game) | {"tries": choice.rules().tries}
    text = modes.solution_text(game, choice.words.name, choice.markup)
    return Report(f"{text}\n{sizes(words)}", record, [game.guesses])


def _compares_openers(args: Namespace) -> bool:
    return isinstance(args.openers, str | Path)


def _check_flags(args: Namespace) -> None:
    for flag in ("strategy", "opener"):
        if args.given.count(flag) > 1:
            terminal.warn(
                f"bench plays only the last --{flag}, {getattr(args, flag)}. "
                "For a table of them all, use wordguess compare."
            )
    for flag in ("opener", "openers", "seconds"):
        if args.check and getattr(args, flag) is not None:
            raise RefusalError(f"--{flag} does not go with --check: the file makes every guess.")
    openers = args.openers if isinstance(args.openers, Path) else None
    inputs = [args.checkpoint, args.check, args.answers, args.guesses, args.secrets, openers]
    terminal.check_kept(inputs, [args.tree, args.chart])
    if not _compares_openers(args):
        for flag in ("checkpoint", "top"):
            if getattr(args, flag):
                raise RefusalError(f"--{flag} goes with --openers all or --openers FILE.")
    elif args.strategy != Strategy.OPTIMAL:
        raise RefusalError("--openers all and --openers FILE need --strategy optimal.")
    elif args.opener is not None:
        raise RefusalError("Give --opener or --openers, not both.")


def _play(args: Namespace, solver: Solver, opening: Sequence[Word]) -> Bench:
    strategy = load_strategy(args.strategy)
    name = strategy if isinstance(strategy, Strategy) else args.strategy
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
    openers = words.guesses if args.openers == "all" else read_openers(args.openers, words)
    with search_budget(args) as budget, opener_progress() as progress:
        plan = solver.plan(
            strategy=Strategy.OPTIMAL,
            hard=args.hard,
            budget=budget,
            workers=cores(),
            openers=openers,
            progress=progress,
            checkpoint=args.checkpoint,
            top=args.top,
        )
    if not (plan.proven or plan.unwinnable):
        terminal.warn(
            "The proof is not finished. Run the same command again to resume it."
            if args.checkpoint
            else "The proof is not finished. With --checkpoint FILE, a stopped one can be resumed."
        )
    return Bench(plan, words, args.hard, Strategy.OPTIMAL, openers=len(openers), top=args.top)
