"""A game in the page that `wordguess demo` serves, played with Chromium at a phone's width."""

import asyncio
import re
import sys
from pathlib import Path

import pytest
from playwright.async_api import async_playwright, expect

from scripts.demo_page import find_chromium, open_chat


@pytest.fixture
async def playwright():
    async with async_playwright() as started:
        if not find_chromium(started):
            pytest.skip("needs Chromium: install it, or run `playwright install chromium`")
        yield started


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


async def test_two_players_play_a_game(playwright, address):
    async with open_chat(playwright, address) as chat:
        await expect(await chat.command("newgame")).to_contain_text("6 tries left")
        board = await chat.command("guess", word="crane")
        await expect(board).to_contain_text("🟨⬛⬛⬛🟩 CRANE @Player 1")
        await expect(await chat.command("hint")).to_contain_text("1 possible answer left")

        await chat.switch_to("Player 2")
        await expect(chat.messages).to_have_count(2)
        await chat.press(chat.messages.last, "Guess")
        won = await chat.submit("voice")
        await expect(won).to_contain_text("@Player 2 got it in 2")
        await expect(await chat.press(won, "Share")).to_contain_text("Wordguess 2/6 (1 hint)")
        review = await chat.press(won, "Review")
        await expect(review.get_by_alt_text(re.compile("Skill and luck"))).to_be_visible()
        await expect(await chat.command("solve", word="crane")).to_contain_text("Solved in")
