"""One interaction, and the rules for what the bot may send in answer to it."""

import asyncio
from collections.abc import Generator, Mapping
from enum import IntEnum
from typing import Any, Self

from tests.standin import payloads
from tests.standin.errors import ApiError, ViolationError, require
from tests.standin.limits import Component, Flag, check_form, check_suggestions
from tests.standin.messages import Message, Messages, Readable
from tests.standin.waiting import PATIENCE, until
from tests.standin.world import Channel, Json, Permission

MAX_FOLLOW_UPS_BY_USER_INSTALL = 5
TOKEN_SECONDS = 15 * 60


class Kind(IntEnum):
    COMMAND = 2
    CLICK = 3
    AUTOCOMPLETE = 4
    SUBMISSION = 5


class Callback(IntEnum):
    MESSAGE = 4
    THINK = 5
    DEFER_UPDATE = 6
    UPDATE = 7
    SUGGEST = 8
    FORM = 9


class Exchange(Readable):
    """Awaiting it waits for the reply proper, which a deferral is not.

    It reads as its response did when this interaction last wrote it. `original` follows later
    edits too.
    """

    def __init__(self, channel: Channel, event: Json, messages: Messages) -> None:
        messages.channels.update(channel)
        self.channel = channel
        self.event = event
        self.sent_at = messages.clock()
        self.seconds_to_acknowledge: float | None = None
        self.callback: Callback | None = None
        self.message: Json = {}
        self.original: Message | None = None
        """The new reply, or after an update the message that was clicked."""
        self.follow_ups: list[Message] = []
        self.created: list[Message] = []
        """The messages that it added to the channel."""
        self.form: Json = {}
        self.suggestions: dict[str, str | int] = {}
        """The value of each choice that autocomplete offers, by its name."""
        self.files: list[bytes] = []
        self.answered = asyncio.Event()
        self.answer_was_lost = False
        """The bot was not told that a request took effect, so it may send that again."""
        self._messages = messages

    def __await__(self) -> Generator[Any, None, Self]:
        return self._wait_for_reply().__await__()

    async def _wait_for_reply(self) -> Self:
        async with asyncio.timeout(PATIENCE):
            await self.answered.wait()
        return self

    @property
    def pings(self) -> bool:
        return any(each and each.pings for each in (self.original, *self.follow_ups))

    @property
    def private_replies(self) -> list[Message]:
        return [each for each in self.created if each.is_private and not each.is_thinking]

    @property
    def form_text(self) -> str:
        """What a form shows beside its fields."""
        parts = self.form["components"]
        return "\n".join(each["content"] for each in parts if each["type"] == Component.TEXT)

    @property
    def form_fields(self) -> list[Json]:
        parts = self.form["components"]
        return [each["component"] for each in parts if each["type"] == Component.LABEL]

    async def privately(self) -> Message:
        """Wait for its first private message, be that the response or a follow-up."""
        await until(lambda: self.private_replies)
        return self.private_replies[0]

    def acknowledge(self, body: Json, files: Mapping[str, bytes], deadline: float) -> Json:
        if self.callback is not None:
            complaint = "Interaction has already been acknowledged."
            if self.answer_was_lost:
                raise ApiError(400, 40060, complaint)
            raise ViolationError(complaint, 40060)
        seconds = self._messages.clock() - self.sent_at
        if seconds > min(deadline, TOKEN_SECONDS):
            raise ApiError(404, 10062, "Unknown interaction")
        require(body["type"] in tuple(Callback), "that kind of callback is not modeled")
        callback, data = Callback(body["type"]), body.get("data") or {}
        is_typing = self.event["type"] == Kind.AUTOCOMPLETE
        require(is_typing == (callback is Callback.SUGGEST), "only suggestions answer autocomplete")
        if is_typing:
            check_suggestions(data["choices"])
            self.suggestions = {each["name"]: each["value"] for each in data["choices"]}
            self.answered.set()
        elif callback is Callback.FORM:
            require(self.event["type"] != Kind.SUBMISSION, "a form cannot answer a form")
            check_form(data)
            self.form = data
            self._messages.emojis.check_used_in(self.form_text)
            self.answered.set()
        elif callback in (Callback.UPDATE, Callback.DEFER_UPDATE):
            require("message" in self.event, "there is no message to update")
            clicked = self._messages.find(self.channel.id, self.event["message"]["id"])
            if callback is Callback.UPDATE:
                self.edit(clicked, data, files)
            self.original = clicked
        else:
            self.original = self._post(data, files, thinking=callback is Callback.THINK)
        self.callback, self.seconds_to_acknowledge = callback, seconds
        self.message = self.original.message if self.original else {}
        return self._receipt()

    def find(self, message_id: str | None) -> Message:
        """With no id, the original. An id reaches only what was sent with this token."""
        self._require_valid_token()
        require(message_id or self.original, "a form leaves no message to edit")
        for message in self.created if message_id else [self.original]:
            if message and message_id in (None, message.id):
                return self._messages.find(self.channel.id, message.id)
        raise ViolationError("Unknown Message", 10008, 404)

    def edit(self, message: Message, body: Json, files: Mapping[str, bytes]) -> Json:
        self._messages.edit(message, body, files)
        if message is self.original:
            self.message = message.message
        self.files += files.values()
        self.answered.set()
        return message.message

    def follow_up(self, body: Json, files: Mapping[str, bytes]) -> Json:
        self._require_valid_token()
        if self.original and self.original.is_thinking:
            # It fills in the deferred reply, and keeps that reply's visibility.
            return self.edit(self.find(None), body, files)
        if self.channel.by_user_install and len(self.follow_ups) >= MAX_FOLLOW_UPS_BY_USER_INSTALL:
            raise ViolationError("This interaction has hit the maximum of follow-ups.", 40094)
        if self.original and self.original.is_private and not self._is_forced_private():
            is_private = (body.get("flags") or 0) & Flag.PRIVATE
            require(is_private, "others see a public follow-up to this as a reply to nothing")
        self.follow_ups.append(self._post(body, files))
        return self.follow_ups[-1].message

    def _require_valid_token(self) -> None:
        if self.callback in (None, Callback.SUGGEST):
            raise ViolationError("Unknown Webhook", 10015, 404)
        if self._messages.clock() - self.sent_at > TOKEN_SECONDS:
            raise ApiError(401, 50027, "Invalid Webhook Token")

    def _post(self, data: Json, files: Mapping[str, bytes], *, thinking: bool = False) -> Message:
        flags = (data.get("flags") or 0) & Flag.PRIVATE | Flag.THINKING
        if self._is_forced_private():
            flags |= Flag.PRIVATE
        message = Message(self.channel, payloads.empty_reply(self.event, int(flags)))
        if not thinking:
            self._messages.write(message, data, files)
            self.files += files.values()
            self.answered.set()
        self._messages.post(message)
        self.created.append(message)
        return message

    def _is_forced_private(self) -> bool:
        if not (self.channel.by_user_install and "member" in self.event):
            return False
        return not int(self.event["member"]["permissions"]) & Permission.USE_EXTERNAL_APPS

    def _receipt(self) -> Json:
        interaction = {"id": self.event["id"], "type": self.event["type"]}
        if not self.message:
            return {"interaction": interaction}
        interaction |= {
            "response_message_id": self.message["id"],
            "response_message_loading": self.is_thinking,
            "response_message_ephemeral": self.is_private,
        }
        if self.callback is Callback.DEFER_UPDATE:
            return {"interaction": interaction}
        return {
            "interaction": interaction,
            "resource": {"type": self.callback, "message": self.message},
        }
