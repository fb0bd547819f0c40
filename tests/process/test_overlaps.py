"""Boards and cards when a reply is slow, refused or made private."""

import asyncio

from tests.process.observing import MISSES, begin_round, secret
from tests.standin.api import Route
from tests.standin.faults import Failure, Held
from tests.standin.player import Player
from tests.standin.waiting import until
from tests.standin.world import Permission, channel_without_the_bot


def public(player):
    return [message for message in player.sees() if not message.is_private]


async def test_a_slow_guess_does_not_replace_the_ending_on_its_players_own_copy(
    discord, bot, player
):
    await begin_round(player)
    word = secret(bot, player)
    own = await player.command("board", contrast=True)
    held = Held(takes_effect=True)
    discord.api.fail(Route.CALLBACK, held)
    player.guess(MISSES[0])
    await until(lambda: held.has_arrived)
    await Player(discord, player.channel).guess(word)
    await until(lambda: "got it" in own.original.text)
    held.release()
    await until(lambda: len(public(player)) == 1)
    await bot.stop()
    assert ["got it" in message.text for message in player.sees()] == [True, True]


async def test_someone_who_joins_while_the_card_is_being_posted_gets_on_it(discord, bot, player):
    held = Held()
    discord.api.fail(Route.FOLLOW_UP, held)
    await player.command("daily")
    await until(lambda: held.has_arrived)
    await Player(discord, player.channel, name="latecomer").command("daily")
    # Long enough for a redraw that was already waiting to run.
    await asyncio.sleep(1.5)
    held.release()
    await until(lambda: any("latecomer" in message.text for message in public(player)))
    assert len(public(player)) == 1


async def test_a_daily_card_that_was_made_private_does_not_stand_in_for_the_channels(discord, bot):
    channel = channel_without_the_bot()
    barred = Player(discord, channel, permissions=Permission.MEMBER & ~Permission.USE_EXTERNAL_APPS)
    other = Player(discord, channel, permissions=Permission.MEMBER | Permission.USE_EXTERNAL_APPS)
    daily = await barred.command("daily")
    await until(lambda: len(daily.follow_ups) == 2)
    click = barred.click(daily.original, "Play")
    await until(lambda: click.follow_ups)
    await other.command("daily")
    await until(lambda: public(other))
    assert "daily" in public(other)[0].text


async def test_an_ending_that_automod_blocks_is_told_in_private(discord, bot, player):
    card = await player.command("race")
    for route in (Route.EDIT, Route.EDIT_IN_CHANNEL):
        discord.api.fail(route, *[Failure(400, 200000)] * 9)
    player.click(card.original, "End")
    await bot.logs("code 200000")
    click = player.click(card.original, "Play")
    await until(lambda: click.follow_ups)
    assert click.follow_ups[0].is_private
    assert "The word was" in click.follow_ups[0].text
