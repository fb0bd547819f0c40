"""`wordguess compare`."""

from argparse import Namespace
from itertools import chain
from time import perf_counter

from bot.cli import terminal
from bot.cli.choice import Options, read_openers, read_opening
from bot.cli.own_strategy import load_strategy
from bot.cli.search import cores, interruptible
from bot.engine.results import Strategy
from bot.engine.solver import Budget, Solver
from bot.present.wording.comparison import Comparison


def compare(args: Namespace) -> None:
    _check_flags(args)
    options = Options(args)
    openings = [read_opening(typed, options.alphabet) for typed in args.opener]
    choice = options.choose(len(openings[0][0]) if openings else None)
    if args.openers:
        openings += [(word,) for word in read_openers(args.openers, choice.words)]
    words = choice.in_vocabulary(choice.words, chain(*openings))
    strategies = [load_strategy(name) for name in dict.fromkeys(args.strategy)]
    solver, started = Solver(words, tries=args.tries), perf_counter()
    with interruptible(Budget()) as budget, terminal.progress_bar() as progress:
        rows = solver.compare(
            openers=openings,
            strategies=strategies,
            hard=args.hard,
            seconds=args.seconds,
            budget=budget,
            workers=cores(),
            progress=progress,
        )
    seconds, table = perf_counter() - started, Comparison(rows, words, solver.tries)
    if not rows:
        raise KeyboardInterrupt
    if budget.spent:
        terminal.warn("Stopped. The rows that had not begun are left out.")
    if args.json:
        terminal.print_json(table.record() | {"seconds": seconds})
    else:
        print(table.text(choice.markup))
        print(choice.markup.aside(f"Took {seconds:.2f} s."))
    if args.csv:
        terminal.write_file(args.csv, table.csv().encode())
    terminal.write_chart(args, table.chart(choice.markup))


def _check_flags(args: Namespace) -> None:
    terminal.check_writable(args.csv, args.chart)
    terminal.check_kept([args.answers, args.guesses, args.openers], [args.csv, args.chart])
    if args.seconds is not None and Strategy.OPTIMAL not in args.strategy:
        terminal.warn("--seconds has no effect without --strategy optimal.")
