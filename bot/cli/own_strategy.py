"""Load what `--strategy` names: a built-in strategy, or FILE.py:FUNCTION."""

import runpy
import sys
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from bot.engine.game.scoring import Word
from bot.engine.results import GameState, Strategy, StrategyFunction
from bot.errors import RefusalError


def load_strategy(name: str) -> Strategy | StrategyFunction:
    return Strategy(name) if name in list(Strategy) else OwnStrategy(name)


class OwnStrategy:
    """Runs the file as Python would, with the modules beside it importable."""

    def __init__(self, name: str) -> None:
        self.__name__ = name
        self._file, _, function = name.rpartition(":")
        if not Path(self._file).is_file():
            raise RefusalError(f"{self._file} does not exist.")
        sys.path.append(str(Path(self._file).resolve().parent))
        with _errors_of(self._file):
            found = runpy.run_path(self._file).get(function)
        if not callable(found):
            raise RefusalError(f"{self._file} has no function named {function!r}.")
        self._function: StrategyFunction = found

    def __reduce__(self) -> tuple[type["OwnStrategy"], tuple[str]]:
        """Another process runs the file again."""
        return OwnStrategy, (self.__name__,)

    def __call__(self, state: GameState) -> Word:
        with _errors_of(self._file):
            return self._function(state)


@contextmanager
def _errors_of(file: str) -> Iterator[None]:
    """Report a mistake in the user's code by its line."""
    try:
        yield
    except Exception as error:
        frames = traceback.extract_tb(error.__traceback__)
        lines = [f", line {frame.lineno}" for frame in frames if frame.filename == file]
        where = file + "".join(lines[-1:])
        raise RefusalError(f"{where}: {type(error).__name__}: {error}") from error
