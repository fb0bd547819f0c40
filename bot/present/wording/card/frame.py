"""The parts that every card is put together from."""

from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import NamedTuple

from bot.engine.game.card import Card
from bot.engine.game.rules import Mode
from bot.engine.game.scoring import Word
from bot.present.actions import Action
from bot.present.i18n import _
from bot.present.markup import Markup
from bot.present.screen import Block, Button, Buttons, Divider, Screen, Text
from bot.present.usertext import shorten
from bot.present.wording.board.status import rule_notes, title

Parts = Sequence[str | Block]
Guesses = Mapping[int, Sequence[Word | None]]
"""Players' words. None stands for one that may not be shown."""

HEADING = "### "
_MAX_DEFINITION = 160
_OPEN, _CLOSED = 0x2E8540, 0xF0C541


class Ending(NamedTuple):
    """The letters, which a card is given only once its word may be shown."""

    spellings: tuple[str, ...]
    definition: str | None = None
    guesses: Guesses = MappingProxyType({})
    again: str = ""
    """The payload of Race again or Rematch."""
    solver_tries: int | None = None


def framed(parts: Parts, buttons: Sequence[Button], *, is_open: bool = False) -> Screen:
    """Empty parts are left out, and so is a divider with nothing under it."""
    blocks: list[Block] = []
    for part in reversed(parts):
        if isinstance(part, Divider):
            blocks += [part] if blocks and not isinstance(blocks[-1], Divider) else []
        elif part:
            blocks.append(Text(part) if isinstance(part, str) else part)
    rows = [Buttons(tuple(buttons))] if buttons else []
    return Screen((*blocks[::-1], *rows), framed=True, accent=_OPEN if is_open else _CLOSED)


def lines(*parts: str) -> str:
    return "\n".join(filter(None, parts))


def heading(card: Card, markup: Markup, *first_notes: str) -> str:
    notes = [*first_notes, *rule_notes(card.rules, markup)]
    if card.rules.hints != card.is_daily:
        notes.append(_("hints allowed") if card.rules.hints else _("no hints"))
    return lines(HEADING + title(card.rules), " · ".join(notes))


def countdown(sentence: str, at: float) -> str:
    """Discord words a countdown in each reader's language, so it stands outside our sentence."""
    return f"{sentence} ⏳ <t:{at:.0f}:R>"


def closing(at: float) -> str:
    # Translators: {time} reads like "14:05".
    return countdown(_("Closes at {time}.").format(time=clock(at)), at)


def clock(at: float) -> str:
    return f"<t:{at:.0f}:t>"


def without_commands(markup: Markup) -> str:
    return markup.aside(_("Wordguess is not in this server: play with the buttons."))


def reveal(card: Card, ending: Ending, markup: Markup) -> str:
    """A daily word can still be played late, so it is under a spoiler."""
    if card.rules.mode is Mode.ADVERSARY:
        return ""
    words = ", ".join(markup.bold(markup.alphabet.upper(word)) for word in ending.spellings)
    words = markup.spoiler(words) if card.is_daily else words
    text = _("The words were {words}.") if len(card.secrets) > 1 else _("The word was {word}.")
    return text.format(words=words, word=words)


def definition(card: Card, ending: Ending, markup: Markup) -> str:
    if not ending.definition:
        return ""
    text = markup.literal(shorten(ending.definition, _MAX_DEFINITION))
    return markup.aside(markup.spoiler(text) if card.is_daily else text)


def standings_button(card: Card) -> Button:
    return Button(_("Standings"), Action.STANDINGS, card.id)


def link(text: str, address: str) -> str:
    return f"[{text}]({address})"


def superseded(recap: str, address: str) -> Screen:
    """For a card's older message or, with no address, for that of a card that was replaced."""
    if address:
        text = link(_("This game goes on in a newer message."), address)
    else:
        text = _("The daily's rules were changed, and a newer message has today's word.")
    return framed([recap, Divider(), text] if recap else [text], [])
