"""A paste on Discord: which language its words are in, and whether it copies an open board."""

from contextlib import suppress
from itertools import product
from typing import NamedTuple

from bot.engine.analysis.coach import dictionary_for
from bot.engine.analysis.variants.base import Boards
from bot.engine.game.round import Round
from bot.engine.game.rules import Mode
from bot.engine.parsing.rows import Paste, read_paste
from bot.engine.words.alphabet import Alphabet
from bot.engine.words.library import Library
from bot.engine.words.wordlist import WordList
from bot.errors import RefusalError
from bot.service.dealer import Dealer
from bot.service.language import readers_language, spoken


class PasteReader(NamedTuple):
    """For one player's request. `language` and `list_name` are its options."""

    library: Library
    dealer: Dealer
    locale: str
    list_name: str | None = None
    language: str | None = None

    @property
    def is_in_doubt(self) -> bool:
        """Whether the words could be in the reader's language as well as in the default one."""
        is_open = not (self.language or self.list_name)
        return is_open and spoken(self.locale) not in (None, self.words_language)

    @property
    def words_language(self) -> str:
        return self._list().language

    @property
    def alphabet(self) -> Alphabet:
        return self.dealer.alphabet(self.list_name, self.language, self.locale)

    def in_language_of(self, text: str, answer: str, mode: Mode | None) -> "PasteReader":
        """With the reader's language, if the words belong to it and not to the default."""
        if self.is_in_doubt:
            # What cannot be read is refused later, in the default language.
            with suppress(RefusalError):
                paste = self._replace(language=spoken(self.locale)).read(text, mode)
                told = answer or (paste.answer.words if paste.answer else "")
                typed = {*paste.written, *told.replace(",", " ").split()}
                taken = readers_language(self.library, self._list(), self.locale, typed)
                return self._replace(language=taken)
        return self

    def read(self, text: str, mode: Mode | None, *, needs_colors: bool = False) -> Paste:
        is_word = self.library.in_language(self.words_language).is_word
        return read_paste(text, self.alphabet, mode, is_word, needs_colors=needs_colors)

    def words(self, length: int | None) -> WordList:
        """The list that the player named, or else the dictionary."""
        words = self._list(length)
        library = self.library.in_language(words.language)
        return words if self.list_name else dictionary_for(library, words)

    def _list(self, length: int | None = None) -> WordList:
        return self.dealer.words(self.list_name, length, self.language, self.locale)


def shows_rows(round_: Round, rows: Boards) -> bool:
    """Whether some board's rows are all among the pasted ones, or the other way round.

    The secret is not consulted, or the verdict would tell something about it.
    """
    own = [{*board.turns} for board in round_.boards if board.turns and not board.solved]
    pasted = [{*turns} for turns in rows if turns]
    return any(ours <= theirs or theirs <= ours for ours, theirs in product(own, pasted))
