"""`wordguess play`: the same round as on Discord, for one player."""

import secrets
import shlex
from argparse import Namespace

from bot.cli.board import board_lines
from bot.cli.choice import Choice, Options
from bot.cli.terminal import OverlongLineError, complain, read_line
from bot.config.settings import Game
from bot.engine.game.round import Round, deal
from bot.engine.game.rules import Mode
from bot.engine.words.wordlist import Vocabulary
from bot.errors import RefusalError
from bot.look import Look
from bot.present.markup import printable
from bot.present.wording.board import BoardView
from bot.present.wording.board.status import ending, goal, headline
from bot.present.wording.share import share_text

_HINT_SECONDS = 2.5


def play(args: Namespace) -> None:
    options = Options(args)
    choice, look = options.choose(), options.look
    game, markup = _deal(choice, options.settings.game), choice.markup
    commands = "/hint, /board or /giveup" if game.rules.hints else "/board or /giveup"
    print(headline(game, markup))
    print(markup.aside(goal(game)), markup.aside(f"Type a guess, {commands}."), sep="\n")
    while not game.over:
        try:
            game = _take_turn(game, choice, look)
        except OverlongLineError:
            raise
        except RefusalError as refusal:
            complain(RefusalError(f"{refusal} No try was used."))
    print(*ending(_finished(game, choice, look), markup), "", share_text(game, look), sep="\n")
    if game.moves:
        print(f"\n{markup.aside(f'To grade it: {_review_command(game, args)}')}")


def _deal(choice: Choice, defaults: Game) -> Round:
    args = choice.args
    rules = choice.rules(
        spellcheck=defaults.spellcheck if args.spellcheck is None else args.spellcheck,
        hints=defaults.hints if args.hints is None else args.hints,
        private=True,
    )
    if rules.tries < (boards := rules.mode.boards):
        raise RefusalError(f"{boards} boards cannot be solved with --tries {rules.tries}.")
    return deal(choice.words, rules, secrets.choice)


def _finished(game: Round, choice: Choice, look: Look) -> BoardView:
    library, name = choice.library, game.rules.list_name
    return BoardView(
        game,
        look,
        spellings=tuple(library.spelling(secret, name) for secret in game.secrets),
        definitions=tuple(library.definition(secret, name) for secret in game.secrets),
    )


def _review_command(game: Round, args: Namespace) -> str:
    command = ["wordguess", "review", *game.guesses]
    if game.rules.mode is not Mode.CLASSIC:
        command += ["--mode", game.rules.mode]
    if game.rules.mode is not Mode.ADVERSARY:
        command += ["--answer", ",".join(game.secrets)]
    for flag in ("config", "list", "answers", "guesses", "language", "tries"):
        if value := getattr(args, flag):
            command += [f"--{flag}", str(value)]
    if not (args.list or args.answers):
        command += ["--list", game.rules.list_name]
    if args.vocabulary != Vocabulary.ALL:
        command += ["--vocabulary", args.vocabulary]
    return printable(shlex.join(command + ["--hard"] * args.hard))


def _take_turn(game: Round, choice: Choice, look: Look) -> Round:
    try:
        typed = read_line(f"Guess {len(game.moves) + 1}/{game.rules.tries}: ")
    except (EOFError, KeyboardInterrupt, RuntimeError):  # the last: there is no input at all
        print()
        return game.give_up()
    command = typed.strip().lower()
    if command in ("/giveup", "/quit"):
        return game.give_up()
    if command in ("/hint", "?"):
        game = game.take_hint()
        print(_hint(game, choice), end="\n\n")
        return game
    if command != "/board":
        if command.startswith("/"):
            raise RefusalError("The commands are /hint, /board and /giveup.")
        game = game.guess(typed, is_word=choice.is_word, answers=choice.words.answers)
    lines = board_lines(BoardView(game, look), choice.markup)
    print("", headline(game, choice.markup), *lines, "", sep="\n")
    return game


def _hint(game: Round, choice: Choice) -> str:
    # A round without hints never loads NumPy.
    from bot.engine.analysis.coach import Coach
    from bot.engine.solver import Budget
    from bot.present.wording.modes import hint_parts

    vocabulary = Vocabulary(choice.args.vocabulary)
    variant = Coach().for_game(choice.library, game.rules, vocabulary, lists=choice.widening)
    hint = variant.hint([board.turns for board in game.boards], Budget(_HINT_SECONDS))
    return hint_parts(hint, choice.markup).text(choice.words.name, choice.markup)
