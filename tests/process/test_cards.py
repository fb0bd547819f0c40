"""A race's or a daily's card keeps up through expired tokens, user installs and restarts."""

import asyncio
import re
from dataclasses import replace
from itertools import pairwise

import pytest

from tests.process.observing import MISSES
from tests.standin.api import Route
from tests.standin.databases import query
from tests.standin.faults import Drop, Failure, Held
from tests.standin.player import Player
from tests.standin.reading import board_rows, rows, standings
from tests.standin.waiting import until
from tests.standin.world import Permission, channel_without_the_bot, thread_of


@pytest.fixture
async def bot(new_bot, server, time_machine):
    bot = new_bot(time_machine.program)
    await bot.start()
    return bot


@pytest.fixture
def ada(discord, server):
    return Player(discord, server.channels[0], name="Ada")


@pytest.fixture
def guest(discord):
    """In a server that has not added the bot."""
    return Player(discord, channel_without_the_bot(), name="Ada")


def word_of(bot):
    return query(bot.database, "SELECT secret FROM cards")[0][0]


async def join_new_race(player, **options):
    card = (await player.command("race", **options)).original
    await player.click(card, "Play").privately()
    await until(lambda: "Ada" in standings(card))
    return card


async def agrees(card, board, name="Ada"):
    squares = [row.squares for row in board_rows(board)]
    assert squares
    await until(lambda: standings(card).get(name) == squares)


async def has_ended(bot, card, word):
    await until(lambda: "Race again" in card.buttons)
    assert word.upper() in card.text
    for table in ("cards", "entries", "rounds"):
        await until(lambda table=table: not query(bot.database, f"SELECT * FROM {table}"))


async def test_a_crowds_redraws_are_merged_and_show_no_letter(discord, bot, ada):
    card = await join_new_race(ada)
    crowd = [Player(discord, ada.channel, name=f"Player {number}") for number in range(30)]
    word, public = word_of(bot), []
    await asyncio.gather(*(each.click(card, "Play").privately() for each in crowd))
    for guess in (*MISSES[:3], word):
        await asyncio.gather(*(each.guess(guess) for each in crowd))
        public += [each.text for each in discord.messages.seen_by(None, ada.channel)]
    await until(lambda: "30 of 31" in card.text)
    assert all(later - earlier >= 1 for earlier, later in pairwise(card.edited_at))
    public.append(card.text)
    assert not any(each.upper() in text for each in (*MISSES, word) for text in public)
    assert discord.messages.seen_by(None, ada.channel) == [card]


async def test_no_reply_waits_for_a_slow_redraw_and_the_ending_comes_last(discord, bot, ada):
    card, slow, word = await join_new_race(ada), Held(), word_of(bot)
    discord.api.fail(Route.EDIT, slow)
    await ada.guess(MISSES[0])
    await until(lambda: slow.has_arrived)
    assert rows(await ada.guess(MISSES[1])) == MISSES[:2]
    end = ada.click(card, "End")
    await until(lambda: end.callback)
    slow.release()
    await has_ended(bot, card, word)
    assert len(standings(card)["Ada"]) == 2


@pytest.mark.parametrize(
    "faults", [[Failure(502)], [Failure(429)] * 5, [Drop()] * 4], ids=["502", "429", "dropped"]
)
async def test_a_redraw_that_fails_is_made_again(discord, bot, guest, faults):
    card = await join_new_race(guest)
    before = discord.api.requests[Route.EDIT]
    discord.api.fail(Route.EDIT, *faults)
    await agrees(card, await guest.guess(MISSES[0]))
    assert discord.api.requests[Route.EDIT] > before + len(faults)


@pytest.mark.parametrize("is_noticed", [True, False], ids=["as expected", "unexpectedly"])
async def test_once_its_token_expires_a_card_is_edited_as_a_member(
    discord, bot, ada, time_machine, is_noticed
):
    card = await join_new_race(ada, minutes=60)
    (time_machine if is_noticed else discord.clock).advance(minutes=16)
    await agrees(card, await ada.guess(MISSES[0]))
    assert discord.api.requests[Route.EDIT_IN_CHANNEL]


async def test_if_that_is_refused_too_the_next_click_redraws_it(discord, bot, ada, time_machine):
    card = await join_new_race(ada, minutes=600)
    time_machine.advance(minutes=90)
    discord.api.fail(Route.EDIT_IN_CHANNEL, *[Failure(403, 50001)] * 9)
    board = await ada.guess(MISSES[0])
    await bot.logs("code 50001")
    assert standings(card) == {"Ada": []}
    assert rows(await ada.click(card, "Play").privately()) == MISSES[:1]
    await agrees(card, board)


async def test_a_race_in_a_user_install_is_played_with_buttons_alone(discord, bot, guest):
    card, word = await join_new_race(guest), word_of(bot)
    assert "not in this server" in card.text
    friend = Player(discord, guest.channel, name="Bo")
    board = await friend.click(card, "Play").privately()
    assert "/guess" not in board.text
    for guess in (MISSES[0], word):
        await friend.submit(await friend.click(board, "Guess"), guess)
    await agrees(card, board, "Bo")
    guest.click(card, "End")
    await has_ended(bot, card, word)
    assert not discord.api.requests[Route.EDIT_IN_CHANNEL]


