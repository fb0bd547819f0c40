"""/solve, /openers and /letters."""

import re

import pytest

from bot.engine.words.library import HostList
from tests.cogs.helpers import refused, rows, text


def guessed(message):
    return [word.lower() for word in re.findall(r"`([^\W\d]{5})`", text(message))]


async def test_solve_shows_each_step(table, first):
    game = await first.say("solve", word="Pixie")
    assert not game.ephemeral
    assert re.search(r"[🟩🟨⬛]{5} `\w{5}` 5\.\d\d bits · \d+ left", text(game))
    assert rows(game)[-1] == "🟩" * 5
    assert f"Solved in {len(rows(game))} guesses" in text(game)
    assert set(guessed(game)) <= set(table.app.library.familiar(5))
    assert guessed(await first.say("solve", word="pixie", vocabulary="all"))[0] == "soare"


async def test_solve_replies_the_same_for_a_live_secret(first):
    before = await first.say("solve", word="voice")
    await first.say("newgame")
    assert text(await first.say("solve", word="voice")) == text(before)


async def test_solve_with_a_word_outside_the_list(table, first):
    game = await first.say("solve", word="dohyo")
    assert "solved from a wider one" in text(game)
    assert guessed(game)[0] in table.app.library.familiar(5)
    assert guessed(game)[-1] == "dohyo"
    assert refused(await first.say("solve", word="zzzzz"), "word lists for English")
    assert refused(await first.say("solve", word="cat"), "3 letters")


async def test_solve_takes_a_strategy(first):
    game = await first.say("solve", word="voice", list="starter", strategy="optimal", hard=True)
    assert "optimal play · hard mode" in text(game)
    assert rows(game)[-1] == "🟩" * 5


async def test_solve_takes_a_language(first):
    assert guessed(await first.say("solve", word="Mühle", language="de"))[-1] == "mühle"


async def test_solve_takes_a_mode(first):
    game = await first.say("solve", word="voice, grape", mode="two", list="starter")
    assert not game.ephemeral
    assert {"voice", "grape"} <= set(guessed(game))


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ({"word": "voice", "mode": "two"}, "2"),
        ({"word": "voice, zzzzz", "mode": "two"}, "ZZZZZ"),
        ({"word": "voice, bitch", "mode": "two"}, "offensive"),
        ({"word": "voice, grape", "mode": "two", "hard": True}, "single board"),
    ],
)
async def test_solve_refuses_a_modes_words_in_private(first, options, reason):
    assert refused(await first.say("solve", **options), reason)


async def test_openers(first):
    reply = await first.say("openers", list="starter", word="jumpy", answers_only=True)
    assert "at most 7.92 bits. This list needs 5.52" in text(reply)
    assert re.search(r"\*\*JUMPY\*\* ranks \d+ of 46", text(reply))
    assert "JUMPY" in reply.attachments[0].description
    assert refused(await first.say("openers", word="bitch"), "offensive")


async def test_openers_are_familiar_unless_asked(first):
    familiar, everything = [await first.say("openers", **o) for o in ({}, {"vocabulary": "all"})]
    assert "Only familiar words" in text(familiar)
    assert "SOARE" not in text(familiar)
    assert "SOARE" in text(everything)


async def test_out_of_time_openers_answers_with_what_it_has(first, monkeypatch):
    for name in ("JOB_SECONDS", "MIN_JOB_SECONDS"):
        monkeypatch.setattr(f"bot.service.workers.{name}", 0)
    reply = await first.say("openers", word="fuzzy", vocabulary="all")
    assert re.search(r"FUZZY\*\* ranks [\d,]+ or below", text(reply))
    assert "the best found" in text(reply)


async def test_letters(first):
    reply = await first.say("letters", list="pets")
    assert re.search(r"^O +2 +0 +2 +0 +0 +0$", text(reply), re.MULTILINE)
    assert "B 1 (33%)" in reply.attachments[0].description
    assert "\nÑ " in text(await first.say("letters", language="es"))


async def test_the_solver_tries_the_better_known_of_two_words_first(first):
    game = text(await first.say("solve", word="unmute"))
    assert "`UNMUTE`" in game
    assert "UNCUTE" not in game


async def test_a_lost_game_says_why_and_points_only_to_a_strategy_that_wins(table, first):
    table.lists["ills"] = HostList(tuple(f"{letter}ills" for letter in "bdfghkmp"))
    await table.restart()
    lost = text(await first.say("solve", word="pills", list="ills", hard=True))
    assert "3 words still fitted on the last try. Hard mode limits" in lost
    assert "optimal" not in lost


async def test_a_word_that_is_not_among_the_openers_is_unranked(first):
    reply = text(await first.say("openers", word="soare", answers_only=True))
    assert re.findall(r"(?m)^ *(1|-) +(\w+)", reply) == [("1", "SLATE"), ("-", "SOARE")]
    assert "**SOARE** is unranked" in reply


@pytest.mark.slow
async def test_a_game_that_only_entropy_play_loses_points_to_the_search(first):
    lost = text(await first.say("solve", word="watch", hard=True))
    assert lost.endswith("The optimal strategy finds it.")
    won = await first.say("solve", word="watch", hard=True, strategy="optimal")
    assert rows(won)[-1] == "🟩" * 5
