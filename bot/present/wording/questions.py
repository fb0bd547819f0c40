"""What the bot asks when it cannot be sure what a player meant. One tap answers each."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.engine.game.round import Round
from bot.engine.game.rules import Kind, Rules
from bot.engine.game.scoring import Word
from bot.engine.words.alphabet import languages
from bot.present.actions import Action
from bot.present.i18n import _, pgettext
from bot.present.screen import Button, Emphasis, Screen


class Choice(NamedTuple):
    """A round, or a card that the player has not joined."""

    rules: Rules
    round_id: int = 0
    card_id: str = ""


def where_to_guess(reason: str, choices: Sequence[tuple[Choice, Word]]) -> Screen:
    """Each choice comes with the word as its own alphabet reads it."""
    (first, word), names = choices[0], _names([choice for choice, _word in choices])
    if len(choices) > 1:
        question = _("Where do you want to play {word}?")
    elif not first.rules.private:
        question, names = _("Play {word} in the channel's round?"), [_("Play it in public")]
    elif first.card_id:
        question = _("Join in with {word} as your first guess?")
    else:
        question = _("Play {word} on your other board?")
    buttons = (
        Button(name, Action.JOIN_WITH_WORD, f"{word}:{choice.card_id}", Emphasis.PRIMARY)
        if choice.card_id
        else Button(name, Action.PLAY_WORD, f"{choice.round_id}:{word}", Emphasis.PRIMARY)
        for name, (choice, word) in zip(names, choices, strict=True)
    )
    return Screen.of(f"{reason} {question.format(word=first.rules.alphabet.upper(word))}", *buttons)


def which_to_show(reason: str, choices: Sequence[Choice]) -> Screen:
    return _which(f"{reason} " + _("Choose a game to open."), choices, Action.OPEN_BOARD)


def which_to_hint(reason: str, choices: Sequence[Choice], vocabulary: str) -> Screen:
    question = _("Choose the game for the hint. Its result will count it.")
    if all(choice.card_id for choice in choices):
        return which_to_show(reason, choices)
    return _which(f"{reason} {question}", choices, Action.CONFIRM_HINT, f":{vocabulary}")


def which_to_give_up(choices: Sequence[Choice]) -> Screen:
    buttons = (
        Button(name, Action.CONFIRM_GIVE_UP, str(choice.round_id), Emphasis.DANGER)
        for name, choice in zip(_names(choices), choices, strict=True)
    )
    return Screen.of(_("Choose the round to give up."), *buttons, _keep_playing())


def confirm_give_up(round_id: int, *, is_shared: bool) -> Screen:
    if is_shared:
        question = _("Give up for everyone? That ends the channel's round and reveals the word.")
    else:
        question = _("Give up? This is your only attempt at this word.")
    confirm = Button(_("Yes, end it"), Action.CONFIRM_GIVE_UP, str(round_id), Emphasis.DANGER)
    return Screen.of(question, confirm, _keep_playing())


def confirm_hint(round_id: int) -> Screen:
    confirm = Button(_("Take a hint"), Action.CONFIRM_HINT, f"{round_id}:", Emphasis.PRIMARY)
    return Screen.of(_("Take a hint? Your result will show it."), confirm, _keep_playing())


def typo(question: str, round_id: int, game: Round, typed: Word, meant: Word) -> Screen:
    """The buttons carry the number of guesses, so that both cannot spend a try."""
    label = pgettext("button", "Play {word}").format(word=game.rules.alphabet.upper(meant))
    board = f"{round_id}@{len(game.moves)}"
    return Screen.of(
        question,
        Button(label, Action.PLAY_WORD, f"{board}:{meant}", Emphasis.PRIMARY),
        Button(_("Play anyway"), Action.PLAY_ANYWAY, f"{board}:{typed}"),
    )


def _keep_playing() -> Button:
    return Button(_("Keep playing"), Action.DISMISS)


def _which(question: str, choices: Sequence[Choice], action: Action, suffix: str = "") -> Screen:
    buttons = (
        Button(name, Action.JOIN, choice.card_id, Emphasis.PRIMARY)
        if choice.card_id
        else Button(name, action, f"{choice.round_id}{suffix}", Emphasis.PRIMARY)
        for name, choice in zip(_names(choices), choices, strict=True)
    )
    return Screen.of(question, *buttons)


def _names(choices: Sequence[Choice]) -> list[str]:
    """A daily names its language, since there is one for each, and its list if that is needed."""
    lists = {choice.rules.list_name for choice in choices if choice.rules.kind is Kind.DAILY}
    names = []
    for choice in choices:
        rules, parts = choice.rules, [_name(choice)]
        if rules.kind is Kind.DAILY:
            parts.append(languages().get(rules.language, ""))
            if len(lists) > 1:
                parts.append(_("the organizer's words") if rules.own_word else rules.list_name)
        names.append(" · ".join(filter(None, parts)))
    return names


def _name(choice: Choice) -> str:
    rules = choice.rules
    if rules.kind is Kind.DAILY:
        return _("Today's word") if choice.card_id else _("My daily #{day}").format(day=rules.day)
    if rules.match_rounds:
        return _("The match")
    if rules.kind is Kind.RACE:
        return _("Join the race") if choice.card_id else _("My race board")
    return _("My private round") if rules.private else _("The channel's round")
