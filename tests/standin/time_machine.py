"""Move the clocks of the stand-in and of a bot's process together.

`python -m tests.standin.time_machine FILE ARGUMENTS` is Wordguess on the clock in that file.
"""

import asyncio
import mmap
import struct
import sys
import time
from functools import partial
from pathlib import Path
from unittest.mock import patch

from tests.standin.world import Clock

DAY = 24 * 3600
_SECONDS_AHEAD = struct.Struct("d")
_POLL_SECONDS = 0.1


class SharedClock:
    """Unix time, plus an offset that processes share in memory."""

    def __init__(self, file: Path) -> None:
        with file.open("r+b") as opened:
            self._ahead = memoryview(mmap.mmap(opened.fileno(), 0)).cast("d")

    def __call__(self) -> float:
        return time.time() + self._ahead[0]

    def advance(self, seconds: float) -> None:
        self._ahead[0] += seconds

    async def sleep(self, seconds: float) -> None:
        """It ends early when the clock is moved past its end."""
        end = self() + seconds
        await asyncio.sleep(min(seconds, _POLL_SECONDS))
        while (left := end - self()) > 0:  # noqa: ASYNC110
            await asyncio.sleep(min(left, _POLL_SECONDS))


class TimeMachine:
    """The time starts at noon, UTC. A bot that runs `program` follows it."""

    def __init__(self, discord: Clock, file: Path) -> None:
        file.write_bytes(_SECONDS_AHEAD.pack(DAY / 2 - time.time() % DAY))
        self.file = file
        self.now = SharedClock(file)
        self.program = (sys.executable, "-m", __name__, str(file))
        self._discord = discord

    def advance(self, *, minutes: float) -> None:
        self._discord.advance(minutes=minutes)
        self.now.advance(60 * minutes)

    def skip_to_midnight(self, *, seconds_before: float = 0) -> None:
        self.advance(minutes=(DAY - self.now() % DAY - seconds_before) / 60)


def run_wordguess(file: Path, arguments: list[str]) -> int:
    from bot.cli import main
    from bot.service.app import open_app

    clock = SharedClock(file)
    with patch("bot.client.runner.open_app", partial(open_app, clock=clock, sleep=clock.sleep)):
        return main(arguments)


if __name__ == "__main__":
    sys.exit(run_wordguess(Path(sys.argv[1]), sys.argv[2:]))
