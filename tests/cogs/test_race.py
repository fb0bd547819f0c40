import re

import pytest

from tests.cogs.helpers import MISSES, buttons, labels, public, refused, rows, text


def standings(card):
    return [line for line in text(card).splitlines() if " · " in line and line[0] not in "-#"]


async def test_two_players_race_to_the_ending(table, first, second):
    card = await first.say("race")
    assert (card.ephemeral, labels(card)) == (False, ["Play", "End"])
    assert f"⏳ <t:{table.now + 600:.0f}:R>" in text(card)

    for player in (first, second):
        board = await player.press(card, "Play")
        assert (board.ephemeral, labels(board)) == (True, ["Guess", "Give up"])
    assert (await first.guess("crane")).ephemeral
    await table.wait(72)
    await second.guess("moist", "voice")
    await table.wait(1)
    assert standings(card) == ["👑 **second** · 2/6 · 1:12", "first · on try 2"]
    assert rows(card) == ["⬛🟩🟩⬛⬛", "🟩🟩🟩🟩🟩", "🟨⬛⬛⬛🟩"]
    assert not re.search("(?i)voice|moist|crane", str(card.components))
    assert await table.stored() == 1

    await table.wait(600 - 73)
    assert "**second** wins! The word was **VOICE**." in text(card)
    assert "⬛🟩🟩⬛⬛ `MOIST`" in text(card)
    assert standings(card)[1] == "first · out of time"
    assert labels(card) == ["Race again"]
    assert refused(first.sees()[-1], "The race has closed. The word was **VOICE**")
    assert [message.id for message in public(first)] == [card.id]
    assert await table.stored() == 0


async def test_fewer_tries_beat_an_earlier_finish_and_then_time_decides(table):
    card = await table.join("host").say("race", hints=True)
    games = {
        "slow": ["voice"],
        "late": ["crane", "voice"],
        "early": ["moist", "voice"],
        "lost": MISSES,
    }
    players = {name: table.join(name) for name in games}
    for player in players.values():
        await player.press(card, "Play")
    await players["late"].say("hint")
    for name in ("lost", "early", "late", "slow"):
        await players[name].guess(*games[name])
    await table.wait(1)
    assert [re.sub("[🟩🟨⬛*]", "", line).strip() for line in standings(card)] == [
        "1/6 · 👑 slow (0:00)",
        "2/6 · early (0:00), late (0:00) 💡",
        "X/6 · lost",
    ]
    await table.wait(600)
    assert "**early**: MOIST → VOICE" in text(card)


async def test_play_brings_back_the_one_attempt(first):
    card = await first.say("race")
    await first.press(card, "Play")
    await first.guess("crane")
    assert rows(await first.press(card, "Play")) == ["🟨⬛⬛⬛🟩"]
    await first.say("giveup")
    assert "Given up" in text(await first.press(card, "Play"))
    assert sum(message.ephemeral for message in first.sees()) == 2


async def test_a_finisher_sees_other_finishers_words_and_the_solvers(table, first, second):
    card, third = await first.say("race"), table.join("third")
    for player in (first, second, third):
        await player.press(card, "Play")
    await second.guess("moist", "voice")
    await third.guess("jumpy")
    won = await first.guess("voice")
    assert labels(won) == ["Share", "Copy", "Review", "Others' words"]
    others = await first.press(won, "Others' words")
    assert refused(others, "**second**: MOIST → VOICE")
    assert "JUMPY" not in text(others)
    assert rows(others)[-1] == "🟩" * 5


async def test_who_may_end_a_race(first, second, moderator):
    for allowed in (first, moderator):
        card = await first.say("race")
        assert refused(await second.press(card, "End"), "Only the race's starter")
        await allowed.press(card, "End")
        assert "Nobody played. The word was **VOICE**" in text(card)


async def test_race_again_keeps_the_rules_and_a_double_tap_opens_one(table, first, second):
    card = await first.say("race", minutes=3, hard=True, length=6, hints=True)
    await first.press(card, "End")
    again = await second.press(card, "Race again")
    assert "6 letters · hard mode · hints allowed" in text(again)
    assert f"<t:{table.now + 180:.0f}:R>" in text(again)
    notice = await first.press(card, "Race again")
    assert refused(notice, "already open")
    assert refused(await first.press(notice, "Play"), "Wordguess race")


async def test_redraws_are_merged(table, first):
    card = await first.say("race")
    players = [table.join(f"p{number}") for number in range(12)]
    for player in players:
        await player.press(card, "Play")
        await player.guess("crane")
    await table.wait(1)
    assert sum(call.method == "PATCH" for call in table.world.http_requests) == 2
    assert standings(card) == ["**playing** · " + ", ".join(player.name for player in players)]


async def test_where_the_card_cannot_be_edited_the_next_click_shows_the_ending(table, first):
    card = await first.say("race", minutes=30)
    board = await first.press(card, "Play")
    table.world.inject_error("PATCH", "/channels/*/messages/*", status=403, code=50001)
    await table.wait(31 * 60)
    assert labels(card) == ["Play", "End"]
    assert refused(await first.press(board, "Guess"), "The race has closed")
    await first.press(card, "Play")
    assert "The word was **VOICE**" in text(card)
    assert "first · out of time" in text(card)
    assert await table.stored() == 0


