"""A result that can be shown to people who have not played yet."""

from bot.engine.game.round import Round
from bot.engine.game.rules import Kind, Mode
from bot.engine.words.alphabet import languages
from bot.look import Look
from bot.present.i18n import _, ngettext
from bot.present.palette import Palette, palette
from bot.present.wording.board.squares import fits_as_squares, side_by_side
from bot.present.wording.board.status import mode_name


def share_text(game: Round, look: Look) -> str:
    rules, hints = game.rules, game.hints_used
    colors = palette(look.contrast)
    title = f"Wordguess #{rules.day}" if rules.kind is Kind.DAILY else "Wordguess"
    result = f"{len(game.moves) if game.won else 'X'}/{rules.tries}{'*' if rules.hard else ''}"
    if hints:
        result += " " + ngettext("({count} hint)", "({count} hints)", hints).format(count=hints)
    notes = (
        rules.kind is Kind.RACE and _("race"),
        rules.late and _("played late"),
        rules.own_word and _("the organizer's words"),
        rules.mode is not Mode.CLASSIC and mode_name(rules.mode),
        rules.language != "en" and languages().get(rules.language),
    )
    header = " · ".join([f"{title} {result}", *(note for note in notes if note)])
    return "\n".join([header, *_rows(game, colors)])


def _rows(game: Round, colors: Palette) -> list[str]:
    if not game.other_secrets:
        return [colors.squares(turn.colors) for turn in game.turns]
    boards = game.boards
    text = _("Boards solved: {solved} of {boards}")
    lines = [text.format(solved=sum(board.solved for board in boards), boards=len(boards))]
    if game.moves and fits_as_squares(game.rules):
        for _first, rows in side_by_side([it.turns for it in boards], game.rules.length, colors):
            lines += ["", *rows]
    elif any(board.solved for board in boards):
        gray, _yellow, green = colors.emoji
        scores = [f"{green} {len(each.turns)}" if each.solved else f"{gray} X" for each in boards]
        lines.append(_("The try that solved each:"))
        lines += (" · ".join(scores[start : start + 4]) for start in range(0, len(scores), 4))
    return lines
