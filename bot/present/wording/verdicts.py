"""Grades as plain sentences, in every mode. An empty one has nothing to say."""

from bot.engine.analysis.grades import NOISE, Edge, Left
from bot.engine.words.library import DICTIONARY
from bot.engine.words.wordlist import WordList
from bot.present.i18n import _, ngettext, number
from bot.present.markup import Markup

EXCELLENT, GOOD, FAIR = 97, 85, 60
LUCK_MARGIN = 20
# A whole game's luck is a mean, so it strays less far from 50.
GAME_LUCK_MARGIN = 12
NOTABLE_RISK = 0.01
MAX_WORDS_NAMED = 8


def game_verdict(skill: int, luck: int | None) -> str:
    by_skill = (_("Excellent play."), _("Good play."), _("A fair game."), _("A poor game."))
    return f"{by_skill[_level(skill)]} {_fortune(luck, GAME_LUCK_MARGIN)}".rstrip()


def quality(skill: int, luck: int | None) -> str:
    by_skill = (
        _("An excellent guess."),
        _("A good guess."),
        _("A fair guess."),
        _("A weak guess."),
    )
    return f"{by_skill[_level(skill)]} {_fortune(luck, LUCK_MARGIN)}".rstrip()


def better_word(edge: Edge, skill: int, markup: Markup, *, is_last_try: bool = False) -> str:
    """Why the recommended word was better. It claims only what the figures show."""
    if skill == 100:
        return ""
    if is_last_try and edge.chance > NOISE:
        text = _("{word} was likelier to be right.")
    elif skill >= EXCELLENT:
        text = _("{word} was a touch better.")
    elif edge.safety >= NOTABLE_RISK:
        text = _("{word} was less likely to run out of tries.")
    elif edge.bits > NOISE:
        text = _("{word} tells more, on average.")
    elif edge.chance > NOISE:
        text = _("{word} was likelier to be right.")
    elif edge.guesses > NOISE:
        text = _("{word} wins sooner, on average.")
    else:
        text = _("The solver prefers {word}.")
    return text.format(word=markup.bold(markup.spelled(edge.word)))


def words_left(left: Left, words: WordList, markup: Markup) -> str:
    """Familiar words are named, and rare ones counted."""
    named, rare = markup.spelled(*left.familiar, gap=", "), left.words - len(left.familiar)
    if not left.words:
        return none_fits(words)
    if not left.is_sifted or len(left.familiar) > MAX_WORDS_NAMED:
        text = ngettext(
            "Your guess left {count} word.", "Your guess left {count} words.", left.words
        )
        return text.format(count=number(left.words))
    if not named:
        text = ngettext(
            "Your guess left {count} rare word.", "Your guess left {count} rare words.", rare
        )
    elif rare:
        text = ngettext(
            "Words left: {words}, and {count} rare word.",
            "Words left: {words}, and {count} rare words.",
            rare,
        )
    else:
        text = ngettext("Word left: {words}.", "Words left: {words}.", left.words)
    return text.format(words=named, count=number(rare))


def none_fits(words: WordList) -> str:
    if words.name == DICTIONARY:
        return _("No word in the dictionary fits.")
    return _("No word that the solver knows fits.")


def not_graded() -> str:
    return _("This guess is not graded.")


def _level(skill: int) -> int:
    return sum(skill < bar for bar in (EXCELLENT, GOOD, FAIR))


def _fortune(luck: int | None, margin: int) -> str:
    if luck is None or abs(luck - 50) < margin:
        return ""
    return _("The colors were lucky.") if luck > 50 else _("The colors were unlucky.")
