"""2,000 schedules with one midnight: `python -m benchmarks.midnight`. Exits 1 on a miss."""

import asyncio
import gc
import random
import sys
from argparse import ArgumentParser
from collections.abc import Sequence
from statistics import median, quantiles

from benchmarks.report import Report
from benchmarks.rigs import Rig, game_rig
from tests.standin.databases import query
from tests.standin.messages import Message
from tests.standin.player import Player
from tests.standin.reading import day_of
from tests.standin.time_machine import TimeMachine
from tests.standin.world import Channel, Permission

MAX_PLAYERS = 5
GUESSES_A_SECOND = 100
# Moving the clock sets off the hourly rewrite and the expiry, which need to be over by midnight.
SECONDS_BEFORE = 5
GIVE_UP_SECONDS = 600
_CHANNELS_AT_ONCE = 20


async def schedule_and_play(rig: Rig, channel: Channel) -> Message:
    moderator = Player(rig.discord, channel, permissions=Permission.MODERATOR)
    card = (await moderator.command("schedule")).original
    assert card
    statement = "SELECT secret FROM cards WHERE channel_id = ?"
    ((word,),) = query(rig.bot.database, statement, channel.id)
    for number in range(random.randint(1, MAX_PLAYERS)):
        player = Player(rig.discord, channel, name=f"Player {number}")
        await player.click(card, "Play")
        await player.guess(word)
    return card


async def schedule_all(rig: Rig, channels: Sequence[Channel]) -> list[Message]:
    cards: list[Message] = []
    waiting = iter(channels)

    async def keep_scheduling() -> None:
        for channel in waiting:
            cards.append(await schedule_and_play(rig, channel))

    await asyncio.gather(*(keep_scheduling() for _ in range(_CHANNELS_AT_ONCE)))
    await asyncio.sleep(2)
    await rig.settle()
    return cards


def successor(rig: Rig, card: Message) -> Message:
    posts = rig.discord.messages.seen_by(None, card.channel)
    if [day_of(post) - day_of(card) for post in posts] != [0, 1] or "||" not in posts[1].text:
        raise RuntimeError(f"one new card with the old one's result was expected: {posts}")
    return posts[1]


async def measure(count: int) -> int:
    report = Report()
    async with game_rig(1000) as rig:
        discord, bot = rig.discord, rig.bot
        await bot.stop()
        channels = [discord.add_server().channels[0] for _ in range(count)]
        machine = TimeMachine(discord.clock, bot.folder / "seconds-ahead")
        bot.program = machine.program
        await bot.start()
        cards = await schedule_all(rig, channels)
        open_cards = [*cards]

        def is_under_way(seconds: float) -> bool:
            while open_cards and "Play" not in open_cards[-1].buttons:
                open_cards.pop()
            return bool(open_cards) and seconds < GIVE_UP_SECONDS

        # The stand-in's own collector would add its pauses to every latency.
        gc.disable()
        machine.skip_to_midnight(seconds_before=SECONDS_BEFORE)
        midnight = discord.clock() + SECONDS_BEFORE
        await asyncio.sleep(SECONDS_BEFORE - 1)
        guesses = await rig.traffic.steadily(GUESSES_A_SECOND, is_under_way)

        print(f"Midnight in {count:,} channels, beside {GUESSES_A_SECOND} guesses a second")
        last_post = max(successor(rig, card).posted_at for card in cards)
        endings = [card.edited_at[-1] for card in cards]
        report.at_most("until the last new message", last_post - midnight, 60, "s")
        report.at_most("old cards edited before that", sum(at < last_post for at in endings), 0)
        report.show("until the last old card shows its result", max(endings) - midnight, "s")
        report.at_most("requests turned down with a 429", discord.api.over_global_limit, 0)
        report.show("/guess meanwhile, median", 1000 * median(guesses), "ms")
        report.at_most("/guess meanwhile, p99", 1000 * quantiles(guesses, n=100)[-1], 100, "ms")
        report.show("slowest /guess", 1000 * max(guesses), "ms")
        report.show("peak memory", rig.peak_megabytes, "MB")
    return report.finish()


if __name__ == "__main__":
    parser = ArgumentParser(description="Measure the roll-over of many scheduled dailies.")
    parser.add_argument("--channels", type=int, default=2000)
    random.seed(1)
    sys.exit(asyncio.run(measure(parser.parse_args().channels)))
