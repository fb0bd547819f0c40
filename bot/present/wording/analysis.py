"""The tables and charts of openers and letters."""

from collections.abc import Sequence
from math import log2

from bot.engine.analysis.letters import LetterCount
from bot.engine.analysis.openers import Openers
from bot.engine.results import Measure, Rating
from bot.engine.words.wordlist import WordList
from bot.present.chart import Bar, Chart
from bot.present.i18n import _, number
from bot.present.markup import Markup
from bot.present.wording.solution import pool_label

MAX_BARS = 30
PHONE_COLUMNS = 32
"""The characters of a code block that a screen of 390 px shows on one line."""


def openers_text(
    openers: Openers, markup: Markup, digits: int = 2, *, is_familiar: bool = False
) -> str:
    words = openers.words

    def row(rank: int, rating: Rating) -> tuple[str, ...]:
        # A long rank would push the table off a phone's screen, and a sentence gives it below.
        place = str(rank) if rank <= max(99, len(openers.top)) else "…"
        if (rank, rating) == openers.named and not openers.named_is_listed:
            place = "-"
        return (
            *(place, markup.spelled(rating.word), number(rating.bits, f".{digits}f")),
            *(str(rating.patterns), str(rating.worst), number(rating.ruled_out, ".1%")),
        )

    # Translators: these head the columns of a narrow table. Five characters at most.
    header = ("#", _("word"), _("bits"), _("pat"), _("worst"), _("out"))
    legends = [
        _("pat: color patterns it can get"),
        _("worst: the most answers it can leave"),
        _("out: answers ruled out, on average"),
    ]
    rows = [header, *(row(*entry) for entry in openers.ranked)]
    while legends and not _fits(rows, markup):
        rows, legends = [cells[:-1] for cells in rows], legends[:-1]
    title = _("Best openers among the answers") if openers.answers_only else _("Best openers")
    limits = _("A guess can tell at most {most} bits. This list needs {needed}.")
    lines = [f"{markup.bold(title)} · {pool_label(words, markup)}", markup.table(rows)]
    if openers.named:
        lines.append(_rank_line(openers, *openers.named, markup))
    if is_familiar and not openers.answers_only:
        lines.append(_("Only familiar words are ranked. The vocabulary option adds the rest."))
    if not openers.top_is_exact:
        lines.append(_("These are the best found in time. The list is too long to rank whole."))
    most, needed = log2(3**words.length), log2(len(words.answers))
    lines.append(limits.format(most=number(most, ".2f"), needed=number(needed, ".2f")))
    return "\n".join([*lines, markup.aside(" · ".join(legends))])


def openers_chart(openers: Openers) -> Chart:
    words = openers.words
    if openers.by is not Measure.BITS:
        return _sizes_chart(openers)
    bars = [
        Bar(words.alphabet.upper(rating.word), rating.bits, number(rating.bits, ".2f"))
        for _rank, rating in openers.ranked[:MAX_BARS]
    ]
    limits = {_("guess's limit"): log2(3**words.length), _("list needs"): log2(len(words.answers))}
    bars += (Bar(label, bits, number(bits, ".2f"), muted=True) for label, bits in limits.items())
    return Chart(_("Bits told by each opener"), tuple(bars))


def _sizes_chart(openers: Openers) -> Chart:
    """Only the command line ranks by these."""
    is_worst, bars = openers.by is Measure.WORST, []
    for _rank, rating in openers.ranked[:MAX_BARS]:
        size = rating.worst if is_worst else rating.patterns
        bars.append(Bar(openers.words.alphabet.upper(rating.word), size, number(size)))
    title = "Answers in each opener's largest group" if is_worst else "Groups made by each opener"
    return Chart(title, tuple(bars))


def letters_text(counts: Sequence[LetterCount], words: WordList, markup: Markup) -> str:
    upper, places = words.alphabet.upper, [f"#{place + 1}" for place in range(words.length)]
    rows = [("", _("words"), *places)]
    rows += ((upper(letter), *map(str, (total, *by_place))) for letter, total, by_place in counts)
    legend = _("Answers that contain each letter, then those with it in each position.")
    if not _fits(rows, markup):
        rows = [("", "%", *places)]
        for letter, total, by_place in counts:
            shares = (f"{100 * count / len(words.answers):.0f}" for count in (total, *by_place))
            rows.append((upper(letter), *shares))
        legend = _("Percent of the answers that contain each letter, then by position.")
    title = " · ".join([markup.bold(_("Letters")), pool_label(words, markup)])
    return "\n".join([title, markup.table(rows), markup.aside(legend)])


def letters_chart(counts: Sequence[LetterCount], words: WordList) -> Chart:
    bars = []
    for letter, total, _places in counts:
        share = number(total / len(words.answers), ".0%")
        bars.append(Bar(words.alphabet.upper(letter), total, f"{number(total)} ({share})"))
    return Chart(_("Answers that contain each letter"), tuple(bars))


def _rank_line(openers: Openers, rank: int, rating: Rating, markup: Markup) -> str:
    if not openers.rank_is_exact:
        text = _("{word} ranks {rank} or below, of {count}. There was no time to rank the rest.")
    elif openers.named_is_listed:
        text = _("{word} ranks {rank} of {count}.")
    else:
        text = _("{word} is unranked, since it is not among them. Its place would be {rank}.")
    word = markup.bold(markup.spelled(rating.word))
    return text.format(word=word, rank=number(rank), count=number(openers.field))


def _fits(rows: Sequence[Sequence[str]], markup: Markup) -> bool:
    return not markup.in_chat or max(map(len, markup.table(rows).splitlines())) <= PHONE_COLUMNS
