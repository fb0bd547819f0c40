"""`wordguess selftest`, with a fault for each of its checks."""

import asyncio
import json
import signal
from contextlib import asynccontextmanager
from dataclasses import replace

import pytest

from bot.client.selftest.samples import Sample
from tests.process.observing import begin_round
from tests.standin.api import Route
from tests.standin.databases import stored
from tests.standin.faults import Drop, Failure, Held
from tests.standin.player import Player
from tests.standin.waiting import until
from tests.standin.world import TOKEN, Permission, thread_of

REFUSED = Failure(400, 50035, fields={"components.0": "Not like this."})


@pytest.fixture
def host(discord, server):
    return Player(discord, server.channels[0], name="Hosts Name")


@pytest.fixture
def selftest(new_bot, host):
    return new_bot()


async def launch(selftest, host, *arguments):
    await selftest.launch("selftest", "--channel", str(host.channel.id), *arguments)


async def outcome(selftest):
    """The status, and each check's result and detail."""
    status = await selftest.exit_status()
    (line,) = (line for line in selftest.log.splitlines() if line.startswith("{"))
    checks = json.loads(line)["checks"]
    return status, {check["name"]: (check["result"], check["detail"]) for check in checks}


async def unattended(selftest, host):
    await launch(selftest, host, "--json", "--wait", "0")
    return await outcome(selftest)


def with_result(result, checks):
    return {name for name, (found, _) in checks.items() if found == result}


@asynccontextmanager
async def following(host, *, word="crane", looks_right="Yes"):
    """Do whatever the last message asks for."""

    async def follow():
        for label in ("Start", "Open the form", looks_right):
            await until(lambda label=label: host.sees() and label in host.sees()[-1].buttons)
            press = host.click(host.sees()[-1], label)
            await until(lambda press=press: press.callback)
            if press.form:
                host.submit(press, word)

    follower = asyncio.create_task(follow())
    try:
        yield
    finally:
        follower.cancel()


async def test_it_passes_beside_the_running_bot_and_leaves_nothing(discord, bot, server, host):
    await begin_round(Player(discord, server.channels[1]))
    rounds, selftest = stored(bot.database), bot.twin()
    registrations = discord.api.requests[Route.REGISTER]
    await launch(selftest, host)
    try:
        await selftest.logs("Press Start")
        for sample in host.sees()[:-1]:
            if sample.buttons:
                reply = await host.click(sample, next(iter(sample.buttons)))
            elif sample.menu_options:
                reply = await host.pick(sample, next(iter(sample.menu_options)))
            assert "does nothing" in reply.text
            discord.messages.delete(reply.original)
        await begin_round(Player(discord, server.channels[2]))
        async with following(host):
            assert await selftest.exit_status() == 0, selftest.log
    finally:
        await selftest.kill()

    assert "0 failed, 0 skipped" in selftest.log
    assert all(f"| {name} " in selftest.log for name in Sample)
    assert not any(private in selftest.log for private in ("token", "Hosts Name", "Traceback"))
    assert host.sees() == []
    assert discord.api.requests[Route.REGISTER] == registrations
    assert len(stored(bot.database)) == len(rounds) + 1
    await begin_round(host)


async def test_with_no_wait_it_skips_the_presses_and_opens_no_database(discord, selftest, host):
    status, checks = await unattended(selftest, host)
    assert status == 0
    assert with_result("pass", checks) >= {*Sample, "edit as a member", "clean-up"}
    assert with_result("skip", checks) >= {"edit of @original", "tiles look right"}
    assert not discord.gateway.identifies
    assert list(selftest.folder.iterdir()) == [selftest.config]


async def test_in_a_thread_on_another_shard_and_before_the_tiles(discord, selftest):
    discord.api.recommended_shards = 3
    thread = thread_of(discord.add_server(shard=2, shard_count=3).channels[0])
    discord.change_channel(thread)
    discord.api.emojis.stored.clear()
    host, link = Player(discord, thread), f"https://discord.com/channels/1/{thread.id}"
    await selftest.launch("selftest", "--json", "--channel", link)
    async with following(host, looks_right="Finish"):
        status, checks = await outcome(selftest)
    assert (status, with_result("skip", checks)) == (0, {Sample.TILES, "tiles look right"})
    assert discord.gateway.identifies == [(2, 3)]
    assert not discord.api.requests[Route.ADD_EMOJI]


async def test_when_nobody_presses_those_checks_are_skipped(selftest, host):
    await launch(selftest, host, "--json", "--wait", "0.2")
    status, checks = await outcome(selftest)
    assert (status, checks["edit of @original"]) == (0, ("skip", "nobody answered within 0.2 s"))
    assert host.sees() == []


async def test_a_wrong_token_is_status_2(discord, new_bot, host):
    selftest = new_bot(discord={"token": "wrong.token"})
    assert await selftest.run("selftest", "--channel", str(host.channel.id)) == 2
    assert "rejected the token" in selftest.log


