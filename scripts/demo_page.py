"""Use the demo page as a newcomer would: type whole commands, press what is in view, never scroll.

    python -m scripts.demo_page /newgame "/guess crane" @Owl press:Guess fill:sloth shot:board.png

A step is text to send, @PLAYER, press:LABEL, fill:TEXT (several fields: A|B; \\n breaks a line),
choose:LABEL in a menu, type:TEXT without sending it, pick:LABEL of a suggestion, locale:NAME for
this player, midnight, spoilers, wait:SECONDS, reload or shot:FILE. The newest message, or the
open form, is printed after each.
"""

import argparse
import asyncio
import secrets
import shutil
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Literal

from playwright.async_api import Locator, Page, Playwright, async_playwright

from bot.client.demo import demo_settings, open_demo
from bot.config import Settings
from bot.engine.words.library import Library

PHONE = (390, 844)
DESKTOP = (1280, 800)
_TIMEOUT_MS = 60_000
_IS_SETTLED = """() => document.body.ariaBusy === "false" && document.fonts.status === "loaded"
    && [...document.images].every((image) => image.complete)"""
_TWO_FRAMES = "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"
_IS_UNCOVERED = """(node) => {
    const { x, y, width, height } = node.getBoundingClientRect();
    return node.contains(document.elementFromPoint(x + width / 2, y + height / 2));
}"""


def find_chromium(playwright: Playwright) -> str | None:
    names = ("chromium", "chromium-browser", "google-chrome")
    found = (*map(shutil.which, names), playwright.chromium.executable_path)
    return next((path for path in found if path and Path(path).exists()), None)


class Chat:
    """Each action waits for the bot, and returns the newest message."""

    def __init__(self, page: Page) -> None:
        self.page = page
        self.messages = page.locator("#messages article")
        self.form = page.get_by_role("dialog")

    async def send(self, text: str) -> Locator:
        await self.type(text)
        await self.page.keyboard.press("Enter")
        return await self.settle()

    async def type(self, text: str) -> None:
        await self._click(self.page.get_by_role("combobox", name="Message"))
        await self.page.keyboard.type(text)
        await self.settle()

    async def press(self, label: str, within: Locator | None = None) -> Locator:
        """Press the lowest button or link in view that has this text."""
        scope = within or self.page
        named = scope.get_by_role("button", name=label, exact=True)
        labeled = scope.get_by_role("button").filter(has=self.page.get_by_text(label, exact=True))
        linked = scope.get_by_role("link").filter(has_text=label)
        await self._click(named.or_(labeled).or_(linked))
        return await self.settle()

    async def pick(self, label: str) -> Locator:
        """One of the suggestions above the message box."""
        suggestions = self.page.get_by_role("listbox", name="Suggestions")
        await self._click(suggestions.get_by_text(label, exact=True))
        return await self.settle()

    async def choose(self, label: str) -> Locator:
        """In the lowest menu that has this option."""
        menus = self.messages.get_by_role("combobox").filter(has_text=label)
        option = menus.last.locator("option:not([hidden])", has_text=label).first
        await menus.last.select_option(await option.get_attribute("value"))
        return await self.settle()

    async def open_spoilers(self) -> Locator:
        """Those in view."""
        with suppress(LookupError):
            while True:
                await self._click(self.page.locator(".spoiler:not(.revealed)"))
        return await self.settle()

    async def skip_to_midnight(self) -> Locator:
        return await self.press("Skip to midnight")

    async def submit(self, *texts: str) -> Locator:
        """Fill the open form's fields in order."""
        for index, text in enumerate(texts):
            await self.form.get_by_role("textbox").nth(index).fill(text)
        return await self.press("Submit", self.form)

    async def switch_to(self, player: str) -> Locator:
        return await self.press(player, self.page.get_by_role("navigation"))

    async def set_language(self, name: str) -> Locator:
        await self.page.get_by_label("Discord language").select_option(label=name)
        return await self.settle()

    async def reload(self) -> Locator:
        await self.page.reload()
        return await self.settle()

    async def settle(self) -> Locator:
        await self.page.wait_for_function(_IS_SETTLED)
        await self.page.evaluate(_TWO_FRAMES)
        ids = await self.messages.evaluate_all("(all) => all.map((each) => each.dataset.id)")
        return self.page.locator(f'article[data-id="{ids[-1]}"]') if ids else self.messages

    async def _click(self, candidates: Locator) -> None:
        """Use the mouse, because Playwright's own click scrolls to its target first."""
        # Each is tried twice, since a card's redraw may replace its buttons meanwhile.
        for candidate in [*reversed(await candidates.all())] * 2:
            if await candidate.evaluate(_IS_UNCOVERED) and (box := await candidate.bounding_box()):
                x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
                return await self.page.mouse.click(x, y)
        raise LookupError(f"Nothing in view matches {candidates}")


