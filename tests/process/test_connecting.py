"""From the token to a session: the invite link, and what can go wrong."""

from time import perf_counter

import pytest

from bot import __version__
from tests.process.observing import MISSES, begin_round, win_round
from tests.standin.api import Route
from tests.standin.faults import Failure
from tests.standin.player import Player
from tests.standin.reading import rows
from tests.standin.waiting import until
from tests.standin.world import APPLICATION_ID, TOKEN, direct_message


def complaints(bot):
    return [line for line in bot.log.splitlines() if " INFO " not in line]


async def test_a_start_logs_who_and_where_the_bot_is_and_no_warning(bot):
    await bot.logs("Servers: 1.")
    assert await bot.stop() == 0
    assert f"Wordguess {__version__} is logged in as user{APPLICATION_ID % 9973}." in bot.log
    (link,) = (word for word in bot.log.split() if "oauth2/authorize" in word)
    assert f"client_id={APPLICATION_ID}" in link
    assert "applications.commands" in link
    assert complaints(bot) == []


async def test_a_setting_that_breaks_the_invite_link_draws_a_warning(discord, new_bot):
    discord.api.portal = {"bot_require_code_grant": True}
    bot = new_bot()
    await bot.start()
    await bot.logs("turn off Requires OAuth2 Code Grant")
    assert len(complaints(bot)) == 1


@pytest.mark.parametrize(("token", "cause"), [("", "no bot token"), ("wrong.token", "rejected")])
async def test_a_missing_or_rejected_token_gets_one_line(discord, new_bot, token, cause):
    bot = new_bot(discord={"token": token})
    assert await bot.run() == 2
    (line,) = bot.log.splitlines()
    assert cause in line
    assert "DISCORD_TOKEN" in line
    assert "wrong.token" not in line


async def test_the_environments_token_wins(discord, new_bot, player):
    await new_bot(discord={"token": "wrong.token"}).start(env={"DISCORD_TOKEN": f"Bot {TOKEN}"})
    await begin_round(player)


@pytest.mark.parametrize(("code", "advice"), [(4004, "rejected the token"), (4011, "shard_count")])
async def test_a_final_refusal_by_the_gateway_says_what_to_do(discord, new_bot, code, advice):
    discord.gateway.close_code_on_identify = code
    bot = new_bot()
    assert await bot.run() == 2
    (line,) = complaints(bot)
    assert advice in line


async def test_discord_is_unreachable_at_first(unreachable_discord, new_bot):
    discord, bot = unreachable_discord, new_bot()
    await bot.launch()
    await bot.logs("cannot be reached at 127.0.0.1")
    discord.api.fail(Route.GATEWAY, Failure(503))
    await discord.open()
    await until(lambda: discord.gateway.sessions or not bot.is_running)
    await win_round(bot, Player(discord, direct_message()))
    assert bot.log.count("cannot be reached") >= 2
    assert discord.api.commands.overwrites == [None]


async def test_with_too_few_sessions_left_the_bot_waits_for_more(discord, new_bot):
    discord.api.session_limit |= {"remaining": 3, "reset_after": 1500}
    bot = new_bot()
    with discord.api.holding(Route.GATEWAY):
        await bot.launch()
        await until(lambda: discord.api.requests[Route.GATEWAY])
    told = perf_counter()
    await bot.logs("Only 3 gateway sessions are left")
    await until(lambda: discord.gateway.identifies)
    assert perf_counter() - told >= 1.5


async def test_a_new_session_later_on_waits_for_more_too(discord, bot, player):
    await begin_round(player)
    discord.api.session_limit |= {"remaining": 3, "reset_after": 1500}
    discord.gateway.invalidate()
    await until(lambda: "Only 3 gateway sessions" in bot.log or discord.gateway.sessions)
    assert len(discord.gateway.identifies) == 1
    await until(lambda: discord.gateway.sessions)
    assert rows(await player.guess(MISSES[0])) == MISSES[:1]
