"""The real bot behind the demo's chat, with no browser."""

import pytest

from bot.client.demo import demo_settings
from bot.client.demo.chat import Chat
from bot.client.demo.simulation import DemoBot, Simulation
from bot.config import Settings
from bot.engine.words.library import Library
from bot.look import Style
from bot.service.app import open_app
from tests.cogs.conftest import without_uploading


@pytest.fixture
async def chat(tmp_path, monkeypatch):
    monkeypatch.setattr("bot.client.bot.upload_tiles", without_uploading)
    settings, simulation = demo_settings(Settings(), tmp_path), Simulation()
    settings = settings._replace(game=settings.game._replace(style=Style.GRID))
    async with (
        open_app(settings, Library(), choose=lambda _: "voice", sleep=simulation.sleep) as app,
        simulation.running(DemoBot(app, simulation.on_interaction)),
    ):
        yield Chat(simulation, next_midnight=None)


async def test_a_form_is_played_after_its_board_was_replaced(chat):
    await chat.send("Fox", "/newgame")
    (board,) = chat.messages("Fox")
    guess = board["components"][0]["components"][0]["custom_id"]
    form = await chat.press("Fox", board["id"], guess)
    await chat.send("Owl", "/guess crane")
    await chat.submit("Fox", form, {"word": "sloth"})
    (board,) = chat.messages("Fox")
    assert "CRANE" in board["content"]
    assert "SLOTH" in board["content"]
