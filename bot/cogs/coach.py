"""Help with our own rounds: /hint and the Review button."""

from collections.abc import Mapping
from functools import partial

from discord import Interaction, app_commands

from bot.cogs.ui import options
from bot.cogs.ui.base import Cog, Route, gated
from bot.cogs.ui.coach_ids import write_shared
from bot.cogs.ui.ids import BoardId
from bot.cogs.ui.options import VocabularyOption
from bot.cogs.ui.reading import seat_of
from bot.engine.game.rules import Kind
from bot.engine.words.wordlist import Vocabulary
from bot.present.actions import Action
from bot.present.markup import DiscordMarkup
from bot.present.wording.coach import hint_screen, review_screen
from bot.present.wording.shared_review import SharedReview


class Hints(Cog):
    @property
    def routes(self) -> Mapping[str, Route]:
        return {
            Action.HINT: self._hint_from_button,
            Action.REVIEW: self._review,
        }

    @app_commands.command()
    @app_commands.describe(vocabulary=options.VOCABULARY)
    @gated
    async def hint(
        self, interaction: Interaction, vocabulary: VocabularyOption | None = None
    ) -> None:
        """See the word to play, and why. Only you see it, but the result counts the hint."""
        await self._hint(interaction, None, vocabulary)

    async def _hint_from_button(self, interaction: Interaction, payload: str) -> None:
        await self._hint(interaction, BoardId.read(payload).round_id, None)

    async def _hint(
        self, interaction: Interaction, round_id: int | None, vocabulary: Vocabulary | None
    ) -> None:
        saved = await self.app.rounds.check_hint(seat_of(interaction), round_id)
        rules, rows = saved.round.rules, [board.turns for board in saved.round.boards]
        hint = await self.run_solver(
            interaction, partial(self.app.coaching.hint, rules, rows, vocabulary)
        )
        markup = DiscordMarkup(saved.own_looks.get(interaction.user.id, saved.look), rules.alphabet)
        await self.sender.send(interaction, hint_screen(hint, rules.list_name, saved.id, markup))
        if counted := await self.app.rounds.count_hint(saved.id):
            await self.cards.redraw_for(counted)

    async def _review(self, interaction: Interaction, payload: str) -> None:
        ticket = self.ticket(interaction, payload)
        round_, look = ticket.round, ticket.own_look or ticket.look
        review = await self.run_solver(interaction, partial(self.app.coaching.review, round_))
        shared = write_shared(SharedReview.of(review, round_, look))
        markup = DiscordMarkup(look, round_.rules.alphabet)
        library = self.app.library.in_language(round_.rules.language)
        spelled = library.spelling(round_.secret, round_.rules.list_name)
        # A board that its race's closing cut short is also marked as given up.
        gave_up = round_.gave_up and round_.rules.kind is not Kind.RACE
        reply = review_screen(review, spelled, shared, markup, gave_up=gave_up)
        await self.sender.send(interaction, reply)