async def test_where_a_card_cannot_be_edited_a_click_shows_the_ending(
    discord, bot, guest, time_machine
):
    card, word = await join_new_race(guest, minutes=30), word_of(bot)
    time_machine.advance(minutes=20)
    assert rows(await guest.guess(word)) == [word]
    time_machine.advance(minutes=20)
    assert standings(card) == {"Ada": []}
    Player(discord, guest.channel).click(card, "Play")
    await has_ended(bot, card, word)
    assert standings(card) == {"Ada": ["🟩" * 5]}


async def test_a_race_goes_on_after_a_kill(discord, bot, ada):
    card, word = await join_new_race(ada), word_of(bot)
    discord.api.fail(Route.EDIT, never := Held())
    board = await ada.guess(MISSES[0])
    await until(lambda: never.has_arrived)
    await bot.kill()
    assert standings(card) == {"Ada": []}
    await bot.start()
    await agrees(card, board)
    await agrees(card, await ada.guess(word))
    ada.click(card, "End")
    await has_ended(bot, card, word)


async def test_a_race_that_closed_while_the_bot_was_down_shows_its_ending(bot, ada, time_machine):
    card, word = await join_new_race(ada), word_of(bot)
    await bot.kill()
    time_machine.advance(minutes=11)
    await bot.start()
    await has_ended(bot, card, word)


async def test_after_a_restart_a_race_still_closes_on_time(bot, ada, time_machine):
    card, word = await join_new_race(ada, minutes=1), word_of(bot)
    await bot.kill()
    time_machine.advance(minutes=0.9)
    await bot.start()
    await has_ended(bot, card, word)


async def test_a_user_installs_card_catches_up_at_the_first_click_after_a_kill(bot, guest):
    card = await join_new_race(guest)
    await bot.kill()
    await bot.start()
    await guest.guess(MISSES[0])
    await agrees(card, await guest.click(card, "Play").privately())


async def test_a_daily_card_outlasts_its_token_and_midnight(discord, bot, guest, time_machine):
    daily = await guest.command("daily")
    await until(lambda: daily.follow_ups)
    card, (board,), word = daily.original, daily.follow_ups, word_of(bot)
    assert board.is_private
    assert not card.is_private
    await agrees(card, await guest.guess(MISSES[0]))

    time_machine.advance(minutes=60)
    await guest.guess(MISSES[1])
    await agrees(card, await guest.click(card, "Play").privately())

    time_machine.advance(minutes=12 * 60)
    # Both press before the card has become its ending.
    clicks = [each.click(card, "Play") for each in (guest, Player(discord, guest.channel))]
    board, latecomer = [await click.privately() for click in clicks]
    assert rows(board) == MISSES[:2]
    assert word.upper() not in latecomer.text
    assert "Play today's word" in latecomer.buttons
    await until(lambda: f"||**{word.upper()}**||" in card.text)


async def test_a_daily_card_that_was_deleted_is_posted_again(discord, bot, ada):
    def cards():
        return discord.messages.seen_by(None, ada.channel)

    await ada.command("daily")
    await until(cards)
    discord.messages.delete(*cards())
    await ada.guess(MISSES[0])
    await bot.logs("code 10008")

    async def is_posted_again():
        await ada.command("daily")
        return cards()

    await until(is_posted_again)


async def test_a_private_thread_is_in_the_server_all_the_same(discord, bot, ada, time_machine):
    ada.channel = thread_of(ada.channel, private=True)
    card = await join_new_race(ada, minutes=60)
    assert "not in this server" not in card.text
    time_machine.advance(minutes=16)
    await agrees(card, await ada.guess(MISSES[0]))


async def test_the_invite_link_grants_what_an_edit_as_a_member_needs(bot, ada, time_machine):
    granted = Permission(int(re.search(r"permissions=(\d+)", bot.log)[1]))
    assert granted == Permission.VIEW_CHANNEL | Permission.SEND_MESSAGES | Permission.ATTACH_FILES
    ada.channel = replace(ada.channel, app_permissions=granted)
    card = await join_new_race(ada, minutes=60)
    time_machine.advance(minutes=16)
    await agrees(card, await ada.guess(MISSES[0]))


async def test_a_click_does_not_wait_out_the_limit_on_old_messages(discord, bot, ada, time_machine):
    discord.messages.old_edit_seconds = 600
    card = await join_new_race(ada, minutes=600)
    time_machine.advance(minutes=90)
    for word in MISSES[:3]:
        await agrees(card, await ada.guess(word))
    await ada.guess(MISSES[3])
    await until(lambda: discord.api.requests[Route.EDIT_IN_CHANNEL] == 4)
    assert len(standings(card)["Ada"]) == 3
    await agrees(card, await ada.click(card, "Play").privately())
