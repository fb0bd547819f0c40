"""A review without its letters, so that it can be shared and spoil nothing."""

from typing import NamedTuple

from bot.engine.analysis.review import Review
from bot.engine.analysis.variants import AnyReview
from bot.engine.game.round import Round
from bot.engine.game.rules import Mode
from bot.engine.game.scoring import Pattern
from bot.look import Look
from bot.present.i18n import _, ngettext
from bot.present.markup import DiscordMarkup
from bot.present.screen import Screen
from bot.present.wording.board.status import mode_name
from bot.present.wording.review import totals

UNGRADED = 255
# More do not fit in a button's id.
MAX_ROWS = 11


class SharedReview(NamedTuple):
    rows: tuple[tuple[Pattern, int, int], ...]
    """Each guess's colors, skill and luck. Only the classic mode has them."""
    won_in: int
    """0 for a loss."""
    tries: int
    skill: int
    luck: int | None
    """None against the adversary."""
    mode: Mode
    language: str
    hard: bool
    is_channels: bool
    """Whether the round was open to a whole channel, so that the sharer may not have played."""
    contrast: bool
    hints: int = 0

    @classmethod
    def of(cls, review: AnyReview, round_: Round, look: Look) -> "SharedReview":
        rules = round_.rules
        grades = review.grades if isinstance(review, Review) and rules.mode is Mode.CLASSIC else ()
        rows = tuple(
            (it.turn.colors, it.skill if it.is_graded else UNGRADED, it.luck) for it in grades
        )
        return cls(
            rows=rows if len(rows) <= MAX_ROWS else (),
            won_in=len(round_.moves) if round_.won else 0,
            tries=rules.tries,
            skill=review.skill,
            luck=review.luck,
            mode=rules.mode,
            language=rules.language,
            hard=rules.hard,
            is_channels=not rules.private,
            contrast=look.contrast,
            hints=round_.hints_used,
        )


def shared_screen(shared: SharedReview, sharer: str) -> Screen:
    markup = DiscordMarkup(Look(contrast=shared.contrast))
    result = f"{shared.won_in or 'X'}/{shared.tries}"
    if hints := shared.hints:
        result += " " + ngettext("({count} hint)", "({count} hints)", hints).format(count=hints)
    title = [markup.bold(_("Wordguess review {result}").format(result=result))]
    title += [mode_name(shared.mode)] if shared.mode is not Mode.CLASSIC else []
    title += [_("hard mode")] if shared.hard else []
    lines = [" · ".join(title), totals(shared.skill, shared.luck)]
    for row, skill, luck in shared.rows:
        lines.append(markup.palette.squares(row) + f" {skill} · {luck}" * (skill != UNGRADED))
    if shared.rows:
        lines.append(markup.aside(_("Each row has its skill, then its luck, out of 100.")))
    credit = (
        _("The channel's round, shared by {name}") if shared.is_channels else _("Shared by {name}")
    )
    lines.append(markup.aside(credit.format(name=markup.name(sharer))))
    return Screen.of("\n".join(lines), private=False)
