"""Put what a release left behind into the simulator, and read replies whatever their layout."""

import json
import re
import shutil
from unittest.mock import patch

FORM_SUBMISSION = 5


def shown(message):
    """All the text of a message, wherever its layout puts it."""
    pictures = [picture.description for picture in message.attachments]
    embeds = [embed.to_dict() for embed in message.embeds]
    return json.dumps([message.content, message.components, embeds, pictures], ensure_ascii=False)


def squares(text):
    return re.findall("[🟩🟨⬛🟧🟦]{4,}", text)


def everything_shown(result, member, channel):
    replies = [result.response, *result.followups]
    history = [
        f"{message.content} {[part.to_dict() for part in message.components]}"
        for message in channel.history(viewer=member)
    ]
    return " ".join([*(shown(reply) for reply in replies if reply), *history])


def with_id(table, snowflake):
    """While it is entered, whatever the simulator creates has that id."""
    return patch.object(table.world.backend, "snowflake", return_value=snowflake)


def add_member(table, server, name, user_id):
    with with_id(table, user_id):
        user = table.world.create_user(name)
    return server.add_member(user)


def add_channel(table, server, channel_id):
    with with_id(table, channel_id):
        return server.create_text_channel("games")


def command_of(member):
    """What Discord notes on a reply to that member's command."""
    user = {"id": str(member.id), "username": member.name, "discriminator": "0", "avatar": None}
    return {"id": "1", "type": 2, "user": user}


async def submit(member, channel, form_id, typed):
    """Send a form that was opened before the upgrade, which the simulator has no public way to."""
    fields = [{"type": 4, "custom_id": field, "value": text} for field, text in typed.items()]
    data = {"custom_id": form_id, "components": [{"type": 18, "component": f} for f in fields]}
    return await member._dispatch_interaction(FORM_SUBMISSION, channel, data)


async def restart_on_database(table, release):
    await table.world.settle()
    database = table.settings.storage.path.with_name("released.db")
    shutil.copy(release / "rounds.db", database)
    table.settings = table.settings._replace(storage=table.settings.storage._replace(path=database))
    await table.restart()
