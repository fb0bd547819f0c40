import re

import pytest

from bot.engine.analysis.coach import Coach
from bot.engine.analysis.hint import give_hint
from bot.engine.analysis.review import review
from bot.engine.analysis.variants.classic import ClassicGame
from bot.engine.game.scoring import play
from bot.engine.results import Strategy
from bot.engine.solver import Solver
from bot.engine.words.library import Library
from bot.engine.words.wordlist import Vocabulary, WordList
from bot.look import Look
from bot.present.markup import DiscordMarkup
from bot.present.wording.modes import hint_parts, review_parts, solution_text

MARKUP = DiscordMarkup(Look())
ATCH = WordList.of("atch", [f"{first}atch" for first in "bchlmw"], ["climb", "fuzzy"])


def reviewed(guesses, answer, *, tries=6, gave_up=False):
    graded = review(Solver(ATCH, tries=tries), guesses.split(), answer, strategy=Strategy.OPTIMAL)
    return review_parts(graded, MARKUP).text(MARKUP, gave_up=gave_up)


@pytest.mark.parametrize(
    ("guesses", "options", "outcome"),
    [
        ("batch watch", {}, "Solved in 2 guesses."),
        ("batch catch", {"tries": 2}, "Lost. Not found in 2 guesses."),
        ("batch", {"gave_up": True}, "Given up. Not found in 1 guess."),
        ("batch", {}, "Unfinished. Not found in 1 guess."),
    ],
)
def test_a_review_opens_with_how_the_game_ended(guesses, options, outcome):
    assert reviewed(guesses, "watch", **options).splitlines()[1] == outcome


def test_a_lucky_win_is_not_scolded():
    assert "`WATCH`\nIt won, on a 1 in 6 chance. **CLIMB** tells more, on average.\n" in reviewed(
        "watch", "watch"
    )


def test_a_better_word_that_was_the_answer_would_have_won():
    assert "**HATCH** would have won." in reviewed("climb fuzzy", "hatch")


@pytest.mark.parametrize(
    ("guesses", "is_hidden"),
    [
        ((), False),
        (("crane", "dodge"), True),
        (("crane", "toils"), True),
        (("crane", "biped"), True),
    ],
)
def test_a_hint_hides_the_words_that_could_give_the_answer_away(guesses, is_hidden):
    library = Library()
    adviser = Coach().for_elsewhere(library, library.get("dictionary"), Vocabulary.FAMILIAR)
    hint = give_hint([adviser], play(guesses, "biome"), top=30)
    text = hint_parts(hint, MARKUP).text("dictionary", MARKUP)
    possible = {word.upper() for word in hint.advice.candidates}
    in_view = set(re.findall("[A-Z]{5}", re.sub(r"\|\|.*?\|\|", "", text)))
    named = set(re.findall("[A-Z]{5}", text)) & possible
    assert named
    assert in_view & possible == (set() if is_hidden else named)
    assert ("gray bar" in text) == is_hidden


def test_a_long_row_has_its_figures_below_it_and_a_won_row_none():
    words = WordList.of("two", ["unmute", "uncute"])
    text = solution_text(
        ClassicGame(words, Solver(words).solve("unmute"), Strategy.ENTROPY), "two", MARKUP
    )
    assert "`UNCUTE`\n-# 1.00 bits · 1 left\n🟩🟩🟩🟩🟩🟩 `UNMUTE`\nSolved in 2" in text
