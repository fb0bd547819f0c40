"""What the players do in the channel, and what each of them sees there."""

from base64 import b64decode
from collections import defaultdict
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any, TypeAlias

import discord
import simcord

from bot.client.demo.parsing import CommandError, is_word, parse
from bot.client.demo.simulation import Simulation

Json: TypeAlias = dict[str, Any]

_MAX_MESSAGES_SHOWN = 100
_MAX_CHAT_LENGTH = 2000
_GONE = "That button is no longer there."


class Chat:
    """An action returns the interaction's result if the bot answered it with a form."""

    def __init__(
        self, simulation: Simulation, next_midnight: Callable[[], Awaitable[float]]
    ) -> None:
        self._next_midnight = next_midnight
        self._simulation = simulation
        self._notes: defaultdict[str, list[Json]] = defaultdict(list)
        self._dismissed: set[str] = set()
        self._times: dict[int, float] = {}
        self._pictures: dict[str, discord.Attachment] = {}
        self._changes = 0

    @property
    def revision(self) -> tuple[int, int]:
        """Differs whenever the channel may look different."""
        return len(self._simulation.env.http_requests), self._changes

    async def send(self, player: str, text: str) -> simcord.InteractionResult | None:
        member, channel = self._simulation.players[player], self._simulation.channel
        try:
            command = parse(text, self._simulation.commands)
        except CommandError as error:
            self._add_note(player, str(error), *error.corrections)
            return None
        if command:
            slash = partial(member.slash, channel, command.name, **command.options)
            return await self._interact(player, slash)
        if len(text) > _MAX_CHAT_LENGTH:
            self._add_note(player, f"A message can have {_MAX_CHAT_LENGTH:,} characters at most.")
        elif text := text.strip():
            async with self._simulation.lock:
                await member.send(channel, text)
            self._changes += 1
            if is_word(text):
                self._add_note(player, "That was chat, which the bot ignores.", f"/guess {text}")
        return None

    async def press(
        self, player: str, message_id: str, custom_id: str, choice: str | None = None
    ) -> simcord.InteractionResult | None:
        """A button or, with a `choice`, a menu."""
        member = self._simulation.players[player]
        for message in self._history(player):
            if str(message.id) == message_id:
                act = (
                    partial(member.click, message, custom_id=custom_id)
                    if choice is None
                    else partial(member.select, message, [choice], custom_id=custom_id)
                )
                return await self._interact(player, act, _GONE)
        self._add_note(player, _GONE)
        return None

    async def submit(
        self, player: str, form: simcord.InteractionResult, values: dict[str, str]
    ) -> None:
        async def send() -> simcord.InteractionResult:
            self._simulation.detach(form)
            return await self._simulation.players[player].submit_modal(form, values)

        await self._interact(player, send)

    async def complete(self, player: str, command: str, option: str, typed: str) -> list[Json]:
        """The choices that the bot offers for an option."""
        member, channel = self._simulation.players[player], self._simulation.channel
        async with self._simulation.lock:
            try:
                return await member.autocomplete(channel, command, option, typed)
            except simcord.SetupError:  # The command is not for this player.
                return []

    async def skip_to_midnight(self) -> None:
        midnight = await self._next_midnight()
        for player in self._simulation.players:
            self.messages(player)  # A message gets its time when it is first described.
            self._add(player, {"divider": "Skipped to midnight"})
        await self._simulation.skip_to(midnight)

    def dismiss(self, message_id: str) -> None:
        self._dismissed.add(message_id)
        self._changes += 1

    def messages(self, player: str) -> list[Json]:
        """Oldest first, with the page's own notes to this player among them."""
        history = self._history(player)[-_MAX_MESSAGES_SHOWN:]
        everything = [*map(self._describe, history), *self._notes[player]]
        everything.sort(key=lambda message: int(message.get("after", message["id"])))
        return [message for message in everything if message["id"] not in self._dismissed]

    async def picture(self, attachment_id: str) -> bytes | None:
        attachment = self._pictures.get(attachment_id)
        return await attachment.read() if attachment else None

    def emoji(self, name: str) -> bytes | None:
        """simcord discards an emoji's image, but its log keeps the upload."""
        for request in self._simulation.env.http_requests:
            if request.path.endswith("/emojis") and request.json and request.json["name"] == name:
                return b64decode(request.json["image"].partition(",")[2])
        return None

    async def _interact(
        self,
        player: str,
        action: Callable[[], Awaitable[simcord.InteractionResult]],
        refusal: str = "",
    ) -> simcord.InteractionResult | None:
        try:
            async with self._simulation.lock:
                result = await action()
        except (simcord.SetupError, simcord.BackendError) as error:
            reason = discord.utils.escape_markdown(str(error))
            self._add_note(player, refusal or f"Discord would not send that. {reason}")
            return None
        if not result.acknowledged:
            self._add_note(player, "The bot did not respond.")
        return result if result.modal else None

    def _history(self, player: str) -> list[discord.Message]:
        return self._simulation.channel.history(viewer=self._simulation.players[player])

    def _add_note(self, player: str, text: str, *corrections: str) -> None:
        note = {"author": "Demo", "time": self._simulation.now(), "private": True}
        self._add(player, note | {"content": text, "corrections": corrections})

    def _add(self, player: str, entry: Json) -> None:
        self._changes += 1
        after = max((message.id for message in self._history(player)), default=0)
        self._notes[player].append(entry | {"id": str(self._changes), "after": str(after)})

    def _describe(self, message: discord.Message) -> Json:
        self._pictures |= {str(each.id): each for each in message.attachments}
        cause = message.interaction_metadata
        command = cause and self._simulation.command_names.get(cause.id)
        return {
            "id": str(message.id),
            "author": "Wordguess" if message.author.bot else message.author.name,
            "bot": message.author.bot,
            # simcord's own timestamps are on a fixed date.
            "time": self._times.setdefault(message.id, self._simulation.now()),
            "invocation": cause and command and {"player": cause.user.name, "command": command},
            "content": message.content,
            "components": [component.to_dict() for component in message.components],
            "attachments": [
                {"url": each.url, "description": each.description} for each in message.attachments
            ],
            "layout": message.flags.components_v2,
            "private": message.flags.ephemeral,
            "thinking": message.flags.loading,
        }
