import re

import discord

from tests.cogs.helpers import buttons, labels, public, refused, revealed, rows, text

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
    assert (card.ephemeral, labels(card)) == (False, ["Play"])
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
        words.append(await daily_word(table))
    assert len(set(words[:3])) == 3
    assert words[2] == words[3]


async def test_after_midnight(table, first, second):
    word = await daily_word(table)
    card = (await first.run("daily")).response
    await first.guess("aaaaa")
    await second.press(card, "Play")
    await second.guess(word)
    table.now += 12 * HOUR - 600
    await table.wait(600)
    assert await table.stored() == 1

    told = await second.press(card, "Play")
    assert refused(told, f"Daily #359 is over. The word was **{word.upper()}**")
    assert refused((await second.open(told, "Play today's word")).followups[0], "daily #360")
    assert len(rows(await first.press(card, "Play"))) == 1
    assert "got it in 2" in text(await first.guess(word))
    await table.wait(1)
    assert "first" not in text(public(first)[-1])
    assert word.upper() not in text(card)
    assert await table.stored() == 1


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
    assert refused(await first.guess(word), "would go to the channel's round")
    assert word.upper() not in "".join(map(text, public(second)))


async def test_a_moderator_with_an_open_daily_is_asked_which_round_to_end(table, second):
    role = table.server.create_role("mods", permissions=discord.Permissions(manage_messages=True))
    moderator = table.join("moderator", roles=[role])
    await second.say("newgame")
    await moderator.say("daily")
    question = await moderator.say("giveup")
    assert labels(question) == ["My daily #359", "The channel's round"]
    ending = await moderator.press(question, "The channel's round")
    assert (ending.ephemeral, revealed(ending)) == (False, "voice")
    assert "6 tries left" in text(await moderator.say("board"))


async def test_a_direct_message_gets_no_card(first):
    assert not (await first.member.user.slash("daily")).followups


async def test_an_old_card_never_tells_todays_word(table, first):
    card = (await first.run("daily", list="starter")).response
    await first.say("giveup")
    table.now += 46 * 24 * HOUR
    assert refused(await first.press(card, "Play"), "That day is over")
