"""/assist and /review with other games' shares, other languages, and a player's open boards."""

import pytest

from bot.cogs.ui.coach_ids import Request
from bot.engine.game.rules import Mode
from bot.engine.game.scoring import color_letters, score
from bot.engine.words.library import Library
from bot.look import Style
from tests.cogs.helpers import labels, refused, rows, text
from tests.cogs.test_elsewhere import prefilled

FOUR = "Daily Quordle 1374\n3️⃣4️⃣\n5️⃣6️⃣\ncrane moist voice sloth watch plumb"
COMMON = Library().get("common").answers


def typed_rows(guesses, secrets):
    return "\n".join(
        f"{guess}:{'/'.join(color_letters(score(guess, secret)) for secret in secrets)}"
        for guess in guesses
    )


async def test_a_comment_is_shown_as_skipped_and_stays_text(first):
    pasted = "Some Game 3/6\nslate crony proxy\nLucky!\n@everyone **look**"
    review = await first.fill(await first.run("review"), pasted, "")
    assert "Review of PROXY" in text(review)
    assert "Lucky!" in text(review).splitlines()[0]
    assert r"\@everyone \*\*look\*\*" in text(review)


async def test_an_assumption_is_said_and_can_be_corrected(first):
    six = "crane moist batch hatch match patch"
    review = await first.say("review", guesses=six)
    assert text(review).startswith("The last word, PATCH, was taken as the answer.")
    assert "Lost." in text(await first.fill(await first.open(review, "Edit"), six, "latch"))


async def test_a_star_in_the_header_keeps_hard_mode_for_the_next_rows(first):
    reply = await first.say("assist", guesses="3/6* batch:bgggg")
    assert "hard mode" in text(reply)
    assert prefilled(await first.open(reply, "Add row"))[0].endswith("ATCH ")
    reply = await first.fill(await first.open(reply, "Add row"), "catch bgggg")
    assert prefilled(await first.open(reply, "Add row"))[0].endswith("ATCH ")


@pytest.mark.parametrize("command", ["review", "assist"])
async def test_a_share_of_four_boards_is_graded_as_four(first, command):
    review = await first.say(command, guesses=FOUR)
    assert "Solved all 4 boards in 6 guesses." in text(review)
    assert "6/9" in text(await first.press(review, "Share"))


async def test_an_adversarys_share_gets_the_colors_of_its_last_word(first):
    review = await first.say("review", guesses="Absurdle 4/∞ raile stong dumpy chuck")
    assert rows(review) == ["⬛⬛⬛⬛⬛", "⬛⬛⬛⬛⬛", "⬛🟨⬛⬛⬛", "🟩🟩🟩🟩🟩"]
    assert "unlucky" not in text(review)
    assert "4/10" in text(await first.press(review, "Share"))


async def test_the_options_give_the_mode_and_the_tries(first):
    words = "crane moist voice sloth"
    assert refused(await first.say("review", guesses=words, mode="two"), "Add the answers")
    review = await first.say("review", guesses=words, mode="two", answer="voice, sloth", tries=5)
    assert "4/5" in text(await first.press(review, "Share"))
    assert "game is over" in text(await first.say("assist", guesses="crane:bbbbb", tries=1))


async def test_two_boards_are_advised_row_by_row_up_to_the_review(first):
    reply = await first.say("assist", guesses="crane:ybbbg/bbbbb")
    assert "Read as a game of 2 boards." in text(reply)
    assert "Everyday words count as likelier" in text(reply)
    earlier, advice = prefilled(await first.open(reply, "Add row"))[0].split("\n")
    assert earlier == "crane:ybbbg/bbbbb"
    assert advice.strip().upper() in text(reply)
    solved = f"{earlier}\nvoice ggggg/bybbb"
    reply = await first.fill(await first.open(reply, "Add row"), solved)
    assert prefilled(await first.open(reply, "Edit rows")) == [solved.replace(" ", ":")]
    review = await first.fill(await first.open(reply, "Add row"), f"{solved}\nsloth ggggg")
    assert "Solved both boards in 3 guesses." in text(review)


async def test_a_lost_game_of_two_boards_leads_to_its_review(first):
    typed = typed_rows(["crane", "voice"], ["voice", "sloth"])
    reply = await first.say("assist", guesses=typed, tries=2)
    form = await first.open(reply, "Review")
    assert "Solved 1 of 2" in text(await first.fill(form, prefilled(form)[0], "sloth"))


@pytest.mark.parametrize(
    ("typed", "problem"),
    [
        ("crane:bbbbb/bbbgb sloth:bbbbb/bbyyb piont:bbbbb/bgggg", "Did you mean POINT?"),
        ("crane:bbbbb/bbbbb voice:bbbbb/ggggg", "Board 2. The answer VOICE would have given"),
        ("adieu:bbbbb/bbybb vigor:bbbbb/bgbgb bison:bbbbb/ygbgb", "Board 2. Check your rows"),
    ],
)
async def test_a_slip_on_one_of_several_boards_is_named(first, typed, problem):
    assert problem in text(await first.say("assist", guesses=typed))


