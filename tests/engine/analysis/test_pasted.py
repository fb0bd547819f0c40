"""Pastes as people make them, and the games that they are read as."""

import pytest

from bot.engine.analysis.pasted import finished_game, game_so_far, is_finished
from bot.engine.game.round import Move, Round
from bot.engine.game.rules import Mode, Rules, usual_tries
from bot.engine.game.scoring import color_letters
from bot.engine.parsing.rows import read_paste, read_rows
from bot.engine.words.alphabet import ENGLISH, alphabet_of, languages
from bot.engine.words.library import Library
from bot.errors import RefusalError
from bot.look import Look
from bot.present.i18n import translated
from bot.present.wording.share import share_text

LIBRARY = Library()
WON = ("slate", "crony", "proxy")
GRID = "⬛⬛⬛⬛⬛\n⬛🟩🟩⬛🟩\n🟩🟩🟩🟩🟩"
SIX = "crane moist batch hatch match patch"
FOUR_WORDS = "crane moist voice sloth watch plumb"
FOUR = "Daily Quordle 1374\n3️⃣4️⃣\n5️⃣6️⃣\nm-w.com/games/quordle/\n"
FOUR_GRIDS = """\
🟨⬜⬜⬜🟩 ⬜⬜⬜⬜⬜
⬜🟩🟩⬜⬜ ⬜🟨⬜🟨🟨
🟩🟩🟩🟩🟩 ⬜🟨⬜⬜⬜
⬛⬛⬛⬛⬛ 🟩🟩🟩🟩🟩

🟨⬜🟨⬜⬜ ⬜⬜⬜⬜⬜
⬜⬜⬜⬜🟨 🟨⬜⬜⬜⬜
⬜⬜⬜🟩⬜ ⬜⬜⬜⬜⬜
⬜⬜⬜🟨🟩 ⬜🟩⬜⬜⬜
🟩🟩🟩🟩🟩 ⬜⬜⬜⬜⬜
⬛⬛⬛⬛⬛ 🟩🟩🟩🟩🟩
"""
LAYOUTS = pytest.mark.parametrize("layout", [str, lambda text: text.replace("\n", " ")])


def reviewed(text, answer=None, mode=None, **options):
    paste = read_paste(text, ENGLISH, mode, LIBRARY.is_word)
    return finished_game(paste, answer, ENGLISH, "en", mode=mode, **options)


def notes(game):
    return " ".join(map(str, game.notes))


def rows(text, alphabet=ENGLISH):
    return [f"{guess}:{color_letters(colors)}" for guess, colors in read_rows(text, alphabet)]


@LAYOUTS
@pytest.mark.parametrize(
    ("text", "first"),
    [
        ("adieu all grey", "adieu:bbbbb"),
        ("Adieu: all grays", "adieu:bbbbb"),
        *((f"sloth {gray * 2}🟨🟨{gray}", "sloth:bbyyb") for gray in ("◼️", "◾", "🔲", "◻️", "▫️")),
    ],
)
def test_a_row_is_read_however_its_grays_are_written(layout, text, first):
    assert rows(layout(f"{text}\nstory gbgbb")) == [first, "story:gbgbb"]


@LAYOUTS
@pytest.mark.parametrize(
    "row",
    [
        *("sloth 🟨🟨", "sloth 🟨🟨z⬛⬛", "sloth 🟪🟪🟨🟨🟪", "sloth ❌❌✅✅❌", "sloth"),
        *("sloth nothing", "sloth two yellows", "sloth o and t yellow", "sloth bbzzb", "sloth yb"),
        *("sloth ?????", "sloth all misses", "sloth:--"),
    ],
)
@pytest.mark.parametrize("good", ["crane ⬛⬛⬛🟩⬛", "crane bbbgb"])
def test_what_looks_like_a_row_is_refused_by_its_number(layout, row, good):
    with pytest.raises(RefusalError, match="Row 2"):
        read_rows(layout(f"{good}\n{row}"))


@pytest.mark.parametrize("text", ["Crane bbbgb\nsloth", "crane bbbgb\nSLOTH"])
def test_a_guess_without_colors_is_refused_in_another_case_too(text):
    with pytest.raises(RefusalError, match="Row 2"):
        read_rows(text)


def test_a_refusal_names_the_line_where_that_is_not_the_rows_number():
    with pytest.raises(RefusalError, match=r"Check line 4\. Row 2: SLOTH has 5 letters but 2"):
        read_rows("Some Game 7 X/6\n\ncrane ⬛⬛⬛🟩⬛\nsloth 🟨🟨")


