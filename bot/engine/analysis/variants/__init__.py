"""One module for each way to play. `Coach.for_game` picks among them."""

from typing import TYPE_CHECKING, TypeAlias

if TYPE_CHECKING:
    from bot.engine.analysis.hint import Hint
    from bot.engine.analysis.review import Review
    from bot.engine.analysis.variants.adversary import AdversaryGame, AdversaryHint, AdversaryReview
    from bot.engine.analysis.variants.boards import BoardsGame, BoardsHint, BoardsReview
    from bot.engine.analysis.variants.classic import ClassicGame

AnyHint: TypeAlias = "Hint | BoardsHint | AdversaryHint"
AnyReview: TypeAlias = "Review | BoardsReview | AdversaryReview"
AnyGame: TypeAlias = "ClassicGame | BoardsGame | AdversaryGame"
