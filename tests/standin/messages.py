"""What stands in each channel: who sees which message, in what order, after every edit."""

import json
import re
from collections import defaultdict
from collections.abc import Mapping

from tests.standin import payloads
from tests.standin.channels import Channels
from tests.standin.emojis import Emojis
from tests.standin.errors import ApiError, RateLimitError, ViolationError, require
from tests.standin.limits import Component, Flag, check_message, check_uploads, walk
from tests.standin.world import Channel, Clock, Json, Server

OLD_SECONDS = 3600
MAX_OLD_EDITS = 3
MAX_NONCE = 25
_EMPTY: Json = {"content": "", "embeds": [], "components": []}


class Readable:
    """Reads a message as a player does, whether it is plain or Components V2."""

    message: Json

    @property
    def text(self) -> str:
        return text_of(self.message)

    @property
    def is_private(self) -> bool:
        return bool(self.message["flags"] & Flag.PRIVATE)

    @property
    def is_thinking(self) -> bool:
        return bool(self.message["flags"] & Flag.THINKING)

    @property
    def buttons(self) -> dict[str, str]:
        """The id of each button that can be pressed, by its label."""
        return {
            each["label"]: each["custom_id"]
            for each in walk(self.message["components"])
            if each["type"] == Component.BUTTON and "custom_id" in each and not each.get("disabled")
        }

    @property
    def links(self) -> dict[str, str]:
        """The address of each link button, by its label."""
        everything = walk(self.message["components"])
        return {each["label"]: each["url"] for each in everything if "url" in each}

    @property
    def menu_options(self) -> dict[str, tuple[str, str]]:
        """The menu's id and the value of each option that can be picked, by its label."""
        return {
            option["label"]: (each["custom_id"], option["value"])
            for each in walk(self.message["components"])
            if each["type"] == Component.MENU and not each.get("disabled")
            for option in each["options"]
        }


def text_of(message: Json) -> str:
    texts = (each["content"] for each in walk(message["components"]) if "content" in each)
    return str(message["content"]) or "\n".join(texts)


class Message(Readable):
    """Always shows its latest edit."""

    def __init__(self, channel: Channel, message: Json) -> None:
        self.channel = channel
        self.message = message
        self.id: str = message["id"]
        origin = message.get("interaction_metadata")
        self.asker = int(origin["user"]["id"]) if origin else None
        """None if the bot posted it by itself."""
        self.posted_at = 0.0
        self.edited_at: list[float] = []
        self.pings = False

    def __repr__(self) -> str:
        return f"<{'private' if self.is_private else 'public'} message {self.text!r}>"


