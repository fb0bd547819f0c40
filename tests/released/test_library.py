import doctest
import inspect
from pkgutil import resolve_name

import pytest

from bot.engine import AdversarySolver, BoardsSolver, Mode
from bot.engine.analysis.modes import ModeCoach
from bot.engine.daily import daily_word
from bot.engine.library import Library
from bot.engine.listfile import read_list_file
from bot.engine.results import Strategy
from bot.engine.review import review
from bot.engine.round import Round
from bot.engine.rows import read_rows
from bot.engine.rules import Rules
from bot.engine.scoring import score
from bot.engine.solver import Budget, Solver
from bot.engine.wordlist import WordList
from bot.errors import RefusalError
from tests.released.frozen_files import RELEASES

WORDS = WordList.of("atch", ["batch", "hatch", "latch", "match"], guesses=["blimp"])

# Callers unpack these, so they can gain no field.
CLOSED_TUPLES = {
    "scoring:Turn": "guess colors",
    "round:Move": "word player",
    "results:Advice": "candidates hints",
    "results:Rating": "word bits possible patterns worst ruled_out",
    "results:Rank": "place exact",
    "results:Step": "guess colors bits remaining",
}
OPEN_TUPLES = {
    "results:BestPlay": "guess expected failures proven estimated",
    "results:Solution": "answer steps solved proven openers_tried",
    "results:Plan": "games tries proven unwinnable openers_tried tied",
    "results:GameState": "turns candidates guesses tries_left",
    "review:Grade": "turn before after bits gained best skill luck ignored",
    "review:Review": "words grades solution",
    "round:Round": "secret rules starter moves hints_used gave_up other_secrets",
    "rules:Rules": (
        "list_name length tries hard spellcheck private players hints look kind day"
        " mode language letters capitals any_length"
    ),
    "rules:Look": "style contrast",
    "wordlist:WordList": "name answers guesses alphabet language",
    "listfile:ListFile": "path words skipped",
}
# Required arguments, optional ones in order, and those that are passed by keyword.
SIGNATURES = {
    "scoring:score": ("guess answer", "", ""),
    "scoring:color_letters": ("colors", "", ""),
    "round:Round": ("secret", "rules starter moves hints_used gave_up other_secrets", ""),
    "round:Round.guess": ("self typed", "player is_word answers", ""),
    "round:Round.take_hint": ("self", "player", ""),
    "round:Round.give_up": ("self", "", ""),
    "library:Library": ("", "host_lists language", ""),
    "library:Library.get": ("self name", "length", ""),
    "wordlist:WordList": ("name answers guesses", "alphabet language", ""),
    "wordlist:WordList.of": ("name answers", "guesses alphabet language", ""),
    "listfile:read_list_file": ("path", "alphabet", ""),
    "rows:read_rows": ("text", "alphabet", ""),
    "definitions:define": ("word", "", ""),
    "review:review": ("solver guesses answer", "", "hard strategy"),
    "solver:Budget": ("", "seconds", "steps"),
    "solver:Budget.cancel": ("self", "", ""),
    "solver:Solver": ("words", "", "tries"),
    "solver:Solver.candidates": ("self turns", "", ""),
    "solver:Solver.hint": ("self", "turns", "hard top budget"),
    "solver:Solver.rate": ("self guess", "turns", ""),
    "solver:Solver.openers": ("self", "", "top answers_only budget"),
    "solver:Solver.opener_rank": ("self word", "", "answers_only"),
    "solver:Solver.best_play": ("self", "turns", "hard budget prefer"),
    "solver:Solver.solve": ("self answer", "", "strategy opener hard budget workers"),
    "solver:Solver.plan": (
        "self",
        "",
        "strategy opener hard budget workers openers progress checkpoint",
    ),
    "solver:Solver.rank": ("self word", "", "answers_only budget"),
    "solver:Solver.outlook": ("self guess", "turns", "hard budget"),
    "solver:Solver.pattern_matrix": ("self", "guesses answers", ""),
    "daily:daily_word": ("answers key day", "", ""),
    ":Library.in_language": ("self language", "", ""),
    ":Alphabet.of": ("letters", "capitals", ""),
    ":Rules.of": ("words", "", "mode hard"),
    ":check_strategy_file": ("solver path", "", "hard"),
    ":decode_pattern": ("code length", "", ""),
    ":BoardsSolver": ("words boards", "", "tries"),
    ":BoardsSolver.hint": ("self", "rows", "top budget"),
    ":BoardsSolver.options": ("self", "rows", "top budget"),
    ":BoardsSolver.candidates": ("self", "rows", ""),
    ":BoardsSolver.rate": ("self guess", "rows", ""),
    ":BoardsSolver.luck": ("self guess rows secrets", "", ""),
    ":BoardsSolver.solve": ("self secrets", "", "opener budget"),
    ":AdversarySolver": ("words", "", ""),
    ":AdversarySolver.reply": ("self guess", "turns", ""),
    ":AdversarySolver.shortest_win": ("self", "turns", "hard budget"),
    ":AdversarySolver.advice": ("self", "turns", "hard budget"),
    "analysis.review:review": ("solver guesses answer", "", "hard strategy"),
    "analysis.assist:assist": ("adviser turns", "", "hard"),
    "analysis.coach:Coach": ("", "", ""),
    "analysis.coach:Coach.for_elsewhere": ("self library words vocabulary", "", ""),
    "analysis.modes:ModeCoach": ("", "", ""),
    "analysis.modes:ModeCoach.hint": ("self lists rules rows budget", "", "top prove"),
    "analysis.modes:ModeCoach.review": ("self lists game budget", "", ""),
    "analysis.modes:ModeCoach.solve": ("self lists rules given budget", "", "opener prove"),
}
ENUMS = {
    "results:Strategy": {
        "ENTROPY": "entropy",
        "OPTIMAL": "optimal",
        "MINIMAX": "minimax",
        "MOST_GROUPS": "most-groups",
    },
    "scoring:Color": {"GRAY": 0, "YELLOW": 1, "GREEN": 2},
    "rules:Kind": {"RANDOM": "random", "DAILY": "daily", "CHALLENGE": "challenge", "RACE": "race"},
    "rules:Players": {"ANYONE": "anyone", "TURNS": "turns", "ME": "me"},
    "rules:Style": {"GRID": "grid", "PICTURE": "picture", "TEXT": "text", "TILES": "tiles"},
    ":Mode": {it.upper(): it for it in ("classic", "two", "four", "eight", "adversary")},
}


