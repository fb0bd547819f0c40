"""What a test can see of a bot from outside: its boards, its database and its metrics."""

import re
import socket
import sqlite3
from contextlib import closing
from itertools import product

import aiohttp


def misses():
    """Guesses that are no words, so that none wins and none turns up in a file by chance."""
    return ("zq" + "".join(rest) for rest in product("bcdfghjklmnpqrstvwxz", repeat=3))


MISSES = [word for word, _ in zip(misses(), range(20), strict=False)]


def rows(reply):
    """The words on a board."""
    return [word.lower() for word in re.findall(r"[🟩🟨⬛]{4,} `([A-Z]+)`", reply.text)]


def query(database, statement, *values):
    with closing(sqlite3.connect(f"{database.as_uri()}?mode=ro", uri=True)) as connection:
        return connection.execute(statement, values).fetchall()


def stored(database):
    """The guesses of each stored round, by its channel."""
    found = query(database, "SELECT channel_id, moves FROM rounds")
    return {channel: re.findall("[a-z]+", moves) for channel, moves in found}


def secret(bot, player):
    statement = "SELECT secret FROM rounds WHERE channel_id = ? ORDER BY owner_id DESC"
    return query(bot.database, statement, player.channel.id)[0][0]


def database_files(bot):
    return sorted(bot.folder.glob(f"{bot.database.name}*"))


async def begin_round(player, *guesses, **options):
    reply = await player.command("newgame", **options)
    for word in guesses:
        reply = await player.guess(word)
    assert rows(reply) == list(guesses)
    assert "Guess" in reply.buttons
    return reply


async def win_round(bot, player):
    await begin_round(player, MISSES[0])
    word = secret(bot, player)
    ending = await player.guess(word)
    assert rows(ending) == [MISSES[0], word]
    assert "got it in 2" in ending.text
    return ending


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


class Monitoring:
    def __init__(self):
        self.port = free_port()
        self.config = {"port": self.port}

    async def health(self):
        async with aiohttp.request("GET", f"http://127.0.0.1:{self.port}/health") as response:
            parts = await response.json()
            assert response.status == (200 if all(parts.values()) else 503)
            return parts

    async def is_healthy(self):
        return await self.health() == {"gateway": True, "database": True}

    async def metrics(self):
        async with aiohttp.request("GET", f"http://127.0.0.1:{self.port}/metrics") as response:
            lines = (await response.text()).splitlines()
        samples = (line.rsplit(" ", 1) for line in lines if not line.startswith("#"))
        return {name: float(value) for name, value in samples}
