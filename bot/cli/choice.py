"""The word list and the look that a command's flags and the config choose together."""

from argparse import Namespace
from collections.abc import Iterator
from pathlib import Path

from bot.cli.terminal import markup_for, warn
from bot.config import load_settings
from bot.config.lists import load_library
from bot.engine.library import HostList, Library, as_answers, list_holding
from bot.engine.listfile import ListFile, read_list_file
from bot.engine.scoring import Word
from bot.engine.wordlist import WordList
from bot.errors import RefusalError


class Choice:
    def __init__(self, args: Namespace, typed_length: int | None = None) -> None:
        """`typed_length` is that of the words on the command line, if there are any."""
        if args.length and typed_length and args.length != typed_length:
            raise RefusalError(f"--length is {args.length}, but the words have {typed_length}.")
        if args.guesses and not args.answers:
            raise RefusalError("--guesses goes with --answers.")
        length = args.length or typed_length
        self.settings = load_settings(args.config)
        self.look = self.settings.game.look.changed(args.style, args.contrast)
        self.markup = markup_for(self.look)
        self._from_files = bool(args.answers)
        if self._from_files:
            self.library = Library()
            self.words = _read_files(args.answers, args.guesses, length)
        else:
            self.library = load_library(self.settings.lists, warn)
            self.words = self.library.choose(args.list, self.settings.game.default_list, length)

    def widening(self) -> Iterator[WordList]:
        """With files given, the solver keeps to their words."""
        if self._from_files:
            yield self.words
            yield from as_answers(self.words)
        else:
            yield from self.library.widening(self.words.name, self.words.length)

    def holding(self, word: Word) -> WordList:
        if self._from_files:
            return list_holding(self.widening(), word)
        return self.library.holding(self.words, word)

    def is_word(self, word: Word) -> bool:
        return self.words.has_guess(word) or self.library.is_word(word)


def _read_files(answers_path: Path, guesses_path: Path | None, length: int | None) -> WordList:
    answers = read_list_file(answers_path)
    length = length or HostList(answers.words).usual_length
    guesses = read_list_file(guesses_path) if guesses_path else None
    playable = _playable(answers, length)
    return WordList.of(answers_path.stem, playable, _playable(guesses, length) if guesses else ())


def _playable(file: ListFile, length: int) -> tuple[Word, ...]:
    file = file.only(length)
    if not file.words:
        raise RefusalError(f"{file.path} has no word of {length} letters.")
    if file.warning:
        warn(file.warning)
    return file.words
