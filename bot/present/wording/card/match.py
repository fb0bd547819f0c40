"""A match's card outside its rounds: the lobby, the breaks and the podium."""

from collections import Counter
from collections.abc import Sequence

from bot.engine.game.card import Card, Phase
from bot.engine.game.match import REMATCH_WAIT_SECONDS
from bot.engine.game.rules import DEFAULT_LENGTH
from bot.engine.game.standings import Entry, Outcome, Standings, Total
from bot.look import Look
from bot.present.actions import Action
from bot.present.i18n import _, ngettext, number
from bot.present.markup import DiscordMarkup, Markup
from bot.present.screen import Button, Divider, Emphasis, Screen
from bot.present.wording.board.status import title
from bot.present.wording.card import frame
from bot.present.wording.card.frame import Ending, Parts, framed, heading, lines
from bot.present.wording.card.race import end_button, verdict
from bot.present.wording.card.standings import PAGE, duration, more_players, some_of

_TROPHY = "🏆"
_MEDALS = "🥇🥈🥉"
_MAX_MEDALS = 6
# A player's own message is short, so that its button is in view on a phone.
_ROWS_IN_PRIVATE = 5


def lobby(standings: Standings, look: Look, *, has_commands: bool = True) -> Screen:
    card = standings.card
    markup = DiscordMarkup(look, card.rules.alphabet)
    scoring = _("Each round is a race. Solving it earns a point, and one more for each try left.")
    # Translators: {time} reads like "14:05".
    lapses = _("It is called off if it has not started by {time}.")
    lapses = lapses.format(time=frame.clock(card.closes_at))
    names = [markup.name(entry.name) for entry in standings.entries[:PAGE]]
    joined = _("Joined: {names}").format(names=some_of(names, standings.players))
    parts = (
        lines(_lobby_heading(card, markup), markup.aside(scoring)),
        joined if names else _("Nobody has joined yet."),
        Divider(),
        lines(
            _who_starts(card),
            markup.aside(lapses),
            "" if has_commands else frame.without_commands(markup),
        ),
    )
    join = Button(_("Join"), Action.PLAY_ON_CARD, card.id, Emphasis.PRIMARY)
    return framed(parts, [join, _next_button(Action.NEXT_ON_CARD, card)], is_open=True)


def between_rounds(standings: Standings, look: Look, ending: Ending) -> Screen:
    card = standings.card
    markup = DiscordMarkup(look, card.rules.alphabet)
    buttons = [_next_button(Action.NEXT_ON_CARD, card), end_button(Action.END_ON_CARD, card)]
    if standings.players > PAGE:
        buttons.append(frame.standings_button(card))
    return framed(_break(standings, ending, markup, PAGE), buttons, is_open=True)


def podium(standings: Standings, look: Look, ending: Ending, viewer: int = 0) -> Screen:
    card = standings.card
    markup = DiscordMarkup(look, card.rules.alphabet)
    rematch = Button(_("Rematch"), Action.NEW_RACE, ending.again, Emphasis.PRIMARY)
    if card.phase is Phase.LOBBY:
        return framed([_lobby_heading(card, markup), _("This match was never started.")], [rematch])
    was_played = any(entry.has_played(card) for entry in standings.entries)
    is_deserted = not (was_played or card.was_ended_early)
    is_deserted &= card.rules.match_round < card.rules.match_rounds
    result, medals = _result(standings, markup, card.rules.match_round - (not was_played))
    rest = _table(standings, markup, _ROWS_IN_PRIVATE if viewer else PAGE, viewer, skipped=medals)
    parts = (
        lines(heading(card, markup), verdict(standings, ending, markup)),
        markup.aside(_("A round that nobody plays ends the match.")) if is_deserted else "",
        Divider(),
        result,
        rest,
    )
    share = Button(_("Share"), Action.SHARE_PODIUM, ending.again)
    return framed(parts, [rematch, share, Button(_("Copy"), Action.COPY_PODIUM)])


def result_in(texts: Sequence[str]) -> str:
    """The result to share, among the texts of a podium's message. The match is no longer stored."""
    return next((text for text in texts if text.startswith(_TROPHY)), "")


def shared_result(result: str, again: str) -> Screen:
    rematch = Button(_("Rematch"), Action.NEW_RACE, again, Emphasis.PRIMARY)
    return Screen.of(result, rematch, private=False)


