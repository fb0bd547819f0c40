import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.cogs.ui.ids import BoardId, read_id, read_plan, write_plan
from bot.engine.game.rules import Mode
from bot.errors import RefusalError
from bot.present.actions import Action
from bot.service.dealer import Options
from bot.service.races import Plan
from tests.cogs.helpers import MISSES, buttons, refused, rows, text


async def test_the_form_repeats_the_board_and_has_an_id_of_its_own(first, second):
    board = await second.type_in(await first.say("newgame"), "crane")
    assert "`CRANE` second" in board.content
    form, other = await first.open(board, "Guess"), await first.open(board, "Guess")
    assert form.modal["components"][0]["content"].startswith("🟨⬛⬛⬛🟩 `CRANE`")
    assert form.modal["custom_id"] != other.modal["custom_id"]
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
    assert refused(await second.press(board, "Hint"), "Only the starter")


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
    assert (shared.ephemeral, shared.content) == (
        False,
        f"{result}\n-# The channel's round, shared by first",
    )
    assert (copied.ephemeral, copied.content, copied.components) == (True, result, [])
    assert "CRANE" in text(await first.press(won, "Review"))
    assert "6 tries left" in (await first.press(won, "Play again")).content
    await first.say("giveup")
    assert "6 tries left" in (await first.press(shared, "Play")).content


async def test_a_lost_hard_round_is_shared_in_its_palette(first):
    await first.say("newgame", hard=True, contrast=True)
    await first.guess("crane")
    copied = await first.press(await first.say("giveup"), "Copy")
    assert copied.content == "Wordguess X/6*\n🟦⬛⬛⬛🟧"


async def test_an_old_board_never_acts_on_a_newer_round(table, first):
    await table.restart(tidy=False)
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
    empty = (await first.say("newgame", players="turns", style="text", **options)).content
    ended = await first.say("giveup")
    assert (await second.press(ended, "Play again")).content == empty
    assert refused(await first.press(ended, "Play again"), "already on")


async def test_a_round_outlives_its_list(table, first):
    table.secret = "zorse"
    await first.say("newgame", list="pets")
    table.lists = {}
    await table.restart()
    await first.guess("horse")
    assert refused(await first.say("hint"), "dictionary")
    won = await first.guess("zorse")
    assert "ZORSE" in text(await first.press(won, "Review"))
    assert refused(await first.press(won, "Play again"), "no longer offered")


@pytest.mark.parametrize(
    "custom_id",
    ["", "old", "wg:dance:1", "wg:guess:x", "wg:hint:-1", "wg:share:AAAA", "wg:guessed:x"],
)
async def test_a_forged_or_outdated_id_gets_a_polite_refusal(table, first, custom_id):
    board = await first.say("newgame")
    stored = table.world.backend.get_message(table.channel.id, board.id)
    stored.components[0]["components"][0]["custom_id"] = custom_id or "wg"
    assert refused(await first.press(board, "Guess"), "no longer works")


@given(st.sampled_from(Action), st.integers(0, 2**63 - 1))
def test_an_id_gives_its_round(action, round_id):
    assert read_id(f"wg:{action}:{round_id}") == (action, str(round_id))
    assert BoardId.read(str(round_id)).round_id == round_id


@pytest.mark.parametrize("payload", ["", "-1", "²", "1\n", "9" * 20, "1:neon:1", "1:text"])
def test_any_other_payload_is_refused(payload):
    with pytest.raises(RefusalError, match="no longer works"):
        BoardId.read(payload)


@pytest.mark.parametrize(
    "options", [Options(), Options("my pets", 8, "es", Mode.ADVERSARY, True, False, True)]
)
def test_options_read_back(options):
    plan = Plan(options, 15, 10, True, 2**63)
    assert read_plan(write_plan(plan)) == plan


@pytest.mark.parametrize(
    "payload",
    [
        pytest.param("full:6:en:two:3:0:1:", id="an earlier release's has fewer fields"),
        pytest.param("full:6:en:two:3:0:1::1:0::more:1", id="a later release's has more"),
    ],
)
def test_a_button_with_another_number_of_fields_is_read(payload):
    assert read_plan(payload) == Plan(Options("full", 6, "en", Mode.TWO, False, True), 3)


@pytest.mark.parametrize("style", ["grid", "picture", "text"])
async def test_nothing_about_a_live_board_depends_on_the_secret_but_its_colors(table, first, style):
    seen = []
    for table.secret in ("voice", "dodge"):
        await first.say("newgame", style=style)
        board = await first.guess(*MISSES[2:3])
        ids = [button["custom_id"].rpartition(":")[0] for button in buttons(board)]
        seen.append((board.content, rows(board), ids, [a.description for a in board.attachments]))
        assert all(
            re.fullmatch(r"wg:\w+:\d+(@1)?", button["custom_id"]) for button in buttons(board)
        )
        await first.say("giveup")
    assert seen[0] == seen[1]
