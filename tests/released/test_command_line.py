import os
import shutil
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

from tests.reference import ROOT
from tests.released.frozen_files import FIRST, RELEASES, SECOND, load, name

LATER = load(SECOND / "command-line.json")
FILES = ("--answers", "answers.txt", "--guesses", "guesses.txt")
WORDS = "--list --answers --guesses --length"
BOARD = "--hard --style --contrast --no-contrast"
FLAGS = {
    "run": "--shard-count --shard-ids",
    "demo": "--port --no-browser",
    "check": "--shard-count --shard-ids",
    "merge": "",
    "play": f"{WORDS} {BOARD} --spellcheck --no-spellcheck --hints --no-hints",
    "solve": f"{WORDS} {BOARD} --json --strategy --seconds --opener",
    "hint": f"{WORDS} {BOARD} --json --strategy --seconds --top",
    "review": f"{WORDS} {BOARD} --json --answer --chart",
    "openers": f"{WORDS} --json --top --word --answers-only --chart",
    "letters": f"{WORDS} --json --chart",
    "bench": f"{WORDS} {BOARD} --json --strategy --seconds --opener --openers --tree --chart",
}
BLIMP = {"word": "blimp", "bits": 2.0, "possible": False, "patterns": 4, "worst": 1}
RATING = BLIMP | {"ruled_out": 0.75}
# A type stands for any value of that type.
JSON = {
    "solve latch": {
        "answer": "latch",
        "solved": True,
        "steps": [
            {"guess": "blimp", "colors": "bybbb", "bits": 2.0, "remaining": 1},
            {"guess": "latch", "colors": "ggggg", "bits": 0.0, "remaining": 1},
        ],
        "list": "answers",
        "widened": False,
        "proven": False,
        "openers_tried": 1,
    },
    "solve latch --strategy optimal --seconds 60 --opener blimp --hard": {"proven": True},
    "hint catch:bgggg --top 1": {
        "rows": [{"guess": "catch", "colors": "bgggg"}],
        "remaining": 4,
        "candidates": ["batch", "hatch", "latch", "match"],
        "hints": [RATING],
        "list": "answers",
        "widened": False,
        "best_play": None,
    },
    "hint catch -gggg --strategy optimal --seconds 60 --length 5": {
        "best_play": {
            "guess": "blimp",
            "expected": 2.0,
            "failures": 0,
            "proven": True,
            "estimated": False,
        }
    },
    "hint catch:bgggg --hard --top 1": {"hints": [{"word": "batch", "possible": True}]},
    "review batch match --answer match": {
        "answer": "match",
        "list": "answers",
        "solver": ["blimp", "match"],
        "steps": [
            {
                "guess": "batch",
                "colors": "bgggg",
                "before": 4,
                "after": 3,
                "bits": float,
                "gained": float,
                "best": "blimp",
                "best_bits": 2.0,
                "skill": 53,
                "luck": 38,
                "ignored": None,
            },
            {"guess": "match", "colors": "ggggg", "before": 3, "after": 1},
        ],
    },
    "review batch blimp --answer match": {"steps": [{}, {"ignored": str}]},
    "openers --top 1 --word batch": {
        "openers": [RATING | {"rank": 1}, {"word": "batch", "rank": 2}],
        "word": {"word": "batch", "rank": 2},
        "ranked": 5,
        "most_bits": float,
        "needed_bits": 2.0,
    },
    "openers --top 1 --answers-only": {"openers": [{"word": "batch"}], "word": None, "ranked": 4},
    "letters": {"words": 4, "letters": {"a": 4, "b": 1}, "positions": {"h": [1, 0, 0, 0, 4]}},
    "bench --opener blimp": {
        "opener": "blimp",
        "games": 4,
        "total": 8,
        "average": 2.0,
        "distribution": {"2": 4},
        "failures": 0,
        "failed": [],
        "hardest": list,
        "proven": False,
        "unwinnable": False,
        "openers_tried": 1,
        "seconds": float,
    },
    "bench --strategy optimal --openers 1 --seconds 60": {"total": 8, "proven": True},
}


