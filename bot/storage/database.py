"""The one SQLite connection: statements, transactions, and erasing what deletions leave."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping, Sequence
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from time import perf_counter
from typing import Self, TypeAlias, TypeVar

import aiosqlite

from bot.errors import StorageError
from bot.storage.schema import Migration, find_migrations, inspect, migrate, read_rows_by_name

T = TypeVar("T")
Values: TypeAlias = Mapping[str, object]

# Half of the time that Discord allows for a reply.
LOCK_PATIENCE = 1.5
_LOCK_POLL = 0.02
_SETUP = """
    PRAGMA journal_mode = WAL;
    PRAGMA synchronous = NORMAL;
    PRAGMA secure_delete = ON;
    PRAGMA foreign_keys = ON;
"""


class Database:
    """A write has committed when it returns, or with its transaction. Else: `StorageError`."""

    def __init__(self, connection: aiosqlite.Connection) -> None:
        self._connection = connection
        # Tasks share the connection, so another's statement would join an open transaction.
        self._turn = asyncio.Lock()
        self._holder: asyncio.Task[object] | None = None
        self._released = asyncio.Event()
        self._long_read = asyncio.Lock()
        self._locked_since: float | None = None
        self._last_locked = 0.0
        self._write_failed = False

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
            connection = await aiosqlite.connect(path, isolation_level=None)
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
        read_rows_by_name(connection)
        return cls(connection)

    async def close(self) -> None:
        await self._connection.close()

    async def read(self, statement: str, values: Values | None = None) -> list[sqlite3.Row]:
        return list(await self._run(self._connection.execute_fetchall, statement, values or {}))

    async def read_long(self, statement: str, values: Values) -> list[sqlite3.Row]:
        """One that may scan a crowd. These take turns, so that a move waits for one at most."""
        if self._holder is asyncio.current_task():
            return await self.read(statement, values)
        async with self._long_read:
            return await self.read(statement, values)

    async def write(self, statement: str, values: Values | None = None) -> int:
        """Returns the number of rows that the statement changed."""
        try:
            cursor = await self._run(self._connection.execute, statement, values or {})
        except StorageError:
            self._write_failed = True
            raise
        self._locked_since = None
        # A statement that changes no row succeeds even on a full disk.
        self._write_failed &= cursor.rowcount == 0
        return cursor.rowcount

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[None]:
        """This task's statements commit together, or not at all."""
        async with self._alone():
            try:
                await self.read("BEGIN IMMEDIATE")
                yield
                await self.write("COMMIT")
            except BaseException:
                await self._connection.rollback()
                raise

    async def is_writable(self) -> bool:
        """Try a write that changes nothing. After a failure it must reach the disk, too."""
        try:
            await self.read("DELETE FROM rounds WHERE 0")
            if self._write_failed:
                ((version,),) = await self.read("PRAGMA user_version")
                await self.write(f"PRAGMA user_version = {int(version)}")
        except StorageError:
            return False
        return True

    async def empty_log(self) -> bool:
        """The write-ahead log holds old copies of rows. False if a reader is in the way."""
        async with self._alone():
            with suppress(sqlite3.Error):
                run = self._connection.execute_fetchall
                ((blocked, _, _),) = await run("PRAGMA wal_checkpoint(TRUNCATE)")
                return not blocked
        return False

    async def rewrite(self) -> bool:
        """Build the file anew. False if that cannot be done right now.

        secure_delete zeroes a row, but not the copies that SQLite made when it moved the row.
        """
        async with self._alone():
            try:
                await self._vacuum()
            except sqlite3.Error:
                return False
        return await self.empty_log()

    @asynccontextmanager
    async def _alone(self) -> AsyncIterator[None]:
        """Single statements that had to wait all go before the next holder, and all at once."""
        async with self._turn:
            # Else a task that goes from one transaction straight to the next would shut them out.
            await asyncio.sleep(0)
            self._holder = asyncio.current_task()
            self._released.clear()
            try:
                yield
            finally:
                self._holder = None
                self._released.set()

    async def _vacuum(self) -> None:
        """A large file's copy goes through a temporary file, or memory if there is no room."""
        run = self._connection.execute_fetchall
        try:
            await run("VACUUM")
        except sqlite3.OperationalError as error:
            if _is_busy(error):
                raise
            await run("PRAGMA temp_store = MEMORY")
            await run("VACUUM")

    async def _run(
        self, run: Callable[[str, Values], Awaitable[T]], statement: str, values: Values
    ) -> T:
        """Wait a little for another program's lock."""
        while True:
            while self._holder not in (None, asyncio.current_task()):
                await self._released.wait()
            try:
                return await run(statement, values)
            except sqlite3.Error as error:
                if not (_is_busy(error) and self._has_patience()):
                    raise StorageError(str(error)) from None
            await asyncio.sleep(_LOCK_POLL)

    def _has_patience(self) -> bool:
        """All callers share one wait, or a queue of them would add theirs up past the deadline."""
        now = perf_counter()
        if self._locked_since is None or now - self._last_locked > LOCK_PATIENCE:
            self._locked_since = now
        self._last_locked = now
        return now - self._locked_since < LOCK_PATIENCE


def _is_busy(error: sqlite3.Error) -> bool:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF == sqlite3.SQLITE_BUSY


def _create_privately(path: Path) -> None:
    """The file holds live secrets, so other accounts on the machine may not read it."""
    if not path.exists():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.touch(mode=0o600)
