"""Rows that no word fits, games that cannot be reviewed, and a solver that is busy."""

from collections.abc import Sequence

from bot.engine.game.scoring import Color
from bot.errors import Message
from bot.present.i18n import _, ngettext
from bot.present.wording.language import language_name
from bot.present.wording.refusals import worded


def rows_conflict(rows: int, fixes: Sequence[Message], unknown: Sequence[Message]) -> str:
    problem = _("These rows conflict: no word fits them all.")
    if rows == 1:
        problem = _("No word fits that row.")
    offer = ngettext(
        "One change would make a word fit.",
        "Any one of these changes would make a word fit.",
        len(fixes),
    )
    return " ".join([*map(worded, unknown), problem, offer, *map(worded, fixes)])


def in_dictionary(problem: str, language: str) -> str:
    return " ".join(
        [problem, _("Dictionary: {language}.").format(language=language_name(language))]
    )


def on_board(board: int, problem: str) -> str:
    return _("Board {board}. {problem}").format(board=board, problem=problem)


def only_rare_words_fit(count: int, fixes: Sequence[Message]) -> str:
    problem = ngettext(
        "Check your rows: only a rare word fits.", "Check your rows: only rare words fit.", count
    )
    offer = ngettext(
        "One change would make a familiar word fit.",
        "Any one of these changes would make a familiar word fit.",
        len(fixes),
    )
    return " ".join([problem, offer, *map(worded, fixes)]) if fixes else problem


def row_is_no_word(row: int, word: str) -> str:
    return _("Row {row}: {word} is not in the dictionary.").format(row=row, word=word)


def meant_word(row: int, word: str, meant: str) -> str:
    return " ".join([row_is_no_word(row, word), _("Did you mean {word}?").format(word=meant)])


def word_should_be(row: int, word: str, meant: str) -> str:
    return _("Row {row}: {meant} in place of {word}.").format(row=row, word=word, meant=meant)


def square_should_be(row: int, word: str, place: int, color: Color) -> str:
    text = {
        Color.GRAY: _("Row {row}: gray for the {letter} in position {position} of {word}."),
        Color.YELLOW: _("Row {row}: yellow for the {letter} in position {position} of {word}."),
        Color.GREEN: _("Row {row}: green for the {letter} in position {position} of {word}."),
    }[color]
    return text.format(row=row, letter=word[place], position=place + 1, word=word)


def no_word_fits_row(row: int, word: str, unknown: Sequence[Message]) -> str:
    text = _("No word fits row {row} ({word}). Check its letters and colors.")
    if row > 1:
        text = _(
            "No word fits row {row} ({word}) together with the rows above it. "
            "Check their letters and colors."
        )
    return " ".join([*map(worded, unknown), text.format(row=row, word=word)])


def row_contradicts_answer(answer: str, fix: str) -> str:
    text = _("The answer {answer} would have given other colors.").format(answer=answer)
    return f"{text} {fix}"


def no_word_fits_round() -> str:
    return _("No word that the solver knows fits this board: the round's list has changed.")


def no_dictionary_word_fits() -> str:
    return _("No word in the dictionary fits.")


def guesses_after_win(word: str) -> str:
    return _("The game ended with {word}, but more guesses follow it.").format(word=word)


def too_many_guesses(guesses: int, tries: int) -> str:
    text = _("That is more guesses than the game has tries. Guesses: {guesses}. Tries: {tries}.")
    return text.format(guesses=guesses, tries=tries)


def not_hard_mode(word: str, demand: str) -> str:
    # Translators: {demand} is as in "Hard mode: your guess must {demand}."
    text = _("In hard mode {word} is refused: your guess must {demand}.")
    return text.format(word=word, demand=demand)


def review_needs_answer() -> str:
    return _("Add the answer. That game has no winning guess.")


def bad_answer(reason: str) -> str:
    return " ".join([_("That cannot be the answer."), reason])


def solver_overused(seconds: int) -> str:
    return ngettext(
        "You have kept the solver busy. Please try again in {seconds} second.",
        "You have kept the solver busy. Please try again in {seconds} seconds.",
        seconds,
    ).format(seconds=seconds)


def solver_busy() -> str:
    return _("The solver is busy right now. Please try again in a few seconds.")


def solver_busy_with_you() -> str:
    return _("The solver is still busy with your last requests. One moment, please.")
