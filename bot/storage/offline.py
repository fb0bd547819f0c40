"""What `check` and `merge` do to a database. Both work beside a running bot."""

import asyncio
from collections.abc import AsyncIterator, Sequence
from pathlib import Path
from typing import NamedTuple

import aiosqlite

from bot.storage.cards import IS_RACE, THIS_CARD
from bot.storage.database import Database
from bot.storage.rounds import SAME_SEAT, parameters
from bot.storage.saved import DamagedRowError, read_card, read_round
from bot.storage.schema import up_to_date_copy
from bot.storage.store import Store

# Short transactions with a pause between them, so that a running bot's moves get their turn.
_ROWS_AT_ONCE = 200
_PAUSE_SECONDS = 0.03
# Of two copies of a card, the one that was posted is in use, and else the one changed more often.
_IS_FURTHER_ON = (
    "(excluded.message_id IS NOT NULL, excluded.version) > (message_id IS NOT NULL, version)"
)
_MATCHES = f"SELECT channel_id, card_id, version FROM cards WHERE {IS_RACE} AND series IS NOT NULL"
_MERGES = {
    "cards": f"""INSERT INTO cards ({{columns}}) VALUES ({{values}})
        ON CONFLICT (channel_id, card_id) DO UPDATE SET (
            closes_at, closed_at, message_id, post_began_at, series, version
        ) = (
            min(closes_at, excluded.closes_at),
            coalesce(closed_at, excluded.closed_at),
            coalesce(message_id, excluded.message_id),
            max(post_began_at, excluded.post_began_at),
            iif({_IS_FURTHER_ON},
                coalesce(excluded.series, series), coalesce(series, excluded.series)),
            max(version, excluded.version)
        )
        WHERE excluded.closes_at < closes_at OR {_IS_FURTHER_ON}
        OR series IS NULL AND excluded.series IS NOT NULL""",
    "entries": "INSERT OR IGNORE INTO entries ({columns}) VALUES ({values})",
    "rounds": f"""INSERT OR REPLACE INTO rounds ({{columns}}) SELECT {{values}} WHERE NOT EXISTS (
        SELECT 1 FROM rounds WHERE (round_id = :round_id OR {SAME_SEAT})
        AND (active_at, gave_up, hints_used, version)
            >= (:active_at, :gave_up, :hints_used, :version))""",
}


class Merged(NamedTuple):
    source: Path
    copied: int
    total: int
    """Rounds in the target by now."""


async def merge_into(target: Path, sources: Sequence[Path]) -> AsyncIterator[Merged]:
    """Copy in other databases, of any schema. Of two rounds for one seat, the later one stays."""
    database = await Database.open(target)
    try:
        # Older SQLites can corrupt a log that two connections checkpoint at once.
        await database.read("PRAGMA wal_autocheckpoint = 0")
        for source in sources:
            yield Merged(source, await _merge(database, source), await Store(database).count())
    finally:
        await database.close()


async def damaged_rows(path: Path) -> list[str]:
    """Names each round and card that cannot be read."""
    damaged = []
    async with up_to_date_copy(path) as copy:
        for table, read in (("round", read_round), ("card", read_card)):
            async for row in await copy.execute(f"SELECT * FROM {table}s"):
                try:
                    read(row)
                except DamagedRowError:
                    number = f" {row['round_id']}" if table == "round" else ""
                    damaged.append(f"{table}{number} in channel {str(row['channel_id'])[:20]}")
    return damaged


async def _merge(database: Database, source: Path) -> int:
    copied = 0
    async with up_to_date_copy(source) as copy:
        await _drop_stale_matches(database, copy)
        for table, template in _MERGES.items():
            cursor = await copy.execute(f"SELECT * FROM {table}")
            known = await database.read(f"SELECT name FROM pragma_table_info('{table}')")
            columns = [name for (name,) in known]
            statement = template.format(columns=", ".join(columns), values=parameters(columns))
            while rows := await cursor.fetchmany(_ROWS_AT_ONCE):
                async with database.transaction():
                    for row in map(dict, rows):
                        changed = await database.write(statement, row)
                        # As everywhere, a card counts as one round and its boards as none.
                        copied += changed if table == "cards" or row["card_id"] == "" else 0
                await asyncio.sleep(_PAUSE_SECONDS)
    return copied


async def _drop_stale_matches(database: Database, copy: aiosqlite.Connection) -> None:
    """Two copies of a match may be in different rounds, so the one that is behind goes whole."""
    ours = {(channel, card): version for channel, card, version in await database.read(_MATCHES)}
    for channel_id, card_id, version in await copy.execute_fetchall(_MATCHES):
        lead = ours.get((channel_id, card_id), version) - version
        for table in _MERGES if lead else ():
            statement = f"DELETE FROM {table} WHERE {THIS_CARD}"
            values = {"channel_id": channel_id, "card_id": card_id}
            await (copy.execute if lead > 0 else database.write)(statement, values)
