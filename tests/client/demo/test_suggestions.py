from functools import partial

import pytest
from discord import Locale

from bot.client.demo.chat import Chat
from bot.client.demo.suggestions import suggest


@pytest.fixture
def complete(simulation, midnight):
    return partial(Chat(simulation, midnight).complete, "Fox")


@pytest.mark.parametrize(
    ("text", "completions"),
    [
        ("/", ["/newgame ", "/guess ", "/assist ", "/race ", "/schedule ", "/help "]),
        ("/N", ["/newgame "]),
        ("/newgame ", ["/newgame hard:", "/newgame length:", "/newgame mode:"]),
        ("/newgame mode:four l", ["/newgame mode:four length:"]),
        ("/newgame hard:true h", []),
        ("/newgame hard:", ["/newgame hard:true ", "/newgame hard:false "]),
        ("/newgame mode:f", ["/newgame mode:four "]),
        ("/assist crane bybbg h", ["/assist crane bybbg h", "/assist crane bybbg hard:"]),
        ("/schedule timezone:b", ["/schedule timezone:Europe/Berlin "]),
        ("/schedule timezone: new y", ["/schedule timezone:America/New_York "]),
        ("/schedule timezone:x", ["/schedule timezone:x"]),
        ("/schedule timezone:UTC ", ["/schedule timezone:UTC hard:"]),
        ("/schedule timezone:UTC h", ["/schedule timezone:UTC hard:"]),
        ("/nothing ", []),
        ("hello", []),
    ],
)
async def test_completions(simulation, complete, text, completions):
    found = await suggest(text, simulation.commands, Locale.american_english, complete)
    assert [each.text for each in found] == completions


async def test_descriptions_follow_the_language(simulation, complete):
    [found] = await suggest("/g", simulation.commands, Locale.spain_spanish, complete)
    assert found.description == "Prueba una palabra."
