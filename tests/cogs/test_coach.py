"""/hint and the Review button."""

import re

import pytest

from bot.config.settings import Limits
from bot.engine.game.clues import hard_mode_fault
from bot.engine.game.scoring import play
from tests.cogs.helpers import labels, outside_spoilers, refused, rows, text


def suggested(message):
    return [word.lower() for word in re.findall(r"[`|]([A-Z]{5})[`|]", text(message))]


async def whole_hint(player, **options):
    hint = await player.say("hint", **options)
    return await player.press(hint, "Details") if "Details" in labels(hint) else hint


async def test_a_hint_is_the_word_its_bits_and_how_far_it_narrows_the_field(first):
    await first.say("newgame")
    await first.guess("stomp")
    hint = await first.say("hint")
    lead, bits, why = text(hint).splitlines()
    assert hint.ephemeral
    assert re.fullmatch(r"\*\*Play \S+\*\*", lead)
    assert re.fullmatch(r"\d\.\d\d bits · (could|can't) be it", bits)
    assert re.fullmatch(r"Cuts \d+ words to \d+ or fewer\.", why)
    assert labels(hint) == ["Play it", "Details"]


async def test_details_stay_those_of_the_hint_and_are_not_counted(table, first):
    await first.say("newgame", private=True)
    await first.guess("stomp")
    hint = await first.say("hint")
    await first.guess("juice")
    await table.restart()
    details = await first.press(hint, "Details")
    assert details.ephemeral
    assert text(details).startswith(text(hint))
    assert text(details).count(" bits · ") >= 5
    review = await first.press(await first.guess("voice"), "Review")
    assert "3/6 (1 hint)" in text(await first.press(review, "Share"))


@pytest.mark.slow
async def test_the_button_plays_the_word_and_review_gives_it_100(first):
    await first.say("newgame", private=True)
    board, played = await first.guess("crane"), ["crane"]
    while played[-1] != "voice":
        hint = await first.say("hint")
        played.append(suggested(hint)[0])
        board = await first.press(hint, "Play it")
        assert played[-1].upper() in text(board)
    review = await first.press(board, "Review")
    for word in played[1:]:
        assert f"{word.upper()} skill 100" in review.attachments[0].description


@pytest.mark.parametrize("guesses", [("crane",), ("crane", "juice"), ("crane", "moist")])
async def test_the_word_is_only_ever_under_a_spoiler(first, guesses):
    await first.say("newgame")
    await first.guess(*guesses)
    hint = await whole_hint(first)
    assert "VOICE" in text(hint)
    assert "VOICE" not in outside_spoilers(hint)
    assert labels(hint) == ["Play it"]
    assert "Tap a gray bar" in text(hint)


async def test_hints_are_familiar_unless_the_player_or_the_host_says_all(table, first):
    familiar = set(table.app.library.familiar(5))
    await first.say("newgame")
    await first.guess("adieu")
    assert set(suggested(await whole_hint(first))) <= familiar
    assert set(suggested(await whole_hint(first, vocabulary="all"))) - familiar
    await table.restart(vocabulary="all")
    assert set(suggested(await whole_hint(first))) - familiar
    assert set(suggested(await whole_hint(first, vocabulary="familiar"))) <= familiar


async def test_a_hint_works_from_the_colors_alone(table, first):
    hints = set()
    for table.secret in ("voice", "juice"):
        await first.say("newgame")
        await first.guess("crane")
        hints.add(text(await whole_hint(first)))
        await first.say("giveup")
    assert len(hints) == 1


async def test_hard_hints_are_legal(table, first):
    table.secret = "batch"
    await first.say("newgame", hard=True)
    await first.guess("catch")
    words = suggested(await whole_hint(first))
    assert len(words) >= 5
    assert not any(hard_mode_fault(word, play(["catch"], "batch")) for word in words)


