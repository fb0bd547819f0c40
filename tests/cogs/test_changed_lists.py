"""Rounds and finished boards whose word has since left the built-in list."""

import shutil

import pytest
from simcord.results import ResponseMessage

from bot.engine.words.alphabet import data_folder
from bot.engine.words.library import Library
from tests.cogs.helpers import labels, refused, text
from tests.released.upgrading import command_of

# Each word, and a guess that leaves no word of `common`.
NOW_AN_INFLECTED_ANSWER = "finer", "fined"
NOW_ONLY_A_GUESS = "filch", "zilch"
NOW_OFFENSIVE = "moron", "boron"
NOW_NO_WORD = "xylek", "xylem"
# FILCH, won with ZILCH FILCH, as each release wrote it with the key "token".
TICKETS = {
    "2d8c154": ["AQgAVgIAAACSpdwEAcS0FOJaMnEtBfWUmR_QJVn_"] * 4,
    "b3de491": [
        '.gKQsUyactPKj[["common",5,6,0,0',
        '.,0,"anyone",1,"random",0,"clas',
        '.sic","en","","",0],"filchzilch',
        '.filch",0,0,0,[["grid",0]],""]',
    ],
}


@pytest.fixture
def start_before_the_change(table, first, tmp_path, monkeypatch):
    async def start(word, near, mode):
        earlier = tmp_path / "data" / "en"
        earlier.mkdir(parents=True)
        shutil.copy(data_folder() / "en" / "dictionary-5.txt", earlier)
        (earlier / "common-5.txt").write_text(f"{word}\nvoice\n" if mode == "two" else word)
        with monkeypatch.context() as patch:
            patch.setattr("bot.engine.words.folder.data_folder", lambda: earlier.parent)
            await table.restart()
            await first.run("newgame", mode=mode, spellcheck=True)
            await first.guess(near)
        await table.restart()
        assert not Library().get("common").has_answer(word)

    return start


async def finish_and_review(player, word, mode):
    won = await player.guess(*(["voice"] if mode == "two" else []), word)
    assert "Review" in labels(won)
    assert "🎉" in text(won)
    assert word.upper() in text(await player.press(won, "Review"))


@pytest.mark.parametrize(
    ("case", "mode"),
    [
        (NOW_ONLY_A_GUESS, "classic"),
        (NOW_AN_INFLECTED_ANSWER, "adversary"),
        pytest.param(NOW_AN_INFLECTED_ANSWER, "classic", marks=pytest.mark.slow),
        pytest.param(NOW_ONLY_A_GUESS, "adversary", marks=pytest.mark.slow),
        pytest.param(NOW_ONLY_A_GUESS, "two", marks=pytest.mark.slow),
    ],
)
async def test_a_round_is_hinted_finished_and_reviewed(start_before_the_change, first, case, mode):
    await start_before_the_change(*case, mode)
    assert "Play it" in labels(await first.say("hint"))
    assert refused(await first.guess("qzqzq"), "QZQZQ")
    await finish_and_review(first, case[0], mode)


@pytest.mark.slow
@pytest.mark.parametrize("mode", ["classic", "adversary", "two"])
@pytest.mark.parametrize("case", [NOW_OFFENSIVE, NOW_NO_WORD])
async def test_a_word_that_advice_may_not_name_still_wins(
    start_before_the_change, first, case, mode
):
    await start_before_the_change(*case, mode)
    assert case[0].upper() not in text(await first.say("hint"))
    await finish_and_review(first, case[0], mode)


@pytest.mark.parametrize("release", TICKETS)
async def test_a_released_ticket_still_opens(table, first, release):
    assert not Library().get("full").has_answer("filch")
    actions = zip(("share", "copy", "review", "again"), TICKETS[release], strict=True)
    buttons = [
        {"type": 2, "style": 2, "label": action, "custom_id": f"wg:{action}:{part}"}
        for action, part in actions
    ]
    backend = table.world.backend
    posted = backend.create_message(
        table.channel.id,
        backend.bot_user.id,
        "The word was **FILCH**.",
        components=[{"type": 1, "components": buttons}],
        interaction_metadata=command_of(first.member),
        broadcast=False,
    )
    board = ResponseMessage(table.world, posted)
    assert "⬛🟩🟩🟩🟩\n🟩🟩🟩🟩🟩" in text(await first.press(board, "share"))
    review = text(await first.press(board, "review"))
    assert "ZILCH" in review
    assert "FILCH" in review
