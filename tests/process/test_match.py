"""A match goes on where its card cannot be edited: in a user install, after a restart or later."""

import pytest

from tests.process.observing import MISSES
from tests.standin.api import Route
from tests.standin.databases import query
from tests.standin.player import Player
from tests.standin.reading import points, rows
from tests.standin.waiting import until
from tests.standin.world import channel_without_the_bot


class Match:
    """Ada has the app. Bo has only its buttons, and never scrolls back to the card."""

    def __init__(self, discord, channel, bot):
        self.ada, self.bo = (Player(discord, channel, name=name) for name in ("Ada", "Bo"))
        self._discord, self._channel, self._bot = discord, channel, bot

    @property
    def cards(self):
        return self._discord.messages.seen_by(None, self._channel)

    @property
    def word(self):
        return query(self._bot.database, "SELECT secret FROM cards")[0][0]

    async def start(self, **options):
        card = (await self.ada.command("race", **options)).original
        for player in (self.ada, self.bo):
            await self.press(player, "Join", card)
        await self.press(self.ada, "Start")
        await self.press(self.bo, "Play")
        return self

    async def press(self, player, label, message=None):
        """On the player's lowest private message, unless given another."""
        await until(lambda: label in (message or self.own(player)).buttons)
        click = player.click(message or self.own(player), label)
        await until(lambda: click.form or (click.message and click.is_private) or click.follow_ups)
        return click

    async def guess(self, player, word):
        await player.submit(await self.press(player, "Guess"), word)
        await until(lambda: rows(self.own(player))[-1:] == [word])

    async def shows(self, text, totals=None):
        await until(lambda: text in self.cards[-1].text)
        assert points(self.cards[-1]) == (totals or {})

    def own(self, player):
        return [each for each in player.sees() if each.is_private][-1]


@pytest.fixture
async def bot(new_bot, server, time_machine):
    bot = new_bot(time_machine.program)
    await bot.start()
    return bot


@pytest.fixture
def guests(discord, bot):
    return Match(discord, channel_without_the_bot(), bot)


@pytest.fixture(params=["restart", "16 minutes"])
def lose_the_tokens(request, bot, time_machine):
    async def lose():
        if request.param == "restart":
            await bot.kill()
            await bot.start()
        else:
            time_machine.advance(minutes=16)

    return lose


async def test_in_a_user_install_the_next_guess_posts_a_fresh_card(
    needs_schema, discord, bot, guests, lose_the_tokens
):
    match = await guests.start(rounds=2, minutes=60)
    await match.guess(match.ada, match.word)
    await lose_the_tokens()
    await match.guess(match.bo, MISSES[0])
    await until(lambda: len(match.cards) == 2)
    await match.guess(match.bo, word := match.word)
    await match.shows(word.upper(), {"Ada": 6, "Bo": 5})

    await match.press(match.ada, "Next round")
    await match.press(match.ada, "Start it now")
    await match.press(match.bo, "Next round")
    await match.shows("round 2 of 2")
    word = match.word
    for player, guess in ((match.ada, MISSES[0]), (match.ada, MISSES[1]), (match.bo, word)):
        await match.guess(player, guess)
    await lose_the_tokens()
    await match.guess(match.ada, word)
    await match.shows("🥇 Bo", {"Bo": 11, "Ada": 10})
    assert len(match.cards) == 3
    assert not discord.api.requests[Route.EDIT_IN_CHANNEL]
    await until(lambda: not query(bot.database, "SELECT 1 FROM cards UNION SELECT 1 FROM rounds"))


async def test_in_a_user_install_a_finished_board_leads_on_after_a_restart_in_the_break(
    bot, guests, time_machine
):
    match = await guests.start(rounds=2)
    for player in (match.bo, match.ada):
        await match.guess(player, match.word)
    await match.shows("Round 2 is next", {"Bo": 6, "Ada": 6})
    await bot.kill()
    time_machine.advance(minutes=1)
    await bot.start()

    await match.press(match.bo, "Next round")
    await match.shows("round 2 of 2")
    stale, fresh = match.cards
    await match.guess(match.bo, match.word)
    # The stale card's buttons still work, and it then points to the fresh one.
    match.ada.click(stale, "End")
    await match.shows("🥇 Bo", {"Bo": 12, "Ada": 6})
    await until(lambda: fresh.id in stale.text)


async def test_in_a_server_the_one_card_follows_the_match(
    needs_schema, discord, server, bot, time_machine, lose_the_tokens
):
    match = await Match(discord, server.channels[0], bot).start(rounds=2, minutes=60)
    await match.guess(match.ada, match.word)
    await lose_the_tokens()
    time_machine.advance(minutes=60)
    await match.shows("Round 2 is next", {"Ada": 6, "Bo": 0})
    time_machine.advance(minutes=1)
    await match.shows("round 2 of 2")

    # Bo sat out the first round, and is not waited for.
    await match.press(match.ada, "Next round")
    await match.guess(match.ada, match.word)
    await match.shows("🥇 Ada", {"Ada": 12, "Bo": 0})
    assert len(match.cards) == 1
