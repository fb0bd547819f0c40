"""Make new rounds: the starter's options over the host's defaults, and secrets to go with them."""

import re
from collections.abc import Callable, Collection, Sequence
from contextlib import suppress
from contextvars import ContextVar
from functools import partial
from typing import NamedTuple

from bot.config.settings import Settings
from bot.engine.game.card import Day
from bot.engine.game.challenge import gives_away
from bot.engine.game.daily import word_of_day
from bot.engine.game.round import Round, deal
from bot.engine.game.rules import Kind, Mode, Players, Rules
from bot.engine.game.scoring import Word
from bot.engine.parsing.own_words import OwnWords, read_own_words
from bot.engine.parsing.typed import read_guess
from bot.engine.words.alphabet import Alphabet, alphabet_of, dictionary_lengths, languages
from bot.engine.words.library import DICTIONARY, Library
from bot.engine.words.wordlist import WordList, without
from bot.errors import RefusalError

channel_language = ContextVar("channel_language", default="")
"""Where a daily is scheduled, its language is the default of the command being answered."""


class Options(NamedTuple):
    """What a starter chose. None leaves it to the host."""

    list_name: str | None = None
    length: int | None = None
    language: str | None = None
    mode: Mode = Mode.CLASSIC
    hard: bool = False
    spellcheck: bool | None = None
    hints: bool | None = None
    private: bool = False
    players: Players = Players.ANYONE

    @classmethod
    def of(cls, rules: Rules) -> "Options":
        """The options that give these rules again."""
        return cls(
            list_name=None if rules.list_name == DICTIONARY else rules.list_name,
            length=None if rules.any_length else rules.length,
            language=rules.language or None,
            mode=rules.mode,
            hard=rules.hard,
            spellcheck=rules.spellcheck,
            hints=rules.hints,
            private=rules.private,
            players=rules.players,
        )


