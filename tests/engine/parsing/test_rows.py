import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.engine.game.rules import LENGTHS
from bot.engine.game.scoring import Color, Turn, color_letters
from bot.engine.parsing.rows import read_board_rows, read_paste, read_rows
from bot.engine.words.alphabet import ENGLISH, Alphabet
from bot.errors import RefusalError
from tests.strategies import ALPHABET, words

FORMS = [
    *("gybbg", "GYXXG", "gy--g", "GY..G", "gy__g", "GY—G", "GY–G", "21002", "g y b b g"),
    *("🟩🟨⬛⬛🟩", "🟩🟨⬜⬜🟩", "🟧🟦⬛⬛🟧", "🟢🟡⚫⚫🟢", "🟩 🟨 ⬛ ⬛ 🟩", "2 1 0 0 2"),
    ":green_square::yellow_square::black_large_square::black_large_square::green_square:",
    ":orange_square: :blue_square: :white_large_square: :white_large_square: :orange_square:",
    *("🟩🟨⬛\ufe0f⬛\ufe0f🟩", "||🟩🟨⬛⬛🟩||", "||g||||y||||b||||b||||g||", "G Y — G"),
]


GERMAN = Alphabet.of(ENGLISH.letters + "äöü")
TURKISH = Alphabet.of("abcçdefgğhıijklmnoöprsştuüvyz")
RUSSIAN = Alphabet.of("абвгдежзийклмнопрстуфхцчшщъыьэюя")
SCORED = """Some Word Game 22 4/6*

12,974
🟩🟨⬛⬛🟩 ||CRANE|| (1,142)
⬛⬛⬛🟨⬛ ||SLOTH|| (21)

Skill 93/99"""


def written(turns):
    return [f"{guess}:{color_letters(colors)}" for guess, colors in turns]


def understood(text, alphabet=ENGLISH):
    return written(read_rows(text, alphabet))


def tiles(word, colors, form=":{}:"):
    names = {"g": "correct", "y": "elsewhere", "b": "absent", " ": "untried"}
    return "".join(form.format(f"{a}_{names[c]}") for a, c in zip(word, colors, strict=True))


@pytest.mark.parametrize(
    "text",
    [
        *("1: crane bybbg", "1. crane bybbg", "1 crane bybbg", "Guess 1: crane bybbg"),
        *("crane (bybbg)", "crane [01002]", "crane-bybbg", "crane—bybbg", "crane01002"),
        *("C R A N E ⬛🟨⬛⬛🟩", "c r a n e b y b b g", "cra-ne bybbg", "- crane bybbg"),
        *("crane black yellow black black green", "Crane: gray, yellow, grey, white, green."),
        *("crane gris amarillo gris gris verde", "my first guess was crane bybbg"),
        *("⬛🟨⬛⬛🟩 CRANE Alice", "⬛🟨⬛⬛🟩 `CRANE` @Alice Smith", "Alice: ⬛🟨⬛⬛🟩 CRANE"),
        *("⬛🟨⬛⬛🟩 - crane - lucky, I guess", "⬛🟨⬛⬛🟩 CRANE by Bob", "⬛🟨⬛⬛🟩 211 crane"),
        "Guess 1, by Alice, CRANE: C absent, R elsewhere, A absent, N absent, E correct.",
        tiles("crane", "bybbg") + " Alice",
        tiles("crane", "bybbg", "<:{}:1234567890123456789>"),
        tiles("crane", "bybbg", ":{}: "),
    ],
)
def test_every_way_to_write_one_row(text):
    assert understood(text) == ["crane:bybbg"]


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ("green black yellow black black green", ["green:bybbg"]),
        (
            "crane gray gray gray gray gray black green gray gray gray gray",
            ["crane:bbbbb", "black:gbbbb"],
        ),
        ("crane buggy\n🟩🟨⬛⬛🟩\n⬛⬛⬛🟨⬛", ["crane:gybbg", "buggy:bbbyb"]),
        ("xxxxx bbbbb", ["xxxxx:bbbbb"]),
        ("fish lamp gybb bbby", ["fish:gybb", "lamp:bbby"]),
        ("elephant gybb bbby", ["elephant:gybbbbby"]),
    ],
)
def test_guesses_that_look_like_colors_and_colors_in_groups(text, rows):
    assert understood(text) == rows


