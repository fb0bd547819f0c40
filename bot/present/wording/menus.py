"""The buttons, forms, questions and notes around a board."""

from collections.abc import Sequence

from bot.engine.game.round import Round
from bot.engine.game.rules import Kind, Rules
from bot.engine.game.scoring import Word
from bot.engine.parsing.typed import MAX_CHARACTERS
from bot.engine.words.alphabet import dictionary_lengths
from bot.look import Look
from bot.present.actions import Action
from bot.present.i18n import _, ngettext
from bot.present.markup import DiscordMarkup
from bot.present.screen import Button, Emphasis, Field, Form, Screen
from bot.present.wording.board import MAX_CLUE, BoardView, form_board, letters_reminder
from bot.present.wording.board.status import language_note
from bot.present.wording.language import language_name
from bot.present.wording.share import share_text


def live_buttons(round_id: int, moves: int, *, hints: bool) -> list[Button]:
    payload = str(round_id)
    return [
        Button(_("Guess"), Action.GUESS, f"{payload}@{moves}", Emphasis.PRIMARY),
        *([Button(_("Hint"), Action.HINT, payload)] if hints else []),
        Button(_("Give up"), Action.GIVE_UP, payload),
    ]


def own_language_button(round_id: int, language: str) -> Button:
    label = _("Play in {language}").format(language=language_name(language))
    return Button(label, Action.IN_OWN_LANGUAGE, str(round_id))


def finished_buttons(rules: Rules, *, is_on_a_card: bool) -> list[Button]:
    """At least four, whose payloads are still to be filled with the ticket."""
    # A board on a card is the one attempt, so sharing it comes before playing again.
    share, again = Emphasis.SECONDARY, Emphasis.PRIMARY
    if is_on_a_card and not rules.match_rounds:
        share, again = again, share
    buttons = [
        Button(_("Share"), Action.SHARE, emphasis=share),
        Button(_("Copy"), Action.COPY),
        # Translators: a button that grades the finished game.
        Button(_("Review"), Action.REVIEW),
    ]
    if is_on_a_card:
        buttons.append(Button(_("Others' words"), Action.OTHERS))
    if not (is_on_a_card and rules.kind is Kind.RACE):
        buttons.append(Button(_("Play again"), Action.AGAIN, emphasis=again))
    return buttons


def play_word_button(label: str, round_id: int, word: Word) -> Button:
    return Button(label, Action.PLAY_WORD, f"{round_id}:{word}", Emphasis.PRIMARY)


def how_to_guess(round_: Round, *, has_commands: bool) -> list[str]:
    """Where only one user has installed the app, the others have the buttons and no commands."""
    if round_.moves or round_.over:
        return []
    return [_("Press Guess, or type /guess.") if has_commands else _("Press Guess to play.")]


def guess_form(round_id: int, view: BoardView) -> Form:
    """A form covers the board on a phone, so it repeats the board, or at least its letters."""
    # Translators: a form's label, of at most 45 characters.
    label = _("A {length}-letter word").format(length=view.round.rules.length)
    field = Field("word", label, language_note(view) or None, max_length=MAX_CHARACTERS)
    form = Form(_("Your guess"), Action.GUESS_FORM, str(round_id), (field,))
    if not (board := form_board(view)):
        return form
    plain = form._replace(fields=(field._replace(description=letters_reminder(view)),))
    return form._replace(text=board, fallback=plain)


def challenge_form(
    language: str | None, offered: Sequence[str], word: str = "", clue: str = ""
) -> Form:
    """`offered` are the languages that the word may be in, of which there are at most two."""
    # Translators: two of these must fit in 100 characters.
    lengths = _("{language}: {fewest} to {most} letters.")
    about = " ".join(
        lengths.format(
            language=language_name(code).capitalize(),
            fewest=dictionary_lengths(code)[0],
            most=dictionary_lengths(code)[-1],
        )
        for code in offered
    )
    fields = (
        Field(
            "word",
            _("The secret word"),
            about,
            _("Nobody else sees this form."),
            word or None,
            MAX_CHARACTERS,
        ),
        Field(
            "clue",
            _("A clue"),
            _("Optional. Everyone sees it."),
            None,
            clue or None,
            MAX_CLUE,
            required=False,
        ),
    )
    return Form(_("Challenge the channel"), Action.CHALLENGE_FORM, language or "", fields)


def refused_challenge(reason: str, payload: str) -> Screen:
    return Screen.of(
        reason, Button(_("Try again"), Action.EDIT_CHALLENGE, payload, Emphasis.PRIMARY)
    )


def shared_result(round_: Round, look: Look, sharer_id: int, name: str, play: Button) -> Screen:
    """Discord does not show who pressed a button, so the last line does."""
    markup, rules = DiscordMarkup(look), round_.rules
    if rules.private:
        credit = _("Shared by {name}")
    elif rules.kind is Kind.CHALLENGE and round_.starter == sharer_id:
        credit = _("{name} set this word, and the channel played it")
    else:
        credit = _("The channel's round, shared by {name}")
    credit = markup.aside(credit.format(name=markup.name(name)))
    return Screen.of(f"{share_text(round_, look)}\n{credit}", play, private=False)


def play_button(action: Action, payload: str) -> Button:
    return Button(_("Play"), action, payload, Emphasis.PRIMARY)


def look_remembered() -> str:
    return _("Your boards will have that look.")


def copy_follows(until: float) -> str:
    text = _("Your own copy. It follows the round until {time}. After that, use /board.")
    return text.format(time=f"<t:{until:.0f}:t>")


def unseen_ending() -> str:
    return _("First, how the last round ended:")


def forced_private() -> str:
    return _("Only you see this. Ask an admin to add Wordguess to play together.")


def blocked_by_automod() -> str:
    return _("This server's AutoMod blocked the public board, so only you see this one.")


def forgotten(rounds: int, cards: int) -> str:
    if not rounds and not cards:
        return _("Wordguess holds nothing about you.")
    in_rounds = ngettext(
        "You were removed from {count} round.", "You were removed from {count} rounds.", rounds
    )
    on_cards = ngettext(
        "You were taken off the standings of {count} game.",
        "You were taken off the standings of {count} games.",
        cards,
    )
    lines = (
        rounds and in_rounds.format(count=rounds),
        cards and on_cards.format(count=cards),
        _("Wordguess now holds nothing about you. Its old messages may stay on Discord."),
    )
    return " ".join(line for line in lines if line)
