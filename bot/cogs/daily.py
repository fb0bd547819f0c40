"""The daily word: /daily, and /schedule, which has it post itself."""

from collections.abc import Mapping, Sequence

from discord import Interaction, app_commands

from bot.cogs.ui import options
from bot.cogs.ui.base import Cog, Route, gated
from bot.cogs.ui.ids import read_changes, write_changes
from bot.cogs.ui.options import StyleOption
from bot.cogs.ui.own_words import WordsForm
from bot.cogs.ui.reading import is_user_install, may_post_by_itself, seat_of
from bot.engine.game.scoring import Word
from bot.engine.parsing.timezones import MAX_TYPED, read_timezone, suggest_timezones
from bot.errors import RefusalError
from bot.present.actions import Action
from bot.present.wording.card.daily import schedule_set, schedule_stopping
from bot.service.schedules import Changes

_MAX_CHOICES = 25
_LAST_DAY = 99_999


class Daily(Cog):
    @property
    def routes(self) -> Mapping[str, Route]:
        return {Action.SCHEDULE_WORDS_FORM: self._with_own_words}

    @app_commands.command()
    @app_commands.rename(list_name="list")
    @app_commands.describe(
        language=options.LANGUAGE,
        list_name=options.LIST,
        hard=options.HARD,
        day="Play an earlier day's word in private, by its number",
        style=options.STYLE,
        contrast=options.CONTRAST,
    )
    @options.language_choices
    @gated
    async def daily(
        self,
        interaction: Interaction,
        language: str | None = None,
        list_name: str | None = None,
        hard: bool = False,
        day: app_commands.Range[int, 1, _LAST_DAY] | None = None,
        style: StyleOption | None = None,
        contrast: bool | None = None,
    ) -> None:
        """Play today's word on a private board, and join the channel's standings."""
        seat = seat_of(interaction)
        self.app.looks.choose(seat.user_id, style, contrast)
        if day is None:
            await self.joining.today(interaction, list_name, language, hard=hard)
            return
        await self.timer.settle(seat.place)
        past = await self.app.dailies.day_here(seat, day, list_name, language)
        await self.joining.past_day(interaction, past, hard=hard)

    @app_commands.command()
    @app_commands.rename(list_name="list")
    @app_commands.describe(
        timezone="Where the day ends at midnight. Type a city or a country, such as Berlin",
        language=options.LANGUAGE,
        list_name=options.LIST,
        hints="Allow hints. The standings mark whoever takes one",
        words=options.OWN_WORDS,
        stop="Stop posting after today",
    )
    @options.language_choices
    @gated
    async def schedule(
        self,
        interaction: Interaction,
        timezone: app_commands.Range[str, 1, MAX_TYPED] | None = None,
        language: str | None = None,
        list_name: str | None = None,
        hints: bool | None = None,
        words: bool | None = None,
        stop: bool = False,
    ) -> None:
        """Post the daily word here every midnight, with the day before's results."""
        seat = seat_of(interaction)
        _check_rights(interaction, is_stopping=stop)
        await self.timer.settle(seat.place)
        zone = timezone and read_timezone(timezone)
        changes = Changes(language, list_name, zone, hints, None if words is None else ())
        if stop and changes != Changes():
            raise RefusalError("stop_alone")
        if stop:
            self.cards.redraw((await self.app.schedules.stop(seat)).key)
            await self.sender.tell(interaction, schedule_stopping())
        elif words:
            self.app.dealer.check_hints(hints)
            await (await self._form(interaction, changes)).open(interaction)
        else:
            await self._change(interaction, changes)

    @schedule.autocomplete("timezone")
    async def _offer_timezones(self, _: Interaction, typed: str) -> list[app_commands.Choice[str]]:
        zones = suggest_timezones(typed, _MAX_CHOICES)
        return [app_commands.Choice(name=zone.replace("_", " "), value=zone) for zone in zones]

    async def _with_own_words(self, interaction: Interaction, payload: str) -> None:
        changes = read_changes(payload)

        async def change(words: Sequence[Word]) -> int:
            _check_rights(interaction)
            if not words:
                raise RefusalError("too_few_own_words", found=0, needed=1)
            await self.timer.settle(seat_of(interaction).place)
            await self._change(interaction, changes._replace(words=tuple(words)))
            return len(words)

        await (await self._form(interaction, changes)).submit(interaction, change)

    async def _form(self, interaction: Interaction, changes: Changes) -> WordsForm:
        seat = seat_of(interaction)
        language = (await self.app.schedules.words_for(seat, changes)).language
        saved = await self.app.dailies.scheduled(seat.place)
        left = len(saved.card.schedule.words) if saved and saved.card.schedule else 0
        action, payload = Action.SCHEDULE_WORDS_FORM, write_changes(changes)
        return WordsForm(self.app, self.sender, action, payload, language, replaced=left)

    async def _change(self, interaction: Interaction, changes: Changes) -> None:
        done = await self.app.schedules.change(seat_of(interaction), changes)
        self.timer.watch(done.saved)
        if done.replaced:
            self.cards.replace(done.replaced)
        await self.app.schedules.take_over_post(done.saved)
        await self.cards.post(interaction, done.saved)
        zone = self.app.dailies.zone_of(done.schedule.timezone).key
        told = schedule_set(done.saved.card, done.schedule, zone, is_in_effect=done.is_in_effect)
        await self.sender.tell(interaction, told)


def _check_rights(interaction: Interaction, *, is_stopping: bool = False) -> None:
    """A server can override who sees a command, so the bot checks for itself."""
    seat = seat_of(interaction)
    if seat.place.guild_id is None:
        raise RefusalError("schedule_needs_server")
    if seat.place.parent_id:
        raise RefusalError("schedule_in_thread")
    if not seat.is_moderator:
        raise RefusalError("may_not_schedule")
    if is_user_install(interaction):
        raise RefusalError("schedule_needs_install")
    if not (is_stopping or may_post_by_itself(interaction)):
        raise RefusalError("schedule_needs_rights")