class Dealer:
    """A `locale` is the starter's Discord language, which a host may have the words follow."""

    def __init__(
        self, library: Library, settings: Settings, choose: Callable[[Sequence[Word]], Word]
    ) -> None:
        self._library = library
        self._defaults = settings.game
        self._daily_key = settings.game.daily_secret or settings.discord.token
        self._choose = choose
        self.allows_hints = settings.game.hints
        # Asking for the lengths builds each list now. A long one would later hold up every reply.
        self._mixed = {
            name: sorted(own.answers)
            for name, own in library.host_lists.items()
            if len(library.lengths(name)) > 1
        }

    def words(
        self,
        list_name: str | None = None,
        length: int | None = None,
        language: str | None = None,
        locale: str = "",
    ) -> WordList:
        """The named list, or the host's default."""
        language = self._language(list_name, language)
        return self._usual(locale).choose(list_name, self._defaults.default_list, length, language)

    def alphabet(
        self, list_name: str | None = None, language: str | None = None, locale: str = ""
    ) -> Alphabet:
        """That of the list which `words` gives, for reading a word whose length is not known."""
        language = self._language(list_name, language)
        return self._usual(locale).alphabet(list_name, self._defaults.default_list, language)

    def answers(self, rules: Rules) -> Sequence[Word]:
        """Those of a round's list. None if the host has removed it, or changed its letters."""
        words = self._library.in_language(rules.language).find(rules.list_name, rules.length)
        return words.answers if words and words.alphabet.letters == rules.alphabet.letters else ()

    def random(
        self, starter: int, options: Options, locale: str = "", used: Collection[Word] = ()
    ) -> Round:
        words = self.words(options.list_name, options.length, options.language, locale)
        boards = options.mode.boards
        mixed = None if options.length else self._mixed_answers(words.name, boards, used)
        answers = mixed or _without(words, used).answers
        if used and len(answers) < boards:
            raise RefusalError("too_few_for_match")
        first = self._choose(answers)
        words = self.words(words.name, len(first), words.language or None)
        rules = self._rules(words, options)._replace(any_length=bool(mixed))
        return deal(_without(words, used), rules, self._choose, starter, first)

    def for_rounds(
        self, rounds: int, options: Options, locale: str
    ) -> tuple[Rules, tuple[Word, ...]]:
        """The first round's rules, and the secrets of all the rounds, none twice."""
        first = self.random(0, options, locale)
        words = first.secrets
        for _ in range(1, rounds):
            words += self.random(0, options, locale, words).secrets
        return first.rules, words

    def in_language(self, options: Options, language: str) -> Options:
        """The same game, but with the usual list or length where that language lacks this one."""
        options = options._replace(language=language)
        for each in (options, options._replace(list_name=None)):
            with suppress(RefusalError):
                self.words(each.list_name, each.length, language)
                return each
        return options._replace(list_name=None, length=None)

    def daily(self, day: Day) -> Round:
        """The day's round, with no player yet."""
        words = self.words(day.list_name, None, day.language or None)
        mixed = self._mixed_answers(words.name, 1)
        key = f"{self._daily_key} {day.language} {day.list_name} {day.series}".rstrip()
        secret = word_of_day(mixed or words.answers, key, day.number)
        words = self.words(words.name, len(secret), words.language or None)
        rules = self._rules(words, Options(private=True))
        return Round(
            secret, rules._replace(kind=Kind.DAILY, day=day.number, any_length=bool(mixed))
        )

    def shuffled(self, words: Sequence[Word]) -> tuple[Word, ...]:
        left = [*words]
        return tuple(left.pop(left.index(self._choose(left))) for _ in words)

    def own_word_lengths(self, language: str, length: int | None = None) -> Sequence[int]:
        if not language:
            raise RefusalError("own_words_need_language")
        if length:
            return [self._library.in_language(language).get(DICTIONARY, length).length]
        return dictionary_lengths(language)

    def read_own_words(self, typed: str, language: str, lengths: Sequence[int]) -> OwnWords:
        is_slur = partial(self.is_slur, rules=Rules(language=language))
        return read_own_words(typed, alphabet_of(language), lengths, is_slur)

    def own_word_rules(self, word: Word, options: Options, locale: str = "") -> Rules:
        """The dictionary stands in for the list, and no spellcheck tells what is on that."""
        language = options.language or self.dictionary_language(locale)
        words = self._library.in_language(language).get(DICTIONARY, len(word))
        rules = self._rules(words, options._replace(spellcheck=False))
        return rules._replace(own_word=True, any_length=not options.length)

    def challenge(self, setter: int, typed: str, language: str | None, locale: str = "") -> Round:
        words, secret = self._host_word(typed, language) or self._dictionary_word(
            typed, language, locale
        )
        return Round(secret, self._rules(words, Options())._replace(kind=Kind.CHALLENGE), setter)

    def dictionary_language(self, locale: str = "") -> str:
        """That of the default list or, if it has only its own letters, the host's."""
        return self.words(locale=locale).language or self._usual(locale).language

    def check_hints(self, wanted: bool | None) -> None:
        if wanted and not self._defaults.hints:
            raise RefusalError("hints_off")

    def check_clue(self, clue: str, round_: Round) -> None:
        """The bot posts a clue past the server's own filters, so it must hold no slur."""
        alphabet = round_.rules.alphabet
        words = re.findall(r"[^\W\d_]+", alphabet.fold(clue))
        inflected = self._library.in_language(round_.rules.language).inflected(round_.rules.length)
        if gives_away(words, round_.secret, is_inflected=round_.secret in inflected):
            raise RefusalError("clue_holds_the_word")
        if any(self.is_slur(word, round_.rules) for word in words):
            raise RefusalError("slur_in_clue")

    def is_slur(self, word: Word, rules: Rules) -> bool:
        """An English slur is one in any round, unless it is an ordinary word of that language."""
        own = self._library.in_language(rules.language)
        english = self._library.in_language("en")
        return own.is_slur(word) or (english.is_slur(word) and not own.is_word(word))

    def _language(self, list_name: str | None, language: str | None) -> str | None:
        """A host's list has its own."""
        if language or list_name in self._library.host_lists:
            return language
        return channel_language.get() or None

    def _usual(self, locale: str) -> Library:
        language = self._defaults.language
        if language == "auto":
            spoken = locale.partition("-")[0]
            language = spoken if spoken in languages() else "en"
        return self._library.in_language(language)

    def _rules(self, words: WordList, options: Options) -> Rules:
        usual = self._defaults
        return Rules.of(
            words,
            mode=options.mode,
            hard=options.hard,
            spellcheck=usual.spellcheck if options.spellcheck is None else options.spellcheck,
            private=options.private,
            players=options.players,
            hints=usual.hints and options.hints is not False,
        )

    def _mixed_answers(
        self, list_name: str, boards: int, used: Collection[Word] = ()
    ) -> Sequence[Word] | None:
        """All of a host's answers that can be dealt, if they are of more than one length."""
        if list_name not in self._mixed:
            return None
        left_out = [*used]
        for length in self._library.lengths(list_name):
            answers = self._library.get(list_name, length).answers
            if len(answers) - sum(len(word) == length for word in used) < boards:
                left_out += answers
        return without(self._mixed[list_name], left_out)

    def _host_word(self, typed: str, language: str | None) -> tuple[WordList, Word] | None:
        for name, own in self._library.host_lists.items():
            with suppress(RefusalError):
                secret = read_guess(typed, None, own.alphabet)
                words = self._library.get(name, len(secret))
                if words.has_answer(secret) and language in (None, own.language):
                    # Hints from the host's short list would all but give a dictionary word away.
                    wide = self._library.for_list(name).find(DICTIONARY, len(secret))
                    return wide if wide and wide.has_answer(secret) else words, secret
        return None

    def _dictionary_word(
        self, typed: str, language: str | None, locale: str
    ) -> tuple[WordList, Word]:
        language = language or self.dictionary_language(locale)
        library, alphabet = self._library.in_language(language), alphabet_of(language)
        secret, lengths = read_guess(typed, None, alphabet), dictionary_lengths(language)
        if len(secret) not in lengths:
            raise RefusalError("challenge_length", language=language, lengths=lengths)
        words = library.get(DICTIONARY, len(secret))
        if library.is_offensive(secret):
            raise RefusalError("offensive_challenge")
        if not words.has_answer(secret):
            raise RefusalError("unknown_challenge", word=alphabet.upper(secret), language=language)
        return words, secret


def _without(words: WordList, used: Collection[Word]) -> WordList:
    return words._replace(answers=tuple(without(words.answers, used))) if used else words
