"""/assist and /review."""

import pytest

from bot.cogs.ui.coach_ids import Request
from bot.cogs.ui.ids import form_id
from bot.engine.game.scoring import play
from bot.engine.words.folder import DataFolder
from bot.errors import RefusalError
from bot.present.actions import Action
from tests.cogs.helpers import labels, refused, rows, text

LOST = " ".join(f"{letter}atch:bgggg" for letter in "bchlmn")


def prefilled(form):
    return [label["component"].get("value") for label in form.modal["components"]]


async def test_assist_takes_an_option_or_a_pasted_game(first):
    typed = await first.say("assist", guesses="crane=Y—-G", list="starter", hard=True)
    form = await first.run("assist", list="starter", hard=True)
    pasted = await first.fill(form, "Some Game 1,010 X/6*\n\nCRANE 🟦⬜⬜⬜🟧")
    assert refused(typed, "🟨⬛⬛⬛🟩 `CRANE`")
    assert "Words of the starter list count as likelier" in text(typed)
    assert text(pasted) == f"Guesses in the header: 6. Guesses read: 1.\n\n{text(typed)}"


async def test_rows_are_added_one_at_a_time_across_a_restart_up_to_the_review(table, first):
    reply = await first.say("assist", guesses="crane:bbbbg")
    await table.restart()
    reply = await first.fill(await first.open(reply, "Add row"), "toils byybb")
    assert rows(reply) == ["⬛⬛⬛⬛🟩", "⬛🟨🟨⬛⬛"]
    assert "BIOME" in text(reply)
    assert "has to be" not in text(reply)

    form = await first.open(reply, "Add row")
    assert prefilled(form) == ["DIODE "]
    review = await first.fill(form, "DIODE ggggg")
    assert refused(review, "Review of DIODE")
    assert "DIODE skill 100" in review.attachments[0].description


async def test_a_row_without_colors_is_refused_and_nothing_typed_is_lost(first):
    reply = await first.say("assist", guesses="crane:bbbbg")
    refusal = await first.fill(await first.open(reply, "Add row"), "toils")
    assert refused(refusal, "colors")
    assert prefilled(await first.open(refusal, "Try again")) == ["crane:bbbbg\ntoils"]
    assert prefilled(await first.open(reply, "Edit rows")) == ["crane:bbbbg"]


async def test_rows_that_conflict_are_shown_and_can_be_mended(first):
    typed = "crane bbbbb, moist bbbbb, bulky gbybg"
    refusal = await first.say("assist", guesses=typed)
    assert refused(refusal, "Row 1: yellow for the A in position 3 of CRANE")
    assert len(rows(refusal)) == 3
    form = await first.open(refusal, "Try again")
    assert prefilled(form) == [typed]
    assert "BADLY" in text(await first.fill(form, typed.replace("bbbbb", "bbybb", 1)))


async def test_a_lost_game_lists_the_words_that_fit_and_leads_to_its_review(first):
    reply = await first.say("assist", guesses=LOST)
    assert refused(reply, "game is over")
    assert "WATCH" in text(reply)
    assert labels(reply) == ["Review"]
    form = await first.open(reply, "Review")
    review = await first.fill(form, prefilled(form)[0], "watch")
    assert len(rows(review)) == 6
    assert "X/6" in text(await first.press(review, "Share"))


async def test_a_slur_is_withheld_and_the_reply_says_so(first):
    slur = next(word for word in DataFolder("en").read("slurs") if len(word) == 5)
    reply = await first.say("assist", guesses=f"{slur[:4]}q:ggggb q{slur[1:]}:bgggg")
    assert refused(reply, "Only a slur fits")
    assert slur.upper() not in text(reply)
    assert refused(await first.say("review", guesses=f"crane {slur}"), "offensive")


@pytest.mark.parametrize(
    "options",
    [
        {"guesses": "crane, moist, voice"},
        {"guesses": "crane moist voice", "answer": "Voice"},
        {"guesses": "crane:ybbbg moist:bggbb voice:ggggg"},
    ],
)
async def test_review_takes_words_or_rows(first, options):
    review = await first.say("review", **options)
    assert refused(review, "Graded on the whole dictionary")
    assert rows(review) == ["🟨⬛⬛⬛🟩", "⬛🟩🟩⬛⬛", "🟩🟩🟩🟩🟩"]
    assert "Shared by" in text(await first.press(review, "Share"))


