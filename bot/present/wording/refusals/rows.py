"""Typed or pasted rows that cannot be read."""

from bot.present.i18n import _, ngettext, number
from bot.present.wording.rows import example_guesses


def rows_too_long(limit: int) -> str:
    text = _("That is over {limit} characters long. Give only the rows of a game.")
    return text.format(limit=number(limit))


def too_many_rows(limit: int) -> str:
    return _("That is more than {limit} rows.").format(limit=limit)


def no_rows() -> str:
    return _with_example(_("There is no guess in that."))


def game_without_guesses() -> str:
    return _("There is no guess in that. Write your guesses in order, or paste the game.")


def colors_without_guesses() -> str:
    return _with_words(_("Colors alone are not enough. Add the words that you guessed."))


def result_without_guesses() -> str:
    return _with_words(_("A result alone is not enough. Add the words that you guessed."))


def picture_board() -> str:
    return _("That board's rows are in its picture. Type the guesses yourself, in order.")


def row_guess(row: int, text: str, reason: str) -> str:
    sentence = _("Row {row}: {text} is not a guess of this game.").format(row=row, text=text)
    return f"{sentence} {reason}"


def row_length(row: int, word: str, colors: int) -> str:
    text = ngettext(
        "Row {row}: {word} has {letters} letters but {colors} color.",
        "Row {row}: {word} has {letters} letters but {colors} colors.",
        colors,
    )
    return text.format(row=row, word=word, letters=len(word), colors=colors)


def row_digits(row: int, text: str) -> str:
    return _(
        "Row {row}: {text} has a digit above 2. Use 0 for gray, 1 for yellow and 2 for green."
    ).format(row=row, text=text)


def row_symbol(row: int, symbol: str) -> str:
    return _with_example(_("Row {row}: {symbol} is not a color.").format(row=row, symbol=symbol))


def row_without_colors(row: int, text: str) -> str:
    return _with_example(_("Row {row}: {text} has no colors.").format(row=row, text=text))


def row_without_guess(row: int) -> str:
    return _with_example(_("Row {row} has colors but no guess.").format(row=row))


def rows_unequal(guesses: int, colors: int) -> str:
    text = _("Each guess needs one row of colors. Guesses: {guesses}. Rows of colors: {colors}.")
    return text.format(guesses=guesses, colors=colors)


def row_boards(row: int, found: int, unsolved: int) -> str:
    if not unsolved:
        return _("Row {row} comes after every board was solved.").format(row=row)
    text = ngettext(
        "Row {row} needs colors for the {unsolved} unsolved board, and has them for {found}.",
        "Row {row} needs colors for each of the {unsolved} unsolved boards, and has {found}.",
        unsolved,
    )
    example = _("Write them in order with a slash between them, as in crane:gybbg/bbbyb.")
    return f"{text.format(row=row, found=found, unsolved=unsolved)} {example}"


def _with_example(sentence: str) -> str:
    example = _(
        "Write each guess and then its colors, as in crane:gybbg (g green, y yellow, b gray)."
    )
    return f"{sentence} {example}"


def _with_words(sentence: str) -> str:
    example = _("Write them in order on one line, as in: {words}")
    return f"{sentence} {example.format(words=' '.join(example_guesses()))}"
