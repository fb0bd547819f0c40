"""The rounds, buttons and forms that the first release left behind."""

import re
import shutil

import pytest
from simcord.results import ResponseMessage

from tests.released.frozen_files import FIRST, load
from tests.released.upgrading import (
    add_channel,
    add_member,
    command_of,
    everything_shown,
    restart_on_database,
    shown,
    squares,
    submit,
)

RELEASED = load(FIRST / "discord.json")
LIVE, FINISHED, FORMS = RELEASED["live"], RELEASED["finished"], RELEASED["forms"]
STORED_ROUNDS = len({board["channel"] for board in LIVE.values()})
EPHEMERAL = 64


class Upgraded:
    """The server of the frozen database, after its bot was upgraded."""

    def __init__(self, table):
        server = table.world.create_guild(id=RELEASED["server"])
        self.starter = add_member(table, server, "starter", RELEASED["starter"])
        self.guest = add_member(table, server, "guest", RELEASED["guest"])
        ids = sorted({board["channel"] for board in LIVE.values()})
        self.channels = {each: add_channel(table, server, each) for each in ids}

    def seat(self, kind):
        """Who may guess next in the round of that kind, and where."""
        member = self.guest if kind in ("turns", "challenge") else self.starter
        return member, self.channels[LIVE[kind]["channel"]]


def post(table, member, channel, board):
    """Put a message of the release in the channel."""
    backend = table.world.backend
    buttons = [
        {"type": 2, "style": 2, "label": label, "custom_id": custom_id}
        for label, custom_id in board["buttons"].items()
    ]
    message = backend.create_message(
        channel.id,
        backend.bot_user.id,
        board["content"],
        components=[{"type": 1, "components": buttons}],
        flags=EPHEMERAL * board["private"],
        interaction_metadata=command_of(member),
        broadcast=False,
    )
    return ResponseMessage(table.world, message)


async def send(member, channel, form, text):
    return await submit(member, channel, form["id"], {form["field"]: text})


@pytest.fixture
async def upgraded(table):
    upgraded = Upgraded(table)
    await restart_on_database(table, FIRST)
    return upgraded


async def test_every_stored_round_plays_on(table, upgraded):
    assert await table.stored() == STORED_ROUNDS
    for kind in LIVE.keys() - {"own look"}:
        board, (member, channel) = LIVE[kind], upgraded.seat(kind)
        reply = (await member.slash(channel, "board", style="text")).response
        assert board["guess"].upper() in shown(reply), kind
        assert board["secret"].upper() not in shown(reply), kind
        won = await member.slash(channel, "guess", word=board["secret"])
        assert board["secret"].upper() in everything_shown(won, member, channel), kind
        assert won.response.ephemeral == board["private"], kind
    assert await table.stored() == 0


async def test_stored_rounds_keep_their_rules(upgraded):
    async def accepts(member, kind, word):
        channel = upgraded.seat(kind)[1]
        reply = (await member.slash(channel, "guess", word=word)).response
        return not reply.ephemeral

    starter, guest = upgraded.starter, upgraded.guest
    assert not await accepts(starter, "hard", "sloth")
    assert not await accepts(starter, "hard", "xxcxe")
    assert await accepts(starter, "hard", "slice")
    assert not await accepts(starter, "turns", "sloth")
    assert await accepts(guest, "turns", "sloth")
    assert not await accepts(guest, "solo", "sloth")
    assert not await accepts(starter, "challenge", "sloth")
    assert await accepts(guest, "plain", "xxcxe")


def test_merge_reads_the_stored_rounds(wordguess, tmp_path):
    shutil.copy(FIRST / "rounds.db", tmp_path / "released.db")
    result = wordguess("merge", "released.db")
    assert result.status == 0
    assert f"{STORED_ROUNDS} rounds" in result.out


