import re
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from bot.config import Settings, load_settings, read_settings
from bot.config.connection import with_connection
from bot.config.lists import load_library
from bot.config.schema import SECTIONS
from bot.engine.words.wordlist import Vocabulary
from bot.errors import SetupError
from bot.look import Style
from tests.reference import ROOT

KEYS = {name: list(model.model_fields) for name, model in SECTIONS.items()}
EXAMPLE = ROOT / "config.example.toml"
OWN = "[lists.own]\nanswers = 'own.txt'\n"


def written(content, name="host/bot.toml"):
    path = Path(name)
    path.parent.mkdir(exist_ok=True)
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return path


def connection(content="", environ=None, **flags):
    problems = []
    chosen = with_connection(load_settings(written(content)), environ or {}, problems, **flags)
    return chosen.discord, problems


def test_the_example_shows_the_defaults():
    assert load_settings(EXAMPLE) == Settings(source=EXAMPLE)


def test_the_example_has_every_key_and_works_with_all_of_them_on():
    text = re.sub(r"^# (\w+ = |\[lists)", r"\1", EXAMPLE.read_text("utf-8"), flags=re.MULTILINE)
    assert set(re.findall(r"^(\w+) = ", text, re.MULTILINE)) == {
        key for keys in KEYS.values() for key in keys
    }
    assert load_settings(written(text)).metrics.port == 9100


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
def test_any_editors_file(encoding, ending):
    content = ending.join(["# café", "[game]", "contrast\u00a0= true", ""]).encode(encoding)
    assert load_settings(written(content)).game.contrast


@pytest.mark.parametrize(
    "pasted",
    ["a.b-c", " a.b-c ", '"a.b-c"', "Bot a.b-c", ' "bot  a.b-c" ', "“a.b-c”", 'Bot "a.b-c"'],
)
def test_a_token_as_it_gets_pasted(pasted):
    assert connection(f"[discord]\ntoken = '{pasted}'")[0].token == "a.b-c"
    assert connection(f'[discord]\ntoken = "{pasted}" # mine')[0].token == "a.b-c"
    assert connection(f"[discord]\ntoken = {pasted}")[0].token == "a.b-c"
    assert connection(environ={"DISCORD_TOKEN": pasted + "\r\n"})[0].token == "a.b-c"


@pytest.mark.parametrize("token", ["", " ", "...", "Bot "])
def test_a_placeholder_is_no_token(token):
    (problem,) = connection(f'[discord]\ntoken = "{token}"')[1]
    assert "DISCORD_TOKEN" in problem


@pytest.mark.parametrize(
    "token", ["your-token", "YOUR_BOT_TOKEN", "token-here", "<token>", "$TOKEN"]
)
def test_a_guides_placeholder_is_named(token):
    (in_file,) = connection(f'[discord]\ntoken = "{token}"')[1]
    (in_variable,) = connection(environ={"DISCORD_TOKEN": token})[1]
    assert in_file.startswith("discord.token holds a placeholder")
    assert in_variable.startswith("DISCORD_TOKEN holds a placeholder")
    assert not connection(f'[discord]\ntoken = "{token}"', {"DISCORD_TOKEN": "a.your-token.c"})[1]


@pytest.mark.parametrize(
    "line", ["DISCORD_TOKEN=hush", 'export DISCORD_TOKEN="hush"', "TOKEN=hush"]
)
def test_a_token_in_a_dotenv_file_is_pointed_out(line):
    written("OTHER=1\nDISCORD_TOKEN=\n", ".env")
    assert ".env" not in connection()[1][0]
    written(f"OTHER=1\n{line}\n", ".env")
    (problem,) = connection()[1]
    assert "./.env has one" in problem
    assert "hush" not in problem


def test_a_wrong_value_is_named_once():
    content = '[discord]\ntoken = "a b"\nshard_count = 0\nshard_ids = [1]'
    settings, problems = read_settings(written(content))
    with_connection(settings, {}, problems)
    assert len(problems) == 2


def test_names_in_any_case():
    game = load_settings(
        written(
            '[game]\ndefault_list = "Common"\nstyle = " Text"\nlanguage = "AUTO"\n'
            'vocabulary = "All"\ntimezone = "america/new york"'
        )
    ).game
    assert (game.default_list, game.language, game.timezone) == (
        "common",
        "auto",
        "America/New_York",
    )
    assert (game.style, game.vocabulary) == (Style.TEXT, Vocabulary.ALL)
    assert isinstance(game.style, Style)
    assert load_settings(written(f'[game]\ndefault_list = "OWN"\n{OWN}')).game.default_list == "own"


@pytest.mark.parametrize(
    ("keys", "listed", "word", "revealed", "language"),
    [
        ("", "Naïve", "naive", "naïve", "en"),
        ("language = 'es'", "CAÑÓN", "cañon", "cañón", "es"),
        ("letters = 'abcçdefgğhıijklmnoöprsştuüvyz'", "HIZIR", "hızır", "hızır", ""),
        ("letters = 'l, o, p, ö'\ncapitals = 'L O P Ö'", "PÖLLÖ", "pöllö", "pöllö", ""),
    ],
)
def test_a_list_in_its_own_alphabet(keys, listed, word, revealed, language):
    written(listed, "host/own.txt")
    library = load_library(load_settings(written(OWN + keys)).lists, pytest.fail)
    words = library.get("own")
    assert (words.answers, words.language) == ((word,), language)
    assert library.spelling(word, "own") == revealed


def test_secrets_are_not_printed():
    content = '[discord]\ntoken = "hush1"\n[game]\ndaily_secret = "hush2"'
    assert "hush" not in repr(load_settings(written(content)))
    assert "hush" not in str(read_settings(written('[discord]\ntoken = "hush hush"'))[1])


