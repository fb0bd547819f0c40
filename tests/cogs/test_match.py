import re

import pytest

from bot.engine.game.rules import Mode
from bot.engine.words.alphabet import languages
from tests.cogs.helpers import MISSES, label, labels, public, refused, rows, text


async def secrets(table):
    return (await table.app.races.open_in(table.channel.id)).card.secrets


async def start(organizer, *players, **options):
    card = await organizer.say("race", **{"rounds": 2} | options)
    for player in players:
        await player.press(card, "Join")
    await organizer.press(card, "Start")
    await organizer.world.advance_time(1)
    return card


async def solve(table, player, card, tries):
    """Returns the finished board."""
    await table.wait(1)
    await player.press(card, "Play")
    board = await player.guess(*MISSES[: tries - 1], *await secrets(table))
    await table.wait(1)
    return board


def table_of(card):
    return [
        line.replace("**", "") for line in text(card).splitlines() if re.match(r"\*\*\d+\.", line)
    ]


async def test_a_whole_match(table, first, second):
    card = await first.say("race", rounds=3)
    assert (card.ephemeral, labels(card)) == (False, ["Join", "Start"])
    assert "3 rounds · 3 minutes each" in text(card)
    assert refused(await first.press(card, "Start"), "Nobody has joined")
    for player in (first, second):
        room = await player.press(card, "Join")
    assert refused(room, "You are in")
    assert refused(await second.press(card, "Start"), "Only the organizer")
    assert refused(await first.press(card, "Start"), "round 1 of 3")
    await table.wait(1)
    assert labels(card) == ["Play", "End"]
    assert "The round is on!" in text(room)

    await solve(table, first, card, 3)
    assert "voice" not in str(card.components).lower()
    await solve(table, second, card, 4)
    assert "**first** wins the round! The word was **VOICE**." in text(card)
    assert table_of(card) == ["1. first · 4 points", "2. second · 3 points"]
    assert labels(card) == ["Next", "End"]
    assert refused(await second.press(card, "Next"), "opens by itself")

    await table.wait(30)
    assert "round 2 of 3" in text(card)
    assert await secrets(table) != ("voice",)
    await solve(table, first, card, 6)
    await solve(table, second, card, 1)
    assert table_of(card) == ["1. second · 9 points (+6) · ▲1", "2. first · 5 points (+1)"]

    await first.press(card, "Next")
    await solve(table, first, card, 2)
    await table.wait(180)
    assert "🥇 first · 10 points\n🥈 second · 9 points" in text(card)
    assert labels(card) == ["Rematch", "Share", "Copy"]
    assert [message.id for message in public(first)] == [card.id]
    assert await table.stored() == 0
    result = "🏆 Wordguess match · 3 rounds\n🥇 first · 10 points\n🥈 second · 9 points"
    assert text(await second.press(card, "Copy")) == result
    shared = await second.press(card, "Share")
    assert (shared.ephemeral, text(shared)) == (False, result)


async def test_a_finished_board_leads_to_the_next_round_and_to_the_podium(table, first, second):
    card = await start(table.join("organizer"), first, second)
    board = await solve(table, first, card, 1)
    room = await first.press(board, "Next round")
    assert refused(room, "The others are still playing")
    other = await solve(table, second, card, 2)
    assert "Round 2 is next" in text(room)
    await table.wait(30)
    assert "round 2 of 2" in text(await first.press(room, "Play"))
    assert "round 2 of 2" in text(await second.press(other, "Next round"))
    word = (await secrets(table))[0]
    await first.guess(word)
    last = await second.guess(word)
    await table.wait(1)
    assert await table.stored() == 0
    assert refused(await second.press(last, "See the podium"), "🥇 first · 12 points")


