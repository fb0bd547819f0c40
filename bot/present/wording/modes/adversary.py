"""What the coach says about the adversary."""

from collections.abc import Sequence
from typing import TypeAlias

from bot.engine.analysis.grades import Left
from bot.engine.analysis.variants.adversary import (
    AdversaryGame,
    AdversaryGrade,
    AdversaryHint,
    AdversaryReview,
)
from bot.engine.analysis.variants.base import Boards
from bot.engine.game.scoring import Word
from bot.present.i18n import _, ngettext, number
from bot.present.markup import Markup
from bot.present.wording import advice, verdicts
from bot.present.wording.advice import HintParts
from bot.present.wording.modes import Record, row_record
from bot.present.wording.refusals import worded
from bot.present.wording.review import Remark, ReviewParts, graded_row
from bot.present.wording.solution import SolutionParts, solver_row

Result: TypeAlias = AdversaryHint | AdversaryReview | AdversaryGame


def hint_parts(hint: AdversaryHint, markup: Markup) -> HintParts:
    win, left, possible = hint.win, len(hint.candidates), hint.word in hint.candidates
    lead = [advice.play_line(hint.word, possible / left, markup)]
    if left == 1:
        return HintParts(hint.words, [*lead, _("It is the only word that the adversary has left.")])
    lead += [
        advice.bits_line(hint.bits, possible=possible),
        advice.narrowing(left, win.remaining[0]),
    ]
    text = _("A win in {count} guesses: {words}")
    path = text.format(count=len(win.turns), words=markup.spoiler(_path(win.guesses, markup)))
    outlook = [path, _("No win is shorter.") if win.proven else _("A shorter win may exist.")]
    if len(win.turns) > (tries := max(0, hint.tries_left)):
        text = ngettext(
            "You have only {count} try left.", "You have only {count} tries left.", tries
        )
        outlook.append(text.format(count=tries))
    return HintParts(hint.words, lead, [outlook, advice.candidate_lines(hint.candidates, markup)])


def review_parts(review: AdversaryReview, markup: Markup) -> ReviewParts:
    dealt = [_("This guess was dealt, so it is not graded. The solver starts from it too.")]
    remarks = [Remark(it.guess, [graded_row(it, markup)], dealt, None) for it in review.dealt]
    remarks += [
        Remark(
            it.turn.guess, [graded_row(it.turn, markup)], _sentences(it, review, markup), it.skill
        )
        for it in review.grades
    ]
    count = len(remarks)
    text = ngettext(
        "Not cornered after {count} guess.", "Not cornered after {count} guesses.", count
    )
    if review.won:
        text = ngettext(
            "Beat the adversary in {count} guess.", "Beat the adversary in {count} guesses.", count
        )
    is_lost = count >= review.solution.tries
    return ReviewParts(review, (), text.format(count=count), review.won, is_lost, remarks)


def _sentences(grade: AdversaryGrade, review: AdversaryReview, markup: Markup) -> list[str]:
    if grade.turn.won:
        return [_("The only word left.")]
    best, lost = (
        markup.bold(markup.spelled(grade.best.guesses[0])),
        grade.needed - len(grade.best.turns),
    )
    if grade.before == 1:
        return [_("Only {word} was left.").format(word=best)]
    better = ngettext(
        "{word} wins {count} guess sooner.", "{word} wins {count} guesses sooner.", lost
    )
    left = verdicts.words_left(Left(grade.after), review.words, markup)
    if grade.after == grade.before:
        left = _("Your guess ruled out nothing.")
    return [
        verdicts.quality(grade.skill, None),
        left,
        better.format(word=best, count=lost) * (lost > 0),
    ]


def solution_parts(game: AdversaryGame, markup: Markup) -> SolutionParts:
    rows = [
        solver_row(turn, _("{count} left").format(count=number(left)), markup)
        for turn, left in zip(game.turns[: game.tries], game.remaining, strict=False)
    ]
    notes = []
    if game.solved:
        proof = _("No win from that start is shorter.") if game.given else _("No win is shorter.")
        notes.append(proof if game.proven else _("A shorter win may exist."))
    if game.given:
        opening = _path(game.guesses[: game.given], markup)
        notes.append(_("The solver was told to begin with {words}.").format(words=opening))
    if game.left_out:
        # Translators: {reason} is a whole sentence.
        text = _("The words after that were left out. {reason}")
        notes.append(text.format(reason=worded(game.left_out)))
    options = [_("hard mode")] * game.hard
    return SolutionParts(game.words, (), options, rows, game.solved, notes)


def _path(words: Sequence[Word], markup: Markup) -> str:
    return markup.spelled(*words, gap=" → ")


def hint_record(hint: AdversaryHint, rows: Boards) -> Record:
    word, win = hint.word, hint.win
    return {
        "rows": [row_record(*turn) for turn in rows[0]],
        "remaining": len(hint.candidates),
        "candidates": hint.candidates,
        "advice": word,
        "hints": [{"word": word, "possible": word in hint.candidates, "worst": win.remaining[0]}],
    } | {"total": len(win.turns), "guesses": win.guesses, "proven": win.proven}


def review_record(review: AdversaryReview) -> Record:
    steps = [
        row_record(*grade.turn)
        | {"before": grade.before, "after": grade.after, "skill": grade.skill}
        | {"best": grade.best.guesses[0], "shortest": len(grade.best.turns), "needed": grade.needed}
        for grade in review.grades
    ]
    return {"solved": review.won, "steps": steps}


def solution_record(game: AdversaryGame) -> Record:
    pairs = zip(game.turns, game.remaining, strict=True)
    steps = [row_record(*turn) | {"remaining": left} for turn, left in pairs]
    record: Record = {"solved": game.solved, "total": len(steps), "guesses": game.guesses}
    return record | {"answer": game.guesses[-1], "steps": steps, "proven": game.proven}
