"""A daily card from its first player to its ending, past days, and what /schedule answers."""

from collections.abc import Sequence
from dataclasses import replace

from bot.engine.game.card import MAX_IDLE_DAYS, PLAIN_DAILY, Card, Day, Schedule
from bot.engine.game.standings import Standings
from bot.engine.words.alphabet import languages
from bot.look import Look
from bot.present.actions import Action
from bot.present.i18n import _, ngettext, number
from bot.present.markup import DiscordMarkup
from bot.present.screen import Button, Divider, Emphasis, Screen
from bot.present.wording.card import frame
from bot.present.wording.card.frame import HEADING, Ending, Parts, framed, heading, lines
from bot.present.wording.card.standings import crowd, standings_parts
from bot.present.wording.menus import play_button

# With today's grids under it, this still keeps within a message's characters and emoji.
_RECAP_ROOM = 1100
_RECAP_NAMES = 45


def open_daily(
    standings: Standings, look: Look, now: float, *, recap: str = "", has_commands: bool = True
) -> Screen:
    card = standings.card
    markup = DiscordMarkup(look, card.rules.alphabet)
    invitation = _("Everyone plays today's word once, on a private board.")
    # Translators: {time} reads like "14:05".
    as_of = _("Standings as of {time}").format(time=frame.clock(now))
    footer = (
        as_of if standings.players else "",
        frame.closing(card.closes_at),
        _last_day(card.schedule, has_players=bool(standings.players)) if card.schedule else "",
    )
    top: Parts = [recap, Divider()] if recap else []
    parts: Parts = (
        *top,
        lines(heading(card, markup), markup.aside(invitation)),
        *(standings_parts(standings, look, markup) if standings.players else []),
        "" if standings.players else _("Nobody has played yet."),
        Divider(),
        lines(
            *(markup.aside(line) for line in footer if line),
            "" if has_commands else frame.without_commands(markup),
        ),
    )
    buttons = [play_button(Action.PLAY_ON_CARD, card.id), frame.standings_button(card)]
    return framed(parts, buttons, is_open=True)


def daily_ending(standings: Standings, look: Look, ending: Ending) -> Screen:
    card, tries = standings.card, ending.solver_tries or 0
    markup = DiscordMarkup(look, card.rules.alphabet)
    solver = ngettext(
        "The solver needed {count} guess.", "The solver needed {count} guesses.", tries
    )
    top = (
        heading(card, markup),
        frame.reveal(card, ending, markup),
        frame.definition(card, ending, markup),
        markup.aside(solver.format(count=tries)) if tries else "",
    )
    parts: Parts = (
        lines(*top),
        Divider(),
        *(standings_parts(standings, look, markup) if standings.players else [_("Nobody played.")]),
        Divider(),
        _schedule_ended(card.schedule) if card.schedule else "",
    )
    goes_on = card.schedule and card.schedule.goes_on
    return framed(parts, [_today_button(PLAIN_DAILY.card_id if goes_on else card.id)])


def recap_of(standings: Standings, look: Look, ending: Ending) -> str:
    """The result of a scheduled card, for the top of the next one's message."""
    card = standings.card
    markup = DiscordMarkup(look, card.rules.alphabet)
    first = replace(standings, entries=standings.entries[:_RECAP_NAMES])
    return lines(
        markup.bold(_("How daily #{day} went").format(day=card.rules.day)),
        frame.reveal(card, ending, markup),
        crowd(first, markup, _RECAP_ROOM) if standings.players else _("Nobody played."),
    )


def recap_in(texts: Sequence[str]) -> str:
    """The recap among the texts of a daily card's message. It is kept there and not stored."""
    return texts[0] if len(texts) > 1 and texts[1].startswith(HEADING) else ""


def day_is_over(day: Day) -> Screen:
    """An organizer's word is gone with its day, so that day is not offered."""
    label = _("Play #{day} late").format(day=day.number)
    late = [] if day.has_own_word else [Button(label, Action.PAST_DAY, day.card_id)]
    text = _("Daily #{day} is over.").format(day=day.number)
    return Screen.of(text, _today_button(day.card_id), *late)


def too_late_for_hard_mode() -> str:
    return _("You have begun this daily already, so it stays without hard mode.")


def schedule_set(card: Card, schedule: Schedule, timezone: str, *, is_in_effect: bool) -> str:
    markup, count = DiscordMarkup(Look()), len(schedule.words)
    rules = (
        languages().get(schedule.language, ""),
        _("{name} list").format(name=markup.literal(schedule.list_name)),
        _("hints allowed") if schedule.hints else _("no hints"),
    )
    own = ngettext(
        "{count} own word is still to come. After that, the words come from the list.",
        "{count} own words are still to come. After that, the words come from the list.",
        count,
    )
    posts = _("Done. A new daily word comes here every midnight, in {zone} time.")
    return lines(
        posts.format(zone=markup.literal(timezone)),
        " · ".join(filter(None, rules)),
        own.format(count=number(count)) if count else "",
        "" if is_in_effect else _("Today's word has players, so changes start with the next one."),
        # Translators: {time} reads like "14:05".
        _("The next one comes at {time} on your clock.").format(time=frame.clock(card.closes_at)),
        _("Use /schedule again to change a rule, or with `stop` to end it."),
    )


def schedule_stopping() -> str:
    return _("Today's word is the last one that posts itself. /schedule starts them again.")


def _today_button(card_id: str) -> Button:
    return Button(_("Play today's word"), Action.JOIN, card_id, Emphasis.PRIMARY)


def _last_day(schedule: Schedule, *, has_players: bool) -> str:
    if schedule.is_stopping:
        return schedule_stopping()
    if not schedule.after_day(was_played=has_players).goes_on:
        return _("If nobody plays today, the daily stops posting itself.")
    return ""


def _schedule_ended(schedule: Schedule) -> str:
    if schedule.goes_on:
        return ""
    if schedule.is_stopping:
        return _("The daily no longer posts itself here. /schedule starts it again.")
    return _(
        "Nobody played for {count} days, so the daily no longer posts itself here. "
        "/schedule starts it again."
    ).format(count=MAX_IDLE_DAYS)
