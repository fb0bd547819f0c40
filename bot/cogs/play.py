"""A round under way: /guess, /board, /giveup, and the buttons of a live board."""

from collections.abc import Mapping
from functools import partial

from discord import Interaction, app_commands

from bot.cogs.ui import options
from bot.cogs.ui.base import Cog, Route, gated
from bot.cogs.ui.ids import BoardId, submitted
from bot.cogs.ui.options import StyleOption
from bot.cogs.ui.questions import choices_of
from bot.cogs.ui.reading import seat_of
from bot.cogs.ui.screens import board_view
from bot.engine.game.card import Day
from bot.engine.parsing.typed import read_guess
from bot.errors import RefusalError
from bot.present.actions import Action
from bot.present.wording import menus, questions
from bot.present.wording.questions import Choice
from bot.present.wording.refusals import worded
from bot.service.routing import WhichBoardError
from bot.service.typos import TypoError
from bot.storage.saved import CardKey, SavedRound


class Play(Cog):
    @property
    def routes(self) -> Mapping[str, Route]:
        return {
            Action.GUESS: self._ask_for_guess,
            Action.GUESS_FORM: self._guess_from_form,
            Action.PLAY_WORD: self._play_word,
            Action.PLAY_ANYWAY: partial(self._play_word, is_meant=True),
            Action.JOIN_WITH_WORD: self._join_with_word,
            Action.OPEN_BOARD: self._open_board,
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
            await self._guess(interaction, word)
        except WhichBoardError as doubt:
            if doubt.boards or any(card.is_in_play for card in doubt.cards):
                await self._ask_where(interaction, doubt, word)
            else:
                await self._ask_which(interaction, doubt)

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
        seat, has_look = seat_of(interaction), style is not None or contrast is not None
        self.app.looks.choose(seat.user_id, style, contrast)
        try:
            saved = await self.app.rounds.reopen(seat)
        except WhichBoardError as doubt:
            await self._ask_which(interaction, doubt)
            return
        except RefusalError as refusal:
            if not has_look:
                raise
            await self.sender.tell(
                interaction, f"{menus.look_remembered()} {worded(refusal.message)}"
            )
            return
        if has_look or saved.is_shown:
            await self.boards.show_privately(interaction, saved)
        else:
            await self.boards.show(interaction, saved)

    @app_commands.command()
    @gated
    async def giveup(self, interaction: Interaction) -> None:
        """End the round and reveal the word."""
        seat = seat_of(interaction)
        boards = await self.app.rounds.boards(seat)
        if not (live := boards.live):
            waiting = await self.app.routing.in_match(seat)
            raise RefusalError(waiting or ("ending_not_seen" if boards.here else "no_round"))
        if len(live) == 1 and await self.app.routing.is_sure(seat, boards):
            await self._show_move(interaction, await self.app.rounds.give_up(seat, live[0].id))
        elif live == [boards.public]:
            await self._ask_before_giving_up(interaction, live[0])
        else:
            choices = [Choice(saved.round.rules, saved.id) for saved in live]
            await self.questions.ask(interaction, questions.which_to_give_up(choices))

    async def _guess(
        self,
        interaction: Interaction,
        typed: str,
        board: BoardId | None = None,
        *,
        is_meant: bool = False,
        in_place: bool = False,
    ) -> None:
        round_id, moves = (board.round_id, board.moves) if board else (None, None)
        seat = seat_of(interaction)
        try:
            saved = await self.app.rounds.guess(
                seat, typed, round_id, moves=moves, is_meant=is_meant
            )
        except TypoError as doubt:
            saved, text = doubt.saved, worded(doubt.message)
            self.app.routing.opened(seat.place.channel_id, seat.user_id, saved)
            question = questions.typo(text, saved.id, saved.round, doubt.typed, doubt.meant)
            await self.questions.ask(interaction, question)
        else:
            await self._show_move(interaction, saved, in_place=in_place)

    async def _ask_where(
        self, interaction: Interaction, doubt: WhichBoardError, typed: str
    ) -> None:
        """Only the boards that the word fits are offered."""
        fitting, refusals = [], []
        for choice in choices_of(doubt):
            try:
                fitting.append(
                    (choice, read_guess(typed, choice.rules.length, choice.rules.alphabet))
                )
            except RefusalError as refusal:
                refusals.append(refusal.message)
        if not fitting:
            raise RefusalError("no_try_used", reason=refusals[0])
        await self.questions.ask(
            interaction, questions.where_to_guess(worded(doubt.message), fitting)
        )

    async def _ask_which(self, interaction: Interaction, doubt: WhichBoardError) -> None:
        question = questions.which_to_show(worded(doubt.message), choices_of(doubt))
        await self.questions.ask(interaction, question)

    async def _join_with_word(self, interaction: Interaction, payload: str) -> None:
        seat, (word, _, card_id) = seat_of(interaction), payload.partition(":")
        key = CardKey(seat.place.channel_id, card_id)
        await self.timer.settle(seat.place)
        board = await self.app.cards.enter(seat, key)
        if board is None:
            raise RefusalError("day_changed" if Day.of_card(card_id) else "race_closed")
        try:
            await self._guess(interaction, word, BoardId(board.id))
        except RefusalError as refusal:
            # They have joined all the same.
            await self.boards.show(interaction, board, note=worded(refusal.message))
            await self.questions.withdraw(interaction)
        finally:
            self.cards.redraw(key)
        await self.rooms.leave(key, seat.user_id)

    async def _open_board(self, interaction: Interaction, payload: str) -> None:
        saved = await self.app.rounds.reopen(seat_of(interaction), BoardId.read(payload).round_id)
        await self.boards.show_privately(interaction, saved)
        await self.questions.withdraw(interaction)

    async def _ask_for_guess(self, interaction: Interaction, payload: str) -> None:
        seat = seat_of(interaction)
        saved = await self._pressed_board(interaction, payload)
        if saved is None:
            return
        self.app.rounds.check_turn(seat, saved)
        self.app.routing.opened(seat.place.channel_id, seat.user_id, saved)
        view = board_view(self.app, saved, seat.user_id, seat.locale)
        await self.sender.open_form(interaction, menus.guess_form(saved.id, view))

    async def _guess_from_form(self, interaction: Interaction, payload: str) -> None:
        board = BoardId(await self._aim(interaction, payload))
        await self._guess(interaction, submitted(interaction).get("word", ""), board, in_place=True)

    async def _play_word(
        self, interaction: Interaction, payload: str, *, is_meant: bool = False
    ) -> None:
        board, _, word = payload.partition(":")
        await self._guess(interaction, word, BoardId.read(board), is_meant=is_meant)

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
        question = questions.confirm_give_up(saved.id, is_shared=not saved.owner_id)
        await self.questions.ask(interaction, question)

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
        if is_gone and (match := await self.app.routing.match_of(seat)):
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
            self.app.looks.choose(interaction.user.id, *look)
            await self.app.rounds.reopen(seat_of(interaction), round_id)
        return round_id

    async def _show_move(
        self, interaction: Interaction, saved: SavedRound, *, in_place: bool = False
    ) -> None:
        await self.timer.after_move(interaction, saved)
        await self.boards.show(interaction, saved, in_place=in_place)
        await self.questions.withdraw(interaction)

    async def _show_ending(self, interaction: Interaction, saved: SavedRound) -> None:
        """The button was on a copy that the ending never reached."""
        if saved.is_shown or seat_of(interaction).is_muted:
            await self.boards.show_privately(interaction, saved, in_place=True)
        else:
            await self.boards.show(interaction, saved, in_place=True)
