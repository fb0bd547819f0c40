"""Moves that the rules forbid, and clues that a guess ignores. Words arrive in capitals."""

from bot.present.i18n import _
from bot.present.wording.language import language_name


def round_over() -> str:
    return _("This round is over.")


def already_tried(word: str) -> str:
    return _("{word} has already been tried.").format(word=word)


def misspelled(word: str, language: str = "") -> str:
    if not language:
        return _("{word} is not on the host's word list, and spellcheck is on.").format(word=word)
    text = _("{word} is not in the dictionary for {language}, and spellcheck is on.")
    return text.format(word=word, language=language_name(language))


def hints_off_in_round() -> str:
    return _("Hints are off in this round.")


def not_your_turn() -> str:
    return _("This round is played in turns, so someone else guesses next.")


def setter_may_not_play() -> str:
    return _("You set this word, so it is for the others to find.")


def only_starter_plays() -> str:
    return _("Only the starter plays this round. You are welcome to watch.")


def hard_mode_on_several_boards() -> str:
    return _("Hard mode needs a single board: no guess can keep the greens of several words.")


def secrets_do_not_fit(boards: int, length: int) -> str:
    wanted = "a secret" if boards == 1 else f"{boards} different secrets"
    return f"These rules need {wanted} of {length} letters. Give the round rules that fit."


def adversary_needs_answers() -> str:
    return "The adversary chooses among a list's answers. Pass them to guess() as answers."


def breaks_hard_mode(demand: str) -> str:
    # Translators: {demand} is one of "keep {letter} in position {position}", "use {letter}"
    # and "use {letter} twice". Word those four so that they read as one sentence.
    return _("Hard mode: your guess must {demand}.").format(demand=demand)


def keep_green(letter: str, position: int) -> str:
    return _("keep {letter} in position {position}").format(letter=letter, position=position)


def use_letter(letter: str, times: int) -> str:
    few = {1: _("use {letter}"), 2: _("use {letter} twice")}
    many = _("use {letter} {times} times")
    return few.get(times, many).format(letter=letter, times=times)


def known_in_position(letter: str, position: int) -> str:
    text = _("{letter} was known to be in position {position}")
    return text.format(letter=letter, position=position)


def known_not_in_position(letter: str, position: int) -> str:
    text = _("{letter} was known not to be in position {position}")
    return text.format(letter=letter, position=position)


def known_in_word(letter: str, times: int) -> str:
    few = {
        1: _("{letter} was known to be in the word"),
        2: _("{letter} was known to be in the word twice"),
    }
    many = _("{letter} was known to be in the word {times} times")
    return few.get(times, many).format(letter=letter, times=times)


def known_at_most(letter: str, times: int) -> str:
    few = {
        0: _("{letter} was already gray"),
        1: _("{letter} was known to appear only once"),
        2: _("{letter} was known to appear only twice"),
    }
    many = _("{letter} was known to appear only {times} times")
    return few.get(times, many).format(letter=letter, times=times)
