"""The whole product once through the stand-in's checks, and in each kind of channel."""

import re
from io import BytesIO
from types import SimpleNamespace

import pytest
from PIL import Image

from bot.cogs.ui.ids import button_id, read_id
from bot.present.actions import Action
from tests.process.observing import MISSES, begin_round, is_advice, secret, win_round
from tests.standin import world
from tests.standin.api import Route
from tests.standin.databases import stored
from tests.standin.exchange import Callback
from tests.standin.faults import Failure
from tests.standin.player import Player
from tests.standin.reading import rows
from tests.standin.waiting import until


def has_picture(reply):
    (png,) = reply.files
    (attachment,) = reply.message["attachments"]
    return Image.open(BytesIO(png)).format == "PNG" and bool(attachment["description"])


@pytest.mark.parametrize(
    "place", [world.direct_message, world.channel_without_the_bot, world.group_chat]
)
async def test_a_round_is_played_where_the_bot_is_in_no_server(discord, bot, place):
    player = Player(discord, place())
    ending = await win_round(bot, player)
    assert not ending.is_private
    assert "Wordguess 2/6" in (await player.click(ending, "Share")).text
    await until(lambda: not stored(bot.database))


async def play_a_round_with_pictures(bot, player, friend):
    board = await player.command("newgame", style="picture", contrast=True, list="full")
    assert has_picture(board)
    board = await friend.submit(await friend.click(board, "Guess"), MISSES[0])
    assert has_picture(board)
    hint = await friend.click(board, "Hint")
    assert is_advice(hint)
    assert "bits" in (await friend.click(hint, "Details")).text
    assert is_advice(await player.command("hint"))
    assert "absent" in (await friend.command("board", style="text")).text
    ending = await player.guess(secret(bot, player))
    assert has_picture(ending)
    shared = await player.click(ending, "Share")
    assert "2/6" in shared.text
    assert (await player.click(ending, "Copy")).is_private
    review = await player.click(ending, "Review")
    assert has_picture(review)
    assert not (await player.click(review, "Share")).is_private
    for source, label in ((ending, "Play again"), (shared, "Play")):
        board = await player.click(source, label)
        kept = player.click(await player.click(board, "Give up"), "Keep playing")
        await until(lambda kept=kept: kept.callback)
        question = await player.click(board, "Give up")
        assert "Given up" in (await player.click(question, "Yes, end it")).text


async def play_a_daily_beside_a_challenge(player, friend):
    daily = await player.command("daily", style="picture").privately()
    moved = await player.submit(await player.click(daily, "Guess"), MISSES[0])
    assert moved.callback is Callback.UPDATE
    assert has_picture(moved)
    refused = await friend.submit(await friend.command("challenge"), "cr")
    await friend.submit(await friend.click(refused, next(iter(refused.buttons))), "crane", "A bird")
    choice = await player.command("giveup")
    given_up = await player.click(choice, next(iter(choice.buttons)))
    question = await player.guess("crane")
    assert "got it in 1" in (await player.click(question, "Play it in public")).text
    assert "solver" in (await player.click(given_up, "Others' words")).text


async def race_twice(player, friend):
    card = (await player.command("race")).original
    await player.click(card, "Play").privately()
    assert "Guess" in (await friend.click(await friend.command("race"), "Play")).buttons
    player.click(card, "End")
    await until(lambda: "Race again" in card.buttons)
    second = (await player.click(card, "Race again")).original
    await player.click(await player.command("race"), "End")
    await until(lambda: "Race again" in second.buttons)


async def answer_each_question(discord, channel):
    host, guest = Player(discord, channel), Player(discord, channel, locale="fr")
    board = await guest.command("newgame", private=True)
    assert "Français" in (await guest.click(board, "Jouer en français")).text
    await host.command("race", hints=True, list="starter")
    typo = await host.click(await host.guess("sloht"), "Join the race")
    board = await host.click(typo, "Play anyway")
    assert is_advice(await host.click(await host.click(board, "Hint"), "Take a hint"))
    await guest.command("newgame")
    assert rows(await host.click(await host.command("board"), "My race board")) == ["sloht"]


async def play_a_match_on_own_words(player):
    refusal = await player.submit(await player.command("race", rounds=2, words=True), "zelda")
    form = await player.click(refusal, "Edit the words")
    card = (await player.submit(form, "zelda, mario")).original
    await player.click(card, "Join").privately()
    await player.click(card, "Start").privately()
    room = await player.click(await player.command("giveup"), "Next round")
    assert "round 2 of 2" in (await player.click(room, "Start it now")).text
    await until(lambda: "End" in card.buttons)
    player.click(card, "End")
    await until(lambda: "Copy" in card.buttons)
    assert (await player.click(card, "Copy")).is_private
    assert not (await player.click(card, "Share")).is_private


