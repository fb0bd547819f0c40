import pytest

from bot.client.demo.parsing import CommandError, parse


@pytest.mark.parametrize(
    ("text", "name", "options"),
    [
        ("/newgame", "newgame", {}),
        ("  /NewGame \n", "newgame", {}),
        ("／newgame", "newgame", {}),
        ("/guess crane", "guess", {"word": "crane"}),
        ("/ guess\u00a0crane", "guess", {"word": "crane"}),
        ("/guess word:crane", "guess", {"word": "crane"}),
        ("/guess Word: crane ", "guess", {"word": "crane"}),
        ("/guess word", "guess", {"word": "word"}),
        ("/newgame hard:true mode:four", "newgame", {"hard": True, "mode": "four"}),
        ("/newgame hard: False length=6", "newgame", {"hard": False, "length": 6}),
        ("/newgame four hard 6", "newgame", {"hard": True, "mode": "four", "length": 6}),
        ("/newgame mode:FOUR hard", "newgame", {"hard": True, "mode": "four"}),
        ("/assist crane bybbg sloth bbybb", "assist", {"guesses": "crane bybbg sloth bbybb"}),
        ("/assist crane:bybbg hard:yes", "assist", {"guesses": "crane:bybbg", "hard": True}),
        ("/race 5", "race", {"minutes": 5}),
        ("/race 5 minutes:20", "race", {"minutes": 20, "length": 5}),
    ],
)
def test_a_command_typed_in_one_go(simulation, text, name, options):
    assert parse(text, simulation.commands) == (name, options)


@pytest.mark.parametrize(
    ("text", "cause", "correction"),
    [
        ("/gues crane", "no command `/gues`", "/guess crane"),
        ("/geuss crane", "no command `/geuss`", "/guess crane"),
        ("/guesscrane", "no command `/guesscrane`", "/guess crane"),
        ("/new game", "no command `/new`", "/newgame"),
        ("/xyzzy", "no command `/xyzzy`", "/guess xyzzy"),
        ("/crane", "no command `/crane`", "/guess crane"),
        ("/SUEÑO", "no command `/sueño`", "/guess sueño"),
        ("/trace", "no command `/trace`", "/race, /guess trace"),
        ("/xy", "no command `/xy`", "/help"),
        ("/`**x**", "no command `/'**x**`", "/help"),
        ("/", "name after the slash", "/help"),
        ("guess crane", "begins with a slash", "/guess crane"),
        ("!newgame four hard", "begins with a slash", "/newgame four hard"),
        ("/help me", "takes no options", "/help"),
        ("/guess", "Type the word after `/guess`", None),
        ("/guess word:", "`word` takes some text", None),
        ("/guess crane word:sloth", "`word` is given twice", None),
        ("/newgame hard:maybe", "`hard` takes `true` or `false`", None),
        ("/newgame length:9", "`length` takes `4`, `5` or `6`", None),
        ("/newgame hard:true mdoe:four", "Did you mean `mode:`", None),
        ("/newgame please", "`hard`, `length` or `mode`", None),
        ("/race minutes:61", "a whole number from 1 to 60", None),
        ("/race 61", "`minutes` takes a whole number from 1 to 60", None),
    ],
)
def test_a_mistyped_command_is_explained(simulation, text, cause, correction):
    with pytest.raises(CommandError) as raised:
        parse(text, simulation.commands)
    assert cause in str(raised.value)
    assert ", ".join(raised.value.corrections) == (correction or "")


@pytest.mark.parametrize("text", ["hello", "guess what I had", "either/or", "!!!", ""])
def test_chat_is_no_command(simulation, text):
    assert parse(text, simulation.commands) is None