async def test_on_the_last_try_every_hint_could_be_the_answer(first):
    await first.say("newgame")
    await first.guess("crane", *(letter * 5 for letter in "qxzk"))
    hint = await whole_hint(first)
    assert "Last try" in text(hint)
    assert len(suggested(hint)) >= 5
    assert not re.search("[A-Z]{5}", outside_spoilers(hint))


@pytest.mark.parametrize("mode", ["two", "adversary"])
async def test_hints_and_reviews_in_the_other_modes(first, mode):
    await first.say("newgame", mode=mode, list="starter", private=True)
    for _ in range(10):
        board = await first.press(await first.say("hint"), "Play it")
        if "Review" in labels(board):
            break
    shared = await first.press(await first.press(board, "Review"), "Share")
    assert re.search(r"review (\d)/\d+ \(\1 hints\)\*\* · .*\nSkill 100", text(shared))
    assert ("Luck" in text(shared)) == (mode == "two")


@pytest.mark.slow
async def test_hints_and_reviews_in_another_language(table, first):
    table.secret = "sueño"
    await first.say("newgame", language="es")
    await first.guess("dueño")
    assert "SUEÑO" in text(await whole_hint(first))
    won = await first.guess("sueño")
    assert "SUEÑO" in text(await first.press(won, labels(won)[2]))


async def test_a_round_whose_list_is_gone_gets_hints_from_the_dictionary(table, first):
    table.secret = "tabby"
    await first.say("newgame", list="pets")
    await first.guess("cabby")
    table.lists = {}
    await table.restart()
    assert refused(await first.say("hint"), "No word of the pets list fits")


async def test_a_review(first, second):
    await first.say("newgame")
    review = await second.press(await first.guess("crane", "moist", "jumpy", "voice"), "Review")
    verdict, crane, moist, jumpy, _, solver = text(review).split("\n\n")
    assert review.ephemeral
    assert re.fullmatch(
        r"\*\*Review of VOICE\*\*\nSolved in 4 guesses\.\n.+\.\nSkill \d+ · Luck \d+", verdict
    )
    assert re.search(
        r"An excellent guess\. The colors were lucky\. Your guess left 9 words\.", crane
    )
    assert "Word left: VOICE." in moist
    assert "Only **VOICE** was left. Your guess ignored a clue" in jumpy
    assert re.search(r"The solver takes \d guesses.*1 +CRANE +[A-Z]{5}", solver, re.DOTALL)
    assert "JUMPY skill 0" in review.attachments[0].description


@pytest.mark.slow
async def test_a_review_of_a_round_with_no_guess(first):
    await first.say("newgame")
    review = await first.press(await first.say("giveup"), "Review")
    assert "The solver takes" in text(review)
    assert labels(review) == []


async def test_a_shared_review_has_no_word_and_is_posted_once(table, first, second):
    await first.say("newgame", list="starter")
    review = await second.press(await first.guess("crane", "voice"), "Review")
    await table.restart()
    shared = await second.press(review, "Share")
    assert not shared.ephemeral
    assert rows(shared) == ["🟨⬛⬛⬛🟩", "🟩🟩🟩🟩🟩"]
    assert re.search(r"Skill \d+ · Luck \d+", text(review))[0] in text(shared)
    assert "The channel's round, shared by" in text(shared)
    assert not re.search("[A-Z]{4}|voice", text(shared))
    assert refused(await second.press(review, "Share"), "just shared")


async def test_a_user_past_the_limit_is_refused_and_no_hint_is_counted(table, first, second):
    table.settings = table.settings._replace(limits=Limits(per_minute=1))
    await table.restart()
    await first.say("newgame", list="starter")
    await first.say("hint")
    assert refused(await first.say("hint"), "try again in 60 seconds")
    assert refused(await first.say("solve", word="crane"), "try again")
    assert not (await second.say("solve", word="crane")).ephemeral
    assert "(1 hint)" in text(await first.press(await first.guess("voice"), "Copy"))
