"""The table of active rounds."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from time import perf_counter
from typing import Self

from bot.errors import StorageError
from bot.storage.batches import Batches, with_rows
from bot.storage.database import Database, up_to_date_copy
from bot.storage.saved import COLUMNS, Place, SavedRound, from_row, to_change, to_row

__all__ = ["Place", "RoundStore", "SavedRound"]

# Scrubbing rewrites the whole file, so a larger one is scrubbed less often. In seconds:
_SCRUB_REST_PER_MEGABYTE = 15
_LONGEST_SCRUB_REST = 60
_SAVE = f"INSERT OR REPLACE INTO rounds ({COLUMNS}) VALUES {{}}"
_MERGE = f"""
    INSERT OR REPLACE INTO main.rounds ({COLUMNS})
    SELECT {COLUMNS} FROM other.rounds AS theirs WHERE NOT EXISTS (
        SELECT 1 FROM main.rounds AS ours
        WHERE ours.channel_id = theirs.channel_id AND ours.owner_id = theirs.owner_id
        AND (ours.active_at, ours.gave_up, ours.hints_used)
            >= (theirs.active_at, theirs.gave_up, theirs.hints_used)
    )
"""
# SQLite calls the columns of VALUES column1, column2 and so on.
_FIND = f"""
    SELECT column1, {COLUMNS} FROM (VALUES {{}}) CROSS JOIN rounds
    WHERE channel_id = column2 AND owner_id IN (0, column3) AND active_at > column4
    ORDER BY owner_id DESC
"""
_UPDATE = """
    UPDATE rounds SET moves = column4, hints_used = column5, gave_up = column6, active_at = column7
    FROM (VALUES {}) WHERE channel_id = column1 AND owner_id = column2 AND round_id = column3
"""
_THESE_ROUNDS = "(channel_id, owner_id, round_id) IN (SELECT * FROM (VALUES {}))"
_THIS_ROUND = "channel_id = ? AND owner_id = ? AND round_id = ?"


class RoundStore:
    """Each method that writes has committed when it returns, or raises `StorageError`."""

    def __init__(self, database: Database) -> None:
        self._database = database
        # A process that was killed may have left traces.
        self._has_traces = True
        self._next_scrub = 0.0
        self._scrubbing = asyncio.Lock()
        self._write_failed = False
        self._finds = Batches(self._find_all)
        self._additions = Batches(self._add_all)
        self._deletions = Batches(self._delete_all)
        self._updates = Batches(self._update_all)

    @classmethod
    async def open(cls, path: Path) -> Self:
        return cls(await Database.open(path))

    async def close(self) -> None:
        try:
            await self.scrub(now=True)
        finally:
            await self._database.close()

    async def find(self, channel_id: int, user_id: int, since: float) -> list[SavedRound]:
        """The user's private round and the channel's own, in that order, if active since then."""
        return await self._finds.submit((channel_id, user_id, since))

    async def add(self, saved: SavedRound) -> None:
        """Store a new round, in place of a finished or expired one."""
        await self._additions.submit(saved)

    async def update(self, saved: SavedRound) -> bool:
        """Store a move. False means that the round has been deleted meanwhile."""
        return await self._updates.submit(saved)

    async def delete(self, saved: SavedRound) -> None:
        await self._deletions.submit(saved)

    async def delete_channel(self, channel_id: int) -> None:
        await self._delete("channel_id = ? OR parent_id = ?", (channel_id, channel_id))

    async def delete_guild(self, guild_id: int) -> None:
        await self._delete("guild_id = ?", (guild_id,))

    async def delete_idle(self, since: float) -> None:
        await self._delete("active_at <= ?", (since,))

    async def count(self) -> int:
        ((rounds,),) = await self._database.read("SELECT count(*) FROM rounds")
        return int(rounds)

    async def is_writable(self) -> bool:
        """Try a write that changes nothing. After a failure it must reach the disk, too."""
        try:
            await self._database.write("DELETE FROM rounds WHERE 0")
            if self._write_failed:
                ((version,),) = await self._database.read("PRAGMA user_version")
                await self._write(f"PRAGMA user_version = {int(version)}", ())
        except StorageError:
            return False
        return True

    async def scrub(self, *, now: bool = False) -> None:
        """Erase what deleted rounds left in the log and in half-empty pages, if it is time.

        secure_delete zeroes a row, but not the copies that SQLite made when it moved the row.
        """
        if not now and (self._scrubbing.locked() or perf_counter() < self._next_scrub):
            return
        async with self._scrubbing:
            if not self._has_traces:
                return
            self._has_traces, is_clean = False, False
            try:
                # A locked or full database says so on every move; this can simply wait.
                with suppress(StorageError):
                    rest = _SCRUB_REST_PER_MEGABYTE * await self._database.megabytes()
                    self._next_scrub = perf_counter() + min(_LONGEST_SCRUB_REST, rest)
                    is_clean = await self._database.rewrite()
            finally:
                self._has_traces |= not is_clean

    async def merge(self, other: Path) -> int:
        """Copy in the rounds of another database. Of two for one seat, the later one stays."""
        async with up_to_date_copy(other) as copy:
            await self._database.write("ATTACH ? AS other", (str(copy),))
            try:
                return await self._write(_MERGE, ())
            finally:
                await self._database.write("DETACH other")

    async def _find_all(self, wanted: Sequence[tuple[int, int, float]]) -> list[list[SavedRound]]:
        numbered = [(number, *each) for number, each in enumerate(wanted)]
        found: list[list[SavedRound]] = [[] for _ in wanted]
        for row in await self._database.read(*with_rows(_FIND, numbered)):
            found[row[0]].append(from_row(row[1:]))
        return found

    async def _add_all(self, rounds: Sequence[SavedRound]) -> list[None]:
        await self._write(*with_rows(_SAVE, [*map(to_row, rounds)]))
        self._has_traces = True
        return [None] * len(rounds)

    async def _delete_all(self, rounds: Sequence[SavedRound]) -> list[None]:
        await self._delete(*with_rows(_THESE_ROUNDS, [saved.key for saved in rounds]))
        return [None] * len(rounds)

    async def _update_all(self, rounds: Sequence[SavedRound]) -> list[bool]:
        """One statement, so one commit for all of them."""
        if await self._write(*with_rows(_UPDATE, [*map(to_change, rounds)])) == len(rounds):
            return [True] * len(rounds)
        exists = f"SELECT 1 FROM rounds WHERE {_THIS_ROUND}"
        return [bool(await self._database.read(exists, saved.key)) for saved in rounds]

    async def _delete(self, condition: str, values: Sequence[object]) -> None:
        if await self._write(f"DELETE FROM rounds WHERE {condition}", values):
            self._has_traces = True

    async def _write(self, statement: str, values: Sequence[object]) -> int:
        try:
            rows = await self._database.write(statement, values)
        except StorageError:
            self._write_failed = True
            raise
        # A statement that changes no row succeeds even on a full disk.
        if rows != 0:
            self._write_failed = False
        return rows
