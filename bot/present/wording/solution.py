"""The frame of the solver's own game."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.engine.game.scoring import Turn, Word
from bot.engine.words.wordlist import WordList
from bot.present.i18n import _, ngettext, number
from bot.present.markup import Markup
from bot.present.wording.advice import list_title

# On a phone, 390 px wide, a longer row leaves no room for figures beside it.
MAX_LENGTH_WITH_FIGURES = 5


class SolutionParts(NamedTuple):
    words: WordList
    secrets: Sequence[Word]
    """The adversary has none."""
    options: Sequence[str]
    rows: Sequence[str]
    solved: bool
    notes: Sequence[str] = ()

    def text(self, asked_list: str, markup: Markup) -> str:
        secrets = markup.spelled(*self.secrets, gap=", ")
        title = _("Solving {word}") if secrets else _("Beating the adversary")
        lines = [" · ".join([markup.bold(title.format(word=secrets)), *self.options])]
        if self.words.name != asked_list:
            text = _(
                "{word} is not an answer in the {name} list, so it is solved from a wider one."
            )
            if len(self.secrets) > 1:
                text = _(
                    "Not all of these words are answers in the {name} list, so a wider one is used."
                )
            lines.append(text.format(word=secrets, name=markup.literal(asked_list)))
        lines += [markup.aside(pool_label(self.words, markup)), *self.rows]
        return "\n".join([*lines, progress(len(self.rows), won=self.solved), *self.notes])


def progress(guesses: int, *, won: bool) -> str:
    text = ngettext("Not found in {count} guess.", "Not found in {count} guesses.", guesses)
    if won:
        text = ngettext("Solved in {count} guess.", "Solved in {count} guesses.", guesses)
    return text.format(count=guesses)


def pool_label(words: WordList, markup: Markup) -> str:
    size = ngettext("{count} word", "{count} words", len(words.answers))
    return f"{list_title(words.name, markup)} · {size.format(count=number(len(words.answers)))}"


def solver_row(turn: Turn, figures: str, markup: Markup) -> str:
    """A winning row needs no figures, and a long one has them below it."""
    if len(spelled := markup.spell(turn.guess)) == len(turn.guess):
        turn = turn._replace(guess=spelled)
    if turn.won:
        return markup.row(turn)
    if markup.in_chat and (markup.in_words or len(turn.guess) > MAX_LENGTH_WITH_FIGURES):
        return f"{markup.row(turn)}\n{markup.aside(figures)}"
    return f"{markup.row(turn)} {figures}"
