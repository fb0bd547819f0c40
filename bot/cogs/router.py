"""Send each click and each submitted form to the cog that answers it, by its id alone."""

from collections.abc import Iterable
from contextlib import suppress
from typing import Any

from discord import Interaction, InteractionType

from bot.cogs.support.base import Cog
from bot.cogs.support.controls import read_custom_id
from bot.cogs.support.gate import Gate
from bot.errors import RefusalError
from bot.service.app import App


class Router(Cog):
    def __init__(self, app: App, gate: Gate, cogs: Iterable[Cog]) -> None:
        super().__init__(app, gate)
        self._routes = {action: route for cog in cogs for action, route in cog.routes.items()}

    @Cog.listener()
    async def on_interaction(self, interaction: Interaction) -> None:
        if interaction.type not in (InteractionType.component, InteractionType.modal_submit):
            return
        data: Any = interaction.data
        custom_id = str(data["custom_id"])

        async def answer() -> None:
            action, carried = read_custom_id(custom_id)
            await self._routes[action](interaction, carried)

        # The name goes into logs and metrics, so it is never the id as it came.
        name = "unknown_button"
        with suppress(RefusalError):
            action = read_custom_id(custom_id)[0].name.lower()
            name = action if action.endswith("form") else f"{action}_button"
        await self.gate.serve(interaction, name, answer)
