from pathlib import Path

import pytest


@pytest.fixture
def play(wordguess):
    Path("one.txt").write_text("voice")
    return lambda typed, *flags: wordguess("play", "--answers", "one.txt", *flags, typed=typed)


def test_a_round_with_a_slip_and_a_hint(play):
    result = play("cran\ncrane\n/hint\nvoice\n")
    assert result.status == 0
    assert "4 letters" in result.err
    assert "🟨⬛⬛⬛🟩 CRANE\n🟩 E  🟨 C  ⬛ A N R\nUntried: B D" in result.out
    assert "It has to be VOICE" in result.out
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
    assert "Review of VOICE · the one list" in wordguess(*command.split()).out


def test_looks(play):
    assert "🟦⬛⬛⬛🟧 CRANE" in play("crane\n", "--contrast").out
    assert "Guess 1, CRANE: C elsewhere" in play("crane\n", "--style", "text").out


def test_another_length(wordguess):
    assert "4 letters · 8 tries left" in wordguess("play", "--length", 4).out
