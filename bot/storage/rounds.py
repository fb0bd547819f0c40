"""The table of active rounds."""

from collections.abc import Sequence
from contextlib import suppress
from math import inf
from pathlib import Path
from time import perf_counter
from typing import Any, NamedTuple, Self

from bot.engine.round import Move, Round
from bot.engine.rules import Kind, Look, Players, Rules, Style
from bot.errors import StorageError
from bot.storage.batches import Batches
from bot.storage.database import Database, up_to_date_copy

# Scrubbing rewrites the whole file, so it rests this many times as long as it worked.
_SCRUB_REST = 200
_COLUMNS = (
    "channel_id, owner_id, round_id, guild_id, parent_id, active_at, secret, starter_id, moves, "
    "hints_used, gave_up, list_name, tries, hard, spellcheck, players, hints, style, contrast, "
    "kind, day"
)
_SAVE = f"INSERT OR REPLACE INTO rounds ({_COLUMNS}) VALUES ({', '.join('?' * 21)})"
_MERGE = f"""
    INSERT OR REPLACE INTO main.rounds ({_COLUMNS})
    SELECT {_COLUMNS} FROM other.rounds AS theirs WHERE NOT EXISTS (
        SELECT 1 FROM main.rounds AS ours
        WHERE ours.channel_id = theirs.channel_id AND ours.owner_id = theirs.owner_id
        AND (ours.active_at, ours.gave_up, ours.hints_used)
            >= (theirs.active_at, theirs.gave_up, theirs.hints_used)
    )
"""
_UPDATE = """
    UPDATE rounds SET moves = column4, hints_used = column5, gave_up = column6, active_at = column7
    FROM (VALUES {}) WHERE channel_id = column1 AND owner_id = column2 AND round_id = column3
"""
_THIS_ROUND = "channel_id = ? AND owner_id = ? AND round_id = ?"


class Place(NamedTuple):
    """A channel, thread or direct message."""

    channel_id: int
    guild_id: int | None = None
    parent_id: int | None = None


class SavedRound(NamedTuple):
    id: int
    place: Place
    round: Round
    active_at: float

    @property
    def key(self) -> tuple[int, int, int]:
        owner = self.round.starter if self.round.rules.private else 0
        return self.place.channel_id, owner, self.id


class RoundStore:
    """Each method that writes has committed when it returns, or raises `StorageError`."""

    def __init__(self, database: Database) -> None:
        self._database = database
        # A process that was killed may have left traces.
        self._has_traces = True
        self._next_scrub = 0.0
        self._write_failed = False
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
        rows = await self._database.read(
            f"SELECT {_COLUMNS} FROM rounds WHERE channel_id = ? AND owner_id IN (0, ?) "
            "AND active_at > ? ORDER BY owner_id DESC",
            (channel_id, user_id, since),
        )
        return [_from_row(row) for row in rows]

    async def add(self, saved: SavedRound) -> None:
        """Store a new round, in place of a finished or expired one."""
        await self._write(_SAVE, _to_row(saved))
        self._has_traces = True

    async def update(self, saved: SavedRound) -> bool:
        """Store a move. False means that the round has been deleted meanwhile."""
        return await self._updates.submit(saved)

    async def delete(self, saved: SavedRound) -> None:
        await self._delete(_THIS_ROUND, saved.key)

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
        started = perf_counter()
        if not self._has_traces or (started < self._next_scrub and not now):
            return
        self._has_traces, self._next_scrub, is_clean = False, inf, False
        try:
            # A locked or full database says so on every move; this can simply wait.
            with suppress(StorageError):
                is_clean = await self._database.rewrite()
        finally:
            self._has_traces |= not is_clean
            self._next_scrub = perf_counter() + min(60, _SCRUB_REST * (perf_counter() - started))

    async def merge(self, other: Path) -> int:
        """Copy in the rounds of another database. Of two for one seat, the later one stays."""
        async with up_to_date_copy(other) as copy:
            await self._database.write("ATTACH ? AS other", (str(copy),))
            try:
                return await self._write(_MERGE, ())
            finally:
                await self._database.write("DETACH other")

    async def _update_all(self, rounds: Sequence[SavedRound]) -> list[bool]:
        """One statement, so one commit for all of them."""
        values: list[object] = []
        for saved in rounds:
            game = saved.round
            values += (
                *saved.key,
                _moves_text(game),
                game.hints_used,
                game.gave_up,
                saved.active_at,
            )
        statement = _UPDATE.format(", ".join(["(?, ?, ?, ?, ?, ?, ?)"] * len(rounds)))
        if await self._write(statement, values) == len(rounds):
            return [True] * len(rounds)
        exists = f"SELECT 1 FROM rounds WHERE {_THIS_ROUND}"
        return [bool(await self._database.read(exists, saved.key)) for saved in rounds]

    async def _delete(self, condition: str, values: tuple[object, ...]) -> None:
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


def _moves_text(game: Round) -> str:
    return " ".join([f"{word}:{player}" for word, player in game.moves])


def _to_row(saved: SavedRound) -> tuple[object, ...]:
    game, rules = saved.round, saved.round.rules
    return (
        *saved.key,
        *(saved.place.guild_id, saved.place.parent_id, saved.active_at),
        *(game.secret, game.starter, _moves_text(game), game.hints_used, game.gave_up),
        *(rules.list_name, rules.tries, rules.hard, rules.spellcheck, rules.players.value),
        *(rules.hints, rules.look.style.value, rules.look.contrast, rules.kind.value, rules.day),
    )


def _from_row(row: Any) -> SavedRound:
    channel_id, owner_id, round_id, guild_id, parent_id, active_at = row[:6]
    secret, starter, moves, hints_used, gave_up = row[6:11]
    list_name, tries, hard, spellcheck, players, hints, style, contrast, kind, day = row[11:]
    rules = Rules(
        list_name=list_name,
        length=len(secret),
        tries=tries,
        hard=bool(hard),
        spellcheck=bool(spellcheck),
        private=bool(owner_id),
        players=Players(players),
        hints=bool(hints),
        look=Look(Style(style), bool(contrast)),
        kind=Kind(kind),
        day=day,
    )
    pairs = [move.split(":") for move in moves.split()]
    played = tuple([Move(word, int(player)) for word, player in pairs])
    game = Round(secret, rules, starter, played, hints_used, bool(gave_up))
    return SavedRound(round_id, Place(channel_id, guild_id, parent_id), game, active_at)
