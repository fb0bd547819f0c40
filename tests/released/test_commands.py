import pytest

from tests.released.frozen_files import RELEASES, load, name


@pytest.mark.parametrize("release", RELEASES, ids=name)
async def test_commands_and_options(table, release):
    commands = {each["name"]: each for each in table.world.backend.commands[None].values()}
    for command, released_options in load(release / "commands.json").items():
        options = {option["name"]: option for option in commands[command].get("options", ())}
        required = {key for key, option in options.items() if option.get("required")}
        assert required <= {key for key, old in released_options.items() if old["required"]}
        for key, released in released_options.items():
            assert options[key]["type"] == released["type"]
            choices = {choice["value"] for choice in options[key].get("choices", ())}
            # An option without choices takes any value.
            assert not choices or (released["choices"] and choices >= set(released["choices"]))
