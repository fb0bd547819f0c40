"""`wordguess review`."""

from argparse import Namespace

from bot.cli.advisers import dictionary_adviser, list_advisers, typed_text
from bot.cli.choice import Choice
from bot.cli.terminal import check_writable, print_chart, print_json, warn, write_chart
from bot.engine.analysis.advisers import Adviser
from bot.engine.analysis.pasted import NeedsAnswerError
from bot.engine.analysis.played import PlayedGame, read_answer, read_played
from bot.engine.analysis.review import Grade, grade_game
from bot.engine.analysis.vocabulary import unknown_words
from bot.engine.game.scoring import color_letters
from bot.engine.parsing.rows.header import read_header
from bot.engine.parsing.typed import excerpt, read_guess
from bot.engine.results import Strategy
from bot.errors import RefusalError
from bot.present.wording.advice import with_typo_note
from bot.present.wording.review import review_chart, review_text


def review(args: Namespace) -> None:
    check_writable(args.chart)
    choice = Choice(args)
    game = _read(args, choice)
    choice.typed_length = len(game.answer)
    game.check(choice.library, choice.words, args.tries or choice.words.tries)
    advisers: list[Adviser] = (
        list(list_advisers(args, choice))
        if args.list or args.answers
        else [dictionary_adviser(args, choice)]
    )
    if not any(adviser.at(()).chance(game.answer) for adviser in advisers):
        warn(f"{choice.alphabet.upper(game.answer)} is in no list, so the solver cannot find it.")
    graded = grade_game(
        lambda: advisers,
        game.guesses,
        game.answer,
        hard=game.hard,
        strategy=Strategy(args.strategy),
    )
    chart = review_chart(graded, choice.markup)
    if args.json:
        print_json(
            {
                "answer": game.answer,
                "list": graded.words.name,
                "skill": graded.skill,
                "luck": graded.luck,
                "steps": [_step(grade) for grade in graded.grades],
                "solver": [step.guess for step in graded.solution.steps],
            }
        )
    else:
        text = review_text(graded, choice.markup, choice.library.spelling(game.answer))
        unknown = unknown_words(choice.library, choice.words, (*game.guesses, game.answer))
        print(with_typo_note(text, unknown, choice.markup))
        print_chart(chart)
    write_chart(args.chart, chart)


def _read(args: Namespace, choice: Choice) -> PlayedGame:
    """With --answer, each argument is one guess, even one such as GYGYB that looks like colors."""
    alphabet, typed = choice.alphabet, args.played
    if (
        args.answer is None
        or typed == ["-"]
        or any(":" in it or read_header(it)[0].lines for it in typed)
    ):
        try:
            return read_played(typed_text(typed), args.answer, alphabet, hard=args.hard)
        except NeedsAnswerError as refusal:
            raise RefusalError(f"{refusal} Add --answer WORD.") from None
    answer, guesses = read_answer(args.answer, None, alphabet), []
    for word in typed:
        try:
            guesses.append(read_guess(word, len(answer), alphabet))
        except RefusalError as refusal:
            raise RefusalError(f"Guess {excerpt(word)}: {refusal}") from None
    return PlayedGame(tuple(guesses), answer, args.hard)


def _step(grade: Grade) -> dict[str, object]:
    return {
        "guess": grade.turn.guess,
        "colors": color_letters(grade.turn.colors),
        "before": grade.before,
        "after": grade.after,
        "bits": grade.bits,
        "gained": grade.gained,
        "best": grade.best.word,
        "best_bits": grade.best.bits,
        "skill": grade.skill,
        "luck": grade.luck,
        "ignored": grade.ignored,
    }
