"""A round under way: /guess, /board, /giveup, and the buttons of a live board."""

from collections.abc import Mapping

from cachetools import TTLCache
from discord import Interaction, app_commands

from bot.cogs.ui import options
from bot.cogs.ui.base import Cog, Route, Ui, gated
from bot.cogs.ui.ids import BoardId, submitted
from bot.cogs.ui.options import StyleOption
from bot.cogs.ui.reading import seat_of
from bot.cogs.ui.screens import board_view
from bot.cogs.ui.sender import TOKEN_SECONDS, Sent
from bot.present.actions import Action
from bot.present.screen import Screen
from bot.present.wording import menus
from bot.present.wording.refusals import word as wording
from bot.service.app import App
from bot.service.rounds import WouldGoPublicError
from bot.storage.saved import SavedRound

_MAX_QUESTIONS_REMEMBERED = 1000
_MAX_BUTTONS = 5


class Play(Cog):
    def __init__(self, app: App, ui: Ui) -> None:
        super().__init__(app, ui)
        self._questions = TTLCache[int, Sent](_MAX_QUESTIONS_REMEMBERED, TOKEN_SECONDS, app.clock)

    @property
    def routes(self) -> Mapping[str, Route]:
        return {
            Action.GUESS: self._ask_for_guess,
            Action.GUESS_FORM: self._guess_from_form,
            Action.PLAY_WORD: self._play_word,
            Action.GIVE_UP: self._give_up_from_board,
            Action.CONFIRM_GIVE_UP: self._confirm_give_up,
            Action.DISMISS: self._dismiss,
        }

    @app_commands.command()
    @app_commands.describe(word="Your guess")
    @gated
    async def guess(self, interaction: Interaction, word: str) -> None:
        """Guess the secret word."""
        try:
            saved = await self.app.rounds.guess(seat_of(interaction), word)
        except WouldGoPublicError as doubt:
            question = menus.confirm_public_guess(
                wording(doubt.message), doubt.saved.id, doubt.word
            )
            await self._ask(interaction, question)
        else:
            await self._show_move(interaction, saved)

    @app_commands.command()
    @app_commands.describe(style=options.STYLE, contrast=options.CONTRAST)
    @gated
    async def board(
        self,
        interaction: Interaction,
        style: StyleOption | None = None,
        contrast: bool | None = None,
    ) -> None:
        """Show the round again. With an option, you get your own copy in that look."""
        saved = await self.app.rounds.reopen(seat_of(interaction), None, style, contrast)
        if style is None and contrast is None and not saved.is_shown:
            await self.boards.show(interaction, saved)
        else:
            await self.boards.show_privately(interaction, saved)

    @app_commands.command()
    @gated
    async def giveup(self, interaction: Interaction) -> None:
        """End the round and reveal the word."""
        seat = seat_of(interaction)
        boards = await self.app.rounds.boards(seat)
        live = boards.live
        if len(live) > 1:
            choices = [(saved.id, saved.round) for saved in live]
            del choices[_MAX_BUTTONS - 1 : -1]
            await self._ask(interaction, menus.which_to_give_up(choices))
        elif live and not live[0].owner_id and self.app.rounds.has_just_ended(seat, boards):
            await self._ask_before_giving_up(interaction, live[0])
        else:
            saved = await self.app.rounds.give_up(seat, live[0].id if live else None)
            await self._show_move(interaction, saved)

    async def _ask_for_guess(self, interaction: Interaction, payload: str) -> None:
        seat = seat_of(interaction)
        saved = await self._pressed_board(interaction, payload)
        if saved is None:
            return
        saved.round.check_turn(seat.user_id)
        if not saved.owner_id:
            seat.check_may_post()
        form = menus.guess_form(saved.id, board_view(self.app, saved, seat.user_id))
        await self.sender.open_form(interaction, form)

    async def _guess_from_form(self, interaction: Interaction, payload: str) -> None:
        round_id, typed = (
            await self._aim(interaction, payload),
            submitted(interaction).get("word", ""),
        )
        saved = await self.app.rounds.guess(seat_of(interaction), typed, round_id)
        await self._show_move(interaction, saved, in_place=True)

    async def _play_word(self, interaction: Interaction, payload: str) -> None:
        board, _, word = payload.partition(":")
        saved = await self.app.rounds.guess(
            seat_of(interaction), word, BoardId.read(board).round_id
        )
        await self._show_move(interaction, saved)

    async def _give_up_from_board(self, interaction: Interaction, payload: str) -> None:
        seat, saved = seat_of(interaction), await self._pressed_board(interaction, payload)
        if saved is None:
            return
        if not saved.card_id and (saved.owner_id or seat.is_alone):
            saved = await self.app.rounds.give_up(seat, saved.id)
            await self._show_move(interaction, saved, in_place=True)
        else:
            await self._ask_before_giving_up(interaction, saved)

    async def _ask_before_giving_up(self, interaction: Interaction, saved: SavedRound) -> None:
        await self.app.rounds.check_give_up(seat_of(interaction), saved.id)
        await self._ask(interaction, menus.confirm_give_up(saved.id, is_shared=not saved.owner_id))

    async def _dismiss(self, interaction: Interaction, payload: str) -> None:
        if question := await self.sender.acknowledge(interaction):
            await self.sender.delete(question)

    async def _confirm_give_up(self, interaction: Interaction, payload: str) -> None:
        saved = await self.app.rounds.give_up(seat_of(interaction), BoardId.read(payload).round_id)
        await self._show_move(interaction, saved)

    async def _pressed_board(self, interaction: Interaction, payload: str) -> SavedRound | None:
        """The live round of a button. For any other, the press has been answered."""
        seat, round_id = seat_of(interaction), await self._aim(interaction, payload)
        boards = await self.app.rounds.boards(seat)
        is_gone = all(each.id != round_id for each in boards.all)
        if is_gone and (match := await self.app.races.match_of(seat)):
            await self.joining.race(interaction, match.card.id)
            return None
        saved = boards.shown(round_id)
        if saved.round.over:
            await self._show_ending(interaction, saved)
            return None
        return saved

    async def _aim(self, interaction: Interaction, payload: str) -> int:
        """The round that a board's button is for. The first release kept a look in the id too."""
        round_id, look, _ = BoardId.read(payload)
        if look:
            await self.app.rounds.reopen(seat_of(interaction), round_id, *look)
        return round_id

    async def _ask(self, interaction: Interaction, question: Screen) -> None:
        sent = await self.sender.send(interaction, question)
        self._questions[sent.id] = sent

    async def _show_move(
        self, interaction: Interaction, saved: SavedRound, *, in_place: bool = False
    ) -> None:
        await self.timer.after_move(interaction, saved)
        await self.boards.show(interaction, saved, in_place=in_place)
        if interaction.message and (question := self._questions.pop(interaction.message.id, None)):
            await self.sender.delete(question)

    async def _show_ending(self, interaction: Interaction, saved: SavedRound) -> None:
        """The button was on a copy that the ending never reached."""
        if saved.is_shown or seat_of(interaction).is_muted:
            await self.boards.show_privately(interaction, saved, in_place=True)
        else:
            await self.boards.show(interaction, saved, in_place=True)
