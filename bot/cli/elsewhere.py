"""`wordguess assist` and `wordguess review`, in every mode."""

import sys
from argparse import Namespace
from collections.abc import Iterator
from contextlib import contextmanager
from typing import cast

from bot.cli.choice import Choice, Options
from bot.cli.solving import rows_shown_if_refused
from bot.cli.terminal import check_writable, print_chart, print_json, typed_text, warn, write_chart
from bot.engine.analysis.assist import assist_game
from bot.engine.analysis.pasted import (
    NeedsAnswerError,
    PastedGame,
    finished_game,
    game_so_far,
    read_answers,
)
from bot.engine.analysis.variants.base import Method, Variant
from bot.engine.game.round import replay
from bot.engine.game.rules import Mode
from bot.engine.game.scoring import Word, play
from bot.engine.parsing.rows import Paste, read_paste
from bot.engine.parsing.typed import excerpt, read_guess
from bot.engine.results import Strategy
from bot.engine.solver import Budget
from bot.errors import RefusalError
from bot.present.wording import modes
from bot.present.wording.advice import paragraphs
from bot.present.wording.assist import assist_record, assist_text
from bot.present.wording.pasted import assumption_lines, reading_lines
from bot.present.wording.scope import scope, scope_record, sizes


def assist(args: Namespace) -> None:
    options, mode = Options(args), _mode(args)
    text = typed_text(args.rows)
    paste = read_paste(text, options.alphabet, mode, options.is_word, needs_colors=True)
    if not paste.boards:
        raise RefusalError("That game has ended. To grade it, use wordguess review.")
    game = game_so_far(paste, mode=mode, tries=args.tries, hard=args.hard)
    choice = options.choose(paste.length)
    variant = choice.variant(Method(), game.rules(choice.words), elsewhere=True)
    with (
        rows_shown_if_refused(game.boards, choice.markup),
        _reading_shown_if_refused(paste, choice),
    ):
        found = assist_game(variant, game.boards, Budget())
    if args.json:
        _print_json(assist_record(found), game)
        return
    _print(assist_text(found, choice.markup), game, choice)
    if found.is_over:
        boards, rest = game.mode.boards, "" if found.won else " --answer WORD"
        if boards > 1:
            answers = (turns[-1].guess if turns[-1].won else "WORD" for turns in game.boards)
            rest = f" --mode {game.mode} --answer {','.join(answers)}"
        command = f"wordguess review {' '.join(game.guesses)}{rest}"
        print(choice.markup.aside(f"\nTo grade it: {command}"))


def review(args: Namespace) -> None:
    check_writable(args.chart)
    options = Options(args)
    paste = _typed_words(args, options) or read_paste(
        typed_text(args.played), options.alphabet, _mode(args), options.is_word
    )
    choice = options.choose(paste.length)
    with _reading_shown_if_refused(paste, choice):
        game, variant = _to_review(paste, choice)
        round_, markup = replay(variant.rules, game.guesses, game.secrets), choice.markup
    for secret in game.secrets:
        choice.library.check_reviewable(choice.words, secret)
        if not any(adviser.count(play([secret], secret)) for adviser in variant.advisers()):
            warn(f"{markup.alphabet.upper(secret)} is in no list, so the solver cannot find it.")
    graded = variant.review(round_, Budget())
    parts, words = modes.review_parts(graded, markup), choice.in_vocabulary(graded.words)
    if args.json:
        record = scope_record(words) | {"skill": graded.skill, "solver": graded.solution.guesses}
        _print_json(record | modes.wording_of(graded).review_record(graded), game)
    else:
        _print(parts.text(markup), game, choice)
        print(markup.aside(sizes(words)))
        print_chart(parts.chart(markup))
    graded_by = f"Graded against {args.strategy} play" + " · hard mode" * game.hard
    notes = graded_by, scope(words, markup), f"Skill {graded.skill} on average"
    write_chart(args, parts.chart(markup)._replace(notes=notes))


@contextmanager
def _reading_shown_if_refused(paste: Paste, choice: Choice) -> Iterator[None]:
    try:
        yield
    except RefusalError:
        for line in assumption_lines(paste, choice.markup):
            print(line, file=sys.stderr)
        raise


def _mode(args: Namespace) -> Mode | None:
    """The default leaves the mode to the paste."""
    return None if args.mode == Mode.CLASSIC else Mode(args.mode)


def _typed_words(args: Namespace, options: Options) -> Paste | None:
    """With --answer or --mode, a plain word is a guess, even GYGYB, which looks like colors."""
    if not ((args.answer or _mode(args)) and all(map(str.isalpha, args.played))):
        return None
    answer = read_answers(args.answer, None, options.alphabet)[0] if args.answer else ""
    guesses: list[Word] = []
    for word in args.played:
        try:
            length = len(answer or "".join(guesses[:1])) or None
            guesses.append(read_guess(word, length, options.alphabet))
        except RefusalError as refusal:
            raise RefusalError(f"Guess {excerpt(word)}: {refusal}") from None
    return Paste(Mode(args.mode), tuple(guesses), ())


def _to_review(paste: Paste, choice: Choice) -> tuple[PastedGame, Variant]:
    """Words alone with --mode are a game on our list, where our adversary gives the colors."""
    args, words, mode = choice.args, choice.words, _mode(choice.args)
    is_ours = bool(mode) and paste.is_words_alone
    try:
        game = finished_game(
            *(paste, args.answer, words.alphabet, words.language),
            mode=mode,
            tries=args.tries,
            hard=args.hard,
        )
    except NeedsAnswerError as refusal:
        is_one = refusal.message.arguments.get("missing", 1) == 1
        flag = "Add --answer WORD." if is_one else "Use --answer WORD,WORD."
        raise RefusalError(f"{refusal} {flag}") from None
    is_listed = bool(args.list or args.answers) and game.mode is not Mode.ADVERSARY
    rules, method = (
        choice.rules() if is_ours else game.rules(words),
        Method(Strategy(args.strategy)),
    )
    variant = choice.variant(method, rules, elsewhere=not (is_ours or is_listed))
    if is_ours and game.mode is Mode.ADVERSARY:
        from bot.engine.analysis.variants.adversary import Adversary

        secrets = cast(Adversary, variant).against(game.guesses).secrets
        game = game._replace(secrets=secrets, notes=paste.notes)
    return game, variant


def _print_json(record: modes.Record, game: PastedGame) -> None:
    for note in game.notes:
        warn(str(note))
    print_json(record | {"mode": game.mode, "skipped": game.skipped})


def _print(text: str, game: PastedGame, choice: Choice) -> None:
    print(paragraphs([reading_lines(game, choice.library, choice.words, choice.markup), [text]]))
