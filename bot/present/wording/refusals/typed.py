"""Typed text that is not a word."""

from collections.abc import Sequence

from bot.present.i18n import _, ngettext, number


def wrong_length(
    found: int,
    lengths: Sequence[int],
    is_a_to_z: bool,
    doubled: tuple[str, str] | None,
    spelled_out: tuple[str, str] | None = None,
) -> str:
    if is_a_to_z:
        text = ngettext(
            "That has {found} letter from A to Z, and a word needs {wanted}.",
            "That has {found} letters from A to Z, and a word needs {wanted}.",
            found,
        )
    else:
        text = ngettext(
            "That has {found} letter of this game's alphabet, and a word needs {wanted}.",
            "That has {found} letters of this game's alphabet, and a word needs {wanted}.",
            found,
        )
    text = text.format(found=number(found), wanted=_span(lengths))
    if doubled:
        text += " " + _("{letter} counts as {pair}.").format(letter=doubled[0], pair=doubled[1])
    if spelled_out:
        advice = _("{letter} is one letter here, so type {letter} and not {pair}.")
        text += " " + advice.format(letter=spelled_out[0], pair=spelled_out[1])
    return text


def mention_or_link(lengths: Sequence[int]) -> str:
    text = _("That is a mention or a link, not a word of {wanted} letters.")
    return text.format(wanted=_span(lengths))


def too_long_for_a_word(characters: int) -> str:
    text = _("That is {characters} characters long. Type only the word.")
    return text.format(characters=number(characters))


def too_many_own_words(limit: int) -> str:
    return _("Shorten the list. It can have {limit} words at most.").format(limit=number(limit))


def _span(lengths: Sequence[int]) -> str:
    if len(lengths) == 1:
        return str(lengths[0])
    return _("{fewest} to {most}").format(fewest=lengths[0], most=lengths[-1])
