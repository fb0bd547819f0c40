import re
from pathlib import Path

import pytest

from bot.engine.words.library import Library


@pytest.fixture
def play(wordguess):
    Path("one.txt").write_text("voice")
    return lambda typed, *flags: wordguess("play", "--answers", "one.txt", *flags, typed=typed)


def test_a_round_with_a_slip_and_a_hint(play):
    result = play("cran\ncrane\n/hint\nvoice\n")
    assert result.status == 0
    assert "4 letters" in result.err
    assert "🟨⬛⬛⬛🟩 CRANE\n🟩 E  🟨 C  ⬛ A N R\nUntried: B D" in result.out
    assert "One possible answer is left: VOICE" in result.out
    assert "Wordguess 2/6 (1 hint)\n🟨⬛⬛⬛🟩\n🟩🟩🟩🟩🟩" in result.out


@pytest.mark.parametrize("typed", ["", "/giveup\nvoice\n"])
def test_giving_up_or_leaving_reveals_the_word(play, typed):
    assert "Given up. The word was VOICE" in play(typed).out


def test_modes(play):
    result = play("crane\nsloth\ncqqqe\n/hint\n", "--hard", "--spellcheck", "--no-hints")
    for reason in ("keep E in position 5", "not in the dictionary", "Hints are off"):
        assert reason in result.err


def test_the_review_that_it_offers_runs(play, wordguess):
    command = play("crane\nvoice\n", "--hard").out.rpartition("To grade it: wordguess ")[2]
    assert "Graded on the one list" in wordguess(*command.split()).out


@pytest.mark.parametrize("mode", ["two", "adversary"])
def test_so_does_that_of_another_mode(wordguess, mode):
    flags = ("--list", "starter", "--mode", mode, "--tries", 8, "--vocabulary", "familiar")
    played = wordguess("play", *flags, typed="crane\nmoist\n")
    review = wordguess(*played.out.rpartition("To grade it: wordguess ")[2].split())
    assert (review.status, review.err) == (0, "")
    assert "MOIST" in review.out


def test_looks(play):
    assert "🟦⬛⬛⬛🟧 CRANE" in play("crane\n", "--contrast").out
    assert "Guess 1, CRANE: C elsewhere" in play("crane\n", "--style", "text").out


def test_another_length(wordguess):
    assert "4 letters · 8 tries left" in wordguess("play", "--length", 4).out


@pytest.fixture
def play_two(wordguess):
    Path("two.txt").write_text("voice sloth")
    flags = ("--answers", "two.txt", "--mode", "two")
    return lambda typed, *more: wordguess("play", *flags, *more, typed=typed)


@pytest.mark.parametrize(("columns", "across"), [(35, 2), (34, 1)])
def test_boards_stand_side_by_side_where_there_is_room(play_two, monkeypatch, columns, across):
    monkeypatch.setenv("COLUMNS", str(columns))
    result = play_two("crane\nvoice\nsloth\n")
    assert max(line.count(" CRANE") for line in result.out.splitlines()) == across
    assert "solved, VOICE" in result.out
    assert "Both boards solved in 3!" in result.out
    assert "Wordguess 3/7 · 2 boards" in result.out


def test_several_boards_in_words(play_two):
    assert "So far: blank, blank, blank, blank, E." in play_two("crane\n", "--style", "text").out


@pytest.mark.parametrize(
    ("flags", "reason"),
    [
        (["--hard"], "ard mode"),
        (["--tries", 1], "2 boards cannot be solved with --tries 1"),
        (["--mode", "four"], "this list has only 2"),
        (["--tries", 0], "whole number"),
    ],
)
def test_a_round_that_cannot_be_played_is_refused(play_two, flags, reason):
    result = play_two("", *flags)
    assert result.status == 2
    assert reason in result.err


def test_the_adversary_dodges_until_one_word_is_left(wordguess):
    Path("three.txt").write_text("batch match watch")
    flags = ("--answers", "three.txt", "--mode", "adversary")
    result = wordguess("play", *flags, typed="match\nwatch\nbatch\n")
    assert "There is no fixed word" in result.out
    assert "You got it in 3! The word was BATCH" in result.out


def test_tries(play):
    assert "Out of tries. The word was VOICE" in play("crane\nsloth\nvoice\n", "--tries", 2).out


def test_another_language(wordguess, monkeypatch):
    monkeypatch.setattr("secrets.choice", lambda _: "canon")
    result = wordguess("play", "--language", "es", typed="cañon\ncanon\n")
    assert "🟩🟩⬛🟩🟩 CAÑON" in result.out
    assert "Untried: B D E F G H I J K L M P" in result.out
    # CANON is an English word too.
    assert "The word was CANON.\n\nWordguess 2/6 · Español" in result.out


def test_a_hint_on_several_boards_finishes_a_known_one(wordguess, monkeypatch):
    monkeypatch.setattr("secrets.choice", lambda left: "voice" if "voice" in left else "match")
    Path("four.txt").write_text("voice match batch watch")
    result = wordguess("play", "--answers", "four.txt", "--mode", "two", typed="crane\n/hint\n")
    assert "VOICE" in result.out.split("Guess 2/7")[1]
    assert "(1 hint)" in result.out


@pytest.mark.parametrize("mode", ["classic", "adversary"])
def test_hints_keep_to_the_vocabulary(wordguess, mode):
    def advised(*more):
        flags = ("--list", "starter", "--mode", mode, *more)
        hint = wordguess("play", *flags, typed="/hint\n").out.split("Guess 1/")[1]
        return set(re.findall(r"\b[A-Z]{5}\b", hint))

    familiar = {word.upper() for word in Library().familiar(5)}
    assert advised() <= familiar
    assert not advised("--vocabulary", "all") <= familiar


def test_a_line_without_end_stops_the_round(play):
    result = play("a" * 200_000)
    assert result.status == 2
    assert "characters long" in result.err
