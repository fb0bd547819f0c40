"""Rounds go when they should, and leave nothing in the database or the log."""

import asyncio
import re

from tests.process.observing import MISSES, begin_round, database_files, misses, program_after
from tests.standin import world
from tests.standin.api import Route
from tests.standin.databases import query, stored
from tests.standin.faults import Failure
from tests.standin.player import Player
from tests.standin.process import WORDGUESS
from tests.standin.reading import rows
from tests.standin.waiting import until


def bytes_on_disk(bot):
    return b"".join(file.read_bytes() for file in database_files(bot))


def with_interval(name, seconds):
    """The bot, with one of its chores done more often than a test could wait for."""
    return program_after(f"from bot.cogs import housekeeping\nhousekeeping.{name} = {seconds}")


def with_secret(new_bot, word, program=WORDGUESS, **game):
    """A bot whose every round has this secret."""
    own = {"lists.own": {"answers": "own.txt"}}
    bot = new_bot(program, game={"default_list": "own"} | game, **own)
    (bot.folder / "own.txt").write_text(word)
    return bot


async def test_an_idle_round_expires(new_bot, player):
    bot = new_bot(with_interval("EMPTY_LOG_SECONDS", 0.2))
    await bot.start()
    await begin_round(player, MISSES[0])
    await bot.stop()
    bot.configure(game={"idle_hours": 1 / 3600})
    await bot.start()
    await until(lambda: not stored(bot.database))
    assert "no round here" in (await player.command("board")).text

    # And with no restart.
    await begin_round(player)
    await until(lambda: not stored(bot.database))
    await until(lambda: MISSES[0].encode() not in bytes_on_disk(bot))


async def test_rounds_go_with_their_channel_thread_or_server(discord, new_bot):
    home, left, unavailable = (discord.add_server(channels=3) for _ in range(3))
    deleted, parent, untouched = home.channels
    thread, orphan = world.thread_of(untouched), world.thread_of(parent)
    gone = [deleted, thread, orphan, *left.channels, world.thread_of(left.channels[0])]
    staying = [
        untouched,
        *unavailable.channels,
        world.direct_message(),
        world.channel_without_the_bot(),
    ]
    bot = new_bot()
    await bot.start()
    players = [Player(discord, channel) for channel in gone + staying]
    await asyncio.gather(*(begin_round(player, MISSES[0]) for player in players))
    await begin_round(Player(discord, deleted), private=True)

    discord.make_unavailable(unavailable)
    for channel in (deleted, thread, parent):
        discord.delete_channel(channel)
    discord.remove_server(left)
    await until(lambda: not stored(bot.database).keys() & {channel.id for channel in gone})
    discord.announce(unavailable)
    for player in players[len(gone) :]:
        assert rows(await player.command("board")) == [MISSES[0]]


async def test_a_finished_round_leaves_no_trace(new_bot, player):
    bot = with_secret(new_bot, "xvxvq", with_interval("EMPTY_LOG_SECONDS", 0.2))
    await bot.start()
    await begin_round(player, MISSES[0])
    ids = (player.id, player.channel.id, player.channel.server_id)
    traces = [b"xvxvq", MISSES[0].encode(), str(player.id).encode()]
    traces += [number.to_bytes(8) for number in ids]
    assert all(trace in bytes_on_disk(bot) for trace in traces)
    assert "got it" in (await player.guess("xvxvq")).text
    await until(lambda: not any(trace in bytes_on_disk(bot) for trace in traces))


async def test_forget_takes_a_player_out_of_the_file_and_off_the_card(discord, bot, player):
    leaver = Player(discord, player.channel, name="Quillon")
    await begin_round(player)
    await leaver.guess(MISSES[0])
    card = (await player.command("race")).original
    await leaver.click(card, "Play").privately()
    await until(lambda: "Quillon" in card.text)
    traces = [b"Quillon", str(leaver.id).encode(), leaver.id.to_bytes(8)]
    assert all(trace in bytes_on_disk(bot) for trace in traces)

    assert (await leaver.command("forget")).is_private
    await until(lambda: not any("Quillon" in each.text for each in player.sees()))
    board = next(each for each in player.sees() if "Guess" in each.buttons)
    assert rows(await player.submit(await player.click(board, "Guess"), MISSES[1])) == MISSES[:2]
    assert await bot.stop() == 0
    assert not any(trace in bytes_on_disk(bot) for trace in traces)


async def play_300_rounds_and_end_200(discord, bot):
    """Rows that grow are moved from page to page, which leaves copies behind.

    Returns a function that finds the guesses of ended rounds in the bot's files.
    """
    players = [Player(discord, channel) for channel in discord.add_server(channels=300).channels]
    words = misses()
    guesses = {player: [next(words) for _ in range(5)] for player in players}
    await bot.start()
    await asyncio.gather(*(begin_round(player, *guesses[player]) for player in players))
    await asyncio.gather(*(player.command("giveup") for player in players[100:]))
    await until(lambda: len(stored(bot.database)) == 100)
    live = {word.encode() for player in players[:100] for word in guesses[player]}

    def traces():
        found = set(re.findall(rb"(zq[a-z]{3}):", bytes_on_disk(bot)))
        assert found >= live
        return found - live

    return traces


def free_pages(bot):
    """Deleting leaves some, and only a rewrite of the file leaves none."""
    return query(bot.database, "PRAGMA freelist_count")[0][0]


async def test_the_file_is_rewritten_at_shutdown_even_after_a_kill(discord, new_bot):
    bot = new_bot()
    traces = await play_300_rounds_and_end_200(discord, bot)
    await bot.kill()
    await bot.start()
    assert free_pages(bot)
    assert await bot.stop() == 0
    assert not traces()
    assert not free_pages(bot)


async def test_the_file_is_rewritten_while_the_bot_runs(discord, new_bot):
    bot = new_bot(with_interval("REWRITE_SECONDS", 1))
    traces = await play_300_rounds_and_end_200(discord, bot)
    await until(lambda: not free_pages(bot))
    await until(lambda: not traces())


async def test_the_log_holds_no_secret_guess_or_token(discord, new_bot, player):
    bot = with_secret(new_bot, "xvxvq", daily_secret="key-of-the-daily-word")
    await bot.start()
    await begin_round(player, MISSES[0])
    await player.guess("zqwrongsize")
    await player.command("hint")
    await player.command("retired", word=MISSES[1])
    discord.api.fail(Route.CALLBACK, Failure(429), Failure(404, 10062))
    player.guess(MISSES[2])
    await bot.logs("code 10062")
    discord.api.fail(Route.CALLBACK, *[Failure(400, 50035)] * 2)
    assert "Sorry" in (await player.guess(MISSES[3])).text
    await player.command("giveup")
    await player.submit(await player.command("challenge"), "quokka")
    assert await bot.stop() == 0

    log = bot.log.replace(str(bot.folder), "").lower()
    assert "code 50035" in log
    for private in ("xvxvq", "zq", "quokka", "key-of-the-daily-word", world.TOKEN, "token-"):
        assert private not in log
