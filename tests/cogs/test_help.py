import re

import pytest

from bot.engine.words.library import Library
from bot.look import Look, Style
from bot.present.i18n import translated
from bot.present.markup import DiscordMarkup
from bot.present.wording.help import help_screen, help_topics
from tests.cogs.helpers import LOCALES, buttons, rows, text

TOPICS = list(help_topics(DiscordMarkup(Look())))


class LongestIds(dict):
    def __contains__(self, name):
        return True

    def __missing__(self, name):
        return 2**64 - 1


async def read(player, lesson, topic):
    menu = buttons(lesson)[-1]["custom_id"]
    return (await player.member.select(lesson, [topic], custom_id=menu)).response


@pytest.mark.parametrize("look", [Look(), Look(contrast=True), Look(Style.TEXT)])
@pytest.mark.parametrize("language", LOCALES)
def test_it_opens_short_and_every_topic_fits_a_message(language, look):
    with translated(language):
        screens = [help_screen(each, DiscordMarkup(look), [], LongestIds()) for each in TOPICS]
    assert len(screens[0].text) < 700
    assert max(len(screen.text) for screen in screens) < 2000
    assert max(len(label) for _, label in screens[0].blocks[-1].choices) <= 100


@pytest.mark.parametrize("language", LOCALES)
def test_the_examples_are_words_of_the_readers_language(language):
    with translated(language):
        topics = help_topics(DiscordMarkup(Look()))
    opening, repeats = "\n".join(topics["rules"]), "\n".join(topics["tips"])
    words = re.findall(r"\b[A-Z]{5}\b", opening + repeats)
    assert len(words) == 4
    assert all(Library().in_language(language).is_word(word.lower()) for word in words)
    assert set(re.search("[🟩🟨⬛]{5}", opening)[0]) == set("🟩🟨⬛")
    colors, guess = re.search("([🟩🟨⬛]{5}) `(.{5})`", repeats).groups()
    doubled = [
        color for color, letter in zip(colors, guess, strict=True) if guess.count(letter) > 1
    ]
    assert doubled.count("⬛") == 1 < len(doubled)


async def test_the_menu_leads_to_every_command_and_each_can_be_tapped(table, first):
    lesson = await first.say("help")
    assert (lesson.ephemeral, rows(lesson)) == (True, ["🟩🟨🟩⬛⬛"])
    everything = ""
    for topic in TOPICS:
        everything += text(await read(first, lesson, topic))
    assert len(first.sees()) == 1
    registered = await table.world.bot.tree.fetch_commands()
    assert set(re.findall(r"</\w+:\d+>", everything)) == {
        command.mention for command in registered if command.name != "help"
    }
    assert not re.search("(?<!<)/[a-z]", everything)
    for option in ("`rounds`", "`words`", "`day`", "b is gray"):
        assert option in everything


@pytest.mark.parametrize(
    ("label", "shown", "is_private"),
    [
        ("New round", "Find the 5-letter word", False),
        ("Today's word", "Wordguess daily #", True),
        ("Race", "Wordguess race", False),
    ],
)
async def test_its_buttons_start_a_game(first, label, shown, is_private):
    await first.open(await first.say("help"), label)
    assert shown in text(first.sees()[-1])
    assert first.sees()[-1].ephemeral == is_private


async def test_a_race_from_help_has_no_hints_like_any_other(first):
    card = await first.press(await first.say("help"), "Race")
    assert "no hints" in text(await first.press(card, "Play"))
