"""Help with our own rounds: /hint and the Review button."""

from collections.abc import Mapping
from functools import partial

from discord import Interaction, app_commands

from bot.cogs.ui import options
from bot.cogs.ui.base import Cog, Route, gated
from bot.cogs.ui.coach_ids import HintId, write_shared
from bot.cogs.ui.ids import BoardId
from bot.cogs.ui.options import VocabularyOption
from bot.cogs.ui.questions import choices_of
from bot.cogs.ui.reading import place_of, seat_of
from bot.engine.game.rules import Kind
from bot.engine.words.wordlist import Vocabulary
from bot.present.actions import Action
from bot.present.wording.coach_screens import hint_screen, markup_for, review_screen
from bot.present.wording.questions import confirm_hint, which_to_hint
from bot.present.wording.refusals import worded
from bot.present.wording.shared_review import SharedReview
from bot.service.routing import WhichBoardError
from bot.storage.saved import SavedRound


class Hints(Cog):
    @property
    def routes(self) -> Mapping[str, Route]:
        return {
            Action.HINT: self._hint_from_button,
            Action.CONFIRM_HINT: self._hint_from_question,
            Action.HINT_DETAILS: self._details,
            Action.REVIEW: self._review,
        }

    @app_commands.command()
    @app_commands.describe(vocabulary=options.VOCABULARY)
    @gated
    async def hint(
        self, interaction: Interaction, vocabulary: VocabularyOption | None = None
    ) -> None:
        """See the word to play, and why. Only you see it, but the result counts the hint."""
        try:
            saved = await self.app.rounds.check_hint(seat_of(interaction))
        except WhichBoardError as doubt:
            reason, choices = worded(doubt.message), choices_of(doubt)
            await self.questions.ask(interaction, which_to_hint(reason, choices, vocabulary or ""))
        else:
            await self._hint(interaction, saved, vocabulary)

    async def _hint_from_button(self, interaction: Interaction, payload: str) -> None:
        seat = seat_of(interaction)
        saved = await self.app.rounds.check_hint(seat, BoardId.read(payload).round_id)
        # Hint is beside Guess, and a slip of the thumb would mark the only attempt.
        if saved.round.rules.is_one_attempt and not saved.round.hints_used:
            await self.questions.ask(interaction, confirm_hint(saved.id))
        else:
            await self._hint(interaction, saved, None)

    async def _hint_from_question(self, interaction: Interaction, payload: str) -> None:
        seat, (board, _, name) = seat_of(interaction), payload.partition(":")
        saved = await self.app.rounds.check_hint(seat, BoardId.read(board).round_id)
        await self._hint(interaction, saved, next((it for it in Vocabulary if it == name), None))
        await self.questions.withdraw(interaction)

    async def _hint(
        self, interaction: Interaction, saved: SavedRound, vocabulary: Vocabulary | None
    ) -> None:
        self.app.routing.opened(place_of(interaction).channel_id, interaction.user.id, saved)
        details = HintId(saved.id, len(saved.round.moves), vocabulary)
        await self._advise(interaction, saved, vocabulary, details.write())
        if counted := await self.app.rounds.count_hint(saved.id):
            await self.cards.redraw_for(counted)

    async def _details(self, interaction: Interaction, payload: str) -> None:
        """Of the hint that was counted, even if the round has gone on since."""
        round_id, moves, vocabulary = HintId.read(payload)
        saved = await self.app.rounds.check_hint(seat_of(interaction), round_id)
        then = saved.round._replace(moves=saved.round.moves[:moves])
        await self._advise(interaction, saved._replace(round=then), vocabulary)

    async def _advise(
        self,
        interaction: Interaction,
        saved: SavedRound,
        vocabulary: Vocabulary | None,
        details: str = "",
    ) -> None:
        rules, rows = saved.round.rules, [board.turns for board in saved.round.boards]
        job = partial(self.app.jobs.hint, rules, rows, vocabulary)
        hint = await self.run_solver(interaction, job)
        user = interaction.user.id
        markup = markup_for(rules, self.app.library, self.app.looks.of(user, saved.look_of(user)))
        await self.sender.send(interaction, hint_screen(hint, rules, saved.id, markup, details))

    async def _review(self, interaction: Interaction, payload: str) -> None:
        ticket = self.ticket(interaction, payload)
        round_ = ticket.round
        look = self.app.looks.of(interaction.user.id, ticket.own_look or ticket.look)
        review = await self.run_solver(interaction, partial(self.app.jobs.review, round_))
        shared = write_shared(SharedReview.of(review, round_, look))
        markup = markup_for(round_.rules, self.app.library, look)
        # A board that its race's closing cut short is also marked as given up.
        gave_up = round_.gave_up and round_.rules.kind is not Kind.RACE
        reply = review_screen(review, shared, markup, gave_up=gave_up)
        await self.sender.send(interaction, reply)
