"""The bot under load, against an empty /ping bot in the same run: `python -m benchmarks.load`.

Exits 1 if a limit is missed. docs/performance.md explains the method.
"""

import asyncio
import gc
import random
import sys
from argparse import ArgumentParser
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from itertools import cycle, islice
from statistics import harmonic_mean, median, quantiles
from time import perf_counter

from benchmarks.memory import INTERACTIONS_TO_FILL_CACHES, MAX_MEGABYTES, use_everything
from benchmarks.report import Report
from benchmarks.rigs import CHANNELS_IN_A_SERVER, PLACES_FOR_100_000_ROUNDS, Rig, game_rig, ping_rig
from bot.engine.game.rules import LENGTHS
from bot.engine.words.library import Library
from tests.standin.api import Route
from tests.standin.exchange import Callback, Exchange

STEADY_RATE = 200
# Short turns and many of them, so that a slow spell of the machine falls on every process alike.
STEADY_SECONDS = 1
BURST = 1000
TURNS = 7
LIBRARY = Library()


@dataclass
class Timing:
    """What one process did in each of its turns."""

    name: str
    rig: Rig
    rates: list[float] = field(default_factory=list)
    burst_costs: list[float] = field(default_factory=list)
    steady_costs: list[float] = field(default_factory=list)
    """Like `burst_costs`, seconds of processor time a command."""
    latencies: list[float] = field(default_factory=list)
    commands: int = 0
    deletions: int = 0

    async def take_turn(self) -> None:
        traffic = self.rig.traffic
        async with self._charging(self.burst_costs, BURST):
            self.rates.append(await traffic.flat_out(BURST))
        async with self._charging(self.steady_costs, STEADY_RATE * STEADY_SECONDS):
            self.latencies += await traffic.steadily(STEADY_RATE, lambda t: t < STEADY_SECONDS)

    @asynccontextmanager
    async def _charging(self, costs: list[float], commands: int) -> AsyncIterator[None]:
        rig, requests = self.rig, self.rig.discord.api.requests
        await rig.traffic.start_rounds(commands)
        await rig.settle()
        cpu_before, deletions_before = rig.cpu_seconds, requests[Route.DELETE]
        yield
        await rig.settle()
        costs.append((rig.cpu_seconds - cpu_before) / commands)
        self.commands += commands
        self.deletions += requests[Route.DELETE] - deletions_before


def ratio(ours: Sequence[float], theirs: Sequence[float]) -> float:
    return median(a / b for a, b in zip(ours, theirs, strict=True))


async def compare_speeds(report: Report, timings: Sequence[Timing], turns: int) -> None:
    for timing in timings:
        await timing.rig.traffic.flat_out(2 * BURST)
    for _ in range(turns):
        for timing in random.sample(timings, len(timings)):
            gc.collect()
            await timing.take_turn()
    for timing in timings:
        print(timing.name)
        p99 = quantiles(timing.latencies, n=100)[-1]
        report.show("throughput", median(timing.rates), "/s")
        report.show("processor time a command, flat out", 1000 * median(timing.burst_costs), "ms")
        report.show(f"the same at {STEADY_RATE} a second", 1000 * median(timing.steady_costs), "ms")
        report.show(f"median at {STEADY_RATE} a second", 1000 * median(timing.latencies), "ms")
        report.show(f"p99 at {STEADY_RATE} a second", 1000 * p99, "ms")
        report.show("memory", timing.rig.megabytes, "MB")
    ping, guess, crowded = timings
    print("Ratios of processor time")
    report.at_least("old boards removed for each /guess", guess.deletions / guess.commands, 0.99)
    # It has no limit: flat out, a /ping is one request, and a guess two and a commit.
    report.show("/guess over /ping, flat out", ratio(guess.burst_costs, ping.burst_costs))
    for name, ours, theirs, limit in (
        (f"the same at {STEADY_RATE} a second", guess.steady_costs, ping.steady_costs, 3),
        ("100,000 rounds over 1,000, flat out", crowded.burst_costs, guess.burst_costs, 1.2),
    ):
        report.at_most(name, ratio(ours, theirs), limit)
    report.at_most(
        "peak memory with 100,000 rounds", crowded.rig.peak_megabytes, MAX_MEGABYTES, "MB"
    )


