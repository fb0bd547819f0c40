"""A player has one open question in a channel, which goes once they have answered or moved on."""

from cachetools import TTLCache
from discord import Interaction

from bot.cogs.ui.sender import TOKEN_SECONDS, Sender, Sent
from bot.present.screen import Screen
from bot.present.wording.questions import Choice
from bot.service.app import App
from bot.service.routing import WhichBoardError

MAX_QUESTIONS = 1000


class Questions:
    def __init__(self, app: App, sender: Sender) -> None:
        self._sender = sender
        self._open = TTLCache[tuple[int | None, int], Sent](MAX_QUESTIONS, TOKEN_SECONDS, app.clock)

    async def ask(self, interaction: Interaction, question: Screen) -> None:
        sent = await self._sender.send(interaction, question)
        await self.withdraw(interaction)
        self._open[interaction.channel_id, interaction.user.id] = sent

    async def withdraw(self, interaction: Interaction) -> None:
        """After the reply, which must not wait for it."""
        if sent := self._open.pop((interaction.channel_id, interaction.user.id), None):
            await self._sender.delete(sent)


def choices_of(doubt: WhichBoardError) -> list[Choice]:
    return [
        *(Choice(saved.round.rules, saved.id) for saved in doubt.boards),
        *(Choice(card.rules, card_id=card.id) for card in doubt.cards),
    ]
