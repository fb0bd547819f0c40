"""A scheduled daily is posted once a day, through restarts, kills, faults and merges."""

import re
import signal
import sys
from dataclasses import replace
from itertools import count

import pytest

from tests.process.observing import MISSES
from tests.standin.api import Route
from tests.standin.databases import query
from tests.standin.faults import Drop, Failure, Held
from tests.standin.player import Player
from tests.standin.reading import day_of, rows
from tests.standin.waiting import until
from tests.standin.world import Permission, channel_without_the_bot, direct_message, thread_of

DAY = 24 * 60
# While the file holds a number, the process dies before that write of its background tasks.
DYING = """
import asyncio, itertools, os, pathlib, signal, sys
from bot.storage.database import Database
from tests.standin.time_machine import run_wordguess

trap, write, writes = pathlib.Path("trap"), Database.write, itertools.count(1)

async def write_or_die(*arguments):
    if asyncio.current_task().get_name() in ("timer", "schedule", "card") and trap.exists():
        if next(writes) == int(trap.read_text()):
            os.kill(os.getpid(), signal.SIGKILL)
    return await write(*arguments)

Database.write = write_or_die
sys.exit(run_wordguess(pathlib.Path(sys.argv[1]), sys.argv[2:]))
"""


class Scheduled:
    """A channel with a schedule, as its moderator Ada sees it."""

    def __init__(self, discord, channel, bot):
        self.ada = Player(discord, channel, name="Ada", permissions=Permission.MODERATOR)
        self.channel, self.bot, self._discord = channel, bot, discord

    @property
    def posts(self):
        return self._discord.messages.seen_by(None, self.channel)

    @property
    def days(self):
        """Of each public message, counted from the first."""
        return [day_of(post) - day_of(self.posts[0]) for post in self.posts]

    def stored(self, columns):
        statement = f"SELECT {columns} FROM cards WHERE channel_id = ?"
        return query(self.bot.database, statement, self.channel.id)

    async def begin(self, **options):
        await (await self.ada.command("schedule", **options)).privately()
        return self

    async def win(self):
        """Returns today's word."""
        # The day before's card stays until its ending has been shown.
        (word,) = (word for word, closed_at in self.stored("secret, closed_at") if not closed_at)
        await self.ada.click(self.posts[-1], "Play").privately()
        assert rows(await self.ada.guess(word)) == [word]
        await until(lambda: re.search(r"Ada.*1/6", today_on(self.posts[-1])))
        return word

    async def rolls_over_to(self, day):
        """Wait until the bot has that day's card alone, and owes no post of it."""
        number = day_of(self.posts[0]) + day
        columns = "json_extract(rules, '$.day'), post_began_at"
        await until(lambda: self.stored(columns) == [(number, None)])


def today_on(post):
    return post.text.partition("###")[2]


def shows_result(text, word):
    return f"||**{word.upper()}**||" in text and bool(re.search("1/6.*Ada|Ada.*1/6", text))


def has_recap(post, word):
    return shows_result(post.text.partition("###")[0], word)


@pytest.fixture
async def bot(new_bot, server, time_machine):
    bot = new_bot(time_machine.program)
    await bot.start()
    return bot


@pytest.fixture
async def daily(discord, server, bot):
    return await Scheduled(discord, server.channels[0], bot).begin()


async def restart(bot):
    await bot.kill()
    await bot.start()


async def test_midnight_brings_one_post_and_then_the_ending(needs_schema, daily, time_machine):
    word = await daily.win()
    time_machine.skip_to_midnight()
    await daily.rolls_over_to(1)
    old, new = daily.posts
    assert (new.asker, daily.days) == (None, [0, 1])
    assert has_recap(new, word)
    assert shows_result(old.text, word)
    assert [*old.buttons] == ["Play today's word"]
    assert old.edited_at[-1] > new.posted_at
    assert not new.pings
    assert query(daily.bot.database, "SELECT * FROM rounds") == []
    assert await daily.win() != word


async def test_a_restart_posts_nothing_new(discord, bot, daily, time_machine):
    await restart(bot)
    await daily.win()
    time_machine.skip_to_midnight()
    await daily.rolls_over_to(1)
    assert await bot.stop() == 0
    await bot.start()
    await daily.win()
    assert daily.days == [0, 1]
    assert discord.api.requests[Route.POST_IN_CHANNEL] == 1