@pytest.mark.parametrize("kind", ["plain", "own look", "private", "daily", "challenge"])
async def test_the_buttons_of_a_live_board(table, upgraded, kind):
    board, (member, channel) = LIVE[kind], upgraded.seat(kind)
    message = post(table, member, channel, board)
    hint = (await member.click(message, label="Hint")).response
    if kind == "daily":
        hint = (await member.click(hint, label="Take a hint")).response
    assert hint.ephemeral
    assert re.search(r"\b[A-Z]{5}\b", shown(hint))
    form = await member.click(message, label="Guess")
    field = form.modal["components"][-1]["component"]["custom_id"]
    won = await member.submit_modal(form, {field: board["secret"]})
    assert board["secret"].upper() in everything_shown(won, member, channel)
    assert await table.stored() == STORED_ROUNDS - 1


@pytest.mark.parametrize("kind", ["plain", "own look", "private"])
async def test_the_give_up_button(table, upgraded, kind):
    board, (member, channel) = LIVE[kind], upgraded.seat(kind)
    result = await member.click(post(table, member, channel, board), label="Give up")
    if await table.stored() == STORED_ROUNDS:
        # A shared round may ask first, and its first button confirms.
        confirm = re.search('"custom_id": "([^"]+)"', shown(result.response))[1]
        result = await member.click(result.response, custom_id=confirm)
    assert "VOICE" in everything_shown(result, member, channel)
    assert await table.stored() == STORED_ROUNDS - 1


@pytest.mark.parametrize("kind", ["plain", "own look", "private"])
async def test_an_open_guess_form(table, upgraded, kind):
    member, channel = upgraded.seat(kind)
    result = await send(member, channel, LIVE[kind]["form"], "voice")
    assert "VOICE" in everything_shown(result, member, channel)
    assert await table.stored() == STORED_ROUNDS - 1


async def test_an_open_challenge_form(table, first):
    await send(first.member, first.channel, FORMS["challenge"], "guano")
    assert await table.stored() == 1
    await table.join("second").guess("guano")
    assert await table.stored() == 0


@pytest.mark.parametrize(
    ("form", "rows", "answer"),
    [("assist", "voile:gggbg", "VOICE"), ("assist, hard, own list", "horse:bgggg", "ZORSE")],
)
async def test_an_open_assist_form(first, form, rows, answer):
    reply = (await send(first.member, first.channel, FORMS[form], rows)).response
    assert reply.ephemeral
    assert answer in shown(reply)


async def test_share_and_copy_on_a_finished_board(table, first):
    for kind, board in FINISHED.items():
        message = post(table, first.member, first.channel, board)
        score = re.search(r"[\dX]/\d", board["result"])[0]
        for label, private in (("Share", False), ("Copy", True)):
            reply = await first.press(message, label)
            assert reply.ephemeral == private, kind
            assert squares(shown(reply)) == squares(board["result"]), kind
            assert score in shown(reply), kind
            assert ("#359" in shown(reply)) == (kind == "daily")


@pytest.mark.parametrize("kind", ["plain", "hard", "own list"])
async def test_review_on_a_finished_board(table, first, kind):
    board = FINISHED[kind]
    reply = await first.press(post(table, first.member, first.channel, board), "Review")
    assert board["secret"].upper() in shown(reply)
    assert board["guess"].upper() in shown(reply)


@pytest.mark.parametrize("kind", ["plain", "private", "long", "own list"])
async def test_play_again_on_a_finished_board(table, first, kind):
    board = FINISHED[kind]
    table.secret = board["secret"]
    reply = await first.press(post(table, first.member, first.channel, board), "Play again")
    assert reply.ephemeral == board["private"]
    assert await table.stored() == 1
    await first.guess(board["secret"])
    assert await table.stored() == 0


async def test_play_again_after_a_challenge_asks_for_a_word(table, first):
    message = post(table, first.member, first.channel, FINISHED["challenge"])
    assert (await first.open(message, "Play again")).modal