@pytest.mark.parametrize(
    ("squares", "colors"),
    [("🟥🟦🟦🟦🟥🟥", "gbbbgg"), ("🟦🟡🟦🟦🟦🟦", "bybbbb"), ("🟧🟦⬛⬛⬛⬛", "gybbbb")],
)
def test_the_french_colors(squares, colors):
    assert rows(f"#SUTOM #12 -/6\nmaison {squares}", alphabet_of("fr")) == [f"maison:{colors}"]


def test_a_dutch_plural_keeps_its_five_letters():
    dutch = alphabet_of("nl")
    assert rows("foto's ggbgg auto’s:bbggg", dutch) == ["fotos:ggbgg", "autos:bbggg"]


@LAYOUTS
@pytest.mark.parametrize(
    ("text", "skipped"),
    [
        ("Wordle 1,010 3/6\nslate crony proxy\nLucky!", ["Lucky!"]),
        ("slate crony proxy\nLucky!", ["Lucky!"]),
        ("Lucky!\nslate crony proxy", ["Lucky!"]),
        (f"Wordle 1,010 3/6\n{GRID}\nI guessed slate, crony and proxy", []),
        (f"{GRID}\nI tried slate, crony and proxy", ["I tried"]),
        (f"{GRID}\nI tried slate crony proxy", ["I tried"]),
        ("slate crony and proxy", []),
        ("slate then crony then proxy", []),
        ("Slate crony proxy", []),
        ("slate crony proxy 3/6", []),
        ("3/6\nslate\ncrony\nAnswer: proxy", []),
    ],
)
def test_the_guesses_among_other_words(layout, text, skipped):
    game = reviewed(layout(text))
    assert (game.guesses, game.secrets, list(game.skipped)) == (WON, ("proxy",), skipped)


@pytest.mark.parametrize(
    "other",
    [
        "March 3, 2025",
        "3 March 2025",
        "2025-03-03",
        "3/6/2025",
        "Sarah",
        "Sarah — Today at 9:14 AM",
    ],
)
@pytest.mark.parametrize("gap", ["\n", " "])
def test_a_date_or_a_name_above_the_words_is_shown_as_skipped(other, gap):
    game = reviewed(f"{other}\n{gap.join(WON)}")
    assert (game.guesses, game.skipped) == (WON, (other,))


@LAYOUTS
@pytest.mark.parametrize(
    "told", ["answer was latch", "Answer: LATCH", "The answer was latch", "Le mot était LATCH."]
)
@pytest.mark.parametrize("header", ["", "Wordle 1,010 X/6\n"])
def test_a_lost_game_tells_its_answer(layout, header, told):
    game = reviewed(layout(f"{header}{SIX}\n{told}"))
    assert (len(game.guesses), game.secrets, game.skipped, game.notes) == (6, ("latch",), (), ())


@pytest.mark.parametrize(
    "told",
    [
        *("it was LATCH", "Word: latch", "(answer latch)", "answer - latch"),
        *("The answer was latch lol", "Answer: latch, ugh"),
    ],
)
def test_an_answer_told_in_passing(told):
    game = reviewed(f"{SIX}\n{told}")
    assert (len(game.guesses), game.secrets, game.skipped) == (6, ("latch",), ())


@pytest.mark.parametrize("comment", ["it was hard", "It was tough!", "the answer was hard to find"])
def test_a_comment_is_no_answer(comment):
    game = reviewed(f"3/6\nslate crony proxy\n{comment}")
    assert (game.secrets, game.skipped) == (("proxy",), (comment,))


@pytest.mark.parametrize(
    ("text", "note"),
    [
        (SIX, "The last word, PATCH, was taken as the answer."),
        ("Slate\ncrony\nproxy", "Read as your guesses: SLATE, CRONY, PROXY."),
        ("3/6*\nslate crony proxy", "The star in the header means hard mode."),
        ("X/6\nslate crony\nAnswer: proxy", "Guesses in the header: 6. Guesses read: 2."),
        ("3/6\nslate crony\nAnswer: proxy", "The answer, PROXY, was taken as your last guess."),
    ],
)
def test_what_was_assumed_is_said(text, note):
    assert note in notes(reviewed(text))


