"""A race's card, and the words that its finishers and a daily's may see."""

from collections.abc import Sequence

from bot.engine.game.card import Card
from bot.engine.game.rules import Mode
from bot.engine.game.scoring import Word, play
from bot.engine.game.standings import MAX_GRIDS, Entry, Standings
from bot.look import Look
from bot.present.actions import Action
from bot.present.i18n import _
from bot.present.markup import DiscordMarkup, Markup
from bot.present.screen import Button, Divider, Emphasis, Screen, Text
from bot.present.wording.card import frame
from bot.present.wording.card.frame import Ending, Guesses, Parts, framed, heading, lines
from bot.present.wording.card.standings import more_players, shows_grids, standings_parts
from bot.present.wording.menus import play_button

MAX_OTHERS = 10
_MAX_LEADERS = 3


def open_race(standings: Standings, look: Look, *, has_commands: bool = True) -> Screen:
    """A match's round looks the same."""
    card = standings.card
    markup = DiscordMarkup(look, card.rules.alphabet)
    invitation = _("Press Play for a private board. Fewest tries wins, then the first to finish.")
    buttons = [play_button(Action.PLAY_ON_CARD, card.id), end_button(Action.END_ON_CARD, card)]
    if standings.players > MAX_GRIDS and not card.match:
        buttons.insert(1, frame.standings_button(card))
    parts: Parts = (
        lines(heading(card, markup), markup.aside(invitation)),
        *(standings_parts(standings, look, markup) if standings.players else []),
        "" if standings.players else _("Nobody has played yet."),
        Divider(),
        lines(
            frame.closing(card.closes_at), "" if has_commands else frame.without_commands(markup)
        ),
    )
    return framed(parts, buttons, is_open=True)


def race_ending(standings: Standings, look: Look, ending: Ending) -> Screen:
    card = standings.card
    markup = DiscordMarkup(look, card.rules.alphabet)
    solvers = [entry for entry in standings.entries if entry.score.is_a_win]
    leaders = (solvers or standings.entries)[:_MAX_LEADERS]
    # Grids have the words beside their rows already.
    paths = [] if shows_grids(standings, markup) else _paths(leaders, ending.guesses, markup)
    parts: Parts = (
        lines(heading(card, markup), verdict(standings, ending, markup)),
        Divider(),
        *standings_parts(standings, look, markup, ending.guesses),
        Divider(),
        lines(*paths),
    )
    return framed(parts, [Button(_("Race again"), Action.NEW_RACE, ending.again, Emphasis.PRIMARY)])


def verdict(standings: Standings, ending: Ending, markup: Markup) -> str:
    """Who won a race or a match's round, and its word."""
    card = standings.card
    if standings.winners:
        text = _("{name} wins the round!") if card.match else _("{name} wins!")
        text = text.format(name=markup.bold(markup.name(standings.winners[0].name)))
    elif standings.solved:
        text = _("No ranked player solved it.")
    elif any(entry.has_played(card) or not card.match for entry in standings.entries):
        text = _("Nobody solved it.")
    else:
        text = _("Nobody played.")
    sentences = f"{text} {frame.reveal(card, ending, markup)}".strip()
    return lines(sentences, frame.definition(card, ending, markup))


def others_words(
    standings: Standings, viewer: int, look: Look, guesses: Guesses, solver: Sequence[Word]
) -> Screen:
    card = standings.card
    markup = DiscordMarkup(look, card.rules.alphabet)
    others = [entry for entry in standings.entries if entry.player != viewer]
    paths = _paths(others, guesses, markup)[:MAX_OTHERS]
    finishers = sum(n for score, n in standings.counts.items() if score.outcome.is_finished)
    more = more_players(finishers - 1 - len(paths))
    text = lines(*paths, more and markup.aside(more))
    blocks = [
        Text(markup.bold(_("How the others played"))),
        Text(text or _("Nobody else has finished yet. Press again later.")),
    ]
    game = [markup.bold(_("The solver's game"))]
    if card.rules.mode is Mode.CLASSIC and not markup.in_words:
        game += map(markup.row, play(solver, card.secrets[0]))
    else:
        game.append(_path(solver, markup))
    below = (Divider(), Text(lines(*game))) if solver else ()
    return Screen((*blocks, *below), private=True, framed=True)


def race_is_open(notice: str, card: Card) -> Screen:
    join = play_button(Action.JOIN, card.id)
    join = join if card.is_in_play else join._replace(label=_("Join"))
    return Screen.of(notice, join, end_button(Action.END, card))


def see_ending(address: str) -> Screen:
    """For a player whose card has closed, and is no longer stored."""
    text = _("That round is over, and the players' words are deleted.")
    return Screen.of(lines(text, frame.link(_("See the standings"), address)))


def end_button(action: Action, card: Card) -> Button:
    return Button(_("End"), action, card.id)


def _paths(entries: Sequence[Entry], guesses: Guesses, markup: Markup) -> list[str]:
    return [
        f"{markup.bold(markup.name(entry.name))}: {_path(guesses[entry.player], markup)}"
        for entry in entries
        if guesses.get(entry.player)
    ]


def _path(words: Sequence[Word | None], markup: Markup) -> str:
    return " → ".join(markup.alphabet.upper(word) if word else "•••" for word in words)
