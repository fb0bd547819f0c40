"""Cards of 10,000 players among 100,000 rounds: `python -m benchmarks.crowd`. Exits 1 on a miss."""

import asyncio
import gc
import random
import re
import sys
from collections.abc import Awaitable, Callable, Sequence
from functools import partial
from statistics import median

from benchmarks.report import Report
from benchmarks.rigs import PLACES_FOR_100_000_ROUNDS, Rig, game_rig
from bot.cogs.ui.cards import REDRAW_SECONDS
from bot.engine.game.round import Move
from bot.engine.words.library import Library
from bot.storage.saved import Place, SavedRound
from bot.storage.store import open_store
from tests.standin.exchange import Callback, Exchange
from tests.standin.messages import Message
from tests.standin.player import Player
from tests.standin.waiting import until
from tests.standin.world import new_id

PLAYERS = 10_000
USES = 5
PRESSES = 10
GUESSES_A_SECOND = 50
WORDS = Library().get("common").answers


async def fill(rig: Rig, card: Message) -> str:
    """Put players on a stopped bot's card, most of them finished. Returns its word."""
    async with open_store(rig.bot.database) as store, store.transaction():
        (saved,) = await store.cards.open_in(Place(card.channel.id))
        secret = saved.card.secrets[0]
        misses = [word for word in WORDS if word != secret]
        for number in range(PLAYERS):
            player, words = new_id(), random.sample(misses, random.randint(1, 6))
            if random.random() < 0.8:
                words[-1] = secret
            round_ = saved.card.deal(player)._replace(moves=tuple(Move(w, player) for w in words))
            at = saved.card.opened_at + random.random()
            board = SavedRound(random.getrandbits(63), saved.place, round_, at, used_at=at)
            await store.rounds.add(
                board._replace(card_id=saved.card.id, closes_at=saved.card.closes_at)
            )
            await store.entries.add(saved.key, player, f"Player {number}", is_ranked=True)
    return secret


async def cost_of(rig: Rig, use: Callable[[], Awaitable[object]]) -> float:
    """Milliseconds of processor time, with the redraw that follows. The first use is left out."""
    costs = []
    for _ in range(1 + USES):
        before = rig.cpu_seconds
        await use()
        await asyncio.sleep(REDRAW_SECONDS + 0.1)
        await rig.settle()
        costs.append(rig.cpu_seconds - before)
    return 1000 * median(costs[1:])


async def join(rig: Rig, card: Message) -> None:
    """A redraw cannot be had alone, so the press of Play that causes it is counted too."""
    before = card.text
    await Player(rig.discord, card.channel).click(card, "Play")
    await until(lambda: card.text != before and re.search(r"of 10,0\d\d solved", card.text))


async def use_once(report: Report, rig: Rig, race: Message, daily: Message, word: str) -> None:
    print(f"Processor time for one use of a card with {PLAYERS:,} players")
    for name, card in (("race", race), ("daily", daily)):
        cost = await cost_of(rig, partial(join, rig, card))
        report.at_most(f"Play, and the redraw of a {name}", cost, 50, "ms")
    player, ending = await finisher(rig, daily, word)
    uses: dict[str, Callable[[], Awaitable[object]]] = {
        "Play and a winning guess, with their redraws": partial(finisher, rig, daily, word),
        "/daily": partial(player.command, "daily"),
        "/board": partial(player.command, "board"),
        "Standings": partial(player.click, daily, "Standings"),
        "Others' words": partial(player.click, ending, "Others' words"),
    }
    for name, use in uses.items():
        report.at_most(name, await cost_of(rig, use), 100, "ms")
    cost = await cost_of(rig, lambda: rig.newcomer().command("forget"))
    report.at_most("/forget, which reads all 120,000 boards", cost, 1000, "ms")


async def beside_guesses(report: Report, rig: Rig, name: str, asked: Sequence[Exchange]) -> None:
    """The exchanges have just been made, and nothing is sent before this waits."""
    print(f"{name}, beside {GUESSES_A_SECOND} guesses a second")
    peak, rig.traffic.slowest = rig.peak_megabytes, 0
    await rig.traffic.steadily(
        GUESSES_A_SECOND, lambda _: not all(each.answered.is_set() for each in asked)
    )
    slowest = max(each.seconds_to_acknowledge or float("inf") for each in asked)
    report.show("until the last was answered", rig.discord.clock() - asked[0].sent_at, "s")
    report.at_least("carried out", sum(each.callback is not Callback.MESSAGE for each in asked), 1)
    report.at_most("slowest acknowledgement", 1000 * slowest, 1000, "ms")
    report.at_most("slowest /guess meanwhile", 1000 * rig.traffic.slowest, 1000, "ms")
    report.at_most("growth of peak memory", rig.peak_megabytes - peak, 10, "MB")


async def finisher(rig: Rig, card: Message, word: str) -> tuple[Player, Exchange]:
    player = Player(rig.discord, card.channel)
    await player.click(card, "Play")
    return player, await player.guess(word)


async def measure() -> int:
    report = Report()
    async with game_rig(PLACES_FOR_100_000_ROUNDS) as rig:
        race = (await rig.newcomer().command("race", minutes=60)).original
        daily = (await rig.newcomer().command("daily")).original
        assert race
        assert daily
        await rig.bot.stop()
        _, word = await fill(rig, race), await fill(rig, daily)
        await rig.bot.start()
        # The stand-in's own collector would add its pauses to every latency.
        gc.disable()

        await use_once(report, rig, race, daily, word)
        others = [await finisher(rig, daily, word) for _ in range(PRESSES + 1)]
        player, ending = others.pop()
        presses = [player.click(ending, "Others' words") for _ in range(PRESSES)]
        await beside_guesses(report, rig, f"{PRESSES} presses of Others' words by one", presses)
        presses = [player.click(ending, "Others' words") for player, ending in others]
        await beside_guesses(report, rig, f"The same by {PRESSES} players", presses)
        presses = [player.click(daily, "Standings") for player, _ in others]
        await beside_guesses(report, rig, f"Standings by {PRESSES} players", presses)

        forgets = [player.command("forget") for _ in range(PRESSES)]
        await beside_guesses(report, rig, f"/forget {PRESSES} times by one", forgets)
        forgets = [player.command("forget") for player, _ in others]
        await beside_guesses(report, rig, f"The same by {PRESSES} players", forgets)
    return report.finish()


if __name__ == "__main__":
    random.seed(1)
    sys.exit(asyncio.run(measure()))
