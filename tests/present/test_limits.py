"""The coach's longest reply of each kind, against Discord's limits and a phone's width."""

import re
from itertools import product

import pytest

from bot.engine.analysis.assist import Assist
from bot.engine.analysis.grades import Left
from bot.engine.analysis.hint import Hint
from bot.engine.analysis.letters import LetterCount
from bot.engine.analysis.openers import Openers
from bot.engine.analysis.review import MAX_WORDS_NAMED, Grade, Review
from bot.engine.analysis.variants.classic import ClassicGame
from bot.engine.game.rules import LENGTHS, TRIES
from bot.engine.game.scoring import Color, Turn
from bot.engine.parsing.rows import MAX_ROWS
from bot.engine.results import Advice, BestPlay, Rating, Solution, Step, Strategy
from bot.engine.words.alphabet import MAX_LETTERS, languages
from bot.engine.words.wordlist import WordList
from bot.errors import Message
from bot.look import Look, Style
from bot.present.i18n import translated
from bot.present.markup import DiscordMarkup
from bot.present.wording import advice, analysis, modes
from bot.present.wording.assist import assist_text
from bot.present.wording.board.limits import MAX_FRAMED, size
from tests.strategies import ALPHABET

NAME = "_".join("n" * 16) + "n"
MANY = 200_000

pytestmark = [
    pytest.mark.parametrize("style", [Style.GRID, Style.TEXT]),
    pytest.mark.parametrize("length", LENGTHS),
]


@pytest.fixture(autouse=True, params=languages())
def in_each_language(request):
    with translated(request.param):
        yield


def assert_fits(text):
    assert size(text) <= MAX_FRAMED
    for table in re.findall(r"```\n(.*?)\n```", text, re.DOTALL):
        assert max(map(len, table.splitlines())) <= analysis.PHONE_COLUMNS


def parts(length):
    word = ALPHABET[:length]
    words = WordList(NAME, (word,) * MANY, (word,) * 2 * MANY)
    turn = Turn(word, (Color.YELLOW,) * length)
    rating = Rating(word, 12.34, True, 3**length, MANY, 1.0)
    steps = (Step(*turn, 12.34, MANY),) * TRIES[length]
    return words, turn, rating, Solution(word, steps, solved=False, openers_tried=100)


def test_hints_and_assists(style, length):
    words, turn, rating, _ = parts(length)
    markup, other = DiscordMarkup(Look(style)), rating._replace(word="z" * length)
    fits = {f"{number:0{length}}": 0.25 for number in range(1000)}
    for left, failures in product((advice.MAX_WORDS_SHOWN, MANY), (0, 1)):
        play = BestPlay(turn.guess, 10.0, failures, proven=False)
        hint = Hint(words, Advice(words.answers[:left], (other,) * 5), play, False, rating)
        assert_fits(modes.hint_parts(hint, markup).text(NAME.upper(), markup))
        assert_fits(assist_text(Assist(words, (turn,) * MAX_ROWS, fits, 99, hint, False), markup))


def test_solutions(style, length):
    words, _, _, solution = parts(length)
    markup = DiscordMarkup(Look(style))
    assert_fits(
        modes.solution_text(
            ClassicGame(words, solution, Strategy.OPTIMAL, True), NAME.upper(), markup
        )
    )


def test_reviews(style, length):
    words, turn, rating, solution = parts(length)
    clue = Message.of("known_not_in_position", letter="A", position=1)
    best, left = rating._replace(possible=False), words.answers[:MAX_WORDS_NAMED]
    grade = Grade(turn, MANY, MANY, 12.34, 12.34, best, 84, 5, str(clue), clue, left, 0.5)
    grade = grade._replace(words_left=Left(100, left, is_sifted=True))
    review, markup = Review(words, (grade,) * words.tries, solution), DiscordMarkup(Look(style))
    worded = modes.review_parts(review, markup)
    assert_fits(worded.text(markup) + worded.figures(markup))


def test_analysis(style, length):
    words, _, rating, _ = parts(length)
    markup = DiscordMarkup(Look(style))
    named = MANY, rating._replace(word="z" * length)
    openers = Openers(words, True, (rating,) * 10, named, False, False, False)
    assert_fits(analysis.openers_text(openers, markup))
    for most in (9, 999, MANY // 2):
        counts = [LetterCount("a", most, (most,) * length)] * MAX_LETTERS
        assert_fits(analysis.letters_text(counts, words, markup))