@asynccontextmanager
async def open_chat(
    playwright: Playwright,
    address: str,
    size: tuple[int, int] = PHONE,
    theme: Literal["dark", "light"] = "dark",
    scale: float = 1,
) -> AsyncIterator[Chat]:
    browser = await playwright.chromium.launch(executable_path=find_chromium(playwright))
    try:
        page = await browser.new_page(
            viewport={"width": size[0], "height": size[1]},
            device_scale_factor=scale,
            color_scheme=theme,
        )
        page.set_default_timeout(_TIMEOUT_MS)
        await page.goto(address)
        chat = Chat(page)
        await chat.settle()
        yield chat
    finally:
        await browser.close()


@asynccontextmanager
async def demo_with_secret(secret: str) -> AsyncIterator[tuple[str, Path]]:
    """A demo that deals `secret` from every list that has it. Yields its address and database."""
    with TemporaryDirectory() as folder:
        settings = demo_settings(Settings(), Path(folder))
        async with open_demo(
            settings,
            Library(),
            choose=lambda answers: secret if secret in answers else secrets.choice(answers),
        ) as address:
            yield address, settings.database


async def _take_step(chat: Chat, step: str) -> Locator:
    match step.partition(":"):
        case "press", ":", label:
            return await chat.press(label)
        case "fill", ":", texts:
            return await chat.submit(*texts.replace("\\n", "\n").split("|"))
        case "choose", ":", label:
            return await chat.choose(label)
        case "type", ":", text:
            await chat.type(text)
        case "pick", ":", label:
            return await chat.pick(label)
        case "midnight", "", "":
            return await chat.skip_to_midnight()
        case "spoilers", "", "":
            return await chat.open_spoilers()
        case "locale", ":", name:
            return await chat.set_language(name)
        case "wait", ":", seconds:
            await asyncio.sleep(float(seconds))
        case "shot", ":", path:
            await chat.page.screenshot(path=path)
        case "reload", "", "":
            return await chat.reload()
        case _ if step.startswith("@"):
            return await chat.switch_to(step[1:])
        case _:
            return await chat.send(step)
    return await chat.settle()


async def _play(args: argparse.Namespace) -> None:
    size = DESKTOP if args.desktop else PHONE
    async with (
        demo_with_secret(args.secret) as (address, _),
        async_playwright() as playwright,
        open_chat(playwright, address, size, args.theme, args.scale) as chat,
    ):
        for step in args.steps:
            newest = await _take_step(chat, step)
            print(f"--- {step}")
            if not step.startswith("shot:"):
                shown = chat.form if await chat.form.count() else newest.locator(".body")
                print(*await shown.all_inner_texts())


if __name__ == "__main__":
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("steps", nargs="+", metavar="STEP")
    parser.add_argument("--secret", default="voice", help="default: %(default)s")
    parser.add_argument("--desktop", action="store_true", help="default: a 390 px phone")
    parser.add_argument("--theme", choices=("dark", "light"), default="dark")
    parser.add_argument("--scale", type=float, default=1, help="screenshot pixels to a CSS pixel")
    asyncio.run(_play(parser.parse_args()))
