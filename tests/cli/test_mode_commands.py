import pytest

from bot.engine.game.scoring import color_letters, score

FEW = ["batch", "catch", "hatch", "match", "sound", "mound", "crane", "sloth"]


@pytest.fixture
def few(tmp_path):
    (tmp_path / "few.txt").write_text("\n".join(FEW))
    (tmp_path / "more.txt").write_text("cobra\nfuzzy\n")
    return ["--answers", tmp_path / "few.txt", "--guesses", tmp_path / "more.txt"]


def row(guess, *secrets):
    return f"{guess}:" + "/".join(color_letters(score(guess, secret)) for secret in secrets)


def test_bench_plays_a_files_games_and_writes_them_in_its_order(wordguess, few, tmp_path):
    secrets, tree = tmp_path / "games.csv", tmp_path / "tree.txt"
    secrets.write_bytes("one;two\r\nSOUND;Batch\r\ncrane;hatch\r\n".encode("utf-16"))
    result = wordguess(
        "bench", "--mode", "two", *few, "--secrets", secrets, "--tree", tree, "--json"
    )
    games = [line.split() for line in tree.read_text().splitlines()]
    assert {"sound", "batch"} <= set(games[0])
    assert {"crane", "hatch"} <= set(games[1])
    found, total = result.json, sum(map(len, games))
    assert (found["games"], found["total"], found["average"]) == (2, total, total / 2)
    assert sum(int(guesses) * n for guesses, n in found["distribution"].items()) == total
    assert (found["failures"], found["tries"]) == (0, 7)
    assert found["seconds"] > 0
    assert "line 1: skipped" in result.err


def test_a_seed_names_its_games(wordguess, few, tmp_path):
    def played(seed):
        tree = tmp_path / "tree.txt"
        wordguess("bench", "--mode", "four", *few, "--games", 9, "--seed", seed, "--tree", tree)
        return tree.read_text().splitlines()

    assert len(played(1)) == 9
    assert played(1) == played(1) != played(2)


def test_bench_counts_games_past_the_tries_as_failures(wordguess, few):
    flags = ["bench", "--mode", "two", *few, "--games", 5, "--tries", 2, "--opener", "fuzzy,cobra"]
    found = wordguess(*flags, "--json").json
    assert (found["opener"], found["failures"], len(found["failed"])) == ("fuzzy", 5, 5)
    assert "Failures (more than 2 guesses): 5" in wordguess(*flags).out


def test_bench_finds_and_proves_the_shortest_win(wordguess, few, tmp_path):
    tree = tmp_path / "tree.txt"
    found = wordguess("bench", "--mode", "adversary", *few, "--tree", tree, "--json").json
    assert (found["total"], found["proven"]) == (3, True)
    assert tree.read_text().split() == found["guesses"]
    hurried = wordguess("bench", "--mode", "adversary", *few, "--seconds", 0, "--json").json
    assert not hurried["proven"]


def test_a_hint_for_several_boards(wordguess, few):
    rows = [row("mound", "hatch", "sound")]
    found = wordguess("hint", "--mode", "two", *few, *rows, "--json").json
    assert found["candidates"] == [["batch", "catch", "hatch"], ["sound"]]
    assert (found["remaining"], found["advice"]) == ([3, 1], "sound")
    text = wordguess("hint", "--mode", "two", *few, "-", typed=f"{rows[0]}\nsound:bbbbb/ggggg").out
    assert "Boards 1 and 2:" in text
    assert "Board 1 · 3 words · BATCH CATCH HATCH" in text


def test_a_hint_against_the_adversary(wordguess, few):
    found = wordguess("hint", "--mode", "adversary", *few, "sound:bbbbb", "--json").json
    assert (found["remaining"], found["total"], found["proven"]) == (4, 3, True)
    assert found["guesses"][0] == found["advice"] == found["hints"][0]["word"]


