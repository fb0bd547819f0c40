"""The buttons that show a result: Share and Copy, wherever they are, and Others' words."""

from collections.abc import Mapping
from functools import partial

from cachetools import TTLCache
from discord import Interaction

from bot.cogs.ui.base import Cog, Route, Ui
from bot.cogs.ui.coach_ids import read_shared
from bot.cogs.ui.ids import texts_on, write_card, write_plan
from bot.cogs.ui.reading import seat_of
from bot.engine.game.card import Day
from bot.engine.game.rules import Kind
from bot.engine.game.scoring import Word
from bot.errors import RefusalError
from bot.present.actions import Action
from bot.present.i18n import translated
from bot.present.screen import Screen
from bot.present.wording import menus
from bot.present.wording.card.match import result_in, shared_result
from bot.present.wording.card.race import others_words
from bot.present.wording.share import share_text
from bot.present.wording.shared_review import shared_screen
from bot.service.app import App
from bot.service.dealer import Options
from bot.service.races import Plan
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
            Action.SHARE_PODIUM: self._share_podium,
            Action.COPY_PODIUM: self._copy_podium,
            Action.OTHERS: self._others,
        }

    async def _share(self, interaction: Interaction, payload: str) -> None:
        seat, ticket = seat_of(interaction), self.ticket(interaction, payload)
        round_ = ticket.round
        with translated(round_.rules.language):
            if card_id := _card_id(ticket):
                # A daily's Play is for today's word, and needs no link to an ending.
                ending = ticket.message_id if round_.rules.kind is Kind.RACE else None
                play = menus.play_button(Action.JOIN, write_card(card_id, ending))
            else:
                play = menus.play_button(
                    Action.NEW_ROUND, write_plan(Plan(Options.of(round_.rules)))
                )
            look = ticket.own_look or ticket.look
            screen = menus.shared_result(round_, look, seat.user_id, seat.name, play)
        await self._post_once(interaction, screen)

    async def _share_review(self, interaction: Interaction, payload: str) -> None:
        shared = read_shared(payload)
        with translated(shared.language):
            screen = shared_screen(shared, interaction.user.display_name)
        await self._post_once(interaction, screen)

    async def _share_podium(self, interaction: Interaction, payload: str) -> None:
        await self._post_once(interaction, shared_result(_podium(interaction), payload))

    async def _copy_podium(self, interaction: Interaction, payload: str) -> None:
        await self.sender.tell(interaction, _podium(interaction))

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
        look = self.app.looks.of(interaction.user.id, ticket.own_look or ticket.look)
        await self.sender.tell(interaction, share_text(ticket.round, look))

    async def _others(self, interaction: Interaction, payload: str) -> None:
        """Only a finished board has this button."""
        seat, ticket = seat_of(interaction), self.ticket(interaction, payload)
        key = CardKey(seat.place.channel_id, _card_id(ticket))
        saved, rules = await self.app.store.cards.get(key), ticket.round.rules
        snapshot = None
        solver: tuple[Word, ...] = ()
        if saved and saved.card.rules.match_round == rules.match_round:
            # The solver's limits come first, since they also bound how often a card is read.
            job = partial(self.app.cards.solver_game, ticket.round)
            solver = await self.run_solver(interaction, job)
            snapshot = await self.app.cards.snapshot(key, for_finisher=True)
        card = snapshot and snapshot.saved.card
        if snapshot and card and card.rules.match_round == rules.match_round:
            look = self.app.looks.of(seat.user_id, ticket.look)
            screen = others_words(snapshot.standings, seat.user_id, look, snapshot.guesses, solver)
            await self.sender.send(interaction, screen)
        else:
            await self.joining.point_to_ending(interaction, ticket.message_id, "card_gone")


def _podium(interaction: Interaction) -> str:
    if not (result := result_in(texts_on(interaction.message))):
        raise RefusalError("outdated")
    return result


def _card_id(ticket: Ticket) -> str:
    rules = ticket.round.rules
    if rules.kind is Kind.DAILY and not ticket.card_id:
        return Day(rules.day, rules.language, rules.list_name).card_id
    return ticket.card_id