async def test_an_ending_that_nobody_sees_expires(table, first):
    await first.press(await first.say("race"), "Play")
    table.now += 600 + 48 * 3600
    await table.restart()
    assert await table.stored() == 0


async def test_a_race_a_daily_and_a_round_run_side_by_side_and_survive_a_restart(table, first):
    await first.say("newgame")
    card = await first.say("race")
    await first.press(card, "Play")
    daily = await first.say("daily")
    await table.restart()
    assert "daily" in text(await first.guess("aaaaa"))
    await first.press(card, "Play")
    assert "race" in text(await first.guess("bbbbb"))
    await first.type_in(daily, "ccccc")
    assert len(rows(await first.guess("ddddd"))) == 3
    question = await table.join("other").guess("eeeee")
    assert refused(question, "You have no board open here yet.")
    assert set(labels(question)) == {
        "The channel's round",
        "Join the race",
        "Today's word · English",
    }
    await table.wait(600)
    assert "The word was **VOICE**" in text(card)


@pytest.mark.parametrize("ending", ["solved", "closed"])
async def test_after_a_race_a_guess_asks_once_before_it_goes_public(table, first, second, ending):
    table.secret = "jumpy"
    await second.say("newgame")
    table.secret = "voice"
    card = await first.say("race")
    await first.press(card, "Play")
    await (first.guess("voice") if ending == "solved" else first.press(card, "End"))
    await table.wait(5)
    question = await first.guess("crane")
    assert refused(question, "Play CRANE in the channel's round?")
    await second.type_in(public(second)[0], "sloth")
    assert len(rows(await first.press(question, "Play it in public"))) == 2
    assert question.id not in [message.id for message in first.sees()]
    assert not (await first.guess("fight")).ephemeral


async def test_assist_is_no_way_around_a_race_without_hints(table, first):
    await first.press(await first.say("race"), "Play")
    assert refused(await first.say("hint"), "Hints are off")
    direct = await first.member.user.slash("assist", guesses="crane:ybbbg")
    assert "/assist is too" in text(direct.response)


async def test_a_slur_is_never_posted_with_the_ending(table, first):
    card = await first.say("race")
    await first.press(card, "Play")
    slur = next(word for word in ("kikes", "chink") if table.app.library.is_slur(word))
    await first.guess(slur, "voice")
    await first.press(card, "End")
    await table.wait(1)
    assert "`VOICE`" in text(card)
    assert slur.upper() not in text(card)


async def test_names_are_inert(table):
    player = table.join("ordinary", nick="@everyone **x**")
    card = await player.say("race")
    await player.press(card, "Play")
    assert r"\@everyone \*\*x\*\*" in text(card)


@pytest.mark.parametrize(("mode", "boards"), [("two", 2), ("eight", 8), ("adversary", 1)])
async def test_a_race_in_each_mode(table, first, mode, boards):
    card = await first.say("race", mode=mode)
    await first.press(card, "Play")
    await first.guess("voice")
    await table.wait(1)
    assert "first · on try 2" in text(card)
    assert boards == 1 or "🟩" + "▫️" * (boards - 1) in text(card)
    await first.press(card, "End")
    await table.wait(1)
    assert ("The words were **VOICE**" in text(card)) == (boards > 1)
    assert all(len(button["custom_id"]) <= 100 for button in buttons(card))


async def test_a_deleted_card_can_be_posted_again(table, first):
    card = await first.say("race")
    await first.press(card, "Play")
    await table.world.bot.get_channel(table.channel.id).get_partial_message(card.id).delete()
    await first.guess("crane")
    await table.wait(1)
    await table.wait(1)
    assert rows(await first.say("race")) == ["🟨⬛⬛⬛🟩"]


async def test_the_players_learn_the_word_even_if_the_card_is_gone(table, first, second):
    card = await first.say("race")
    board, notice = await first.press(card, "Play"), await second.say("race")
    await table.world.bot.get_channel(table.channel.id).get_partial_message(card.id).delete()
    await table.wait(600)
    assert "The word was **VOICE**" in text(board)
    assert refused(await second.press(notice, "Play"), "The word was **VOICE**")


async def test_a_late_giveup_asks_before_it_ends_the_channels_round(table, first):
    await first.say("newgame")
    await first.press(await first.say("race"), "Play")
    await table.wait(600)
    question = await first.say("giveup")
    assert refused(question, "for everyone?")
    await first.press(question, "Keep playing")
    assert question.id not in [message.id for message in first.sees()]
    assert await table.stored() == 1


async def test_give_up_asks_before_it_spends_the_one_attempt(first):
    board = await first.press(await first.say("race"), "Play")
    question = await first.press(board, "Give up")
    assert refused(question, "only attempt")
    assert "Given up" in text(await first.press(question, "Yes, end it"))


async def test_a_racer_cut_short_by_end_is_unfinished(table, first):
    card = await first.say("race")
    await first.press(card, "Play")
    await first.guess("crane")
    await table.wait(5)
    await first.press(card, "End")
    assert standings(card) == ["first · unfinished"]