@pytest.mark.parametrize(
    ("text", "alphabet", "row"),
    [
        ("MÜHLE gybbg", GERMAN, "mühle:gybbg"),
        ("mu\u0308hle 🟩🟨⬛⬛🟩", GERMAN, "mühle:gybbg"),
        ("größe gybbgg", GERMAN, "grösse:gybbgg"),
        ("MÜHLE gybbg", ENGLISH, "muhle:gybbg"),
        (tiles(["m", "u_umlaut", *"hle"], "gybbg", ":{}_blue:"), GERMAN, "mühle:gybbg"),
        (tiles(["m", "u_umlaut", *"hle"], "gybbg"), ENGLISH, "muhle:gybbg"),
        ("HIZIR GYBBG", TURKISH, "hızır:gybbg"),
        ("İZMİR: İ correct, Z absent, M absent, İ absent, R correct.", TURKISH, "izmir:gbbbg"),
        ("Игра 12 3/6\n🟩🟨⬛⬛🟩 С Л О В О", RUSSIAN, "слово:gybbg"),
    ],
)
def test_other_alphabets(text, alphabet, row):
    assert understood(text, alphabet) == [row]


@pytest.mark.parametrize("joiner", [":", "=", " ", ": "])
@pytest.mark.parametrize("colors", FORMS)
def test_every_way_to_write_colors(colors, joiner):
    assert understood(f"Crane{joiner}{colors}") == ["crane:gybbg"]


@pytest.mark.parametrize(
    "text",
    [
        *(f"crane gybbg{gap}sloth bbbyb" for gap in (" ", ",", "; ", "\n", "\r\n\r\n")),
        "Wordle 1,010 X/6*\n\ncrane 🟩🟨⬛⬛🟩\nsloth ⬛⬛⬛🟨⬛",
        "Wordle 1.010 4/6 crane gybbg sloth bbbyb",
        "Wordguess #359 X/6* (2 hints)\n🟩🟨⬛⬛🟩\n⬛⬛⬛🟨⬛\ncrane sloth",
        "🟩🟨⬛⬛🟩 `CRANE` <@123>\n⬛⬛⬛🟨⬛ `SLOTH` <@456>",
        "crane🟩🟨⬛⬛🟩sloth⬛⬛⬛🟨⬛",
        "crane:GY—G sloth:—-Y-",
        "crane:GY..G sloth:…Y.",
        "1. crane gybbg 2. sloth bbbyb",
        "crane - gybbg, sloth - wwwyw.",
        "gybbg crane\nbbbyb sloth",
        "Wordguess X/6\n🟩🟨⬛⬛🟩\n⬛⬛⬛🟨⬛\n-# Shared by <@1>\ncrane sloth",
        "1. crane gybbg\n2. sloth bbbyb",
        "crane -> gybbg\nsloth → bbbyb",
        "crane\ngybbg\nsloth\nbbbyb",
        "gybbg\nbbbyb\ncrane\nsloth",
        "crane:gybbg / sloth:bbbyb",
        "Today's game, hard mode:\n-----\n1: crane gybbg\n2: sloth bbbyb\nWhat should I play now?",
        SCORED,
        SCORED.replace("\n", " "),
        SCORED.replace("12,974", "12102"),
        "Scoredle X/6\n\n14,855\n🟩🟨⬛⬛🟩 >!CRANE!< (1.142)\n⬛⬛⬛🟨⬛ >!SLOTH!< (2)",
        "Termo\n🟩🟨⬛⬛🟩 CRANE\n⬛⬛⬛🟨⬛ SLOTH\nStreak 12\nScore 1200\nClose!",
        "joguei term.ooo #1021 *4/6 🔥 12\n\n🟩🟨⬛⬛🟩 446\n⬛⬛⬛🟨⬛ 8\n\ncrane\nsloth",
        "Lingo\n\n🟩🟨⬛⬛🟩\n⬛⬛⬛🟨⬛\n\nCRANE\nSLOTH\n\nTricky one, by far.\nhttps://a.example/1",
        "Le Mot (@mot) #120 4/6\n\ncrane 🟩🟨⬛⬛🟩\nsloth ⬛⬛⬛🟨⬛\n\nmoose\n25/12/2026",
        "🟩🟨⬛⬛🟩 CRANE\n⬛⬛⬛🟨⬛ SLOTH\n🟧 correct · 🟦 elsewhere\nLibres: B G W X Y",
        "\n".join(
            [
                tiles("crane", "gybbg"),
                tiles("sloth", "bbbyb"),
                ":empty:" * 5,
                tiles("asdfghjkl", "bb      b"),
                tiles("zxcvbnm", "bbgbbbb"),
            ]
        ),
    ],
)
def test_every_way_to_lay_out_rows(text):
    assert understood(text) == ["crane:gybbg", "sloth:bbbyb"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("crane 32113", "Use 0 for gray"),
        ("crane 3 2 1 1 3", "Use 0 for gray"),
        ("crane gybb", "CRANE has 5 letters but 4 colors"),
        ("crane gybbg sloth bbbybb", "Row 2: SLOTH has 5 letters but 6 colors"),
        ("crane gybzg", '"z" is not a color'),
        ("crane", 'Row 1: "crane" has no colors'),
        ("cran bybbg, sloth bbybb", "Row 1: CRAN has 4 letters but 5 colors"),
        ("cran bybbg\nsloth bbybb", "Row 1: CRAN has 4 letters but 5 colors"),
        ("crane sloth moist\n🟩🟨⬛⬛🟩\n⬛⬛🟨⬛\n⬛⬛⬛🟨⬛", "Row 2: SLOTH has 5 letters but 4"),
        ("crane sloth moist 🟩🟨⬛⬛🟩 ⬛⬛🟨⬛ ⬛⬛⬛🟨⬛", "Row 2: SLOTH has 5 letters but 4"),
        ("crane\nslot\nmoist\n🟩🟨⬛⬛🟩\n⬛⬛🟨⬛⬛\n⬛⬛⬛🟨⬛", "Row 2: SLOT has 4 letters"),
        ("crane sloth moist\n🟩🟨⬛⬛🟩\n⬛⬛🟨⬛⬛", "Guesses: 3. Rows of colors: 2"),
        ("crane gybbg\nsloth\nmoist bbbbb", 'Row 2: "sloth" has no colors'),
        ("crane gybbg\nsloth bbzyb\nmoist bbbbb", 'Row 2: "z" is not a color'),
        ("crane 🟩🟨⬛⬛🟩\nsloth", 'Row 2: "sloth" has no colors'),
        ("🟩🟨⬛⬛🟩 CRANE\n🟩🟩🟩🟩🟩", "Row 2 has colors but no guess"),
        ("🟩🟨⬛⬛🟩\nsloth ⬛⬛🟨⬛⬛", "Row 1 has colors but no guess"),
        ("слово gybbg", "Row 1.*0 letters from A to Z"),
        ("crane gybbg cranes gybbgg", "Row 2.*6 letters"),
        ("🟩🟨⬛⬛🟩", "Colors alone"),
        ("crane gybbg " * 11, "more than 10 rows"),
        ("x" * 6000, "over 4,000 characters"),
        ("@everyone", "no guess"),
    ],
)
def test_a_refusal_names_the_cause(text, message):
    with pytest.raises(RefusalError, match=message):
        read_rows(text)


