"""The wording of help with a game played elsewhere."""

from collections.abc import Sequence
from itertools import islice

from bot.engine.analysis.assist import Assist, BoardsAssist
from bot.engine.words.library import DICTIONARY
from bot.engine.words.wordlist import WordList
from bot.present.i18n import _, ngettext, number
from bot.present.markup import Markup
from bot.present.wording import modes
from bot.present.wording.advice import GIVEAWAY, paragraphs, with_spoiler_note
from bot.present.wording.hint import alternative_lines, lead_lines
from bot.present.wording.refusals import worded
from bot.present.wording.rows import rows_lines

LIKELIEST_SHOWN = 12
MAX_DOUBTS_SHOWN = 2
# A word with this chance needs no other reason, and no alternatives.
FAVORITE = 0.5


def assist_text(assist: Assist | BoardsAssist, markup: Markup) -> str:
    rows = rows_lines(assist.rows, markup)
    if assist.won:
        return paragraphs([rows, [markup.bold(_("That game is solved."))]])
    lead, *rest = _one(assist, markup) if isinstance(assist, Assist) else _several(assist, markup)
    if assist.is_over:
        lead = [markup.bold(_("That game is over: no tries are left."))]
    doubts = [worded(doubt) for doubt in assist.doubts[:MAX_DOUBTS_SHOWN]]
    return with_spoiler_note(paragraphs([rows, doubts, lead, *rest]), markup)


def _one(assist: Assist, markup: Markup) -> list[Sequence[str]]:
    hint, lead, others = assist.hint, [], []
    if hint and hint.lead and not assist.certain:
        lead, others = lead_lines(hint, markup), alternative_lines(hint, markup)
        if assist.fits.get(hint.lead.word, 0) > FAVORITE and not hint.is_last_try:
            lead, others = [lead[0], _("It is the likeliest answer.")], []
    return [lead, _fit_lines(assist, markup), others]


def _several(assist: BoardsAssist, markup: Markup) -> list[Sequence[str]]:
    parts = modes.hint_parts(assist.hint, markup)
    return [parts.lead, [*parts.details[-1], _weights_note(assist.words, markup)]]


def assist_record(assist: Assist | BoardsAssist) -> modes.Record:
    record: modes.Record = {"advice": assist.advice, "over": assist.is_over}
    doubts = {"doubts": list(map(str, assist.doubts))}
    if isinstance(assist, BoardsAssist):
        return modes.hint_record(assist.hint, assist.rows) | record | doubts
    return record | {
        "rows": [modes.row_record(*turn) for turn in assist.turns],
        "fits": [{"word": word, "chance": chance} for word, chance in assist.fits.items()],
        "hidden": assist.hidden,
        "certain": assist.certain,
        **doubts,
    }


def _fit_lines(assist: Assist, markup: Markup) -> list[str]:
    upper, fits = markup.spelled, assist.fits
    if assist.certain:
        word = markup.spoiler(upper(*fits))
        if assist.doubt:
            return [_("If the rows are right, it is {word}.").format(word=word)]
        return [markup.bold(_("It has to be {word}.").format(word=word))]
    lines = []
    if fits:
        fit = ngettext("{count} word fits", "{count} words fit", len(fits))
        lines.append(markup.bold(fit.format(count=number(len(fits)))))
    if fits and assist.turns:
        shown = islice(fits.items(), LIKELIEST_SHOWN)
        # A no-break space keeps each chance on the line of its word.
        space = "\u00a0" if markup.in_chat else " "
        chances = (f"{upper(word)}{space}{_percent(chance)}" for word, chance in shown)
        line = " · ".join(chances)
        lines.append(markup.spoiler(line) if max(fits.values()) >= GIVEAWAY else line)
        if (more := len(fits) - LIKELIEST_SHOWN) > 0:
            rest = ngettext("And {count} more word.", "And {count} more words.", more)
            lines.append(rest.format(count=number(more)))
    if assist.hidden and assist.turns:
        lines.append(_withheld(assist))
    return [*lines, _weights_note(assist.words, markup)] if fits else lines


def _weights_note(words: WordList, markup: Markup) -> str:
    if words.name == DICTIONARY:
        return markup.aside(
            _("Everyday words count as likelier, since that game's list is unknown.")
        )
    text = _("Words of the {name} list count as likelier.")
    return markup.aside(text.format(name=markup.literal(words.name)))


def _withheld(assist: Assist) -> str:
    if not assist.fits:
        return _("Check your rows. Only a slur fits, and it is withheld.")
    return ngettext(
        "{count} slur fits too, and is withheld.",
        "{count} slurs fit too, and are withheld.",
        assist.hidden,
    ).format(count=number(assist.hidden))


def _percent(chance: float) -> str:
    """Never 0% or 100% for what is only nearly so."""
    if chance < 0.01:
        return "<1%"
    return ">99%" if chance > 0.99 else number(chance, ".0%")
