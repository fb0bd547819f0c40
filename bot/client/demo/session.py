"""One open page: its WebSocket, the player it shows and the form it has open."""

import asyncio
from contextlib import suppress
from functools import partial

import discord
import simcord
from aiohttp import web

from bot.client.demo.chat import Chat, Json
from bot.client.demo.simulation import MODERATOR, PLAYERS, Simulation
from bot.client.demo.suggestions import suggest

_POLL_SECONDS = 0.05


class Session:
    def __init__(self, socket: web.WebSocketResponse, simulation: Simulation, chat: Chat) -> None:
        self._socket = socket
        self._simulation = simulation
        self._chat = chat
        self._player = PLAYERS[0]
        self._form: simcord.InteractionResult | None = None
        self._shown: object = None
        self._typed = ""
        self._suggesting = asyncio.Lock()

    async def run(self, player: str | None) -> None:
        if player in PLAYERS:
            self._player = player
        async with asyncio.TaskGroup() as tasks:
            watcher = tasks.create_task(self._watch_channel())
            async for frame in self._socket:
                # A slow hint must not hold up suggestions or a change of player.
                tasks.create_task(self._answer(frame.json()))
            watcher.cancel()

    async def _answer(self, request: Json) -> None:
        chat, simulation, player = self._chat, self._simulation, self._player
        reply: Json = {"type": "reply", "id": request["id"]}
        form = None
        match request:
            case {"type": "suggest", "text": str(text)}:
                reply["suggestions"] = await self._suggest(text)
            case {"type": "send", "text": str(text)}:
                form = await chat.send(player, text)
            case {"type": "press", "message": str(message), "button": str(button)}:
                form = await chat.press(player, message, button, request.get("choice"))
            case {"type": "submit", "values": dict(values)} if self._form:
                submitted, self._form = self._form, None
                await chat.submit(player, submitted, values)
            case {"type": "dismiss", "message": str(message)}:
                chat.dismiss(message)
            case {"type": "midnight"}:
                await chat.skip_to_midnight()
            case {"type": "switch", "player": str(chosen)} if chosen in PLAYERS:
                self._player = chosen
            case {"type": "translate", "locale": str(locale)} if locale in self._locales():
                simulation.locales[player] = discord.Locale(locale)
        if form and player == self._player:
            self._form, reply["form"] = form, form.modal
        await self._show_channel()
        await self._send(reply)

    async def _suggest(self, text: str) -> list[Json]:
        """Keys come faster than the bot's answers, so only the latest text is asked about."""
        self._typed = text
        async with self._suggesting:
            if text != self._typed:
                return []
            commands, locale = self._simulation.commands, self._simulation.locales[self._player]
            found = await suggest(
                text, commands, locale, partial(self._chat.complete, self._player)
            )
        return [each._asdict() for each in found]

    async def _watch_channel(self) -> None:
        """simcord announces no changes, and a timer or another page can make one at any time."""
        while True:
            await self._show_channel()
            await asyncio.sleep(_POLL_SECONDS)

    async def _show_channel(self) -> None:
        simulation = self._simulation
        spoken = {name: locale.value for name, locale in simulation.locales.items()}
        current = (self._player, self._chat.revision, spoken, simulation.skipped)
        if current == self._shown:
            return
        self._shown = current
        state = {
            "type": "state",
            "player": self._player,
            "players": {str(each.id): name for name, each in simulation.players.items()},
            "moderator": MODERATOR,
            "skipped": simulation.skipped,
            "spoken": spoken,
            "locale": spoken[self._player],
            "locales": self._locales(),
            "commands": [command.name for command in simulation.commands],
            "messages": self._chat.messages(self._player),
        }
        await self._send(state)

    def _locales(self) -> list[str]:
        """English, and one locale for each language that the commands are translated into."""
        translated = {
            locale.value.partition("-")[0]: locale.value
            for command in self._simulation.commands
            for locale in command.description_localizations
        }
        return list(({"en": "en-US"} | translated).values())

    async def _send(self, message: Json) -> None:
        with suppress(ConnectionError):  # The page was closed while it waited.
            await self._socket.send_json(message)
