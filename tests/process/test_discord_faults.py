"""The gateway and the API misbehave while a round is going."""

import pytest

from tests.process.observing import MISSES, begin_round, is_advice, secret
from tests.standin import payloads
from tests.standin.api import Route
from tests.standin.databases import stored
from tests.standin.faults import Drop, Failure
from tests.standin.gateway import Op
from tests.standin.player import Player
from tests.standin.reading import rows
from tests.standin.waiting import until
from tests.standin.world import thread_of

UNKNOWN_INTERACTION = Failure(404, 10062)


async def test_a_dropped_gateway_is_resumed_and_nothing_is_missed(discord, bot, player):
    await begin_round(player)
    gateway = discord.gateway

    async def cut():
        gateway.link().cut()

    async def close():
        await gateway.link().socket.close(code=4000)

    async def ask_to_reconnect():
        gateway.link().send(Op.RECONNECT)

    for drops, drop in enumerate((cut, close, ask_to_reconnect), start=1):
        await drop()
        assert rows(await player.guess(MISSES[drops - 1])) == MISSES[:drops]
        assert gateway.resumes == drops
    assert len(gateway.identifies) == 1


async def test_a_hang_up_while_resuming_keeps_the_session_and_the_guess(discord, bot, player):
    await begin_round(player)
    gateway = discord.gateway
    gateway.outages.append("hang up")
    gateway.link().cut()
    guess = player.guess(MISSES[0])
    await until(lambda: guess.answered.is_set() or len(gateway.identifies) > 1)
    assert len(gateway.identifies) == 1
    assert rows(guess) == MISSES[:1]


async def test_an_event_that_cannot_be_parsed_is_skipped(discord, server, bot, player):
    await begin_round(player)
    thread = payloads.channel(thread_of(player.channel))
    del thread["member_count"]
    discord.gateway.dispatch(server.id, "THREAD_CREATE", thread)
    await bot.logs("Skipped an unreadable THREAD_CREATE event")
    assert rows(await player.guess(MISSES[0])) == MISSES[:1]


@pytest.mark.parametrize(
    "strip",
    [lambda event: event.pop("channel"), lambda event: event["channel"].pop("member_count")],
    ids=["no channel object", "a partial one"],
)
async def test_a_round_is_found_by_the_channels_id_alone(discord, bot, player, monkeypatch, strip):
    first, second = (Player(discord, thread) for thread in [thread_of(player.channel)] * 2)
    await begin_round(first)
    whole = payloads.interaction

    def stripped(*arguments):
        strip(event := whole(*arguments))
        return event

    monkeypatch.setattr(payloads, "interaction", stripped)
    guess = second.guess(MISSES[0])
    await until(lambda: guess.answered.is_set() or not bot.is_running)
    assert stored(bot.database) == {first.channel.id: MISSES[:1]}


async def test_an_invalidated_session_is_replaced(discord, bot, player):
    await begin_round(player, MISSES[0])
    discord.gateway.invalidate()
    await until(lambda: discord.gateway.sessions)
    assert rows(await player.guess(MISSES[1])) == MISSES[:2]


async def test_a_gateway_that_is_down_for_a_while_is_waited_out(discord, bot, player):
    await begin_round(player, MISSES[0])
    discord.gateway.outages += ["refuse", "hang up"]
    discord.gateway.link().cut()
    await until(lambda: len(discord.gateway.identifies) == 2 or not bot.is_running)
    assert bot.is_running
    assert rows(await player.guess(MISSES[1])) == MISSES[:2]


@pytest.mark.parametrize(
    "failure", [Failure(429), Failure(502), Drop()], ids=["429", "502", "dropped"]
)
async def test_a_reply_is_sent_again_and_the_move_counts_once(discord, bot, player, failure):
    await begin_round(player, style="picture")
    discord.api.fail(Route.CALLBACK, failure)
    assert (await player.guess(MISSES[0])).files[0].startswith(b"\x89PNG")
    assert stored(bot.database) == {player.channel.id: [MISSES[0]]}
    discord.api.fail(Route.EDIT, failure)
    assert is_advice(await player.command("hint"))
    assert discord.api.requests[Route.EDIT] == 2


async def test_a_hint_arrives_though_discord_hid_that_it_took_the_deferral(discord, bot, player):
    await begin_round(player)
    discord.api.fail(Route.CALLBACK, Failure(502, takes_effect=True))
    assert is_advice(await player.command("hint"))


async def test_a_rate_limit_that_does_not_lift_loses_only_the_reply(discord, bot, player):
    await begin_round(player)
    discord.api.fail(Route.CALLBACK, *[Failure(429)] * 5)
    player.guess(MISSES[0])
    await bot.logs("did not reach Discord (HTTP 429")
    assert rows(await player.guess(MISSES[1])) == MISSES[:2]


async def test_a_move_whose_reply_was_lost_is_shown_on_the_last_board(discord, bot, player):
    board = (await begin_round(player)).original
    discord.api.fail(Route.CALLBACK, UNKNOWN_INTERACTION)
    player.guess(MISSES[0])
    await until(lambda: rows(board) == MISSES[:1])


async def test_if_that_cannot_be_edited_board_shows_the_move_and_the_ending(discord, bot, player):
    await begin_round(player)
    played = [MISSES[0], secret(bot, player)]
    for lost, word in enumerate(played, start=1):
        discord.clock.advance(minutes=16)
        discord.api.fail(Route.CALLBACK, UNKNOWN_INTERACTION)
        player.guess(word)
        await until(lambda lost=lost: bot.log.count("code 10062") == lost)
        board = await player.command("board")
        assert rows(board) == played[:lost]
    assert "got it in 2" in board.text
    await until(lambda: not stored(bot.database))


async def test_giving_up_on_a_global_rate_limit_does_not_block_later_requests(discord, bot, player):
    await until(discord.api.commands.names)
    discord.api.fail(Route.COMMANDS, Failure(429, retry_after=600, is_global=True))
    assert "</guess:" not in (await player.command("help")).text
    assert "</guess:" in (await player.command("help")).text


async def test_typing_in_a_command_that_is_gone_gets_no_message(discord, bot, player):
    typing = player.type_in("retired", word="cr")
    await begin_round(player)
    assert typing.callback is None
