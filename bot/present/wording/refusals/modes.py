"""What the solver of several boards and of the adversary refuses. Words arrive in capitals."""

from bot.present.i18n import _


def too_few_answers_to_solve(boards: int, found: int) -> str:
    text = _("Each of the {boards} boards needs a word of its own, and this list has only {found}.")
    return text.format(boards=boards, found=found)


def needs_a_word_for_each_board(boards: int) -> str:
    text = _("Give {boards} different words, one for each board, with commas between them.")
    return text.format(boards=boards)


def no_word_fits_board(board: int) -> str:
    return _("No word that the solver knows fits board {board}.").format(board=board)


def no_word_fits_adversary_row(row: int) -> str:
    return _("No word that the solver knows fits the rows up to row {row}.").format(row=row)


def not_an_answer_of_list(word: str) -> str:
    return f"{word} is not an answer of this list."


def not_a_guess_of_list(word: str) -> str:
    return f"{word} is not a word that this list may guess."


def in_word_number(place: int, problem: str) -> str:
    # Translators: {problem} is a whole sentence about that word.
    return _("Word {place}: {problem}").format(place=place, problem=problem)


def board_conflicts(board: int, problem: str) -> str:
    return f"{no_word_fits_board(board)} {problem}"
