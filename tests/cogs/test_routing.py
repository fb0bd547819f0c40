"""Where /guess goes: to the board last played or opened, or else the player is asked once."""

import pytest

from tests.cogs.helpers import labels, public, refused, rows, text

DAILY, CHANNEL = "My daily #359 · English", "The channel's round"


async def board_of(player, command, /, **options):
    await player.run(command, **options)
    return player.sees()[-1]


async def challenge(player, word="organ"):
    return await player.fill(await player.run("challenge"), word)


def is_daily(board, guesses):
    return board.ephemeral and "daily" in text(board) and len(rows(board)) == guesses


def is_the_channels(board, guesses):
    return not board.ephemeral and len(rows(board)) == guesses


@pytest.mark.parametrize("restarts", [False, True])
@pytest.mark.parametrize(("choice", "is_there"), [(DAILY, is_daily), (CHANNEL, is_the_channels)])
async def test_a_newer_game_asks_once(table, first, second, choice, is_there, restarts):
    await first.run("daily")
    await challenge(second, "heart")
    if restarts:
        await table.restart()
    question = await first.guess("organ")
    assert refused(question, "A newer game has started here. Where do you want to play ORGAN?")
    assert labels(question) == [DAILY, CHANNEL]
    assert is_there(await first.press(question, choice), 1)
    assert question.id not in [message.id for message in first.sees()]
    assert is_there(await first.guess("crane"), 2)


async def test_the_moves_of_others_in_an_older_game_ask_nothing(first, second):
    await second.say("newgame")
    await first.run("daily")
    for count, word in enumerate(("crane", "sloth"), start=1):
        await second.guess(word)
        assert is_daily(await first.guess(word), count)


async def test_a_boards_guess_button_turns_the_command_to_it(first, second):
    daily, board = await board_of(first, "daily"), await second.say("newgame")
    await first.type_in(board, "crane")
    assert is_the_channels(await first.guess("sloth"), 2)
    await first.open(daily, "Guess")
    assert is_daily(await first.guess("jumpy"), 1)


async def test_a_round_that_one_starts_after_a_private_game_asks_nothing(first):
    await first.say("newgame", private=True)
    await first.guess("voice")
    await first.say("newgame")
    assert is_the_channels(await first.guess("crane", "sloth"), 2)


async def test_the_channels_next_round_asks_nothing(first, second):
    await first.say("newgame")
    await second.press(await first.guess("voice"), "Play again")
    assert is_the_channels(await first.guess("crane"), 1)


async def test_a_daily_finished_in_another_channel_asks_nothing_here(table, first):
    await first.say("newgame")
    ending, here = await first.guess("voice"), first.channel
    first.channel = table.server.create_text_channel("other")
    await first.run("daily")
    await first.say("giveup")
    first.channel = here
    await first.press(ending, "Play again")
    assert is_the_channels(await first.guess("crane"), 1)


async def test_after_a_private_game_the_channels_round_asks_once_however_late(table, first, second):
    await second.say("newgame")
    await first.say("newgame", private=True)
    await first.guess("voice")
    table.now += 600
    question = await first.guess("crane")
    assert text(question) == "Your private game is over. Play CRANE in the channel's round?"
    await first.press(question, "Play it in public")
    assert is_the_channels(await first.guess("sloth"), 2)


@pytest.mark.parametrize("who", ["first", "second"])
async def test_a_guess_before_play_offers_to_join_the_race_with_it(table, first, second, who):
    player = {"first": first, "second": second}[who]
    await first.say("race")
    question = await player.guess("crane")
    assert refused(question, "Join in with CRANE")
    board = await player.press(question, "Join the race")
    assert (board.ephemeral, rows(board)) == (True, ["🟨⬛⬛⬛🟩"])
    assert len(rows(await player.guess("sloth"))) == 2
    await table.wait(5)
    assert who in text(public(player)[0])


async def test_a_race_beside_the_channels_round_asks_once(first, second):
    await first.say("newgame")
    await second.say("race")
    question = await first.guess("crane")
    assert labels(question) == [CHANNEL, "Join the race"]
    await first.press(question, CHANNEL)
    assert is_the_channels(await first.guess("sloth"), 2)


