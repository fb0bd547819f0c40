"""The solver at work, in public: /solve, /openers and /letters."""

import re
from collections.abc import Sequence
from functools import partial
from typing import Literal

from discord import Interaction, app_commands

from bot.cogs.ui import options
from bot.cogs.ui.base import Cog, gated
from bot.cogs.ui.options import ModeOption, VocabularyOption
from bot.cogs.ui.reading import seat_of
from bot.engine.game.round import replay
from bot.engine.game.rules import Mode, Rules
from bot.engine.game.scoring import Word
from bot.engine.parsing.secrets import read_given
from bot.engine.parsing.typed import read_guess
from bot.engine.results import Strategy
from bot.engine.words.wordlist import WordList
from bot.errors import RefusalError
from bot.present.i18n import translated
from bot.present.markup import Markup
from bot.present.wording import analysis, modes
from bot.present.wording.coach_screens import markup_for, screen
from bot.present.wording.language import taken_as
from bot.service.language import readers_language


class Analysis(Cog):
    """A reply is public, so it is in the language of the words."""

    @app_commands.command()
    @app_commands.rename(list_name="list")
    @app_commands.describe(
        word="The word to find. With a mode, one for each board, separated by commas",
        list_name=options.LIST,
        hard=options.HARD,
        strategy="The most informative guess each time, or a search for the fewest guesses",
        mode=options.MODE,
        language=options.LANGUAGE,
        vocabulary=options.VOCABULARY,
    )
    @options.language_choices
    @gated
    async def solve(
        self,
        interaction: Interaction,
        word: str,
        list_name: str | None = None,
        hard: bool = False,
        strategy: Literal["entropy", "optimal"] = "entropy",
        mode: ModeOption = Mode.CLASSIC,
        language: str | None = None,
        vocabulary: VocabularyOption | None = None,
    ) -> None:
        """Watch the solver find a word."""
        await self.app.rounds.check_solve(seat_of(interaction), mode)
        dealer, locale = self.app.dealer, interaction.locale.value
        taken = None
        if not (language or list_name):
            typed = [word] if mode is Mode.CLASSIC else re.split(r"[\s,;/]+", word)
            usual = dealer.words(locale=locale)
            language = taken = readers_language(self.app.library, usual, locale, typed)
        given = read_given(word, mode, dealer.alphabet(list_name, language, locale))
        asked = dealer.words(list_name, len(given[0]), language, locale)
        rules = Rules.of(asked, mode=mode, hard=hard)
        self._check_fit_to_post(asked, given)
        # Checked here too, since a refusal can be private only before the reply is deferred.
        if mode is not Mode.ADVERSARY:
            for secret in replay(rules, (), given).secrets:
                self.app.library.holding(asked, secret)
        job = partial(self.app.jobs.solve, rules, given, Strategy(strategy), vocabulary)
        game = await self.run_solver(interaction, job, private=False)
        markup = self._markup(interaction, asked)
        with translated(asked.language):
            text = modes.solution_text(game, asked.name, markup)
        note = [markup.aside(taken_as(taken))] if taken else []
        await self.sender.send(interaction, screen("\n".join([text, *note]), private=False))

    @app_commands.command()
    @app_commands.rename(list_name="list")
    @app_commands.describe(
        list_name=options.LIST,
        word="Also show how this word ranks",
        answers_only="Rank only the list's own answers",
        length=options.LENGTH,
        language=options.LANGUAGE,
        vocabulary=options.VOCABULARY,
    )
    @options.length_choices
    @options.language_choices
    @gated
    async def openers(
        self,
        interaction: Interaction,
        list_name: str | None = None,
        word: str | None = None,
        answers_only: bool = False,
        length: int | None = None,
        language: str | None = None,
        vocabulary: VocabularyOption | None = None,
    ) -> None:
        """Rank first guesses by how much they tell."""
        dealer, locale = self.app.dealer, interaction.locale.value
        alphabet = dealer.alphabet(list_name, language, locale)
        named = None if word is None else read_guess(word, length, alphabet)
        words = dealer.words(list_name, len(named) if named else length, language, locale)
        self._check_fit_to_post(words, [named] if named else [])
        job = partial(self.app.jobs.openers, words, named, answers_only, vocabulary)
        ranking = await self.run_solver(interaction, job, private=False)
        with translated(words.language):
            is_familiar = len(ranking.words.guesses) < len(words.guesses)
            text = analysis.openers_text(
                ranking, self._markup(interaction, words), is_familiar=is_familiar
            )
            chart = analysis.openers_chart(ranking)
            reply = screen(text, chart=chart, name="openers", private=False)
        await self.sender.send(interaction, reply)

    @app_commands.command()
    @app_commands.rename(list_name="list")
    @app_commands.describe(list_name=options.LIST, length=options.LENGTH, language=options.LANGUAGE)
    @options.length_choices
    @options.language_choices
    @gated
    async def letters(
        self,
        interaction: Interaction,
        list_name: str | None = None,
        length: int | None = None,
        language: str | None = None,
    ) -> None:
        """See how many answers contain each letter, and where."""
        words = self.app.dealer.words(list_name, length, language, interaction.locale.value)
        job = partial(self.app.jobs.letters, words)
        counts = await self.run_solver(interaction, job, private=False)
        with translated(words.language):
            text = analysis.letters_text(counts, words, self._markup(interaction, words))
            chart = analysis.letters_chart(counts, words)
            reply = screen(text, chart=chart, name="letters", private=False)
        await self.sender.send(interaction, reply)

    def _check_fit_to_post(self, words: WordList, given: Sequence[Word]) -> None:
        for word in given:
            self.app.library.check_inoffensive(words, word)
            if not words.has_guess(word) and self.app.dealer.is_slur(word, Rules.of(words)):
                raise RefusalError("offensive_for_solver")

    def _markup(self, interaction: Interaction, words: WordList) -> Markup:
        return markup_for(Rules.of(words), self.app.library, self.app.looks.of(interaction.user.id))
