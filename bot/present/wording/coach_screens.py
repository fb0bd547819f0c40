"""The coach's screens and forms. A `payload` is the cog's, and stands in a button as it is."""

from collections.abc import Sequence
from functools import partial

from bot.engine.analysis.variants import AnyHint, AnyReview
from bot.engine.game.rules import Rules
from bot.engine.words.library import Library
from bot.look import Look
from bot.present.actions import Action
from bot.present.chart import Chart
from bot.present.i18n import _
from bot.present.markup import DiscordMarkup, Markup
from bot.present.screen import Block, Button, Buttons, Emphasis, Picture, Screen, Text
from bot.present.wording import modes
from bot.present.wording.advice import paragraphs
from bot.present.wording.board.limits import MAX_DESCRIPTION
from bot.present.wording.menus import play_word_button


def screen(
    text: str,
    *buttons: Button,
    chart: Chart | None = None,
    name: str = "",
    fallback: str = "",
    private: bool = True,
) -> Screen:
    blocks: list[Block] = [Text(text)]
    if chart and chart.bars:
        description = chart.description[:MAX_DESCRIPTION]
        blocks.append(Picture(partial(_draw, chart), f"{name}.png", description, fallback))
    if buttons:
        blocks.append(Buttons(buttons))
    return Screen(tuple(blocks), private)


def markup_for(rules: Rules, library: Library, look: Look) -> Markup:
    """Shows the words of such a round with their accents."""
    spell = partial(library.in_language(rules.language).spelling, list_name=rules.list_name)
    return DiscordMarkup(look, rules.alphabet, spell)


def hint_screen(
    hint: AnyHint, rules: Rules, round_id: int, markup: Markup, details_payload: str = ""
) -> Screen:
    """With `details_payload` it is the short hint, whose button shows the rest."""
    parts = modes.hint_parts(hint, markup)
    # The label does not name the word, which may be under a spoiler.
    buttons = [play_word_button(_("Play it"), round_id, hint.word)] if hint.word else []
    if details_payload and parts.details:
        buttons.append(Button(_("Details"), Action.HINT_DETAILS, details_payload))
    asked = hint.words.name if rules.own_word else rules.list_name
    return screen(parts.text(asked, markup, details=not details_payload), *buttons)


def review_screen(
    review: AnyReview,
    share_payload: str,
    markup: Markup,
    *,
    gave_up: bool = False,
    preface: Sequence[str] = (),
    edit_payload: str = "",
) -> Screen:
    """`preface` says how a typed game was read, and `edit_payload` reopens its form."""
    buttons = [Button(_("Share"), Action.SHARE_REVIEW, share_payload)] if review.grades else []
    if edit_payload:
        buttons.insert(0, Button(_("Edit"), Action.REOPEN, edit_payload, Emphasis.PRIMARY))
    parts = modes.review_parts(review, markup)
    text, chart = paragraphs([preface, [parts.text(markup, gave_up=gave_up)]]), parts.chart(markup)
    return screen(text, *buttons, chart=chart, name="review", fallback=parts.figures(markup))


def _draw(chart: Chart) -> bytes:
    # Imported late, so that wording needs no Pillow.
    from bot.present.drawing.chart import draw_chart

    return draw_chart(chart)