async def test_a_tie_goes_to_less_time_in_the_solved_rounds(table, first, second):
    card = await start(first, first, second)
    await solve(table, second, card, 2)
    await table.wait(60)
    await solve(table, first, card, 2)
    assert table_of(card) == ["1. second · 5 points · 0:01", "2. first · 5 points · 1:03"]


async def test_a_latecomer_plays_and_whoever_sat_out_is_not_waited_for(table, first, second):
    card, late = await start(first, first, second, rounds=3), table.join("late")
    await solve(table, first, card, 1)
    await solve(table, late, card, 2)
    assert labels(card) == ["Play", "End"]
    await table.wait(176)
    await table.wait(30)
    await solve(table, first, card, 1)
    await solve(table, late, card, 2)
    assert labels(card) == ["Next", "End"]
    assert table_of(card)[1:] == ["2. late · 10 points (+5)", "3. second · 0 points"]


async def test_a_round_that_nobody_plays_ends_the_match(table, first):
    card = await start(first, first, rounds=5)
    await solve(table, first, card, 1)
    await table.wait(30)
    await table.wait(180)
    assert "A round that nobody plays ends the match" in text(card)
    assert "🥇 first · 6 points" in text(card)
    assert await table.stored() == 0


async def test_end_gives_the_podium_early_with_the_round_in_play(table, first, second, moderator):
    card = await start(moderator, first, second, rounds=5)
    await solve(table, first, card, 1)
    assert refused(await first.press(card, "End"), "Only the organizer")
    await moderator.press(card, "End")
    await table.wait(1)
    assert "🥇 first · 6 points" in text(card)


async def test_a_rematch_waits_in_its_lobby_and_keeps_its_organizer(table, first, second):
    card = await start(first, first, rounds=4, hard=True, minutes=5)
    await first.press(card, "End")
    await table.wait(1)
    again = await second.press(card, "Rematch")
    assert "4 rounds · 5 minutes each · hard mode" in text(again)
    await second.press(again, "Join")
    assert refused(await second.press(again, "Start"), "Only the organizer")
    await table.wait(120)
    assert "round 1 of 4" in text(await second.press(again, "Start"))


async def test_a_lobby_that_nobody_starts_closes(table, first):
    card = await first.say("race", rounds=2)
    await table.skip(3 * 3600)
    assert "never started" in text(card)
    assert "VOICE" not in text(card)
    assert await table.stored() == 0


async def test_a_restart_in_a_round_and_between_rounds_loses_no_point(table, first, second):
    card = await start(first, first, second)
    await solve(table, first, card, 1)
    await second.press(card, "Play")
    board = await second.guess("crane")
    await table.restart()
    await table.wait(180)
    await table.restart()
    await table.wait(30)
    assert refused(await second.press(board, "Guess"), "round 2 of 2")
    await solve(table, first, card, 2)
    await solve(table, second, card, 1)
    assert "🥇 first · 11 points\n🥈 second · 6 points" in text(card)


async def test_forget_takes_a_player_out_of_the_totals(table, first, second):
    card = await start(first, first, second, rounds=3)
    await solve(table, first, card, 2)
    await solve(table, second, card, 1)
    await table.wait(30)
    await solve(table, first, card, 2)
    await second.say("forget")
    await table.wait(1)
    assert table_of(card) == ["1. first · 10 points (+5)"]
    assert "second" not in text(card)


async def test_others_words_of_an_earlier_round_never_shows_the_next_ones(table, first, second):
    card = await start(first, first, second)
    board = await solve(table, first, card, 1)
    await solve(table, second, card, 2)
    assert "CRANE → VOICE" in text(await first.press(board, "Others' words"))
    await table.wait(30)
    await solve(table, second, card, 1)
    assert refused(await first.press(board, "Others' words"), f"/{card.id})")


