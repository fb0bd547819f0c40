import asyncio
import time

import pytest

from bot.client.demo.chat import Chat


@pytest.fixture
def chat(simulation, midnight):
    return Chat(simulation, midnight)


def seen_by(chat, player):
    return [(message["author"], message["content"]) for message in chat.messages(player)]


async def test_a_mistyped_command_reaches_nobody_else(chat):
    await chat.send("Fox", "good luck")
    await chat.send("Fox", "/gues crane")
    await chat.send("Owl", "/guess sloth")
    note = ("Demo", "There is no command `/gues`.")
    assert seen_by(chat, "Fox") == [("Fox", "good luck"), note, ("Wordguess", "sloth")]
    assert seen_by(chat, "Owl") == [("Fox", "good luck"), ("Wordguess", "sloth")]


async def test_a_bare_word_is_chat_with_an_offer_to_guess_it(chat):
    await chat.send("Fox", "crane")
    assert [each.get("corrections") for each in chat.messages("Fox")] == [None, ("/guess crane",)]


async def test_a_button_that_is_gone_is_explained(chat):
    await chat.send("Fox", "/guess crane")
    await chat.press("Fox", chat.messages("Fox")[0]["id"], "gone")
    await chat.press("Fox", "1", "gone")
    assert seen_by(chat, "Fox")[1:] == [("Demo", "That button is no longer there.")] * 2


@pytest.mark.slow
async def test_a_timer_runs_in_real_time_and_holds_nobody_up(chat):
    started = time.time()
    await chat.send("Fox", "/race 2")
    await chat.send("Owl", "/guess crane")
    assert seen_by(chat, "Bee") == [("Wordguess", "Open"), ("Wordguess", "crane")]
    async with asyncio.timeout(30):
        while seen_by(chat, "Bee")[0] != ("Wordguess", "Closed"):  # noqa: ASYNC110
            await asyncio.sleep(0.05)
    assert time.time() - started >= 2


async def test_only_fox_is_a_moderator(chat):
    for player in ("Fox", "Owl"):
        await chat.send(player, "/schedule UTC")
    assert seen_by(chat, "Bee") == [("Wordguess", "UTC True"), ("Wordguess", "UTC False")]


async def test_the_clock_and_the_timers_follow_a_skip(chat, simulation):
    await chat.send("Fox", "/schedule")
    await chat.skip_to_midnight()
    reply, divider, post = chat.messages("Owl")
    assert "midnight" in divider["divider"]
    assert "Yesterday" in post["content"]
    assert simulation.now() - time.time() == pytest.approx(5 * 3600, abs=60)
    assert post["time"] - reply["time"] == pytest.approx(5 * 3600, abs=60)