class Messages:
    def __init__(self, clock: Clock, servers: list[Server]) -> None:
        self.clock = clock
        self.channels = Channels(servers)
        self.emojis = Emojis()
        self.old_edit_seconds = 6.0
        """The time in which a channel allows three edits of old messages, as users report it."""
        self.allows_frames = True
        """If not, Components V2 is refused, as if the bot had misread one of its rules."""
        self.shows_emojis = True
        """If not, each becomes its bare name, as one does that the author may not use."""
        self.nonce_seconds = 120.0
        """Discord says "the past few minutes". This is the least that those words can mean."""
        self._nonces: dict[str, Message] = {}
        self._old_edits: defaultdict[int, list[float]] = defaultdict(list)
        self._channels: defaultdict[int, dict[str, Message]] = defaultdict(dict)

    def seen_by(self, user_id: int | None, channel: Channel) -> list[Message]:
        """Oldest first. With no user, only the public ones."""
        standing = self._channels[channel.id].values()
        return [each for each in standing if not each.is_private or each.asker == user_id]

    def find(self, channel_id: int, message_id: str) -> Message:
        if message_id not in self._channels[channel_id]:
            raise ApiError(404, 10008, "Unknown Message")
        return self._channels[channel_id][message_id]

    def post(self, message: Message) -> None:
        message.posted_at = self.clock()
        self._channels[message.channel.id][message.id] = message

    def delete(self, message: Message) -> None:
        self._channels[message.channel.id].pop(message.id, None)

    def edit(self, message: Message, data: Json, files: Mapping[str, bytes]) -> None:
        self.write(message, data, files)
        message.edited_at.append(self.clock())

    def post_as_bot(self, channel_id: str, data: Json, files: Mapping[str, bytes]) -> Json:
        channel = self.channels.writable(channel_id, with_files=bool(files))
        require(not (data.get("flags") or 0) & Flag.PRIVATE, "only a reply can be private")
        nonce = str(data.get("nonce") or "")
        require(len(nonce) <= MAX_NONCE, "a nonce has at most 25 characters")
        # A nonce is the author's, whatever the channel.
        first = self._nonces.get(nonce) if data.get("enforce_nonce") else None
        if first and self.clock() - first.posted_at < self.nonce_seconds:
            return first.message
        message = Message(channel, payloads.empty_message(channel.id))
        self.write(message, data, files)
        self.post(message)
        if nonce:
            self._nonces[nonce] = message
        return message.message

    def find_as_bot(self, channel_id: str, message_id: str) -> Message:
        """The bot's token reaches only public messages, where the bot is a member."""
        message = self.find(self.channels.visible(channel_id).id, message_id)
        if message.is_private:
            raise ApiError(404, 10008, "Unknown Message")
        return message

    def edit_as_bot(
        self, channel_id: str, message_id: str, data: Json, files: Mapping[str, bytes]
    ) -> Json:
        message = self.find_as_bot(channel_id, message_id)
        channel = self.channels.visible(channel_id)
        if channel.is_archived:
            raise ApiError(400, 50083, "Thread is archived")
        if self.clock() - message.posted_at > OLD_SECONDS:
            self._count_old_edit(channel)
        self.edit(message, data, files)
        return message.message

    def _count_old_edit(self, channel: Channel) -> None:
        since = self.clock() - self.old_edit_seconds
        recent = [moment for moment in self._old_edits[channel.id] if moment > since]
        if len(recent) >= MAX_OLD_EDITS:
            raise RateLimitError(recent[0] - since, 30046)
        self._old_edits[channel.id] = [*recent, self.clock()]

    def write(self, message: Message, data: Json, files: Mapping[str, bytes]) -> None:
        """Apply a request's body. It cannot change who sees the message, or undo V2."""
        old = message.message
        new = old | {key: data[key] or empty for key, empty in _EMPTY.items() if key in data}
        new["flags"] = old["flags"] & ~Flag.THINKING.value
        new["flags"] |= (data.get("flags") or 0) & Flag.COMPONENTS_V2.value
        if "attachments" in data or files:
            new["attachments"] = _attachments(old, data.get("attachments") or [], files)
        check_message(new)
        if not any(new[key] for key in (*_EMPTY, "attachments")):
            raise ViolationError("Cannot send an empty message", 50006)
        text, channel = text_of(new), message.channel
        self.emojis.check_used_in(text)
        if new["flags"] & Flag.COMPONENTS_V2 and not self.allows_frames:
            raise ApiError(400, 50035, "Invalid Form Body")
        if files and channel.uploads_limited:
            raise ApiError(403, 400001, "Access to file uploads has been limited for this guild")
        if channel.blocked_word and not message.is_private and channel.blocked_word in text.lower():
            raise ApiError(400, 200000, "Message was blocked by automatic moderation")
        allowed = data.get("allowed_mentions", {"parse": ["users"]})
        message.pings |= "<@" in text and bool(allowed["parse"] or allowed.get("users"))
        if not self.shows_emojis:
            new = json.loads(re.sub(r"<(:\w+:)\d+>", r"\1", json.dumps(new)))
        message.message = new


def _attachments(old: Json, listed: list[Json], files: Mapping[str, bytes]) -> list[Json]:
    """Those that the request lists: kept from before, or uploaded with it."""
    kept = {each["id"]: each for each in old["attachments"]}
    check_uploads([each for each in listed if str(each["id"]) not in kept], files)
    return [
        kept.get(str(each["id"])) or payloads.attachment(each, len(files[f"files[{each['id']}]"]))
        for each in listed
    ]