@pytest.fixture(autouse=True)
def list_files(tmp_path):
    (tmp_path / "answers.txt").write_text("batch\nhatch\nlatch\nmatch\n")
    (tmp_path / "guesses.txt").write_text("blimp\n")
    (tmp_path / "secrets.txt").write_text("batch match\n")


def assert_contains(found, released):
    if isinstance(released, dict):
        for key, value in released.items():
            assert_contains(found[key], value)
    elif isinstance(released, list):
        for each, value in zip(found, released, strict=True):
            assert_contains(each, value)
    elif isinstance(released, type):
        assert isinstance(found, released)
    else:
        assert found == released


def assert_same_shape(found, released):
    """The keys and types of the release. A better solver may give other values."""
    if isinstance(released, dict):
        # A key that is a number is a count of guesses.
        for key in (key for key in released if not key.isdigit()):
            assert_same_shape(found[key], released[key])
    elif isinstance(released, list):
        assert isinstance(found, list)
        assert found or not released
        for each, value in zip(found, released, strict=False):
            assert_same_shape(each, value)
    elif released is not None:
        assert type(found) is type(released)


@pytest.mark.parametrize("command", LATER["flags"])
def test_commands_and_flags(wordguess, command):
    result = wordguess(command, "--help")
    assert result.status == 0
    released = f"--config {FLAGS.get(command, '')} {LATER['flags'][command]}"
    assert set(released.split()) <= set(result.out.replace(",", " ").split())


@pytest.mark.parametrize("command", JSON)
def test_json(wordguess, command):
    assert_contains(wordguess(*command.split(), *FILES, "--json").json, JSON[command])


@pytest.mark.parametrize("command", LATER["json"])
def test_json_of_the_second_release(wordguess, command):
    assert_same_shape(wordguess(*command.split(), *FILES, "--json").json, LATER["json"][command])


@pytest.mark.parametrize("command", JSON)
def test_text(wordguess, command):
    result = wordguess(*command.split(), *FILES)
    assert (result.status, result.err) == (0, "")
    assert result.out


def test_rows_from_standard_input(wordguess):
    found = wordguess("hint", "-", *FILES, "--json", typed="batch ⬛🟩🟩🟩🟩\n").json
    assert found["candidates"] == ["hatch", "latch", "match"]


def test_a_built_in_list_is_widened_to_hold_the_word(wordguess):
    found = wordguess("solve", "zesty", "--list", "starter", "--json").json
    assert (found["solved"], found["widened"]) == (True, True)


@pytest.mark.parametrize(
    ("flags", "row"),
    [
        ("", "⬛🟨⬛⬛⬛"),
        ("--style grid --no-contrast", "⬛🟨⬛⬛⬛"),
        ("--contrast", "⬛🟦⬛⬛⬛"),
    ],
)
def test_a_row_is_a_run_of_squares(wordguess, flags, row):
    assert row in wordguess("solve", "latch", *FILES, *flags.split()).out


def test_the_tree_file(wordguess):
    assert wordguess("bench", *FILES, "--opener", "blimp", "--tree", "tree.txt").status == 0
    lines = sorted(Path("tree.txt").read_text().splitlines())
    assert lines == ["blimp batch", "blimp hatch", "blimp latch", "blimp match"]
    assert wordguess("bench", *FILES, "--check", "tree.txt", "--json").json["total"] == 8


def test_a_strategy_of_ones_own(wordguess):
    Path("mine.py").write_text("def last(state):\n    return state.candidates[-1]\n")
    assert wordguess("bench", *FILES, "--strategy", "mine.py:last", "--json").json["total"] == 10


def test_the_matrix_file(wordguess):
    assert wordguess("matrix", "colors.npz", *FILES).status == 0
    with np.load("colors.npz") as arrays:
        assert list(arrays["answers"]) == ["batch", "hatch", "latch", "match"]
        assert list(arrays["patterns"][list(arrays["guesses"]).index("blimp")]) == [2, 0, 3, 27]


@pytest.mark.parametrize("command", ["review match --answer match", "openers", "letters", "bench"])
def test_the_chart_file(wordguess, command):
    assert wordguess(*command.split(), *FILES, "--chart", "chart.png").status == 0
    assert Path("chart.png").read_bytes().startswith(b"\x89PNG")


