"""Muted members, slurs, damaged rows, and /forget."""

import sqlite3
from contextlib import closing
from unittest.mock import Mock

import discord
import pytest

from bot.errors import BusyError
from tests.cogs.helpers import labels, public, refused, rows, text


def execute(table, statement):
    with closing(sqlite3.connect(table.settings.database, isolation_level=None)) as database:
        database.execute(statement)


def dump(table):
    with closing(sqlite3.connect(table.settings.database)) as database:
        return "\n".join(database.iterdump())


async def test_a_muted_member_posts_nothing_but_may_race_in_private(table):
    quiet = table.server.create_role("quiet")
    denied = {quiet: discord.PermissionOverwrite(send_messages=False)}
    channel = table.server.create_text_channel("talk", overwrites=denied)
    host, muted = table.join("host", channel), table.join("muted", channel, roles=[quiet])
    await host.say("newgame")
    ended, live, card = await host.guess("voice"), await host.say("newgame"), await host.say("race")
    for message, label in (
        (live, "Guess"),
        (live, "Give up"),
        (ended, "Share"),
        (ended, "Play again"),
    ):
        assert refused(await muted.press(message, label), "may not send messages")
    won = await muted.type_in(await muted.press(card, "Play"), "voice")
    assert refused(won, "got it in 1")
    assert refused(await muted.press(won, "Share"), "may not send messages")
    assert len(public(host)) == 3


async def test_a_slur_is_refused_in_public_at_no_cost_and_allowed_in_private(first):
    await first.say("newgame")
    refusal = await first.guess("K i k e s")
    assert text(refusal) == "That word is marked as a slur, so it is not posted. No try was used."
    assert refusal.ephemeral
    assert "5 tries left" in text(await first.guess("moron"))
    await first.say("newgame", private=True)
    assert rows(await first.guess("kikes"))


async def test_an_english_slur_is_refused_in_any_language_unless_it_is_a_word_there(first):
    await first.say("newgame", language="es")
    assert (await first.guess("kikes")).ephemeral
    assert not (await first.guess("negro")).ephemeral


@pytest.mark.parametrize(
    "damage",
    [
        "style = 'neon'",
        "rules = '{'",
        """rules = '{"tries": "six"}'""",
        """rules = '{"language": "xx"}'""",
        "secret = ''",
        "secret = x'ff00'",
        "moves = 'toolong:1'",
        "moves = CAST(x'ff3a31' AS TEXT)",
        "active_at = 'soon'",
        "names = '[]'",
    ],
)
async def test_a_damaged_round_gives_way_and_harms_no_other(table, first, damage):
    elsewhere = table.join("elsewhere", table.server.create_text_channel("other"))
    for player in (first, elsewhere):
        await player.say("newgame")
    execute(table, f"UPDATE rounds SET {damage} WHERE channel_id = {table.channel.id}")
    assert rows(await elsewhere.guess("crane"))
    assert refused(await first.say("giveup"), "/newgame")
    await first.say("newgame")
    assert "got it in 1" in text(await first.guess("voice"))


async def test_a_damaged_card_or_racer_harms_no_other(table, first, second):
    card = await first.say("race")
    for player in (first, second):
        await player.press(card, "Play")
    execute(table, f"UPDATE rounds SET style = 'neon' WHERE owner_id = {second.member.id}")
    await first.guess("crane")
    await table.wait(1)
    assert rows(card) == ["🟨⬛⬛⬛🟩"]
    assert "6 tries left" in text(await second.press(card, "Play"))
    execute(table, "UPDATE cards SET rules = 'neon'")
    assert not (await first.say("race")).ephemeral


async def test_forget_takes_a_user_out_of_everything(table, second):
    leaver = table.join("leaver")
    await leaver.fill(await leaver.run("challenge"), "guano", "a gift from birds")
    await leaver.say("board", style="text")
    await second.guess("crane")
    card = await leaver.say("race")
    await leaver.press(card, "Play")
    await leaver.say("daily")
    await leaver.say("giveup")
    direct = (await leaver.member.user.slash("newgame")).response.channel_id
    await leaver.member.user.slash("daily")
    second.channel = leaver.channel = table.server.create_text_channel("other")
    await second.say("newgame")
    board = await leaver.guess("sloth")

    assert refused(
        await leaver.say("forget"), "from 5 rounds. You were taken off the standings of 3 games"
    )
    await table.wait(1)
    for trace in (str(leaver.member.id), str(direct), "leaver", "gift"):
        assert trace not in dump(table)
    assert "leaver" not in text(card) + text(board)
    assert len(rows(await second.guess("crane"))) == 2
    assert refused(await leaver.say("forget"), "holds nothing about you")
    assert "6 tries left" in text(await leaver.say("daily"))


async def test_after_the_clock_is_set_back_a_stuck_round_can_be_ended_in_ten_minutes(
    table, first, second
):
    await first.say("newgame")
    table.now -= 24 * 3600
    assert refused(await second.say("giveup"), "in 10 minutes")
    table.now += 600
    assert "VOICE" in text(await second.say("giveup"))


async def test_a_race_closes_in_time_although_the_clock_is_set_back(table, first):
    card = await first.say("race")
    table.now -= 24 * 3600
    await table.wait(60)
    await table.wait(600)
    assert "The word was" in text(card)


async def test_a_refusal_that_comes_after_a_public_deferral_is_still_private(
    table, first, monkeypatch
):
    monkeypatch.setattr(table.app.jobs, "solve", Mock(side_effect=BusyError("restarting")))
    await first.run("solve", word="crane")
    (refusal,) = first.sees()
    assert refused(refusal, "restarting")


async def test_forget_drops_a_refused_paste(first):
    refusal = await first.say("assist", guesses="my private notes")
    (label,) = labels(refusal)
    assert "my private notes" in str((await first.open(refusal, label)).modal)
    await first.say("forget")
    assert "my private notes" not in str((await first.open(refusal, label)).modal)
