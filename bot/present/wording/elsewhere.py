"""The screens and forms of /assist and /review. A payload is the cog's, and is used as it is."""

from collections.abc import Mapping, Sequence

from bot.engine.analysis.assist import Assist, BoardsAssist
from bot.engine.analysis.variants.base import Boards
from bot.engine.parsing.rows import MAX_INPUT
from bot.errors import Message
from bot.present.actions import Action
from bot.present.i18n import _
from bot.present.markup import Markup
from bot.present.screen import Button, Emphasis, Field, Form, Screen
from bot.present.wording.advice import paragraphs
from bot.present.wording.assist import assist_text
from bot.present.wording.board.limits import fits_a_frame
from bot.present.wording.coach_screens import screen
from bot.present.wording.refusals import worded
from bot.present.wording.rows import example_guesses, rows_lines


def assist_screen(
    assist: Assist | BoardsAssist,
    preface: Sequence[str],
    markup: Markup,
    targets: Mapping[Action, tuple[Action, str]],
) -> Screen:
    """`targets` has, for each button to show, the action and the payload that it carries."""
    labels = {
        Action.ADD_ROW: _("Add row"),
        Action.EDIT_ROWS: _("Edit rows"),
        Action.REVIEW_ROWS: _("Review"),
    }
    buttons = [Button(labels[button], *target) for button, target in targets.items()]
    buttons[:1] = [button._replace(emphasis=Emphasis.PRIMARY) for button in buttons[:1]]
    return screen(paragraphs([preface, [assist_text(assist, markup)]]), *buttons)


def refusal_screen(
    refusal: Message, payload: str, preface: Sequence[str], rows: Boards, markup: Markup
) -> Screen:
    """With a button that reopens the form, which a submitted form may not do by itself."""
    fix = Button(_("Try again"), Action.REOPEN, payload, Emphasis.PRIMARY)
    text = paragraphs([preface, rows_lines(rows, markup), [worded(refusal)]])
    # A paste may have far more rows than any game.
    return screen(text if fits_a_frame(text) else paragraphs([preface, [worded(refusal)]]), fix)


def counts_as_hint() -> str:
    return _("These are the rows of your open board, so this counts as a hint.")


def assist_form(payload: str, rows: str = "", boards: int = 1) -> Form:
    help_ = _("One guess per line. g is green, y yellow and b gray. Pasted squares work too.")
    example = "{} gybbg\n{} ⬛🟨⬛⬛🟩".format(*example_guesses())
    if boards > 1:
        help_ = _("One guess per line. g is green, y yellow and b gray. Put / between the boards.")
        example = f"{example_guesses()[0]} gybbg{'/bbybb' * (boards - 1)}"
    field = Field(
        "guesses",
        _("Your guesses and their colors"),
        help_,
        example,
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
        f"{example_guesses()[0]} gybbg",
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
            " ".join(example_guesses()),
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
