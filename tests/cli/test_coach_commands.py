"""What `assist` adds, and the flags that the other advising commands gained."""

from pathlib import Path

import pytest

from bot.engine.words.library import Library


def test_assist_as_json(wordguess):
    found = wordguess("assist", "crane:bbbbg", "toils:byybb", "--json").json

    assert found["rows"][1] == {"guess": "toils", "colors": "byybb"}
    assert (found["advice"], found["certain"], found["hidden"]) == ("diode", False, 0)
    assert found["fits"][0]["word"] == "diode"
    assert sum(fit["chance"] for fit in found["fits"]) == pytest.approx(1)
    assert wordguess("assist", "-", "--json", typed="crane bbbbg\ntoils byybb").json == found


@pytest.mark.parametrize(
    ("rows", "said", "not_said"),
    [
        ("crane:bbbbg toils:byybb", ["Play DIODE", "BIOME"], "has to be"),
        ("crane:bbbbb toils:bgbbg", ["Play BOGUS", "BOOKS", "FOODS", "more words"], "has to be"),
        ("decal:bgggg fetal:ggbgg", ["It has to be FECAL"], "No word"),
        ("natch:bgggg " * 6, ["game is over", "WATCH", "wordguess review"], "Last try"),
        ("voice:ggggg", ["solved", "wordguess review voice"], "Play"),
    ],
)
def test_assist_in_words(wordguess, rows, said, not_said):
    out = wordguess("assist", *rows.split()).out

    assert [part for part in said if part not in out] == []
    assert not_said not in out


def test_assist_shows_rows_that_conflict(wordguess):
    result = wordguess("assist", "crane:bbbbb", "moist:bbbbb", "bulky:gbybg")

    assert (result.status, result.out) == (2, "")
    assert "🟩⬛🟨⬛🟩 BULKY" in result.err
    assert "Row 1: yellow for the A" in result.err


def test_assist_keeps_to_the_files_given(wordguess):
    Path("answers.txt").write_text("batch hatch")
    Path("guesses.txt").write_text("zatch")
    files = "--answers", "answers.txt", "--guesses", "guesses.txt"

    fits = wordguess("assist", "catch:bgggg", *files, "--json").json["fits"]

    assert [fit["word"] for fit in fits] == ["batch", "hatch", "zatch"]


def test_hint_names_the_list_that_it_assumes(wordguess):
    assert "assumes that the answer is in the common list" in wordguess("hint", "crane:bbbbg").out


@pytest.mark.parametrize("command", [["hint", "adieu:bbbby"], ["openers"]])
def test_the_vocabulary_is_all_unless_asked(wordguess, command):
    def words(*flags):
        found = wordguess(*command, *flags, "--json").json
        return {rating["word"] for rating in found.get("hints") or found["openers"]}

    assert words("--vocabulary", "familiar") <= set(Library().familiar(5))
    assert words() - set(Library().familiar(5))


def test_solve_with_familiar_words_may_still_open_with_any(wordguess):
    flags = "--vocabulary", "familiar", "--opener", "soare", "--json"
    first, *others = (step["guess"] for step in wordguess("solve", "pixie", *flags).json["steps"])

    assert first == "soare"
    assert set(others) <= set(Library().familiar(5))


def test_tries(wordguess):
    assert wordguess("hint", "natch:bgggg", "--tries", 2, "--json").json["hints"][0]["possible"]
    assert wordguess("assist", "natch:bgggg", "--tries", 1, "--json").json["advice"] is None
    assert not wordguess("solve", "watch", "--tries", 2, "--json").json["solved"]
    assert wordguess("review", "crane", "moist", "voice", "--tries", 2).status == 2


def test_a_review_needs_no_answer_and_grades_the_whole_game(wordguess):
    found = wordguess("review", "crane", "moist", "voice", "--json").json
    pasted = "Some Game 22 3/6\n🟨⬛⬛⬛🟩 CRANE\n⬛🟩🟩⬛⬛ MOIST\n🟩🟩🟩🟩🟩 VOICE"

    assert (found["answer"], found["list"]) == ("voice", "dictionary")
    assert found["skill"] == round(sum(step["skill"] for step in found["steps"]) / 3)
    assert 0 < found["luck"] < 100
    assert wordguess("review", "-", "--json", typed=pasted).json == found