async def test_a_hidden_channel_and_unlisted_tiles_fail(discord, selftest, host):
    discord.change_channel(replace(host.channel, app_permissions=Permission.SEND_MESSAGES))
    discord.api.fail(Route.EMOJIS, Failure(403))
    status, checks = await unattended(selftest, host)
    assert (status, with_result("fail", checks)) == (1, {"channel", "list of tiles"})
    assert "View Channel" in checks["channel"][1]


async def test_each_refused_sample_fails_with_discords_reason(discord, selftest, host):
    complaints = [{f"components.{n}": f"Too long for {TOKEN}."} for n in range(len(Sample))]
    discord.api.fail(Route.POST_IN_CHANNEL, *(REFUSED._replace(fields=c) for c in complaints))
    status, checks = await unattended(selftest, host)
    assert (status, with_result("fail", checks)) == (1, {*Sample})
    for number, name in enumerate(Sample):
        assert f"code 50035 in components.{number}" in checks[name][1]
        assert "Too long for [token]." in checks[name][1]


async def test_tiles_that_discord_strips_fail(discord, selftest, host):
    discord.messages.shows_emojis = False
    status, checks = await unattended(selftest, host)
    assert (status, with_result("fail", checks)) == (1, {Sample.TILES})
    assert "kept 0 of" in checks[Sample.TILES][1]


async def test_faults_of_the_bots_own_requests_fail(discord, selftest, host):
    discord.messages.nonce_seconds = 0
    discord.api.fail(Route.EDIT_IN_CHANNEL, REFUSED, REFUSED)
    discord.api.fail(Route.DELETE_IN_CHANNEL, Failure(403, 50013))
    status, checks = await unattended(selftest, host)
    failed = {"repeated post", "edit as a member", "reading a card", "clean-up"}
    assert (status, with_result("fail", checks)) == (1, failed)
    assert "for you to delete: 1. HTTP 403" in checks["clean-up"][1]
    assert len(host.sees()) == 1


async def test_a_refused_connection_fails(discord, selftest, host):
    discord.gateway.close_code_on_identify = 4011
    await launch(selftest, host, "--json")
    status, checks = await outcome(selftest)
    assert (status, with_result("fail", checks)) == (1, {"gateway"})
    assert "4011" in checks["gateway"][1]


FAULTS = {
    "start button": {Route.POST_IN_CHANNEL: [*[None] * (len(Sample) + 1), REFUSED]},
    "private follow-up": {Route.FOLLOW_UP: [REFUSED]},
    "edit of a follow-up": {Route.EDIT_BY_ID: [REFUSED]},
    "update in place": {Route.CALLBACK: [None, None, REFUSED]},
    "deferred reply": {Route.EDIT: [None, REFUSED]},
    "edit of @original, form with a board, deletion of @original": {
        Route.EDIT: [REFUSED],
        Route.CALLBACK: [None, REFUSED],
        Route.DELETE: [REFUSED],
    },
}


@pytest.mark.parametrize("names", FAULTS)
async def test_a_refusal_after_a_press_fails_its_own_check(discord, selftest, host, names):
    for route, faults in FAULTS[names].items():
        discord.api.fail(route, *faults)
    await launch(selftest, host, "--json")
    async with following(host):
        status, checks = await outcome(selftest)
    assert (status, with_result("fail", checks)) == (1, set(names.split(", ")))
    assert all("Not like this." in checks[name][1] for name in names.split(", "))
    assert host.sees() == []


async def test_a_lost_word_and_the_hosts_no_fail(selftest, host):
    await launch(selftest, host, "--json")
    async with following(host, word="", looks_right="No"):
        status, checks = await outcome(selftest)
    assert (status, with_result("fail", checks)) == (1, {"submitted form", "tiles look right"})


async def test_ctrl_c_deletes_even_posts_whose_answers_were_lost_or_late(discord, selftest, host):
    late = Held(takes_effect=True)
    discord.api.fail(Route.POST_IN_CHANNEL, Drop(takes_effect=True), None, late)
    await launch(selftest, host, "--json")
    await until(lambda: late.has_arrived)
    assert len(host.sees()) == 2
    selftest.signal(signal.SIGINT)
    await selftest.logs("Deleting")
    late.release()
    status, checks = await outcome(selftest)
    assert (status, checks["podium"]) == (1, ("skip", "stopped before this"))
    assert host.sees() == []


async def test_ctrl_c_while_it_waits_deletes_the_private_message_too(selftest, host):
    await launch(selftest, host)
    await selftest.logs("Press Start")
    host.click(host.sees()[-1], "Start")
    await selftest.logs("Go on in the private message")
    selftest.signal(signal.SIGINT)
    assert await selftest.exit_status() == 1
    assert host.sees() == []
