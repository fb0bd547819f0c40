"""Chooses the lists, the advisers and the variant for a game, and keeps those used lately."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import assert_never

from bot.engine.analysis.advisers import Adviser, DictionaryAdviser, ListAdviser
from bot.engine.analysis.kept import Kept
from bot.engine.analysis.variants.base import Method, Variant
from bot.engine.analysis.variants.classic import Classic
from bot.engine.analysis.vocabulary import familiarity, in_vocabulary
from bot.engine.game.rules import Mode, Rules
from bot.engine.solver import Solver
from bot.engine.words.library import DICTIONARY, Library
from bot.engine.words.wordlist import Vocabulary, WordList
from bot.errors import RefusalError


class Coach:
    """For one thread. Where a method takes a library, it is the one in the words' language."""

    def __init__(self, *, one_command: bool = False) -> None:
        """For `one_command` of the terminal, the dictionary is a list like any other, ties in the
        whole vocabulary go by the alphabet, and nothing is ever dropped."""
        self._one_command = one_command
        self._kept = Kept(bounded=not one_command)

    def drop_scratch(self) -> None:
        """Call it between jobs, or each solver that is kept holds up to 20 MB."""
        self._kept.drop_scratch()

    def for_game(
        self,
        library: Library,
        rules: Rules,
        vocabulary: Vocabulary,
        method: Method | None = None,
        *,
        lists: Callable[[], Iterable[WordList]] | None = None,
        elsewhere: bool = False,
    ) -> Variant:
        """A game played `elsewhere` may have any answer, though its list's are the likeliest.

        `lists` stand in for the library's: the game's own, and then ever wider ones.
        """
        rules.check()
        widening = lists or partial(_widening, library, rules)
        first = next(iter(widening()), None)
        if first is None:
            raise RefusalError("no_word_fits_round")

        def adviser(words: WordList) -> Adviser:
            is_dictionary = words.name == DICTIONARY and words is dictionary_for(library, words)
            if elsewhere or (is_dictionary and library.language and not self._one_command):
                # The setter of one of our rounds never picks a coarse word.
                return self.for_elsewhere(library, words, vocabulary, rules.tries, coarse=elsewhere)
            return self.for_list(library, words, vocabulary, rules.tries)

        variant = _variant(rules.mode, elsewhere)
        chosen = (lambda: [first]) if elsewhere else widening
        return variant(rules, chosen, adviser, method or Method(), self._kept)

    def for_list(
        self, library: Library, words: WordList, vocabulary: Vocabulary, tries: int | None = None
    ) -> ListAdviser:
        def make() -> ListAdviser:
            advisable = in_vocabulary(words, library, vocabulary)
            solver = Solver(advisable, tries=tries, frugal=not self._one_command)
            by_alphabet = self._one_command and vocabulary == Vocabulary.ALL
            return ListAdviser(solver, familiarity(library), by_alphabet=by_alphabet)

        return self._kept.get(("list", words, vocabulary, tries or words.tries), make)

    def for_elsewhere(
        self,
        library: Library,
        words: WordList,
        vocabulary: Vocabulary,
        tries: int | None = None,
        *,
        coarse: bool = True,
    ) -> DictionaryAdviser:
        """`words` is the library's dictionary, or a list whose answers are the likeliest."""
        from bot.engine.analysis.likelihood import unlisted_words, weigh

        def make() -> DictionaryAdviser:
            weights = weigh(library, words, vocabulary, coarse=coarse)
            withheld = unlisted_words(library, words, "slurs")
            known = familiarity(library)
            return DictionaryAdviser(words, tries or words.tries, weights, withheld, known)

        return self._kept.get(("elsewhere", words, vocabulary, tries or words.tries, coarse), make)


def dictionary_for(library: Library, words: WordList) -> WordList:
    """The dictionary of a list's language and length. With letters of its own, it has none."""
    return library.find(DICTIONARY, words.length) or words


def _variant(mode: Mode, elsewhere: bool) -> type[Variant]:
    """Imported late, so that a hint for one board does not wait for the other solvers."""
    match mode:
        case Mode.CLASSIC:
            return Classic
        case Mode.TWO | Mode.FOUR | Mode.EIGHT:
            from bot.engine.analysis.variants.boards import SeveralBoards

            return SeveralBoards
        case Mode.ADVERSARY:
            from bot.engine.analysis.variants.adversary import Adversary

            # Without its list, another game's adversary cannot be foreseen.
            return Classic if elsewhere else Adversary
        case _:
            assert_never(mode)


def _widening(library: Library, rules: Rules) -> Iterator[WordList]:
    """The round's list, then wider ones. A host may have changed its words or its letters."""
    # An organizer's word comes from no list.
    name = DICTIONARY if rules.own_word and library.language else rules.list_name
    lists = library.widening(name, rules.length)
    return (words for words in lists if words.alphabet.letters == rules.alphabet.letters)
