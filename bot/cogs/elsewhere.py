"""Help with a game played elsewhere: /assist and /review."""

import secrets
from collections.abc import Mapping, Sequence
from functools import partial

from cachetools import TTLCache
from discord import Interaction, app_commands

from bot.cogs.ui import options
from bot.cogs.ui.base import Cog, Route, Ui, gated
from bot.cogs.ui.coach_ids import Request, write_shared
from bot.cogs.ui.ids import submitted
from bot.cogs.ui.options import VocabularyOption
from bot.cogs.ui.reading import seat_of
from bot.engine.analysis.coach import dictionary_for
from bot.engine.analysis.conflicts import check_colors
from bot.engine.analysis.played import PlayedGame, read_played
from bot.engine.analysis.vocabulary import unknown_words
from bot.engine.game.round import replay
from bot.engine.game.rules import Rules
from bot.engine.game.scoring import Turn, color_letters
from bot.engine.parsing.rows import MAX_INPUT, is_colors_alone, read_rows
from bot.engine.parsing.typed import MAX_CHARACTERS
from bot.engine.words.alphabet import Alphabet
from bot.engine.words.wordlist import WordList
from bot.errors import RefusalError
from bot.present.actions import Action
from bot.present.markup import DiscordMarkup, Markup
from bot.present.screen import Form
from bot.present.wording import coach
from bot.present.wording.shared_review import SharedReview
from bot.service.app import App

# What was typed is too long for a button's id, so a form to correct is kept in memory for a while.
DRAFT_SECONDS = 15 * 60
MAX_DRAFTS = 1000


