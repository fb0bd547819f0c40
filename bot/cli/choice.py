"""The word list and the look that a command's flags and the config choose together."""

from argparse import Namespace
from collections.abc import Iterator
from functools import partial
from itertools import chain
from typing import TYPE_CHECKING, Any, NamedTuple

from bot.cli.terminal import markup_for, warn
from bot.config import load_settings
from bot.config.lists import load_library
from bot.engine.game.rules import Mode, Rules
from bot.engine.game.scoring import Word
from bot.engine.words.alphabet import alphabet_of
from bot.engine.words.library import BUILT_IN, DICTIONARY, HostList, Library, as_answers
from bot.engine.words.wordlist import Vocabulary, WordList
from bot.errors import RefusalError
from bot.present.markup import Markup

if TYPE_CHECKING:
    from bot.engine.analysis.variants.base import Method, Variant
    from bot.engine.words.listfile import ListFile


class Choice(NamedTuple):
    """A command's list, once the length of its words is known."""

    args: Namespace
    words: WordList
    library: Library
    """In the language of the words."""
    markup: Markup

    def widening(self) -> Iterator[WordList]:
        """With files given, the solver keeps to their words."""
        if self.args.answers:
            return chain([self.words], as_answers(self.words))
        return self.library.widening(self.words.name, self.words.length)

    def is_word(self, word: Word) -> bool:
        return self.words.has_guess(word) or self.library.is_word(word)

    def rules(self, **choices: Any) -> Rules:
        """Those of the flags, with any other fields on top."""
        args = self.args
        flags = {"mode": Mode(args.mode), "hard": args.hard}
        return Rules.of(
            self.words, **flags | ({"tries": args.tries} if args.tries else {}) | choices
        )

    def variant(
        self, method: "Method", rules: Rules | None = None, *, elsewhere: bool = False
    ) -> "Variant":
        """A game played `elsewhere` is on the dictionary, unless the flags name a list."""
        from bot.engine.analysis.coach import Coach, dictionary_for

        args, library, lists = self.args, self.library, self.widening
        if elsewhere and args.answers:
            library = library.in_language("")
        elif elsewhere and not args.list:
            lists = [dictionary_for(library, self.words)].__iter__
        coach, vocabulary = Coach(one_command=True), Vocabulary(args.vocabulary)
        return coach.for_game(
            library, rules or self.rules(), vocabulary, method, lists=lists, elsewhere=elsewhere
        )


class Options:
    """Words on the command line are read in `alphabet`, and their length then picks the list."""

    def __init__(self, args: Namespace) -> None:
        if args.guesses and not args.answers:
            raise RefusalError("--guesses goes with --answers.")
        self._args = args
        self.settings = load_settings(args.config)
        game = self.settings.game
        self.look = game.look.changed(args.style, args.contrast)
        if args.answers:
            self._library = Library().in_language(args.language or "en")
            self.alphabet = alphabet_of(self._library.language)
        else:
            usual = "en" if game.language == "auto" else game.language
            self._library = load_library(self.settings.lists, warn).in_language(usual)
            self.alphabet = self._library.alphabet(args.list, game.default_list, args.language)

    def is_word(self, word: Word) -> bool:
        return self._library.in_language(self._args.language or self._library.language).is_word(
            word
        )

    def choose(self, typed_length: int | None = None) -> Choice:
        args, library = self._args, self._library
        if args.length and typed_length and args.length != typed_length:
            raise RefusalError(f"--length is {args.length}, but the words have {typed_length}.")
        length = args.length or typed_length
        if args.answers:
            words, library = self._read_files(length)
        else:
            words = library.choose(
                args.list, self.settings.game.default_list, length, args.language
            )
        library = library.in_language(words.language)
        spell = partial(library.spelling, list_name=words.name)
        return Choice(args, words, library, markup_for(self.look, self.alphabet, spell))

    def _read_files(self, length: int | None) -> tuple[WordList, Library]:
        from bot.engine.words.listfile import read_list_file

        args, library, language = self._args, self._library, self._library.language
        alphabet = self.alphabet if args.language else None
        answers = read_list_file(args.answers, alphabet)
        length = length or HostList(answers.words).usual_length
        playable = playable_words(answers, length)
        more = (
            playable_words(read_list_file(args.guesses, alphabet), length) if args.guesses else ()
        )
        name = args.answers.stem
        if name not in (*BUILT_IN, DICTIONARY):
            # The library then reveals an answer as the file spelled it.
            own = HostList(playable, more, self.alphabet, language, answers.spellings)
            library = Library({name: own}, language)
        return WordList.of(name, playable, more, self.alphabet, language), library


def playable_words(file: "ListFile", length: int) -> tuple[Word, ...]:
    """A file's words of one length, with a warning about the rest."""
    file = file.only(length)
    if not file.words:
        raise RefusalError(f"{file.path} has no word of {length} letters.")
    if file.warning:
        warn(file.warning)
    return file.words
