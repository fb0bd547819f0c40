import asyncio
import re
from unittest.mock import Mock

import pytest

from bot.engine.game import adversary
from bot.engine.game.rules import LENGTHS, TRIES, Mode
from bot.engine.words.alphabet import Alphabet
from bot.engine.words.library import HostList
from bot.errors import RefusalError
from bot.service.dealer import Options
from bot.service.seat import Seat
from bot.storage.saved import Place
from tests.cogs.helpers import labels, refused, revealed, rows, text


async def test_hard_mode_names_what_was_missed(table, first):
    table.secret = "cynic"
    await first.say("newgame", hard=True)
    await first.guess("cecum")
    assert refused(await first.guess("candy"), "use C twice")
    assert refused(await first.guess("yucca"), "keep C in position 1")
    assert "4 tries left" in (await first.guess("civic")).content


async def test_spellcheck(table, first):
    await first.say("newgame")
    assert rows(await first.guess("aaaaa"))
    await first.say("giveup")
    await table.restart(spellcheck=True)
    await first.say("newgame")
    assert refused(await first.guess("aaaaa"), "not in the dictionary")
    assert "4 tries left" in (await first.guess("guano", "zorse")).content


@pytest.mark.parametrize("length", LENGTHS)
@pytest.mark.slow
async def test_every_length_plays_with_hints_and_a_review(table, first, length):
    answers = table.app.library.get("common", length).answers
    assert f"{TRIES[length]} tries left" in (await first.say("newgame", length=length)).content
    assert refused(await first.guess("a" * (length + 1)), f"needs {length}")
    assert len(rows(await first.guess(answers[-1]))[0]) == length
    assert re.search(f"[A-Z]{{{length}}}", text(await first.say("hint")))
    won = await first.guess(table.secret if length == 5 else answers[0])
    assert (await first.press(won, "Copy")).content.startswith(f"Wordguess 2/{TRIES[length]}")
    assert answers[-1].upper() in text(await first.press(won, "Review"))


async def test_a_list_without_that_length_is_refused(first):
    assert refused(await first.say("newgame", list="starter", length=6), "no words of 6 letters")


async def test_a_private_round_takes_its_players_commands(table, first, second):
    public = await second.say("newgame")
    table.secret = "jumpy"
    private = await first.say("newgame", private=True)
    assert refused(private, "6 tries left")
    assert refused(await first.guess("crane"), "⬛⬛⬛⬛⬛")
    assert refused(await first.say("board"), "CRANE")
    assert refused(await first.say("newgame", private=True), "already have a private round")
    await first.say("hint")
    assert not rows(public)

    through_the_form = await first.fill(await first.open(public, "Guess"), "sloth")
    assert not through_the_form.ephemeral
    ended = await first.press(await first.say("giveup"), "My private round")
    assert refused(ended, "JUMPY")
    assert "(1 hint)" in (await first.press(ended, "Copy")).content
    assert "SLOTH" in (await first.say("board")).content


async def test_a_challenge(first, second):
    board = await first.fill(await first.run("challenge"), "Guano")
    assert not board.ephemeral
    assert "guano" not in str((board.content, board.components)).lower()
    assert refused(await first.guess("crane"), "You set this word")
    assert refused(await first.say("hint"), "You set this word")
    await second.guess("piano", "llano")
    assert "GUANO" in text(await second.say("hint"))
    won = await second.guess("guano")
    assert "first set this word" in (await first.press(won, "Share")).content
    assert "set this word" not in (await second.press(won, "Share")).content
    again = await second.fill(await second.open(won, "Play again"), "rabbit")
    assert "second set the word" in again.content
    assert "6 letters" in again.content


@pytest.mark.parametrize(
    ("typed", "reason"),
    [("zzzzz", "not in the dictionary"), ("cat", "needs 4 to 8"), ("bitch", "offensive")],
)
async def test_a_challenge_needs_a_fair_word(table, first, typed, reason):
    assert refused(await first.fill(await first.run("challenge"), typed), reason)
    assert await table.stored() == 0


async def test_a_challenge_never_replaces_a_round(first, second):
    form = await first.run("challenge")
    await second.say("newgame")
    assert refused(await first.fill(form, "guano"), "already on")
    assert refused(await first.say("challenge"), "already on")


async def test_modes_that_need_company_are_refused_without_it(first):
    alone = first.member.user
    assert refused((await alone.slash("challenge")).response, "needs other players")
    assert refused((await alone.slash("newgame", players="turns")).response, "needs other players")
    assert refused(await first.say("newgame", players="turns", private=True), "other players")


async def test_taking_turns(first, second):
    await first.say("newgame", players="turns")
    await first.guess("crane")
    assert refused(await first.guess("sloth"), "someone else guesses next")
    await second.guess("sloth")
    assert len(rows(await first.guess("jumpy"))) == 3


async def test_only_the_starter_plays_while_others_watch(first, second):
    await first.say("newgame", players="me")
    assert refused(await second.guess("crane"), "Only the starter")
    assert refused(await second.say("hint"), "Only the starter")
    assert not (await first.guess("crane")).ephemeral


async def test_hints_off_for_a_round(first, second):
    assert labels(await first.say("newgame", hints=False)) == ["Guess", "Give up"]
    assert refused(await first.say("hint"), "Hints are off")
    assert refused(await second.say("assist", guesses="crane:ybbbg"), "/assist is too")


async def test_hints_off_for_the_bot(table, first):
    board = await first.say("newgame")
    form = await first.run("assist")
    await table.restart(hints=False)
    assert refused(await first.press(board, "Hint"), "turned hints off")
    assert refused(await first.say("assist"), "/assist is too")
    assert refused(await first.fill(form, "crane:ybbbg"), "/assist is too")
    await first.say("giveup")
    assert "VOICE" in text(await first.say("assist", guesses="voile:gggbg"))
    assert refused(await first.say("newgame", hints=True), "turned hints off")


