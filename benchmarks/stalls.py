"""Can one channel hold up the others? Run: python -m benchmarks.stalls. Linux only."""

import asyncio
from collections.abc import AsyncIterator, Callable, Iterator, Sequence
from contextlib import asynccontextmanager
from functools import partial
from pathlib import Path
from random import Random
from string import ascii_lowercase
from tempfile import TemporaryDirectory
from typing import NamedTuple

from benchmarks.report import Report
from bot.present.tiles import every_tile
from tests.standin.exchange import Exchange
from tests.standin.messages import Readable
from tests.standin.player import Player
from tests.standin.process import BotProcess
from tests.standin.server import StandIn
from tests.standin.waiting import until
from tests.standin.world import Json, Permission

WORDS = 199_000
GUESSES_AT_ONCE = 20
MAX_SECONDS = 1
MAX_LOOP_MILLISECONDS = 100
_SHOWN = 5
_PASTE = "crane ⬛🟨⬛⬛🟩, " * 250


class Bench(NamedTuple):
    discord: StandIn
    bot: BotProcess
    words: Sequence[str]
    """Those of the host's list "long". Its list "mixed" is as long, with words of every length."""

    def player(self) -> Player:
        """In a channel of their own."""
        server = self.discord.add_server()
        self.discord.announce(server)
        return Player(self.discord, server.channels[0], permissions=Permission.MODERATOR)

    def seconds(self, threads: str = "*") -> float:
        """Processor time so far."""
        found = Path(f"/proc/{self.bot.pid}/task").glob(f"{threads}/schedstat")
        return sum(int(thread.read_text().split()[0]) for thread in found) / 1e9


@asynccontextmanager
async def _bench() -> AsyncIterator[Bench]:
    discord, chance = StandIn(), Random(0)
    discord.api.emojis.stock(tile.name for tile in every_tile(contrast=False))
    await discord.open()
    with TemporaryDirectory() as folder:
        bot = BotProcess(discord, Path(folder))
        lists = {"long": _words(chance, [5]), "mixed": _words(chance, range(4, 9))}
        for name, words in lists.items():
            (bot.folder / name).write_text("\n".join(words))
        bot.configure(**{f"lists.{name}": {"answers": name} for name in lists})
        try:
            await bot.start()
            await bot.logs("Servers:")
            yield Bench(discord, bot, lists["long"])
        finally:
            await bot.kill()
            await discord.close()
    if discord.violations or "ERROR" in bot.log:
        raise RuntimeError(f"the run does not count: {discord.violations}\n{bot.log}")


def _words(chance: Random, lengths: Sequence[int]) -> list[str]:
    words: dict[str, None] = {}
    while len(words) < WORDS:
        words["".join(chance.choices(ascii_lowercase, k=chance.choice(lengths)))] = None
    return [*words]


async def guess_at_once(report: Report, bench: Bench, name: str, length: int) -> None:
    print(f"{GUESSES_AT_ONCE} guesses at once against the adversary, on the list {name}")
    starter, bystander = bench.player(), bench.player()
    await bystander.command("newgame")
    await starter.command("newgame", mode="adversary", list=name, length=length)
    before = bench.seconds()
    guesses = [
        Player(bench.discord, starter.channel).guess((word * 2)[:length])
        for word in bench.words[:GUESSES_AT_ONCE]
    ]
    others = [await bystander.command("board")]
    while not all(guess.answered.is_set() for guess in guesses):
        await asyncio.sleep(0.05)
        others.append(await bystander.command("board"))
    report.at_most("processor time", bench.seconds() - before, MAX_SECONDS, "s")
    report.at_most("slowest acknowledgement", _slowest(guesses), MAX_SECONDS, "s")
    report.at_most("slowest reply in another channel", _slowest(others), MAX_SECONDS / 2, "s")


def _slowest(exchanges: Sequence[Exchange]) -> float:
    return max(exchange.seconds_to_acknowledge or 0 for exchange in exchanges)


def _scripts(word: str) -> Iterator[list[tuple[str, Json]]]:
    """Commands for one channel each, with the longest lists and inputs that they take."""
    ending: list[tuple[str, Json]] = [("guess", {"word": word}), ("hint", {}), ("giveup", {})]
    for name in ("long", "mixed"):
        for mode in ("classic", "eight", "adversary"):
            yield [("newgame", {"list": name, "mode": mode, "spellcheck": True}), *ending]
            yield [("race", {"list": name, "mode": mode, "rounds": 10})]
        yield [("schedule", {"list": name}), ("daily", {"list": name}), *ending]
        yield [("solve", {"list": name, "word": word}), ("openers", {"list": name})]
        yield [("letters", {"list": name}), ("daily", {"list": name, "day": 1}), *ending]
        yield [(each, {"list": name, "guesses": f"{word}:bbbyb"}) for each in ("assist", "review")]
    for language in ("en", "de"):
        yield [("race", {"words": True, "language": language})]
        yield [("challenge", {"language": language}), *ending]
        yield [("daily", {"language": language}), ("guess", {"word": "slotj"})]
    yield [("schedule", {"timezone": "x" * 60}), ("schedule", {"words": True})]
    yield [("solve", {"word": "sueño"}), ("solve", {"word": "qqqqqqqq"})]
    yield [("assist", {}), ("review", {}), ("help", {}), ("board", {}), ("forget", {})]


async def use_everything(report: Report, bench: Bench) -> None:
    print("Processor time on the event loop for one command, button or form; the longest")
    costs: dict[str, float] = {}

    async def use(name: str, player: Player, send: Callable[[], Exchange], depth: int = 0) -> None:
        """Then also each button of its replies, as far as three presses deep."""
        before, exchange = bench.seconds(str(bench.bot.pid)), send()
        await until(lambda: exchange.callback and not any(m.is_thinking for m in exchange.created))
        await asyncio.sleep(0.05)
        costs[name] = max(costs.get(name, 0), bench.seconds(str(bench.bot.pid)) - before)
        if exchange.form:
            room = exchange.form_fields[0]["max_length"]
            typed = " ".join(bench.words[:600]) if "words" in name else _PASTE
            text = typed[:room] if room > 1000 else bench.words[len(costs)]
            await use(f"{name}, form", player, partial(player.submit, exchange, text), depth + 1)
        replies: list[Readable] = [*exchange.created] if depth < 3 else []
        for reply in replies:
            for label in reply.buttons.keys() - {"Give up", "End"} - pressed:
                if label in reply.buttons and reply in player.sees():
                    pressed.add(label)
                    click = partial(player.click, reply, label)
                    await use(f"{name}, {label}", player, click, depth + 1)

    for script in _scripts(bench.words[-1]):
        player, pressed = bench.player(), set[str]()
        first = " ".join(f"{key}:{str(value)[:9]}" for key, value in script[0][1].items())
        for command, options in script:
            await use(f"/{command} {first}", player, partial(player.command, command, **options))
    for name in sorted(costs, key=costs.__getitem__, reverse=True)[:_SHOWN]:
        report.at_most(name[:57], 1000 * costs[name], MAX_LOOP_MILLISECONDS, "ms")
    report.show("uses measured", len(costs))


async def main() -> int:
    report = Report()
    async with _bench() as bench:
        await guess_at_once(report, bench, "full", 8)
        await guess_at_once(report, bench, "long", 5)
    async with _bench() as bench:
        await use_everything(report, bench)
    return report.finish()


if __name__ == "__main__":
    raise SystemExit(asyncio.run(main()))