def engine(name):
    return resolve_name(f"bot.engine.{name}".replace(".:", ":"))


@pytest.mark.parametrize(
    "page",
    [page for release in RELEASES for page in sorted(release.glob("*.txt"))],
    ids=lambda page: f"{page.parent.name}-{page.stem}",
)
def test_the_documented_examples_run(page):
    result = doctest.testfile(str(page), module_relative=False, encoding="utf-8")
    assert result.attempted
    assert not result.failed


@pytest.mark.parametrize(("name", "fields"), CLOSED_TUPLES.items())
def test_a_result_that_is_unpacked_has_the_same_fields(name, fields):
    assert list(engine(name)._fields) == fields.split()


@pytest.mark.parametrize(("name", "fields"), OPEN_TUPLES.items())
def test_other_values_only_gain_fields_with_defaults(name, fields):
    released, value = fields.split(), engine(name)
    assert list(value._fields[: len(released)]) == released
    assert set(value._fields[len(released) :]) <= set(value._field_defaults)


@pytest.mark.parametrize("name", SIGNATURES)
def test_a_released_call_still_binds(name):
    required, optional, keywords = (names.split() for names in SIGNATURES[name])
    signature, positional = inspect.signature(engine(name)), required + optional
    signature.bind(*required)
    assert signature.bind(*positional).arguments == {each: each for each in positional}
    signature.bind(**dict.fromkeys(positional + keywords))


@pytest.mark.parametrize(("name", "members"), ENUMS.items())
def test_enum_members(name, members):
    assert {member: engine(name)[member].value for member in members} == members


def test_the_default_rules():
    assert Rules()[:8] == ("common", 5, 6, False, False, False, "anyone", True)
    assert (Rules().look.style, Rules().look.contrast, Rules().kind) == ("grid", False, "random")


def test_a_round():
    game = Round("voice").guess("crane", 7)
    assert game.turns == (("crane", score("crane", "voice")),)
    assert game.moves == (("crane", 7),)
    assert (game.tries_left, game.won, game.over) == (5, False, False)
    assert game.guess("voice").won
    assert game.give_up().over
    assert game.take_hint().hints_used == 1


def test_a_refusal_takes_any_text():
    assert str(RefusalError("Any {text} at all.")) == "Any {text} at all."
    with pytest.raises(RefusalError, match="4 letters"):
        Round("voice").guess("cran")


