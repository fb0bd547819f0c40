"""The rounds, cards, buttons and forms that the second release left behind."""

import re
import shutil

import pytest
from simcord.results import ResponseMessage

from tests.cogs.conftest import Player
from tests.released.frozen_files import SECOND, load
from tests.released.upgrading import (
    add_channel,
    add_member,
    command_of,
    everything_shown,
    restart_on_database,
    shown,
    squares,
    submit,
    with_id,
)

RELEASED = load(SECOND / "discord.json")
MESSAGES, FORMS, WORDS = RELEASED["messages"], RELEASED["forms"], RELEASED["words"]
HOUR = 3600
# Each has had one guess. These words win it.
LIVE = {
    "live plain": "voice",
    "live hard": "voice",
    "live solo": "voice",
    "live private": "voice",
    "live two": "voice aback",
    "live adversary": "tabby",
    "live spanish": "sueño",
    "live own list": "hound",
    "live challenge": "guano",
    "race board": "voice",
    "two race board": "voice aback",
    "adversary race board": "tabby",
    "daily board": WORDS["daily"],
    "starter daily board": WORDS["starter daily"],
    "old daily board": WORDS["old daily"],
}
FINISHED = ("plain", "hard", "private", "four", "adversary", "own list", "daily", "race")


def buttons(parts):
    for part in parts:
        yield from buttons(part.get("components", ()))
        if part["type"] == 2 and "custom_id" in part:
            yield part


class Upgraded:
    """The server of the frozen database and messages, after its bot was upgraded."""

    def __init__(self, table):
        self.table, backend = table, table.world.backend
        table.now = RELEASED["now"]
        # New ids come from this clock, and must be later than the frozen ones.
        backend.advance_clock(HOUR)
        self.server = table.world.create_guild(id=RELEASED["server"])
        self.members = {
            name: add_member(table, self.server, name, RELEASED[name])
            for name in ("starter", "guest")
        }
        self.members["newcomer"] = self.server.add_member(table.world.create_user("newcomer"))
        ids = sorted({message["channel"] for message in MESSAGES.values()})
        self.channels = {each: add_channel(table, self.server, each) for each in ids}
        self.messages = {name: self._post(message) for name, message in MESSAGES.items()}

    def player(self, near, who=None):
        """The player of that message or form, or another, in its channel."""
        frozen = MESSAGES.get(near) or FORMS[near.removesuffix(" form")]
        member = self.members[who or frozen["user"]]
        return Player(self.table.world, member, self.channels[frozen["channel"]])

    async def click(self, name, label, who=None):
        """All that the player can see afterwards that they could not before."""
        player = self.player(name, who)
        before = {(message.id, shown(message)) for message in player.sees()}
        await player.open(self.messages[name], label)
        return [it for it in player.sees() if (it.id, shown(it)) not in before]

    async def press(self, name, label, who=None):
        return " ".join(map(shown, await self.click(name, label, who)))

    async def send(self, form, *texts):
        player, frozen = self.player(f"{form} form"), FORMS[form]
        typed = dict(zip(frozen["fields"], texts, strict=True))
        result = await submit(player.member, player.channel, frozen["id"], typed)
        return everything_shown(result, player.member, player.channel)

    async def card(self, name):
        await self.table.wait(2)
        return shown(self.messages[name])

    def _post(self, frozen):
        world = self.table.world
        with with_id(self.table, frozen["id"]):
            message = world.backend.create_message(
                frozen["channel"],
                world.backend.bot_user.id,
                frozen["content"],
                components=frozen["components"],
                flags=frozen["flags"],
                interaction_metadata=command_of(self.members[frozen["user"]]),
                broadcast=False,
            )
        return ResponseMessage(world, message)


@pytest.fixture
async def upgraded(table):
    upgraded = Upgraded(table)
    await restart_on_database(table, SECOND)
    await table.wait(2)
    return upgraded


def has_won(text):
    return "🟩" * 5 in text and "wg:share" in text


def prefilled(form):
    return " ".join(
        part["component"].get("value", "")
        for part in form.modal["components"]
        if "component" in part
    )


