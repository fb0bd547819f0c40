"""The solver at work, in public: /solve, /openers and /letters."""

import re
from collections.abc import Sequence
from functools import partial
from typing import Literal

from discord import Interaction, app_commands

from bot.cogs.ui import options
from bot.cogs.ui.base import Cog, gated
from bot.cogs.ui.options import ModeOption, VocabularyOption
from bot.engine.game.rules import Mode, Rules
from bot.engine.game.scoring import Word
from bot.engine.parsing.secrets import read_words
from bot.engine.parsing.typed import read_guess
from bot.engine.results import Strategy
from bot.engine.words.wordlist import Vocabulary, WordList
from bot.errors import RefusalError
from bot.present.i18n import translated
from bot.present.markup import DiscordMarkup
from bot.present.wording import analysis, modes
from bot.present.wording.coach import screen
from bot.present.wording.language import taken_as
from bot.present.wording.solution import solution_text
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
        dealer, locale = self.app.dealer, interaction.locale.value
        is_classic, taken = mode is Mode.CLASSIC, None
        if not (language or list_name):
            typed = [word] if is_classic else re.split(r"[\s,;/]+", word)
            usual = dealer.words(locale=locale)
            language = taken = readers_language(self.app.library, usual, locale, typed)
        alphabet = dealer.alphabet(list_name, language, locale)
        given = (read_guess(word, None, alphabet),) if is_classic else read_words(word, alphabet)
        asked = dealer.words(list_name, len(given[0]), language, locale)
        self._check_fit_to_post(asked, given)
        if not is_classic:
            rules = Rules.of(asked, mode=mode, hard=hard)
            text = await self._solve_mode(interaction, asked, rules, given, vocabulary)
            await self._post(interaction, text, asked, taken)
            return
        words, chosen = self.app.library.holding(asked, given[0]), Strategy(strategy)
        job = partial(self.app.coaching.solve, words, given[0], chosen, hard, vocabulary)
        solution = await self.run_solver(interaction, job, private=False)
        spelled = self.app.library.in_language(words.language).spelling(given[0], words.name)
        with translated(words.language):
            markup = self._markup(words)
            text = solution_text(
                solution, words, asked.name, markup, strategy=chosen, hard=hard, spelled=spelled
            )
        await self._post(interaction, text, words, taken)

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
        job = partial(self.app.coaching.openers, words, named, answers_only, vocabulary)
        ranking = await self.run_solver(interaction, job, private=False)
        with translated(words.language):
            is_familiar = len(ranking.words.guesses) < len(words.guesses)
            text = analysis.openers_text(ranking, self._markup(words), is_familiar=is_familiar)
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
        job = partial(self.app.coaching.letters, words)
        counts = await self.run_solver(interaction, job, private=False)
        with translated(words.language):
            text = analysis.letters_text(counts, words, self._markup(words))
            chart = analysis.letters_chart(counts, words)
            reply = screen(text, chart=chart, name="letters", private=False)
        await self.sender.send(interaction, reply)

    async def _solve_mode(
        self,
        interaction: Interaction,
        asked: WordList,
        rules: Rules,
        given: Sequence[Word],
        vocabulary: Vocabulary | None,
    ) -> str:
        # Checked here too, since a refusal can be private only before the reply is deferred.
        if rules.mode is not Mode.ADVERSARY:
            if not len(given) == len(set(given)) == rules.mode.boards:
                raise RefusalError("needs_a_word_for_each_board", boards=rules.mode.boards)
            for word in given:
                self.app.library.holding(asked, word)
        job = partial(self.app.coaching.solve_mode, rules, given, vocabulary)
        game = await self.run_solver(interaction, job, private=False)
        with translated(asked.language):
            return modes.solution_text(game, asked.name, self._markup(asked))

    async def _post(
        self, interaction: Interaction, text: str, words: WordList, taken: str | None
    ) -> None:
        if taken:
            text += "\n" + self._markup(words).aside(taken_as(taken))
        await self.sender.send(interaction, screen(text, private=False))

    def _check_fit_to_post(self, words: WordList, given: Sequence[Word]) -> None:
        for word in given:
            self.app.library.check_inoffensive(words, word)
            if not words.has_guess(word) and self.app.dealer.is_slur(word, Rules.of(words)):
                raise RefusalError("offensive_for_solver")

    def _markup(self, words: WordList) -> DiscordMarkup:
        return DiscordMarkup(self.app.settings.game.look, words.alphabet)
