"""What the dictionaries accept, as players meet it."""

import pytest

from bot.engine.words.library import Library
from tests.cogs.helpers import refused, rows, text


@pytest.mark.parametrize(
    ("language", "word"),
    [
        ("de", "audio"),
        ("es", "sushi"),
        ("pt", "email"),
        ("it", "drone"),
        ("fr", "covid"),
        ("nl", "foto's"),
        ("nl", "auto’s"),
    ],
)
async def test_spellcheck_accepts_everyday_words(first, language, word):
    await first.say("newgame", language=language, spellcheck=True)
    assert refused(await first.guess("qzqzq"), "QZQZQ")
    assert len(rows(await first.guess(word))) == 1


@pytest.mark.parametrize(
    ("language", "guesses", "fits"),
    [("it", "carie:bbyyg rione:yybbg udire:bygyg", "IRIDE"), ("nl", "foros:ggbgg", "FOTO")],
)
async def test_another_games_answer_fits(first, language, guesses, fits):
    assert fits in text(await first.say("assist", language=language, guesses=guesses))


async def test_an_attested_word_does_not_decide_the_language(table, first):
    await table.restart(language="it")
    table.locales["first"] = "en-US"
    assert "brook" in Library(language="it").attested(5)
    solved = await first.say("solve", word="brook")
    assert "🟩🟩🟩🟩🟩" in text(solved)
