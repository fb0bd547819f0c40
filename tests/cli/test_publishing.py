"""`compare`, rankings, and what reports and charts say about themselves."""

import csv
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest
from PIL import Image

from bot.engine.words.library import Library

ATCH = "--answers", "answers.txt", "--guesses", "guesses.txt"
PAIRS = "compare", *ATCH, "--opener", "batch", "--opener", "BLIMP"
RANK = "bench", *ATCH, "--strategy", "optimal", "--openers", "all", "--top"
SIZES = "4 answers · 7 allowed guesses"


@pytest.fixture(autouse=True)
def files(monkeypatch):
    monkeypatch.setattr(sys, "path", list(sys.path))
    monkeypatch.setattr("bot.cli.compare.cores", lambda: 1)
    Path("answers.txt").write_text("batch hatch latch match")
    Path("guesses.txt").write_text("blimp fuzzy climb")
    Path("=<mine>.py").write_text(
        "def last(state):\n    return state.candidates[-1]\ndef broken(state):\n    return 1 / 0\n"
    )


def texts(path):
    return [it.text for it in ElementTree.parse(path).iter("{http://www.w3.org/2000/svg}text")]


def test_a_comparison_has_a_row_for_each_pair_in_each_mode_best_first(wordguess):
    command = *PAIRS, "--strategy", "optimal", "--strategy", "entropy", "--hard", "--tries", 3

    rows = wordguess(*command, "--json").json["rows"]

    keys = "opener", "strategy", "hard", "total", "average", "worst", "failures", "proven"
    table = [tuple(row[key] for key in keys) for row in rows]
    assert len(table) == 8
    assert table[0] == ("blimp", "optimal", False, 8, 2.0, 2, 0, True)
    assert table[-1] == ("batch", "entropy", True, 10, 2.5, 4, 1, False)
    text = wordguess(*command).out
    assert "BLIMP optimal no 8 2.0000 2 0 yes" in " ".join(text.split())
    assert "BATCH in hard mode: no strategy wins every game" in text


def test_a_function_s_name_stays_text_in_the_files(wordguess):
    outputs = "--csv", "rows.csv", "--chart", "rows.SVG"

    assert wordguess(*PAIRS, "--strategy", "=<mine>.py:last", "--tries", 3, *outputs).status == 0

    best, worst = csv.DictReader(Path("rows.csv").read_text().splitlines())
    assert (best["opener"], best["strategy"], best["total"]) == ("blimp", "'=<mine>.py:last", "8")
    assert (worst["failures"], worst["games_of_4"], worst["guess_count"]) == ("1", "1", "7")
    assert {"BLIMP =<mine>.py:last", "2.0000", "2.5000", "lost"} <= set(texts("rows.SVG"))


@pytest.mark.slow
def test_workers_run_a_user_s_function_and_report_its_mistake(wordguess, monkeypatch):
    monkeypatch.setattr("bot.cli.compare.cores", lambda: 2)

    rows = wordguess(*PAIRS, "--strategy", "=<mine>.py:last", "--json").json["rows"]
    broken = wordguess(*PAIRS, "--strategy", "=<mine>.py:broken")

    assert [row["total"] for row in rows] == [8, 10]
    assert (broken.status, broken.out) == (2, "")
    assert "line 4: ZeroDivisionError" in broken.err


def test_openers_to_compare_may_come_from_a_file(wordguess):
    rows = wordguess(*PAIRS, "--openers", "guesses.txt", "--json").json["rows"]

    assert [row["opener"] for row in rows] == ["blimp", "climb", "batch", "fuzzy"]


@pytest.mark.parametrize(
    ("flag", "first", "last"),
    [("--opener", "batch", "blimp"), ("--strategy", "optimal", "minimax")],
)
def test_bench_takes_the_last_of_a_repeated_flag_and_points_to_compare(
    wordguess, flag, first, last
):
    once = wordguess("bench", *ATCH, flag, last, "--json")

    twice = wordguess("bench", *ATCH, flag, first, flag, last, "--json")

    assert twice.json | {"seconds": 0} == once.json | {"seconds": 0}
    assert "wordguess compare" in twice.err
    assert not once.err


