"""What a host reads in the log, and what must never be there."""

import re

import pytest

from tests.process.observing import MISSES, begin_round, secret
from tests.standin.api import Route
from tests.standin.faults import Failure
from tests.standin.player import Player
from tests.standin.reading import rows
from tests.standin.waiting import until

QUOTING = {
    "data.components.0.content": f'"{MISSES[0]}" by Ada is too long.',
    "data.attachments.0": "Not a file.",
}


def warnings(bot):
    return [line for line in bot.log.splitlines() if " WARNING " in line]


async def test_a_refusal_is_logged_with_command_fields_and_meaning(discord, bot, player):
    discord.api.fail(Route.CALLBACK, Failure(400, 50035, fields=QUOTING))
    await player.command("help")
    await bot.logs("code 50035")
    (line,) = warnings(bot)
    assert "reply to help" in line
    assert f"in {', '.join(QUOTING)}: Discord does not accept what was sent" in line
    assert not re.search(f"Ada|{MISSES[0]}", line)


async def test_a_refused_picture_is_logged(discord, bot, player):
    discord.api.fail(Route.CALLBACK, Failure(403, 400001))
    assert not (await begin_round(player, style="picture")).files
    await bot.logs("refused the picture for newgame (HTTP 403, code 400001: Discord has limited")


@pytest.mark.parametrize("mode", ["classic", "eight"])
async def test_a_refused_layout_is_logged_and_gives_way_to_the_grid(discord, bot, player, mode):
    board = (await player.command("newgame", mode=mode, style="tiles")).original
    discord.messages.allows_frames = False
    typed = await player.guess(MISSES[0])
    from_form = await player.submit(await player.click(board, "Guess"), MISSES[1])
    for reply, word in zip((typed, from_form), MISSES, strict=False):
        assert word.upper() in reply.text
        assert "<:" not in reply.text
        assert "Guess" in reply.buttons
        assert (reply.message["flags"], reply.files) == (0, [])
    await bot.logs("refused the board for guess (HTTP 400, code 50035")


async def test_the_grid_replaces_a_framed_board_that_cannot_be_updated(discord, bot, player):
    board = await begin_round(player, style="tiles")
    discord.messages.allows_frames = False
    grid = await player.submit(await player.click(board, "Guess"), MISSES[0])
    assert rows(grid) == MISSES[:1]
    await until(lambda: player.sees() == [grid.original])


async def test_verbose_adds_commands_and_requests_but_nothing_private(discord, new_bot, server):
    bot, ada = new_bot(), Player(discord, server.channels[0], name="Adalberta")
    await bot.start("--verbose")
    board = await begin_round(ada, MISSES[0])
    word = secret(bot, ada)
    await ada.submit(await ada.click(board, "Guess"), MISSES[1])
    await ada.guess("zqwrongsize")
    assert await bot.stop() == 0

    for line in ("newgame: ok in", "guess_button: ok in", "guess: refused in"):
        assert line in bot.log
    assert "POST /api/v10/interactions/{id}/{token}/callback, for guess: HTTP 20" in bot.log
    assert "DELETE /api/v10/webhooks/{id}/{token}/messages/@original, for guess" in bot.log
    messages = " ".join(line.partition(": ")[2] for line in bot.log.splitlines() if "DEBUG" in line)
    assert not re.search(f"zq|Adalberta|{ada.id}|\\b{word}\\b", messages, re.IGNORECASE)


async def test_without_it_a_round_logs_nothing(bot, player):
    await bot.logs("Servers:")
    before = bot.log
    await begin_round(player, MISSES[0])
    assert await bot.stop() == 0
    (line,) = bot.log.removeprefix(before).splitlines()
    assert line.endswith("Stopping.")