@pytest.mark.parametrize(
    "text",
    [
        *("crane sloth voice", "Crane, sloth, VOICE.", "crane\nsloth\n\nvoice"),
        *("1. crane\n2. sloth\n3. voice", "crane → sloth → voice", "crane - sloth - voice"),
        "Wordle 1,010 3/6\n||CRANE||\n||SLOTH||\n||VOICE||\nA tough one today, I think",
        "Wordguess\nAlice: CRANE, SLOTH, VOICE\nAlice got it in 3!",
    ],
)
def test_a_game_of_words_alone(text):
    assert read_paste(text)[1:3] == (("crane", "sloth", "voice"), ())


def test_a_pasted_game():
    paste = read_paste(SCORED)
    assert (paste.boards, paste.header.hard) == ((read_rows(SCORED),), True)
    assert paste.skipped == ("12,974", "Skill 93/99")
    assert not read_paste("**Game 2/6**\ncrane ybbbg\nvoice ggggg").header.hard


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("🎉", "no guess"),
        ("crane slot voice", 'Row 2: "slot".*4 letters'),
        ("cran\nsloth\nvoice", 'Row 1: "cran".*4 letters'),
        ("crane\nsl\nvoice", 'Row 2: "sl".*2 letters'),
        ("🟩🟨⬛⬛🟩\n🟩🟩🟩🟩🟩", "Add the words"),
    ],
)
def test_a_game_that_cannot_be_read(text, message):
    with pytest.raises(RefusalError, match=message):
        read_paste(text)


@pytest.mark.parametrize(
    "text",
    [
        "crane:ggggg/bybbg sloth:/bbybb",
        "crane:ggggg/bybbg, sloth:bbybb",
        "crane 22222/01002\nsloth 22222/00100",
        "Two boards 4/7\nCRANE 🟩🟩🟩🟩🟩 ⬛🟨⬛⬛🟩\nSLOTH ⬛⬛🟨⬛⬛",
        "crane ggggg / -y--g sloth -----/--y--",
    ],
)
def test_rows_of_several_boards(text):
    first, second = map(written, read_board_rows(text, 2))
    assert (first, second) == (["crane:ggggg"], ["crane:bybbg", "sloth:bbybb"])