@pytest.mark.parametrize("command", ["board", "hint"])
async def test_other_commands_before_play_offer_the_race(first, command):
    await first.say("race")
    board = await first.press(await first.say(command), "Join the race")
    assert refused(board, "6 tries left")


async def test_a_race_that_closed_before_the_answer_takes_no_guess(table, first):
    await first.say("race", minutes=1)
    question = await first.guess("crane")
    await table.wait(61)
    assert refused(await first.press(question, "Join the race"), "has closed")


async def test_a_guess_that_the_joined_race_refuses_still_gives_the_board(first):
    await first.say("race", spellcheck=True)
    board = await first.press(await first.guess("qqqqq"), "Join the race")
    assert refused(board, "No try was used")
    assert "6 tries left" in text(board)


async def test_a_guess_with_only_todays_card_in_view_offers_it(first, second):
    await second.run("daily")
    assert is_daily(await first.press(await first.guess("crane"), "Today's word · English"), 1)


async def test_a_guess_before_a_match_starts_offers_to_join_it(first, second):
    await first.say("race", rounds=2)
    assert refused(await second.press(await second.guess("crane"), "The match"), "You are in.")


async def test_a_match_is_offered_once_it_has_started(first, second):
    card = await first.say("race", rounds=2)
    await second.say("newgame")
    await second.press(card, "Join")
    await first.press(card, "Start")
    board = await second.press(await second.guess("crane"), "The match")
    assert refused(board, "round 1 of 2")
    assert len(rows(board)) == 1


async def test_with_two_dailies_each_button_names_its_language(table, first):
    await first.run("daily")
    await first.run("daily", language="pt")
    question = await first.say("giveup")
    assert labels(question) == ["My daily #359 · Português", DAILY, "Keep playing"]
    await first.press(question, "My daily #359 · Português")

    assert labels(await first.say("giveup")) == [DAILY, "Keep playing"]
    question = await first.guess("terra")
    assert refused(question, "Your private game is over. Play TERRA on your other board?")
    assert is_daily(await first.press(question, DAILY), 1)


async def test_board_and_hint_ask_like_guess(first, second):
    await first.run("daily")
    await second.say("newgame")
    assert labels(await first.say("hint")) == [DAILY, CHANNEL]
    assert is_daily(await first.press(await first.say("board"), DAILY), 0)
    assert is_daily(await first.guess("crane"), 1)


async def test_a_word_that_fits_no_board_is_refused_and_not_asked_about(first, second):
    await first.run("daily")
    await second.say("newgame", length=6)
    assert refused(await first.guess("cat"), "No try was used")
    assert labels(await first.guess("crane")) == [DAILY]


async def test_a_round_that_one_may_not_play_is_no_rival(first, second):
    await first.run("daily")
    await second.say("newgame", players="me")
    assert is_daily(await first.guess("crane"), 1)


async def test_a_setter_who_tries_their_word_loses_no_daily_try(first):
    await first.run("daily")
    await challenge(first)
    question = await first.guess("organ")
    assert refused(question, "You set this word")
    assert labels(question) == [DAILY]


@pytest.mark.parametrize("again", [False, True], ids=["newgame", "Play again"])
async def test_the_copy_given_for_a_live_round_follows_it(first, second, again):
    await first.say("newgame")
    ending = await first.guess("voice")
    await first.press(ending, "Play again")
    copy = await (second.press(ending, "Play again") if again else second.say("newgame"))
    assert refused(copy, "It follows the round until <t:")
    for count, word in enumerate(("crane", "voice"), start=1):
        await first.guess(word)
        (copy,) = (message for message in second.sees() if message.ephemeral)
        assert len(rows(copy)) == count
    assert "first got it in 2" in text(copy)


async def test_forget_drops_the_last_board_too(table, first, second):
    await second.say("newgame")
    await first.say("newgame", private=True)
    await first.say("forget")
    assert is_the_channels(await first.guess("crane"), 1)
