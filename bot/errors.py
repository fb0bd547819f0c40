"""The errors whose message is written for a player or a host to read."""


class WordguessError(Exception):
    """A failure with a known cause. The message says what happened and what to do."""


class RefusalError(WordguessError):
    """Bad input, or a move that the rules forbid. Nothing has changed."""


class SetupError(RefusalError):
    """Mistakes in the config or in a host's files, one a line."""

    def __init__(self, *problems: str) -> None:
        super().__init__("\n".join(problems))
        self.problems = problems


class StorageError(WordguessError):
    """The database could not be opened, read or written."""


class BusyError(RefusalError):
    """Costly work was turned away. Asking again later will succeed."""