async def type_in(player, board, word):
    """Through the first button, which is Guess in every language."""
    form = await player.open(board, next(buttons(board.components))["label"])
    field = next(
        it["component"]["custom_id"] for it in form.modal["components"] if "component" in it
    )
    result = await player.member.submit_modal(form, {field: word})
    return everything_shown(result, player.member, player.channel)


async def test_every_live_board_plays_on(upgraded):
    for name, words in LIVE.items():
        player, board = upgraded.player(name), upgraded.messages[name]
        for word in words.split():
            seen = await type_in(player, board, word)
        assert word.upper() in seen, name
        assert has_won(shown(board)), name


@pytest.mark.slow
async def test_stored_rounds_keep_their_rules(upgraded):
    async def accepts(name, who, word):
        return not (await upgraded.player(name, who).guess(word)).ephemeral

    assert not await accepts("live hard", "starter", "sloth")
    assert not await accepts("live hard", "starter", "xxcxe")
    assert not await accepts("live turns", "starter", "sloth")
    assert await accepts("live turns", "guest", "sloth")
    assert not await accepts("live solo", "guest", "sloth")
    assert not await accepts("live challenge", "starter", "sloth")
    assert "from the birds" in shown(await upgraded.player("live challenge").say("board"))


async def test_a_race_carries_on_to_its_ending(table, upgraded):
    assert "🟨⬛⬛⬛🟩" in await upgraded.press("race card", "Play", "guest")
    assert "MOIST" in await upgraded.press("race notice", "Play", "starter")
    await upgraded.press("shared race", "Play", "newcomer")
    won = await upgraded.player("race card", "newcomer").guess("voice")
    assert has_won(shown(won))
    assert "VOICE" in await upgraded.press("finished race", "Others' words")
    card = await upgraded.card("race card")
    assert all(name in card for name in ("starter", "guest", "newcomer"))
    assert "VOICE" not in card

    await table.wait(600)
    assert "VOICE" in await upgraded.card("race card")
    assert "ABACK" in await upgraded.card("two race card")
    assert re.search("guest.*VOICE", await upgraded.card("overdue race card"))


@pytest.mark.parametrize("name", ["race card", pytest.param("race notice", marks=pytest.mark.slow)])
async def test_the_starter_ends_a_race(upgraded, name):
    await upgraded.press("race card", "End", "guest")
    assert "VOICE" not in await upgraded.card("race card")
    await upgraded.press(name, "End", "starter")
    assert "VOICE" in await upgraded.card("race card")


async def test_a_daily_carries_on_with_the_same_word(upgraded):
    for name, word in (
        ("daily card", WORDS["daily"]),
        ("starter daily card", WORDS["starter daily"]),
    ):
        await upgraded.press(name, "Play", "newcomer")
        assert has_won(shown(await upgraded.player(name, "newcomer").guess(word))), name
        card = await upgraded.card(name)
        assert all(player in card for player in ("guest", "newcomer")), name
        assert not re.search(rf"\b{word.upper()}\b", card), name
    assert "AAAAA" in await upgraded.press("shared daily", "Play", "guest")
    assert has_won(await upgraded.press("second daily card", "Play", "starter"))
    assert WORDS["daily"].upper() in await upgraded.press("finished daily", "Others' words")


async def test_a_channel_with_no_card_gets_the_word_of_the_open_ones(upgraded):
    player = upgraded.player("assist", "newcomer")
    await player.run("daily", list="starter")
    assert has_won(shown(await player.guess(WORDS["starter daily"])))


def test_merge_reads_the_stored_rounds(wordguess, tmp_path):
    shutil.copy(SECOND / "rounds.db", tmp_path / "released.db")
    result = wordguess("merge", "released.db")
    assert (result.status, result.err) == (0, "")
    assert re.search(r"\b[1-9]\d rounds", result.out)


