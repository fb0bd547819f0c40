"""`wordguess openers` and `wordguess letters`."""

from argparse import Namespace
from math import log2

from bot.cli.choice import Options
from bot.cli.terminal import check_writable, print_chart, print_json, write_chart
from bot.engine.analysis.letters import count_letters
from bot.engine.analysis.openers import rank_openers
from bot.engine.parsing.typed import read_guess
from bot.engine.results import Measure
from bot.engine.solver import Solver
from bot.present.wording.analysis import letters_chart, letters_text, openers_chart, openers_text
from bot.present.wording.scope import scope, scope_record, sizes

_RANKED = {
    Measure.BITS: "Ranked by the most bits",
    Measure.WORST: "Ranked by the smallest worst group",
    Measure.GROUPS: "Ranked by the most groups",
}


def openers(args: Namespace) -> None:
    check_writable(args.chart)
    options = Options(args)
    word = None if args.word is None else read_guess(args.word, None, options.alphabet)
    choice = options.choose(len(word) if word else None)
    words = choice.in_vocabulary(choice.words)
    by = Measure(args.rank_by)
    ranking = rank_openers(
        Solver(words), top=args.top, word=word, answers_only=args.answers_only, by=by
    )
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
                "by": by,
            }
            | scope_record(words)
        )
    else:
        print(openers_text(ranking, choice.markup, digits=4))
        print(f"{_RANKED[by]} · {sizes(words)}")
        print_chart(openers_chart(ranking))
    best = ranking.top[0]
    left = (1 - best.ruled_out) * len(words.answers)
    average = f"{words.alphabet.upper(best.word)} leaves {left:,.1f} answers on average"
    notes = _RANKED[by], scope(words, choice.markup), average
    write_chart(args, openers_chart(ranking)._replace(notes=notes))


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
            | scope_record(words)
        )
    else:
        print(letters_text(counts, words, choice.markup))
        print(sizes(words))
        print_chart(letters_chart(counts, words))
    average = sum(entry.words for entry in counts) / len(words.answers)
    notes = scope(words, choice.markup), f"{average:.2f} different letters in an answer on average"
    write_chart(args, letters_chart(counts, words)._replace(notes=notes))
