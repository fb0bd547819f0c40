"""Retake the README's screenshots by playing in the demo page: python -m scripts.screenshots"""

import asyncio
import sqlite3
from collections.abc import Awaitable, Callable, Mapping
from contextlib import closing
from io import BytesIO
from pathlib import Path

from PIL import Image
from playwright.async_api import Locator, async_playwright, expect

from scripts.demo_page import Chat, demo_with_secret, open_chat

IMAGES = Path(__file__).parent.parent / "docs" / "images"
SECRET = "voice"
RACERS = {"Owl": ["crane", "juice", SECRET], "Bee": ["heart", "slice"], "Yak": ["audio"]}
OPENERS = ("crane", "moist", "bulky", "fudge")
# How many tries each player takes in each round of the match, and on each day.
ROUNDS = (
    {"Fox": 3, "Owl": 2, "Bee": 4, "Yak": 5},
    {"Fox": 5, "Owl": 4, "Bee": 2, "Yak": 3},
    {"Fox": 3, "Owl": 4, "Bee": 2, "Yak": 4},
)
DAYS = ({"Fox": 4, "Owl": 3, "Bee": 3, "Yak": 5}, {"Owl": 3})
_MARGIN = 24
_SCALE = 1.5


async def shoot(message: Locator, part: str | None = None) -> Image.Image:
    """The message with its spoilers open, or only down to the end of its first `part`."""
    for spoiler in await message.locator(".spoiler").all():
        await spoiler.click()
    await message.page.mouse.move(0, 0)
    shot = Image.open(BytesIO(await message.screenshot())).convert("RGB")
    if part:
        bottom = await message.locator(part).first.evaluate("(e) => e.offsetTop + e.offsetHeight")
        return shot.crop((0, 0, shot.width, (bottom + 6) * _SCALE))
    return shot


def save_side_by_side(name: str, shots: list[Image.Image]) -> None:
    """The first shot must be of a public message, whose background is the page's."""
    width = sum(shot.width + _MARGIN for shot in shots) + _MARGIN
    height = max(shot.height for shot in shots) + 2 * _MARGIN
    sheet = Image.new("RGB", (width, height), shots[0].getpixel((shots[0].width - 2, 2)))
    for place, shot in enumerate(shots):
        sheet.paste(shot, (_MARGIN + place * (shot.width + _MARGIN), _MARGIN))
    sheet.quantize(method=Image.Quantize.MAXCOVERAGE, kmeans=1000).save(
        IMAGES / name, optimize=True
    )


async def play(chat: Chat, command: str, *guesses: str) -> Locator:
    """Returns the board after the last guess."""
    board = await chat.send(command)
    for word in guesses:
        board = await chat.send(f"/guess {word}")
    return board


async def race(chat: Chat) -> Locator:
    await chat.send("/race")
    for player, guesses in RACERS.items():
        await chat.switch_to(player)
        await chat.press("Play")
        for word in guesses:
            await chat.send(f"/guess {word}")
    await chat.switch_to("Fox")
    return await card_with(chat, "Yak · on try 2")


async def solve_card(chat: Chat, database: Path, tries: Mapping[str, int]) -> None:
    """Each player solves the word in play. It ends on the screen of Fox."""
    with closing(sqlite3.connect(database)) as connection:
        ((word,),) = connection.execute("SELECT secret FROM cards WHERE closed_at IS NULL")
    for player, count in tries.items():
        await chat.switch_to(player)
        await chat.press("Play")
        for guess in (*[each for each in OPENERS if each != word][: count - 1], word):
            await chat.send(f"/guess {guess}")
    await chat.switch_to("Fox")


async def card_with(chat: Chat, text: str) -> Locator:
    """The public message, once its redraw has brought this text."""
    card = chat.messages.filter(has_text=text).filter(has_not_text="Only you can see this")
    await expect(card).to_be_visible(timeout=60_000)
    await chat.settle()
    await card.scroll_into_view_if_needed()
    return card


async def take_series(chat: Chat, database: Path) -> None:
    await chat.send(f"/race rounds:{len(ROUNDS)}")
    for player in ROUNDS[0]:
        await chat.switch_to(player)
        await chat.press("Join")
    await chat.switch_to("Fox")
    await chat.press("Start")
    await card_with(chat, "Press Play")
    shots = []
    for number, tries in enumerate(ROUNDS, start=1):
        await solve_card(chat, database, tries)
        is_last = number == len(ROUNDS)
        card = await card_with(chat, "Rematch" if is_last else f"Round {number + 1} is next")
        shots.append(await shoot(card))
        if not is_last:
            await chat.press("Next", card)
            await card_with(chat, "Press Play")

    await chat.send("/schedule")
    await solve_card(chat, database, DAYS[0])
    await chat.skip_to_midnight()
    await card_with(chat, "went")
    await solve_card(chat, database, DAYS[1])
    daily = await shoot(await card_with(chat, f"Owl · {DAYS[1]['Owl']}/6"))
    save_side_by_side("series.png", [daily, *shots[-2:]])


async def take_rounds(chat: Chat, _: Path) -> None:
    await play(chat, "/newgame", "heart")
    hint = await shoot(await chat.send("/hint"))
    await chat.switch_to("Owl")
    await chat.send("/guess slice")
    await chat.switch_to("Fox")
    board = await shoot(await chat.send("/guess juice"))
    ending = await shoot(await chat.send(f"/guess {SECRET}"))
    review = await shoot(await chat.press("Review"), part=".text")
    card = await shoot(await race(chat))
    four = await shoot(await play(chat, "/newgame mode:four", "crane", "moist"))
    save_side_by_side("round.png", [board, card, four])
    save_side_by_side("coach.png", [ending, hint, review])


async def in_a_new_demo(take: Callable[[Chat, Path], Awaitable[None]]) -> None:
    async with (
        demo_with_secret(SECRET) as (address, database),
        async_playwright() as playwright,
        open_chat(playwright, address, size=(390, 2400), scale=_SCALE) as chat,
    ):
        await take(chat, database)


if __name__ == "__main__":
    IMAGES.mkdir(exist_ok=True)
    asyncio.run(in_a_new_demo(take_rounds))
    asyncio.run(in_a_new_demo(take_series))
