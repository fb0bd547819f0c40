"""The running bot's database: its tables, and the deletions that span them."""

import asyncio
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from bot.errors import StorageError
from bot.storage.cards import IS_RACE, ORGANIZER, CardTable
from bot.storage.database import Database, Values
from bot.storage.entries import EntryTable
from bot.storage.rounds import IS_ON_A_CARD, RoundTable, sound_rounds
from bot.storage.saved import CardKey, SavedRound

# A channel's round whose ending was seen waits this long for the players' own copies to get it.
_KEEP_SHOWN_SECONDS = 3600
# The ending of a daily card waits this long for a click, where Discord allows no edit.
_KEEP_ENDING_SECONDS = 24 * 3600
_LAST_ID = 2**63 - 1
_END_OF_PART = "SELECT round_id FROM rounds WHERE round_id >= :first ORDER BY 1 LIMIT 1 OFFSET 1000"
_WITH_USER = """SELECT * FROM rounds WHERE round_id BETWEEN :first AND :last AND (
    starter_id = :user_id OR owner_id = :user_id
    OR instr(moves || ' ', ':' || :user_id || ' ')
    OR instr(names || own_looks, '"' || :user_id || '"')
)"""


class Store:
    def __init__(self, database: Database) -> None:
        self.rounds = RoundTable(database)
        self.cards = CardTable(database)
        self.entries = EntryTable(database)
        self.transaction = database.transaction
        self.is_writable = database.is_writable
        self.empty_log = database.empty_log
        self._database = database
        # A process that was killed may have left traces, so the first rewrite is never skipped.
        self._changes_when_rewritten = -1
        self._has_expired = False

    async def count(self) -> int:
        """A card counts as one round, however many boards it has."""
        ((rounds,),) = await self._database.read(
            f"""SELECT (SELECT count(*) FROM cards)
            + (SELECT count(*) FROM rounds WHERE card_id = '' OR NOT {IS_ON_A_CARD})"""
        )
        return int(rounds)

    async def delete_channel(self, channel_id: int) -> None:
        await self._delete_place("channel_id = :id OR parent_id = :id", {"id": channel_id})

    async def delete_guild(self, guild_id: int) -> None:
        await self._delete_place("guild_id = :id", {"id": guild_id})

    async def expire(self, now: float, since: float) -> None:
        """Delete what has been idle since then, and the endings that nobody came to see.

        An open daily card is left for its timer, which shows its ending and hands on its schedule.
        """
        values = {
            "now": now,
            "since": since,
            "shown_since": now - _KEEP_SHOWN_SECONDS,
            # The first pass comes before the bot could show the endings that a stop cut off.
            "closed_since": now - _KEEP_ENDING_SECONDS if self._has_expired else 0,
        }
        self._has_expired = True
        # Text in place of a time is damage, and would compare as later than any time.
        async with self._database.transaction():
            await self._database.write(
                f"""DELETE FROM cards
                WHERE iif({IS_RACE}, closes_at <= :since, closed_at <= :closed_since)
                OR typeof(coalesce(closed_at, closes_at)) != 'real' OR typeof(closes_at) != 'real'
                """,
                values,
            )
            await self._database.write(
                f"""DELETE FROM rounds WHERE typeof(max(active_at, closes_at)) != 'real'
                OR is_shown AND card_id = '' AND used_at <= :shown_since
                OR (
                    max(active_at, closes_at) <= :since
                    OR is_shown AND card_id != '' AND closes_at <= :now
                ) AND NOT {IS_ON_A_CARD}""",
                values,
            )

    async def rounds_with(self, user_id: int) -> list[SavedRound]:
        """Every round that holds a user's id. Damaged ones cannot be edited, so they go."""
        rounds, first = [], -_LAST_ID - 1
        # No index can tell who guessed in a round. Others' moves get in between the parts.
        while first <= _LAST_ID:
            values = {"user_id": user_id, "first": first}
            end = await self._database.read(_END_OF_PART, values)
            last = end[0][0] if end else _LAST_ID
            for row in await self._database.read_long(_WITH_USER, values | {"last": last}):
                if sound := sound_rounds([row]):
                    rounds += sound
                else:
                    await self.rounds.delete(row["round_id"])
            first = last + 1
        return rounds

    async def leave_cards(self, user_id: int) -> list[CardKey]:
        """Take a user off every card. Returns the cards that showed them."""
        values = {"user_id": user_id}
        theirs = "FROM entries WHERE player_id = :user_id"
        async with self._database.transaction():
            rows = await self._database.read(f"SELECT channel_id, card_id {theirs}", values)
            # The id of a direct message's channel would still point to them.
            await self._database.write(
                f"""DELETE FROM cards WHERE guild_id IS NULL
                AND (starter_id = :user_id
                    OR (channel_id, card_id) IN (SELECT channel_id, card_id {theirs}))
                AND (channel_id, card_id) NOT IN (
                    SELECT channel_id, card_id FROM entries WHERE player_id != :user_id
                )""",
                values,
            )
            await self._database.write(f"DELETE {theirs}", values)
            await self._database.write(
                """UPDATE cards SET starter_id = 0, version = version + 1
                WHERE starter_id = :user_id""",
                values,
            )
            await self._database.write(
                f"""UPDATE cards SET series = json_set(series, '$.organizer', 0),
                version = version + 1 WHERE {ORGANIZER} = :user_id""",
                values,
            )
        return [CardKey(*row) for row in rows]

    async def rewrite(self) -> None:
        """Erase the last traces of deleted rounds, if anything has changed. It pauses all moves."""
        ((changes,),) = await self._database.read("SELECT total_changes()")
        if changes != self._changes_when_rewritten and await self._database.rewrite():
            self._changes_when_rewritten = changes

    async def _delete_place(self, condition: str, values: Values) -> None:
        """A daily board that another channel's card shows is kept."""
        async with self._database.transaction():
            await self._database.write(f"DELETE FROM cards WHERE {condition}", values)
            await self._database.write(
                f"DELETE FROM rounds WHERE ({condition}) AND NOT {IS_ON_A_CARD}", values
            )


@asynccontextmanager
async def open_store(path: Path) -> AsyncIterator[Store]:
    """The database, for this process alone."""
    with _sole_use(await asyncio.to_thread(path.resolve)):
        database = await Database.open(path)
        store = Store(database)
        try:
            yield store
        finally:
            try:
                await store.rewrite()
            finally:
                await database.close()


@contextmanager
def _sole_use(path: Path) -> Iterator[None]:
    """The system releases the lock however the process ends, so it is never stale."""
    lock = FileLock(f"{path}.lock", mode=0o600, thread_local=False)
    try:
        lock.acquire(blocking=False)
    except Timeout:
        raise StorageError(
            f"Another Wordguess process is using the database {path}. Two would lose guesses. "
            "Stop that one, or give this one a storage.path of its own."
        ) from None
    except OSError as error:
        raise StorageError(f"The database {path} cannot be opened: {error.strerror}.") from None
    try:
        yield
    finally:
        lock.release()
