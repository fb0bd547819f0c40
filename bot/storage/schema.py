"""Vet a database file before it is touched, and bring it up to date."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from pathlib import Path
from typing import NamedTuple

import aiosqlite

from bot.errors import StorageError

APPLICATION_ID = int.from_bytes(b"WGss")


class Migration(NamedTuple):
    version: int
    path: Path


def find_migrations(folder: Path | None = None) -> list[Migration]:
    """The numbered SQL files, in order. A wheel has them inside the package."""
    if folder is None:
        packaged = Path(__file__).parent / "migrations"
        folder = packaged if packaged.is_dir() else Path(__file__).parents[2] / "migrations"
    found = sorted(Migration(int(path.name[:4]), path) for path in folder.glob("[0-9]*.sql"))
    if not found:
        raise StorageError(f"There are no migrations in {folder}. Reinstall Wordguess.")
    return found


def connect_read_only(path: Path) -> aiosqlite.Connection:
    # Even a read-only connection leaves files beside a WAL database, unless it is immutable.
    has_log = any(path.with_name(path.name + end).exists() for end in ("-wal", "-journal"))
    address = f"{path.absolute().as_uri()}?{'mode=ro' if has_log else 'immutable=1'}"
    return aiosqlite.connect(address, uri=True)


def read_rows_by_name(connection: aiosqlite.Connection) -> None:
    connection.row_factory = sqlite3.Row
    # Bytes that are no text then damage one row, and not the whole query.
    connection.text_factory = lambda data: data.decode(errors="replace")


@asynccontextmanager
async def up_to_date_copy(path: Path) -> AsyncIterator[aiosqlite.Connection]:
    """A migrated copy of a database. It is in memory, so a kill leaves no secret on the disk."""
    migrations = find_migrations()
    if not await inspect(path, migrations[-1].version):
        raise StorageError(f"{path} is missing or empty, so it has no rounds to copy.")
    try:
        async with aiosqlite.connect(":memory:", isolation_level=None) as copy:
            async with connect_read_only(path) as original:
                await original.backup(copy)
            await copy.execute("PRAGMA temp_store = MEMORY")
            await migrate(copy, migrations)
            read_rows_by_name(copy)
            yield copy
    except sqlite3.Error as error:
        raise StorageError(f"The database {path} cannot be read: {error}.") from None


async def inspect(path: Path, latest: int) -> int:
    """The file's schema version, read without a write. A file that is unfit to use is refused."""
    if not await asyncio.to_thread(path.exists):
        return 0
    if not await asyncio.to_thread(path.is_file):
        raise StorageError(f"The database {path} is not a file. Name one, such as rounds.db.")
    try:
        async with connect_read_only(path) as database:
            version = await _value(database, "PRAGMA user_version")
            application = await _value(database, "PRAGMA application_id")
            tables = await _value(database, "SELECT count(*) FROM sqlite_master")
            soundness = await _value(database, "PRAGMA integrity_check(1)")
    except sqlite3.OperationalError as error:
        raise StorageError(f"The database {path} cannot be opened: {error}.") from None
    except (sqlite3.DatabaseError, UnicodeDecodeError) as error:
        raise _damaged(path, str(error)) from None
    if soundness != "ok":
        raise _damaged(path, str(soundness).splitlines()[-1])
    if int(version) > latest:
        raise StorageError(
            f"The database {path} is from a newer version of Wordguess (schema {version}; this "
            f"one knows {latest}). It was left untouched. Upgrade Wordguess to use it."
        )
    if application != APPLICATION_ID and (tables or version):
        raise StorageError(
            f"The database {path} belongs to another program, and was left untouched. "
            "Set storage.path to a file of its own."
        )
    return int(version)


async def migrate(database: aiosqlite.Connection, migrations: Sequence[Migration]) -> None:
    """Apply what is new. Each file and its version number commit together, or not at all."""
    current = int(await _value(database, "PRAGMA user_version"))
    for version, path in migrations:
        if version <= current:
            continue
        try:
            await database.executescript(
                f"BEGIN IMMEDIATE;\n{path.read_text(encoding='utf-8')}\n;"
                f"PRAGMA application_id = {APPLICATION_ID};"
                f"PRAGMA user_version = {version}; COMMIT;"
            )
        except sqlite3.Error as error:
            await database.rollback()
            raise StorageError(
                f"The migration {path.name} failed and was rolled back: {error}."
            ) from None


async def _value(database: aiosqlite.Connection, query: str) -> int | str:
    ((value,),) = await database.execute_fetchall(query)
    return value if isinstance(value, int) else str(value)


def _damaged(path: Path, cause: str) -> StorageError:
    return StorageError(
        f"The database {path} is damaged ({cause}), and was left untouched. It holds only "
        "unfinished rounds: move it away, with any -wal and -shm file, to start afresh."
    )
