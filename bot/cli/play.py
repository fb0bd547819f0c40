"""`wordguess play`: the same round as on Discord, for one player."""

import secrets
import shlex
from argparse import Namespace

from bot.cli.board import board_lines
from bot.cli.choice import Choice
from bot.cli.terminal import OverlongLineError, complain, read_line
from bot.engine.game.round import Round, deal
from bot.engine.game.rules import Mode, Rules, usual_tries
from bot.engine.words.wordlist import Vocabulary
from bot.errors import RefusalError
from bot.present.markup import printable
from bot.present.wording.board import BoardView
from bot.present.wording.board.status import ending, goal, headline
from bot.present.wording.share import share_text

_MODE_HINT_SECONDS = 2


def play(args: Namespace) -> None:
    choice = Choice(args)
    game, markup = _deal(args, choice), choice.markup
    commands = "/hint, /board or /giveup" if game.rules.hints else "/board or /giveup"
    print(headline(game, markup))
    print(markup.aside(goal(game)), markup.aside(f"Type a guess, {commands}."), sep="\n")
    while not game.over:
        try:
            game = _take_turn(game, choice, Vocabulary(args.vocabulary))
        except OverlongLineError:
            raise
        except RefusalError as refusal:
            complain(RefusalError(f"{refusal} No try was used."))
    print(*ending(_finished(game, choice), markup), "", share_text(game, choice.look), sep="\n")
    if game.moves:
        print(f"\n{markup.aside(f'To grade it: {_review_command(game, args)}')}")


def _deal(args: Namespace, choice: Choice) -> Round:
    words, defaults, mode = choice.words, choice.settings.game, Mode(args.mode)
    rules = Rules.of(
        words,
        mode=mode,
        tries=args.tries or usual_tries(words.length, mode),
        hard=args.hard,
        spellcheck=defaults.spellcheck if args.spellcheck is None else args.spellcheck,
        hints=defaults.hints if args.hints is None else args.hints,
        private=True,
    )
    if rules.tries < mode.boards:
        raise RefusalError(f"{mode.boards} boards cannot be solved with --tries {rules.tries}.")
    return deal(words, rules, secrets.choice)


def _finished(game: Round, choice: Choice) -> BoardView:
    library, name = choice.library, game.rules.list_name
    return BoardView(
        game,
        choice.look,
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


def _take_turn(game: Round, choice: Choice, vocabulary: Vocabulary) -> Round:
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
        print(_hint(game, choice, vocabulary), end="\n\n")
        return game
    if command != "/board":
        if command.startswith("/"):
            raise RefusalError("The commands are /hint, /board and /giveup.")
        game = game.guess(typed, is_word=choice.is_word, answers=choice.words.answers)
    lines = board_lines(BoardView(game, choice.look), choice.markup)
    print("", headline(game, choice.markup), *lines, "", sep="\n")
    return game


def _hint(game: Round, choice: Choice, vocabulary: Vocabulary) -> str:
    # A round without hints never loads NumPy.
    from bot.engine.analysis.coach import Coach
    from bot.engine.analysis.hint import give_hint
    from bot.engine.analysis.modes import ModeCoach
    from bot.engine.analysis.vocabulary import in_vocabulary
    from bot.engine.solver import Budget
    from bot.present.wording import advice, modes

    rules, library = game.rules, choice.library
    if rules.mode is Mode.CLASSIC:
        advisers = Coach().for_round(library, choice.widening(), vocabulary, rules.tries)
        hint = give_hint(advisers, game.turns, hard=rules.hard, search=Budget())
        return advice.hint_text(hint, choice.words.name, choice.markup)
    lists = (in_vocabulary(words, library, vocabulary) for words in choice.widening())
    rows = [board.turns for board in game.boards]
    found = ModeCoach().hint(lists, rules, rows, Budget(_MODE_HINT_SECONDS))
    return modes.hint_text(found, choice.markup)
