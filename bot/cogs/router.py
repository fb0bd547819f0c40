"""Send each click and each submitted form to the cog that answers it, by its id alone."""

from collections.abc import Iterable
from functools import partial
from typing import Any

from discord import Interaction, InteractionType

from bot.cogs.ui.base import Cog, Ui
from bot.cogs.ui.ids import read_id
from bot.errors import RefusalError
from bot.service.app import App

SELFTEST = "selftest"
"""The action of all that `wordguess selftest` posts. That process hears the press, and answers."""


class Router(Cog):
    def __init__(self, app: App, ui: Ui, cogs: Iterable[Cog]) -> None:
        super().__init__(app, ui)
        # The name goes into logs and metrics, so it is never the id as it came.
        self._routes = {
            action: (route, _name(action)) for cog in cogs for action, route in cog.routes.items()
        }

    @Cog.listener()
    async def on_interaction(self, interaction: Interaction) -> None:
        if interaction.type in (InteractionType.component, InteractionType.modal_submit):
            data: Any = interaction.data
            action, payload = read_id(str(data["custom_id"]))
            if action == SELFTEST:
                return
            route, name = self._routes.get(action, (_refuse, "unknown_button"))
            await self.gate.serve(interaction, name, partial(route, interaction, payload))


def _name(action: str) -> str:
    name = getattr(action, "name", action).lower()
    return name if name.endswith("form") else f"{name}_button"


async def _refuse(interaction: Interaction, payload: str) -> None:
    raise RefusalError("outdated")