async def schedule_a_daily(moderator):
    form = await moderator.command("schedule", words=True)
    card = (await moderator.submit(form, "zelda")).original
    standings = await moderator.click(card, "Standings").privately()
    # It would take a crowd and a midnight to be shown these two.
    unshown = {
        "page": button_id(Action.STANDINGS_PAGE, read_id(card.buttons["Standings"])[1]),
        "day": button_id(Action.PAST_DAY, "daily:1:en:common"),
    }
    reply = SimpleNamespace(buttons=unshown, message=standings.message)
    assert (await moderator.click(reply, "page")).text == standings.text
    assert "played late" in (await moderator.click(reply, "day")).text


async def use_the_tools(player):
    guide = await player.command("help")
    assert (await player.pick(guide, [*guide.menu_options][-1])).is_private
    advice = await player.command("assist", guesses="tares:bybbb")
    assert is_advice(advice)
    refusal = await player.submit(await player.click(advice, "Edit rows"), "tares:byb")
    assert (await player.click(refusal, "Try again")).form
    assert has_picture(await player.submit(await player.click(advice, "Add row"), "final ggggg"))
    lost = await player.command("assist", guesses=" ".join(f"{x}umpy:bbbbb" for x in "bdhjlr"))
    assert (await player.click(lost, "Review")).form
    assert is_advice(await player.submit(await player.command("assist"), "tares ⬛🟨⬛⬛⬛"))
    assert has_picture(await player.command("review", guesses="tares crane"))
    assert has_picture(await player.submit(await player.command("review"), "tares\ncrane"))
    assert "CRANE" in (await player.command("solve", word="crane", hard=True)).text
    assert has_picture(await player.command("openers", word="crane"))
    assert has_picture(await player.command("letters", length=8))
    assert "nothing about you" in (await player.command("forget")).text


@pytest.mark.usefixtures("needs_schema")
async def test_every_command_button_and_form_passes_discords_checks(discord, server, bot, player):
    friend = Player(discord, player.channel)
    await play_a_round_with_pictures(bot, player, friend)
    await play_a_daily_beside_a_challenge(player, friend)
    await race_twice(player, friend)
    await answer_each_question(discord, server.channels[1])
    await play_a_match_on_own_words(Player(discord, server.channels[2]))
    rights = world.Permission.MODERATOR
    await schedule_a_daily(Player(discord, server.channels[3], permissions=rights))
    await use_the_tools(player)

    used = [exchange.event["data"] for exchange in discord.api.exchanges.values()]
    assert {data["name"] for data in used if "name" in data} == discord.api.commands.names()
    assert {read_id(data["custom_id"])[0] for data in used if "custom_id" in data} >= set(Action)


@pytest.mark.parametrize(("length", "tries"), [(4, 8), (8, 6)])
async def test_the_largest_boards_fit_discords_limits(bot, player, length, tries):
    words = [word[::-1].ljust(length, "x")[:length] for word in MISSES[:tries]]
    for style in ("tiles", "text", "picture"):
        await player.command("newgame", length=length, style=style)
        for word in words:
            ending = await player.guess(word)
        assert "Out of tries" in ending.text
    assert has_picture(await player.click(ending, "Review"))


async def test_buttons_and_open_forms_work_after_a_restart(bot, player):
    ending = await win_round(bot, player)
    form = await player.click(await begin_round(player), "Guess")
    await bot.kill()
    await bot.start()
    assert rows(await player.submit(form, MISSES[1])) == [MISSES[1]]
    assert "2/6" in (await player.click(ending, "Copy")).text


async def test_a_command_that_no_longer_exists_is_refused_politely(bot, player):
    for stale in (player.command("retired"), player.command("newgame", list="retired")):
        assert (await stale).is_private
        assert re.search("has changed|no list", stale.text)


async def test_a_form_opens_whatever_an_option_puts_in_it(discord, bot, player):
    opened = await player.command("review", answer="a" * 101)
    assert opened.form["components"][-1]["component"]["value"] == "a" * 100
    (review,) = (each for each in discord.api.commands.stored[None] if each["name"] == "review")
    limits = {option["name"]: option.get("max_length") for option in review["options"]}
    assert (limits["guesses"], limits["answer"]) == (4000, 100)


async def test_a_form_with_a_board_that_discord_refuses_opens_without_it(discord, bot, player):
    await begin_round(player)
    board = await player.guess(MISSES[0])
    assert (
        MISSES[0].upper() in (await player.click(board, "Guess")).form["components"][0]["content"]
    )

    discord.api.fail(Route.CALLBACK, Failure(400, 50035))
    opened = await player.click(board, "Guess")
    (field,) = opened.form["components"]
    assert "Untried" in field["description"]
    assert rows(await player.submit(opened, MISSES[1])) == MISSES[:2]
