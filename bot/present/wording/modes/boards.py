"""What the coach says about several boards."""

from collections.abc import Iterator, Sequence
from typing import TypeAlias

from bot.engine.analysis.variants.base import Boards
from bot.engine.analysis.variants.boards import (
    BoardsGame,
    BoardsGrade,
    BoardsHint,
    BoardsReview,
    BoardsStep,
)
from bot.engine.game.scoring import Word, color_letters
from bot.engine.solver.boards import Option
from bot.present.i18n import _, ngettext, number
from bot.present.markup import Markup
from bot.present.wording import advice, verdicts
from bot.present.wording.advice import HintParts
from bot.present.wording.board import squares
from bot.present.wording.modes import Record, row_record
from bot.present.wording.review import Remark, ReviewParts
from bot.present.wording.solution import SolutionParts

Result: TypeAlias = BoardsHint | BoardsReview | BoardsGame

MAX_WORDS_SHOWN = 6


def hint_parts(hint: BoardsHint, markup: Markup) -> HintParts:
    if not hint.options:
        return HintParts(hint.words, [_("Every board is already solved.")])
    best, *others = hint.options
    lead = [
        advice.play_line(best.word, best.chance, markup),
        *[_bits(best)] * (best.bits > 0),
        _reason(best, hint),
    ]
    needed = _("Expect {guesses} guesses from here, this one included.")
    outlook = [needed.format(guesses=_average(best.expected))] * (best.expected > 1)
    if hint.tries_left < sum(map(bool, hint.candidates)):
        lead, outlook = [*lead, _("Too few tries are left to solve every board.")], []
    rows = [f"{advice.advised(it.word, it.chance, markup)} {_bits(it)}" for it in others]
    rows = [_("Other good guesses:"), *rows, markup.aside(_("More bits, fewer words left."))]
    details = outlook, rows * bool(others and not best.is_certain)
    return HintParts(hint.words, lead, [*details, [*_board_lines(hint.candidates, markup)]])


def _bits(option: Option) -> str:
    text = _("{bits} bits · could solve a board") if option.chance else _("{bits} bits")
    return text.format(bits=number(option.bits, ".2f"))


def _reason(best: Option, hint: BoardsHint) -> str:
    boards, sizes = hint.boards_for(best.word), [len(words) for words in hint.candidates if words]
    if best.is_certain and len(boards) == 1:
        return _("No other word fits board {board}.").format(board=boards[0])
    if best.is_certain:
        return _("It is sure to solve one of the boards {boards}.").format(boards=_list(boards))
    if best.left + best.chance <= len(sizes) + 1e-9:
        return _("Its colors will give away every word that is left.")
    before, after = sum(sizes) / len(sizes), best.left / len(sizes)
    text = _("Cuts a board's {before} words to {after}, on average.")
    return text.format(before=_average(before), after=_average(after))


def _board_lines(candidates: Sequence[tuple[Word, ...]], markup: Markup) -> Iterator[str]:
    """Boards with the same words share a line."""
    for words in dict.fromkeys(filter(None, candidates)):
        boards = [board for board, own in enumerate(candidates, 1) if own == words]
        label = ngettext("Board {boards}", "Boards {boards}", len(boards))
        count = ngettext("{count} word", "{count} words", len(words))
        line = f"{label.format(boards=_list(boards))} · {count.format(count=number(len(words)))}"
        is_few = len(words) <= MAX_WORDS_SHOWN
        yield f"{line} · {markup.spoiler(markup.spelled(*words))}" if is_few else line


def review_parts(review: BoardsReview, markup: Markup) -> ReviewParts:
    game = review.game
    remarks = [
        Remark(
            grade.step.guess,
            [
                markup.bold(f"{row} {markup.spelled(grade.step.guess)}"),
                *_squares(game, grade.step, markup),
            ],
            _sentences(grade, game, markup),
            grade.skill if grade.is_graded else None,
            grade.luck if grade.played.bits else None,
        )
        for row, grade in enumerate(review.grades, 1)
    ]
    boards, count = len(game.secrets), len(remarks)
    text = ngettext(
        "Solved {solved} of {boards} boards in {count} guess.",
        "Solved {solved} of {boards} boards in {count} guesses.",
        count,
    )
    if game.solved:
        text = _("Solved all {boards} boards in {count} guesses.")
        text = _("Solved both boards in {count} guesses.") if boards == 2 else text
    progress = text.format(solved=game.boards_solved, boards=boards, count=count)
    return ReviewParts(review, game.secrets, progress, game.solved, count >= game.tries, remarks)


