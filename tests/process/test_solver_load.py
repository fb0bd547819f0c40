"""Costly commands in bulk. How fast they are acknowledged is for benchmarks/load.py to say."""

import asyncio

from tests.process.observing import MISSES, begin_round, rows
from tests.standin.api import Route
from tests.standin.exchange import Callback
from tests.standin.player import Player
from tests.standin.waiting import until


def is_polite_refusal(reply):
    return (
        reply.callback is Callback.MESSAGE and reply.is_private and "please" in reply.text.lower()
    )


async def test_fifty_hints_and_solves_at_once_are_all_answered(discord, server, bot, player):
    await begin_round(player, "tares", MISSES[0])
    with discord.api.holding(Route.EDIT):
        costly = [Player(discord, player.channel).command("hint") for _ in range(25)]
        costly += [Player(discord, player.channel).command("solve", word="crane") for _ in costly]
        await until(lambda: all(exchange.callback is Callback.THINK for exchange in costly))
        assert len(rows(await player.guess(MISSES[1]))) == 3
    await asyncio.gather(*costly)
    assert all("bits" in exchange.text or "||" in exchange.text for exchange in costly)


async def test_past_a_limit_the_refusal_is_immediate_and_polite(discord, new_bot, player):
    await new_bot(limits={"per_minute": 1, "queue": 2}).start()
    second, third = (Player(discord, player.channel) for _ in range(2))
    with discord.api.holding(Route.EDIT):
        admitted = [player.command("letters")]
        await until(lambda: admitted[0].callback)
        too_often = await player.command("letters")
        admitted.append(second.command("letters"))
        await until(lambda: admitted[1].callback)
        too_many = await third.command("letters")
        await begin_round(third, MISSES[0])
    assert is_polite_refusal(too_often)
    assert "You have kept the solver busy" in too_often.text
    assert is_polite_refusal(too_many)
    assert "busy right now" in too_many.text
    assert all(exchange.files for exchange in await asyncio.gather(*admitted))

    async def is_let_in():
        return (await third.command("letters")).files

    await until(is_let_in)
