"""Games in the page that `wordguess demo` serves, played at a phone's width without scrolling."""

import asyncio
import re
import sys
from pathlib import Path

import pytest
from playwright.async_api import expect

from tests.browser import chat_at

pytestmark = pytest.mark.slow


@pytest.fixture
def config():
    Path("one.txt").write_text("voice")
    Path("config.toml").write_text(
        '[storage]\npath = "real.db"\n[game]\ndefault_list = "one"\n'
        '[lists.one]\nanswers = "one.txt"'
    )


@pytest.fixture
async def address(config, tmp_path):
    demo = await asyncio.create_subprocess_exec(
        *(sys.executable, "-m", "bot", "demo", "--no-browser"),
        stdout=asyncio.subprocess.PIPE,
        stderr=asyncio.subprocess.PIPE,
    )
    try:
        yield re.search(r"http://127\.0\.0\.1:\S+", (await demo.stdout.readline()).decode())[0]
    finally:
        demo.terminate()
        _, errors = await demo.communicate()
    assert (demo.returncode, errors) == (0, b"")
    assert not (tmp_path / "real.db").exists()


@pytest.fixture
async def chat(address):
    async with chat_at(address) as opened:
        yield opened


async def shows(message, text):
    await expect(message).to_contain_text(text)
    await expect(message).to_be_in_viewport(ratio=0.99)


async def test_two_players_play_a_round(chat):
    await chat.type("/newgame")
    await shows(await chat.press("Send"), "6 tries left")
    board = await chat.send("/guess crane")
    await shows(board, "5 tries left")
    tile = board.locator(".jumbo img").first
    await expect(tile).to_have_attribute("alt", re.compile("^:c_"))
    await expect(tile).to_have_js_property("naturalWidth", 128)

    await shows(await chat.send("/gues sloth"), "There is no command")
    await shows(await chat.press("Send /guess sloth"), "4 tries left")
    await shows(await chat.send("/hint"), "Only you can see this")

    await shows(await chat.switch_to("Owl"), "4 tries left")
    await expect(chat.messages).to_have_count(1)
    await chat.press("Guess")
    await shows(await chat.submit("voice"), "Owl got it in 3")
    await shows(await chat.press("Share"), "3/6")
    # This reply is taller than the screen, so its rows and its advice are what must be in view.
    assist = await chat.send("/assist crane bybbg sloth bbybb")
    await shows(assist.locator("code").nth(1), "SLOTH")
    await shows(assist.locator("strong").first, "Play")
    await shows(await chat.send("/newgame hard:true"), "6 tries left")

    await shows(await chat.reload(), "6 tries left")
    await expect(chat.messages.first).not_to_be_in_viewport()
    await expect(chat.page.get_by_role("button", name="Owl", pressed=True)).to_be_visible()


async def test_players_race_on_private_boards(chat):
    card = await chat.send("/race 5")
    await shows(card, "in 5 minutes")
    for player, guesses in [("Owl", ["crane", "sloth"]), ("Bee", []), ("Yak", ["heart"])]:
        await chat.switch_to(player)
        await shows(await chat.press("Play"), "6 tries left")
        for word in guesses:
            await shows(await chat.send(f"/guess word:{word}"), "tries left")
        await shows(await chat.send("/guess voice"), f"got it in {len(guesses) + 1}")

    await chat.switch_to("Fox")
    await expect(chat.messages).to_have_count(1)
    await shows(card, re.compile("👑 Bee.*Yak.*2/6.*Owl.*3/6", re.DOTALL))
    await expect(card).not_to_contain_text("VOICE")
    await chat.press("End")
    await shows(card, "The word was VOICE")


async def test_the_daily_shows_other_players_no_word(chat):
    await shows(await chat.press("/daily"), "6 tries left")
    card = chat.messages.filter(has_text="as of")
    await shows(await chat.send("/guess voice"), "got it in 1")

    await chat.switch_to("Owl")
    await shows(card, re.compile("Fox.*1/6"))
    await expect(chat.messages).to_have_count(1)
    await expect(card).not_to_contain_text("VOICE", ignore_case=True)
    await shows(await chat.press("Play"), "6 tries left")


async def test_private_replies_follow_the_players_language_and_a_board_its_own(chat):
    await chat.set_language("Español")
    await expect(await chat.send("/help")).to_contain_text("Cómo se juega")
    await shows(await chat.send("/newgame"), "6 tries left")
    await chat.send("/guess voice")

    await chat.switch_to("Owl")
    await shows(await chat.send("/newgame language:es"), "6 intentos")
    await shows(await chat.send("/guess x"), "No try was used")
