"""Help with a game played elsewhere: /assist and /review."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import NamedTuple, TypeAlias

from discord import Interaction, app_commands

from bot.cogs.ui import options
from bot.cogs.ui.base import Cog, Route, gated
from bot.cogs.ui.coach_ids import Request, write_shared
from bot.cogs.ui.ids import form_id, submitted
from bot.cogs.ui.options import ModeOption, VocabularyOption
from bot.cogs.ui.reading import seat_of
from bot.engine.analysis.assist import Assist, BoardsAssist
from bot.engine.analysis.pasted import PastedGame, finished_game, game_so_far, is_finished
from bot.engine.analysis.variants.base import Boards
from bot.engine.game.round import replay
from bot.engine.game.rules import Mode
from bot.engine.game.scoring import color_letters
from bot.engine.parsing.rows import MAX_INPUT, Paste, is_colors_alone
from bot.engine.parsing.rows.header import MAX_TRIES
from bot.engine.parsing.typed import MAX_CHARACTERS
from bot.engine.words.wordlist import WordList
from bot.errors import RefusalError
from bot.present.actions import Action
from bot.present.markup import DiscordMarkup, Markup
from bot.present.screen import Form, Screen
from bot.present.wording import coach_screens, elsewhere
from bot.present.wording.language import taken_as
from bot.present.wording.pasted import assumption_lines, reading_lines
from bot.present.wording.shared_review import SharedReview
from bot.service.pastes import PasteReader
from bot.storage.saved import SavedRound

MAX_ID = 100
TRIES = "How many guesses that game allows"
TriesOption: TypeAlias = app_commands.Range[int, 1, MAX_TRIES]


class _Asked(NamedTuple):
    """One use of /assist or /review."""

    interaction: Interaction
    command: str
    request: Request
    text: str
    answer: str = ""

    @property
    def form(self) -> Form:
        """Filled in with what was typed."""
        payload = self.request._replace(turns=(), advice="").write()
        if self.command == "review":
            return elsewhere.review_form(payload, self.text, self.answer)
        return elsewhere.assist_form(payload, self.text, (self.request.mode or Mode.CLASSIC).boards)


class Elsewhere(Cog):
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

    @app_commands.command()
    @app_commands.rename(list_name="list")
    @app_commands.describe(
        guesses=(
            "Each guess and its colors, as in crane:gybbg (b is gray). "
            "Leave it out to paste into a form"
        ),
        list_name="A list that the game's answers are known to come from",
        hard=options.HARD,
        language=options.LANGUAGE,
        vocabulary=options.VOCABULARY,
        mode=options.MODE,
        tries=TRIES,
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
        mode: ModeOption | None = None,
        tries: TriesOption | None = None,
    ) -> None:
        """Get help with a game that you are playing somewhere else."""
        request = Request(list_name, language, hard, vocabulary, mode=mode, tries=tries)
        asked = _Asked(interaction, "assist", request, guesses or "")
        await (self._open(asked) if guesses is None else self._answer(asked))

    @app_commands.command()
    @app_commands.describe(
        guesses="Your guesses in order, as in crane sloth voice. Leave it out to paste into a form",
        answer="The answer, if your last guess was not it",
        hard="The game was played in hard mode",
        language=options.LANGUAGE,
        vocabulary=options.VOCABULARY,
        mode=options.MODE,
        tries=TRIES,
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
        mode: ModeOption | None = None,
        tries: TriesOption | None = None,
    ) -> None:
        """Grade a game that you played anywhere, for skill and luck."""
        request = Request(None, language, hard, vocabulary, mode=mode, tries=tries)
        asked = _Asked(interaction, "review", request, guesses or "", answer)
        await (self._open(asked) if guesses is None else self._answer(asked))

    async def _assist_from_form(self, interaction: Interaction, payload: str) -> None:
        typed = submitted(interaction).get("guesses", "")
        await self._answer(_Asked(interaction, "assist", self._request(payload), typed))

    async def _review_from_form(self, interaction: Interaction, payload: str) -> None:
        typed = submitted(interaction)
        guesses, answer = typed.get("guesses", ""), typed.get("answer", "")
        await self._answer(_Asked(interaction, "review", self._request(payload), guesses, answer))

    async def _ask_for_row(self, interaction: Interaction, payload: str) -> None:
        asked = self._with_rows(interaction, "assist", payload)
        advice = self._reader(asked).alphabet.upper(asked.request.advice)
        await self._open(asked, elsewhere.row_form(payload, advice))

    async def _add_row(self, interaction: Interaction, payload: str) -> None:
        asked = self._with_rows(interaction, "assist", payload)
        row = submitted(interaction).get("row", "")
        if is_colors_alone(row, self._reader(asked).alphabet):
            row = f"{asked.request.advice} {row.strip()}"
        asked = asked._replace(text=f"{asked.text}\n{row}".strip())
        await self._answer(asked, fewest_rows=len(asked.request.turns) + 1)

    async def _edit_rows(self, interaction: Interaction, payload: str) -> None:
        await self._open(self._with_rows(interaction, "assist", payload))

    async def _ask_for_answer(self, interaction: Interaction, payload: str) -> None:
        await self._open(self._with_rows(interaction, "review", payload))

    async def _reopen(self, interaction: Interaction, payload: str) -> None:
        """After a restart, or once the draft has expired, the form comes back empty."""
        key, action, request = [*payload.split(" ", 2), "", ""][:3]
        command = "review" if action == Action.REVIEW_FORM else "assist"
        asked = _Asked(interaction, command, self._request(request or "0"), "")
        await self._open(asked, self.app.drafts.get(interaction.user.id, key))

    async def _open(self, asked: _Asked, form: Form | None = None) -> None:
        await self._check(asked)
        await self.sender.open_form(asked.interaction, form or asked.form)

    async def _answer(self, asked: _Asked, fewest_rows: int = 0) -> None:
        """Advise on a game that goes on, and review one that has ended."""
        await self._check(asked)
        request, is_review = asked.request, asked.command == "review"
        usual = self._reader(asked)
        reader = usual.in_language_of(asked.text, asked.answer, request.mode)
        markup = DiscordMarkup(self.app.looks.of(asked.interaction.user.id), reader.alphabet)
        preface = [markup.aside(taken_as(reader.words_language))] if usual.is_in_doubt else []
        rows: Boards = ()
        reading: list[str] = []
        try:
            paste = reader.read(asked.text, request.mode, needs_colors=not is_review)
            reading = [*assumption_lines(paste, markup), *preface]
            if len(paste.guesses) < fewest_rows:
                raise RefusalError("no_rows")
            rows = paste.boards
            respond = self._review if is_review or is_finished(paste) else self._assist
            reply, copied = await respond(asked, reader, paste, preface)
        except RefusalError as refusal:
            key, copied = self._keep(asked), []
            reply = elsewhere.refusal_screen(refusal.message, key, reading, rows, markup)
        await self.sender.send(asked.interaction, reply)
        for saved in copied:
            if counted := await self.app.rounds.count_hint(saved.id):
                await self.cards.redraw_for(counted)

    async def _assist(
        self, asked: _Asked, reader: PasteReader, paste: Paste, preface: Sequence[str]
    ) -> tuple[Screen, list[SavedRound]]:
        """The reply, and the player's open boards for which it is a hint."""
        request = asked.request
        game = game_so_far(paste, mode=request.mode, tries=request.tries, hard=request.hard)
        words = reader.words(paste.length)
        rules, copied = game.rules(words), await self._check(asked, game.boards)
        job = partial(self.app.jobs.assist, rules, game.boards, request.vocabulary)
        found = await self.run_solver(asked.interaction, job)
        # The buttons keep what the paste told. A language in doubt is left to the next rows.
        request = request._replace(
            language=None if reader.is_in_doubt else words.language or None,
            hard=game.hard,
            mode=request.mode or (None if game.mode is Mode.CLASSIC else game.mode),
            tries=request.tries or paste.header.tries,
        )
        targets = self._targets(asked._replace(request=request), game, found)
        markup, lines = self._reading(asked, game, words, copied)
        return elsewhere.assist_screen(found, [*lines, *preface], markup, targets), copied

    async def _review(
        self, asked: _Asked, reader: PasteReader, paste: Paste, preface: Sequence[str]
    ) -> tuple[Screen, list[SavedRound]]:
        request, words = asked.request, reader.words(paste.length)
        game = finished_game(
            *(paste, asked.answer, words.alphabet, words.language),
            mode=request.mode,
            tries=request.tries,
            hard=request.hard,
        )
        for secret in game.secrets:
            self.app.library.in_language(words.language).check_reviewable(words, secret)
        round_ = replay(game.rules(words), game.guesses, game.secrets)
        copied = await self._check(asked, [board.turns for board in round_.boards])
        job = partial(self.app.jobs.review_elsewhere, round_, request.vocabulary)
        review = await self.run_solver(asked.interaction, job)
        look = self.app.looks.of(asked.interaction.user.id)
        shared = write_shared(SharedReview.of(review, round_, look))
        markup, lines = self._reading(asked, game, words, copied)
        key = self._keep(asked) if lines else ""
        preface = [*lines, *preface]
        return coach_screens.review_screen(
            review, shared, markup, preface=preface, edit_payload=key
        ), copied

    def _reading(
        self, asked: _Asked, game: PastedGame, words: WordList, copied: Sequence[SavedRound]
    ) -> tuple[Markup, list[str]]:
        """The player's markup, and what a reply says first about how the game was read."""
        library = self.app.library.in_language(words.language)
        look = self.app.looks.of(asked.interaction.user.id)
        markup = coach_screens.markup_for(game.rules(words), library, look)
        lines = reading_lines(game, library, words, markup)
        return markup, [*lines, elsewhere.counts_as_hint()] if copied else lines

    def _targets(
        self, asked: _Asked, game: PastedGame, found: Assist | BoardsAssist
    ) -> dict[Action, tuple[Action, str]]:
        """The buttons hold the rows where those fit an id, and otherwise the key of a draft."""
        if len(game.guesses) > game.tries:
            return {}
        buttons = [Action.ADD_ROW, Action.EDIT_ROWS][: 1 + bool(game.guesses)]
        buttons = [Action.REVIEW_ROWS] if found.is_over else buttons
        payload = asked.request._replace(turns=game.boards[0], advice=found.advice or "").write()
        if game.mode.boards == 1 and len(form_id(Action.REVIEW_FORM, payload)) <= MAX_ID:
            return {button: (button, payload) for button in buttons}
        typed = _as_typed(game.boards)
        drafts = {
            Action.ADD_ROW: asked._replace(text=f"{typed}\n{found.advice or ''} ".lstrip()),
            Action.EDIT_ROWS: asked._replace(text=typed),
            Action.REVIEW_ROWS: asked._replace(command="review", text=typed),
        }
        return {button: (Action.REOPEN, self._keep(drafts[button])) for button in buttons}

    async def _check(self, asked: _Asked, rows: Boards = ()) -> list[SavedRound]:
        return await self.app.rounds.check_assist(seat_of(asked.interaction), asked.command, rows)

    def _request(self, payload: str) -> Request:
        return Request.read(payload, self.app.library.names)

    def _with_rows(self, interaction: Interaction, command: str, payload: str) -> _Asked:
        request = self._request(payload)
        return _Asked(interaction, command, request, _as_typed([request.turns]))

    def _reader(self, asked: _Asked) -> PasteReader:
        request, locale = asked.request, asked.interaction.locale.value
        return PasteReader(
            self.app.library, self.app.dealer, locale, request.list_name, request.language
        )

    def _keep(self, asked: _Asked) -> str:
        """The payload of a button that reopens the form."""
        form = asked.form
        key = self.app.drafts.keep(asked.interaction.user.id, form)
        return f"{key} {form.action} {form.payload}"


def _as_typed(rows: Boards) -> str:
    """A solved board's colors are left out."""
    lines = []
    longest = max(rows, key=len)
    for row, turn in enumerate(longest):
        colors = (color_letters(turns[row].colors) for turns in rows if row < len(turns))
        lines.append(f"{turn.guess}:{'/'.join(colors)}")
    return "\n".join(lines)