@pytest.mark.parametrize("mode", ["classic", "eight"])
@pytest.mark.parametrize("style", ["grid", "text"])
@pytest.mark.slow
async def test_the_longest_games_fit_a_message(table, first, mode, style):
    await table.restart(style=Style(style))
    guesses, secrets = COMMON[:2000:100], COMMON[50::250][: Mode(mode).boards]
    chatter = "\n".join(["It is *a* bit #odd " * 5] * 9)
    asked = {"mode": mode, "tries": 20}
    typed = f"{chatter}\n{typed_rows(guesses[:-1], secrets)}"
    reply = await first.say("assist", guesses=typed, **asked)
    assert "Edit rows" in labels(reply), text(reply)
    assert prefilled(await first.open(reply, "Edit rows"))[0].count("\n") == 18
    typed = f"{chatter}\n{' '.join(guesses)}"
    review = await first.say("review", guesses=typed, answer=" ".join(secrets), **asked)
    assert labels(review) == ["Edit", "Share"]


def test_an_id_holds_the_mode_and_the_tries():
    for request in (Request(mode=Mode.EIGHT), Request(tries=20), Request(mode=Mode.TWO, tries=7)):
        assert Request.read(request.write(), []) == request


@pytest.mark.parametrize(
    ("command", "typed", "shown"),
    [("assist", "sueño:gggbg", "SUELO"), ("review", "aireo suelo sueño", "SUEÑO")],
)
async def test_words_of_the_readers_language_are_taken_as_that(table, first, command, typed, shown):
    table.locales["first"] = "es-ES"
    reply = text(await first.say(command, guesses=typed))
    assert shown in reply
    assert "español" in reply
    assert "inglés" in text(await first.say(command, guesses="watch:ggggb"))
    assert "inglés" not in text(await first.say(command, guesses="watch:ggggg", language="en"))


async def test_a_word_of_both_languages_leaves_the_choice_to_the_next_row(table, first):
    table.locales["first"] = "es-ES"
    reply = await first.say("assist", guesses="radio:bbbbg")
    reply = await first.fill(await first.open(reply, labels(reply)[0]), "sueño gggbg")
    assert "SUELO" in text(reply)


async def test_a_refusal_names_its_dictionary(first):
    typed = "xxxxq:ggggb"
    assert refused(await first.say("assist", guesses=typed), "Dictionary: English.")
    assert refused(await first.say("assist", guesses=typed, language="de"), "Dictionary: German.")


async def test_advice_on_an_open_dailys_own_rows_counts_as_a_hint(table, first):
    async def own_board():
        return (await table.app.store.rounds.find(first.channel.id, first.member.id, 0)).here[0]

    await first.say("daily")
    await first.guess("fjord")
    saved = await own_board()
    own = color_letters(saved.round.turns[0].colors)
    other = "bbbbb" if own != "bbbbb" else "bbybb"

    assert "hint" not in text(await first.say("assist", guesses=f"fjord:{other}"))
    assert (await own_board()).round.hints_used == 0
    assert "counts as a hint" in text(await first.say("assist", guesses=f"fjord:{own}"))
    review = await first.say("review", guesses="fjord", answer=saved.round.secret)
    assert "counts as a hint" in text(review)
    assert (await own_board()).round.hints_used == 2


@pytest.mark.parametrize(
    ("share", "words"),
    [
        ("Some Game 3/6\n⬛⬛⬛⬛⬛\n⬛🟩🟩⬛🟩\n🟩🟩🟩🟩🟩", "slate crony proxy"),
        FOUR.rsplit("\n", 1),
    ],
)
async def test_a_share_without_its_words_asks_for_the_words_alone(first, share, words):
    refusal = await first.fill(await first.run("review"), share, "")
    assert refused(refusal, "Add the words that you guessed. Write them in order on one line")
    assert "gybbg" not in text(refusal)
    form = await first.open(refusal, "Try again")
    assert "Solved" in text(await first.fill(form, f"{share}\n{words}", ""))


async def test_a_refusal_says_what_was_assumed_and_skipped(first):
    assert refused(await first.say("assist", guesses="crane 🟥🟥🟨🟥🟥"), "Read 🟥 as right")
    lost = "Some Game X/6\ncrane moist batch hatch match patch\nit was latch"
    refusal = await first.fill(await first.run("review"), lost, "")
    assert text(refusal).splitlines()[0].startswith("-# Skipped:")
    assert "it was latch" in text(refusal)


async def test_an_answer_written_after_the_last_try_is_asked_about(first):
    six = "crane moist batch hatch match patch"
    refusal = await first.say("review", guesses=f"{six} latch")
    assert refused(refusal, "If you lost and the word was LATCH")
    assert "Lost." in text(await first.fill(await first.open(refusal, "Try again"), six, "latch"))
    assert "Solved in 7" in text(await first.say("review", guesses=f"{six} latch", tries=7))


async def test_colors_in_a_players_own_letters_are_named_and_no_language_is_blamed(table, first):
    table.locales["first"] = "fr"
    refusal = await first.say("assist", guesses="aimer vjggg")
    assert text(refusal).startswith("Ligne 1")
    assert '"v"' in text(refusal)
