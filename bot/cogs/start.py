"""The ways to start a round: /newgame, /challenge, Play again, and Play on a shared result."""

from collections.abc import Mapping

from discord import Interaction, app_commands

from bot.cogs.ui import options
from bot.cogs.ui.base import Cog, Route, gated
from bot.cogs.ui.ids import BoardId, read_plan, submitted
from bot.cogs.ui.options import ModeOption, StyleOption
from bot.cogs.ui.reading import seat_of
from bot.engine.game.round import Round
from bot.engine.game.rules import Kind, Mode, Players
from bot.errors import RefusalError
from bot.look import Look
from bot.present.actions import Action
from bot.present.i18n import translated
from bot.present.screen import Form
from bot.present.usertext import clean_text
from bot.present.wording import menus
from bot.present.wording.board import MAX_CLUE
from bot.present.wording.language import taken_as
from bot.present.wording.refusals import worded
from bot.service.dealer import Options
from bot.service.language import readers_language, spoken
from bot.service.rounds import SeatTakenError
from bot.storage.saved import SavedRound


class Start(Cog):
    @property
    def routes(self) -> Mapping[str, Route]:
        return {
            Action.AGAIN: self._play_again,
            Action.NEW_ROUND: self._play_like_shared,
            Action.IN_OWN_LANGUAGE: self._play_in_own_language,
            Action.CHALLENGE_FORM: self._set_challenge,
            Action.EDIT_CHALLENGE: self._edit_challenge,
        }

    @app_commands.command()
    @app_commands.rename(list_name="list")
    @app_commands.describe(
        mode=options.MODE,
        language=options.LANGUAGE,
        list_name=options.LIST,
        hard=options.HARD,
        length=options.LENGTH,
        spellcheck=options.SPELLCHECK,
        private="A round of your own that nobody else sees",
        players="Who guesses: anyone, nobody twice in a row, or only you",
        hints="Allow hints in this round",
        style=options.STYLE,
        contrast=options.CONTRAST,
    )
    @options.length_choices
    @options.language_choices
    @gated
    async def newgame(
        self,
        interaction: Interaction,
        mode: ModeOption = Mode.CLASSIC,
        language: str | None = None,
        list_name: str | None = None,
        hard: bool = False,
        length: int | None = None,
        spellcheck: bool | None = None,
        private: bool = False,
        players: options.PlayersOption = Players.ANYONE,
        hints: bool | None = None,
        style: StyleOption | None = None,
        contrast: bool | None = None,
    ) -> None:
        """Start a round. No option is needed."""
        self.app.dealer.check_hints(hints)
        chosen = Options(
            list_name,
            length,
            language,
            mode,
            hard,
            spellcheck,
            hints,
            private,
            players,
        )
        round_ = self.app.dealer.random(interaction.user.id, chosen, interaction.locale.value)
        self.app.looks.choose(interaction.user.id, style, contrast)
        await self._start(interaction, round_, self.app.settings.game.look.changed(style, contrast))

    @app_commands.command()
    @app_commands.describe(language=options.LANGUAGE)
    @options.language_choices
    @gated
    async def challenge(self, interaction: Interaction, language: str | None = None) -> None:
        """Set a secret word for the channel to find."""
        await self._ask_for_word(interaction, language)

    async def _ask_for_word(self, interaction: Interaction, language: str | None) -> None:
        seat = seat_of(interaction)
        if seat.is_alone:
            raise RefusalError("challenge_needs_company")
        try:
            await self.app.rounds.check_room(seat, private=False)
        except SeatTakenError as taken:
            # An unseen ending is shown once the form comes back.
            if not taken.saved.round.over:
                await self._show_live(interaction, taken)
                return
        await self.sender.open_form(interaction, self._challenge_form(interaction, language))

    async def _edit_challenge(self, interaction: Interaction, payload: str) -> None:
        key, _, language = payload.partition(":")
        if draft := self.app.drafts.get(interaction.user.id, key):
            await self.sender.open_form(interaction, draft)
        else:
            await self._ask_for_word(interaction, language or None)

    def _challenge_form(
        self, interaction: Interaction, language: str | None, word: str = "", clue: str = ""
    ) -> Form:
        locale = interaction.locale.value
        usual = self.app.dealer.dictionary_language(locale)
        offered = [language] if language else [*dict.fromkeys((usual, spoken(locale) or usual))]
        return menus.challenge_form(language, offered, word, clue)

    async def _set_challenge(self, interaction: Interaction, language: str) -> None:
        dealer, typed, locale = self.app.dealer, submitted(interaction), interaction.locale.value
        word, clue = typed.get("word", ""), clean_text(typed.get("clue", ""), MAX_CLUE)
        usual = dealer.words(locale=locale)
        taken = None if language else readers_language(self.app.library, usual, locale, [word])
        try:
            round_ = dealer.challenge(interaction.user.id, word, language or taken, locale)
            dealer.check_clue(clue, round_)
        except RefusalError as refusal:
            form = self._challenge_form(interaction, language or None, word, clue)
            payload = f"{self.app.drafts.keep(interaction.user.id, form)}:{language}"
            reply = menus.refused_challenge(worded(refusal.message), payload)
            await self.sender.send(interaction, reply)
            return
        note = taken_as(taken) if taken else ""
        await self._start(interaction, round_, self.app.settings.game.look, clue=clue, note=note)

    async def _play_again(self, interaction: Interaction, payload: str) -> None:
        ticket = self.ticket(interaction, payload)
        rules, look, own_look = ticket.round.rules, ticket.look, ticket.own_look
        if rules.kind is Kind.CHALLENGE:
            await self._ask_for_word(interaction, rules.language or None)
            return
        if not rules.own_word and rules.list_name not in self.app.library.names:
            raise RefusalError("list_removed")
        is_own_copy = (
            not rules.private and interaction.message and interaction.message.flags.ephemeral
        )
        if is_own_copy and ticket.version == 1:
            look, own_look = self.app.settings.game.look, look
        round_ = self.app.dealer.random(interaction.user.id, Options.of(rules))
        await self._start(interaction, round_, look, own_look=own_look)

    async def _play_like_shared(self, interaction: Interaction, payload: str) -> None:
        round_ = self.app.dealer.random(interaction.user.id, read_plan(payload).options)
        await self._start(interaction, round_, self.app.settings.game.look)

    async def _play_in_own_language(self, interaction: Interaction, payload: str) -> None:
        """A daily board stays open, since it is an attempt. Any other gives way to the new one."""
        app, seat = self.app, seat_of(interaction)
        saved = (await app.rounds.boards(seat)).playing(BoardId.read(payload).round_id)
        rules = saved.round.rules
        chosen = app.dealer.in_language(Options.of(rules), spoken(seat.locale) or rules.language)
        if rules.kind is not Kind.DAILY:
            round_ = app.dealer.random(seat.user_id, chosen)
            if not saved.round.moves:
                await app.store.rounds.delete(saved.id)
            await self._start(interaction, round_, saved.look, in_place=True)
        elif rules.late:
            day = await app.dailies.day_here(seat, rules.day, chosen.list_name, chosen.language)
            await self.joining.past_day(interaction, day, hard=rules.hard)
        else:
            await self.joining.today(
                interaction, chosen.list_name, chosen.language, hard=rules.hard
            )

    async def _start(
        self,
        interaction: Interaction,
        round_: Round,
        look: Look,
        *,
        own_look: Look | None = None,
        clue: str = "",
        note: str = "",
        in_place: bool = False,
    ) -> None:
        seat, rounds = seat_of(interaction), self.app.rounds
        own_looks = {seat.user_id: own_look} if own_look and own_look != look else {}
        saved = rounds.new(seat, round_, look)._replace(own_looks=own_looks, clue=clue)
        try:
            try:
                saved = await rounds.start(seat, saved)
            except SeatTakenError as taken:
                if not taken.saved.round.over:
                    raise
                await self._show_unseen_ending(interaction, taken.saved)
                saved = await rounds.start(seat, saved)
        except SeatTakenError as taken:
            await self._show_live(interaction, taken)
            return
        await self.boards.show(interaction, saved, note=note, in_place=in_place)

    async def _show_unseen_ending(self, interaction: Interaction, ended: SavedRound) -> None:
        await self.boards.wait_for(ended)
        current = await self.app.store.rounds.get(ended.id)
        if current and not current.is_shown:
            rules = current.round.rules
            with translated(interaction.locale.value if rules.private else rules.language):
                note = menus.unseen_ending()
            await self.boards.show(interaction, current, note=note)

    async def _show_live(self, interaction: Interaction, taken: SeatTakenError) -> None:
        await self.boards.show_privately(interaction, taken.saved, note=worded(taken.message))