async def watch_memory(report: Report, rig: Rig, interactions: int) -> None:
    print(f"{interactions:,} more interactions among 100,000 rounds")
    await rig.traffic.flat_out(INTERACTIONS_TO_FILL_CACHES)
    rig.traffic.slowest, sizes, rates = 0, [rig.megabytes], []
    for _ in range(20):
        rates.append(await rig.traffic.flat_out(interactions // 20))
        sizes.append(rig.megabytes)
        gc.collect()
    print("  memory after each tenth, MB:", *(f"{size:.1f}" for size in sizes[::2]))
    report.at_most("growth of memory", sizes[-1] - sizes[0], 5, "MB")
    report.at_most("growth in the second half", sizes[-1] - sizes[10], 1, "MB")
    report.at_most("peak memory", rig.peak_megabytes, MAX_MEGABYTES, "MB")
    report.show("sustained throughput", harmonic_mean(rates), "/s")
    report.show("slowest reply", 1000 * rig.traffic.slowest, "ms")
    report.show("database file", rig.bot.database.stat().st_size / 1e6, "MB")


def some_word(length: int) -> str:
    return random.choice(LIBRARY.get("common", length).answers)


async def crowd_the_solver(report: Report, rig: Rig) -> None:
    print(f"50 hints and solves at once, beside {STEADY_RATE} guesses a second")
    players = [(rig.newcomer(), length) for length in islice(cycle(LENGTHS), 25)]
    for player, length in players:
        await player.command("newgame", length=length)
        if random.random() < 0.5:
            await player.guess(some_word(length))
    words = [some_word(length) for _, length in players]
    costly: list[Exchange] = []
    for (player, _), word, strategy in zip(players, words, cycle(("entropy", "optimal"))):
        costly += [player.command("hint"), player.command("solve", word=word, strategy=strategy)]
    rig.traffic.slowest = 0
    guesses = await rig.traffic.steadily(
        STEADY_RATE, lambda _: not all(each.answered.is_set() for each in costly)
    )
    report.at_least("computed", sum(each.callback is Callback.THINK for each in costly), 50)
    slowest = max(rig.traffic.slowest, slowest_acknowledgement(costly))
    report.at_most("slowest acknowledgement of any interaction", 1000 * slowest, 1000, "ms")
    report.show("p99 of /guess meanwhile", 1000 * quantiles(guesses, n=100)[-1], "ms")
    report.show("until the last was answered", perf_counter() - costly[0].sent_at, "s")
    report.show("peak memory", rig.peak_megabytes, "MB")

    print("200 solves at once, which is past the queue's bound")
    flood = await asyncio.gather(
        *(rig.newcomer().command("solve", word="crane") for _ in range(200))
    )
    refused = [each for each in flood if each.callback is not Callback.THINK]
    report.at_least("refused", len(refused), 1)
    report.at_most("slowest acknowledgement", 1000 * slowest_acknowledgement(flood), 1000, "ms")


def slowest_acknowledgement(exchanges: Sequence[Exchange]) -> float:
    return max(each.seconds_to_acknowledge or float("inf") for each in exchanges)


async def join_servers(report: Report, rig: Rig, servers: int = 2500) -> None:
    print(f"After joining {servers:,} servers")
    before = rig.megabytes
    for _ in range(servers // 50):
        for _ in range(50):
            rig.discord.announce(rig.discord.add_server(CHANNELS_IN_A_SERVER))
        await rig.newcomer().command("help")
    report.show("memory a server", 1000 * (rig.megabytes - before) / servers, "kB")


async def measure(*, is_long: bool) -> int:
    report = Report()
    async with (
        ping_rig() as ping,
        game_rig(1000) as game,
        game_rig(PLACES_FOR_100_000_ROUNDS) as crowded,
    ):
        # The stand-in's own collector would add its pauses to every latency.
        gc.freeze()
        gc.disable()
        timings = (
            Timing("/ping across 1,000 channels", ping),
            Timing("/guess across 1,000 channels", game),
            Timing("/guess across 100,000 rounds", crowded),
        )
        await compare_speeds(report, timings, TURNS)
        if is_long:
            await watch_memory(report, crowded, 200_000)
            await crowd_the_solver(report, crowded)
            await use_everything(report, crowded)
            await join_servers(report, game)
    return report.finish()


def main() -> int:
    parser = ArgumentParser(description="Measure the bot under load against an empty /ping bot.")
    parser.add_argument("--long", action="store_true", help="go on to memory and the solver")
    random.seed(1)
    return asyncio.run(measure(is_long=parser.parse_args().long))


if __name__ == "__main__":
    sys.exit(main())
