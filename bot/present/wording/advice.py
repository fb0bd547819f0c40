"""The frame of a hint. A word that could give the answer away goes under a spoiler."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.engine.game.scoring import Word
from bot.engine.words.library import DICTIONARY
from bot.engine.words.wordlist import WordList
from bot.present.i18n import _, ngettext, number
from bot.present.markup import Markup

MAX_WORDS_SHOWN = 12
# A word with a smaller chance of being the answer gives nothing away.
GIVEAWAY = 1 / 50


class HintParts(NamedTuple):
    words: WordList
    lead: Sequence[str]
    """The word, its bits, and how far it narrows the field."""
    details: Sequence[Sequence[str]] = ()
    """Paragraphs of alternatives and other figures."""

    def text(self, asked_list: str, markup: Markup, *, details: bool = True) -> str:
        shown = [self.lead, *(self.details if details else ())]
        if self.words.name != asked_list:
            text = _("No word of the {name} list fits. This hint uses a wider one: {wider}.")
            wider = list_title(self.words.name, markup)
            shown.append([text.format(name=markup.literal(asked_list), wider=wider)])
        return with_spoiler_note(paragraphs(shown), markup)


def advised(word: Word, chance: float, markup: Markup) -> str:
    """`chance` is that of the word being an answer."""
    is_hidden = chance >= GIVEAWAY
    return markup.spoiler(markup.spelled(word)) if is_hidden else markup.word(markup.spell(word))


def play_line(word: Word, chance: float, markup: Markup) -> str:
    return markup.bold(_("Play {word}").format(word=advised(word, chance, markup)))


def bits_line(bits: float, *, possible: bool) -> str:
    text = _("{bits} bits · could be it") if possible else _("{bits} bits · can't be it")
    return text.format(bits=number(bits, ".2f"))


def narrowing(count: int, worst: int) -> str:
    text = _("Cuts {count} words to {worst} or fewer.")
    if worst == 1:
        text = _("Tells all {count} words apart.")
    return text.format(count=number(count), worst=number(worst))


def candidate_lines(words: Sequence[Word], markup: Markup) -> list[str]:
    text = ngettext("{count} possible answer left", "{count} possible answers left", len(words))
    left = text.format(count=number(len(words)))
    if len(words) > MAX_WORDS_SHOWN:
        return [markup.aside(left)]
    return [markup.bold(left), markup.spoiler(markup.spelled(*words))]


def list_title(name: str, markup: Markup) -> str:
    """A label that stands apart from any sentence."""
    if name == DICTIONARY:
        return _("the whole dictionary")
    return _("the {name} list").format(name=markup.literal(name))


def with_spoiler_note(text: str, markup: Markup) -> str:
    if not (markup.in_chat and "||" in text):
        return text
    note = markup.aside(_("Tap a gray bar to see what could be the answer."))
    return f"{text}\n{note}"


def paragraphs(parts: Sequence[Sequence[str]]) -> str:
    return "\n\n".join("\n".join(lines) for lines in parts if lines)
