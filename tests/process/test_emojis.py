"""The tiles reach Discord once, whatever happens on the way, and boards work meanwhile."""

import pytest

from bot.present.tiles import every_tile
from tests.standin.api import Route
from tests.standin.faults import Drop, Failure, Held
from tests.standin.player import Player
from tests.standin.waiting import until

NAMES = [tile.name for tile in every_tile(False)]
READY, REFUSED = "The tiles are ready.", "Discord refused the tiles"
TILES = {"style": "tiles"}


@pytest.fixture
def uploaded_tiles():
    return []


async def has_tiles(player):
    return "<:empty:" in (await player.command("board")).text


async def test_boards_switch_over_early_and_a_restart_resumes(discord, new_bot, player):
    first, english_done = Held(), Held(takes_effect=True)
    discord.api.fail(Route.ADD_EMOJI, first, *[None] * 104, english_done)
    bot = new_bot(game=TILES)
    await bot.start()
    assert "▫️" in (await player.command("newgame")).text
    first.release()
    await until(lambda: english_done.has_arrived)
    assert await has_tiles(player)

    assert await bot.stop() == 0
    await bot.start()
    await bot.logs(READY)
    assert list(discord.api.emojis.images) == NAMES
    assert discord.api.requests[Route.ADD_EMOJI] == len(NAMES)
    assert "<:z_" in (await player.guess("zzzzz")).text


async def test_rate_limits_and_lost_replies_only_delay_it(discord, new_bot, server):
    lost = [Failure(502, takes_effect=True), None, None, Drop(takes_effect=True)]
    # discord.py gives up on the fifth 429 in a row.
    discord.api.fail(Route.ADD_EMOJI, Failure(429), None, *lost, None, *[Failure(429)] * 5)
    bot = new_bot(game=TILES)
    await bot.start()
    await bot.logs(READY)
    assert list(discord.api.emojis.images) == NAMES
    assert "after HTTP 429" in bot.log


@pytest.mark.parametrize(
    ("route", "failure"),
    [(Route.EMOJIS, Failure(403, 50001)), (Route.ADD_EMOJI, Failure(400, 30008))],
)
async def test_a_refusal_is_one_warning_and_the_grid(discord, new_bot, player, route, failure):
    discord.api.fail(route, failure)
    bot = new_bot(game=TILES)
    await bot.start()
    await bot.logs(REFUSED)
    assert "▫️" in (await player.command("newgame")).text
    assert await bot.stop() == 0
    assert (bot.log.count(REFUSED), discord.api.requests[route]) == (1, 1)


async def test_another_shard_uses_what_the_first_uploads(discord, new_bot):
    player = Player(discord, discord.add_server(shard=1, shard_count=2).channels[0])
    first, second = (
        new_bot(game=TILES, discord={"shard_count": 2, "shard_ids": [shard]}) for shard in (0, 1)
    )
    await second.start()
    await player.command("newgame")
    assert discord.api.requests[Route.ADD_EMOJI] == 0
    await first.start()
    await first.logs(READY)
    listed = discord.api.requests[Route.EMOJIS]
    await until(lambda: discord.api.requests[Route.EMOJIS] > listed)
    await until(lambda: has_tiles(player))
    assert discord.api.requests[Route.ADD_EMOJI] == len(NAMES)


async def test_two_processes_that_upload_at_once_both_finish(discord, new_bot, server):
    held = Held()
    discord.api.fail(Route.ADD_EMOJI, held)
    slow, quick = new_bot(game=TILES), new_bot(game=TILES)
    await slow.start()
    await until(lambda: held.has_arrived)
    await quick.start()
    await quick.logs(READY)
    held.release()
    await slow.logs(READY)
    assert discord.api.requests[Route.ADD_EMOJI] == len(NAMES) + 1


async def test_a_failure_after_the_login_does_not_end_the_upload(discord, new_bot, server):
    discord.api.fail(Route.GATEWAY, Failure(503))
    bot = new_bot(game=TILES)
    await bot.start()
    await bot.logs(READY)
    assert list(discord.api.emojis.images) == NAMES