async def test_a_challenge_takes_a_hosts_word_and_a_clue(table, first, second):
    for word in ("zorse", "hound"):
        board = await first.fill(await first.run("challenge"), word, "**Stripes** @everyone")
        assert r"Clue: \*\*Stripes\*\* \@everyone" in board.content
        assert f"{word}:" not in (await second.guess(word)).content


@pytest.mark.parametrize(("clue", "reason"), [("Guano, of course", "away"), ("for kikes", "slur")])
async def test_a_clue_is_screened(table, first, clue, reason):
    assert refused(await first.fill(await first.run("challenge"), "guano", clue), reason)
    assert await table.stored() == 0


async def test_a_list_of_mixed_lengths_deals_them_all(table, first):
    table.lists = {"zoo": HostList(("lion", "tiger", "giraffe"))}
    await table.restart()
    table.secret = "giraffe"
    await first.say("newgame", list="zoo")
    ended = await first.say("giveup")
    assert revealed(ended) == "giraffe"
    assert "giraffe:" not in ended.content
    table.secret = "lion"
    assert "4 letters" in (await first.press(ended, "Play again")).content
    await first.say("giveup")
    await first.say("newgame", list="zoo", length=5)
    await first.press(await first.say("giveup"), "Play again")
    assert revealed(await first.say("giveup")) == "tiger"


@pytest.mark.parametrize(("mode", "tries"), [("two", 7), ("four", 9), ("eight", 13)])
async def test_several_boards_play_to_a_win_across_a_restart(table, first, mode, tries):
    assert f"{tries} tries left" in text(await first.say("newgame", mode=mode))
    await table.restart()
    for word in ("voice", *table.app.library.get("common").answers[: tries - 6]):
        board = await first.guess(word)
    assert f"boards solved in {tries - 5}" in text(board)
    assert text(await first.press(board, "Copy")).startswith(f"Wordguess {tries - 5}/{tries}")
    assert f"{tries} tries left" in text(await first.press(board, "Play again"))


async def test_combinations_without_a_meaning_are_refused(first):
    assert refused(await first.say("newgame", mode="two", hard=True), "needs a single board")
    assert refused(await first.say("race", mode="four", list="pets"), "needs a word of its own")
    assert refused(await first.say("newgame", list="pets", language="es"), "no words in that")


async def test_the_adversary_dodges_and_keeps_its_rows_across_a_restart(table, first):
    table.secret = "hound"
    await first.say("newgame", mode="adversary", list="pets")
    before = rows(await first.guess("hound"))
    assert before == ["⬛" * 5]
    await table.restart()
    won = await first.guess("tabby")
    assert rows(won) == [*before, "🟩" * 5]
    assert text(await first.press(won, "Copy")).startswith("Wordguess 2/10 · adversary")


async def test_an_answer_is_revealed_with_its_accents_and_no_english_definition(table, first):
    table.secret = "arbol"
    await first.say("newgame", language="es", spellcheck=True)
    assert (await first.guess("crwth")).ephemeral
    assert rows(await first.guess("sueño"))
    assert "**ÁRBOL**" in text(await first.guess("Árbol"))
    await first.fill(await first.run("challenge", language="es"), "canon")
    assert "canon:" not in text(await first.say("giveup"))


async def test_a_hosts_own_alphabet_from_the_deal_to_the_ticket(table, first):
    turkish = Alphabet.of("abcçdefgğhıijklmnoöprsştuüvyz")
    table.lists = {"türkçe": HostList(("hızır", "köpek"), (), turkish, "")}
    await table.restart()
    await first.say("newgame", list="türkçe")
    assert rows(await first.guess("hizir")) == ["🟩⬛🟩⬛🟩"]
    won = await first.guess("HIZIR")
    assert "`HİZİR`" in text(won)
    assert len(rows(await first.press(won, "Copy"))) == 2


async def test_with_auto_the_words_follow_the_starters_discord(table, first, second):
    await table.restart(language="auto")
    table.locales |= {"first": "pt-BR", "second": "ja"}
    assert "Português" in text(await first.say("newgame"))
    await first.say("giveup")
    await second.say("newgame")
    assert revealed(await second.say("giveup")) == "voice"


async def test_guesses_at_once_are_each_scored_twice_at_most(table, first, monkeypatch):
    await first.say("newgame", mode="adversary")
    monkeypatch.setattr(adversary, "dodge", dodge := Mock(wraps=adversary.dodge))
    place = Place(first.channel.id, None, None)
    guesses = [
        table.app.rounds.guess(Seat(place, number, "Player", "en-US"), f"zqzq{letter}")
        for number, letter in enumerate("abcdefghijklmnopqrst", 1)
    ]
    results = await asyncio.gather(*guesses, return_exceptions=True)
    assert sum(isinstance(each, RefusalError) for each in results) == 10
    assert dodge.call_count <= 2 * len(guesses)


async def test_a_match_on_mixed_lengths_deals_only_lengths_with_enough_words_left(table):
    words = ("bear", "camel", "lion", "giraffe", "tiger", "wolf")
    table.lists, table.secret = {"zoo": HostList(words)}, None
    await table.restart()
    options = Options("zoo", mode=Mode.TWO)
    _, dealt = table.app.dealer.for_rounds(2, options, "")
    assert sorted(map(len, set(dealt))) == [4, 4, 5, 5]
    with pytest.raises(RefusalError, match="too few words"):
        table.app.dealer.for_rounds(3, options, "")