def test_no_rows_yet():
    assert (read_rows(" "), read_board_rows("", 2)) == ((), ((), ()))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("crane:bybbg", "Row 1 needs colors for each of the 2 unsolved boards, and has 1"),
        ("crane:bybbg/bbbbb sloth:/bbbbb", "Row 2 needs colors for each of the 2"),
        ("crane:bybbg/bbbbb/bbbbb", "and has 3"),
        ("crane:bybbg/bbbbb sloth:bbbbb/bbbb", "Row 2: SLOTH has 5 letters but 4 colors"),
        ("crane:bybbg/bbzbb", 'Row 1: "z" is not a color'),
        ("bybbg/bbbbb", "Colors alone"),
    ],
)
def test_malformed_rows_of_several_boards(text, message):
    with pytest.raises(RefusalError, match=message):
        read_board_rows(text, 2)


@st.composite
def written_games(draw):
    length = draw(st.sampled_from(LENGTHS))
    colors = st.tuples(*[st.sampled_from(Color)] * length)
    guesses = words(length, ALPHABET) | words(length, "gybx")
    turns = draw(st.lists(st.builds(Turn, guesses, colors), min_size=1, max_size=8))
    symbols = draw(st.sampled_from(["byg", "XYG", "-yg", ".yg", "012", "⬛🟨🟩", "⬜🟦🟧"]))
    joiner, gap = draw(st.sampled_from(":= ")), draw(st.sampled_from(" ,;\n"))
    rows = (guess + joiner + "".join(symbols[c] for c in colors) for guess, colors in turns)
    return tuple(turns), gap.join(rows)


@given(written_games())
def test_any_game_reads_back(game):
    turns, text = game
    assert read_rows(text) == turns


@given(st.data(), st.sampled_from(["byg", "012", "⬛🟨🟩"]), st.sampled_from([" ", ", ", "\n"]))
def test_a_slip_in_one_row_is_never_skipped_and_that_row_is_named(data, symbols, gap):
    guesses = ["crane", "sloth", "moist", "jumpy"]
    rows = [[guess, data.draw(st.text(symbols, min_size=5, max_size=5))] for guess in guesses]
    row, part = data.draw(st.integers(0, 3)), data.draw(st.integers(0, 1))
    whole = rows[row][part]
    rows[row][part] = data.draw(st.sampled_from([whole[:4], whole[:3], whole + whole[0], ""]))
    with pytest.raises(RefusalError, match=f"Row {row + 1}"):
        read_rows(gap.join(map(" ".join, rows)))


@pytest.mark.parametrize("read", [read_paste, lambda text: read_board_rows(text, 4)])
@given(st.text("gybxcrane012 3:-/.@<>*·\n🟩⬛İß", max_size=30))
def test_the_other_readers_only_ever_refuse(read, text):
    try:
        found, message = read(text), ""
    except RefusalError as refusal:
        found, message = None, str(refusal)
    assert found or message.isprintable()


@given(st.text() | st.text("gybxcrane012 3:-—.@<>*\n\x1b🟩⬛²٣", max_size=30))
def test_any_text_gives_whole_rows_or_an_inert_refusal(text):
    try:
        turns, message = read_rows(text), ""
    except RefusalError as refusal:
        turns, message = (), str(refusal)
    assert all(len(guess) == len(colors) for guess, colors in turns)
    assert message.isprintable()
    assert not set(message) & set("@<>*`")


SHARE = "Some Game 1,010 3/6\n\n🟨⬛⬛⬛🟩\n⬛⬛🟨⬛⬛\n🟩🟩🟩🟩🟩\n"


@pytest.mark.parametrize("above", ["", SHARE, SHARE.replace("\n", " ")])
@pytest.mark.parametrize(
    "line",
    [
        "My words: crane, sloth, voice",
        "I got it in 3: crane, sloth, voice",
        "Words: crane sloth voice",
        "My guesses: ||CRANE|| → ||SLOTH|| → ||VOICE|| 🎉",
        "Mine: CRANE, SLOTH, VOICE",
        "Today: crane, sloth, voice\nAlso possible: juice, twice",
        "crane sloth voice\nAlso possible: juice, twice",
    ],
)
def test_a_label_is_no_guess_and_the_words_after_it_are(above, line):
    assert read_paste(above + line).guesses == ("crane", "sloth", "voice")


def test_a_labeled_list_is_skipped_beside_rows_that_have_their_words():
    assert read_rows("crane 🟨⬛⬛⬛🟩\nIt may be: juice, voice") == read_rows("crane ybbbg")


@pytest.mark.parametrize("row", ["waffle:gbbbbb", "fibble 🟩⬛⬛⬛⬛⬛", "🟩⬛⬛⬛⬛⬛ WAFFLE"])
def test_a_guess_that_is_also_a_games_name(row):
    ((guess, colors),) = read_rows(row)
    assert (guess in row.lower(), colors) == (True, read_rows("planet:gbbbbb")[0].colors)
