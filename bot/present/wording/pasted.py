"""How a paste was read: what was assumed, and what was skipped."""

from bot.engine.analysis.pasted import PastedGame
from bot.engine.analysis.vocabulary import unknown_words
from bot.engine.parsing.rows import Paste
from bot.engine.words.library import Library
from bot.engine.words.wordlist import WordList
from bot.present.i18n import _, ngettext
from bot.present.markup import Markup
from bot.present.wording.refusals import worded
from bot.present.wording.refusals.advice import in_dictionary

MAX_SKIPPED_SHOWN = 4
MAX_SKIPPED_LENGTH = 32


def reading_lines(game: PastedGame, library: Library, words: WordList, markup: Markup) -> list[str]:
    """`library` is in the language of the `words`."""
    lines = []
    if unknown := unknown_words(library, words, (*game.guesses, *game.secrets)):
        note = ngettext(
            "{words} is not in the dictionary, and may be a typo.",
            "{words} are not in the dictionary, and may be typos.",
            len(unknown),
        )
        note = note.format(words=markup.alphabet.upper(", ".join(unknown)))
        lines.append(in_dictionary(note, words.language) if words.language else note)
    return lines + assumption_lines(game, markup)


def assumption_lines(game: PastedGame | Paste, markup: Markup) -> list[str]:
    """A refusal has these too, since a wrong assumption or a skipped line may be its cause."""
    lines = []
    if game.notes:
        lines.append(" ".join(map(worded, game.notes)))
    if game.skipped:
        shown = [markup.quote(it, MAX_SKIPPED_LENGTH) for it in game.skipped[:MAX_SKIPPED_SHOWN]]
        if more := len(game.skipped) - len(shown):
            shown.append(
                ngettext("{count} more line", "{count} more lines", more).format(count=more)
            )
        lines.append(markup.aside(_("Skipped: {lines}").format(lines=" · ".join(shown))))
    return lines