@pytest.mark.slow
async def test_the_other_buttons_of_a_live_board(upgraded):
    assert re.search(r"\b[A-Z]{5}\b", await upgraded.press("live hard", "Hint"))
    assert "VOICE" in await upgraded.press("live private", "Give up")
    assert "MOIST" in await upgraded.press("public question", "Play it in public")
    advised = next(buttons(MESSAGES["hint"]["components"]))["custom_id"].rpartition(":")[2]
    assert advised.upper() in await upgraded.press("hint", "Play it")
    assert "VOICE" in await upgraded.press("give up question", "Yes, end it")


@pytest.mark.slow
async def test_open_forms(upgraded):
    assert has_won(await upgraded.send("guess", "voice"))
    assert "🟩🟩🟩⬛🟩" in await upgraded.send("race guess", "voile")
    await upgraded.send("challenge", "sueño", "")
    assert has_won(shown(await upgraded.player("challenge form", "guest").guess("sueño")))


@pytest.mark.slow
async def test_open_forms_of_the_coach(upgraded):
    assert "VOICE" in await upgraded.send("row", "voile gggbg")
    assert "FJORD" in await upgraded.send("assist", "fiord:gbggg")
    assert "SUEÑO" in await upgraded.send("assist es", "dueño:bgggg")
    assert "LATCH" in await upgraded.send("review", "crane batch", "latch")


@pytest.mark.slow
async def test_share_and_copy_on_a_finished_board(upgraded):
    for kind in FINISHED:
        result = MESSAGES[f"shared {kind}"]["content"]
        for label, private in (("Share", False), ("Copy", True)):
            (reply,) = await upgraded.click(f"finished {kind}", label)
            assert reply.ephemeral == private, kind
            assert squares(shown(reply)) == squares(result), kind
            assert re.search(r"[\dX]/\d+", result)[0] in shown(reply), kind
            assert ("#359" in shown(reply)) == (kind == "daily")


@pytest.mark.slow
async def test_review_on_a_finished_board(upgraded):
    for kind, guess in {"plain": "CRANE", "four": "CRANE", "adversary": "CRANE"}.items():
        assert guess in await upgraded.press(f"finished {kind}", "Review"), kind
    assert "TABBY" in await upgraded.press("finished own list", "Review")
    assert "MOIST" in await upgraded.press("finished race", "Review")


@pytest.mark.parametrize(
    ("message", "label"),
    [("finished", "Play again"), pytest.param("shared", "Play", marks=pytest.mark.slow)],
)
async def test_another_round_like_a_finished_one(table, upgraded, message, label):
    for kind, secret in {"plain": "voice", "hard": "planet", "own list": "zorse"}.items():
        table.secret = secret
        board = (await upgraded.click(f"{message} {kind}", label))[-1]
        await type_in(upgraded.player(f"{message} {kind}"), board, secret)
        assert has_won(shown(board)), kind


@pytest.mark.slow
async def test_race_again(table, upgraded):
    table.secret, player = "planet", upgraded.player("ended race", "guest")
    card = (await upgraded.click("ended race", "Race again", "guest"))[-1]
    assert f"<t:{table.now + 180:.0f}:" in shown(card)
    await player.open(card, "Play")
    await player.guess("plants")
    assert "Hard mode" in shown(await player.guess("bridge"))
    assert has_won(shown(await player.guess("planet")))


@pytest.mark.slow
async def test_the_coachs_buttons(upgraded):
    async def opened(name, label):
        return await upgraded.player(name).open(upgraded.messages[name], label)

    assert (await opened("assist", "Add row")).modal
    assert "crane" in prefilled(await opened("assist", "Edit rows")).lower()
    assert "watch" in prefilled(await opened("assist lost", "Review")).lower()
    assert (await opened("assist refused", "Try again")).modal
    assert (await opened("finished challenge", "Play again")).modal
    for name in ("review plain", "review four", "review elsewhere"):
        (shared,) = await upgraded.click(name, "Share")
        assert not shared.ephemeral, name
        assert re.search(r"[\dX]/\d", shown(shared)), name
    assert squares(shown(shared)) == ["🟨⬛⬛⬛🟩", "⬛🟩🟩⬛⬛", "🟩🟩🟩🟩🟩"]
