"""`wordguess review`, in every mode."""

from argparse import Namespace
from collections.abc import Sequence

from bot.cli.choice import Options
from bot.cli.terminal import check_writable, print_chart, print_json, typed_text, warn, write_chart
from bot.engine.analysis.pasted import NeedsAnswerError
from bot.engine.analysis.played import read_answer, read_played
from bot.engine.analysis.variants.adversary import Adversary
from bot.engine.analysis.variants.base import Method
from bot.engine.analysis.vocabulary import unknown_words
from bot.engine.game.round import replay
from bot.engine.game.rules import Mode
from bot.engine.game.scoring import Word, play
from bot.engine.parsing.rows.header import read_header
from bot.engine.parsing.secrets import read_words
from bot.engine.parsing.typed import excerpt, read_guess
from bot.engine.results import Strategy
from bot.engine.solver import Budget
from bot.engine.words.alphabet import Alphabet
from bot.errors import RefusalError
from bot.present.wording import modes
from bot.present.wording.advice import with_typo_note


def review(args: Namespace) -> None:
    check_writable(args.chart)
    options = Options(args)
    guesses, secrets, hard = _read(args, options.alphabet)
    choice = options.choose(len(guesses[0]))
    rules, markup = choice.rules(hard=hard), choice.markup
    elsewhere = rules.mode is Mode.CLASSIC and not (args.list or args.answers)
    variant = choice.variant(Method(Strategy(args.strategy)), rules, elsewhere=elsewhere)
    if isinstance(variant, Adversary):
        secrets = variant.against(guesses).secrets
    game = replay(rules, guesses, secrets)
    for secret in secrets:
        choice.library.check_reviewable(choice.words, secret)
        if not any(adviser.count(play([secret], secret)) for adviser in variant.advisers()):
            warn(f"{markup.alphabet.upper(secret)} is in no list, so the solver cannot find it.")
    graded = variant.review(game, Budget())
    parts = modes.review_parts(graded, markup)
    if args.json:
        record = {
            "list": graded.words.name,
            "skill": graded.skill,
            "solver": graded.solution.guesses,
        }
        print_json(record | modes.wording_of(graded).review_record(graded))
    else:
        unknown = unknown_words(choice.library, choice.words, (*guesses, *secrets))
        print(with_typo_note(parts.text(markup), unknown, markup))
        print_chart(parts.chart(markup))
    write_chart(args.chart, parts.chart(markup))


def _read(args: Namespace, alphabet: Alphabet) -> tuple[Sequence[Word], Sequence[Word], bool]:
    """The guesses, the secrets, and whether it was hard mode.

    With --answer, each argument is one guess, even one such as GYGYB that looks like colors.
    """
    typed, boards = args.played, Mode(args.mode).boards
    if args.mode != Mode.CLASSIC:
        guesses = read_words(typed_text(typed), alphabet)
        secrets = read_words(args.answer, alphabet, len(guesses[0])) if args.answer else ()
        if boards > 1 and not len(secrets) == len(set(secrets)) == boards:
            raise RefusalError(
                f"--answer needs {boards} different words, with commas between them."
            )
        return guesses, secrets, args.hard
    if (
        args.answer is None
        or typed == ["-"]
        or any(":" in it or read_header(it)[0].lines for it in typed)
    ):
        try:
            game = read_played(typed_text(typed), args.answer, alphabet, hard=args.hard)
        except NeedsAnswerError as refusal:
            raise RefusalError(f"{refusal} Add --answer WORD.") from None
        return game.guesses, [game.answer], game.hard
    answer, words = read_answer(args.answer, None, alphabet), []
    for word in typed:
        try:
            words.append(read_guess(word, len(answer), alphabet))
        except RefusalError as refusal:
            raise RefusalError(f"Guess {excerpt(word)}: {refusal}") from None
    return words, [answer], args.hard
