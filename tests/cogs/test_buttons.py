import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.cogs.support.controls import Action, BoardId, read_custom_id
from bot.errors import RefusalError
from tests.cogs.helpers import MISSES, buttons, refused, rows


async def test_a_guess_through_the_form_posts_a_new_board(first, second):
    empty = await first.say("newgame")
    board = await second.fill(await second.open(empty, "Guess"), "crane")
    assert board.id != empty.id
    assert not board.ephemeral
    assert f"`CRANE` {second.mention}" in board.content
    form = await first.open(board, "Guess")
    assert "Untried: B D" in form.modal["components"][0]["description"]
    assert refused(await first.fill(form, "cran"), "4 letters")


async def test_a_private_board_is_edited_in_place(first):
    board = await first.say("newgame", private=True, style="picture")
    after = await first.fill(await first.open(board, "Guess"), "crane")
    assert after.id == board.id
    (picture,) = after.attachments
    assert "CRANE" in picture.description
    ended = await first.press(after, "Give up")
    assert ended.id == board.id
    assert "VOICE" in ended.content


async def test_the_buttons_follow_the_rules_of_the_commands(first, second):
    board = await first.say("newgame", players="me")
    assert refused(await second.press(board, "Give up"), "Only the round's starter")
    assert refused(await second.press(board, "Guess"), "Only the starter")
    assert refused(await first.press(board, "Hint"), "possible answers left")
    assert not (await first.press(board, "Give up")).ephemeral


async def test_buttons_and_open_forms_work_after_a_restart(table, first):
    empty = await first.say("newgame")
    form = await first.open(empty, "Guess")
    await table.restart()
    assert "CRANE" in (await first.fill(form, "crane")).content
    await first.press(empty, "Hint")
    won = await first.guess("voice")
    await table.restart()

    result = "Wordguess 2/6 (1 hint)\n🟨⬛⬛⬛🟩\n🟩🟩🟩🟩🟩"
    shared, copied = await first.press(won, "Share"), await first.press(won, "Copy")
    assert (shared.ephemeral, shared.content) == (False, f"{result}\n-# Shared by {first.mention}")
    assert (copied.ephemeral, copied.content, copied.components) == (True, result, [])
    assert "Review of VOICE" in (await first.press(won, "Review")).content
    assert "6 tries left" in (await first.press(won, "Play again")).content


async def test_a_lost_hard_round_is_shared_in_its_palette(first):
    await first.say("newgame", hard=True, contrast=True)
    await first.guess("crane")
    copied = await first.press(await first.say("giveup"), "Copy")
    assert copied.content == "Wordguess X/6*\n🟦⬛⬛⬛🟧"


async def test_an_old_board_never_acts_on_a_newer_round(first):
    old = await first.say("newgame")
    form = await first.open(old, "Guess")
    await first.say("giveup")
    new = await first.say("newgame")
    for label in ("Guess", "Hint", "Give up"):
        assert refused(await first.press(old, label), "has ended")
    assert refused(await first.fill(form, "crane"), "has ended")
    assert (await first.say("board")).content == new.content


async def test_play_again_keeps_the_rules_and_never_replaces_a_round(first, second):
    options = {"list": "full", "length": 6, "hard": True, "spellcheck": True, "hints": False}
    empty = await first.say("newgame", players="turns", style="text", **options)
    ended = await first.say("giveup")
    assert (await second.press(ended, "Play again")).content == empty.content
    assert refused(await first.press(ended, "Play again"), "already going")


async def test_a_round_outlives_its_list(table, first):
    table.secret = "zorse"
    await first.say("newgame", list="pets")
    table.lists = {}
    await table.restart()
    await first.guess("horse")
    assert refused(await first.say("hint"), "whole dictionary")
    won = await first.guess("zorse")
    assert "Review of ZORSE" in (await first.press(won, "Review")).content
    assert refused(await first.press(won, "Play again"), "no longer offered")


@pytest.mark.parametrize(
    "custom_id",
    ["", "old", "wg:dance:1", "wg:guess:x", "wg:hint:-1", "wg:share:AAAA", "wg:guessed:1"],
)
async def test_a_forged_or_outdated_id_gets_a_polite_refusal(table, first, custom_id):
    board = await first.say("newgame")
    stored = table.world.backend.get_message(table.channel.id, board.id)
    stored.components[0]["components"][0]["custom_id"] = custom_id or "wg"
    assert refused(await first.press(board, "Guess"), "no longer works")


@given(st.text() | st.builds("wg:{}:{}".format, st.sampled_from(Action), st.text("0189-²\n")))
def test_any_id_names_a_round_or_is_refused(custom_id):
    try:
        action, carried = read_custom_id(custom_id)
        round_id = BoardId.read(carried).round_id
    except RefusalError:
        return
    assert custom_id.startswith(f"wg:{action}:")
    assert round_id == int(custom_id.split(":")[2]) >= 0


@pytest.mark.parametrize("style", ["grid", "picture", "text"])
async def test_nothing_about_a_live_board_depends_on_the_secret_but_its_colors(table, first, style):
    seen = []
    for table.secret in ("voice", "dodge"):
        await first.say("newgame", style=style)
        board = await first.guess(*MISSES[2:3])
        ids = [button["custom_id"].rpartition(":")[0] for button in buttons(board)]
        seen.append((board.content, rows(board), ids, [a.description for a in board.attachments]))
        assert all(button["custom_id"].rpartition(":")[2].isdigit() for button in buttons(board))
        await first.say("giveup")
    assert seen[0] == seen[1]
