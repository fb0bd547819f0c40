"""One module for each variant of the coach: what its replies say, and their JSON."""

from typing import TYPE_CHECKING, Any, Protocol, TypeAlias, assert_never

from bot.engine.analysis.hint import Hint
from bot.engine.analysis.variants import AnyGame, AnyHint, AnyReview
from bot.engine.analysis.variants.base import Boards
from bot.engine.game.scoring import Pattern, Word, color_letters
from bot.present.markup import Markup
from bot.present.wording.advice import HintParts

if TYPE_CHECKING:
    from bot.present.wording.review import ReviewParts
    from bot.present.wording.solution import SolutionParts

Record: TypeAlias = dict[str, object]
"""docs/command-line.md lists the keys."""


class Wording(Protocol):
    """Each function takes its own variant's result."""

    def hint_parts(self, hint: Any, markup: Markup) -> HintParts: ...
    def review_parts(self, review: Any, markup: Markup) -> "ReviewParts": ...
    def solution_parts(self, game: Any, markup: Markup) -> "SolutionParts": ...
    def hint_record(self, hint: Any, rows: Boards) -> Record: ...
    def review_record(self, review: Any) -> Record: ...
    def solution_record(self, game: Any) -> Record: ...


def wording_of(result: "AnyHint | AnyReview | AnyGame") -> Wording:
    from bot.present.wording.modes import adversary, boards, classic

    if isinstance(result, classic.Result):
        return classic
    if isinstance(result, boards.Result):
        return boards
    return adversary if isinstance(result, adversary.Result) else assert_never(result)


def hint_parts(hint: AnyHint, markup: Markup) -> HintParts:
    from bot.present.wording import hint as one_board

    # A hint for one board does not wait for the other modes to load.
    return (one_board if isinstance(hint, Hint) else wording_of(hint)).hint_parts(hint, markup)


def hint_record(hint: AnyHint, rows: Boards) -> Record:
    from bot.present.wording import hint as one_board

    return (one_board if isinstance(hint, Hint) else wording_of(hint)).hint_record(hint, rows)


def review_parts(review: AnyReview, markup: Markup) -> "ReviewParts":
    return wording_of(review).review_parts(review, markup)


def solution_text(game: AnyGame, asked_list: str, markup: Markup) -> str:
    return wording_of(game).solution_parts(game, markup).text(asked_list, markup)


def row_record(guess: Word, colors: Pattern) -> Record:
    return {"guess": guess, "colors": color_letters(colors)}
