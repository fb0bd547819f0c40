"""What a test can see of a bot from outside: its boards, its database and its metrics."""

import re
import socket
import sys
from itertools import product

import aiohttp

from tests.standin.databases import query
from tests.standin.exchange import Callback
from tests.standin.reading import rows


def misses():
    """Guesses that are no words, so that none wins and none turns up in a file by chance."""
    return ("zq" + "".join(rest) for rest in product("bcdfghjklmnpqrstvwxz", repeat=3))


MISSES = [word for word, _ in zip(misses(), range(20), strict=False)]


def is_advice(reply):
    """From the solver, and so deferred. A refusal is answered at once."""
    names_a_word = re.search(r"\b[A-Z]{4,8}\b", reply.text)
    return reply.callback is Callback.THINK and bool(names_a_word)


def secret(bot, player):
    statement = "SELECT secret FROM rounds WHERE channel_id = ? ORDER BY owner_id DESC"
    return query(bot.database, statement, player.channel.id)[0][0]


def database_files(bot):
    """The database, and SQLite's own files beside it."""
    return [bot.database, *sorted(bot.folder.glob(f"{bot.database.name}-*"))]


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


def program_after(setup):
    """Wordguess, in a process that first runs this code."""
    return [sys.executable, "-c", f"{setup}\nfrom bot.cli import main\nraise SystemExit(main())"]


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
