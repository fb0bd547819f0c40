"""The frame of a review, and its chart."""

from collections.abc import Sequence
from itertools import zip_longest
from typing import NamedTuple

from bot.engine.analysis.variants import AnyReview
from bot.engine.game.scoring import Turn, Word
from bot.engine.words.library import DICTIONARY
from bot.present.chart import Bar, Chart
from bot.present.i18n import _, ngettext, number
from bot.present.markup import Markup
from bot.present.wording.advice import paragraphs
from bot.present.wording.verdicts import game_verdict


class Remark(NamedTuple):
    """What a review says about one guess."""

    guess: Word
    heading: Sequence[str]
    sentences: Sequence[str]
    skill: int | None
    """None if it could not be graded."""
    luck: int | None = None
    bits: tuple[float, float] | None = None
    """Expected, and gained."""


class ReviewParts(NamedTuple):
    review: AnyReview
    secrets: Sequence[Word]
    """The adversary has none."""
    progress: str
    """How far the game got."""
    won: bool
    is_lost: bool
    remarks: Sequence[Remark]

    def text(self, markup: Markup, *, gave_up: bool = False) -> str:
        title = _("Review of {word}") if self.secrets else _("Review against the adversary")
        title = markup.bold(title.format(word=markup.spelled(*self.secrets, gap=", ")))
        review, head = self.review, [title, self._outcome(gave_up)]
        if review.grades:
            head += [game_verdict(review.skill, review.luck), totals(review.skill, review.luck)]
        rows = [[*it.heading, " ".join(filter(None, it.sentences))] for it in self.remarks]
        return paragraphs([head, *rows, [*self._side_by_side(markup), self._note(markup)]])

    def chart(self, markup: Markup) -> Chart:
        bars = []
        for guess, _heading, _sentences, skill, luck, bits in self.remarks:
            if skill is None:
                continue
            notes = [_("{bits} bits expected"), _("{bits} bits gained")]
            pairs = zip(notes, bits, strict=True) if bits else ()
            notes = [" · " + text.format(bits=number(it, ".1f")) for text, it in pairs] or ["", ""]
            label = _("{word} skill").format(word=markup.alphabet.upper(guess))
            bars.append(Bar(label, skill, f"{skill}{notes[0]}"))
            if luck is not None:
                bars.append(Bar(_("luck"), luck, f"{luck}{notes[1]}", muted=True))
        has_luck = self.review.luck is not None
        title = _("Skill and luck, out of 100") if has_luck else _("Skill, out of 100")
        return Chart(title, tuple(bars), full_scale=100)

    def figures(self, markup: Markup) -> str:
        """What the chart shows of a single board, for where there is no picture."""
        # Translators: these head the columns of a narrow table. Five characters at most.
        header = ("", _("skill"), _("luck"), _("bits"), _("got"))
        rows = [
            (markup.alphabet.upper(guess), str(skill), str(luck), *(number(b, ".1f") for b in bits))
            for guess, _heading, _sentences, skill, luck, bits in self.remarks
            if bits and skill is not None and luck is not None
        ]
        return markup.table([header, *rows]) if rows else ""

    def _outcome(self, gave_up: bool) -> str:
        if self.won:
            return self.progress
        ending = _("Lost.") if self.is_lost else _("Given up.") if gave_up else _("Unfinished.")
        return " ".join(
            [ending, self.progress if self.remarks else _("There is no guess to review.")]
        )

    def _side_by_side(self, markup: Markup) -> list[str]:
        solution = self.review.solution
        solver = solution.guesses[: getattr(solution, "tries", None)]
        text = ngettext(
            "The solver takes {count} guess", "The solver takes {count} guesses", len(solver)
        )
        result = text.format(count=len(solver)) if solution.solved else _("The solver does not win")
        pairs = enumerate(zip_longest((it.guess for it in self.remarks), solver, fillvalue=""), 1)
        rows = [(str(row), *map(markup.spelled, pair)) for row, pair in pairs]
        return [markup.bold(result), markup.table([("", _("Played"), _("Solver")), *rows], "  ")]

    def _note(self, markup: Markup) -> str:
        words, pool = self.review.words, _("Graded on the {name} list.")
        if words.name == DICTIONARY:
            pool = _("Graded on the whole dictionary.")
        elif not all(map(words.has_answer, self.secrets)):
            pool = _("Graded on the {name} list, which lacks the answer, and then on wider ones.")
        pool = pool.format(name=markup.literal(words.name))
        legend = _("Skill: 100 is the best guess. Luck: 50 is average.")
        if self.review.luck is None:
            legend = _("Skill: 100 is the best guess. There is no luck against the adversary.")
        return markup.aside(f"{legend} {pool}")


def totals(skill: int, luck: int | None) -> str:
    text = _("Skill {skill}") if luck is None else _("Skill {skill} · Luck {luck}")
    return text.format(skill=skill, luck=luck)


def graded_row(turn: Turn, markup: Markup) -> str:
    """Colors spelled out could overflow a message."""
    is_long = markup.in_words and markup.in_chat
    return markup.word(turn.guess) if is_long else markup.row(turn)