async def test_three_days_of_downtime_give_one_post(discord, bot, daily, time_machine):
    word = await daily.win()
    await bot.kill()
    time_machine.advance(minutes=3 * DAY)
    await bot.start()
    await daily.rolls_over_to(3)
    assert daily.days == [0, 3]
    assert shows_result(daily.posts[0].text, word)
    assert has_recap(daily.posts[1], word)
    assert discord.api.requests[Route.POST_IN_CHANNEL] == 1


async def test_an_ending_that_a_kill_cut_off_is_shown_days_later(discord, bot, daily, time_machine):
    word = await daily.win()
    discord.api.fail(Route.POST_IN_CHANNEL, post := Held())
    time_machine.skip_to_midnight()
    await until(lambda: post.has_arrived)
    await bot.kill()
    time_machine.advance(minutes=3 * DAY)
    await bot.start()
    await daily.rolls_over_to(4)
    assert daily.days == [0, 4]
    assert shows_result(daily.posts[0].text, word)


async def test_a_kill_before_any_write_of_the_roll_over(discord, new_bot, server, time_machine):
    bot = new_bot([sys.executable, "-c", DYING, str(time_machine.file)])
    await bot.start()
    daily, trap = await Scheduled(discord, server.channels[0], bot).begin(), bot.folder / "trap"

    def is_dead_or_done():
        return not bot.is_running or (len(daily.posts) > day and len(daily.stored("1")) == 1)

    for day in count(1):
        word = await daily.win()
        trap.write_text(str(day))
        time_machine.skip_to_midnight()
        await until(is_dead_or_done)
        trap.unlink()
        if is_killed := not bot.is_running:
            assert await bot.exit_status() == -signal.SIGKILL
            await bot.start()
        await daily.rolls_over_to(day)
        assert daily.days == [*range(day + 1)]
        assert shows_result(daily.posts[-2].text, word)
        assert has_recap(daily.posts[-1], word)
        if not is_killed:
            break
    # The closing, the successor, the two records of the post, and the old card's deletion.
    assert day > 5


@pytest.mark.parametrize("has_arrived", [True, False], ids=["arrived", "lost"])
@pytest.mark.parametrize("minutes", [0, 3], ids=["nonce holds", "nonce expired"])
async def test_a_kill_with_the_post_on_its_way(
    discord, bot, daily, time_machine, has_arrived, minutes
):
    word = await daily.win()
    discord.api.fail(Route.POST_IN_CHANNEL, post := Held(takes_effect=has_arrived))
    time_machine.skip_to_midnight()
    await until(lambda: post.has_arrived)
    await bot.kill()
    time_machine.advance(minutes=minutes)
    await bot.start()
    await daily.rolls_over_to(1)
    assert discord.api.requests[Route.POST_IN_CHANNEL] == (1 if minutes else 2)
    if minutes and not has_arrived:
        assert daily.days == [0]
        await daily.ada.command("daily").privately()
    await daily.win()
    assert daily.days == [0, 1]
    assert has_recap(daily.posts[-1], word)


@pytest.mark.parametrize(
    "fault", [Failure(503, takes_effect=True), Drop(takes_effect=True)], ids=["503", "dropped"]
)
async def test_a_post_whose_answer_is_lost_is_not_doubled(discord, bot, daily, time_machine, fault):
    discord.api.fail(Route.POST_IN_CHANNEL, fault)
    time_machine.skip_to_midnight()
    await until(lambda: daily.days == [0, 1])

    def is_tried_again():
        time_machine.advance(minutes=0.005)
        return discord.api.requests[Route.POST_IN_CHANNEL] > 1

    await bot.logs("schedule did not reach Discord")
    await until(is_tried_again)
    await daily.rolls_over_to(1)
    assert daily.days == [0, 1]
    assert daily.stored("message_id") == [(int(daily.posts[1].id),)]


async def test_it_retries_only_while_the_nonce_holds(discord, bot, daily, time_machine):
    discord.api.fail(Route.POST_IN_CHANNEL, Failure(503, takes_effect=True))
    time_machine.skip_to_midnight()
    await bot.logs("schedule did not reach Discord")
    time_machine.advance(minutes=3)
    await daily.rolls_over_to(1)
    assert discord.api.requests[Route.POST_IN_CHANNEL] == 1
    await daily.win()
    assert daily.days == [0, 1]


async def test_a_daily_during_the_post_does_not_post_too(discord, daily, time_machine):
    discord.api.fail(Route.POST_IN_CHANNEL, post := Held())
    time_machine.skip_to_midnight()
    await until(lambda: post.has_arrived)
    assert (await daily.ada.command("daily")).is_private
    post.release()
    await until(lambda: daily.days == [0, 1] and "Ada" in today_on(daily.posts[-1]))


