"""The database is locked, full, damaged or from the future."""

import asyncio
import sqlite3
import sys
from contextlib import closing, contextmanager

import pytest

from tests.process.observing import MISSES, Monitoring, begin_round, secret
from tests.standin.api import Route
from tests.standin.databases import query, stored
from tests.standin.player import Player
from tests.standin.reading import rows


@contextmanager
def locked(bot):
    with closing(sqlite3.connect(bot.database, isolation_level=None, timeout=60)) as other:
        other.execute("BEGIN IMMEDIATE")
        yield


@contextmanager
def disk_full(bot):
    if sys.platform != "linux":
        pytest.skip("needs Linux, to limit the file size of a running process")
    import resource

    before = resource.prlimit(bot.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(bot.pid, resource.RLIMIT_FSIZE, (0, before[1]))
    yield
    if bot.is_running:
        resource.prlimit(bot.pid, resource.RLIMIT_FSIZE, before)


def is_not_saved(reply):
    return reply.is_private and "not saved" in reply.text and not rows(reply) and not reply.buttons


@pytest.mark.parametrize("fault", [locked, disk_full])
async def test_a_move_that_cannot_be_saved_is_not_shown(discord, server, new_bot, player, fault):
    monitoring = Monitoring()
    bot = new_bot(metrics=monitoring.config)
    await bot.start()
    await begin_round(player, MISSES[0])
    word, elsewhere = secret(bot, player), Player(discord, server.channels[1])

    with fault(bot):
        moves = (
            player.guess(MISSES[1]),
            player.guess(word),
            player.command("giveup"),
            elsewhere.command("newgame"),
        )
        assert all(map(is_not_saved, await asyncio.gather(*moves)))
        assert rows(await player.command("board")) == [MISSES[0]]
        assert await monitoring.health() == {"gateway": True, "database": False}
        assert (await monitoring.metrics())['wordguess_errors_total{cause="storage"}'] == len(moves)

    assert await monitoring.is_healthy()
    assert stored(bot.database) == {player.channel.id: [MISSES[0]]}
    assert rows(await player.guess(MISSES[1])) == MISSES[:2]
    assert query(bot.database, "PRAGMA integrity_check") == [("ok",)]
    assert "was not saved. SQLite says" in bot.log
    assert not any(private in bot.log for private in (*MISSES, f"'{word}'"))


@pytest.mark.parametrize("fault", [locked, disk_full])
async def test_stopping_during_the_fault_loses_nothing(bot, player, fault):
    await begin_round(player, MISSES[0])
    with fault(bot):
        assert await bot.stop() == 0
    await bot.start()
    assert rows(await player.command("board")) == [MISSES[0]]


async def test_a_damaged_row_affects_only_its_own_round(discord, server, bot, player):
    others = [Player(discord, channel) for channel in server.channels[1:]]
    await asyncio.gather(*map(begin_round, [player, *others]))
    with closing(sqlite3.connect(bot.database, timeout=60)) as database, database:
        damage = "UPDATE rounds SET style = 'neon' WHERE channel_id = ?"
        database.execute(damage, [player.channel.id])

    own, *replies = await asyncio.gather(*(each.guess(MISSES[0]) for each in [player, *others]))
    assert [rows(reply) for reply in replies] == [MISSES[:1]] * len(others)
    assert "/newgame" in own.text
    status, report = await bot.run_beside("check")
    assert status != 0
    assert str(player.channel.id) in report
    await begin_round(player, MISSES[1])
    assert (await bot.run_beside("check"))[0] == 0


def overwrite_the_header(database):
    database.write_bytes(b"This is no database. " * 5 + database.read_bytes()[105:])


def overwrite_the_rounds(database):
    whole = database.read_bytes()
    database.write_bytes(whole[:4096] + b"\xff" * 4096 + whole[8192:])


def cut_short(database):
    database.write_bytes(database.read_bytes()[:6000])


def come_from_the_future(database):
    with closing(sqlite3.connect(database)) as newer:
        newer.execute("PRAGMA user_version = 9999")


async def test_an_unfit_database_is_refused_and_left_untouched(discord, bot, player):
    await begin_round(player, MISSES[0])
    await bot.stop()
    sound, logins = bot.database.read_bytes(), discord.api.requests[Route.USER]

    def files():
        return {file.name: file.read_bytes() for file in bot.folder.iterdir()}

    for spoil, complaint in (
        (overwrite_the_header, "is damaged"),
        (overwrite_the_rounds, "is damaged"),
        (cut_short, "is damaged"),
        (come_from_the_future, "newer version"),
    ):
        bot.database.write_bytes(sound)
        spoil(bot.database)
        before, bot.log = files(), ""
        assert await bot.run() == 1
        (line,) = bot.log.splitlines()
        assert complaint in line
        assert str(bot.database) in line
        assert files() == before
    assert discord.api.requests[Route.USER] == logins


@pytest.mark.parametrize(("command", "options"), [("newgame", {"private": True}), ("daily", {})])
async def test_a_full_disk_does_not_hide_a_private_board(bot, player, command, options):
    await player.command(command, **options).privately()
    await player.guess(MISSES[0])
    with disk_full(bot):
        assert rows(await player.command("board")) == MISSES[:1]
        assert "absent" in (await player.command("board", style="text")).text
