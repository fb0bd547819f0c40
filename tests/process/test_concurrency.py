"""Many interactions at once, and one interaction twice."""

import asyncio

from tests.process.observing import MISSES, begin_round, secret
from tests.standin.api import Route
from tests.standin.databases import query, stored
from tests.standin.player import Player
from tests.standin.reading import rows
from tests.standin.waiting import until


def crowd(discord, player, size=20):
    return [Player(discord, player.channel) for _ in range(size)]


async def test_twenty_guesses_at_once_fill_six_rows_and_end_the_round_once(discord, bot, player):
    await begin_round(player)
    replies = await asyncio.gather(*map(Player.guess, crowd(discord, player), MISSES))

    applied = {word: rows(reply) for word, reply in zip(MISSES, replies, strict=True)}
    applied = {word: board for word, board in applied.items() if board}
    boards = sorted(applied.values(), key=len)
    assert boards == [boards[-1][:size] for size in range(1, 7)]
    assert all(board[-1] == word for word, board in applied.items())
    assert sum("The word was" in reply.text for reply in replies) == 1
    assert all(reply.is_private for reply in replies if not rows(reply))
    await until(lambda: not stored(bot.database))


async def test_twenty_right_guesses_at_once_have_one_winner(discord, bot, player):
    await begin_round(player)
    word = secret(bot, player)
    replies = await asyncio.gather(*(each.guess(word) for each in crowd(discord, player)))
    assert [rows(reply) for reply in replies if not reply.is_private] == [[word]]


async def test_twenty_newgames_at_once_start_one_round(discord, bot, player):
    replies = await asyncio.gather(*(each.command("newgame") for each in crowd(discord, player)))
    assert sum(not reply.is_private for reply in replies) == 1
    assert sum("already on" in reply.text for reply in replies) == 19
    ((round_id,),) = query(bot.database, "SELECT round_id FROM rounds")
    assert all(reply.buttons["Guess"].startswith(f"wg:guess:{round_id}") for reply in replies)


async def test_an_interaction_delivered_twice_counts_once(discord, bot, player):
    board = await begin_round(player)
    # A repeated word is refused anyway, but nothing else would stop a repeated hint.
    for act in (lambda: player.guess(MISSES[0]), lambda: player.click(board, "Hint")):
        exchange = act()
        discord.deliver(exchange)
        discord.deliver(await exchange)
    assert rows(await player.command("board")) == [MISSES[0]]
    assert query(bot.database, "SELECT hints_used FROM rounds") == [(1,)]
    assert await bot.stop() == 0
    assert discord.api.requests[Route.CALLBACK] == len(discord.api.exchanges)


async def test_a_late_ending_does_not_delete_the_next_round(discord, bot, player):
    await begin_round(player)
    with discord.api.holding(Route.CALLBACK):
        ending = player.command("giveup")
        await until(lambda: discord.api.requests[Route.CALLBACK] == 2)
        next_round = player.command("newgame")
        await until(lambda: discord.api.requests[Route.CALLBACK] == 3)
    await asyncio.gather(ending, next_round)
    assert await bot.stop() == 0
    assert stored(bot.database) == {player.channel.id: []}
