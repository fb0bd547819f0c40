"""On a one-attempt board, a slip of the thumb costs nothing."""

import pytest

from tests.cogs.helpers import labels, refused, rows, text

BUTTONS = ["Play SLOTH", "Play anyway"]


async def daily(player, **options):
    await player.run("daily", **options)
    return player.sees()[-1]


async def race(player, **options):
    return await player.press(await player.say("race", **options), "Play")


async def match(player, **options):
    card = await player.say("race", rounds=2, **options)
    await player.press(card, "Join")
    return await player.press(card, "Start")


@pytest.mark.parametrize("begin", [daily, race, match])
@pytest.mark.parametrize(("label", "played"), [(BUTTONS[0], "SLOTH"), (BUTTONS[1], "SLOHT")])
async def test_a_slip_is_asked_about_and_one_tap_plays_either_word(first, begin, label, played):
    question = await first.type_in(await begin(first), "sloht")
    assert refused(question, "SLOHT is not in the dictionary for English. Did you mean SLOTH?")
    assert labels(question) == BUTTONS
    await first.press(question, label)
    (board,) = (message for message in first.sees() if message.ephemeral)
    assert f"`{played}`" in text(board)
    assert "5 tries left" in text(board)


@pytest.mark.parametrize("secret", ["sloth", "voice"])
async def test_the_question_is_the_same_whatever_the_secret(table, first, secret):
    table.secret = secret
    await race(first)
    assert labels(await first.guess("slpth")) == BUTTONS
    assert labels(await first.guess("voicr"))[0] == "Play VOICE"


@pytest.mark.parametrize("word", ["qzxjv", "soare", "crane"])
async def test_any_word_and_any_other_letters_are_played_at_once(first, word):
    await daily(first)
    assert len(rows(await first.guess(word))) == 1


@pytest.mark.parametrize("private", [False, True])
async def test_other_rounds_never_ask(first, private):
    board = await first.say("newgame", private=private)
    assert "Play " in text(await first.press(board, "Hint"))
    assert len(rows(await first.guess("sloht"))) == 1


async def test_an_organizers_own_words_never_ask(first, second):
    await first.fill(await first.run("race", words=True), "zelda")
    await second.press(second.sees()[0], "Play")
    assert len(rows(await second.guess("sloht"))) == 1


async def test_a_word_that_could_not_be_played_is_not_offered(first):
    await race(first)
    await first.guess("sloth")
    assert len(rows(await first.guess("sloht"))) == 2


async def test_a_slip_is_caught_after_the_question_of_which_board(first):
    await first.say("race")
    question = await first.press(await first.guess("sloht"), "Join the race")
    assert len(rows(await first.press(question, "Play SLOTH"))) == 1


async def test_one_question_never_spends_two_tries(table, first):
    await daily(first)
    question = await first.guess("sloht")
    await table.restart()
    assert len(rows(await first.press(question, "Play SLOTH"))) == 1
    assert refused(await first.press(question, "Play anyway"), "No try was used")


async def test_a_question_goes_when_the_player_types_the_word_again(first):
    await daily(first)
    await first.guess("sloht", "sloth")
    assert "Did you mean" not in "".join(map(text, first.sees()))


@pytest.mark.parametrize("begin", [daily, race])
async def test_the_first_hint_asks_and_the_second_does_not(first, begin):
    board = await begin(first, list="starter", **({"hints": True} if begin is race else {}))
    await first.open(await first.press(board, "Hint"), "Keep playing")
    question = await first.press(board, "Hint")
    assert refused(question, "Your result will show it")
    assert "Play " in text(await first.press(question, "Take a hint"))
    assert "Take a hint?" not in "".join(map(text, first.sees()))
    assert "Play " in text(await first.press(board, "Hint"))
    assert "(2 hints)" in text(await first.press(await first.say("giveup"), "Copy"))


@pytest.mark.parametrize("has_company", [False, True])
async def test_a_daily_without_a_slip_takes_one_reply_for_each_guess(first, second, has_company):
    if has_company:
        await second.say("newgame")
        await second.say("race")
    await daily(first)
    for count, word in enumerate(("crane", "sloth", "moist", "jumpy"), start=1):
        board = await (first.guess(word) if count % 2 else first.type_in(first.sees()[-1], word))
        assert len(rows(board)) == count
