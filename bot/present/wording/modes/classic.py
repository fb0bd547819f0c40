"""What the coach says about one board."""

from bot.engine.analysis.hint import Hint
from bot.engine.analysis.review import Grade, Review
from bot.engine.analysis.variants.base import Boards
from bot.engine.analysis.variants.classic import ClassicGame, LucklessReview
from bot.engine.game.scoring import Turn, color_letters
from bot.engine.results import Rating, Strategy
from bot.engine.words.library import DICTIONARY
from bot.present.i18n import _, ngettext, number
from bot.present.markup import Markup
from bot.present.wording import advice, verdicts
from bot.present.wording.advice import HintParts
from bot.present.wording.modes import Record, row_record
from bot.present.wording.refusals import word as worded
from bot.present.wording.review import Remark, ReviewParts, graded_row
from bot.present.wording.solution import SolutionParts, progress, solver_row


def hint_parts(hint: Hint, markup: Markup) -> HintParts:
    candidates = hint.advice.candidates
    if len(candidates) == 1:
        text = _("One possible answer is left: {word}")
        if hint.words.name == DICTIONARY:
            text = _("One word in the dictionary fits: {word}")
        word = markup.spoiler(markup.spelled(*candidates))
        return HintParts(hint.words, [markup.bold(text.format(word=word))])
    details = _outlook(hint), alternative_lines(hint, markup)
    left = advice.candidate_lines(candidates, markup)
    return HintParts(hint.words, lead_lines(hint, markup), [*details, left])


def lead_lines(hint: Hint, markup: Markup) -> list[str]:
    if (lead := hint.lead) is None:
        return []
    reason = advice.narrowing(len(hint.advice.candidates), lead.worst)
    if hint.is_last_try:
        reason = _("Last try, so guess a word that could win.")
    elif len(hint.advice.candidates) <= 2:
        reason = _("Only two words are left, so try one of them.")
    play = advice.play_line(lead.word, lead.possible * hint.top_chance, markup)
    return [play, advice.bits_line(lead.bits, possible=lead.possible), reason]


def alternative_lines(hint: Hint, markup: Markup) -> list[str]:
    def named(it: Rating) -> str:
        return advice.advised(it.word, it.possible * hint.top_chance, markup)

    others = [rating for rating in hint.advice.hints if rating.word != hint.word]
    if not others or len(hint.advice.candidates) <= 2:
        return []
    if hint.is_last_try:
        return [_("Or another that could win:"), " ".join(map(named, others))]
    note = _("More bits, fewer words left.")
    if hint.lead and others[0].bits > hint.lead.bits + 1e-9:
        note += " " + _("The most bits do not always win soonest.")
    rows = (f"{named(it)} {advice.bits_line(it.bits, possible=it.possible)}" for it in others)
    return [_("Other good guesses:"), *rows, markup.aside(note)]


def _outlook(hint: Hint) -> list[str]:
    left, play = len(hint.advice.candidates), hint.best_play
    if not play or play.estimated or hint.is_last_try or left <= 2:
        return []
    if play.failures and hint.words.name != DICTIONARY:
        text = _("Answers that can still be found in time: {wins} of {count}.")
        return [text.format(wins=number(left - play.failures), count=number(left))]
    text = _("Expect {guesses} guesses from here, this one included.")
    return [text.format(guesses=number(play.expected, ".1f"))]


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
        text = _("Best found, not proven, over all the answers. Openers tried: {count}.")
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


def hint_record(hint: Hint, rows: Boards) -> Record:
    candidates, hints = hint.advice
    return {
        "rows": [row_record(*turn) for turn in rows[0]],
        "remaining": len(candidates),
        "candidates": candidates,
        "hints": [rating._asdict() for rating in hints],
        "best_play": hint.best_play and hint.best_play._asdict(),
    }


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
