import discord
import pytest

from tests.cogs.helpers import MISSES, labels, public, refused, rows


async def test_a_channel_plays_to_a_win(table, first, second):
    empty = await first.say("newgame")
    assert not empty.ephemeral
    assert "6 tries left" in empty.content
    assert labels(empty) == ["Guess", "Hint", "Give up"]

    await first.guess("Crane ")
    board = await second.guess("moist")
    assert not board.ephemeral
    for line in (
        "**Wordguess** · **4 tries left**",
        "🟨⬛⬛⬛🟩 `CRANE` first",
        "⬛🟩🟩⬛⬛ `MOIST` second",
        "🟩 E I O  🟨 C  ⬛ A M N R S T",
        "Untried: B D F G H J K L P Q U V W X Y Z",
    ):
        assert line in board.content.splitlines()

    won = await second.guess("VOICE")
    assert "second got it in 3" in won.content
    assert "voice: the distinctive quality" in won.content
    assert labels(won) == ["Share", "Copy", "Review", "Play again"]
    assert await table.stored() == 0


async def test_no_reply_can_ping(table, first):
    await first.say("newgame")
    await first.press(await first.guess("voice"), "Share")
    sent = [call.json["data"] for call in table.world.http_requests if "/callback" in call.path]
    assert [data["allowed_mentions"] for data in sent] == [{"parse": []}] * 3


async def test_a_sixth_miss_reveals_the_answer(table, first):
    await first.say("newgame")
    assert "VOICE" not in (await first.guess(*MISSES[:5])).content
    assert "Out of tries. The word was **VOICE**" in (await first.guess("aaaaa")).content
    assert refused(await first.guess("voice"), "/newgame")


@pytest.mark.parametrize(
    ("typed", "reason"),
    [("cran", "4 letters"), ("CRANE", "already been tried"), ("@everyone", "8 letters")],
)
async def test_a_refused_guess_is_private_and_free(first, typed, reason):
    await first.say("newgame")
    await first.guess("crane")
    assert refused(await first.guess(typed), reason)
    assert "5 tries left" in (await first.say("board")).content


@pytest.mark.parametrize("command", ["board", "giveup", "hint"])
async def test_without_a_round_commands_point_to_newgame(first, command):
    assert refused(await first.say(command), "/newgame")


async def test_newgame_shows_a_live_round_and_leaves_it(table, first, second):
    await first.say("newgame")
    await first.guess("crane")
    table.secret = "jumpy"
    shown = await second.say("newgame")
    assert refused(shown, "Join in!")
    assert "CRANE" in shown.content
    assert "got it in 2" in (await first.guess("voice")).content


async def test_channels_threads_and_direct_messages_each_have_a_round(table, first):
    thread = await table.world.bot.get_channel(table.channel.id).create_thread(
        name="side", type=discord.ChannelType.public_thread
    )
    await table.world.settle()
    in_thread = table.join("threaded", table.channel.threads[0])
    await first.say("newgame")
    await in_thread.say("newgame")
    await first.member.user.slash("newgame")
    await first.guess("crane")
    assert len(rows(await in_thread.guess("sloth"))) == 1
    assert len(rows((await first.member.user.slash("guess", word="jumpy")).response)) == 1
    assert await table.stored() == 3

    await thread.delete()
    await table.world.settle()
    assert await table.stored() == 2


async def test_who_may_give_up(table, first, second):
    role = table.server.create_role("mods", permissions=discord.Permissions(manage_messages=True))
    for allowed in (first, table.join("moderator", roles=[role])):
        await first.say("newgame")
        assert refused(await second.say("giveup"), "Anyone may in 10 minutes")
        ending = await allowed.say("giveup")
        assert not ending.ephemeral
        assert "VOICE" in ending.content


async def test_anyone_may_give_up_after_ten_minutes_without_a_guess(table, first, second):
    await first.say("newgame")
    table.now += 599
    await first.guess("crane")
    table.now += 599
    await first.say("hint")
    assert refused(await second.say("giveup"), "in 1 minute,")
    table.now += 1
    assert "VOICE" in (await second.say("giveup")).content


async def test_a_round_goes_on_after_a_restart(table, first):
    await first.say("newgame", hard=True, contrast=True, list="starter")
    before = (await first.guess("crane")).content
    await table.restart()
    assert (await first.say("board")).content == before


async def test_an_idle_round_expires(table, first):
    await first.say("newgame")
    table.now += 48 * 3600 - 1
    assert not (await first.say("board")).ephemeral
    table.now += 1
    assert refused(await first.say("board"), "no round")
    await table.restart()
    assert await table.stored() == 0


async def lose_the_last_board(table, player):
    await player.say("newgame")
    await table.restart()
    table.world.inject_error("POST", "/interactions/*/*/callback", status=404, code=10062)
    assert await player.guess("voice") is None


async def test_board_shows_an_ending_whose_reply_was_lost(table, first, second):
    await lose_the_last_board(table, first)
    assert refused(await second.guess("crane"), "/board shows how it ended")
    assert "got it in 1" in (await second.say("board", style="text")).content
    assert await table.stored() == 1
    assert "got it in 1" in (await second.say("board")).content
    assert await table.stored() == 0


async def test_newgame_first_shows_an_ending_that_nobody_saw(table, first):
    await lose_the_last_board(table, first)
    await first.say("newgame")
    *_, ending, board = public(first)
    assert "how the last round ended" in ending.content
    assert "got it in 1" in ending.content
    assert "6 tries left" in board.content


async def test_a_fault_in_the_bot_gets_an_apology_and_a_log_without_the_secret(
    table, first, monkeypatch, caplog
):
    await first.say("newgame")
    monkeypatch.setattr("bot.engine.words.library.define", {}.__getitem__)
    assert refused(await first.say("giveup"), "Sorry")
    assert "giveup failed with KeyError" in caplog.text
    assert "voice" not in caplog.records[-1].getMessage()
    caplog.clear()
