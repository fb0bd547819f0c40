"""A hint for one board. It is apart from that mode's other replies, so that it loads quickly."""

from bot.engine.analysis.hint import Hint
from bot.engine.analysis.variants.base import Boards
from bot.engine.results import Rating
from bot.engine.words.library import DICTIONARY
from bot.present.i18n import _, number
from bot.present.markup import Markup
from bot.present.wording import advice
from bot.present.wording.advice import HintParts
from bot.present.wording.modes import Record, row_record


def hint_parts(hint: Hint, markup: Markup) -> HintParts:
    candidates = hint.advice.candidates
    if len(candidates) == 1:
        text = _("One possible answer is left: {word}")
        if hint.words.name == DICTIONARY:
            text = _("One word in the dictionary fits: {word}")
        word = markup.spoiler(markup.spelled(*candidates))
        return HintParts(hint.words, [markup.bold(text.format(word=word))])
    details = _outlook(hint), alternative_lines(hint, markup)
    left = advice.candidate_lines(candidates, markup)
    return HintParts(hint.words, lead_lines(hint, markup), [*details, left])


def lead_lines(hint: Hint, markup: Markup) -> list[str]:
    if (lead := hint.lead) is None:
        return []
    reason = advice.narrowing(len(hint.advice.candidates), lead.worst)
    if hint.is_last_try:
        reason = _("Last try, so guess a word that could win.")
    elif len(hint.advice.candidates) <= 2:
        reason = _("Only two words are left, so try one of them.")
    play = advice.play_line(lead.word, lead.possible * hint.top_chance, markup)
    return [play, advice.bits_line(lead.bits, possible=lead.possible), reason]


def alternative_lines(hint: Hint, markup: Markup) -> list[str]:
    def named(it: Rating) -> str:
        return advice.advised(it.word, it.possible * hint.top_chance, markup)

    others = [rating for rating in hint.advice.hints if rating.word != hint.word]
    if not others or len(hint.advice.candidates) <= 2:
        return []
    if hint.is_last_try:
        return [_("Or another that could win:"), " ".join(map(named, others))]
    note = _("More bits, fewer words left.")
    if hint.lead and others[0].bits > hint.lead.bits + 1e-9:
        note += " " + _("The most bits do not always win soonest.")
    rows = (f"{named(it)} {advice.bits_line(it.bits, possible=it.possible)}" for it in others)
    return [_("Other good guesses:"), *rows, markup.aside(note)]


def _outlook(hint: Hint) -> list[str]:
    left, play = len(hint.advice.candidates), hint.best_play
    if not play or play.estimated or hint.is_last_try or left <= 2:
        return []
    if play.failures and hint.words.name != DICTIONARY:
        text = _("Answers that can still be found in time: {wins} of {count}.")
        return [text.format(wins=number(left - play.failures), count=number(left))]
    text = _("Expect {guesses} guesses from here, this one included.")
    return [text.format(guesses=number(play.expected, ".1f"))]


def hint_record(hint: Hint, rows: Boards) -> Record:
    candidates, hints = hint.advice
    return {
        "rows": [row_record(*turn) for turn in rows[0]],
        "remaining": len(candidates),
        "candidates": candidates,
        "hints": [rating._asdict() for rating in hints],
        "best_play": hint.best_play and hint.best_play._asdict(),
    }
