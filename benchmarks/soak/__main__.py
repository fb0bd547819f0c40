"""Exits 1 at the first thing lost, doubled, wrong or stuck, and then keeps the bots' folders."""

import asyncio
import shutil
from argparse import ArgumentParser
from collections import Counter
from pathlib import Path
from random import Random
from tempfile import mkdtemp
from time import perf_counter

from tqdm import tqdm

from benchmarks.soak.lanes import Moment, open_lane

AT_MIDNIGHT = (Moment.MIDNIGHT, Moment.POST)
MIX = (*[Moment.PLAY] * 5, Moment.REDRAW, Moment.REWRITE, Moment.MIGRATION, *AT_MIDNIGHT)


async def soak(folder: Path, kills: int, lanes: int, seed: int) -> Counter[str]:
    tally = Counter[str]()
    moments = [MIX[number % len(MIX)] for number in range(kills)]
    in_play = [moment for moment in moments if moment not in (Moment.MIGRATION, *AT_MIDNIGHT)]
    Random(seed).shuffle(in_play)

    async def play(number: int) -> None:
        async with open_lane(folder / f"play-{number}", seed + number, tally) as lane:
            await lane.kill_during_play(in_play[number::lanes])

    async def migrate() -> None:
        async with open_lane(folder / "migration", seed, tally) as lane:
            await lane.kill_during_migrations(moments.count(Moment.MIGRATION))

    async def roll_over() -> None:
        async with open_lane(folder / "midnight", seed, tally) as lane:
            await lane.kill_at_midnights([each for each in moments if each in AT_MIDNIGHT])

    work = asyncio.gather(migrate(), roll_over(), *map(play, range(lanes)))
    with tqdm(total=kills, unit="kill", disable=None) as progress:
        while not work.done():
            await asyncio.wait([work], timeout=1)
            progress.update(sum(tally[moment] for moment in Moment) - progress.n)
    await work
    return tally


def main() -> None:
    parser = ArgumentParser(description="Kill the bot at random moments, and check what is left.")
    parser.add_argument("--kills", type=int, default=40, help="the full soak has 1000")
    parser.add_argument("--lanes", type=int, default=3, help="bots in play at once")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    folder, started = Path(mkdtemp(prefix="wordguess-soak-")), perf_counter()
    print(f"Logs and databases are in {folder} until the soak has passed.", flush=True)
    tally = asyncio.run(soak(folder, args.kills, args.lanes, args.seed))
    shutil.rmtree(folder)
    for name, count in sorted(tally.items()):
        print(f"  {name:<40}{count:>10,}")
    print(f"Nothing lost, doubled, wrong or stuck, in {perf_counter() - started:.0f} s.")


if __name__ == "__main__":
    main()