def test_play(wordguess):
    Path("answers.txt").write_text("match\n")
    flags = ("--hard", "--style", "grid", "--no-spellcheck", "--hints")
    result = wordguess("play", *FILES, *flags, typed="batch\n/hint\n/board\nmatch\n")
    assert (result.status, result.err) == (0, "")
    assert "⬛🟩🟩🟩🟩\n🟩🟩🟩🟩🟩" in result.out
    assert "MATCH" in wordguess("play", *FILES, typed="/giveup\n").out


@pytest.mark.parametrize(
    "command",
    [
        "",
        "dance",
        "solve",
        "solve cat",
        "solve crane --list nothing",
        "solve crane --strategy minimax",
        "hint crane:gg",
        "hint --answers missing.txt",
        "hint --guesses guesses.txt",
        "hint --config missing.toml",
        "openers --top 0",
        "letters --length 3",
        "check",
        "merge missing.db",
    ],
)
def test_bad_input_ends_with_status_2(wordguess, command):
    result = wordguess(*command.split())
    assert result.status == 2
    assert result.err
    assert "Traceback" not in result.err


def test_another_failure_ends_with_status_1(wordguess):
    Path("rounds.db").write_text("This is not a database. " * 100)
    Path("config.toml").write_text('[discord]\ntoken = "a.b.c"\n[storage]\npath = "rounds.db"\n')
    result = wordguess("check")
    assert result.status == 1
    assert "rounds.db" in result.err


def test_the_package_runs_as_a_module():
    done = subprocess.run(
        [sys.executable, "-m", "bot", "--version"],
        capture_output=True,
        text=True,
        env=os.environ | {"PYTHONPATH": str(ROOT)},
    )
    assert done.returncode == 0
    assert done.stdout.startswith("wordguess ")


@pytest.mark.parametrize("release", RELEASES, ids=name)
def test_the_example_config(wordguess, monkeypatch, release):
    monkeypatch.setenv("DISCORD_TOKEN", "a.b.c")
    shutil.copy(release / "config.example.toml", "config.toml")
    result = wordguess("check", "--shard-count", "4", "--shard-ids", "0", "1")
    assert (result.status, result.err) == (0, "")


@pytest.mark.parametrize("named_by", ["flag", "variable"])
def test_the_example_config_with_every_optional_key(wordguess, monkeypatch, named_by):
    example = (FIRST / "config.example.toml").read_text("utf-8")
    optional = "shard_count shard_ids path daily_secret [lists answers guesses port"
    for key in optional.split():
        assert f"\n# {key}" in example
        example = example.replace(f"\n# {key}", f"\n{key}")
    Path("host").mkdir()
    Path("host/animals.txt").write_text("hound\ntabby\n")
    Path("host/more.txt").write_text("kitty\n")
    Path("host/bot.toml").write_text(example.replace('token = ""', 'token = "a.b.c"'), "utf-8")
    flag = ["--config", "host/bot.toml"]
    if named_by == "variable":
        monkeypatch.setenv("WORDGUESS_CONFIG", flag.pop())
        flag.clear()
    result = wordguess("check", *flag)
    assert (result.status, result.err) == (0, "")
    assert str(Path("host/rounds.db")) in result.out
    assert wordguess("openers", "--list", "animals", "--json", *flag).json["ranked"] == 3


def test_lists_in_other_languages_and_letters(wordguess):
    example = (SECOND / "config.example.toml").read_text("utf-8")
    for key in ("[lists", "answers", "language", "letters", "capitals"):
        assert f"\n# {key}" in example
        example = example.replace(f"\n# {key}", f"\n{key}")
    Path("config.toml").write_text(example, "utf-8")
    Path("animals.txt").write_text("araña\n", "utf-8")
    Path("hayvanlar.txt").write_text("balık\ntilki\n", "utf-8")
    assert wordguess("solve", "ARAÑA", "--list", "animals", "--json").json["answer"] == "araña"
    assert wordguess("solve", "BALIK", "--list", "hayvanlar", "--json").json["answer"] == "balık"
