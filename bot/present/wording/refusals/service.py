"""What the running bot turns down, and its apologies."""

from collections.abc import Sequence

from bot.present.i18n import _, ngettext
from bot.present.wording.language import language_name


def no_try_used(reason: str) -> str:
    # Translators: {reason} is a whole sentence.
    return _("{reason} No try was used.").format(reason=reason)


def no_round() -> str:
    return _("There is no round here. Start one with /newgame.")


def round_ended() -> str:
    return _("That round has ended. /board shows the current one, and /newgame starts another.")


def ending_not_seen() -> str:
    return _("That round is over. /board shows how it ended.")


def round_live() -> str:
    return _("A round is already on. Join in!")


def private_round_live() -> str:
    return _("You already have a private round here. Finish it, or end it with Give up.")


def private_game_over() -> str:
    return _("Your private game is over.")


def channel_round_over() -> str:
    return _("The channel's round is over.")


def newer_game() -> str:
    return _("A newer game has started here.")


def no_board_yet() -> str:
    return _("You have no board open here yet.")


def word_is_secret() -> str:
    return _("That was your secret word, and others may still be looking for it.")


def maybe_typo(word: str, meant: str, language: str) -> str:
    text = _("{word} is not in the dictionary for {language}. Did you mean {meant}?")
    return text.format(word=word, meant=meant, language=language_name(language))


def question_outdated() -> str:
    return _("You have played since that question. No try was used.")


def private_board_ended() -> str:
    return _("Your private board has ended or its race has closed. /newgame starts a new round.")


def turns_need_company() -> str:
    return _("Taking turns needs other players, and you would be alone.")


def challenge_needs_company() -> str:
    return _("A challenge needs other players. Set it in a server or a group.")


def too_soon_to_end(is_challenge: bool, minutes: int) -> str:
    if is_challenge:
        who = _("Only the round's setter or a member who can manage messages may end it now.")
    else:
        who = _("Only the round's starter or a member who can manage messages may end it now.")
    when = ngettext(
        "Anyone may in {count} minute, if nobody guesses.",
        "Anyone may in {count} minutes, if nobody guesses.",
        minutes,
    )
    return f"{who} {when.format(count=minutes)}"


def hints_off() -> str:
    return _("The host has turned hints off for this bot.")


def assist_off(command: str) -> str:
    text = _("Hints are off for a round that you are in, so /{command} is too.")
    return text.format(command=command)


def muted() -> str:
    return _(
        "You may not send messages in this channel. To play in private, press Play on a race "
        "or on today's word, or message the bot."
    )


def slur_in_public() -> str:
    return _("That word is marked as a slur, so it is not posted.")


def slur_in_clue() -> str:
    return _("Change the clue. It holds a word that is marked as a slur.")


def clue_holds_the_word() -> str:
    return _("Change the clue. It gives the word away.")


def offensive_challenge() -> str:
    return _("Choose another word. That one is marked as offensive.")


def unknown_challenge(word: str, language: str) -> str:
    text = _("Choose another word. {word} is not in the dictionary for {language}.")
    return text.format(word=word, language=language_name(language))


def challenge_length(language: str, lengths: Sequence[int]) -> str:
    text = _(
        "Choose a word of {fewest} to {most} letters. The dictionary for {language} has no others."
    )
    return text.format(fewest=lengths[0], most=lengths[-1], language=language_name(language))


def list_removed() -> str:
    return _("That round's word list is no longer offered. Use /newgame.")


def already_shared() -> str:
    return _("You have just shared that result.")


def outdated() -> str:
    return _("That button or form no longer works. /board shows the round; /newgame starts one.")


def command_changed() -> str:
    return _("That command or one of its options has changed. Reload Discord and try again.")


def restarting() -> str:
    return _("The bot is restarting. Try again in a moment: no round is lost.")


def not_saved() -> str:
    return _(
        "Please try again in a moment. That was not saved: the bot cannot use its database "
        "right now. The round is as it was."
    )


def automod_blocked() -> str:
    return _("This server's AutoMod blocked that reply. Try it in a direct message with the bot.")


def apology() -> str:
    return _("Sorry, something went wrong on the bot's side. /board shows where the round stands.")
