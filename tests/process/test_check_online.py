"""`wordguess check --online`."""

import pytest

from bot.present.tiles import every_tile
from tests.process.observing import begin_round
from tests.standin.api import Route
from tests.standin.commands import SERVER_INSTALL, USER_INSTALL
from tests.standin.faults import Failure
from tests.standin.waiting import until
from tests.standin.world import APPLICATION_ID, new_id

TILES = len(every_tile(contrast=False))


def line_on(subject, output):
    (line,) = (line for line in output.splitlines() if subject in line)
    return line


async def test_before_the_first_start_it_reports_and_changes_nothing(discord, new_bot):
    bot = new_bot()
    discord.api.emojis.delete(next(iter(discord.api.emojis.stored)))
    assert await bot.run("check", "--online") == 0

    assert line_on("Bot: user", bot.log)
    assert "Guild Install and User Install" in line_on("Install types", bot.log)
    assert line_on("Code Grant", bot.log).endswith("off")
    assert line_on("Endpoint", bot.log).endswith("not set")
    assert "/newgame" in line_on("Commands globally: missing", bot.log)
    assert f"{TILES - 1} of {TILES} uploaded" in line_on("Tiles", bot.log)
    assert "1,000 of 1,000" in line_on("Connections", bot.log)
    assert f"client_id={APPLICATION_ID}" in line_on("Invite link", bot.log)
    assert {route.value.split()[0] for route in discord.api.requests} == {"GET"}
    assert not discord.gateway.identifies
    assert list(bot.folder.iterdir()) == [bot.config]


async def test_beside_the_running_bot_it_names_the_commands_that_differ(discord, bot, player):
    await until(discord.api.commands.names)
    status, output = await bot.run_beside("check", "--online")
    assert (status, line_on("Commands", output)) == (0, "Commands globally: the same as ours")

    commands = {each["name"]: each for each in discord.api.commands.stored[None]}
    commands["hint"]["name"], commands["guess"]["description"] = "tip", "Older wording"
    status, output = await bot.run_beside("check", "--online")
    assert "missing: /hint; outdated: /guess; extra: /tip." in line_on("Commands", output)
    assert discord.api.commands.overwrites == [None]
    await begin_round(player)


async def test_each_problem_comes_with_what_to_click(discord, new_bot):
    api, elsewhere = discord.api, new_id()
    bot = new_bot(discord={"guild_ids": [elsewhere]})
    api.commands.install_types = {USER_INSTALL}
    api.portal = {"bot_require_code_grant": True, "interactions_endpoint_url": "https://a.invalid"}
    api.session_limit |= {"remaining": 3, "reset_after": 600_000}
    api.emojis.delete(next(iter(api.emojis.stored)))
    api.emojis.stock(f"other_{number}" for number in range(2001 - TILES))
    assert await bot.run("check", "--online") == 1

    problems = bot.log.partition("6 problems:")[2]
    assert "Under Installation, tick Guild Install" in line_on("Install types", problems)
    assert "Under Bot, turn off" in line_on("Code Grant", problems)
    assert "Under General Information, clear" in line_on("Endpoint", problems)
    assert f"/applications/{APPLICATION_ID}/information" in line_on("Endpoint", problems)
    assert "Open the invite link" in line_on(f"in server {elsewhere}", problems)
    assert "Under Emojis, delete 1 " in line_on("Tiles", problems)
    assert "for 10 minutes" in line_on("3 of 1,000", problems)
    assert "a.invalid" not in bot.log


async def test_a_hosts_own_choices_get_advice_and_do_not_fail(discord, new_bot):
    discord.api.commands.install_types = {SERVER_INSTALL}
    discord.api.portal = {"bot_public": False}
    bot = new_bot()
    assert await bot.run("check", "--online") == 0
    assert "tick User Install" in line_on("Install types", bot.log)
    assert "Only you" in line_on("Public Bot: off", bot.log)


@pytest.mark.parametrize(("token", "cause"), [("", "no bot token"), ("wrong.token", "rejected")])
async def test_a_missing_or_wrong_token_is_status_2(discord, new_bot, token, cause):
    bot = new_bot(discord={"token": token})
    assert await bot.run("check", "--online") == 2
    assert cause in bot.log
    assert "wrong.token" not in bot.log


async def test_an_unreachable_or_failing_discord_is_status_1(unreachable_discord, new_bot):
    bot = new_bot()
    assert await bot.run("check", "--online") == 1
    assert "cannot be asked at 127.0.0.1" in bot.log
    await unreachable_discord.open()
    unreachable_discord.api.fail(Route.EMOJIS, Failure(503))
    assert await bot.run("check", "--online") == 1
    assert "HTTP 503" in bot.log
    assert "Unclosed" not in bot.log