async def test_a_coarse_answer_can_be_reviewed(first):
    assert refused(await first.say("review", guesses="decal fecal"), "Review of FECAL")


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ({"guesses": "crane:ybbbg"}, "Add the answer"),
        ({"guesses": "crane:ybbbg", "answer": "crane"}, "would have given other colors"),
        ({"guesses": "crane", "answer": "cat"}, "cannot be the answer"),
        ({"guesses": "voice crane", "answer": "voice"}, "more guesses follow"),
        ({"guesses": "crane sloth voice", "hard": True}, "keep E in position 5"),
        ({"guesses": "aaaaa ccccc ddddd eeeee fffff hhhhh voice"}, "more guesses than"),
    ],
)
async def test_a_game_that_makes_no_sense_is_refused(first, options, reason):
    assert refused(await first.say("review", **options), reason)


async def test_the_review_form_reopens_with_what_was_typed(table, first):
    refusal = await first.fill(await first.run("review"), "crane\nmoistt", "voice")
    assert refused(refusal, "Row 2")
    assert prefilled(await first.open(refusal, "Try again")) == ["crane\nmoistt", "voice"]
    await table.restart()
    form = await first.open(refusal, "Try again")
    assert prefilled(form) == [None, None]
    assert refused(await first.fill(form, "crane\nmoist", "voice"), "Review of VOICE")


async def test_another_language_is_kept_by_the_buttons(first):
    reply = await first.say("assist", guesses="dueño:bgggg", language="es")
    assert "SUEÑO" in text(reply)
    review = await first.fill(await first.open(reply, "Add row"), "sueño ggggg")
    assert "Review of SUEÑO" in text(review)


@pytest.mark.parametrize("command", ["assist", "review"])
async def test_neither_stands_in_for_hints_that_are_off(first, command):
    await first.say("newgame", hints=False)
    assert refused(await first.say(command, guesses="crane:ggggg"), f"so /{command} is too")


@pytest.mark.parametrize(("length", "tries"), [(4, 8), (5, 6), (8, 6)])
def test_the_longest_game_fits_an_id(length, tries):
    word, name = "ñ" * length, "n" * 32
    turns = play([word] * tries, word)
    requests = {
        Action.ROW_FORM: Request(name, "es", True, "familiar", turns[1:], word),
        Action.REVIEW_ROWS: Request(name, "es", True, "all", turns),
    }
    for action, request in requests.items():
        assert len(form_id(action, request.write())) <= 100
        assert Request.read(request.write(), [name]) == request


@pytest.mark.parametrize("payload", ["", "2", "0-5:en:abcdef::1", "0-5:::crane:9", "0x5::::1"])
def test_an_id_that_is_not_ours_is_refused(payload):
    with pytest.raises(RefusalError):
        Request.read(payload, ["common"])


async def test_a_lost_game_of_words_alone_needs_its_answer(first):
    lost = "Some Game 1,010 X/6 batch catch hatch latch match patch"
    refusal = await first.say("review", guesses=lost)
    assert refused(refusal, "Add the answer")
    review = await first.fill(await first.open(refusal, "Try again"), lost, "watch")
    assert "Lost. Not found in 6 guesses." in text(review)


async def test_a_word_outside_the_dictionary_is_pointed_out_and_can_be_edited(first):
    review = await first.say("review", guesses="crane sloth vocie")
    assert text(review).startswith("VOCIE is not in the dictionary, and may be a typo.")
    form = await first.open(review, "Edit")
    assert prefilled(form)[0] == "crane sloth vocie"
    assert "typo" not in text(await first.fill(form, "crane sloth voice", ""))
    assert text(await first.say("assist", guesses="crnae:ybbbg")).startswith("CRNAE is not")


@pytest.mark.parametrize("colors", ["bbggg", "b b g g g", "⬛⬛🟩🟩🟩"])
async def test_colors_alone_are_those_of_the_advised_word(first, colors):
    reply = await first.say("assist", guesses="crane:bbbbb toils:bgbbg")
    colors_only = await first.fill(await first.open(reply, "Add row"), colors)
    assert "⬛⬛🟩🟩🟩 `BOGUS`" in text(colors_only)


@pytest.mark.parametrize("command", ["assist", "review"])
async def test_the_refusal_of_the_longest_paste_fits_a_message(first, command):
    reply = await first.fill(await first.run(command), "crane ⬛🟨⬛⬛🟩, " * 250)
    assert labels(reply) == ["Try again"]
    assert len(text(reply)) < 500