def test_a_ranking_has_exact_totals_and_names_what_ties_with_its_last(wordguess):
    result = wordguess(*RANK, 3, "--json").json

    ranking = [(it["opener"], it["total"]) for it in result["ranking"]]
    assert ranking == [("blimp", 8), ("climb", 8), ("batch", 10)]
    assert result["tied_last"] == ["hatch", "latch", "match"]
    assert "1 BLIMP 8 2.0000 1 CLIMB 8 2.0000 3 BATCH" in " ".join(wordguess(*RANK, 3).out.split())
    assert "No other opener can win" in wordguess(*RANK, 3, "--tries", 2).out
    assert "openers, proven" not in wordguess(*RANK, 3, "--seconds", 0).out


@pytest.mark.parametrize(
    "command",
    [
        *("bench", "bench --mode two --games 2", "bench --mode adversary", "compare", "openers"),
        *("letters", "hint", "solve match", "review batch match"),
    ],
)
def test_every_report_says_how_many_answers_and_guesses_it_used(wordguess, command):
    record = wordguess(*command.split(), *ATCH, "--json").json

    assert (record["answer_count"], record["guess_count"]) == (4, 7)
    assert SIZES in wordguess(*command.split(), *ATCH).out
    assert "4 allowed guesses (the answers alone)" in wordguess(*command.split(), *ATCH[:2]).out


@pytest.mark.parametrize(
    ("command", "strategy", "average"),
    [
        (
            "bench --strategy minimax --hard",
            "Minimax play from BLIMP · hard mode",
            "2.0000 guesses",
        ),
        ("bench --mode two --games 2", "play on 2 boards", "guesses on average"),
        ("compare", "BLIMP entropy", "2.0000"),
        ("openers --rank-by worst", "smallest worst group", "BLIMP leaves 1.0 answers on average"),
        ("letters", "contain each letter", "4.75 different letters"),
        ("review blimp match", "against entropy play", "Skill 100 on average"),
    ],
)
def test_every_chart_states_its_list_strategy_and_average(wordguess, command, strategy, average):
    def draw(name, *flags):
        assert wordguess(*command.split(), *ATCH, "--chart", name, *flags).status == 0
        return name

    said = " ".join(texts(draw("chart.svg")))
    assert all(it in said for it in (f"the answers list · {SIZES}", strategy, average))
    with Image.open(draw("print.png", "--theme", "light", "--size", "print")) as picture:
        assert (picture.width, round(picture.info["dpi"][0])) == (2100, 300)
        assert picture.getpixel((0, 0)) == (255, 255, 255)


def test_an_svg_for_print_has_a_width_in_inches(wordguess):
    wordguess("letters", *ATCH, "--chart", "chart.svg", "--size", "print")

    assert ElementTree.parse("chart.svg").getroot().get("width") == "7in"
    assert "is a PNG" in wordguess("letters", *ATCH, "--chart", "chart.pdf").err


def test_guesses_may_name_a_built_in_list_unless_a_file_has_that_name(wordguess):
    def guesses(*flags):
        return wordguess("letters", *flags, "--guesses", "dictionary", "--json").json["guess_count"]

    Path("config.toml").write_text('[lists.mine]\nanswers = "answers.txt"\n')
    everything = len(Library().get("dictionary").guesses)

    assert guesses(*ATCH[:2]) == guesses() == guesses("--list", "mine") == everything
    Path("dictionary").write_text("blimp")
    assert guesses(*ATCH[:2]) == 5


@pytest.mark.parametrize(
    ("command", "reason"),
    [
        ("bench --top 3", "--top goes with --openers all"),
        ("bench --strategy optimal --openers 5 --top 3", "--top goes with --openers all"),
        ("bench --theme light", "go with --chart"),
        ("bench --tree answers.txt", "answers.txt would be overwritten"),
        ("compare --csv guesses.txt", "guesses.txt would be overwritten"),
        ("compare --csv same --chart same", "same would be overwritten"),
        ("compare --csv nowhere/rows.csv", "its folder does not exist"),
        ("compare --opener crane", "CRANE is not a word that this list may guess"),
        ("compare --opener batch --opener blimps", "blimps"),
        ("compare --opener batch,blimp --hard", "an opening is one word"),
        ("compare --strategy none.py:last", "none.py does not exist"),
    ],
)
def test_mistakes_are_named(wordguess, command, reason):
    result = wordguess(*command.split(), *ATCH)

    assert (result.status, result.out) == (2, "")
    assert reason in result.err