def test_a_header_gives_advice_its_rules_and_may_count_more_rows():
    game = game_so_far(read_paste("Some Game 3/7*\nslate bbbbb"))
    assert (game.hard, game.tries) == (True, 7)
    assert "Guesses in the header: 3. Guesses read: 1." in notes(game)
    assert game_so_far(read_paste("3/7\nslate bbbbb"), tries=9).tries == 9


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("4/6\nslate crony proxy", "line 1. Guesses in the header: 4. Guesses read: 3"),
        ("4/6\nslate crony proxy\nLucky!", "header: 4. Guesses read: 3"),
        (f"2/6\n{GRID}\nslate crony proxy", "header: 2. Guesses read: 3"),
        (f"X/6\n{GRID}\nslate crony proxy", "says that the game was lost, but PROXY won it"),
        ("3/6\nslate crony proxy\nAnswer: latch", "guess 3 was right, but it was not"),
        ("", "no guess"),
        (f"X/6\n{SIX}", "Add the answer"),
        (f"{SIX}\nAnswer: latc", "line 2. That cannot be the answer"),
        ("Great guess\nslate crony proxy", "lines 1 and 2. Two lists"),
        ("I guessed slate, crny and proxy", 'Row 2: "crny"'),
        (f"{FOUR}crane moist voice sloth watch", "header: 6. Guesses read: 5"),
        (f"{FOUR}{FOUR_GRIDS}", "Add the words"),
        (f"{FOUR}{FOUR_GRIDS[12:]}{FOUR_WORDS}", "grids do not match|other colors"),
        (f"Daily Quordle 9\n3️⃣4️⃣\n{FOUR_WORDS}", "header: 4. Boards given: 2"),
        (f"Daily Quordle 9\n3️⃣4️⃣\n🟥🟥\n{FOUR_WORDS}", "2 boards have no winning guess"),
        (f"Daily Sedecordle #12\n{FOUR_WORDS}", "16 boards"),
        (f"Daily Sequence Octordle #12\n{FOUR_WORDS}", "Sequence Octordle has other rules"),
        ("#waffle123 3/5\n🟩🟩🟩🟩🟩\n🟩⭐🟩⬜🟩", "Waffle has other rules"),
    ],
)
def test_a_game_that_cannot_be_graded_is_refused_with_the_reason(text, message):
    with pytest.raises(RefusalError, match=message):
        reviewed(text)


@LAYOUTS
@pytest.mark.parametrize(
    "share", [FOUR, FOUR + FOUR_GRIDS, "Daily Quordle 9\n:three::four:\n:five::six:\n"]
)
def test_a_share_of_four_boards(layout, share):
    game = reviewed(layout(share + FOUR_WORDS))
    assert (game.mode, game.tries) == (Mode.FOUR, 9)
    assert game.secrets == ("voice", "sloth", "watch", "plumb")


def test_grids_alone_tell_the_mode():
    assert reviewed(FOUR_GRIDS + FOUR_WORDS).secrets == ("voice", "sloth", "watch", "plumb")


def test_shares_of_two_and_eight_boards():
    assert reviewed("Daily Dordle 0597 4&3/7\ncrane moist voice sloth").secrets == (
        "sloth",
        "voice",
    )
    words = f"{FOUR_WORDS} jumpy fight brick glove dwarf"
    game = reviewed(f"Daily Octordle #8\n3️⃣4️⃣\n5️⃣6️⃣\n🕚🟥\n9️⃣🔟\nScore: 62\n{words}", "latch")
    assert (game.mode, game.secrets[4:]) == (Mode.EIGHT, ("dwarf", "latch", "brick", "glove"))


def test_the_name_of_a_game_in_a_comment_is_no_header():
    assert reviewed("slate crony proxy\nHarder than Quordle, I think").mode is Mode.CLASSIC


def test_typed_rows_tell_their_boards_and_the_option_must_agree():
    paste = read_paste("crane:ybbbg/bbbbb\nvoice:ggggg/bybbb")
    assert (paste.mode, is_finished(paste)) == (Mode.TWO, False)
    with pytest.raises(RefusalError, match=r"header: 4\. Boards given: 2"):
        reviewed(FOUR + FOUR_WORDS, mode=Mode.TWO)


@pytest.mark.parametrize("grid", ["", "⬜⬜⬜⬜⬜\n⬜⬜⬜⬜⬜\n⬜🟨⬜⬜⬜\n🟩🟩🟩🟩🟩\n"])
def test_an_adversarys_share(grid):
    game = reviewed(f"Absurdle 4/∞\n\n{grid}raile stong dumpy chuck")
    assert (game.mode, game.secrets) == (Mode.ADVERSARY, ("chuck",))


@LAYOUTS
@pytest.mark.parametrize("mode", Mode)
@pytest.mark.parametrize("language", languages())
def test_our_own_shares(layout, mode, language):
    guesses = f"{FOUR_WORDS} jumpy fight brick glove".split()[: mode.boards + 2]
    secrets = guesses[2:]
    rules = Rules(mode=mode, tries=usual_tries(5, mode))
    moves = tuple(Move(guess, 0) for guess in guesses)
    round_ = Round(secrets[0], rules, moves=moves, other_secrets=tuple(secrets[1:]))
    with translated(language):
        share = share_text(round_, Look())
    game = reviewed(layout(f"{share}\n{' '.join(guesses)}"))
    assert (game.mode, game.guesses, game.secrets) == (mode, round_.guesses, round_.secrets)
