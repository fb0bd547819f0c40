"""What the coach says about one board."""

from typing import TypeAlias

from bot.engine.analysis.hint import Hint
from bot.engine.analysis.review import Grade, LucklessReview, Review
from bot.engine.analysis.variants.classic import ClassicGame
from bot.engine.game.scoring import Turn, color_letters
from bot.engine.results import Strategy
from bot.present.i18n import _, ngettext, number
from bot.present.markup import Markup
from bot.present.wording import verdicts
from bot.present.wording.hint import hint_parts as hint_parts
from bot.present.wording.hint import hint_record as hint_record
from bot.present.wording.modes import Record, row_record
from bot.present.wording.refusals import worded
from bot.present.wording.review import Remark, ReviewParts, graded_row
from bot.present.wording.solution import SolutionParts, progress, solver_row

Result: TypeAlias = Hint | Review | ClassicGame


def review_parts(review: Review, markup: Markup) -> ReviewParts:
    remarks = [
        Remark(
            grade.turn.guess,
            [graded_row(grade.turn, markup)],
            _sentences(grade, review, markup),
            grade.skill if grade.is_graded else None,
            _luck(grade, review),
            (grade.bits, grade.gained),
        )
        for grade in review.grades
    ]
    secrets, won = [review.solution.answer], review.won
    is_lost = any(grade.is_last_try for grade in review.grades)
    return ReviewParts(review, secrets, progress(len(remarks), won=won), won, is_lost, remarks)


def _sentences(grade: Grade, review: Review, markup: Markup) -> list[str]:
    """How good, how lucky, what was left, and what to play instead."""
    if not grade.is_graded:
        return [verdicts.none_fits(review.words), verdicts.not_graded()]
    better = verdicts.better_word(grade.edge, grade.skill, markup, is_last_try=grade.is_last_try)
    if grade.turn.won:
        # A win is never called a weak guess, whatever its skill.
        return [_odds(grade), better * (bool(grade.chance) and grade.skill < verdicts.EXCELLENT)]
    best, clue = markup.bold(markup.spelled(grade.best.word)), ""
    if grade.clue and grade.skill < verdicts.GOOD:
        # Translators: {clue} is a clause such as "E was known to be in position 5".
        clue = _("Your guess ignored a clue: {clue}.").format(clue=worded(grade.clue))
    if better and grade.best.word == review.solution.answer:
        if grade.before == 1:
            return [_("Only {word} was left.").format(word=best), clue]
        better = _("{word} would have won.").format(word=best)
    left = verdicts.words_left(grade.words_left, review.words, markup)
    return [verdicts.quality(grade.skill, _luck(grade, review)), left, better, clue]


def _luck(grade: Grade, review: Review) -> int | None:
    return None if isinstance(review, LucklessReview) else grade.luck


def _odds(grade: Grade) -> str:
    if not grade.chance:
        return _("It won, with a word that the solver did not expect.")
    if grade.before == 1:
        return _("The only word left.")
    odds = round(1 / grade.chance)
    won = _("It won, on a 1 in {odds} chance.") if odds > 1 else _("It won, as the likeliest word.")
    return won.format(odds=number(odds))


def solution_parts(game: ClassicGame, markup: Markup) -> SolutionParts:
    solution, is_optimal = game.solution, game.strategy == Strategy.OPTIMAL
    options = [
        _("optimal play") if is_optimal else _("entropy play"),
        *[_("hard mode")] * game.hard,
    ]
    rows = []
    for guess, colors, bits, left in solution.steps:
        figures = _("{bits} bits · {count} left").format(
            bits=number(bits, ".2f"), count=number(left)
        )
        rows.append(solver_row(Turn(guess, colors), figures, markup))
    notes = [] if game.solved else [" ".join(_why_lost(game))]
    if is_optimal:
        text = _("This is the best strategy found. A better one may exist. Openers tried: {count}.")
        if solution.proven:
            text = _("Proven best over all the answers. Openers tried: {count}.")
        notes.append(markup.aside(text.format(count=solution.openers_tried)))
    return SolutionParts(game.words, [solution.answer], options, rows, game.solved, notes)


def _why_lost(game: ClassicGame) -> list[str]:
    steps = game.solution.steps
    count = steps[-2].remaining if len(steps) > 1 else len(game.words.answers)
    text = ngettext(
        "{count} word still fitted on the last try.",
        "{count} words still fitted on the last try.",
        count,
    )
    return [
        text.format(count=number(count)),
        *[_("Hard mode limits the guesses that can tell them apart.")] * game.hard,
        *[_("The optimal strategy finds it.")] * game.search_wins,
    ]


def review_record(review: Review) -> Record:
    same = ("before", "after", "bits", "gained", "skill", "ignored")
    steps = [
        row_record(*grade.turn)
        | {key: getattr(grade, key) for key in same}
        | {"best": grade.best.word, "best_bits": grade.best.bits, "luck": _luck(grade, review)}
        for grade in review.grades
    ]
    return {"answer": review.solution.answer, "luck": review.luck, "steps": steps}


def solution_record(game: ClassicGame) -> Record:
    steps = [it._asdict() | {"colors": color_letters(it.colors)} for it in game.solution.steps]
    return game.solution._asdict() | {"steps": steps}