@pytest.mark.parametrize("words", [["hatch", "sound"], ["HATCH, sound"], ["hatch,", "sound"]])
def test_solve_takes_a_word_for_each_board(wordguess, few, words):
    found = wordguess("solve", "--mode", "two", *words, *few, "--json").json
    assert (found["answers"], found["solved"]) == (["hatch", "sound"], True)
    assert sorted(step["board"] for step in found["steps"] if step["board"]) == [1, 2]
    assert found["steps"][-1]["remaining"] == [0, 0]
    assert set(found["steps"][-1]["colors"]) == {"ggggg", None}


def test_solve_against_the_adversary_goes_on_from_the_words_given(wordguess, few):
    found = wordguess("solve", "--mode", "adversary", "fuzzy", *few, "--json").json
    assert (found["guesses"][0], found["total"], found["proven"]) == ("fuzzy", 4, True)


def test_a_review_of_several_boards(wordguess, few):
    flags = ["review", "--mode", "two", "mound", "fuzzy", "sound", "--answer", "hatch,sound", *few]
    found = wordguess(*flags, "--json").json
    assert [step["board"] for step in found["steps"]] == [None, None, 2]
    assert (found["steps"][1]["best"], found["solved"]) == ("sound", False)
    assert found["steps"][1]["skill"] < found["steps"][2]["skill"] == 100
    assert "Solved 1 of 2 boards in 3 guesses." in wordguess(*flags).out


def test_a_review_against_the_adversary_needs_only_the_guesses(wordguess, few):
    found = wordguess("review", "--mode", "adversary", "fuzzy", "sound", *few, "--json").json
    assert [(step["before"], step["after"]) for step in found["steps"]] == [(8, 6), (6, 4)]
    assert "luck" not in found


@pytest.mark.slow
def test_other_lengths_languages_and_vocabularies(wordguess):
    assert "SUEÑO solves board 1" in (
        wordguess("solve", "--mode", "two", "sueño", "árbol", "--language", "es").out
    )
    found = wordguess("solve", "--mode", "two", "elephant,mountain", "--json").json
    assert found["solved"]
    found = wordguess("bench", "--mode", "adversary", "--vocabulary", "familiar", "--json").json
    assert (found["total"], found["proven"]) == (4, True)


def test_a_word_of_no_default_list_is_solved_from_a_wider_one(wordguess):
    text = wordguess("solve", "--mode", "two", "crane", "guano").out
    assert "so a wider one is used" in text
    assert "GUANO solves board 2" in text


@pytest.mark.parametrize(
    ("command", "message"),
    [
        ("solve batch catch", "give one word"),
        ("solve --mode four batch catch", "Give 4 different words"),
        ("solve --mode two batch cat", "Word 2:"),
        ("solve --mode two batch zebra", "ZEBRA is in none"),
        ("solve --mode two batch catch --hard", "Hard mode needs a single board"),
        ("solve --mode two batch catch --strategy optimal", "--strategy does not go with"),
        ("solve --mode adversary batch fuzzy --hard", "FUZZY is refused"),
        ("hint --mode two batch:bgggg", "Row 1 needs colors for each of the 2"),
        ("hint --mode two batch:bgggg/yyyyy", "fits board 2"),
        ("hint --mode adversary batch:ggggg", "already won"),
        ("review --mode two batch catch", "--answer WORD,WORD"),
        ("review --mode two batch catch sound --answer batch,catch", "ended with CATCH"),
        ("review --mode two batch sound --answer batch,catch --tries 1", "more guesses than"),
        ("review --mode adversary batch --answer batch", "--answer does not go with"),
        ("bench --games 5", "--games goes with --mode"),
        ("bench --mode adversary --seed 5", "--seed does not go with"),
        ("bench --mode adversary --strategy minimax", "minimax does not go with"),
        ("bench --mode two --check tree.txt", "--check does not go with"),
        ("bench --mode two --secrets games.txt --games 5", "--secrets names the games"),
        ("bench --mode two --secrets no-such-file.txt", "does not exist"),
        ("bench --mode two --opener zebra", "ZEBRA is not a word that"),
    ],
)
def test_bad_input_is_refused_with_its_cause(wordguess, few, command, message):
    result = wordguess(*command.split(), *few)
    assert (result.status, result.out) == (2, "")
    assert message in result.err
