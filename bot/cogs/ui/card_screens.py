"""Gather what a card is drawn from, and choose its wording by where it stands."""

from bot.cogs.ui.ids import write_plan
from bot.cogs.ui.screens import definitions, spellings
from bot.engine.game.card import Card, Phase
from bot.engine.game.rules import Mode
from bot.look import Look
from bot.present.i18n import translated
from bot.present.screen import Screen
from bot.present.wording.card import daily, match, race
from bot.present.wording.card.frame import Ending
from bot.service.app import App
from bot.service.cards import Snapshot
from bot.service.races import Plan


def card_screen(
    app: App,
    snapshot: Snapshot,
    look: Look,
    *,
    recap: str = "",
    has_commands: bool = True,
    solver_tries: int | None = None,
) -> Screen:
    standings, card = snapshot.standings, snapshot.saved.card
    if card.is_daily and card.is_in_play:
        return daily.open_daily(
            standings, look, app.clock(), recap=recap, has_commands=has_commands
        )
    if card.is_in_play:
        return race.open_race(standings, look, has_commands=has_commands)
    if card.phase is Phase.LOBBY and not card.is_closed:
        return match.lobby(standings, look, has_commands=has_commands)
    ending = ending_of(app, snapshot)._replace(solver_tries=solver_tries)
    if card.is_daily:
        return daily.daily_ending(standings, look, ending)
    if card.match is None:
        return race.race_ending(standings, look, ending)
    return (match.podium if card.is_closed else match.between_rounds)(standings, look, ending)


def ending_of(app: App, snapshot: Snapshot) -> Ending:
    """It has no letters while the card's word must stay secret."""
    card = snapshot.saved.card
    rules, again = card.rules, write_plan(Plan.of(card))
    if not card.may_show_word:
        return Ending((), again=again)
    definition = definitions(app, rules, card.secrets)[0] if rules.mode is Mode.CLASSIC else None
    return Ending(spellings(app, rules, card.secrets), definition, snapshot.guesses, again)


def recap_from(app: App, ended: Snapshot, successor: Card) -> str:
    with translated(successor.rules.language):
        return daily.recap_of(ended.standings, app.settings.game.look, ending_of(app, ended))
