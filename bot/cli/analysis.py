"""`wordguess openers` and `wordguess letters`."""

from argparse import Namespace
from math import log2

from bot.cli.choice import Options
from bot.cli.terminal import check_writable, print_chart, print_json, write_chart
from bot.engine.analysis.letters import count_letters
from bot.engine.analysis.openers import rank_openers
from bot.engine.analysis.vocabulary import in_vocabulary
from bot.engine.parsing.typed import read_guess
from bot.engine.solver import Solver
from bot.present.wording.analysis import letters_chart, letters_text, openers_chart, openers_text


def openers(args: Namespace) -> None:
    check_writable(args.chart)
    options = Options(args)
    word = None if args.word is None else read_guess(args.word, None, options.alphabet)
    choice = options.choose(len(word) if word else None)
    words = in_vocabulary(choice.words, choice.library, args.vocabulary)
    ranking = rank_openers(Solver(words), top=args.top, word=word, answers_only=args.answers_only)
    if args.json:
        rows = [{"rank": rank, **rating._asdict()} for rank, rating in ranking.ranked]
        print_json(
            {
                "openers": rows,
                "word": next((row for row in rows if row["word"] == word), None),
                "word_is_ranked": ranking.named_is_listed,
                "ranked": ranking.field,
                "most_bits": log2(3**words.length),
                "needed_bits": log2(len(words.answers)),
            }
        )
    else:
        print(openers_text(ranking, choice.markup, digits=4))
        print_chart(openers_chart(ranking))
    write_chart(args.chart, openers_chart(ranking))


def letters(args: Namespace) -> None:
    check_writable(args.chart)
    choice = Options(args).choose()
    words = choice.words
    counts = count_letters(words)
    if args.json:
        print_json(
            {
                "words": len(words.answers),
                "letters": {entry.letter: entry.words for entry in counts},
                "positions": {entry.letter: entry.places for entry in counts},
            }
        )
    else:
        print(letters_text(counts, words, choice.markup))
        print_chart(letters_chart(counts, words))
    write_chart(args.chart, letters_chart(counts, words))
