"""Input past a limit gets a short refusal with status 2."""

import subprocess
import sys
from itertools import product
from pathlib import Path
from unittest.mock import Mock

import pytest

LONG = "a" * 6000
CONFIGS = {
    "nested brackets": ("a = " + "[" * 5000, "nested too deeply"),
    "nested tables": ("a = " + "{a=" * 5000, "nested too deeply"),
    "a long number": ("[metrics]\nport = " + "9" * 6000, "too many digits"),
    "a long hexadecimal id": ("[discord]\nguild_ids = [0x" + "f" * 6000 + "]", "guild_ids must"),
    "a dotted key": ("a." * 20_000 + "a = 1", "more than 100 dots"),
    "many dotted keys": ("a.a.a.a = 1\n" * 30_000, "more than 50,000 characters"),
    "a long key": (f"[game]\n{LONG} = 1", "not a known key"),
    "a long key twice": (f"[{LONG}]\n[{LONG}]", "not valid TOML"),
    "many keys": ("".join(f"k{n} = 1\n" for n in range(4000)), "more mistakes"),
    "a long list name": (f"[lists.{LONG}]\nanswers = 1", "needs a name"),
    "a long list path": (f"[lists.own]\nanswers = '{LONG}'", "lists.own.answers must"),
    "a long file name": (f"[lists.own]\nanswers = '{LONG[:900]}'", "name too long"),
    "a long database name": (f"[storage]\npath = '{LONG[:900]}'", "name too long"),
    "a long token": (f"[discord]\ntoken = '{LONG}'", "discord.token must"),
    "a large file": ("#" * 2**20 + "\n", "limit of 1 MB"),
}
LISTS = {
    "commas": ("", ",\n", 8_000_000, "no usable word"),
    "rows": ("word,count\ntiger,1\n", ",\n", 7_000_000, "1,000,000 lines"),
    "comments": ("", "#\n", 8_000_000, "1,000,000 comments"),
    "entries": ("", "a ", 8_000_000, "1,000,000 entries"),
    "arrays": ("[", "[],", 5_000_000, "1,000,000 entries"),
    "bytes": ("", "tiger\n", 3_000_000, "limit of 16 MB"),
}


def assert_short_refusal(result, reason):
    assert result.status == 2
    assert reason in result.err
    assert "a" * 200 not in result.out + result.err
    assert len(result.err) < 6000


@pytest.mark.parametrize("case", CONFIGS)
def test_a_config(wordguess, case):
    content, reason = CONFIGS[case]
    Path("config.toml").write_text(content)
    assert_short_refusal(wordguess("check"), reason)


@pytest.mark.slow
@pytest.mark.parametrize("case", LISTS)
def test_a_list(wordguess, case):
    start, repeated, times, reason = LISTS[case]
    Path("list.txt").write_text(start + repeated * times)
    assert_short_refusal(wordguess("letters", "--answers", "list.txt"), reason)


@pytest.mark.parametrize("size", [300, 6000])
@pytest.mark.parametrize(
    "command",
    [
        *("check --config", "check --shard-count", "check --shard-ids", "merge", "solve", "hint"),
        *("letters --list", "letters --answers", "letters --chart", "letters --language"),
        *("letters --length", "openers --top", "openers --word", "review crane --answer"),
        *("bench --tree", "bench --opener", "bench --strategy optimal --openers", "demo --port"),
        *("assist", "review", "matrix", "bench --check", "hint --tries", "hint --vocabulary"),
    ],
)
def test_an_argument(wordguess, command, size):
    assert_short_refusal(wordguess(*command.split(), LONG[:size]), "")


def test_many_arguments(wordguess):
    assert_short_refusal(wordguess("hint", *["--hard"] * 50_000), "at most 1,000 arguments")


@pytest.mark.parametrize(
    ("variable", "reason"),
    [
        *(
            (name, name)
            for name in ("DISCORD_TOKEN", "WORDGUESS_SHARD_COUNT", "WORDGUESS_SHARD_IDS")
        ),
        *((name, "name too long") for name in ("WORDGUESS_CONFIG", "XDG_DATA_HOME")),
    ],
)
def test_a_variable(wordguess, monkeypatch, variable, reason):
    monkeypatch.setenv(variable, f"/{LONG}")
    assert_short_refusal(wordguess("check"), reason)


def test_a_hint_without_files_imports_no_reader():
    program = (
        "import sys; from bot.cli import main; main(['hint', 'crane:bybbg']); "
        "print(*sys.modules, file=sys.stderr)"
    )
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    imported = set(done.stderr.split())
    assert "numpy" in imported
    assert not imported & {"pydantic", "tomllib", "charset_normalizer", "tqdm", "discord", "PIL"}


def test_a_matrix_that_would_not_fit_in_memory(wordguess):
    words = map("".join, product("abcdefghijk", repeat=5))
    Path("list.txt").write_text("\n".join(words))
    assert_short_refusal(wordguess("matrix", "m.npz", "--answers", "list.txt"), "fewer answers")
    assert not Path("m.npz").exists()


def test_running_out_of_memory_is_no_traceback(wordguess, monkeypatch):
    monkeypatch.setattr("bot.engine.solver.Solver.pattern_matrix", Mock(side_effect=MemoryError))
    result = wordguess("matrix", "m.npz")
    assert (result.status, "not enough memory" in result.err) == (1, True)
