from functools import partial

import discord
import pytest

from bot.look import Style
from tests.cogs.helpers import rows, text


async def test_a_picture_has_a_full_description(first):
    await first.say("newgame", style="picture")
    board = await first.guess("crane")
    (picture,) = board.attachments
    assert (await picture.read()).startswith(b"\x89PNG")
    assert "CRANE: C elsewhere, R absent, A absent, N absent, E correct." in picture.description
    assert "Untried: B D F" in picture.description
    assert "first: CRANE" in board.content
    assert not rows(board)


async def test_without_the_right_to_attach_files_there_is_a_grid_and_no_chart(table):
    denied = {table.server.default_role: discord.PermissionOverwrite(attach_files=False)}
    player = table.join("player", table.server.create_text_channel("plain", overwrites=denied))
    await player.say("newgame", style="picture")
    board = await player.guess("crane")
    assert (rows(board), board.attachments) == (["🟨⬛⬛⬛🟩"], [])
    letters = await player.say("letters")
    assert "**Letters** · the common list" in letters.content
    assert not letters.attachments


async def test_a_direct_message_gets_pictures(first):
    assert (await first.member.user.slash("newgame", style="picture")).response.attachments


async def test_the_text_board_has_no_emoji(first):
    await first.say("newgame", style="text")
    board = await first.guess("crane", "voice")
    assert "Guess 1, by first, CRANE: C elsewhere, R absent" in board.content
    assert board.content.replace("·", "").isascii()


async def test_anyone_sees_a_round_their_own_way_in_private(first, second):
    await first.say("newgame")
    await first.guess("crane")
    own = await second.say("board", contrast=True)
    assert (own.ephemeral, rows(own)) == (True, ["🟦⬛⬛⬛🟧"])
    assert (await second.say("board", style="picture")).attachments
    usual = await second.say("board")
    assert (usual.ephemeral, rows(usual)) == (False, ["🟨⬛⬛⬛🟩"])


async def test_the_host_sets_the_defaults_and_the_starter_overrides_them(table, first):
    await table.restart(style=Style.PICTURE, contrast=True, default_list="starter")
    board = await first.say("newgame")
    assert board.attachments
    assert "starter list" in board.content
    await first.say("giveup")
    await first.say("newgame", style="grid")
    assert rows(await first.guess("crane")) == ["🟦⬛⬛⬛🟧"]
    assert "🟧 right letter" in (await first.say("help")).content


async def test_a_private_board_keeps_the_look_that_its_player_chose(first):
    await first.say("newgame", private=True, style="picture")
    own = await first.say("board", style="text")
    after = await first.fill(await first.open(own, "Guess"), "crane")
    assert "C elsewhere" in after.content
    assert not after.attachments


async def test_a_move_from_ones_own_look_is_answered_in_it_up_to_the_end(first, second):
    await first.say("newgame")
    board = await second.say("board", contrast=True)
    for word in ("crane", "voice"):
        moved = await second.member.submit_modal(await second.open(board, "Guess"), {"word": word})
        (board,) = moved.followups
        assert (moved.response.ephemeral, rows(moved.response)[0]) == (False, "🟨⬛⬛⬛🟩")
        assert (board.ephemeral, rows(board)[0]) == (True, "🟦⬛⬛⬛🟧")
    assert rows(await second.press(board, "Copy")) == ["🟦⬛⬛⬛🟧", "🟧" * 5]


def is_spoken(message):
    return "C elsewhere" in text(message) and not rows(message)


@pytest.mark.parametrize("command", ["board", "newgame", "daily"])
async def test_a_look_is_remembered_for_the_next_private_boards(first, command):
    await first.run(command, style="text")
    await first.run("giveup")
    await first.say("newgame", private=True)
    assert is_spoken(await first.guess("crane"))
    await first.press(await first.say("race"), "Play")
    assert is_spoken(await first.guess("crane"))


async def test_a_remembered_look_gives_a_copy_of_the_next_round_and_leaves_the_channels(
    first, second
):
    assert "will have that look" in text(await second.say("board", style="text"))
    await first.say("newgame")
    moved = await second.run("guess", word="crane")
    assert rows(moved.response) == ["🟨⬛⬛⬛🟩"]
    assert is_spoken(moved.followups[0])
    await first.guess("sloth")
    (copy,) = (message for message in second.sees() if "Guess 1" in text(message))
    assert "S absent" in text(copy)

    await second.say("board", style="grid")
    assert not (await second.run("guess", word="jumpy")).followups


async def test_the_form_and_the_coach_use_a_remembered_look(first, second):
    await second.say("board", contrast=True)
    await first.say("newgame", list="starter")
    board = await first.guess("crane")
    assert "🟦⬛⬛⬛🟧" in (await second.open(board, "Guess")).modal["components"][0]["content"]
    ending = await first.guess("voice")
    for reply in (
        await second.press(ending, "Copy"),
        await second.press(ending, "Review"),
        await second.say("solve", word="voice", list="starter"),
    ):
        assert "🟧" * 5 in text(reply)


async def test_forget_and_a_restart_drop_a_look(table, first):
    for drop in (partial(first.say, "forget"), table.restart):
        await first.say("board", style="text")
        await drop()
        await first.say("newgame", private=True)
        assert rows(await first.guess("crane", "voice"))
