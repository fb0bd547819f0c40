"""The base of every cog, and the decorator that sends a command through the gate."""

from collections.abc import Awaitable, Callable, Coroutine, Mapping
from functools import wraps
from typing import Any, Concatenate, ParamSpec, TypeAlias, TypeVar

from discord import Interaction, Thread
from discord.ext import commands

from bot.cogs.support.controls import Action
from bot.cogs.support.gate import Gate
from bot.service.app import App
from bot.service.games import Seat
from bot.storage.rounds import Place

Route: TypeAlias = Callable[[Interaction, str], Awaitable[None]]
"""Answers a button or a form, given what its id carries."""


class Cog(commands.Cog):
    def __init__(self, app: App, gate: Gate) -> None:
        self.app = app
        self.gate = gate

    @property
    def routes(self) -> Mapping[Action, Route]:
        return {}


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


def seat_of(interaction: Interaction) -> Seat:
    channel = interaction.channel
    parent_id = channel.parent_id if isinstance(channel, Thread) else None
    # A kind of channel that discord.py does not know has no id here; the user's keeps it apart.
    channel_id = interaction.channel_id or interaction.user.id
    return Seat(
        Place(channel_id, interaction.guild_id, parent_id),
        interaction.user.id,
        is_moderator=interaction.permissions.manage_messages,
        is_alone=interaction.context.dm_channel,
    )
