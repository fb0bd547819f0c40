import subprocess
import sys
from pathlib import Path

import pytest
from PIL import Image

from bot.cli import _SHORT_LIVED
from bot.cli.arguments import parse_arguments
from tests.reference import shared_file


@pytest.fixture
def look_alikes():
    Path("answers.txt").write_text("batch hatch latch match")
    Path("guesses.txt").write_text("blimp")
    return "--answers", "answers.txt", "--guesses", "guesses.txt"


def test_solve_on_the_gist_list_opens_with_tares(wordguess):
    game = wordguess(
        "solve", "crane", "--answers", shared_file("words/gist-3103.txt"), "--json"
    ).json
    opener, *_, last = game["steps"]
    assert (opener["guess"], opener["colors"], opener["remaining"]) == ("tares", "byyyb", 50)
    assert round(opener["bits"], 4) == 6.2939
    assert (game["answer"], game["solved"], last["colors"]) == ("crane", True, "ggggg")


def test_solve_says_when_it_widens_and_keeps_to_the_files_given(wordguess, look_alikes):
    assert "wider one" in wordguess("solve", "guano").out
    assert wordguess("solve", "blimp", *look_alikes, "--json").json["widened"]
    assert wordguess("solve", "crane", *look_alikes).status == 2


def test_hint(wordguess, look_alikes):
    hint = wordguess("hint", "catch:bgggg", *look_alikes, "--json").json
    assert (hint["remaining"], hint["candidates"]) == (4, ["batch", "hatch", "latch", "match"])
    best = hint["hints"][0]
    assert (best["word"], best["bits"], best["possible"]) == ("blimp", 2, False)
    hard = wordguess("hint", "catch", "⬛🟩🟩🟩🟩", *look_alikes, "--hard", "--json").json
    assert [each["word"] for each in hard["hints"]] == hint["candidates"]


def test_hint_with_a_search(wordguess, look_alikes):
    play = wordguess("hint", *look_alikes, "--strategy", "optimal", "--json").json["best_play"]
    assert (play["guess"], play["expected"], play["proven"]) == ("blimp", 2, True)


def test_hint_reads_a_pasted_game_and_colors_that_start_with_a_hyphen(wordguess):
    expected = wordguess("hint", "crane:bbybg", "--json").json
    assert wordguess("hint", "-", "--json", typed="Wordle 1 X/6\ncrane ⬛⬛🟨⬛🟩").json == expected
    assert wordguess("hint", "crane", "--y-g", "--json").json == expected


def test_review(wordguess, look_alikes):
    review = wordguess("review", "batch", "match", "--answer", "match", *look_alikes, "--json").json
    step = review["steps"][0]
    assert (step["guess"], step["colors"], step["before"], step["after"]) == (
        "batch",
        "bgggg",
        4,
        3,
    )
    assert (step["best"], step["skill"], step["luck"]) == ("blimp", 53, 38)
    assert review["solver"] == ["blimp", "match"]


def test_openers(wordguess, look_alikes):
    listed = wordguess("openers", *look_alikes, "--top", 1, "--word", "match", "--json").json
    rows = [(row["rank"], row["word"], row["patterns"], row["worst"]) for row in listed["openers"]]
    assert rows == [(1, "blimp", 4, 1), (5, "match", 2, 3)]
    own = wordguess("openers", *look_alikes, "--answers-only", "--json").json
    assert [row["word"] for row in own["openers"]] == ["batch", "hatch", "latch", "match"]


def test_letters_counts_a_word_once(wordguess, look_alikes):
    counts = wordguess("letters", *look_alikes, "--json").json
    assert (counts["words"], counts["letters"]["h"], counts["letters"]["z"]) == (4, 4, 0)
    assert counts["positions"]["h"] == [1, 0, 0, 0, 4]


def test_bench_and_its_tree(wordguess, look_alikes):
    args = ("bench", *look_alikes, "--opener", "batch", "--strategy", "optimal")
    result = wordguess(*args, "--tree", "tree.txt", "--json").json
    assert (result["opener"], result["games"], result["total"]) == ("batch", 4, 10)
    assert (result["average"], result["failures"], result["proven"]) == (2.5, 0, True)
    games = [line.split() for line in Path("tree.txt").read_text().splitlines()]
    assert [game[-1] for game in games] == ["batch", "hatch", "latch", "match"]
    assert sum(map(len, games)) == sum(int(n) * k for n, k in result["distribution"].items()) == 10
    assert "Proven" in wordguess(*args).out


