from pathlib import Path

import pytest

from bot import __version__
from bot.cli.arguments import parse_arguments


def test_a_good_setup(wordguess):
    Path("pets.txt").write_text("hound tabby cat")
    Path("config.toml").write_text(
        '[discord]\ntoken = "t"\n[storage]\npath = "new/r.db"\n[lists.pets]\nanswers = "pets.txt"'
    )
    result = wordguess("check")
    assert result.status == 0
    assert "List pets: 2 answers" in result.out
    assert "skipped 1 entry" in result.err
    assert not Path("new").exists()


def test_every_problem_at_once(wordguess):
    Path("r.db").write_text("not a database" * 100)
    Path("empty.txt").write_text("")
    Path("config.toml").write_text(
        '[game]\nhint = true\ncontrast = 1\n[storage]\npath = "r.db"\n'
        '[lists.pets]\nanswers = "empty.txt"\nguesses = "gone.txt"'
    )
    result = wordguess("check")
    assert result.status == 2
    expected = ["6 problems", "Did you mean hints", "game.contrast", "no bot token"]
    expected += ["lists.pets.answers", "lists.pets.guesses", "r.db is damaged"]
    for line, problem in zip(result.err.splitlines(), expected, strict=True):
        assert problem in line


def test_version(wordguess):
    assert wordguess("--version").out == f"wordguess {__version__}\n"


@pytest.mark.parametrize("folder", [".", "", "/", ".."])
def test_a_folder_is_no_database_to_merge(wordguess, folder):
    result = wordguess("merge", folder)
    assert result.status == 2
    assert "is not a file" in result.err


@pytest.mark.parametrize("command", ["check", "run", "merge config.toml"])
@pytest.mark.parametrize("folder", ["/", "."])
def test_a_folder_is_no_place_to_store_rounds(wordguess, command, folder):
    # With no token, nothing can connect even if the path were let through.
    Path("config.toml").write_text(f'[storage]\npath = "{folder}"')
    result = wordguess(*command.split())
    assert result.status == 2
    assert "storage.path must be a file" in result.err


@pytest.mark.parametrize(
    "typed",
    [
        "12",
        " 12 ",
        "<#12>",
        "https://discord.com/channels/9/12",
        "https://ptb.discord.com/channels/9/12/7",
    ],
)
def test_the_selftests_channel_is_an_id_or_a_link(typed):
    assert parse_arguments(["selftest", "--channel", typed]).channel == 12


@pytest.mark.parametrize("typed", ["general", "", "1" * 20, "https://discord.com/channels/9"])
def test_anything_else_is_no_channel(wordguess, typed):
    result = wordguess("selftest", "--channel", typed)
    assert (result.status, "Copy Link" in result.err) == (2, True)
