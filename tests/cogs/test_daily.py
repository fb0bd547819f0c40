import re

import pytest

from bot.engine.game.card import Day
from tests.cogs.helpers import (
    buttons,
    labels,
    outside_spoilers,
    public,
    refused,
    revealed,
    rows,
    text,
)

HOUR = 3600


async def daily_word(table, **options):
    """As a new player in a channel of their own finds it out."""
    player = table.join("scout", table.server.create_text_channel("aside"))
    await player.say("daily", **options)
    return revealed(await player.say("giveup"))


async def test_the_board_is_private_and_the_card_is_posted_once(table, first, second):
    word = await daily_word(table)
    started = await first.run("daily", hard=True)
    card, (board,) = started.response, started.followups
    assert refused(board, "daily #359")
    assert (card.ephemeral, labels(card)) == (False, ["Play", "Standings"])
    assert not (await second.run("daily")).followups
    await second.say("hint")
    await first.guess(word)
    await table.wait(90)
    assert "👑 **first** · 1/6\\*" in text(card)
    assert "second · playing 💡" in text(card)
    assert f"as of <t:{table.now:.0f}:t>" in text(card)
    assert not re.search(rf"(?i)\b{word}\b", text(card))


async def test_one_attempt_in_whatever_channel(table, first):
    await first.say("daily")
    await first.guess("aaaaa")
    await first.say("giveup")
    assert "Given up" in text(await first.say("daily"))
    first.channel = table.server.create_text_channel("other")
    again = await first.run("daily")
    assert "Given up" in text(again.followups[0])
    assert "first · gave up" in text(again.response)


async def test_a_board_follows_its_player_to_both_cards(table, first):
    here = (await first.run("daily")).response
    home, first.channel = first.channel, table.server.create_text_channel("other")
    there = (await first.run("daily")).response
    await first.guess("aaaaa")
    first.channel = home
    assert len(rows(await first.guess("bbbbb"))) == 2
    await table.wait(1)
    assert len(rows(here)) == len(rows(there)) == 2


async def test_a_short_expiry_gives_no_second_attempt(table, first):
    await table.restart(idle_hours=1)
    await first.say("daily")
    await first.say("giveup")
    table.now += 3 * HOUR
    await table.wait(600)
    assert "Given up" in text(await first.say("daily"))


async def test_each_list_and_language_has_its_own_word_and_card(table, first):
    for options in ({}, {"list": "full"}, {"language": "es"}):
        await first.say("daily", **options)
    assert len(public(first)) == await table.stored() == 3


async def test_the_word_changes_at_midnight_in_the_hosts_zone(table):
    await table.restart(timezone="America/New_York")
    today = await daily_word(table)
    table.now += 17 * HOUR - 1
    assert await daily_word(table) == today
    table.now += 1
    assert await daily_word(table) != today


async def test_the_word_is_keyed(table):
    words = []
    for secret, token in (("", "token"), ("", "new"), ("one", "new"), ("one", "token")):
        table.settings = table.settings._replace(
            discord=table.settings.discord._replace(token=token)
        )
        await table.restart(daily_secret=secret)
        words.append(table.app.dealer.daily(Day(359, "en", "common")).secret)
    assert len(set(words[:3])) == 3
    assert words[2] == words[3]


async def test_at_midnight_the_card_becomes_its_result(table, first, second):
    await table.restart(daily_secret="gives a word with a definition")
    word = await daily_word(table)
    card = (await first.run("daily")).response
    board = await first.guess("aaaaa")
    await second.press(card, "Play")
    await second.guess(word)
    await table.skip(12 * HOUR)
    assert f"The word was ||**{word.upper()}**||." in text(card)
    assert table.app.library.definition(word)[:20] in text(card)
    assert not re.search(rf"(?i)\b{word}\b", outside_spoilers(card))
    assert re.search("The solver needed [2-6] guesses", text(card))
    assert "👑 **second** · 1/6" in text(card)
    assert "first · unfinished" in text(card)
    assert labels(card) == ["Play today's word"]
    assert await table.stored() == 1

    late = await first.type_in(board, word)
    assert "got it in 2" in text(late)
    assert "played late" in text(await first.press(late, "Copy"))
    assert await table.stored() == 0
    assert refused((await second.open(card, "Play today's word")).followups[0], "daily #360")


