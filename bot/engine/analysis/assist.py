"""Help with a game played elsewhere, whose list of answers we do not know."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple, cast

from bot.engine.analysis.advisers import DictionaryAdviser
from bot.engine.analysis.conflicts import check_boards, check_colors, doubt_rare_fit, explain_no_fit
from bot.engine.analysis.hint import Hint, give_hint
from bot.engine.analysis.variants.base import Boards, Variant
from bot.engine.game.scoring import Turn, Word, score
from bot.engine.solver import Budget
from bot.engine.words.wordlist import WordList
from bot.errors import Message, RefusalError

if TYPE_CHECKING:
    from bot.engine.analysis.variants.boards import BoardsHint


class Assist(NamedTuple):
    words: WordList
    """The dictionary, or the list that the player named."""
    turns: tuple[Turn, ...]
    fits: dict[Word, float]
    """Every word that fits and its chance, likeliest first."""
    hidden: int
    """How many slurs fit too."""
    hint: Hint | None
    """None once the game is over, or when only a slur fits."""
    is_over: bool
    doubt: Message | None = None
    """That only rare words fit, which a slip in the rows more often explains."""

    def __repr__(self) -> str:
        return f"<Assist: {len(self.fits)} words fit, advice {self.advice}>"

    @property
    def advice(self) -> Word | None:
        return self.hint.lead.word if self.hint and self.hint.lead else None

    @property
    def rows(self) -> Boards:
        return [self.turns]

    @property
    def doubts(self) -> tuple[Message, ...]:
        return (self.doubt,) if self.doubt else ()

    @property
    def certain(self) -> bool:
        return len(self.fits) == 1 and not self.hidden

    @property
    def won(self) -> bool:
        return bool(self.turns) and self.turns[-1].won


class BoardsAssist(NamedTuple):
    rows: Boards
    hint: "BoardsHint"
    doubts: tuple[Message, ...]
    """For each board that only rare words fit."""

    @property
    def words(self) -> WordList:
        return self.hint.words

    @property
    def won(self) -> bool:
        return not any(self.hint.candidates)

    @property
    def is_over(self) -> bool:
        return self.won or self.hint.tries_left <= 0

    @property
    def advice(self) -> Word | None:
        return None if self.is_over else self.hint.word


def assist_game(variant: Variant, rows: Boards, budget: Budget) -> Assist | BoardsAssist:
    """In any mode. The variant must be one for a game played elsewhere."""
    adviser = cast(DictionaryAdviser, next(variant.advisers()))
    if len(rows) == 1:
        return assist(adviser, rows[0], hard=variant.rules.hard, budget=budget)
    words, doubts = adviser.words, []
    answers = [turns[-1].guess if turns and turns[-1].won else None for turns in rows]
    check_boards(rows, answers, words.alphabet, words.language)
    hint = cast("BoardsHint", variant.hint(rows, budget))
    for board, (own, fits) in enumerate(zip(rows, hint.candidates, strict=True), 1):
        if fits and (doubt := doubt_rare_fit(adviser, tuple(own), fits)):
            doubts.append(Message.of("on_board", board=board, problem=doubt))
    return BoardsAssist(rows, hint, tuple(doubts))


def assist(
    adviser: DictionaryAdviser,
    turns: Sequence[Turn],
    *,
    hard: bool = False,
    budget: Budget | None = None,
) -> Assist:
    turns, words = tuple(turns), adviser.words
    if any(turn.won for turn in turns[:-1]):
        won = next(turn.guess for turn in turns if turn.won)
        raise RefusalError("guesses_after_win", word=words.alphabet.upper(won))
    if turns and turns[-1].won:
        # The word need not be in our dictionary to have been the answer.
        check_colors(turns, turns[-1].guess, words.alphabet, words.language)
        return Assist(words, turns, {turns[-1].guess: 1.0}, 0, None, is_over=True)
    fits = adviser.at(turns, hard).chances()
    hidden = sum(
        all(score(guess, slur) == row for guess, row in turns) for slur in adviser.withheld
    )
    if not fits and not hidden:
        raise explain_no_fit([adviser], turns)
    is_over = len(turns) >= adviser.tries
    doubt = doubt_rare_fit(adviser, turns, tuple(fits)) if fits else None
    if is_over or not fits:
        return Assist(words, turns, fits, hidden, None, is_over, doubt)
    hint = give_hint([adviser], turns, hard=hard, search=budget or Budget())
    return Assist(words, turns, fits, hidden, hint, is_over, doubt)