@pytest.mark.parametrize("flags", [[], ["--list", "common"]])
def test_an_opener_gets_one_grade_whatever_the_answer(wordguess, flags):
    reviews = [
        wordguess("review", "crane", "--answer", answer, *flags, "--json").json
        for answer in ("spade", "assay", "krill")
    ]

    assert len({(found["list"], found["steps"][0]["skill"]) for found in reviews}) == 1


@pytest.mark.slow
def test_with_the_optimal_strategy_the_hint_gets_100(wordguess):
    flags = "--list", "common", "--strategy", "optimal", "--hard", "--json"
    best = wordguess("hint", "crane:ybybb", *flags).json["best_play"]["guess"]

    step = wordguess("review", "crane", best, "--answer", "watch", *flags).json["steps"][1]

    assert (step["best"], step["skill"]) == (best, 100)


def test_other_languages(wordguess):
    spanish = "--language", "es", "--json"

    assert "sueño" in wordguess("assist", "sueno:gggbg", "--language", "es").out.lower()
    assert "sueño" in wordguess("hint", "sueno:gggbg", *spanish).json["candidates"]
    assert wordguess("solve", "SUEÑO", *spanish).json["steps"][-1]["guess"] == "sueño"
    assert wordguess("review", "árbol", "sueño", *spanish).json["steps"][0]["guess"] == "arbol"
    assert wordguess("openers", "--word", "sueño", *spanish).json["word"]["word"] == "sueño"
    assert wordguess("letters", *spanish).json["letters"]["ñ"] > 0
    assert "Solving ÁRBOL" in wordguess("solve", "arbol", "--language", "es").out
    assert "Review of ÁRBOL" in wordguess("review", "arbol", "--language", "es").out


@pytest.mark.parametrize("game", ["crane:bbbbb", "X/6 batch catch hatch latch match patch"])
def test_a_review_of_an_unsolved_game_names_the_flag(wordguess, game):
    result = wordguess("review", *game.split())

    assert (result.status, "--answer WORD" in result.err) == (2, True)
    assert (
        wordguess("review", *game.split(), "--answer", "moist", "--json").json["answer"] == "moist"
    )


def test_a_typo_is_pointed_out_and_still_graded(wordguess):
    out = wordguess("review", "crane", "sloth", "vocie").out

    assert out.startswith("VOCIE is not in the dictionary, and may be a typo. Dictionary: English.")
    assert "Review of VOCIE" in out


@pytest.mark.parametrize(
    ("flags", "is_warned"),
    [
        ("--hard", True),
        ("tares:ygbbb --hard", True),
        ("tares:ygbbb", False),
        ("tares:ygbbb --hard --strategy optimal", False),
        ("tares:ygbbb --hard --json", False),
        ("crane:ybbbg --hard", False),
    ],
)
def test_a_hard_mode_hint_that_risks_a_loss_points_to_the_search(wordguess, flags, is_warned):
    result = wordguess("hint", *flags.split())

    assert (result.status, "--strategy optimal" in result.out) == (0, is_warned)


def test_a_review_names_familiar_words_and_counts_the_rare_ones(wordguess):
    out = wordguess("review", "slate", "crony", "proxy").out

    assert "Words left: PROXY, and 3 rare words." in out


def test_solve_takes_several_first_guesses(wordguess):
    steps = wordguess("solve", "pixie", "--opener", "crane,moist", "--json").json["steps"]

    assert [step["guess"] for step in steps[:2]] == ["crane", "moist"]


def test_advice_shows_a_words_accents(wordguess):
    assert "TERÃO" in wordguess("hint", "serao:bgggg", "--language", "pt", "--list", "full").out
    assert "TERÃO" in wordguess("assist", "serao:bgggg", "--language", "pt").out
    assert "TERAO" not in wordguess("solve", "terao", "--language", "pt").out


def test_a_hint_for_two_boards_names_a_wrong_square(wordguess):
    result = wordguess("hint", "--mode", "two", "crane:bbbbb/ggggy")

    assert result.status == 2
    assert "fits board 2" in result.err
    assert "Row 1: green for the E in position 5 of CRANE." in result.err
