"""Someone in a channel, who types commands, presses buttons and fills in forms."""

from collections.abc import Mapping

from tests.standin import payloads
from tests.standin.exchange import Exchange, Kind
from tests.standin.limits import Component
from tests.standin.messages import Message, Readable
from tests.standin.server import StandIn
from tests.standin.world import Channel, Json, Permission, Person, new_id

_OPTION_TYPES = {str: 3, int: 4, bool: 5}


class Player:
    """Each action is sent at once. Await what it returns for the reply."""

    def __init__(
        self,
        discord: StandIn,
        channel: Channel,
        user_id: int | None = None,
        *,
        name: str | None = None,
        nick: str | None = None,
        locale: str = "en-US",
        permissions: Permission = Permission.MEMBER,
    ) -> None:
        self.channel = channel
        self.id = user_id or new_id()
        self.person = Person(self.id, name, nick, locale, permissions)
        self._discord = discord

    def sees(self) -> list[Message]:
        """The channel as it stands on this player's screen, oldest message first."""
        return self._discord.messages.seen_by(self.id, self.channel)

    def command(self, name: str, /, **options: str | int | bool) -> Exchange:
        return self._send(Kind.COMMAND, self._command_data(name, options))

    def type_in(self, name: str, /, **options: str | int | bool) -> Exchange:
        """Begin a command, with the cursor in its last option. The reply has `suggestions`."""
        data = self._command_data(name, options)
        data["options"][-1]["focused"] = True
        return self._send(Kind.AUTOCOMPLETE, data)

    def _command_data(self, name: str, options: Mapping[str, str | int | bool]) -> Json:
        given = [
            {"name": key, "type": _OPTION_TYPES[type(value)], "value": value}
            for key, value in options.items()
        ]
        data = {"id": "1", "name": name, "type": 1, "options": given}
        server_id = self.channel.server_id
        if server_id and self._discord.api.commands.stored.get(server_id):
            data["guild_id"] = str(server_id)
        return data

    def guess(self, word: str) -> Exchange:
        return self.command("guess", word=word)

    def click(self, reply: Readable, label: str) -> Exchange:
        """Press a button of a `Message` as it is now, or of an `Exchange` as that left it."""
        data = {"custom_id": reply.buttons[label], "component_type": 2}
        return self._send(Kind.CLICK, data, reply.message)

    def pick(self, reply: Readable, label: str) -> Exchange:
        """Choose an option of a select menu."""
        menu, value = reply.menu_options[label]
        data = {"custom_id": menu, "component_type": Component.MENU, "values": [value]}
        return self._send(Kind.CLICK, data, reply.message)

    def submit(self, opened: Exchange, *texts: str) -> Exchange:
        """Fill in the form's fields in order, and leave the rest empty. A menu takes a label."""
        typed = iter(texts)
        fields = [
            {"type": part["type"], "id": number}
            | ({"component": _filled(part, next(typed, ""))} if "component" in part else {})
            for number, part in enumerate(opened.form["components"], 1)
        ]
        data = {"custom_id": opened.form["custom_id"], "components": fields}
        return self._send(Kind.SUBMISSION, data, opened.event.get("message"))

    def _send(self, kind: Kind, data: Json, message: Json | None = None) -> Exchange:
        event = payloads.interaction(self.channel, self.person, kind, data, message)
        return self._discord.interact(self.channel, event)


def _filled(label: Json, text: str) -> Json:
    field = label["component"]
    sent = {"type": field["type"], "custom_id": field["custom_id"]}
    if field["type"] == Component.MENU:
        return sent | {"values": [o["value"] for o in field["options"] if o["label"] == text]}
    return sent | {"value": text}
