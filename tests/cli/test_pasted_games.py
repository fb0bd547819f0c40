"""`assist` and `review` with pastes: what they skip, and other games' shares."""

import pytest

FOUR = "Daily Quordle 1374\n3️⃣4️⃣\n5️⃣6️⃣\ncrane moist voice sloth watch plumb"


def test_the_lines_that_were_not_used_are_listed(wordguess):
    pasted = "March 3, 2025\nSome Game 3/6\nslate crony proxy\nLucky!"
    review = wordguess("review", "-", "--json", typed=pasted).json
    assert (review["answer"], review["skipped"]) == ("proxy", ["March 3, 2025", "Lucky!"])
    words = wordguess("review", "slate", "proxy", "--json")
    assert words.json["skipped"] == []
    assert "PROXY, was taken as the answer" in words.err
    assist = wordguess("assist", "-", "--json", typed="Here is mine\ncrane ybbbg").json
    assert assist["skipped"] == ["Here is mine"]


def test_a_skipped_line_cannot_drive_the_terminal(wordguess):
    out = wordguess("assist", "-", typed="Look \x1b[2Jat this\ncrane ybbbg").out
    assert "Skipped:" in out
    assert "\x1b" not in out


def test_a_paste_and_an_answer_go_together(wordguess):
    review = wordguess("review", "March 3, 2025\nslate crony", "--answer", "proxy", "--json").json
    assert [step["guess"] for step in review["steps"]] == ["slate", "crony"]


def test_a_share_of_four_boards_is_graded_on_the_dictionary(wordguess):
    review = wordguess("review", "-", "--json", typed=FOUR).json
    assert (review["mode"], review["list"]) == ("four", "dictionary")
    assert review["answers"] == ["voice", "sloth", "watch", "plumb"]


@pytest.mark.parametrize("flags", [(), ("--mode", "adversary")])
def test_another_games_adversary_has_the_colors_of_the_last_word(wordguess, flags):
    pasted = "Absurdle 4/∞\nraile stong dumpy chuck"
    review = wordguess("review", "-", "--json", *flags, typed=pasted).json
    assert [step["colors"] for step in review["steps"]] == ["bbbbb", "bbbbb", "bybbb", "ggggg"]
    assert review["luck"] is None


@pytest.mark.parametrize("flags", [(), ("--mode", "two")])
def test_several_boards_are_advised_on_the_whole_dictionary(wordguess, flags):
    found = wordguess("assist", "crane:bbbbg/bbbbb", "toils:byybb/bgbbg", "--json", *flags).json
    assert "biome" in found["candidates"][0]
    assert found["candidates"][1][0] == "bogus"
    assert found["advice"]
    assert not found["over"]


def test_several_boards_get_an_opener_and_end_with_their_tries(wordguess):
    assert wordguess("assist", "--mode", "four", "--json").json["advice"]
    out = wordguess("assist", "crane:ybbbg/bbbbb", "voice:ggggg/bybbb", "--tries", 2).out
    assert "wordguess review crane voice --mode two --answer voice,WORD" in out


def test_a_star_in_the_header_means_hard_mode(wordguess):
    assert wordguess("assist", "3/6*", "batch:bgggg", "--json").json["advice"].endswith("atch")
    assert not wordguess("assist", "batch:bgggg", "--json").json["advice"].endswith("atch")


def test_a_refusal_says_what_was_assumed_and_skipped(wordguess):
    assert wordguess("assist", "crane 🟥🟥🟨🟥🟥").err.startswith("Read 🟥 as right")
    lost = "Some Game X/6\ncrane moist batch hatch match patch\nit was latch"
    assert "Skipped: it was latch" in wordguess("review", lost).err


def test_one_unsolved_board_asks_for_one_answer(wordguess):
    lost = "Daily Dordle 2&X/7\ncrane voice moist batch hatch match patch"
    assert wordguess("review", lost).err.endswith("Add --answer WORD.\n")
    assert wordguess("review", lost, "--answer", "latch", "--json").json["answers"] == [
        "voice",
        "latch",
    ]
