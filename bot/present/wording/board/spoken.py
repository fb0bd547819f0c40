"""The text style and a picture's description: a board in words, for a screen reader."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from enum import IntEnum
from itertools import chain

from bot.engine.game.clues import letters_shown
from bot.engine.game.round import Round
from bot.engine.game.scoring import Color, Turn, best_colors
from bot.look import Look, Style
from bot.present.i18n import _, ngettext
from bot.present.markup import Markup
from bot.present.wording.board.letters import board_label, letter_row, untried
from bot.present.wording.board.limits import MAX_DESCRIPTION, size
from bot.present.wording.board.view import BoardView


class Detail(IntEnum):
    """How much a summary says of each board. Each level adds to the one before."""

    LETTERS = 1
    """The letters in place, and the others that were found."""
    PLACES = 2
    """Where they are not, and how many there are: all that the rows say."""
    LAST_ROW = 3


def spoken_rows(view: BoardView, markup: Markup) -> list[str]:
    """Every row of a single board, and its letter row."""
    game, lines = view.round, []
    for number, (turn, move) in enumerate(zip(game.turns, game.moves, strict=True), start=1):
        name = view.name(move.player, markup)
        text = _("Guess {number}, by {name}, {row}") if name else _("Guess {number}, {row}")
        lines.append(text.format(number=number, name=name, row=markup.row(turn)))
    return lines + letter_row(game, markup)


def spoken_summary(game: Round, markup: Markup, detail: Detail) -> list[str]:
    """What the rows of each board add up to, since nobody can keep a hundred rows in mind."""
    if not game.moves:
        return []
    lines = [_("Guesses: {words}.").format(words=markup.alphabet.upper(", ".join(game.guesses)))]
    for number, board in enumerate(game.boards, start=1):
        parts = [markup.bold(board_label(number))] if game.other_secrets else []
        if board.solved:
            text = _("Solved by guess {number}, {word}.")
            parts.append(text.format(number=len(board.turns), word=markup.word(board.secret)))
        else:
            if detail is Detail.LAST_ROW and not game.over:
                parts.append(markup.row(board.turns[-1]))
            parts += _knowledge(board.turns, markup, detail) or [_("No letter found yet.")]
        lines.append(" ".join(parts))
    if not game.over:
        lines += [_("Other tried letters are absent."), untried(game, markup)]
    return lines


def describe_picture(game: Round) -> str:
    look = Look(Style.TEXT)
    markup = Markup(look, game.rules.alphabet)
    opening = _("Wordguess board: {length} letters, {used} of {tries} tries used.").format(
        length=game.rules.length, used=len(game.moves), tries=game.rules.tries
    )
    rows = [] if game.other_secrets else [spoken_rows(BoardView(game, look), markup)]
    summaries = (spoken_summary(game, markup, each) for each in (Detail.PLACES, Detail.LETTERS))
    for body in chain(rows, summaries):
        lines = [opening, *body]
        if size(" ".join(lines)) <= MAX_DESCRIPTION:
            break
    rest = _("Use /board with the text style for the rest.")
    while size(" ".join(lines)) > MAX_DESCRIPTION:
        lines[-2:] = [rest]
    return " ".join(lines)


def in_place(turns: Sequence[Turn]) -> dict[int, str]:
    """The green letters by their place, from 1."""
    return {
        place: letter
        for turn in turns
        for place, (letter, color) in enumerate(zip(*turn, strict=True), start=1)
        if color is Color.GREEN
    }


def _knowledge(turns: Sequence[Turn], markup: Markup, detail: Detail) -> list[str]:
    placed, sentences = in_place(turns), []
    if placed:
        places, upper = range(1, len(turns[0].guess) + 1), markup.alphabet.upper
        # Translators: "blank" is read aloud for a position whose letter is not known.
        spelled = ", ".join(upper(placed[n]) if n in placed else _("blank") for n in places)
        sentences.append(_("So far: {letters}.").format(letters=spelled))
    if detail >= Detail.PLACES:
        return [*sentences, *_letter_facts(turns, placed, markup)]
    loose = [letter for letter, color in best_colors(turns).items() if color is Color.YELLOW]
    return [*sentences, markup.letters(loose, Color.YELLOW)] if loose else sentences


def _letter_facts(turns: Sequence[Turn], placed: dict[int, str], markup: Markup) -> Iterator[str]:
    """How often each letter that was found is in the word, and where it is not."""
    at_least: Counter[str] = Counter()
    missed: defaultdict[str, set[int]] = defaultdict(set)
    # A letter that was ever gray has no more copies than that row showed.
    counted = set()
    for turn in turns:
        at_least |= letters_shown(turn)
        for place, (letter, color) in enumerate(zip(*turn, strict=True), start=1):
            if place not in placed:
                missed[letter].add(place)
            if color is Color.GRAY:
                counted.add(letter)
    for letter, count in at_least.items():
        is_loose = count > list(placed.values()).count(letter)
        places = ", ".join(map(str, sorted(missed[letter])))
        texts = []
        if is_loose:
            texts.append(_("Has {letter}, not at {places}.") if places else _("Has {letter}."))
        elif places and letter not in counted:
            texts.append(_("No {letter} at {places}."))
        if letter in counted:
            texts.append(ngettext("Only one {letter}.", "Exactly {count} of {letter}.", count))
        elif is_loose and count > 1:
            texts.append(_("At least {count} of {letter}."))
        capital = markup.alphabet.upper(letter)
        yield from (text.format(letter=capital, places=places, count=count) for text in texts)