@pytest.mark.slow
def test_bench_says_when_no_strategy_wins_every_game(wordguess):
    Path("trap.txt").write_text(" ".join(f"{letter}ight" for letter in "bdflmnrsw"))
    result = wordguess("bench", "--answers", "trap.txt", "--strategy", "optimal", "--hard")
    assert "wins every game. This is the best one found" in result.out
    assert "Failures (more than 6 guesses): 3" in result.out


@pytest.mark.parametrize(
    "command", [["openers"], ["letters"], ["bench"], ["review", "crane", "--answer", "voice"]]
)
def test_charts(wordguess, command):
    assert "███" in wordguess(*command, "--list", "starter", "--chart", "chart.png").out
    assert Image.open("chart.png").format == "PNG"


@pytest.mark.parametrize(
    ("args", "message"),
    [
        (["solve", "cat"], "3 letters"),
        (["solve", "zzzzz"], "none of the solver's word lists"),
        (["solve", "crane", "--list", "nope"], "The lists are: common, full, starter"),
        (["solve", "crane", "--answers", "no\x1b[2J.txt"], "no?[2J.txt does not exist"),
        (["solve", "crane", "--guesses", "x.txt"], "--guesses goes with --answers"),
        (["solve", "crane", "--length", 6], "--length is 6"),
        (["hint", "crane:ggggb", "sloth:ggggb"], "No word fits row 2"),
        (["hint", "crane:bbbbb", "--jsno"], "unrecognized arguments: --jsno"),
        (["bench", "--opener", "zzzzz"], "ZZZZZ"),
        (["bench", "--seconds", "nan"], "number of seconds"),
        (["bench", "--tree", "no/tree.txt"], "folder does not exist"),
        (["openers", "--top", 0], "whole number from 1"),
        (["review", "voice", "crane", "--answer", "voice"], "more guesses follow"),
        (["review", "cranes", "--answer", "voice"], '"cranes": That has 6 letters'),
        (["review", "crane", "sloth", "--answer", "voice", "--hard"], "keep E in position 5"),
        (["solve", "bitch"], "offensive"),
        (["merge", "nope.db"], "nope.db does not exist"),
        (["\x1b[2J"], "invalid choice"),
    ],
)
def test_bad_input_exits_2_with_the_cause(wordguess, args, message):
    result = wordguess(*args)
    assert (result.status, result.out) == (2, "")
    assert message in result.err
    assert "\x1b" not in result.err


def test_skipped_entries_are_one_warning_apart_from_the_json(wordguess):
    Path("pets.txt").write_text("hound\ncat\nrabbit\ntabby\n")
    result = wordguess("letters", "--answers", "pets.txt", "--json")
    assert result.json["words"] == 2
    assert result.err.count("\n") == 1
    assert "skipped 2 entries" in result.err


def test_a_file_that_the_system_refuses_is_no_traceback(wordguess):
    Path("loop.png").symlink_to("loop.png")
    result = wordguess("letters", "--chart", "loop.png")
    assert result.status == 1
    assert "loop.png" in result.err


def test_what_has_no_effect_or_was_assumed_gets_a_warning(wordguess):
    assert "--seconds has no effect" in wordguess("solve", "crane", "--seconds", 1).err
    assert "ZZZZZ is in no list" in wordguess("review", "crane", "--answer", "zzzzz").err


def test_color_is_for_terminals(wordguess, monkeypatch):
    assert "\x1b" not in wordguess("solve", "crane").out
    monkeypatch.setenv("FORCE_COLOR", "1")
    assert "48;5;28m C " in wordguess("solve", "crane").out
    assert "48;5;208m C " in wordguess("solve", "crane", "--contrast").out
    monkeypatch.setenv("NO_COLOR", "1")
    assert "\x1b" not in wordguess("solve", "crane").out


@pytest.mark.parametrize("command", ["hint", "assist", "review crane", "solve crane"])
def test_the_coachs_commands_start_with_the_collector_held_back(command):
    assert parse_arguments(command.split()).module in _SHORT_LIVED


def test_a_hint_loads_only_what_it_uses():
    code = "import sys; from bot.cli import main; main(['hint']); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert "numpy" in loaded
    assert not {"discord", "PIL", "asyncio", "tomllib", "sqlite3", "multiprocessing"} & set(loaded)