class Elsewhere(Cog):
    def __init__(self, app: App, ui: Ui) -> None:
        super().__init__(app, ui)
        self._drafts = TTLCache[tuple[int, str], Form](MAX_DRAFTS, DRAFT_SECONDS, app.clock)

    @property
    def routes(self) -> Mapping[str, Route]:
        return {
            Action.ASSIST_FORM: self._assist_from_form,
            Action.ADD_ROW: self._ask_for_row,
            Action.ROW_FORM: self._add_row,
            Action.EDIT_ROWS: self._edit_rows,
            Action.REVIEW_ROWS: self._ask_for_answer,
            Action.REVIEW_FORM: self._review_from_form,
            Action.REOPEN: self._reopen,
        }

    @Cog.listener()
    async def on_forget(self, user_id: int) -> None:
        for key in [key for key in self._drafts if key[0] == user_id]:
            self._drafts.pop(key, None)

    @app_commands.command()
    @app_commands.rename(list_name="list")
    @app_commands.describe(
        guesses="Each guess and its colors, as in crane:gybbg. Leave it out to paste into a form",
        list_name="A list that the game's answers are known to come from",
        hard=options.HARD,
        language=options.LANGUAGE,
        vocabulary=options.VOCABULARY,
    )
    @options.language_choices
    @gated
    async def assist(
        self,
        interaction: Interaction,
        guesses: app_commands.Range[str, None, MAX_INPUT] | None = None,
        list_name: str | None = None,
        hard: bool = False,
        language: str | None = None,
        vocabulary: VocabularyOption | None = None,
    ) -> None:
        """Get help with a game that you are playing somewhere else."""
        request = Request(list_name, language, hard, vocabulary)
        if guesses is None:
            await self._open(interaction, coach.assist_form(request.write()))
        else:
            await self._assist(
                interaction, request, guesses, coach.assist_form(request.write(), guesses)
            )

    @app_commands.command()
    @app_commands.describe(
        guesses="Your guesses in order, as in crane sloth voice. Leave it out to paste into a form",
        answer="The answer, if your last guess was not it",
        hard="The game was played in hard mode",
        language=options.LANGUAGE,
        vocabulary=options.VOCABULARY,
    )
    @options.language_choices
    @gated
    async def review(
        self,
        interaction: Interaction,
        guesses: app_commands.Range[str, None, MAX_INPUT] | None = None,
        answer: app_commands.Range[str, None, MAX_CHARACTERS] = "",
        hard: bool = False,
        language: str | None = None,
        vocabulary: VocabularyOption | None = None,
    ) -> None:
        """Grade a game that you played anywhere, for skill and luck."""
        request = Request(None, language, hard, vocabulary)
        if guesses is None:
            await self._open(interaction, coach.review_form(request.write(), answer=answer))
        else:
            await self._review_typed(interaction, request, guesses, answer)

    async def _assist_from_form(self, interaction: Interaction, payload: str) -> None:
        request, typed = self._request(payload), submitted(interaction).get("guesses", "")
        await self._assist(interaction, request, typed, coach.assist_form(request.write(), typed))

    async def _ask_for_row(self, interaction: Interaction, payload: str) -> None:
        request = self._request(payload)
        advice = self._alphabet(interaction, request).upper(request.advice)
        await self._open(interaction, coach.row_form(payload, advice))

    async def _add_row(self, interaction: Interaction, payload: str) -> None:
        request, row = self._request(payload), submitted(interaction).get("row", "")
        if is_colors_alone(row, self._alphabet(interaction, request)):
            row = f"{request.advice} {row.strip()}"
        typed = f"{_as_typed(request.turns)}\n{row}".strip()
        form = coach.assist_form(_without_rows(request), typed)
        await self._assist(interaction, request, typed, form, rows=len(request.turns) + 1)

    async def _edit_rows(self, interaction: Interaction, payload: str) -> None:
        request = self._request(payload)
        await self._open(
            interaction, coach.assist_form(_without_rows(request), _as_typed(request.turns))
        )

    async def _ask_for_answer(self, interaction: Interaction, payload: str) -> None:
        request = self._request(payload)
        await self._open(
            interaction, coach.review_form(_without_rows(request), _as_typed(request.turns))
        )

    async def _review_from_form(self, interaction: Interaction, payload: str) -> None:
        typed = submitted(interaction)
        guesses, answer = typed.get("guesses", ""), typed.get("answer", "")
        await self._review_typed(interaction, self._request(payload), guesses, answer)

    async def _reopen(self, interaction: Interaction, payload: str) -> None:
        """After a restart, or once the draft has expired, the form comes back empty."""
        key, action, request = [*payload.split(" ", 2), "", ""][:3]
        empty = coach.review_form if action == Action.REVIEW_FORM else coach.assist_form
        await self._open(
            interaction, self._drafts.get((interaction.user.id, key)) or empty(request)
        )

    async def _open(self, interaction: Interaction, form: Form) -> None:
        await self.app.rounds.check_assist(seat_of(interaction))
        await self.sender.open_form(interaction, form)

    async def _assist(
        self, interaction: Interaction, request: Request, typed: str, form: Form, rows: int = 0
    ) -> None:
        """`typed` must hold at least this many `rows`."""
        await self.app.rounds.check_assist(seat_of(interaction))
        alphabet = self._alphabet(interaction, request)
        turns: tuple[Turn, ...] = ()
        markup: Markup = DiscordMarkup(self.app.settings.game.look, alphabet)
        try:
            turns = read_rows(typed, alphabet)
            if len(turns) < rows:
                raise RefusalError("no_rows")
            words = self._words(interaction, request, len(turns[0].guess) if turns else None)
            if turns and turns[-1].won:
                check_colors(turns, turns[-1].guess, alphabet)
                game = PlayedGame(
                    tuple(turn.guess for turn in turns), turns[-1].guess, request.hard
                )
                await self._review(interaction, request, game, form)
                return
            rules = Rules.of(words, hard=request.hard)
            markup = coach.markup_for(rules, self.app.library, self.app.settings.game.look)
            job = partial(self.app.coaching.assist, rules, turns, request.vocabulary)
            found = await self.run_solver(interaction, job)
        except RefusalError as refusal:
            reply = coach.refusal_screen(
                refusal.message, self._keep(interaction, form), turns, markup
            )
        else:
            # The buttons name the language, which under "auto" follows the user's own setting.
            request = request._replace(
                language=words.language or None, turns=turns, advice=found.advice or ""
            )
            library = self.app.library.in_language(words.language)
            unknown = unknown_words(library, words, (turn.guess for turn in turns))
            reply = coach.assist_screen(found, request.write(), markup, unknown)
        await self.sender.send(interaction, reply)

    async def _review_typed(
        self, interaction: Interaction, request: Request, guesses: str, answer: str
    ) -> None:
        await self.app.rounds.check_assist(seat_of(interaction))
        form = coach.review_form(request.write(), guesses, answer)
        try:
            alphabet = self._alphabet(interaction, request)
            game = read_played(guesses, answer, alphabet, hard=request.hard)
            await self._review(interaction, request, game, form)
        except RefusalError as refusal:
            key = self._keep(interaction, form)
            await self.sender.send(interaction, coach.refusal_screen(refusal.message, key))

    async def _review(
        self, interaction: Interaction, request: Request, game: PlayedGame, form: Form
    ) -> None:
        words, look = (
            self._words(interaction, request, len(game.answer)),
            self.app.settings.game.look,
        )
        library = self.app.library.in_language(words.language)
        library.check_reviewable(words, game.answer)
        round_ = replay(Rules.of(words, hard=game.hard, private=True), game.guesses, [game.answer])
        job = partial(self.app.coaching.review_elsewhere, round_, request.vocabulary)
        review = await self.run_solver(interaction, job)
        shared = write_shared(SharedReview.of(review, round_, look))
        markup = coach.markup_for(round_.rules, library, look)
        unknown = unknown_words(library, words, (*game.guesses, game.answer))
        key = self._keep(interaction, form) if unknown else ""
        reply = coach.review_screen(review, shared, markup, unknown=unknown, edit_payload=key)
        await self.sender.send(interaction, reply)

    def _request(self, payload: str) -> Request:
        return Request.read(payload, self.app.library.names)

    def _alphabet(self, interaction: Interaction, request: Request) -> Alphabet:
        return self.app.dealer.alphabet(
            request.list_name, request.language, interaction.locale.value
        )

    def _words(self, interaction: Interaction, request: Request, length: int | None) -> WordList:
        """The list that the player named, or else the dictionary."""
        locale = interaction.locale.value
        words = self.app.dealer.words(request.list_name, length, request.language, locale)
        library = self.app.library.in_language(words.language)
        return words if request.list_name else dictionary_for(library, words)

    def _keep(self, interaction: Interaction, form: Form) -> str:
        """The payload of a button that reopens the form."""
        key = secrets.token_hex(8)
        self._drafts[interaction.user.id, key] = form
        return f"{key} {form.action} {form.payload}"


def _as_typed(turns: Sequence[Turn]) -> str:
    return "\n".join(f"{guess}:{color_letters(colors)}" for guess, colors in turns)


def _without_rows(request: Request) -> str:
    return request._replace(turns=(), advice="").write()
