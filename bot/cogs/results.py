"""The buttons that show a result: Share, of a board or of a review, Copy and Others' words."""

from collections.abc import Mapping
from functools import partial

from cachetools import TTLCache
from discord import Interaction

from bot.cogs.ui.base import Cog, Route, Ui
from bot.cogs.ui.coach_ids import read_shared
from bot.cogs.ui.ids import write_options
from bot.cogs.ui.reading import seat_of
from bot.engine.game.card import Day
from bot.engine.game.rules import Kind
from bot.errors import RefusalError
from bot.present.actions import Action
from bot.present.i18n import translated
from bot.present.screen import Screen
from bot.present.wording import menus
from bot.present.wording.card import others_words
from bot.present.wording.share import share_text
from bot.present.wording.shared_review import shared_screen
from bot.service.app import App
from bot.service.dealer import Options
from bot.service.tickets import Ticket
from bot.storage.saved import CardKey

SHARE_ONCE_WITHIN = 60
_MAX_SHARES_REMEMBERED = 1000


class Results(Cog):
    def __init__(self, app: App, ui: Ui) -> None:
        super().__init__(app, ui)
        self._shared = TTLCache[tuple[int, int], None](
            _MAX_SHARES_REMEMBERED, SHARE_ONCE_WITHIN, app.clock
        )

    @property
    def routes(self) -> Mapping[str, Route]:
        return {
            Action.SHARE: self._share,
            Action.SHARE_REVIEW: self._share_review,
            Action.COPY: self._copy,
            Action.OTHERS: self._others,
        }

    async def _share(self, interaction: Interaction, payload: str) -> None:
        seat, ticket = seat_of(interaction), self.ticket(interaction, payload)
        round_ = ticket.round
        with translated(round_.rules.language):
            if card_id := _card_id(ticket):
                play = menus.play_button(Action.JOIN, card_id)
            else:
                play = menus.play_button(Action.NEW_ROUND, write_options(Options.of(round_.rules)))
            look = ticket.own_look or ticket.look
            screen = menus.shared_result(round_, look, seat.user_id, seat.name, play)
        await self._post_once(interaction, screen)

    async def _share_review(self, interaction: Interaction, payload: str) -> None:
        shared = read_shared(payload)
        with translated(shared.language):
            screen = shared_screen(shared, interaction.user.display_name)
        await self._post_once(interaction, screen)

    async def _post_once(self, interaction: Interaction, screen: Screen) -> None:
        seat_of(interaction).check_may_post()
        key = interaction.user.id, interaction.message.id if interaction.message else 0
        if key in self._shared:
            raise RefusalError("already_shared")
        self._shared[key] = None
        try:
            await self.sender.send(interaction, screen)
        except Exception:
            self._shared.pop(key, None)
            raise

    async def _copy(self, interaction: Interaction, payload: str) -> None:
        ticket = self.ticket(interaction, payload)
        await self.sender.tell(
            interaction, share_text(ticket.round, ticket.own_look or ticket.look)
        )

    async def _others(self, interaction: Interaction, payload: str) -> None:
        """Only a finished board has this button."""
        seat, ticket = seat_of(interaction), self.ticket(interaction, payload)
        key = CardKey(seat.place.channel_id, _card_id(ticket))
        standings = await self.app.cards.standings(key, with_words=True)
        if standings is None:
            raise RefusalError("card_gone")
        solver = await self.run_solver(
            interaction, partial(self.app.coaching.solver_game, ticket.round)
        )
        card = standings.saved.card
        screen = others_words(card, seat.user_id, ticket.look, standings.guesses, solver)
        await self.sender.send(interaction, screen)


def _card_id(ticket: Ticket) -> str:
    rules = ticket.round.rules
    if rules.kind is Kind.DAILY:
        return Day(rules.day, rules.language, rules.list_name).card_id
    return ticket.race_id
