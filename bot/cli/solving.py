"""`wordguess solve` and `wordguess hint`, in every mode."""

import sys
from argparse import Namespace
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from bot.cli.choice import Choice, Options, read_opener
from bot.cli.search import cores, search_budget
from bot.cli.terminal import print_json, typed_text
from bot.engine.analysis.hint import Hint, entropy_risks_loss
from bot.engine.analysis.variants import AnyGame, AnyHint
from bot.engine.analysis.variants.base import Boards, Method, Variant
from bot.engine.game.rules import Mode
from bot.engine.game.scoring import Word
from bot.engine.parsing.rows import read_board_rows
from bot.engine.results import Strategy
from bot.errors import RefusalError
from bot.present.markup import Markup
from bot.present.wording import modes
from bot.present.wording.advice import list_title
from bot.present.wording.rows import rows_lines
from bot.present.wording.scope import scope_record, sizes


def solve(args: Namespace) -> None:
    from bot.engine.parsing.secrets import read_given

    options = Options(args)
    given = read_given(",".join([args.word, *args.more_words]), Mode(args.mode), options.alphabet)
    choice = options.choose(len(given[0]))
    game = solver_game(choice, given, read_opener(args, options.alphabet, len(given[0])))
    if args.json:
        print_json(modes.wording_of(game).solution_record(game) | list_record(game, choice))
    else:
        print(modes.solution_text(game, choice.words.name, choice.markup))
        print(choice.markup.aside(sizes(choice.in_vocabulary(game.words))))


def hint(args: Namespace) -> None:
    options, is_classic = Options(args), args.mode == Mode.CLASSIC
    rows = read_board_rows(typed_text(args.rows), Mode(args.mode).boards, options.alphabet)
    choice = options.choose(len(rows[0][0].guess) if rows[0] else None)
    # With --seconds a search takes that long, and not the fixed work that reviews share.
    is_timed, is_optimal = args.seconds is not None, args.strategy == Strategy.OPTIMAL
    prove = is_timed and is_optimal if is_classic else is_timed or is_optimal
    variant, markup = (
        choice.variant(Method(Strategy(args.strategy), args.top, prove)),
        choice.markup,
    )
    with rows_shown_if_refused(rows, markup), search_budget(args) as budget:
        found = variant.hint(rows, budget)
    if args.json:
        print_json(modes.hint_record(found, rows) | list_record(found, choice))
        return
    parts = ["\n".join(rows_lines(rows, markup))] if any(rows) else []
    if all(any(turn.won for turn in turns) for turns in rows):
        print(*parts, "That game is already solved.", sep="\n\n")
        return
    if max(map(len, rows)) >= variant.rules.tries:
        parts.append("No tries are left. If there were one more:")
    parts.append(modes.hint_parts(found, markup).text(choice.words.name, markup))
    if args.hard and isinstance(found, Hint) and _may_lose(found, variant, rows):
        parts.append(
            "In hard mode these hints can run out of tries among look-alike words. "
            "Add --strategy optimal for the safest word."
        )
    note = (
        f"This assumes that the answer is in {list_title(found.words.name, markup)}. "
        "For a game played elsewhere, use wordguess assist."
    )
    print(*parts, markup.aside(note), sep="\n\n")
    print(markup.aside(sizes(choice.in_vocabulary(found.words))))


def solver_game(choice: Choice, given: Sequence[Word], opener: Sequence[Word]) -> AnyGame:
    """A search goes on to a proof, if there is time."""
    for word in (*given, *opener):
        choice.library.check_inoffensive(choice.words, word)
    method = Method(Strategy(choice.args.strategy), prove=True, workers=cores())
    with search_budget(choice.args) as budget:
        game = choice.variant(method).solve(given, budget, opener)
    if left_out := getattr(game, "left_out", None):
        raise RefusalError(left_out.id, **left_out.arguments)
    return game


def list_record(result: "AnyGame | AnyHint", choice: Choice) -> modes.Record:
    widened = result.words.name != choice.words.name
    return scope_record(choice.in_vocabulary(result.words)) | {"widened": widened}


def _may_lose(found: Hint, variant: Variant, rows: Boards) -> bool:
    if found.best_play or found.is_last_try:
        return False
    adviser = next(it for it in variant.advisers() if it.words.name == found.words.name)
    return entropy_risks_loss(adviser, tuple(rows[0]))


@contextmanager
def rows_shown_if_refused(rows: Boards, markup: Markup) -> Iterator[None]:
    try:
        yield
    except RefusalError:
        for line in rows_lines(rows, markup):
            print(line, file=sys.stderr)
        raise
