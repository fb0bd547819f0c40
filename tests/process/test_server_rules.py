"""A server's permissions and AutoMod, and what Discord does differently in a user install."""

from dataclasses import replace

import pytest

from tests.process.observing import MISSES, begin_round, secret, win_round
from tests.reference import ROOT
from tests.standin.api import Route
from tests.standin.faults import Failure
from tests.standin.player import Player
from tests.standin.reading import rows
from tests.standin.waiting import until
from tests.standin.world import Permission, channel_without_the_bot, thread_of

NO_EXTERNAL_APPS = Permission.MEMBER & ~Permission.USE_EXTERNAL_APPS


def public_texts(discord, channel):
    return [each.text for each in discord.messages.seen_by(None, channel)]


@pytest.mark.parametrize("in_thread", [False, True], ids=["channel", "thread"])
async def test_a_muted_member_cannot_post_through_buttons(discord, bot, player, in_thread):
    if in_thread:
        player = Player(discord, thread_of(player.channel))
    lost = Permission.SEND_IN_THREADS if in_thread else Permission.SEND_MESSAGES
    muted = Player(discord, player.channel, permissions=Permission.MEMBER & ~lost)
    ending = await win_round(bot, player)
    refusals = [await muted.click(ending, label) for label in ("Share", "Play again")]
    board = await begin_round(player)
    # The last form was opened before the member was muted.
    form = await Player(discord, player.channel, muted.id).click(board, "Guess")
    refusals += [await muted.click(board, "Guess"), await muted.submit(form, MISSES[1])]
    for refusal in refusals:
        assert refusal.is_private
        assert "may not send messages" in refusal.text
    assert rows(await player.command("board")) == []


async def test_a_muted_member_can_race_in_private(discord, bot, player):
    muted = Player(discord, player.channel, permissions=Permission.MUTED)
    board = await muted.click(await player.command("race"), "Play").privately()
    moved = await muted.submit(await muted.click(board, "Guess"), MISSES[0])
    assert moved.is_private
    assert rows(moved) == MISSES[:1]


async def test_a_slur_is_refused_privately_and_costs_no_try(discord, bot, player):
    slurs = (ROOT / "bot/engine/words/data/en/slurs.txt").read_text().split()
    slur = next(word for word in slurs if len(word) == 5)
    board = await begin_round(player)
    for refusal in (
        await player.guess(slur),
        await player.submit(await player.click(board, "Guess"), slur),
    ):
        assert refusal.is_private
    assert rows(await player.guess(MISSES[0])) == MISSES[:1]


@pytest.mark.parametrize("style", ["grid", "picture"])
async def test_boards_write_display_names_as_inert_text(discord, bot, player, style):
    named = Player(discord, player.channel, name="Global", nick="Ada **L** <@1>")
    await player.command("newgame", style=style)
    board = await named.guess(MISSES[0])
    assert "Ada" in board.text
    assert not any(markup in board.text for markup in ("<@", "**L**", "Global"))
    assert not board.pings


async def test_each_form_has_an_id_of_its_own(bot, player):
    """A phone shows the fields that it first saw under an id."""
    board = await begin_round(player)
    first = await player.click(board, "Guess")
    second = await player.click(await player.submit(first, MISSES[0]), "Guess")
    assert first.form["custom_id"] != second.form["custom_id"]


async def test_where_uploads_are_limited_replies_come_without_pictures(discord, bot, player):
    player = Player(discord, replace(player.channel, uploads_limited=True))
    await begin_round(player, MISSES[0], style="picture")
    assert "CRANE" in (await player.command("openers", word="crane")).text


async def test_a_reply_that_automod_blocks_does_not_stay_thinking(discord, bot, player):
    player = Player(discord, replace(player.channel, blocked_word="crane"))
    assert "AutoMod" in (await player.command("solve", word="crane")).text


async def test_a_board_that_automod_blocks_is_shown_privately(discord, bot, player):
    player = Player(discord, replace(player.channel, blocked_word=MISSES[0]))
    await begin_round(player, style="grid")
    board = await player.guess(MISSES[0])
    assert board.is_private
    assert "AutoMod" in board.text
    assert rows(board) == MISSES[:1]


@pytest.mark.parametrize("failure", [Failure(403, 50013), Failure(413, 40005), Failure(400, 0)])
async def test_no_other_error_leaves_a_reply_thinking(discord, bot, player, failure):
    discord.api.fail(Route.EDIT, failure)
    assert not (await player.command("solve", word="crane")).is_thinking


async def test_a_reply_that_is_forced_private_says_why(discord, bot):
    player = Player(discord, channel_without_the_bot(), permissions=NO_EXTERNAL_APPS)

    async def is_explained(exchange):
        await until(lambda: any("Only you see this" in each.text for each in exchange.created))

    await is_explained(player.command("newgame"))
    ending = await player.guess(secret(bot, player))
    await is_explained(player.click(ending, "Share"))
    await is_explained(player.submit(await player.command("challenge"), "crane"))
    await is_explained(player.command("race"))
    assert public_texts(discord, player.channel) == []


async def test_a_board_in_a_user_install_offers_no_command_to_the_others(discord, bot, player):
    assert "/guess" in (await begin_round(player)).text
    assert "/guess" not in (await begin_round(Player(discord, channel_without_the_bot()))).text
