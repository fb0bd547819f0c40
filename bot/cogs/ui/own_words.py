"""The form for an organizer's own words, which /race and /schedule share."""

from collections.abc import Awaitable, Callable, Sequence
from typing import NamedTuple

from discord import Interaction

from bot.cogs.ui.ids import submitted
from bot.cogs.ui.sender import Sender
from bot.engine.game.scoring import Word
from bot.errors import RefusalError
from bot.present.actions import Action
from bot.present.wording.card.own_words import FIELD, refused_words, words_form, words_taken
from bot.present.wording.refusals import worded
from bot.service.app import App


class WordsForm(NamedTuple):
    app: App
    sender: Sender
    action: Action
    payload: str
    language: str
    length: int | None = None
    replaced: int = 0

    async def open(self, interaction: Interaction) -> None:
        lengths = self.app.dealer.own_word_lengths(self.language, self.length)
        form = words_form(self.action, self.payload, lengths, replaced=self.replaced)
        await self.sender.open_form(interaction, form)

    async def submit(
        self, interaction: Interaction, use: Callable[[Sequence[Word]], Awaitable[int]]
    ) -> None:
        """`use` returns how many of the words will be played.

        If the words or their use is refused, a button brings the form back as it was typed.
        """
        dealer, typed, read = self.app.dealer, submitted(interaction).get(FIELD, ""), None
        lengths = dealer.own_word_lengths(self.language, self.length)
        try:
            read = dealer.read_own_words(typed, self.language, lengths)
            dealt = await use(read.words)
        except RefusalError as refusal:
            form = words_form(self.action, self.payload, lengths, typed, self.replaced)
            key = self.app.drafts.keep(interaction.user.id, form)
            reply = refused_words(worded(refusal.message), read.left_out if read else (), key)
            await self.sender.send(interaction, reply)
        else:
            await self.sender.tell(interaction, words_taken(read, dealt, self.language))
