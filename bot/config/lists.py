"""Load the word lists that a config names."""

from collections.abc import Callable, Iterable

from bot.config.settings import ListPaths
from bot.engine.words.alphabet import ENGLISH, Alphabet, alphabet_of
from bot.engine.words.library import HostList, Library
from bot.errors import SetupError


def load_library(
    lists: Iterable[ListPaths], warn: Callable[[str], None], *, packed: bool = False
) -> Library:
    """The built-in lists and the host's. Every file that cannot be used is named in one error."""
    problems: list[str] = []
    host_lists = {paths.name: _host_list(paths, warn, problems) for paths in lists}
    if problems:
        raise SetupError(*problems)
    return Library(host_lists, packed=packed)


def _host_list(paths: ListPaths, warn: Callable[[str], None], problems: list[str]) -> HostList:
    # Imported late: a command on a built-in list should not pay for the readers.
    from bot.engine.words.listfile import read_list_file

    alphabet = _named_alphabet(paths)
    language = "" if paths.letters else paths.language or "en"
    own = HostList((), (), alphabet or ENGLISH, language)
    for key, path in (("answers", paths.answers), ("guesses", paths.guesses)):
        if path is None:
            continue
        try:
            file = read_list_file(path, alphabet)
        except SetupError as error:
            problems.append(f"lists.{paths.name}.{key}: {error}")
            continue
        if file.warning:
            warn(file.warning)
        if key == "answers":
            own = own._replace(answers=file.words, spellings=file.spellings)
        else:
            own = own._replace(guesses=file.words)
    return own


def _named_alphabet(paths: ListPaths) -> Alphabet | None:
    if paths.letters:
        return Alphabet.of(paths.letters, paths.capitals)
    return alphabet_of(paths.language) if paths.language else None
