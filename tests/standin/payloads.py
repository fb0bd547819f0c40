"""Discord's objects, with the fields and about the size that Discord gives them."""

from collections.abc import Iterable

from tests.standin.world import (
    APPLICATION_ID,
    Channel,
    Json,
    Permission,
    Person,
    Server,
    snowflake,
)

ROLES_IN_A_SERVER = 25
EMOJI_IN_A_SERVER = 30
_WHEN = "2025-01-01T12:00:00.000000+00:00"
_HASH = "0123456789abcdef" * 2


def user(user_id: int, name: str | None = None) -> Json:
    return {
        "id": str(user_id),
        "username": f"user{user_id % 9973}",
        "global_name": name,
        "discriminator": "0",
        "avatar": _HASH,
        "public_flags": 0,
        "bot": user_id == APPLICATION_ID,
    }


def member(person: Person) -> Json:
    return {
        "user": user(person.id, person.name),
        "roles": [],
        "joined_at": _WHEN,
        "nick": person.nick,
        "avatar": None,
        "deaf": False,
        "mute": False,
        "pending": False,
        "flags": 0,
        "permissions": str(person.permissions.value),
    }


def application(install_types: Iterable[int]) -> Json:
    return {
        "id": str(APPLICATION_ID),
        "name": "Wordguess",
        "description": "",
        "icon": None,
        "bot_public": True,
        "bot_require_code_grant": False,
        "owner": user(1),
        "verify_key": _HASH,
        "integration_types_config": {str(each): {} for each in install_types},
        "flags": 0,
    }


def channel(place: Channel) -> Json:
    common = {"id": str(place.id), "type": place.type, "last_message_id": None, "flags": 0}
    if place.server_id is None:
        return common | {"recipients": [], "name": None, "icon": None, "owner_id": "1"}
    common |= {
        "guild_id": str(place.server_id),
        "name": f"channel-{place.id % 9973}",
        "parent_id": place.parent_id and str(place.parent_id),
        "rate_limit_per_user": 0,
    }
    if place.is_thread:
        archive = {"archived": False, "auto_archive_duration": 1440, "archive_timestamp": _WHEN}
        counts = {"message_count": 0, "member_count": 1}
        return common | counts | {"owner_id": "1", "thread_metadata": archive}
    overwrites = [
        {"id": str(place.server_id + role), "type": 0, "allow": "3072", "deny": "1048576"}
        for role in range(3)
    ]
    topic = f"What channel {place.id} is for, in a sentence."
    return common | {"position": 0, "topic": topic, "permission_overwrites": overwrites}


def server(place: Server) -> Json:
    return {
        "id": str(place.id),
        "name": f"Server {place.id}",
        "icon": _HASH,
        "owner_id": "1",
        "unavailable": False,
        "member_count": 200,
        "preferred_locale": "en-US",
        "features": ["COMMUNITY", "NEWS", "SOUNDBOARD"],
        "roles": [_role(place.id + number) for number in range(ROLES_IN_A_SERVER)],
        "emojis": [
            {"id": str(place.id + number), "name": f"emoji_{number}", "roles": []}
            for number in range(EMOJI_IN_A_SERVER)
        ],
        "channels": [channel(each) for each in place.channels],
        "members": [member(Person(APPLICATION_ID))],
        "threads": [],
        "stickers": [],
    }


def interaction(
    place: Channel, person: Person, kind: int, data: Json, clicked: Json | None = None
) -> Json:
    interaction_id = snowflake()
    owner = {"1": str(person.id)} if place.by_user_install else {"0": str(place.server_id or 0)}
    if clicked and place.by_user_install:
        # Whoever clicks, the install is that of the user whose command made the message.
        owner = clicked["interaction_metadata"]["authorizing_integration_owners"]
    common: Json = {
        "id": str(interaction_id),
        "application_id": str(APPLICATION_ID),
        "type": kind,
        "data": data,
        "token": f"interaction-token-{interaction_id}-{_HASH * 5}",
        "version": 1,
        "channel_id": str(place.id),
        "channel": channel(place),
        "locale": person.locale,
        "app_permissions": str(place.app_permissions.value),
        "attachment_size_limit": 10 * 2**20,
        "entitlements": [],
        "authorizing_integration_owners": owner,
    }
    if clicked:
        common["message"] = clicked
    if place.server_id is None:
        context = 2 if place.by_user_install else 1
        return common | {"user": user(person.id, person.name), "context": context}
    return common | {
        "guild_id": str(place.server_id),
        "guild": {"id": str(place.server_id), "locale": place.server_locale, "features": []},
        "guild_locale": place.server_locale,
        "member": member(person),
        "context": 0,
    }


def user_of(event: Json) -> Json:
    found: Json = event.get("member", event)["user"]
    return found


def empty_reply(event: Json, flags: int) -> Json:
    origin = {key: event[key] for key in ("id", "type", "authorizing_integration_owners")}
    return empty_message(event["channel_id"]) | {
        "type": 20,
        "interaction_metadata": origin | {"user": user_of(event)},
        "application_id": str(APPLICATION_ID),
        "webhook_id": str(APPLICATION_ID),
        "flags": flags,
    }


def empty_message(channel_id: int) -> Json:
    return {
        "id": str(snowflake()),
        "type": 0,
        "channel_id": str(channel_id),
        "author": user(APPLICATION_ID),
        "content": "",
        "timestamp": _WHEN,
        "edited_timestamp": None,
        "tts": False,
        "pinned": False,
        "mention_everyone": False,
        "mentions": [],
        "mention_roles": [],
        "attachments": [],
        "embeds": [],
        "components": [],
        "flags": 0,
    }


def attachment(described: Json, size: int) -> Json:
    address = f"https://cdn.invalid/{described['filename']}"
    return described | {"id": str(snowflake()), "size": size, "url": address, "proxy_url": address}


def _role(role_id: int) -> Json:
    return {
        "id": str(role_id),
        "name": f"Role {role_id % 9973}",
        "permissions": str(Permission.MEMBER.value),
        "position": 0,
        "color": 0x3498DB,
        "colors": {"primary_color": 0x3498DB, "secondary_color": None, "tertiary_color": None},
        "hoist": False,
        "managed": False,
        "mentionable": False,
        "flags": 0,
    }
