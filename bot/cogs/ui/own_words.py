"""The form for an organizer's own words, which /race and /schedule share."""

from collections.abc import Awaitable, Callable
from typing import NamedTuple

from discord import Interaction

from bot.cogs.ui.ids import submitted
from bot.cogs.ui.sender import Sender
from bot.engine.parsing.own_words import OwnWords
from bot.errors import RefusalError
from bot.present.actions import Action
from bot.present.wording.card.own_words import FIELD, refused_words, words_form
from bot.present.wording.refusals import word as wording
from bot.service.app import App


class WordsForm(NamedTuple):
    app: App
    sender: Sender
    action: Action
    payload: str
    language: str
    length: int | None = None

    async def open(self, interaction: Interaction) -> None:
        lengths = self.app.dealer.own_word_lengths(self.language, self.length)
        await self.sender.open_form(interaction, words_form(self.action, self.payload, lengths))

    async def submit(
        self, interaction: Interaction, use: Callable[[OwnWords], Awaitable[None]]
    ) -> None:
        """If the words or their use is refused, a button brings the form back as it was typed."""
        dealer, typed, read = self.app.dealer, submitted(interaction).get(FIELD, ""), None
        lengths = dealer.own_word_lengths(self.language, self.length)
        try:
            read = dealer.read_own_words(typed, self.language, lengths)
            await use(read)
        except RefusalError as refusal:
            form = words_form(self.action, self.payload, lengths, typed)
            key = self.app.drafts.keep(interaction.user.id, form)
            reply = refused_words(wording(refusal.message), read.left_out if read else (), key)
            await self.sender.send(interaction, reply)
