"""Hint, Review and /solve on several boards and against the adversary."""

import random
import re
from itertools import cycle

import pytest

from bot.engine.words.alphabet import Alphabet
from bot.engine.words.library import HostList
from bot.present.wording.board.limits import MAX_FRAMED, size
from tests.cogs.helpers import LOCALES, label, labels, outside_spoilers, refused, text

TURKISH = Alphabet.of("abcçdefgğhıijklmnoöprsştuüvyz")
HOSTS_WORDS = [
    "hızır",
    "hizir",
    "çiçek",
    "köpek",
    "şeker",
    "güneş",
    "deniz",
    "balık",
    "kitap",
    "kalem",
    "ırmak",
]
MODES = ["two", "four", "eight", "adversary"]


def advised(hint):
    return re.match(r"\*\*Play [`|]+(\w+)", text(hint))[1]


async def follow_hints(player):
    """The finished board, and the words played."""
    played = []
    while True:
        hint = await player.say("hint")
        assert hint.ephemeral
        played.append(advised(hint))
        board = await player.press(hint, "Play it")
        if "Review" in labels(board):
            return board, played


async def with_turkish_list(table):
    table.lists["tr"] = HostList(tuple(HOSTS_WORDS), alphabet=TURKISH, language="")
    await table.restart()


@pytest.mark.parametrize(
    ("mode", "options"),
    [
        ("two", {"list": "tr"}),
        ("adversary", {"list": "tr"}),
        pytest.param("eight", {"list": "tr"}, marks=pytest.mark.slow),
        *(
            pytest.param(mode, options, marks=pytest.mark.slow)
            for mode in MODES
            for options in ({}, {"length": 4}, {"length": 8}, {"language": "es"})
        ),
        pytest.param("adversary", {"hard": True}, marks=pytest.mark.slow),
    ],
    ids=str,
)
async def test_following_the_hints_wins_and_the_review_agrees(table, first, mode, options):
    await with_turkish_list(table)
    await first.say("newgame", mode=mode, private=True, **options)
    board, played = await follow_hints(first)
    review = await first.press(board, "Review")
    assert review.ephemeral
    assert text(review).splitlines()[2].startswith("Excellent play.")
    assert re.search(
        rf"(Solved (all \d|both) boards|Beat the adversary) in {len(played)}", text(review)
    )
    assert "Skill 100" in text(review)
    assert ("There is no luck" in text(review)) == (mode == "adversary")
    for row, word in enumerate(played, 1):
        assert re.search(rf"(?m)^ ?{row} +{word} +{word}$", text(review))


async def test_a_hint_shows_no_secret_outside_a_spoiler(first):
    await first.say("newgame", mode="two")
    await first.guess("crane", "moist")
    hint = await first.say("hint")
    assert "VOICE" in text(hint)
    assert "VOICE" not in outside_spoilers(hint)


@pytest.mark.slow
@pytest.mark.parametrize("mode", ["four", "adversary"])
async def test_hints_are_familiar_unless_all_words_are_asked_for(table, first, mode):
    async def named(**options):
        hint = text(await first.press(await first.say("hint", **options), "Details"))
        return {word.lower() for word in re.findall(r"\b[A-Z]{5}\b", hint)}

    familiar = set(table.app.library.familiar(5))
    await first.say("newgame", mode=mode)
    await first.guess("jumpy")
    assert await named() <= familiar
    assert await named(vocabulary="all") - familiar


@pytest.mark.slow
@pytest.mark.parametrize(
    ("mode", "length", "tries"), [("eight", 8, 13), ("eight", 4, 15), ("adversary", 8, 10)]
)
@pytest.mark.parametrize("style", ["grid", "text"])
async def test_the_longest_replies_fit_in_every_language(table, first, mode, length, tries, style):
    await first.say("newgame", mode=mode, length=length, style=style, private=True)
    rng, replies, locales = random.Random(1), [], cycle(LOCALES.values())
    for _ in range(tries):
        table.locales["first"] = next(locales)
        replies.append(await first.say("hint"))
        word = "".join(rng.choices("abcdeilmnorstu", k=length))
        board = await first.guess(word)
    review = label("Review", table.locales["first"])
    for locale in LOCALES.values():
        table.locales["first"] = locale
        replies.append(await first.press(board, review))
        # The last guess is graded, before the table that repeats it.
        assert word.upper() in text(replies[-1]).partition("```")[0]
    assert max(size(text(reply)) for reply in replies) <= MAX_FRAMED


async def test_a_shared_review_names_no_word(table, first):
    await with_turkish_list(table)
    await first.say("newgame", mode="two", list="tr", private=True)
    board, played = await follow_hints(first)
    shared = await first.press(await first.press(board, "Review"), "Share")
    assert not shared.ephemeral
    assert "Skill 100" in text(shared)
    assert not [word for word in played if word in text(shared)]


@pytest.mark.parametrize("mode", ["two", "adversary"])
async def test_a_round_given_up_is_reviewed(table, first, mode):
    await with_turkish_list(table)
    await first.say("newgame", mode=mode, list="tr", private=True)
    await first.guess("kalem")
    review = await first.press(await first.say("giveup"), "Review")
    assert text(review).splitlines()[1].startswith("Given up. ")
    assert "KALEM" in text(review).split("\n\n")[1]


@pytest.mark.parametrize(
    ("mode", "word", "options", "shown"),
    [
        ("two", "crane, sloth", {}, "`SLOTH` solves board 2"),
        ("two", "crane guano", {}, "a wider one is used"),
        ("four", "sueño,árbol,perro,cielo", {"language": "es"}, "`SUEÑO`"),
        ("two", "HIZIR, hizir", {"list": "tr"}, "**Solving HIZIR, HİZİR**"),
        ("adversary", "kalem", {"list": "tr"}, "No win from that start is shorter."),
        ("adversary", "crane, " * 11, {}, "left out. That is more guesses than"),
        ("adversary", "crane", {"hard": True}, "⬛⬛⬛⬛⬛ `CRANE` 240 left"),
        pytest.param(
            "eight",
            "elephant,mountain,hospital,birthday,sandwich,umbrella,calendar,language",
            {},
            "`LANGUAGE` solves board 8",
            marks=pytest.mark.slow,
        ),
    ],
)
@pytest.mark.slow
async def test_solve_is_public(table, first, mode, word, options, shown):
    await with_turkish_list(table)
    reply = await first.say("solve", mode=mode, word=word, **options)
    assert not reply.ephemeral
    assert shown in text(reply)


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ({"mode": "four", "word": "crane,sloth"}, "Give 4 different words"),
        ({"mode": "two", "word": "crane,crane"}, "Give 2 different words"),
        ({"mode": "two", "word": "crane,slot"}, "Word 2:"),
        ({"mode": "two", "word": "crane,@everyone"}, "Word 2:"),
        ({"mode": "two", "word": "crane,zzzzz"}, "ZZZZZ is in none"),
        ({"mode": "two", "word": "crane,sloth", "hard": True}, "Hard mode needs a single board"),
        ({"mode": "two", "word": "crane,bitch"}, "marked as offensive"),
        ({"mode": "adversary", "word": "bitch"}, "marked as offensive"),
    ],
)
async def test_solve_refuses_in_private(first, options, reason):
    result = await first.run("solve", **options)
    assert refused((result.followups or [result.response])[-1], reason)
    assert not [message for message in first.sees() if not message.ephemeral]
