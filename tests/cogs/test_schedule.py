import re

import pytest

from bot.engine.game.card import Day
from bot.storage.offline import merge_into
from tests.cogs.helpers import label, labels, outside_spoilers, public, refused, revealed, text

HOUR = 3600
DAY = 24 * HOUR


async def word_here(player):
    await player.say("daily")
    return revealed(await player.say("giveup"))


async def test_each_midnight_brings_one_message_with_yesterdays_result(table, moderator, first):
    done = await moderator.run("schedule", timezone="berlin")
    card, (told,) = done.response, done.followups
    assert (card.ephemeral, labels(card)) == (False, ["Play", "Standings"])
    assert refused(told, "every midnight, in Europe/Berlin time")
    word = await word_here(first)
    await table.skip(11 * HOUR - 60)
    assert len(public(first)) == 1

    await table.skip(60)
    _, new = public(first)
    assert f"**How daily #359 went**\nThe word was ||**{word.upper()}**||." in text(new)
    assert "**gave up** · first" in text(new)
    assert ("daily #360" in text(new), labels(new)) == (True, ["Play", "Standings"])
    assert word.upper() not in outside_spoilers(new) + outside_spoilers(card)
    assert labels(card) == ["Play today's word"]
    assert await table.stored() == 1


@pytest.mark.parametrize("way", ["Play", "/daily"])
async def test_yesterdays_result_outlasts_redraws_and_a_restart(table, moderator, first, way):
    await moderator.run("schedule")
    await word_here(first)
    await table.skip(12 * HOUR)
    await table.restart()
    _, new = public(first)
    await (first.press(new, "Play") if way == "Play" else first.say("daily"))
    assert "**gave up** · first" in text(new)
    assert "first · playing" in text(new)
    assert len(public(first)) == 2


async def test_a_restart_posts_nothing_and_days_of_downtime_give_one_post(table, moderator):
    await moderator.run("schedule")
    await table.restart()
    assert len(public(moderator)) == 1
    table.now += 3 * DAY
    await table.restart(idle_hours=1)
    await table.restart(idle_hours=1)
    assert [re.findall("Wordguess daily #(...)", text(m)) for m in public(moderator)] == [
        ["359"],
        ["362"],
    ]


async def test_seven_days_with_no_player_end_it(table, moderator, first):
    await moderator.run("schedule")
    await table.skip(DAY)
    await first.say("daily")
    for _ in range(7):
        await table.skip(DAY)
    last = public(first)[-1]
    assert "If nobody plays today" in text(last)
    await table.skip(DAY)
    assert public(first)[-1].id == last.id
    assert "Nobody played for 7 days" in text(last)
    assert await table.app.store.cards.scheduled() == []


async def test_stop_ends_it_after_today(table, moderator):
    assert refused(await moderator.say("schedule", stop=True), "nothing to stop")
    card = await moderator.say("schedule")
    assert refused(await moderator.say("schedule", stop=True, hints=False), "by itself")
    assert refused(await moderator.say("schedule", stop=True), "the last one")
    await table.skip(DAY)
    assert [message.id for message in public(moderator)] == [card.id]
    assert "no longer posts itself" in text(card)
    assert await table.stored() == 0


async def test_a_change_is_at_once_if_nobody_has_played_and_shows_no_word(table, moderator):
    old = await moderator.say("schedule", timezone="berlin", hints=False)
    new = await moderator.say("schedule", language="de")
    assert (labels(old), "a newer message" in text(old)) == ([], True)
    assert f"Deutsch · {label('no hints', 'de')}" in text(new)
    assert f"<t:{table.now + 11 * HOUR:.0f}:R>" in text(new)
    await table.skip(DAY)
    assert "||" not in text(old)
    assert await table.stored() == 1


async def test_a_change_waits_for_the_next_card_if_somebody_has_played(table, moderator, first):
    old = await moderator.say("schedule")
    await first.press(old, "Play")
    again = await moderator.run("schedule", language="de")
    assert "first · playing" in text(again.response)
    assert refused(again.followups[0], "changes start with the next one")
    assert f"/{again.response.id})" in text(old)
    await table.skip(DAY)
    assert "Deutsch" in text(public(first)[-1])


async def test_who_may_schedule_and_where(table, moderator, first):
    assert refused(await first.say("schedule"), "Manage Messages")
    assert "a server's channel" in text((await moderator.member.user.slash("schedule")).response)
    moderator.channel = await table.new_thread()
    assert refused(await moderator.say("schedule"), "not in a thread")
    assert await table.stored() == 0


