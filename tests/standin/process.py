"""A bot as a real process, whose config always points it at a stand-in."""

import asyncio
import atexit
import json
import os
import shutil
import sys
from collections.abc import Mapping, Sequence
from copy import copy
from functools import cache
from pathlib import Path
from tempfile import mkdtemp

from tests.standin.server import StandIn
from tests.standin.waiting import PATIENCE, until
from tests.standin.world import TOKEN, Json

CHECKOUT = Path(__file__).resolve().parents[2]
WORDGUESS = (sys.executable, "-m", "bot")


class BotProcess:
    """A folder with a config and a database, in which the bot can be started again and again."""

    def __init__(self, discord: StandIn, folder: Path, program: Sequence[str] = WORDGUESS) -> None:
        self.folder = folder
        self.config = folder / "config.toml"
        self.database = folder / "rounds.db"
        self.log = ""
        """All that it has printed, over all its runs."""
        self.source: Path | None = CHECKOUT
        """Where it imports `bot` from. None leaves that to what is installed."""
        self._discord = discord
        self.program = program
        self._process: asyncio.subprocess.Process | None = None
        folder.mkdir(parents=True, exist_ok=True)
        self.configure()

    @property
    def pid(self) -> int:
        assert self._process
        return self._process.pid

    @property
    def is_running(self) -> bool:
        return self._process is not None and self._process.returncode is None

    def configure(self, **sections: Json) -> None:
        addresses = {"api_url": self._discord.api_url, "gateway_url": self._discord.gateway.url}
        sections["discord"] = {"token": TOKEN} | sections.get("discord", {}) | addresses
        sections["storage"] = {"path": self.database.name}
        lines = []
        for section, values in sections.items():
            lines += [f"[{section}]", *(f"{k} = {json.dumps(v)}" for k, v in values.items())]
        self.config.write_text("\n".join(lines))

    async def launch(
        self, command: str = "run", *arguments: str, env: Mapping[str, str] | None = None
    ) -> None:
        self._process = await asyncio.create_subprocess_exec(
            *(*self.program, command, "--config", str(self.config), *arguments),
            cwd=self.folder,
            env=_environment(self.source) | dict(env or {}),
            stdout=asyncio.subprocess.PIPE,
            stderr=asyncio.subprocess.STDOUT,
        )
        self._reader = asyncio.create_task(self._read_log(self._process))

    async def start(
        self, *arguments: str, shards: int = 1, env: Mapping[str, str] | None = None
    ) -> None:
        """Launch it, and wait until so many more shards have connected."""
        identifies = self._discord.gateway.identifies
        wanted = len(identifies) + shards
        await self.launch("run", *arguments, env=env)
        await until(lambda: len(identifies) >= wanted or self._reader.done())
        assert self.is_running, self.log

    async def run(self, command: str = "run", *arguments: str) -> int:
        """Run a command that ends by itself."""
        await self.launch(command, *arguments)
        return await self.exit_status()

    def twin(self) -> "BotProcess":
        """For another process with the same config and database."""
        twin = copy(self)
        twin.log, twin._process = "", None
        return twin

    async def run_beside(self, command: str, *arguments: str) -> tuple[int, str]:
        """The status and the output of a command that runs while this process goes on."""
        twin = self.twin()
        try:
            return await twin.run(command, *arguments), twin.log
        finally:
            await twin.kill()

    async def logs(self, text: str) -> None:
        await until(lambda: text in self.log or self._reader.done())
        assert text in self.log, self.log

    async def exit_status(self) -> int:
        assert self._process
        await asyncio.wait_for(self._reader, PATIENCE)
        return await self._process.wait()

    def signal(self, number: int) -> None:
        assert self._process
        self._process.send_signal(number)

    async def stop(self) -> int:
        assert self._process
        self._process.terminate()
        return await self.exit_status()

    async def kill(self) -> None:
        if self._process and self.is_running:
            self._process.kill()
            await self.exit_status()

    async def _read_log(self, process: asyncio.subprocess.Process) -> None:
        assert process.stdout
        async for line in process.stdout:
            self.log += line.decode()


def _environment(source: Path | None) -> dict[str, str]:
    unwanted = ("DISCORD_", "WORDGUESS_", "PYTHONPATH", "PYTHONDONTWRITEBYTECODE")
    inherited = {name: value for name, value in os.environ.items() if not name.startswith(unwanted)}
    if source:
        inherited["PYTHONPATH"] = str(source)
    return inherited | {"PYTHONPYCACHEPREFIX": _bytecode_folder()}


@cache
def _bytecode_folder() -> str:
    """Where the environment keeps no bytecode, compiling would be most of each start."""
    folder = mkdtemp(prefix="wordguess-bytecode-")
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    return folder
