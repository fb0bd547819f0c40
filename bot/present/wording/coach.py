"""The coach's screens and forms. A `payload` is the cog's, and stands in a button as it is."""

from collections.abc import Sequence
from functools import partial

from bot.engine.analysis.assist import Assist
from bot.engine.analysis.variants import AnyHint, AnyReview
from bot.engine.game.rules import Rules
from bot.engine.game.scoring import Turn, Word
from bot.engine.parsing.rows import MAX_INPUT
from bot.engine.words.library import Library
from bot.errors import Message
from bot.look import Look
from bot.present.actions import Action
from bot.present.chart import Chart
from bot.present.i18n import _
from bot.present.markup import DiscordMarkup, Markup
from bot.present.screen import Block, Button, Buttons, Emphasis, Field, Form, Picture, Screen, Text
from bot.present.wording import modes
from bot.present.wording.advice import rows_text, with_typo_note
from bot.present.wording.assist import assist_text
from bot.present.wording.board.limits import MAX_DESCRIPTION
from bot.present.wording.menus import play_word_button
from bot.present.wording.refusals import word as worded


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
    unknown: Sequence[Word] = (),
    edit_payload: str = "",
) -> Screen:
    """`unknown` are typed words that the dictionary lacks; `edit_payload` reopens their form."""
    buttons = [Button(_("Share"), Action.SHARE_REVIEW, share_payload)] if review.grades else []
    if unknown:
        buttons.insert(0, Button(_("Edit"), Action.REOPEN, edit_payload, Emphasis.PRIMARY))
    parts = modes.review_parts(review, markup)
    text, chart = (
        with_typo_note(parts.text(markup, gave_up=gave_up), unknown, markup),
        parts.chart(markup),
    )
    return screen(text, *buttons, chart=chart, name="review", fallback=parts.figures(markup))


def assist_screen(
    assist: Assist, payload: str, markup: Markup, unknown: Sequence[Word] = ()
) -> Screen:
    text = with_typo_note(assist_text(assist, markup), unknown, markup)
    if len(assist.turns) > assist.words.tries:
        return screen(text)
    if assist.is_over:
        return screen(text, Button(_("Review"), Action.REVIEW_ROWS, payload, Emphasis.PRIMARY))
    buttons = [Button(_("Add row"), Action.ADD_ROW, payload, Emphasis.PRIMARY)]
    if assist.turns:
        buttons.append(Button(_("Edit rows"), Action.EDIT_ROWS, payload))
    return screen(text, *buttons)


def refusal_screen(
    refusal: Message, payload: str, turns: Sequence[Turn] = (), markup: Markup | None = None
) -> Screen:
    """With a button that reopens the form, which a submitted form may not do by itself."""
    rows = [rows_text(turns, markup)] if turns and markup else []
    fix = Button(_("Try again"), Action.REOPEN, payload, Emphasis.PRIMARY)
    return screen("\n\n".join([*rows, worded(refusal)]), fix)


def assist_form(payload: str, rows: str = "") -> Form:
    field = Field(
        "guesses",
        _("Your guesses and their colors"),
        _("A row a line: g green, y yellow, b gray. Pasted squares work too."),
        "{} gybbg\n{} ⬛🟨⬛⬛🟩".format(*_example_guesses()),
        rows or None,
        MAX_INPUT,
        paragraph=True,
    )
    return Form(_("Help with a game"), Action.ASSIST_FORM, payload, (field,))


def row_form(payload: str, advice: str) -> Form:
    """`advice` is in capitals, or empty."""
    field = Field(
        "row",
        _("Your next guess and its colors"),
        _("Add the colors after the word: g green, y yellow, b gray."),
        f"{_example_guesses()[0]} gybbg",
        f"{advice} " if advice else None,
        max_length=400,
    )
    return Form(_("Add a row"), Action.ROW_FORM, payload, (field,))


def review_form(payload: str, guesses: str = "", answer: str = "") -> Form:
    fields = (
        Field(
            "guesses",
            _("Your guesses, in order"),
            _("The words alone will do, or paste the game with its words."),
            " ".join(_example_guesses()),
            guesses or None,
            MAX_INPUT,
            paragraph=True,
        ),
        Field(
            "answer",
            _("The answer"),
            _("Leave it empty if your last guess was right."),
            value=answer or None,
            required=False,
        ),
    )
    return Form(_("Review a game"), Action.REVIEW_FORM, payload, fields)


def _example_guesses() -> list[str]:
    # Translators: any three everyday words of five letters, which forms show as examples.
    return _("crane sloth voice").split()


def _draw(chart: Chart) -> bytes:
    # Imported late, so that wording needs no Pillow.
    from bot.present.drawing.chart import draw_chart

    return draw_chart(chart)