def test_flags_win_over_the_environment_and_that_over_the_file():
    content = '[discord]\ntoken = "file"\nshard_count = 2\nshard_ids = [0]'
    environ = {"DISCORD_TOKEN": "env", "WORDGUESS_SHARD_COUNT": "4", "WORDGUESS_SHARD_IDS": "2, 3"}
    discord, problems = connection(content, environ, shard_count="8")
    assert (discord.token, discord.shard_count, discord.shard_ids) == ("env", 8, (2, 3))
    assert not problems


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ({"shard_ids": "0"}, "needs discord.shard_count"),
        ({"shard_count": "2", "shard_ids": "2"}, "from 0 to 1"),
        ({"shard_count": "two", "shard_ids": "0"}, "--shard-count must be a whole number"),
    ],
)
def test_impossible_shards(flags, message):
    (problem,) = connection(environ={"DISCORD_TOKEN": "t"}, **flags)[1]
    assert message in problem


def test_where_the_file_is_looked_for():
    assert load_settings(None, {}).source is None
    here, named, given = (written("", name) for name in ("config.toml", "a.toml", "b.toml"))
    assert load_settings(None, {}).source == here
    assert load_settings(None, {"WORDGUESS_CONFIG": "a.toml"}).source == named
    assert load_settings(given, {"WORDGUESS_CONFIG": "a.toml"}).source == given
    with pytest.raises(SetupError, match=r"c\.toml does not exist"):
        load_settings(Path("c.toml"))


def test_relative_paths_start_at_the_files_folder():
    loaded = load_settings(written('[storage]\npath = "r.db"\n[lists.pets]\nanswers = "p.txt"'))
    assert loaded.database == Path("host/r.db").absolute()
    assert loaded.lists[0].answers == Path("host/p.txt").absolute()


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("[game]\nspelcheck = true", "game.spelcheck is not a known key. Did you mean spellcheck?"),
        ("[gmae]", "Did you mean [game]?"),
        ('token = "t"', "Did you mean token under [discord]?"),
        ("[game]\nport = 1", "Did you mean port under [metrics]?"),
        ("[game]\nhard = true", "The choices are: default_list"),
        ("[storage]\nzzz = 1", "The choices are: path."),
        ('[game]\nhints = "no"', "game.hints must be true or false"),
        ("[game]\nidle_hours = 0", "game.idle_hours must be a number of hours above 0"),
        ("[game]\nidle_hours = nan", "game.idle_hours must be"),
        ('[game]\nstyle = "art"', 'game.style must be "grid", "picture", "text" or "tiles"'),
        ('[game]\nlanguage = "english"', 'game.language must be "en", '),
        ('[game]\ntimezone = "Mars/Olympus"', "game.timezone must be the name of a time zone"),
        ('[game]\ntimezone = "../../etc"', "game.timezone must be"),
        ('[game]\ntimezone = "Europe"', "game.timezone must be"),
        ('[game]\nvocabulary = "big"', 'game.vocabulary must be "familiar" or "all"'),
        ("[game]\ntidy = 1", "game.tidy must be true or false"),
        (f"{OWN}language = 'tr'", "lists.own.language must be"),
        (f"{OWN}letters = 'aab'", "lists.own.letters must be 2 to 48 different letters"),
        (f"{OWN}letters = 'ABC'\ncapitals = 'ABC'", "lists.own.letters must be"),
        (f"{OWN}letters = 'abc'\ncapitals = 'AB'", "lists.own.capitals must be"),
        (f"{OWN}capitals = 'AB'", "lists.own.capitals needs lists.own.letters"),
        (f"{OWN}letters = 'abc'\nlanguage = 'en'", "lists.own has both language and letters"),
        ('[game]\ndefault_list = "pets"', "game.default_list must be one of: common, full"),
        ("[metrics]\nport = true", "metrics.port must be a whole number"),
        ("[discord]\nguild_ids = 5", "discord.guild_ids must be a list"),
        ('[discord]\napi_url = "example.org"', "discord.api_url must be an address"),
        ('[storage]\npath = "C:\\temp\\rounds.db"', "'single quotes'"),
        ("[lists.pets]", "lists.pets.answers is missing"),
        ('[lists.common]\nanswers = "a"', "name of a built-in list"),
        ('[lists."@everyone"]\nanswers = "a"', "needs a name of up to 32 letters"),
        ("game = 1", "game must be a section"),
    ],
)
def test_a_mistake_is_named_with_its_key(content, message):
    (problem,) = read_settings(written(content))[1]
    assert message in problem


def test_broken_toml_is_named_with_its_line():
    with pytest.raises(SetupError, match=r"bot\.toml is not valid TOML.*line 2"):
        load_settings(written("[game]\nhints = False"))


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture], max_examples=300)
@given(
    st.sampled_from([(section, key) for section, keys in KEYS.items() for key in keys]),
    st.sampled_from(
        ["-1", "1.5", "inf", '"x"', '"~x/y"', '"http://["', "[[1]]", "{}", "2026-01-01"]
    ),
)
def test_any_value_is_used_or_named(place, value):
    section, key = place
    label = "lists.own" if section == "lists" else section
    loaded, problems = read_settings(written(f"[{label}]\n{key} = {value}"))
    assert (
        loaded._replace(source=None, rejected_keys=frozenset()) != Settings()
        or label in problems[0]
    )


def test_a_file_that_was_pasted_with_its_fence():
    assert load_settings(written(b"```toml\n[game]\ncontrast = true\n```\n")).game.contrast
