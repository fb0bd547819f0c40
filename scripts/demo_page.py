"""Drive the demo page with Playwright as a player would, for screenshots and for the tests."""

import re
import shutil
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

from playwright.async_api import Locator, Page, Playwright, expect

_PATIENCE_MS = 60_000


def find_chromium(playwright: Playwright) -> str | None:
    names = ("chromium", "chromium-browser", "google-chrome")
    found = (*map(shutil.which, names), playwright.chromium.executable_path)
    return next((path for path in found if path and Path(path).exists()), None)


class Chat:
    """Each action returns the message that came of it."""

    def __init__(self, page: Page) -> None:
        self.page = page
        self.messages = page.locator("#channel-message-list article")

    async def command(self, name: str, **options: str) -> Locator:
        composer = self.page.locator("#channel-composer")
        await composer.locator("textarea").press_sequentially(f"/{name}")
        title = self.page.get_by_text(f"/{name}", exact=True)
        await self.page.locator(".command-entry", has=title).click()
        for option, value in options.items():
            field = composer.locator(f'input[data-option="{option}"]')
            if not await field.count():
                await composer.locator(".command-ghost").click()
                await self._suggestion(option).click()
            await field.fill(value)
            if await self._suggestion(value).count():
                await self._suggestion(value).click()
        return await self._act(composer.get_by_role("button", name="Send"))

    async def press(self, message: Locator, label: str) -> Locator:
        return await self._act(message.get_by_role("button", name=label, exact=True))

    async def submit(self, text: str) -> Locator:
        form = self.page.locator("#modal-root")
        await form.get_by_role("textbox").fill(text)
        return await self._act(form.get_by_role("button", name="Submit"))

    async def switch_to(self, player: str) -> None:
        await self.page.get_by_label("Viewing as").select_option(label=player)
        await self.settle()

    async def settle(self) -> None:
        await self.page.wait_for_function("() => window.simcordPreview?.ready")
        await self.page.locator("#channel-timeline").evaluate("e => e.scrollTo(0, e.scrollHeight)")

    def _suggestion(self, text: str) -> Locator:
        label = re.compile(f"^{re.escape(text)}$")
        return self.page.locator(".command-suggestion-label", has_text=label)

    async def _act(self, button: Locator) -> Locator:
        await expect(button).to_be_enabled(timeout=_PATIENCE_MS)
        async with self.page.expect_response(lambda response: response.url.endswith("/api/action")):
            await button.click()
        await self.settle()
        return self.messages.nth(await self.messages.count() - 1)


@asynccontextmanager
async def open_chat(
    playwright: Playwright, address: str, width: int = 390, height: int = 844
) -> AsyncIterator[Chat]:
    """The page at a phone's size, unless told otherwise."""
    browser = await playwright.chromium.launch(executable_path=find_chromium(playwright))
    try:
        page = await browser.new_page(
            viewport={"width": width, "height": height}, device_scale_factor=2
        )
        page.set_default_timeout(_PATIENCE_MS)
        await page.goto(address)
        chat = Chat(page)
        await chat.settle()
        yield chat
    finally:
        await browser.close()
