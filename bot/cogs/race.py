"""Start a race or a match: /race, its form for own words, Race again and Rematch."""

from collections.abc import Mapping, Sequence

from discord import Interaction, app_commands

from bot.cogs.ui import options
from bot.cogs.ui.base import Cog, Route, gated
from bot.cogs.ui.ids import read_plan, write_plan
from bot.cogs.ui.options import ModeOption
from bot.cogs.ui.own_words import WordsForm
from bot.cogs.ui.reading import seat_of
from bot.engine.game.match import MAX_ROUNDS
from bot.engine.game.rules import Mode
from bot.engine.game.scoring import Word
from bot.errors import RefusalError
from bot.present.actions import Action
from bot.present.wording.card.race import race_is_open
from bot.present.wording.refusals import worded
from bot.service.dealer import Options
from bot.service.races import MAX_MINUTES, Plan, RaceOpenError
from bot.storage.saved import SavedCard


class Race(Cog):
    @property
    def routes(self) -> Mapping[str, Route]:
        return {
            Action.NEW_RACE: self._again,
            Action.RACE_WORDS_FORM: self._with_own_words,
            Action.EDIT_WORDS: self._edit_words,
        }

    @app_commands.command()
    @app_commands.rename(list_name="list")
    @app_commands.describe(
        minutes="How long it stays open: 10 for a race, and 3 a board for a match's round",
        rounds="Play a match of several rounds, with points and a podium",
        words=options.OWN_WORDS,
        mode=options.MODE,
        language=options.LANGUAGE,
        list_name=options.LIST,
        hard=options.HARD,
        length=options.LENGTH,
        spellcheck=options.SPELLCHECK,
        hints="Allow hints. The standings mark whoever takes one",
    )
    @options.length_choices
    @options.language_choices
    @gated
    async def race(
        self,
        interaction: Interaction,
        minutes: app_commands.Range[int, 1, MAX_MINUTES] | None = None,
        rounds: app_commands.Range[int, 1, MAX_ROUNDS] = 1,
        words: bool = False,
        mode: ModeOption = Mode.CLASSIC,
        language: str | None = None,
        list_name: str | None = None,
        hard: bool = False,
        length: int | None = None,
        spellcheck: bool | None = None,
        hints: bool = False,
    ) -> None:
        """Race the channel: everyone gets the same word on a private board."""
        chosen = Options(list_name, length, language, mode, hard, spellcheck, hints)
        await self._open(interaction, Plan(chosen, minutes or 0, rounds, words))

    async def _again(self, interaction: Interaction, payload: str) -> None:
        await self._open(interaction, read_plan(payload))

    async def _open(self, interaction: Interaction, plan: Plan) -> None:
        seat, races = seat_of(interaction), self.app.races
        await self.timer.settle(seat.place)
        try:
            if plan.has_own_words:
                await races.check(seat, plan)
                await self._form(interaction, plan).open(interaction)
            else:
                await self._post(interaction, await races.open(seat, plan))
        except RaceOpenError as other:
            if self.cards.is_missing(other.saved):
                await self._post(interaction, other.saved)
            else:
                notice = race_is_open(worded(other.message), other.saved.card)
                await self.sender.send(interaction, notice)

    async def _with_own_words(self, interaction: Interaction, payload: str) -> None:
        seat, plan = seat_of(interaction), read_plan(payload)

        async def open_race(words: Sequence[Word]) -> int:
            await self.timer.settle(seat.place)
            await self._post(interaction, await self.app.races.open(seat, plan, words))
            return plan.rounds

        await self._form(interaction, plan).submit(interaction, open_race)

    async def _edit_words(self, interaction: Interaction, draft: str) -> None:
        if (form := self.app.drafts.get(interaction.user.id, draft)) is None:
            raise RefusalError("own_words_gone")
        await self.sender.open_form(interaction, form)

    def _form(self, interaction: Interaction, plan: Plan) -> WordsForm:
        chosen, locale = plan.options, interaction.locale.value
        language = chosen.language or self.app.dealer.dictionary_language(locale)
        payload = write_plan(plan._replace(options=chosen._replace(language=language)))
        action = Action.RACE_WORDS_FORM
        return WordsForm(self.app, self.sender, action, payload, language, chosen.length)

    async def _post(self, interaction: Interaction, saved: SavedCard) -> None:
        self.timer.watch(saved)
        await self.cards.post(interaction, saved)
