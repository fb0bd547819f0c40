"""Start the bot by forking a process that has done the imports, which are most of a start."""

import multiprocessing
import os
import random
import signal
import sys
import threading
from collections.abc import Awaitable, Callable
from enum import Enum
from pathlib import Path
from time import perf_counter
from typing import Any

from bot.cogs import housekeeping
from bot.storage import database
from tests.standin.process import BotProcess
from tests.standin.server import StandIn
from tests.standin.time_machine import TimeMachine, run_wordguess
from tests.standin.waiting import until

_CONTEXT = multiprocessing.get_context("forkserver")
_CONTEXT.set_forkserver_preload(
    [__name__, "bot.cli.hosting", "bot.client.runner", "bot.config.parser"]
)
_LOG, _ARMED, _CLOCK = "bot.log", "armed", "seconds-ahead"


class Step(Enum):
    """Too short to hit from outside, so the process kills itself at a random moment within."""

    MIGRATION = database, "migrate"
    REWRITE = database.Database, "rewrite"


class ForkedBot:
    def __init__(self, discord: StandIn, folder: Path) -> None:
        self.files = BotProcess(discord, folder)
        self.time = TimeMachine(discord.clock, folder / _CLOCK)
        self._discord = discord
        self._process = _CONTEXT.Process()
        (folder / _LOG).touch()

    @property
    def log(self) -> str:
        return (self.files.folder / _LOG).read_text()

    @property
    def is_running(self) -> bool:
        return self._process.is_alive()

    async def start(self, trap: Step | None = None) -> None:
        """Wait until it has connected, or has died in the migration."""
        (self.files.folder / _ARMED).unlink(missing_ok=True)
        if trap is Step.MIGRATION:
            self.arm()
        identifies = self._discord.gateway.identifies
        before = len(identifies)
        arguments = self.files.config, trap and trap.name
        self._process = _CONTEXT.Process(target=_run, args=arguments, daemon=True)
        self._process.start()
        await until(lambda: len(identifies) > before or not self.is_running)
        if not self.is_running and trap is not Step.MIGRATION:
            raise RuntimeError("the bot did not start")

    def arm(self) -> None:
        (self.files.folder / _ARMED).touch()

    async def kill(self) -> None:
        self._process.kill()
        await self.wait_for_kill()

    async def wait_for_kill(self) -> None:
        await until(lambda: not self.is_running)
        if self._process.exitcode != -signal.SIGKILL:
            raise RuntimeError(f"the bot ended by itself, with status {self._process.exitcode}")
        await until(self._discord.is_quiet)


def _run(config: Path, trap: str | None) -> None:
    os.chdir(config.parent)
    log = os.open(_LOG, os.O_WRONLY | os.O_CREAT | os.O_APPEND)
    for stream in (sys.stdout, sys.stderr):
        os.dup2(log, stream.fileno())
    # The config names the stand-in and its token, and nothing may override it.
    for name in [each for each in os.environ if each.startswith(("DISCORD_", "WORDGUESS_"))]:
        del os.environ[name]
    if trap:
        housekeeping.REWRITE_SECONDS = 1
        owner, name = Step[trap].value
        setattr(owner, name, _killed_within(getattr(owner, name), Path(f"{name}-seconds")))
    sys.exit(run_wordguess(Path(_CLOCK), ["run", "--config", str(config)]))


def _killed_within(
    step: Callable[..., Awaitable[Any]], last_duration: Path
) -> Callable[..., Awaitable[Any]]:
    """If the step outruns the kill, the bot lives on, and the next aim is better."""

    async def run(*arguments: Any) -> Any:
        timer = threading.Timer(_aim(last_duration), os.kill, (os.getpid(), signal.SIGKILL))
        started = perf_counter()
        timer.start()
        result = await step(*arguments)
        timer.cancel()
        _record(last_duration, perf_counter() - started)
        return result

    return run


def _aim(last_duration: Path) -> float:
    if Path(_ARMED).exists() and last_duration.exists():
        return random.uniform(0, float(last_duration.read_text() or 0))
    return threading.TIMEOUT_MAX


def _record(last_duration: Path, seconds: float) -> None:
    last_duration.write_text(str(seconds))