async def test_after_a_refusal_the_first_daily_posts_the_card(discord, bot, daily, time_machine):
    word = await daily.win()
    discord.change_channel(replace(daily.channel, app_permissions=Permission.VIEW_CHANNEL))
    time_machine.skip_to_midnight()
    await daily.rolls_over_to(1)
    await bot.logs("code 50013")
    assert daily.days == [0]

    await daily.ada.command("daily").privately()
    await Player(discord, daily.channel).command("daily").privately()
    assert daily.days == [0, 1]
    assert has_recap(daily.posts[1], word)
    assert discord.api.requests[Route.POST_IN_CHANNEL] == 1

    time_machine.skip_to_midnight()
    await daily.rolls_over_to(2)
    assert daily.days == [0, 1, 2]


async def test_where_it_cannot_post_the_refusal_says_what_to_do(needs_schema, discord, server, bot):
    home, moderator = server.channels[0], Permission.MODERATOR
    for channel, permissions, advice in (
        (home, Permission.MEMBER, "Manage Messages"),
        (replace(home, app_permissions=Permission.VIEW_CHANNEL), moderator, "Send Messages"),
        (replace(home, app_permissions=Permission.SEND_MESSAGES), moderator, "View Channel"),
        (channel_without_the_bot(), moderator, "add Wordguess to this server"),
        (thread_of(home), moderator, "not in a thread"),
        (direct_message(), moderator, "a server's channel"),
    ):
        player = Player(discord, channel, permissions=permissions)
        refusal = await player.command("schedule")
        assert refusal.is_private
        assert advice in refusal.text
        assert "Guess" in (await player.command("daily").privately()).buttons
    assert query(bot.database, "SELECT * FROM cards WHERE series IS NOT NULL") == []


async def test_the_day_befores_result_survives_redraws_after_a_restart(bot, daily, time_machine):
    word = await daily.win()
    time_machine.skip_to_midnight()
    await daily.rolls_over_to(1)
    await restart(bot)
    await daily.ada.command("daily")
    await daily.ada.guess(MISSES[0])
    await until(lambda: "on try 2" in today_on(daily.posts[1]))
    assert has_recap(daily.posts[1], word)

    await restart(bot)
    await daily.ada.click(daily.posts[1], "Play").privately()
    await daily.ada.guess(MISSES[1])
    await until(lambda: "on try 3" in today_on(daily.posts[1]))
    assert has_recap(daily.posts[1], word)


async def test_after_a_merge_two_processes_post_once(discord, new_bot, time_machine):
    first, second = bots = new_bot(time_machine.program), new_bot(time_machine.program)
    homes = [discord.add_server(shard=shard, shard_count=2).channels[0] for shard in range(2)]
    await first.start()
    dailies = [await Scheduled(discord, home, first).begin() for home in homes]
    words = [await daily.win() for daily in dailies]
    assert await first.stop() == 0
    assert await second.run("merge", str(first.database)) == 0
    for shard, bot in enumerate(bots):
        bot.configure(discord={"shard_count": 2, "shard_ids": [shard]})
        await bot.start()
        dailies[shard].bot = bot

    time_machine.skip_to_midnight()
    for daily, word in zip(dailies, words, strict=True):
        await daily.rolls_over_to(1)
        assert has_recap(daily.posts[1], word)
    # The other process has a copy of each schedule, which must not outlive the schedule itself.
    await dailies[1].ada.command("schedule", stop=True)
    time_machine.skip_to_midnight()
    await dailies[0].rolls_over_to(2)
    await until(lambda: "no longer posts itself" in dailies[1].posts[1].text)
    time_machine.advance(minutes=20)
    spares = Scheduled(discord, homes[1], first), Scheduled(discord, homes[0], second)
    await until(lambda: not any(spare.stored("1") for spare in spares))

    assert await first.stop() == await second.stop() == 0
    assert await first.run("merge", str(second.database)) == 0
    first.configure(discord={"shard_count": 1})
    await first.start()
    await dailies[0].win()
    time_machine.skip_to_midnight()
    await dailies[0].rolls_over_to(3)
    assert [daily.days for daily in dailies] == [[0, 1, 2, 3], [0, 1]]
    assert discord.api.requests[Route.POST_IN_CHANNEL] == 4


async def test_timezones_are_offered_as_discord_takes_them(bot, player):
    for typed, number in (("a", 25), ("São P", 1), ("x" * 64, 0)):
        assert len((await player.type_in("schedule", timezone=typed)).suggestions) == number
