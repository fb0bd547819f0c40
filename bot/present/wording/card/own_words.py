"""The form for an organizer's own words, and what they are told about them in private."""

from collections.abc import Sequence

from bot.engine.parsing.own_words import MAX_WORDS, LeftOut, OwnWords, Reason
from bot.engine.words.alphabet import alphabet_of
from bot.look import Look
from bot.present.actions import Action
from bot.present.i18n import _, ngettext, number
from bot.present.markup import DiscordMarkup
from bot.present.screen import Button, Emphasis, Field, Form, Screen
from bot.present.wording.board.limits import size
from bot.present.wording.card.frame import lines

FIELD = "words"
# The most that Discord allows a field.
_MAX_CHARACTERS = 4000
_MAX_ENTRY = 24
# With the longest list of words that were taken, this still fits a message.
_ROOM = 1200


def words_form(
    action: Action, payload: str, lengths: Sequence[int], typed: str = "", replaced: int = 0
) -> Form:
    """`replaced` is how many of a schedule's words are still to come."""
    if len(lengths) == 1:
        about = _("Up to {most} words of {longest} letters. Names are fine.")
    else:
        about = _("Up to {most} words of {fewest} to {longest} letters. Names are fine.")
    warning = ngettext(
        "They replace the {count} own word that is still to come.",
        "They replace the {count} own words that are still to come.",
        replaced,
    )
    field = Field(
        FIELD,
        _("One per line, or with commas"),
        about.format(most=MAX_WORDS, fewest=min(lengths), longest=max(lengths)),
        value=typed or None,
        max_length=_MAX_CHARACTERS,
        paragraph=True,
    )
    form = Form(_("Your own words"), action, payload, (field,))
    return form._replace(text=warning.format(count=replaced), fallback=form) if replaced else form


def words_taken(read: OwnWords, dealt: int, language: str) -> str:
    """It lists the words, since a paste can be meant in more than one way."""
    count, upper = len(read.words), alphabet_of(language).upper
    taken = ngettext("Got {count} word.", "Got {count} words.", count).format(count=count)
    picked = ngettext(
        "{count} of them is picked at random.", "{count} of them are picked at random.", dealt
    )
    return lines(
        f"{taken} {picked.format(count=dealt)}" if dealt < count else taken,
        ", ".join(map(upper, read.words)),
        _("You may play too, but you are not ranked. Spellcheck is off."),
        _left_out(read.left_out),
    )


def refused_words(reason: str, left_out: Sequence[LeftOut], draft: str) -> Screen:
    edit = Button(_("Edit the words"), Action.EDIT_WORDS, draft, Emphasis.PRIMARY)
    return Screen.of(lines(reason, _left_out(left_out)), edit)


def _left_out(left_out: Sequence[LeftOut]) -> str:
    """Each reason gets an equal share of the message."""
    markup, rows = DiscordMarkup(Look()), []
    reasons = [*dict.fromkeys(each.reason for each in left_out)]
    for reason in reasons:
        entries = [markup.quote(e.entry, _MAX_ENTRY) for e in left_out if e.reason is reason]
        if reason is Reason.SLUR:
            entries = [*map(markup.spoiler, entries)]
        room = _ROOM // len(reasons)
        shown = [entry for entry in entries if (room := room - size(entry) - 2) >= 0]
        more = f" (+{number(len(entries) - len(shown))})" if len(shown) < len(entries) else ""
        rows.append(f"- {_why(reason)}: {', '.join(shown)}{more}")
    return lines(markup.bold(_("Left out")), *rows) if rows else ""


def _why(reason: Reason) -> str:
    return {
        Reason.TOO_SHORT: _("Too short"),
        Reason.TOO_LONG: _("Too long"),
        Reason.NOT_LETTERS: _("Not only letters of this language"),
        Reason.PHRASE: _("More than one word"),
        Reason.REPEATED: _("Given twice"),
        Reason.SLUR: _("Marked as a slur"),
        Reason.HEADING: _("Taken as a heading"),
        Reason.NOTE: _("Taken as a note beside a word"),
    }[reason]
