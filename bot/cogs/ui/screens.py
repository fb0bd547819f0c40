"""Gather what a board or a card is drawn from, and hand it to `present`."""

from collections.abc import Sequence

from bot.cogs.ui.ids import write_card
from bot.engine.game.rules import Kind, Rules
from bot.engine.game.scoring import Word
from bot.look import Look, Style
from bot.present.screen import Button, Screen
from bot.present.wording import menus
from bot.present.wording.board import BoardView, board_screen
from bot.present.wording.card.frame import closing
from bot.present.wording.card.match import onward_button
from bot.present.wording.card.standings import own_place
from bot.service.app import App
from bot.service.cards import Placed
from bot.service.language import is_foreign, language_to_offer
from bot.service.tickets import Ticket
from bot.storage.saved import Place, SavedRound


def board_view(app: App, saved: SavedRound, viewer: int, locale: str) -> BoardView:
    round_, look = saved.round, app.looks.of(viewer, saved.look_of(viewer))
    view = BoardView(round_, look, saved.names, clue=saved.clue, tiles=app.tiles)
    view = view._replace(is_foreign=is_foreign(round_.rules.language, locale))
    if not round_.over:
        return view
    return view._replace(
        is_out_of_time=saved.is_out_of_time,
        spellings=spellings(app, round_.rules, round_.secrets),
        definitions=definitions(app, round_.rules, round_.secrets),
    )


def screen_of(
    app: App,
    saved: SavedRound,
    viewer: int,
    locale: str,
    *,
    note: str = "",
    has_commands: bool = True,
    placed: Placed | None = None,
    follows_until: float = 0,
    plain: bool = False,
) -> Screen:
    """The board that one player sees or, with a viewer of 0, the channel.

    A `plain` one is the grid in an ordinary message, for when Discord refuses a richer layout.
    """
    round_ = saved.round
    below = menus.how_to_guess(round_, has_commands=has_commands)
    if round_.over:
        message_id = placed.saved.message_id if placed else None
        buttons = _finished_buttons(app, saved, saved.own_looks.get(viewer), message_id)
        if placed and not round_.rules.late:
            address = address_of(saved.place, message_id)
            below.append(own_place(placed.saved.card, placed.rank, address, has_won=round_.won))
    else:
        buttons = menus.live_buttons(
            saved.id, len(round_.moves), hints=round_.rules.hints and app.settings.game.hints
        )
        if round_.rules.kind is Kind.RACE:
            below.append(closing(saved.closes_at))
        if viewer and not saved.owner_id and follows_until:
            below.append(menus.copy_follows(follows_until))
        if own := language_to_offer(round_, locale):
            buttons.append(menus.own_language_button(saved.id, own))
    view = board_view(app, saved, viewer, locale)
    if plain:
        view = view._replace(look=view.look._replace(style=Style.GRID))
    screen = board_screen(view, above=note, below=below, buttons=buttons)
    if plain:
        screen = screen.without_pictures()._replace(framed=False)
    return screen._replace(private=bool(viewer))


def address_of(place: Place, message_id: int | None) -> str:
    """The link to a message, if there is one."""
    channel = f"https://discord.com/channels/{place.guild_id or '@me'}/{place.channel_id}"
    return f"{channel}/{message_id}" if message_id else ""


def spellings(app: App, rules: Rules, words: Sequence[Word]) -> tuple[str, ...]:
    library = app.library.in_language(rules.language)
    return tuple(library.spelling(word, rules.list_name) for word in words)


def definitions(app: App, rules: Rules, words: Sequence[Word]) -> tuple[str | None, ...]:
    if rules.own_word:
        # It may be a name, or mean something else in the organizer's theme.
        return (None,)
    library = app.library.in_language(rules.language)

    def source(word: Word) -> str:
        """A challenge's word may come from a host's theme, although its list is the dictionary."""
        hosts = library.host_lists if rules.kind is Kind.CHALLENGE else {}
        lists = filter(None, (library.find(name, len(word)) for name in hosts))
        return next((own.name for own in lists if own.has_answer(word)), rules.list_name)

    return tuple(library.definition(word, source(word)) for word in words)


def _finished_buttons(
    app: App, saved: SavedRound, own_look: Look | None, message_id: int | None
) -> list[Button]:
    rules = saved.round.rules
    is_on_a_card = bool(rules.match_rounds) or saved.closes_at > app.clock()
    buttons = menus.finished_buttons(rules, is_on_a_card=is_on_a_card)
    ticket = Ticket(saved.round, saved.look, own_look, saved.card_id, message_id or 0)
    parts = app.tickets.write(ticket, len(buttons))
    buttons = [button._replace(payload=part) for button, part in zip(buttons, parts, strict=True)]
    if rules.match_rounds:
        payload = write_card(saved.card_id, message_id)
        buttons.insert(0, onward_button(rules.match_round, rules.match_rounds, payload))
    return buttons
