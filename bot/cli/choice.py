"""The word list and the look that a command's flags and the config choose together."""

from argparse import Namespace
from collections.abc import Iterable, Iterator
from functools import partial
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from bot.cli.terminal import markup_for, warn
from bot.config import load_settings
from bot.config.lists import load_library
from bot.engine.analysis.vocabulary import in_vocabulary
from bot.engine.game.rules import Mode, Rules
from bot.engine.game.scoring import Word
from bot.engine.parsing.typed import count
from bot.engine.words.alphabet import Alphabet, alphabet_of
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

    def in_vocabulary(self, words: WordList, openers: Iterable[Word] = ()) -> WordList:
        """With only the guesses that --vocabulary allows, which must include the openers."""
        allowed = in_vocabulary(words, self.library, self.args.vocabulary)
        for word in openers:
            if words.has_guess(word) and not allowed.has_guess(word):
                capitals = words.alphabet.upper(word)
                raise RefusalError(f"{capitals} is not a familiar word. Try --vocabulary all.")
        return allowed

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
        is_named = str(args.guesses) in (*BUILT_IN, DICTIONARY) and not args.guesses.is_file()
        self._named_guesses = str(args.guesses) if is_named else None
        if args.guesses and not args.answers and self._named_guesses != DICTIONARY:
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
            # A built-in list has the dictionary's guesses already.
            if self._named_guesses and (own := library.host_lists.get(words.name)):
                more = library.in_language(own.language).get(DICTIONARY, words.length).answers
                own = own._replace(guesses=(*own.guesses, *more))
                library = Library(library.host_lists | {words.name: own}, own.language)
                words = library.get(words.name, words.length)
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
        more: tuple[Word, ...] = ()
        if self._named_guesses:
            more = tuple(library.get(self._named_guesses, length).answers)
        elif args.guesses:
            more = playable_words(read_list_file(args.guesses, alphabet), length)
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


def read_openers(path: Path, words: WordList) -> tuple[Word, ...]:
    from bot.engine.words.listfile import read_list_file

    openers = playable_words(read_list_file(path, words.alphabet), words.length)
    if unlisted := [word for word in openers if not words.has_guess(word)]:
        first = words.alphabet.upper(unlisted[0])
        raise RefusalError(
            f"{path} has {count(len(unlisted), 'word')} that this list may not guess, "
            f"starting with {first}."
        )
    return openers


def read_opener(args: Namespace, alphabet: Alphabet, length: int | None = None) -> tuple[Word, ...]:
    """The fixed first guesses."""
    return () if args.opener is None else read_opening(args.opener, alphabet, length)


def read_opening(typed: str, alphabet: Alphabet, length: int | None = None) -> tuple[Word, ...]:
    from bot.engine.parsing.secrets import read_words

    return read_words(typed.replace("+", ","), alphabet, length)
