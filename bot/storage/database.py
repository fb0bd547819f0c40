"""One SQLite connection in which every statement commits by itself."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import asynccontextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter
from typing import Any, Self, TypeVar

import aiosqlite

from bot.errors import StorageError
from bot.storage.schema import Migration, connect_read_only, find_migrations, inspect, migrate

T = TypeVar("T")

# Half of the time that Discord allows for a reply.
LOCK_PATIENCE = 1.5
_LOCK_POLL = 0.02
# Room for every size of every kind of batch.
_STATEMENTS_KEPT = 192
_SETUP = """
    PRAGMA journal_mode = WAL;
    PRAGMA synchronous = NORMAL;
    PRAGMA secure_delete = ON;
"""


class Database:
    def __init__(self, connection: aiosqlite.Connection, path: Path) -> None:
        self._path = path
        self._connection = connection
        self._locked_since: float | None = None
        self._last_locked = 0.0

    @classmethod
    async def open(cls, path: Path, migrations: Sequence[Migration] | None = None) -> Self:
        if sqlite3.sqlite_version_info < (3, 33):
            raise StorageError(
                f"Wordguess needs SQLite 3.33 or later, and Python has {sqlite3.sqlite_version}."
            )
        migrations = migrations or find_migrations()
        try:
            await inspect(path, migrations[-1].version)
            _create_privately(path)
            connection = await aiosqlite.connect(
                path, isolation_level=None, cached_statements=_STATEMENTS_KEPT
            )
        except (OSError, sqlite3.Error) as error:
            raise StorageError(f"The database {path} cannot be opened: {error}.") from None
        try:
            await connection.executescript(_SETUP)
            await migrate(connection, migrations)
            # From here on, waiting for a lock must not hold up the reads queued behind it.
            await connection.executescript("PRAGMA busy_timeout = 0")
        except BaseException as error:
            await connection.close()
            if isinstance(error, sqlite3.Error):
                raise StorageError(f"The database {path} cannot be opened: {error}.") from None
            raise
        return cls(connection, path)

    async def close(self) -> None:
        await self._connection.close()

    async def read(self, statement: str, values: Sequence[object] = ()) -> list[Any]:
        return list(await self._attempt(self._connection.execute_fetchall, statement, values))

    async def write(self, statement: str, values: Sequence[object] = ()) -> int:
        """Run one statement and commit it. Returns the number of rows that it changed."""
        cursor = await self._attempt(self._connection.execute, statement, values)
        self._locked_since = None
        return cursor.rowcount

    async def rewrite(self) -> bool:
        """Build the file anew and empty its log. False if that cannot be done right now."""
        run = self._connection.execute_fetchall
        try:
            ((usual,),) = await run("PRAGMA wal_autocheckpoint")
            try:
                await run("PRAGMA wal_autocheckpoint = 0")
                await self._vacuum()
                # Most of the time goes in waiting for the disk, and moves need not queue for that.
                async with aiosqlite.connect(self._path) as aside:
                    await aside.execute_fetchall("PRAGMA wal_checkpoint(PASSIVE)")
            finally:
                await run(f"PRAGMA wal_autocheckpoint = {usual}")
            ((blocked, _, _),) = await run("PRAGMA wal_checkpoint(TRUNCATE)")
        except sqlite3.Error:
            return False
        return not blocked

    async def megabytes(self) -> float:
        ((size,),) = await self.read(
            "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
        )
        return float(size / 1e6)

    async def _vacuum(self) -> None:
        """A large file's copy goes through a temporary file, or memory if there is no room."""
        run = self._connection.execute_fetchall
        try:
            await run("VACUUM")
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode & 0xFF == sqlite3.SQLITE_BUSY:
                raise
            await run("PRAGMA temp_store = MEMORY")
            await run("VACUUM")

    async def _attempt(
        self,
        run: Callable[[str, Sequence[object]], Awaitable[T]],
        statement: str,
        values: Sequence[object],
    ) -> T:
        """Wait a little for another program's lock."""
        while True:
            try:
                return await run(statement, values)
            except sqlite3.Error as error:
                code = getattr(error, "sqlite_errorcode", 0)
                if code & 0xFF != sqlite3.SQLITE_BUSY or not self._has_patience():
                    raise StorageError(str(error)) from None
            await asyncio.sleep(_LOCK_POLL)

    def _has_patience(self) -> bool:
        """All callers share one wait, or a queue of them would add theirs up past the deadline."""
        now = perf_counter()
        if self._locked_since is None or now - self._last_locked > LOCK_PATIENCE:
            self._locked_since = now
        self._last_locked = now
        return now - self._locked_since < LOCK_PATIENCE


@asynccontextmanager
async def up_to_date_copy(path: Path) -> AsyncIterator[Path]:
    """A migrated copy of a database, which itself is only read."""
    if not await inspect(path, find_migrations()[-1].version):
        raise StorageError(f"{path} is missing or empty, so it has no rounds to copy.")
    with TemporaryDirectory() as folder:
        copy = Path(folder) / "copy.db"
        async with connect_read_only(path) as original, aiosqlite.connect(copy) as target:
            await original.backup(target)
        await (await Database.open(copy)).close()
        yield copy


def _create_privately(path: Path) -> None:
    """The file holds live secrets, so other accounts on the machine may not read it."""
    if not path.exists():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.touch(mode=0o600)
