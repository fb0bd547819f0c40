"""The servers, channels, people and time in which interactions happen."""

import time
from dataclasses import dataclass
from enum import IntEnum, IntFlag
from itertools import count
from typing import Any, TypeAlias

Json: TypeAlias = dict[str, Any]

APPLICATION_ID = 1_100_000_000_000_000_001
TOKEN = "stand-in.token-of-the-bot"
_DISCORD_EPOCH_MS = 1_420_070_400_000
_serials = count(300_000_000_000)


def new_id() -> int:
    """For something made long ago. Consecutive ids fall on consecutive shards."""
    return next(_serials) << 22


def snowflake() -> int:
    """An id that holds the present time, which is how a bot tells a token's age."""
    return (time.time_ns() // 10**6 - _DISCORD_EPOCH_MS) << 22 | next(_serials) % 2**22


class Clock:
    """Discord's own time, in seconds. Moving it does not move the bot's."""

    def __init__(self) -> None:
        self._offset = 0.0

    def __call__(self) -> float:
        return time.perf_counter() + self._offset

    def advance(self, *, minutes: float) -> None:
        self._offset += 60 * minutes


class Permission(IntFlag):
    VIEW_CHANNEL = 1 << 10
    SEND_MESSAGES = 1 << 11
    MANAGE_MESSAGES = 1 << 13
    ATTACH_FILES = 1 << 15
    USE_COMMANDS = 1 << 31
    SEND_IN_THREADS = 1 << 38
    USE_EXTERNAL_APPS = 1 << 50

    MUTED = VIEW_CHANNEL | USE_COMMANDS | USE_EXTERNAL_APPS
    MEMBER = MUTED | SEND_MESSAGES | SEND_IN_THREADS | ATTACH_FILES
    MODERATOR = MEMBER | MANAGE_MESSAGES


@dataclass(frozen=True)
class Person:
    id: int
    name: str | None = None
    """The display name, which a server's `nick` overrides."""
    nick: str | None = None
    locale: str = "en-US"
    permissions: Permission = Permission.MEMBER


def shard_of(server_id: int | None, shard_count: int) -> int:
    return (server_id >> 22) % shard_count if server_id else 0


class ChannelType(IntEnum):
    TEXT = 0
    DIRECT = 1
    GROUP = 3
    THREAD = 11
    PRIVATE_THREAD = 12


@dataclass(frozen=True)
class Channel:
    id: int
    type: ChannelType
    server_id: int | None = None
    parent_id: int | None = None
    by_user_install: bool = False
    """The bot is no member here, and is reached through the player's own install."""
    server_locale: str = "en-US"
    app_permissions: Permission = Permission.MEMBER
    uploads_limited: bool = False
    """Discord refuses every file here, whatever the permissions say."""
    blocked_word: str | None = None
    """The server's AutoMod refuses a public message that holds it."""
    is_archived: bool = False
    """A thread that has gone quiet, whose messages the bot's own token cannot edit."""

    @property
    def is_thread(self) -> bool:
        return self.type in (ChannelType.THREAD, ChannelType.PRIVATE_THREAD)


@dataclass(frozen=True)
class Server:
    id: int
    channels: tuple[Channel, ...]


def direct_message() -> Channel:
    return Channel(new_id(), ChannelType.DIRECT)


def group_chat() -> Channel:
    return Channel(new_id(), ChannelType.GROUP, by_user_install=True)


def channel_without_the_bot() -> Channel:
    return Channel(new_id(), ChannelType.TEXT, new_id(), by_user_install=True)


def thread_of(channel: Channel, *, private: bool = False) -> Channel:
    """The gateway does not announce it, so the bot hears of it only in interactions."""
    kind = ChannelType.PRIVATE_THREAD if private else ChannelType.THREAD
    return Channel(new_id(), kind, channel.server_id, channel.id)
