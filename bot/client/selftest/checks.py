"""The results of a selftest, which hold no token and no name."""

import asyncio
import re
from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager
from enum import StrEnum
from typing import NamedTuple

from discord import HTTPException

from bot.cogs.ui.causes import cause_of
from bot.cogs.ui.sender import UNDELIVERED
from bot.engine.parsing.echo import shorten

# Longer than discord.py's five tries of a request that Discord fails.
_SECONDS = 45
_MAX_REASON = 400


class Result(StrEnum):
    PASS = "pass"
    FAIL = "fail"
    SKIP = "skip"


class Check(NamedTuple):
    name: str
    result: Result
    detail: str = ""


class MismatchError(Exception):
    """Discord took the request, but did not do what the bot counts on."""


def expect(holds: object, otherwise: str) -> None:
    if not holds:
        raise MismatchError(otherwise)


class Checks:
    def __init__(self, names: Iterable[str], token: str) -> None:
        self._checks: dict[str, Check | None] = dict.fromkeys(names)
        self._token = token

    @property
    def results(self) -> list[Check]:
        return [check for check in self._checks.values() if check]

    def passed(self, name: str) -> bool:
        check = self._checks[name]
        return check is not None and check.result is Result.PASS

    @asynccontextmanager
    async def trying(
        self, name: str, detail: str = "", seconds: float | None = _SECONDS
    ) -> AsyncIterator[None]:
        """The check passes unless the block meets a refusal or a mismatch, which ends there."""
        try:
            async with asyncio.timeout(seconds):
                yield
        except (*UNDELIVERED, MismatchError) as error:
            self._checks[name] = Check(name, Result.FAIL, self.reason(error))
        else:
            self._checks[name] = Check(name, Result.PASS, detail)

    def skip(self, name: str, why: str) -> None:
        self._checks[name] = self._checks[name] or Check(name, Result.SKIP, why)

    def skip_the_rest(self, why: str) -> None:
        for name in self._checks:
            self.skip(name, why)

    def reason(self, error: BaseException) -> str:
        """Unlike a log, it quotes Discord, since all that was sent is made up."""
        if isinstance(error, MismatchError):
            return " ".join([str(error), *map(self.reason, filter(None, [error.__cause__]))])
        assert isinstance(error, Exception)
        if not (isinstance(error, HTTPException) and error.text):
            return cause_of(error)
        said = " ".join(error.text.replace(self._token, "[token]").split())
        # A proxy may quote the address, which holds an interaction's token.
        said = re.sub(r"[\w-]{60,}", "[token]", said)
        return f'{cause_of(error)}. Discord says: "{shorten(said, _MAX_REASON)}"'