def _squares(game: BoardsGame, step: BoardsStep, markup: Markup) -> list[str]:
    """The guess's colors on each board, if a message has room for the whole game's."""
    length = len(step.guess)
    if markup.in_words or len(game.secrets) * len(game.steps) * length > squares.MAX_SQUARES:
        return []
    empty, across = squares.EMPTY_SQUARE * length, squares.MAX_EMOJIS_ACROSS // length
    rows = [markup.palette.squares(row) if row else empty for row in step.colors]
    return [squares.BOARD_GAP.join(rows[at : at + across]) for at in range(0, len(rows), across)]


def _sentences(grade: BoardsGrade, game: BoardsGame, markup: Markup) -> list[str]:
    step, best = grade.step, markup.bold(markup.spelled(grade.best.word))
    better = verdicts.better_word(grade.edge, grade.skill, markup)
    lost = markup.bold(_("This guess lost the game: too few tries were left.")) * (
        step is game.lost_by
    )
    if not grade.is_graded:
        return [verdicts.none_fits(game.words), verdicts.not_graded(), lost]
    if grade.played.is_certain:
        return [_("This word was certain, and solved board {board}.").format(board=step.solved)]
    if step.solved:
        solved = _("It solved board {board}.").format(board=step.solved)
        return [solved, better * (grade.skill < verdicts.EXCELLENT)]
    if better and grade.best.is_certain:
        better = _("{word} was certain by now, and should have come first.").format(word=best)
    elif better and grade.best.word in game.secrets:
        better = _("{word} would have solved a board.").format(word=best)
    # Only a few words are worth a line, since a game of eight boards has many.
    is_few = len(grade.words_left.familiar) <= MAX_WORDS_SHOWN and grade.words_left.is_sifted
    left = verdicts.words_left(grade.words_left, game.words, markup) * is_few
    return [lost or verdicts.quality(grade.skill, grade.luck), left, better]


def solution_parts(game: BoardsGame, markup: Markup) -> SolutionParts:
    rows = []
    for row, step in enumerate(game.steps, 1):
        word = markup.word(markup.spell(step.guess))
        solves = _("{word} solves board {board}").format(word=word, board=step.solved)
        rows.append(f"{markup.bold(str(row))} {solves if step.solved else word}")
        if any(step.remaining):
            counts = " · ".join(number(left) if left else "✓" for left in step.remaining)
            rows[-1] += "\n" + markup.aside(_("Words left: {counts}").format(counts=counts))
    return SolutionParts(game.words, game.secrets, (), rows, game.solved)


def _average(value: float) -> str:
    is_whole = value >= 20 or round(value, 1) == round(value)
    return number(value, ",.0f" if is_whole else ".1f")


def _list(boards: Sequence[int]) -> str:
    return ", ".join(map(str, boards))


def hint_record(hint: BoardsHint, rows: Boards) -> Record:
    return {
        "rows": [[row_record(*turn) for turn in turns] for turns in rows],
        "remaining": list(map(len, hint.candidates)),
        "candidates": hint.candidates,
        "advice": hint.word if hint.options else None,
        "hints": [each._asdict() | {"possible": each.chance > 0} for each in hint.options],
    }


def review_record(review: BoardsReview) -> Record:
    steps = [
        _step_record(grade.step)
        | {"before": grade.before, "after": grade.step.remaining, "bits": grade.played.bits}
        | {"best": grade.best.word, "skill": grade.skill, "luck": grade.luck}
        for grade in review.grades
    ]
    game = review.game
    return {"luck": review.luck, "answers": game.secrets, "solved": game.solved, "steps": steps}


def solution_record(game: BoardsGame) -> Record:
    steps = [_step_record(step) | {"remaining": step.remaining} for step in game.steps]
    record: Record = {"solved": game.solved, "total": len(steps), "guesses": game.guesses}
    return record | {"answers": game.secrets, "steps": steps}


def _step_record(step: BoardsStep) -> Record:
    colors = [color_letters(each) if each else None for each in step.colors]
    return {"guess": step.guess, "colors": colors, "board": step.solved}