@pytest.mark.parametrize("name", ["common", "full", "dictionary"])
@pytest.mark.parametrize("length", range(4, 9))
def test_the_built_in_lists(name, length):
    words = Library().get(name, length)
    assert (words.name, words.length, words.tries) == (name, length, 8 if length == 4 else 6)
    assert words.has_answer(words.answers[-1])
    assert words.has_guess(words.answers[0])


def test_a_list_file(tmp_path):
    (tmp_path / "words.txt").write_text("Crane\nslate\nox\n")
    file = read_list_file(tmp_path / "words.txt")
    assert (file.words, file.skipped) == (("crane", "slate"), ("ox",))


def test_what_the_solver_returns():
    solver, turns = Solver(WORDS), read_rows("catch:bgggg")
    assert solver.candidates(Round("hatch").guess("batch").turns) == ("hatch", "latch", "match")
    assert solver.rate("blimp", turns) == ("blimp", 2.0, False, 4, 1, 0.75)
    assert solver.openers(top=1)[0].word == "blimp"
    assert solver.opener_rank("blimp") == 1
    assert solver.best_play(turns, budget=Budget(60))[:4] == ("blimp", 2.0, 0, True)
    solution = solver.solve("latch")
    assert [(step.guess, step.remaining) for step in solution.steps] == [("blimp", 1), ("latch", 1)]
    assert solution.solved
    assert review(solver, ["latch"], "latch").solution == solution


@pytest.mark.parametrize("strategy", [Strategy.ENTROPY, Strategy.OPTIMAL])
def test_a_plan(strategy):
    plan = Solver(WORDS).plan(strategy=strategy, opener="blimp")
    assert (plan.opener, plan.total, plan.average) == ("blimp", 8, 2.0)
    assert (plan.distribution, plan.failures, plan.hardest(1)) == ({2: 4}, [], ["batch"])


def test_the_main_names():
    names = """score color_letters Color Turn read_rows Round Rules Mode Library WordList Alphabet
        read_list_file Solver BoardsSolver AdversarySolver Strategy Budget GameState
        check_strategy_file decode_pattern RefusalError"""
    assert all(callable(engine(f":{name}")) for name in names.split())


def test_the_daily_words():
    words = [daily_word(WORDS.answers, "key", day) for day in range(1, 10)]
    assert words == ["hatch", "latch", "batch", "match"] * 2 + ["hatch"]


def test_what_the_solvers_of_the_modes_return():
    rating = BoardsSolver(WORDS, 2).rate("blimp")
    assert (rating.word, rating.chance, rating.bits, rating.left) == ("blimp", 0, 4, 2)
    assert (rating.expected, rating.risk) == (3, 0)
    assert AdversarySolver(WORDS).reply("batch").colors == score("batch", "match")


def test_the_coach_of_several_boards():
    coach, rules = ModeCoach(), Rules.of(WORDS, mode=Mode.TWO)
    game = Round("batch", rules, other_secrets=("match",)).guess("blimp")
    hint = coach.hint([WORDS], rules, [board.turns for board in game.boards], Budget())
    assert (hint.words, hint.candidates, hint.tries_left) == (WORDS, (("batch",), ("match",)), 6)
    assert hint.options[0].word in ("batch", "match")
    solved = coach.solve([WORDS], rules, game.secrets, Budget(), opener=["blimp"])
    assert (solved.secrets, len(solved.steps), solved.steps[0].guess) == (game.secrets, 3, "blimp")
    graded = coach.review([WORDS], game.guess("batch").guess("match"), Budget())
    assert [grade.step.guess for grade in graded.grades] == ["blimp", "batch", "match"]
    assert (graded.grades[-1].skill, graded.solution.secrets) == (100, game.secrets)


def test_the_coach_of_the_adversary():
    coach, rules = ModeCoach(), Rules.of(WORDS, mode=Mode.ADVERSARY)
    hint = coach.hint([WORDS], rules, [()], Budget(), prove=True)
    assert (hint.candidates, hint.win.guesses) == (WORDS.answers, ("blimp", "hatch"))
    solved = coach.solve([WORDS], rules, [], Budget(), prove=True)
    assert ([turn.guess for turn in solved.turns], solved.proven) == (["blimp", "hatch"], True)
    game = Round("batch", rules).guess("blimp", answers=WORDS.answers)
    graded = coach.review([WORDS], game.guess("hatch", answers=WORDS.answers), Budget())
    assert [(grade.before, grade.after) for grade in graded.grades] == [(4, 1), (1, 1)]
