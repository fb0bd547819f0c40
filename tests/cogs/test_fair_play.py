from tests.cogs.helpers import refused, text


async def test_a_setter_may_not_guess_their_word_after_forget(table, first, second):
    board = await first.fill(await first.run("challenge"), "organ")
    await first.say("forget")
    table.now += table.settings.game.idle_hours * 3600 - 1
    await second.guess("crane")
    table.now += 3600
    board = first.sees()[-1]
    for reply in (
        await first.guess("organ"),
        await first.say("hint"),
        await first.press(board, "Guess"),
    ):
        assert refused(reply, "You set this word")
    assert "second got it in 2" in text(await second.guess("organ"))


async def test_solve_is_off_in_the_mode_of_a_race_without_hints(table, first, second):
    await first.press(await first.say("race", list="starter", mode="adversary"), "Play")
    line = {"word": "voice", "list": "starter", "mode": "adversary"}
    here, first.channel = first.channel, table.server.create_text_channel("other")
    assert refused(await first.say("solve", **line), "so /solve is too")
    assert not (await first.say("solve", word="voice", list="starter")).ephemeral
    assert not (await second.say("solve", **line)).ephemeral
    first.channel = here
    await first.say("giveup")
    assert not (await first.say("solve", **line)).ephemeral


async def test_solve_is_on_in_a_race_with_hints(first):
    await first.press(await first.say("race", list="starter", hints=True), "Play")
    assert not (await first.say("solve", word="voice", list="starter")).ephemeral
