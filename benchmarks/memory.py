"""The bot's peak memory once the solver has worked on everything: `python -m benchmarks.memory`.

Exits 1 if the limit is missed. `benchmarks.load --long` ends with the same step.
"""

import asyncio
import random
import sys
from argparse import ArgumentParser
from collections.abc import Iterator
from itertools import cycle

from benchmarks.report import Report
from benchmarks.rigs import PLACES_FOR_100_000_ROUNDS, Rig, game_rig
from bot.engine.game.rules import Mode
from bot.engine.game.scoring import color_letters, score
from bot.engine.words.alphabet import languages
from bot.engine.words.library import BUILT_IN, Library
from bot.engine.words.wordlist import Vocabulary, WordList
from tests.standin.exchange import Callback, Exchange
from tests.standin.player import Player

MAX_MEGABYTES = 160
# The bot remembers a bounded number of boards and interactions. This many fill both caches.
INTERACTIONS_TO_FILL_CACHES = 20_000


async def use_everything(report: Report, rig: Rig) -> None:
    print("Hints, reviews, solves, charts and pictures on every list, length and language")
    modes, vocabularies = (
        cycle(mode for mode in Mode if mode is not Mode.CLASSIC),
        cycle(Vocabulary),
    )
    for language in languages():
        for words in _lists(language):
            await _play(rig, words, Mode.CLASSIC, next(vocabularies))
            await _play(rig, words, next(modes), Vocabulary.FAMILIAR)
            await _analyze(rig, words)
            if words.name == "common":
                await _use_the_dictionary(rig, words)
        report.show(f"peak memory after {language}", rig.peak_megabytes, "MB")
    report.show("memory at the end", rig.megabytes, "MB")
    report.at_most("peak memory with 100,000 rounds", rig.peak_megabytes, MAX_MEGABYTES, "MB")


def _lists(language: str) -> Iterator[WordList]:
    library = Library(language=language)
    return (library.get(name, length) for name in BUILT_IN for length in library.lengths(name))


async def _play(rig: Rig, words: WordList, mode: Mode, vocabulary: Vocabulary) -> None:
    player = rig.newcomer()
    await player.command(
        "newgame", mode=mode.value, style="picture", spellcheck=True, **_options(words)
    )
    await _computed(player.command("hint", vocabulary=vocabulary.value))
    ending = await player.guess(random.choice(words.answers))
    if not _review_button(ending):
        await _computed(player.command("hint", vocabulary=vocabulary.value))
        ending = await player.command("giveup")
    await _computed(player.click(ending, _review_button(ending)))


async def _analyze(rig: Rig, words: WordList) -> None:
    player, word = rig.newcomer(), random.choice(words.answers)
    named = {"list": words.name, "language": words.language}
    await _computed(player.command("solve", word=word, strategy="optimal", **named))
    await _computed(player.command("openers", vocabulary="all", **_options(words)))


async def _use_the_dictionary(rig: Rig, words: WordList) -> None:
    """A challenge and a game played elsewhere are coached on the dictionary, the largest list."""
    setter, language = rig.newcomer(), words.language
    guess, answer = random.sample(words.answers, 2)
    await setter.submit(await setter.command("challenge", language=language), answer)
    guesser = Player(rig.discord, setter.channel)
    await _computed(guesser.command("hint"))
    ending = await guesser.guess(answer)
    await _computed(guesser.click(ending, _review_button(ending)))
    row = f"{guess}:{color_letters(score(guess, answer))}"
    await _computed(setter.command("assist", guesses=row, language=language))
    await _computed(setter.command("review", guesses=f"{guess} {answer}", language=language))


def _review_button(board: Exchange) -> str:
    """Its label, which is in the round's language."""
    return next((label for label, id_ in board.buttons.items() if id_.startswith("wg:review:")), "")


def _options(words: WordList) -> dict[str, str | int]:
    return {"list": words.name, "length": words.length, "language": words.language}


async def _computed(exchange: Exchange) -> None:
    """A command that is refused uses no memory, so it would flatter the figure."""
    if (await exchange).callback is not Callback.THINK:
        raise RuntimeError(f"the solver did not run: {exchange.text}")


async def measure() -> int:
    report = Report()
    # Only a first start compiles the modules, which leaves 7 MB behind.
    async with game_rig(1000):
        pass
    async with game_rig(PLACES_FOR_100_000_ROUNDS) as rig:
        report.show("memory at the start", rig.megabytes, "MB")
        await rig.traffic.flat_out(INTERACTIONS_TO_FILL_CACHES)
        report.show(f"after {INTERACTIONS_TO_FILL_CACHES:,} guesses", rig.megabytes, "MB")
        await use_everything(report, rig)
    return report.finish()


def main() -> int:
    ArgumentParser(description="Measure the bot's peak memory in every language.").parse_args()
    random.seed(1)
    return asyncio.run(measure())


if __name__ == "__main__":
    sys.exit(main())
