"""The table of boards in play."""

import logging
from collections.abc import Iterable
from sqlite3 import Row
from typing import NamedTuple

from bot.engine.game.rules import Kind
from bot.storage.database import Database
from bot.storage.saved import DamagedRowError, SavedRound, read_round, round_values

log = logging.getLogger(__name__)

# The board of a card that is still open does not expire, or its player would get a second attempt.
_IS_ACTIVE = "max(active_at, closes_at) > :since"
_FIND = f"""
    SELECT *, 1 AS is_here FROM rounds
    WHERE channel_id = :channel_id AND owner_id IN (0, :user_id) AND card_id = '' AND {_IS_ACTIVE}
    UNION ALL
    SELECT *, channel_id = :channel_id OR EXISTS (
        SELECT 1 FROM entries
        WHERE channel_id = :channel_id AND card_id = rounds.card_id AND player_id = :user_id
    )
    FROM rounds WHERE owner_id = :user_id AND card_id != '' AND {_IS_ACTIVE}
"""
SAME_SEAT = """(
    channel_id = :channel_id AND owner_id = :owner_id AND card_id = :card_id
    OR card_id != '' AND owner_id = :owner_id AND card_id = :card_id
)"""
IS_ON_A_CARD = """EXISTS (
    SELECT 1 FROM entries WHERE player_id = rounds.owner_id AND entries.card_id = rounds.card_id
)"""
_CHANGES = """
    version = version + 1, active_at = :active_at, used_at = :used_at, secret = :secret,
    clue = :clue, starter_id = :starter_id, moves = :moves, hints_used = :hints_used,
    gave_up = :gave_up, style = :style, contrast = :contrast, names = :names,
    own_looks = :own_looks, is_shown = :is_shown, outcome = :outcome, tries = :tries
    WHERE round_id = :round_id AND version = :version
"""
_UPDATE = f"UPDATE rounds SET {_CHANGES}"
# Only a daily board can change channels or rules. Setting these columns rewrites three indexes.
_UPDATE_AND_MOVE = f"""UPDATE rounds SET rules = :rules,
    channel_id = :channel_id, guild_id = :guild_id, parent_id = :parent_id, {_CHANGES}"""


class Found(NamedTuple):
    here: list[SavedRound]
    """The channel's own round, and the player's private boards in that channel."""
    elsewhere: list[SavedRound]
    """The player's boards on the cards of other channels."""


class RoundTable:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def find(self, channel_id: int, user_id: int, since: float) -> Found:
        values = {"channel_id": channel_id, "user_id": user_id, "since": since}
        rows = await self._database.read(_FIND, values)
        return Found(
            sound_rounds(row for row in rows if row["is_here"]),
            sound_rounds(row for row in rows if not row["is_here"]),
        )

    async def get(self, round_id: int) -> SavedRound | None:
        statement = "SELECT * FROM rounds WHERE round_id = :round_id"
        found = sound_rounds(await self._database.read(statement, {"round_id": round_id}))
        return found[0] if found else None

    async def any_of_card(self, card_id: str) -> SavedRound | None:
        statement = "SELECT * FROM rounds WHERE card_id = :card_id AND card_id != '' LIMIT 1"
        found = sound_rounds(await self._database.read(statement, {"card_id": card_id}))
        return found[0] if found else None

    async def add(self, saved: SavedRound, since: float = 0) -> bool:
        """False if the seat is taken. A round that is damaged or idle since then gives way."""
        values = round_values(saved)
        insert = f"INSERT OR IGNORE INTO rounds ({', '.join(values)}) VALUES ({parameters(values)})"
        if await self._database.write(insert, values):
            return True
        for row in await self._database.read(f"SELECT * FROM rounds WHERE {SAME_SEAT}", values):
            if any(max(each.active_at, each.closes_at) > since for each in sound_rounds([row])):
                return False
            await self.delete(row["round_id"])
        return bool(await self._database.write(insert, values))

    async def update(self, saved: SavedRound) -> SavedRound | None:
        """The round as now stored, or None if it was changed or deleted since it was read."""
        statement = _UPDATE_AND_MOVE if saved.round.rules.kind is Kind.DAILY else _UPDATE
        if await self._database.write(statement, round_values(saved)):
            return saved._replace(version=saved.version + 1)
        return None

    async def delete(self, round_id: int) -> None:
        statement = "DELETE FROM rounds WHERE round_id = :round_id"
        await self._database.write(statement, {"round_id": round_id})

    async def delete_unless_on_a_card(self, round_id: int) -> bool:
        statement = f"DELETE FROM rounds WHERE round_id = :round_id AND NOT {IS_ON_A_CARD}"
        return bool(await self._database.write(statement, {"round_id": round_id}))


def parameters(columns: Iterable[str]) -> str:
    return ", ".join(f":{column}" for column in columns)


def sound_rounds(rows: Iterable[Row]) -> list[SavedRound]:
    rounds = []
    for row in rows:
        try:
            rounds.append(read_round(row))
        except DamagedRowError:
            log.warning("Round %d is damaged, and gives way to the next one.", row["round_id"])
    return rounds