async def test_a_card_whose_midnight_passed_while_the_bot_was_down_ends_at_its_start(table, first):
    card = (await first.run("daily")).response
    await first.say("giveup")
    table.now += 5 * 24 * HOUR
    await table.restart()
    assert "The word was" in text(card)
    assert "first · gave up" in text(card)
    assert await table.stored() == 0


@pytest.mark.parametrize(("hours", "is_shown"), [(23, True), (25, False)])
async def test_an_ending_that_discord_refuses_waits_a_day_for_a_click(
    table, first, hours, is_shown
):
    card = (await first.run("daily")).response
    await first.say("giveup")
    table.world.inject_error("PATCH", "/channels/*/messages/*", status=403, code=50001)
    await table.skip(12 * HOUR)
    await table.skip(hours * HOUR)
    await table.app.rounds.expire()
    assert "The word was" not in text(card)
    told = await first.press(card, "Play")
    assert (text(told), labels(told)) == (
        "Daily #359 is over.",
        ["Play today's word", "Play #359 late"],
    )
    assert ("The word was" in text(card)) == is_shown
    assert await table.stored() == 0


async def test_a_finished_board_stays_until_the_last_card_that_shows_it_has_ended(table, first):
    await first.say("daily")
    await first.say("giveup")
    first.channel = table.server.create_text_channel("other")
    there = (await first.run("daily")).response
    table.world.inject_error("PATCH", f"/channels/*/messages/{there.id}", status=403, code=50001)
    await table.skip(12 * HOUR)
    assert await table.stored() == 1
    await first.press(there, "Play")
    assert "first · gave up" in text(there)
    assert await table.stored() == 0


async def test_a_finisher_is_told_their_place_and_so_is_a_later_daily(table, first, second):
    word, third = await daily_word(table), table.join("third")
    card = (await first.run("daily")).response
    link = (
        f"[Standings](https://discord.com/channels/{table.server.id}/{table.channel.id}/{card.id})"
    )
    assert f"1st of 1 so far · {link}" in text(await first.guess("aaaaa", word))
    for player in (second, third):
        await player.say("daily")
        won = await player.guess(word)
    assert "1st of 3 so far" in text(won)
    assert f"3rd of 3 so far · {link}" in text(await first.say("daily"))


async def test_missing_the_word_is_never_first_place(first):
    await first.say("daily")
    assert "Nobody has solved it yet. · [Standings]" in text(await first.say("giveup"))


async def test_standings_gives_the_whole_list_in_private(table, first):
    word = await daily_word(table)
    card = (await first.run("daily")).response
    for number in range(40):
        player = table.join(f"p{number}")
        await player.press(card, "Play")
        if number < 2:
            await player.guess(word)
    await table.wait(1)
    assert "👑 **1/6** · p0, p1\n" in text(card)
    assert all(re.search(rf"\bp{number}\b", text(card)) for number in range(40))
    page = await first.press(card, "Standings")
    assert refused(page, "**1.** 👑 **p0** · 1/6\n**1.** 👑 **p1** · 1/6\n")
    last = await first.press(page, "Next page")
    assert (text(last).count("playing"), labels(last)) == (1, ["Previous page"])


async def test_a_past_day_is_played_in_private_and_off_any_card(table, first):
    word = await daily_word(table)
    await table.skip(24 * HOUR)
    started = await first.run("daily", day=359)
    assert refused(started.response, "daily #359** · played late")
    assert not public(first)
    shared = await first.press(await first.guess(word), "Share")
    assert text(shared).startswith("Wordguess #359 1/6 · played late\n")
    assert await table.stored() == 0


@pytest.mark.parametrize(("day", "reason"), [(360, "has not come yet"), (359, "is still open")])
async def test_only_a_day_that_has_ended_is_a_past_day(first, day, reason):
    assert refused(await first.say("daily", day=day), reason)


async def test_a_player_has_only_so_many_past_days_begun(first):
    for day in (1, 2, 3, 4, 5, 1):
        assert refused(await first.say("daily", day=day), f"daily #{day}")
    assert refused(await first.say("daily", day=6), "#1, #2, #3, #4, #5")


async def test_all_who_play_a_day_get_one_word_although_the_token_changes(table, first):
    word = await daily_word(table)
    table.settings = table.settings._replace(discord=table.settings.discord._replace(token="new"))
    await table.restart()
    assert table.app.dealer.daily(Day(359, "en", "common")).secret != word
    assert await daily_word(table) == word