@pytest.mark.parametrize("mode", ["two", "eight"])
async def test_each_board_has_its_minutes_and_no_word_comes_twice(table, first, mode):
    boards = Mode(mode).boards
    card = await start(first, first, mode=mode)
    assert f"<t:{table.now + 180 * boards:.0f}:R>" in text(card)
    words = await secrets(table)
    await solve(table, first, card, 1)
    await table.wait(30)
    assert len({*words, *await secrets(table)}) == 2 * boards
    await solve(table, first, card, 2)
    assert "🥇 first · 11 points" in text(card)


@pytest.mark.parametrize("language", [code for code in languages() if code != "en"])
async def test_the_card_is_in_the_words_language(table, first, language):
    card = await first.say("race", rounds=2, language=language)
    await first.press(card, label("Join", language))
    await first.press(card, label("Start", language))
    await first.guess(*await secrets(table))
    await table.wait(1)
    assert labels(card) == [label("Next", language), label("End", language)] != ["Next", "End"]


async def test_a_list_with_too_few_words_is_refused(table, first):
    assert refused(await first.say("race", rounds=4, list="pets"), "too few words")
    assert await table.stored() == 0


async def test_racers_get_one_dealt_guess_at_the_adversary_and_the_next_race_another(
    table, first, second
):
    openings = []
    for table.secret in ("voice", "sloth"):
        card = await first.say("race", mode="adversary")
        for player in (first, second):
            board = await player.press(card, "Play")
            assert "was dealt" in text(board)
            assert len(rows(board)) == 1
            openings += re.findall("`([A-Z]{5})`", text(board))
        await table.wait(1)
        assert table.secret.upper() not in text(card)
        await first.press(card, "End")
    assert openings == ["VOICE", "VOICE", "SLOTH", "SLOTH"]


@pytest.mark.parametrize("own", [(), ("jumpy",)])
async def test_a_review_leaves_the_dealt_guess_out_and_the_solver_starts_from_it(table, first, own):
    table.secret = "voice"
    await first.press(await first.say("race", mode="adversary"), "Play")
    for guess in own:
        await first.guess(guess)
    review = await first.press(await first.say("giveup"), "Review")
    assert "was dealt, so it is not graded" in text(review)
    assert re.search("1 +VOICE +VOICE", text(review))
    assert ("Share" in labels(review)) == bool(re.search(r"Skill \d", text(review))) == bool(own)


async def test_a_match_against_the_adversary(table, first):
    card = await start(first, first, mode="adversary")
    await first.guess("jumpy")
    await first.say("giveup")
    await table.wait(30)
    assert len(rows(await first.press(card, "Play"))) == 1
    assert "round 2 of 2" in text(card)


async def test_a_command_with_no_board_says_where_the_match_stands(table, first, second):
    card = await first.say("race", rounds=2)
    for player in (first, second):
        await player.press(card, "Join")
    assert refused(await second.guess("crane"), "Wait for its next round")
    await first.press(card, "Start")
    assert refused(await second.say("giveup"), "have not pressed Play yet")
    assert refused(await second.guess("crane"), "have not pressed Play yet")
    await first.guess("voice")
    assert refused(await first.guess("crane"), "Wait for its next round")


async def test_end_before_anyone_has_guessed_does_not_count_that_round(table, first):
    card = await start(first, first, rounds=3)
    await solve(table, first, card, 1)
    await table.wait(30)
    await first.press(card, "End")
    await table.wait(1)
    assert "🏆 Wordguess match · 1 round\n" in text(card)
    assert "ends the match" not in text(card)


async def test_the_organizer_can_call_it_off(table, first):
    card = await first.say("race", rounds=2)
    await first.press(await first.press(card, "Join"), "Call it off")
    await table.wait(1)
    assert "never started" in text(card)


async def test_a_full_match_turns_newcomers_away(table, first, second, monkeypatch):
    monkeypatch.setattr("bot.service.cards.MAX_PLAYERS", 1)
    card = await start(first, first)
    assert refused(await second.press(card, "Play"), "is full")
    assert refused(await first.press(card, "Play"), "6 tries left")