async def test_an_unknown_zone_is_refused_with_the_nearest_names(table, moderator):
    assert refused(await moderator.say("schedule", timezone="berln"), "Europe/Berlin")
    assert await table.stored() == 0
    offered = await moderator.member.autocomplete(table.channel, "schedule", "timezone", "new y")
    assert [choice["value"] for choice in offered] == ["America/New_York"]


async def test_another_zone_has_words_of_its_own(table):
    def words(series):
        return [table.app.dealer.daily(Day(n, "en", "common", series)).secret for n in range(9)]

    assert not set(words("")) & set(words("Europe/Berlin"))
    assert table.app.dailies.series_of("UTC") == ""


async def test_its_language_is_the_default_in_the_channel_and_its_threads(table, moderator, first):
    card = await moderator.say("schedule", language="de", timezone="berlin")
    await table.restart()
    assert not (await first.run("daily")).followups
    assert "first" in text(card)
    assert "Deutsch" in text(await first.say("newgame"))
    word = revealed(await give_up_daily(first, card))

    other = table.join("other", await table.new_thread())
    await other.say("daily")
    assert "got it in 1" in text(await other.guess(word))
    assert "Deutsch" in text(await other.say("race"))
    assert "Deutsch" not in text(await other.say("newgame", list="pets"))
    other.channel = table.server.create_text_channel("elsewhere")
    assert "Deutsch" not in text(await other.say("newgame"))


async def give_up_daily(player, card):
    question = await player.press(await player.press(card, "Spielen"), "Give up")
    return await player.press(question, "Yes, end it")


async def test_if_discord_refuses_the_post_the_first_daily_makes_it(table, moderator, first):
    await moderator.run("schedule")
    await word_here(first)
    table.world.inject_error("POST", "/channels/*/messages", status=403, code=50013)
    await table.skip(12 * HOUR)
    await table.skip(120)
    assert len(public(first)) == 1
    card = (await first.run("daily")).response
    assert "How daily #359 went" in text(card)
    await table.skip(DAY)
    assert len(public(first)) == 3


async def test_deleting_the_channel_ends_it(table, moderator):
    await moderator.run("schedule", language="de")
    await table.world.bot.get_channel(table.channel.id).delete()
    await table.world.settle()
    assert await table.stored() == 0


async def test_merge_carries_a_schedule(table, moderator, tmp_path):
    await moderator.run("schedule", language="de", timezone="berlin")
    source, target = table.settings.database, tmp_path / "merged.db"
    assert [merged.copied async for merged in merge_into(target, [source, source])] == [1, 0]
    table.settings = table.settings._replace(storage=table.settings.storage._replace(path=target))
    await table.restart()
    await table.skip(11 * HOUR)
    assert "#360\nDeutsch" in text(public(moderator)[-1])


async def test_a_daily_that_has_players_takes_on_the_schedule(table, moderator, first):
    await word_here(first)
    done = await moderator.run("schedule", timezone="berlin")
    assert "first · gave up" in text(done.response)
    assert refused(done.followups[0], "changes start with the next one")
    assert "Given up" in text(await first.say("daily"))
    await table.skip(12 * HOUR)
    assert f"<t:{table.now + 23 * HOUR:.0f}:R>" in text(public(first)[-1])


async def test_moving_west_repeats_no_day_and_hurries_no_other_channel(table, moderator, first):
    other = table.join("other", table.server.create_text_channel("other"))
    await other.say("daily")
    await moderator.run("schedule", timezone="berlin")
    await first.say("daily")
    await moderator.run("schedule", timezone="utc")
    await table.skip(11 * HOUR)
    assert "Wordguess daily #360" in text(public(first)[-1])
    assert f"<t:{table.now + 25 * HOUR:.0f}:R>" in text(public(first)[-1])
    assert "daily #359" in text(await other.say("daily"))


async def test_a_board_begun_elsewhere_loses_its_hints_where_they_are_off(table, moderator):
    await moderator.run("schedule", hints=False)
    player = table.join("player", table.server.create_text_channel("other"))
    await player.say("daily")
    player.channel = table.channel
    assert labels(await player.say("daily")) == ["Guess", "Give up"]
    assert refused(await player.say("hint"), "Hints are off")
