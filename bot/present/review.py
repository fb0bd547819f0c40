"""The wording and the chart of a review."""

from bot.engine.review import Grade, Review
from bot.engine.typed import count
from bot.present.advice import list_title
from bot.present.chart import Bar, Chart
from bot.present.markup import Markup

_SHORT_REVIEW = 2000


def review_text(review: Review, markup: Markup) -> str:
    answer = review.solution.answer.upper()
    lines = [f"{markup.bold(f'Review of {answer}')} · {list_title(review.words.name, markup)}"]
    for grade in review.grades:
        lines += _grade_lines(grade, markup)
    lines.append(_solver_line(review, markup))
    text = "\n".join(lines)
    legend = markup.aside(
        "Skill: how near a guess came to the best one. Luck: how kind the colors were; 50 is par."
    )
    # Only the longest games in the text style leave no room for the legend in one message.
    return f"{text}\n{legend}" if len(text) + len(legend) < _SHORT_REVIEW else text


def review_chart(review: Review) -> Chart:
    bars = []
    for grade in review.grades:
        bars.append(Bar(f"{grade.turn.guess.upper()} skill", grade.skill, str(grade.skill)))
        bars.append(Bar("luck", grade.luck, str(grade.luck), muted=True))
    return Chart("Skill and luck, out of 100", tuple(bars), full_scale=100)


def _grade_lines(grade: Grade, markup: Markup) -> list[str]:
    best = grade.best
    verdict = "your guess" if best.word == grade.turn.guess else best.word.upper()
    lines = [
        markup.row(grade.turn),
        f"{markup.bold(f'Skill {grade.skill} · Luck {grade.luck}')} · "
        f"{grade.before:,} → {count(grade.after, 'word')}",
        markup.aside(
            f"{grade.bits:.2f} bits expected, {grade.gained:.2f} gained · "
            f"best: {verdict} ({best.bits:.2f})"
        ),
    ]
    if grade.ignored:
        lines.append(markup.aside(f"Ignored a clue: {grade.ignored}."))
    return lines


def _solver_line(review: Review, markup: Markup) -> str:
    solution = review.solution
    path = " → ".join(step.guess.upper() for step in solution.steps)
    outcome = f"takes {len(solution.steps)}" if solution.solved else "runs out of tries"
    return f"{markup.bold(f'The solver {outcome}:')} {path}"
