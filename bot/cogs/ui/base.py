"""The base of every cog, and the decorator that sends a command through the gate."""

from collections.abc import Awaitable, Callable, Coroutine, Mapping
from functools import wraps
from typing import Any, Concatenate, NamedTuple, ParamSpec, TypeAlias, TypeVar

from discord import Client, Interaction
from discord.ext import commands

from bot.cogs.ui.background import Background
from bot.cogs.ui.boards import BoardMessages
from bot.cogs.ui.cards import CardMessages
from bot.cogs.ui.gate import Gate
from bot.cogs.ui.ids import payloads_on_message
from bot.cogs.ui.joining import Joining
from bot.cogs.ui.member import Member
from bot.cogs.ui.posts import MidnightPosts
from bot.cogs.ui.questions import Questions
from bot.cogs.ui.sender import Sender
from bot.cogs.ui.timer import CardTimer
from bot.cogs.ui.waiting import WaitingRooms
from bot.service.app import App
from bot.service.tickets import Ticket
from bot.service.workers import Job

T = TypeVar("T")
Route: TypeAlias = Callable[[Interaction, str], Awaitable[None]]
"""Answers a button or a form, given its payload."""


class Ui(NamedTuple):
    """What the cogs of one client share."""

    gate: Gate
    sender: Sender
    boards: BoardMessages
    cards: CardMessages
    rooms: WaitingRooms
    timer: CardTimer
    joining: Joining
    questions: Questions
    background: Background

    @classmethod
    def of(cls, app: App, client: Client) -> "Ui":
        sender, member, background = Sender(app, client), Member(client, app.sleep), Background()
        boards = BoardMessages(app, sender)
        cards = CardMessages(app, sender, member, background)
        rooms = WaitingRooms(app, sender, background)
        posts = MidnightPosts(app, cards, member, background)
        timer = CardTimer(app, boards, cards, rooms, posts, background)
        joining = Joining(app, sender, boards, cards, rooms, timer)
        return cls(
            Gate(app, sender),
            sender,
            boards,
            cards,
            rooms,
            timer,
            joining,
            Questions(app, sender),
            background,
        )


class Cog(commands.Cog):
    def __init__(self, app: App, ui: Ui) -> None:
        self.app = app
        self.gate, self.sender, self.background = ui.gate, ui.sender, ui.background
        self.boards, self.cards, self.rooms = ui.boards, ui.cards, ui.rooms
        self.timer, self.joining, self.questions = ui.timer, ui.joining, ui.questions

    @property
    def routes(self) -> Mapping[str, Route]:
        """By the action of a button or a form."""
        return {}

    def ticket(self, interaction: Interaction, payload: str) -> Ticket:
        """The finished round whose button was pressed."""
        return self.app.tickets.read(payload, payloads_on_message(interaction))

    async def run_solver(self, interaction: Interaction, job: Job[T], *, private: bool = True) -> T:
        """Defer while the solver works. The job does not wait for Discord to take the deferral."""
        result = self.app.workers.submit(interaction.user.id, job)
        try:
            await self.sender.think(interaction, private=private)
            return await result
        finally:
            result.cancel()


C = TypeVar("C", bound=Cog)
P = ParamSpec("P")


def gated(
    command: Callable[Concatenate[C, Interaction, P], Coroutine[Any, Any, None]],
) -> Callable[Concatenate[C, Interaction, P], Coroutine[Any, Any, None]]:
    @wraps(command)
    async def run(cog: C, interaction: Interaction, /, *args: P.args, **kwargs: P.kwargs) -> None:
        await cog.gate.serve(
            interaction, command.__name__, lambda: command(cog, interaction, *args, **kwargs)
        )

    return run