@pytest.mark.parametrize("zone", ["Pacific/Kiritimati", "Pacific/Pago_Pago"])
async def test_an_open_card_keeps_its_word_and_its_midnight_when_the_zone_moves(
    table, first, second, zone
):
    if zone.endswith("Pago"):
        table.now -= 6 * HOUR
    card = (await first.run("daily")).response
    word, closing = revealed(await first.say("giveup")), re.search("⏳.*", text(card))[0]
    await table.restart(timezone=zone)
    assert "Given up" in text(await first.say("daily"))
    await second.press(card, "Play")
    assert "got it in 1" in text(await second.guess(word))
    assert closing in text(card)
    assert len(public(first)) == 1


async def test_a_day_that_has_closed_stays_closed_when_the_clock_steps_back(table, first, second):
    await first.say("daily")
    await table.skip(12 * HOUR)
    table.now -= 30
    assert "daily #360" in text(await second.say("daily"))


async def test_the_first_daily_after_the_card_was_deleted_posts_another(table, first, second):
    card = (await first.run("daily")).response
    await table.skip(HOUR)
    await table.world.bot.get_channel(table.channel.id).get_partial_message(card.id).delete()
    await second.say("daily")
    (again,) = public(second)
    assert "first · playing" in text(again)


async def test_hard_mode_on_a_begun_daily(first):
    await first.say("daily")
    assert "hard mode" in text(await first.say("daily", hard=True))
    await first.say("daily", language="de")
    await first.guess("aaaaa")
    assert "stays without hard mode" in text(await first.say("daily", language="de", hard=True))


@pytest.mark.parametrize("route", ["forget", "delete the thread"])
async def test_a_second_attempt_is_not_ranked(table, first, second, route):
    home = first.channel
    if route != "forget":
        first.channel = await table.new_thread()
    await first.say("daily")
    word = revealed(await first.say("giveup"))
    if route == "forget":
        await first.say("forget")
    else:
        await table.world.bot.get_channel(first.channel.id).delete()
        await table.world.settle()
    first.channel = home
    await second.say("daily")
    await second.guess("aaaaa", word)
    await first.say("daily")
    assert "You are not ranked" in text(await first.guess(word))
    await table.wait(1)
    card = public(second)[-1]
    assert "first · 1/6 · not ranked" in text(card)
    assert "👑 **second**" in text(card)


async def test_a_shared_result_invites_others_and_a_double_tap_shares_once(table, first, second):
    word = await daily_word(table)
    await first.say("daily")
    won = await first.guess(word)
    shared = await first.press(won, "Share")
    assert text(shared) == "Wordguess #359 1/6\n🟩🟩🟩🟩🟩\n-# Shared by first"
    assert word not in str(buttons(shared))
    assert refused(await first.press(won, "Share"), "just shared")
    assert refused(await second.press(shared, "Play"), "daily #359")


async def test_sending_the_winning_guess_again_never_posts_the_word(table, first, second):
    word = await daily_word(table)
    await second.say("newgame")
    await first.say("daily")
    await first.guess(word)
    table.now += HOUR
    await table.restart()
    assert refused(await first.guess(word), "Your private game is over")
    await first.type_in(public(first)[0], "aaaaa")
    assert refused(await first.guess(word), "That was your secret word")
    assert word.upper() not in "".join(map(text, public(second)))


async def test_a_moderator_with_an_open_daily_is_asked_which_round_to_end(moderator, second):
    await second.say("newgame")
    await moderator.say("daily")
    question = await moderator.say("giveup")
    assert labels(question) == ["My daily #359 · English", "The channel's round", "Keep playing"]
    ending = await moderator.press(question, "The channel's round")
    assert (ending.ephemeral, revealed(ending)) == (False, "voice")
    assert "6 tries left" in text(await moderator.say("board"))


async def test_a_direct_message_gets_no_card(first):
    assert not (await first.member.user.slash("daily")).followups


async def test_an_old_day_of_a_short_list_does_not_tell_a_later_one(table):
    size = len(table.app.library.get("starter").answers)
    words = [table.app.dealer.daily(Day(day, "en", "starter")).secret for day in range(3 * size)]
    first, second, third = (words[start : start + size] for start in range(0, 3 * size, size))
    assert len(set(first)) == len(set(second)) == len(set(third)) == size
    assert first != second != third
