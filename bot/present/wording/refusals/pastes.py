"""Pasted games that cannot be graded, and what was assumed in reading the others."""

from collections.abc import Sequence

from bot.present.i18n import _, ngettext
from bot.present.wording.refusals import advice


def on_lines(lines: Sequence[int], problem: str) -> str:
    text = _("Check line {line}.").format(line=lines[0])
    if len(lines) > 1:
        text = _("Check lines {first} and {second}.").format(first=lines[0], second=lines[-1])
    return f"{text} {problem}"


def two_lists() -> str:
    return _("Two lists could be your guesses. Keep only the guesses, on one line.")


def grids_uneven(guesses: int) -> str:
    text = _("The grids do not match the guesses. Guesses read: {guesses}.")
    return text.format(guesses=guesses)


def no_such_boards(boards: int) -> str:
    text = _("That game has {boards} boards. The coach knows games with 1, 2, 4 or 8.")
    return text.format(boards=boards)


def other_rules(game: str) -> str:
    return _("{game} has other rules, so the coach cannot grade it.").format(game=game)


def header_boards(line: int, boards: int, found: int) -> str:
    text = _("Boards in the header: {boards}. Boards given: {found}.")
    return on_lines([line], text.format(boards=boards, found=found))


def mode_boards(boards: int, found: int) -> str:
    text = _("Check the mode. Boards in that mode: {boards}. Boards given: {found}.")
    return text.format(boards=boards, found=found)


def header_count(stated: int, found: int) -> str:
    text = _("Guesses in the header: {stated}. Guesses read: {found}.")
    return text.format(stated=stated, found=found)


def header_says_lost(word: str) -> str:
    return _("The header says that the game was lost, but {word} won it.").format(word=word)


def header_says_won(stated: int) -> str:
    text = _("The header says that guess {stated} was right, but it was not.")
    return text.format(stated=stated)


def header_tries(stated: int, tries: int) -> str:
    return _("Tries in the header: {stated}. Tries used here: {tries}.").format(
        stated=stated, tries=tries
    )


def review_needs_answers(missing: int) -> str:
    return ngettext(
        "Add the answer. {missing} board has no winning guess.",
        "Add the answers, with commas between them. {missing} boards have no winning guess.",
        missing,
    ).format(missing=missing)


def answer_among_guesses(word: str, tries: int) -> str:
    text = _("If you lost and the word was {word}, take it out and give it as the answer.")
    return f"{advice.too_many_guesses(tries + 1, tries)} {text.format(word=word)}"


def took_as_guesses(words: str) -> str:
    return _("Read as your guesses: {words}.").format(words=words)


def took_last_as_answer(word: str) -> str:
    return _("The last word, {word}, was taken as the answer.").format(word=word)


def took_answer_as_last(word: str) -> str:
    return _("The answer, {word}, was taken as your last guess.").format(word=word)


def took_french_colors() -> str:
    return _("Read 🟥 as right, 🟡 as elsewhere and 🟦 as absent.")


def took_hard_mode() -> str:
    return _("The star in the header means hard mode.")


def took_boards(boards: int) -> str:
    return _("Read as a game of {boards} boards.").format(boards=boards)


def took_adversary() -> str:
    return _("Read as a game against an adversary.")


def took_colors_from(word: str) -> str:
    return _("That game's list is unknown, so the colors are those that {word} gives.").format(
        word=word
    )
