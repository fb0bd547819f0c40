import re

import pytest

from bot.engine.analysis.modes import ModeCoach
from bot.engine.game.round import Round
from bot.engine.game.rules import Mode, Rules
from bot.engine.solver import Budget
from bot.engine.words.alphabet import Alphabet
from bot.engine.words.wordlist import WordList
from bot.look import Look
from bot.present.markup import DiscordMarkup
from bot.present.wording import modes

WORDS = WordList.of("few", ["batch", "catch", "hatch", "sound", "mound"], ["cobra", "fuzzy"])
MARKUP = DiscordMarkup(Look())


def round_of(secrets, guesses="", words=WORDS, **choices):
    secret, *others = secrets.split()
    mode = {0: Mode.ADVERSARY, 1: Mode.TWO, 3: Mode.FOUR}[len(others)]
    game = Round(secret, Rules.of(words, mode=mode, **choices), other_secrets=tuple(others))
    for guess in guesses.split():
        game = game.guess(guess, answers=words.answers)
    return game


def hint(game, words=WORDS):
    found = ModeCoach().hint([words], game.rules, [each.turns for each in game.boards], Budget())
    markup = DiscordMarkup(Look(), words.alphabet)
    return modes.hint_parts(found, markup).text(words.name, markup)


def review(game):
    return modes.review_parts(ModeCoach().review([WORDS], game, Budget()), MARKUP)


@pytest.mark.parametrize(
    ("game", "opening"),
    [
        (
            round_of("hatch sound", "mound"),
            "**Play ||SOUND||**\nNo other word fits board 2.\n",
        ),
        (
            round_of("hatch sound", "fuzzy"),
            "**Play ||MOUND||**\n1.00 bits · could solve a board\n"
            "Cuts a board's 2.5 words to 1.8, on average.\n",
        ),
        (
            round_of("hatch sound", "sound", tries=3),
            "**Play `COBRA`**\n1.58 bits\nIts colors will give away every word",
        ),
        (
            round_of("mound sound", "fuzzy"),
            "**Play ||MOUND||**\n2.00 bits · could solve a board\n"
            "It is sure to solve one of the boards 1, 2.\n\nExpect 2 guesses",
        ),
        (
            round_of("hatch", "fuzzy"),
            "**Play `COBRA`**\n1.58 bits · can't be it\nTells all 3 words apart.\n\n"
            "A win in 2 guesses: ||COBRA → HATCH||\nNo win is shorter.",
        ),
        (round_of("hatch", "fuzzy cobra"), "**Play ||HATCH||**\nIt is the only word"),
    ],
)
def test_a_hint_leads_with_the_word_and_why_and_hides_the_answers(game, opening):
    text = hint(game)
    assert text.startswith(opening)
    assert text.endswith("Tap a gray bar to see what could be the answer.")
    in_view = re.sub(r"\|\|.*?\|\|", "", text).lower()
    assert not [word for word in WORDS.answers if word in in_view]


def test_a_hint_says_when_the_tries_cannot_suffice():
    assert "Too few tries are left" in hint(round_of("hatch sound", "fuzzy", tries=2))
    assert "only 1 try left" in hint(round_of("hatch", "fuzzy", tries=2))


def test_words_are_in_their_alphabets_capitals():
    words = WordList.of("tr", ["hızır", "hizir"], alphabet=Alphabet.of("hıirz"))
    assert "||HİZİR HIZIR||" in hint(round_of("hızır hizir", words=words), words)


def test_a_review_of_several_boards_opens_with_a_verdict_and_ends_with_the_solver():
    graded = review(round_of("hatch sound", "mound batch sound hatch"))
    verdict, *rows, solver = graded.text(MARKUP).split("\n\n")
    assert verdict.startswith("**Review of HATCH, SOUND**\nSolved both boards in 4 guesses.\n")
    assert rows[1].startswith("**2 BATCH**\n⬛🟩🟩🟩🟩\u2003⬛⬛⬛⬛⬛\n")
    assert "Words left: CATCH, HATCH, SOUND. **SOUND** was certain by now" in rows[1]
    assert f"1   MOUND   {graded.review.solution.guesses[0].upper()}" in solver


def test_a_review_of_the_adversary_says_why_it_has_no_luck():
    graded = review(round_of("hatch", "fuzzy batch"))
    text = graded.text(MARKUP)
    assert text.splitlines()[1] == "Unfinished. Not cornered after 2 guesses."
    assert "There is no luck" in text
    assert "`BATCH`\nA fair guess. Your guess left 2 words. **COBRA** wins 1 guess sooner." in text
    assert [bar.label for bar in graded.chart(MARKUP).bars] == ["FUZZY skill", "BATCH skill"]


@pytest.mark.parametrize("secrets", ["hatch", "hatch sound"])
def test_a_round_given_up_at_once_still_shows_the_solvers_game(secrets):
    text = review(round_of(secrets).give_up()).text(MARKUP, gave_up=True)
    assert "\nGiven up. There is no guess to review.\n\n**The solver takes" in text
    assert re.search(r"Solver\n1 +[A-Z]{5}\n", text)


@pytest.mark.parametrize("secrets", ["hatch", "hatch sound"])
def test_a_review_of_a_loss_says_so(secrets):
    game = round_of(secrets, "fuzzy batch", tries=2)
    assert review(game).text(MARKUP).splitlines()[1].startswith("Lost. ")
