OPTIONS = {
    "newgame": "mode language list hard length spellcheck private players hints style contrast",
    "schedule": "timezone language list hints words stop",
    "race": "minutes rounds words mode language list hard length spellcheck hints",
    "forget": "",
    "guess": "word",
    "board": "style contrast",
    "giveup": "",
    "hint": "vocabulary",
    "solve": "word list hard strategy mode language vocabulary",
    "openers": "list word answers_only length language vocabulary",
    "letters": "list length language",
    "daily": "language list hard day style contrast",
    "challenge": "language",
    "assist": "guesses list hard language vocabulary mode tries",
    "review": "guesses answer hard language vocabulary mode tries",
    "help": "",
}


def registered(table):
    return list(table.world.backend.commands[None].values())


async def test_the_commands_and_their_options(table):
    commands = registered(table)
    assert {c["name"]: " ".join(o["name"] for o in c["options"]) for c in commands} == OPTIONS
    required = {(c["name"], o["name"]) for c in commands for o in c["options"] if o["required"]}
    assert required == {("guess", "word"), ("solve", "word")}


async def test_every_command_is_offered_everywhere_and_described_in_full(table):
    for command in registered(table):
        assert (command["contexts"], command["integration_types"]) == ([0, 1, 2], [0, 1])
        for part in (command, *command["options"]):
            assert 5 < len(part["description"]) <= 100
            assert "…" not in part["description"]


async def test_a_hosts_list_is_offered_beside_the_built_in_ones(table):
    options = [
        o for command in registered(table) for o in command["options"] if o["name"] == "list"
    ]
    offered = {tuple(choice["value"] for choice in option["choices"]) for option in options}
    assert offered == {("common", "full", "starter", "pets")}


async def test_nothing_is_kept_in_memory_for_buttons_or_forms(table, first):
    await first.open(await first.say("newgame", private=True), "Guess")
    store = table.world.bot._connection._view_store
    assert not store._views
    assert not store._modals