def waiting_room(
    standings: Standings,
    look: Look,
    ending: Ending,
    viewer: int,
    payload: str,
    *,
    may_start: bool,
) -> Screen:
    """A player's own view of a match while they have no board to play. It follows the match."""
    card = standings.card
    markup = DiscordMarkup(look, card.rules.alphabet)
    if card.is_closed:
        return podium(standings, look, ending, viewer)._replace(private=True)
    # After a restart, or 15 minutes, the message changes only when this is pressed.
    buttons = [Button(_("Refresh"), Action.JOIN, payload)]
    own = next((entry for entry in standings.entries if entry.player == viewer), None)
    parts: Parts
    if card.phase is Phase.LOBBY:
        follows = _(
            "You are in. Play appears here when the match starts. After a long wait, press Refresh."
        )
        parts = [_lobby_heading(card, markup), follows, markup.aside(_who_starts(card))]
    elif card.phase is Phase.BREAK:
        parts = _break(standings, ending, markup, _ROWS_IN_PRIVATE, viewer)
    elif own and own.outcome not in (Outcome.ABSENT, Outcome.PLAYING):
        follows = _("The others are still playing. This message changes when the round closes.")
        parts = [heading(card, markup), follows, frame.closing(card.closes_at)]
    else:
        parts = [heading(card, markup), _("The round is on!"), frame.closing(card.closes_at)]
        buttons = [Button(_("Play"), Action.JOIN, payload, Emphasis.PRIMARY)]
    if may_start and not card.is_in_play:
        label = _("Start") if card.phase is Phase.LOBBY else _("Start it now")
        buttons = [Button(label, Action.NEXT, card.id, Emphasis.PRIMARY)]
        if card.phase is Phase.LOBBY:
            buttons.append(Button(_("Call it off"), Action.END, card.id))
    return framed(parts, buttons, is_open=True)._replace(private=True)


def onward_button(match_round: int, match_rounds: int, payload: str) -> Button:
    label = _("Next round") if match_round < match_rounds else _("See the podium")
    return Button(label, Action.JOIN, payload, Emphasis.PRIMARY)


def table_rows(
    standings: Standings, markup: Markup, skipped: int, most: int, viewer: int = 0
) -> list[str]:
    """A line for each of a match's players in that part of its table, and one for the viewer."""
    card, table = standings.card, standings.table
    level = Counter(placing.total.points for placing in table)

    def ranked(entry: Entry, total: Total, place: int, climbed: int) -> str:
        gained = entry.points(card)
        score = _points(total.points)
        score += f" (+{gained})" if gained and card.rules.match_round > 1 else ""
        parts = [f"{markup.bold(f'{number(place)}.')} {markup.name(entry.name)}", score]
        if total.points and level[total.points] > 1:
            parts.append(duration(total.seconds))
        if climbed > 0:
            up = _("up {count}").format(count=climbed)
            parts.append(up if markup.in_words else f"▲{climbed}")
        return " · ".join(parts)

    entries = [each.entry for each in table] + [e for e in standings.entries if not e.is_ranked]
    return [
        ranked(*table[at])
        if entry.is_ranked
        else " · ".join([markup.name(entry.name), _("not ranked")])
        for at, entry in enumerate(entries[skipped:], start=skipped)
        if at < skipped + most or entry.player == viewer
    ]


def _break(
    standings: Standings, ending: Ending, markup: Markup, most: int, viewer: int = 0
) -> Parts:
    card = standings.card
    next_round = _("Round {number} is next.").format(number=card.rules.match_round + 1)
    return (
        lines(heading(card, markup), verdict(standings, ending, markup)),
        Divider(),
        _table(standings, markup, most, viewer),
        Divider(),
        frame.countdown(next_round, card.closes_at),
    )


def _table(standings: Standings, markup: Markup, most: int, viewer: int, skipped: int = 0) -> str:
    """The first rows, and the viewer's own."""
    shown = table_rows(standings, markup, skipped, most, viewer)
    more = more_players(standings.players - skipped - len(shown))
    return lines(*shown, more and markup.aside(more))


def _result(standings: Standings, markup: Markup, rounds: int) -> tuple[str, int]:
    """It has no markdown of ours, so that a phone's copy is clean. Also how many it names."""
    rules, table = standings.card.rules, standings.table
    medalists = [each for each in table if each.total.points and each.place <= len(_MEDALS)]
    level = Counter(placing.total.points for placing in table)
    rows = [
        f"{_MEDALS[place - 1]} {markup.name(entry.name)} · {_points(total.points)}"
        + (f" · {duration(total.seconds)}" if level[total.points] > 1 else "")
        for entry, total, place, _climbed in medalists[:_MAX_MEDALS]
    ]
    name = title(rules._replace(match_round=0))
    top = f"{_TROPHY} {name} · {_rounds(rounds)}"
    return lines(top, *(rows or [_("Nobody scored.")])), len(rows)


def _lobby_heading(card: Card, markup: Markup) -> str:
    each = ngettext("{count} minute each", "{count} minutes each", card.minutes)
    if card.rules.any_length:
        card = card._replace(rules=card.rules._replace(length=DEFAULT_LENGTH))
    notes = _rounds(card.rules.match_rounds), each.format(count=number(card.minutes))
    return heading(card, markup, *notes)


def _who_starts(card: Card) -> str:
    if card.match and card.match.is_rematch:
        # Translators: {time} reads like "14:05".
        text = _("The organizer starts the match. From {time}, any player can.")
        return text.format(time=frame.clock(card.opened_at + REMATCH_WAIT_SECONDS))
    return _("The organizer starts the match.")


def _next_button(action: Action, card: Card) -> Button:
    return Button(_("Start") if card.phase is Phase.LOBBY else _("Next"), action, card.id)


def _points(count: int) -> str:
    return ngettext("{count} point", "{count} points", count).format(count=count)


def _rounds(count: int) -> str:
    return ngettext("{count} round", "{count} rounds", count).format(count=count)
