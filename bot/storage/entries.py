"""The table of who is on each card, and their boards as the card sees them."""

import json
from collections import Counter
from collections.abc import Iterable, Mapping
from contextlib import suppress

from bot.engine.game.standings import Entry, Outcome, Rank, Score, Total
from bot.storage.cards import THIS_CARD
from bot.storage.database import Database
from bot.storage.rounds import sound_rounds
from bot.storage.saved import CardKey, DamagedRowError, SavedCard, SavedRound, read_entry

_WITH_BOARDS = """
    FROM entries LEFT JOIN rounds INDEXED BY rounds_by_card
    ON rounds.card_id = entries.card_id AND owner_id = player_id AND rounds.card_id != ''
    WHERE entries.channel_id = :channel_id AND entries.card_id = :card_id
"""
_THEIR_BOARDS = f"""card_id = :card_id AND card_id != ''
    AND owner_id IN (SELECT player_id FROM entries WHERE {THIS_CARD})"""
_OUTCOME = f"coalesce(outcome, {Outcome.ABSENT})"
# The order of `Score`, and then the time. Of those still playing, the furthest on come first.
_ORDER = f"is_ranked DESC, outcome, iif(outcome = {Outcome.WON}, tries, -tries), used_at"
# The rules are read for the rows that are wanted, and the order needs only the index.
_ENTRIES = f"""
    SELECT *, (SELECT instr(rules, '"hard":true') FROM rounds WHERE round_id = board_id) AS hard
    FROM (
        SELECT player_id, name, is_ranked, is_awaited, points, seconds, round_id AS board_id,
        {_OUTCOME} AS outcome, coalesce(tries, 0) AS tries, coalesce(used_at, 0.0) AS used_at,
        coalesce(hints_used, 0) AS hints_used
        {_WITH_BOARDS} ORDER BY {_ORDER} LIMIT :most OFFSET :skipped
    ) ORDER BY {_ORDER}
"""
_ENTER = """
    INSERT INTO entries (channel_id, card_id, player_id, name, is_ranked)
    VALUES (:channel_id, :card_id, :player_id, :name, :is_ranked AND NOT EXISTS (
        SELECT 1 FROM entries WHERE player_id = :player_id AND card_id = :card_id AND NOT is_ranked
    ))
    ON CONFLICT (channel_id, card_id, player_id) DO UPDATE SET name = :name, is_awaited = 1
"""


class EntryTable:
    """Changes that belong together go in the caller's transaction."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def first(self, key: CardKey, most: int = 0, skipped: int = 0) -> list[Entry]:
        """In the order of the standings. With no `most`, all of them."""
        values = key._asdict() | {"most": most or -1, "skipped": skipped}
        entries = []
        for row in await self._database.read_long(_ENTRIES, values):
            with suppress(DamagedRowError):
                entries.append(read_entry(row))
        return entries

    async def counts(self, key: CardKey) -> Counter[Score]:
        rows = await self._database.read_long(
            f"SELECT is_ranked, {_OUTCOME}, tries, count(*) {_WITH_BOARDS} GROUP BY 1, 2, 3",
            key._asdict(),
        )
        counts = Counter[Score]()
        for is_ranked, outcome, tries, count in rows:
            with suppress(ValueError):
                counts[Score.of(bool(is_ranked), Outcome(outcome), tries)] += count
        return counts

    async def rank(self, key: CardKey, board: SavedRound, *, by_time: bool) -> Rank | None:
        """Where a finished board stands. Everyone who missed the word comes after all who won."""
        values = key._asdict() | {
            "player_id": board.owner_id,
            "tries": len(board.round.moves) + (not board.round.won) * board.round.rules.tries,
            "before": board.used_at if by_time else 0,
        }
        ((is_ranked, ahead, players),) = await self._database.read_long(
            f"""SELECT max(iif(player_id = :player_id, is_ranked, NULL)),
            sum(is_ranked AND outcome = {Outcome.WON} AND (tries, used_at) < (:tries, :before)),
            sum(is_ranked) {_WITH_BOARDS}""",
            values,
        )
        if is_ranked is None:
            return None
        return Rank(1 + (ahead or 0) if is_ranked else None, players)

    async def boards(self, key: CardKey, players: Iterable[int]) -> dict[int, SavedRound]:
        rows = await self._database.read(
            """SELECT * FROM rounds WHERE card_id = :card_id AND card_id != ''
            AND owner_id IN (SELECT value FROM json_each(:players))""",
            {"card_id": key.card_id, "players": json.dumps([*players])},
        )
        return {board.owner_id: board for board in sound_rounds(rows)}

    async def showing(self, player_id: int, card_id: str) -> list[CardKey]:
        """The cards that show a player's board."""
        rows = await self._database.read(
            "SELECT channel_id FROM entries WHERE player_id = :player_id AND card_id = :card_id",
            {"player_id": player_id, "card_id": card_id},
        )
        return [CardKey(row["channel_id"], card_id) for row in rows]

    async def count_others(self, key: CardKey, player_id: int) -> int:
        statement = f"SELECT count(*) FROM entries WHERE {THIS_CARD} AND player_id != :id"
        ((others,),) = await self._database.read(statement, key._asdict() | {"id": player_id})
        return int(others)

    async def is_awaited(self, key: CardKey, player_id: int) -> bool:
        statement = f"SELECT 1 FROM entries WHERE {THIS_CARD} AND player_id = :id AND is_awaited"
        return bool(await self._database.read(statement, key._asdict() | {"id": player_id}))

    async def has_players(self, key: CardKey) -> bool:
        """Whether anyone is on the card, or on the same word's card in one of its threads."""
        ((found,),) = await self._database.read(
            f"""SELECT EXISTS (SELECT 1 FROM entries WHERE {THIS_CARD}) OR EXISTS (
                SELECT 1 FROM cards INDEXED BY cards_by_parent
                JOIN entries USING (channel_id, card_id)
                WHERE parent_id = :channel_id AND card_id = :card_id)""",
            key._asdict(),
        )
        return bool(found)

    async def have_all_finished(self, key: CardKey) -> bool:
        ((waiting, finished),) = await self._database.read(
            f"""SELECT sum(is_awaited AND {_OUTCOME} IN ({Outcome.PLAYING}, {Outcome.ABSENT})),
            sum(outcome != {Outcome.PLAYING}) {_WITH_BOARDS}""",
            key._asdict(),
        )
        return bool(finished and not waiting)

    async def add(self, key: CardKey, player_id: int, name: str, *, is_ranked: bool) -> None:
        """A player who is not ranked on one channel's card is not ranked on another's."""
        values = {"player_id": player_id, "name": name, "is_ranked": is_ranked}
        await self._database.write(_ENTER, key._asdict() | values)

    async def stop_boards(self, saved: SavedCard, at: float) -> None:
        """A race's unfinished boards end here. A daily's go on, and are late.

        Their new versions fail any guess that was read before and is saved after.
        """
        values = saved.key._asdict() | {"at": at}
        change = "gave_up = 1, used_at = min(closes_at, :at)"
        if saved.card.is_daily:
            change = (
                "rules = iif(json_valid(rules), json_set(rules, '$.late', json('true')), rules)"
            )
        else:
            await self._database.write(
                f"UPDATE rounds SET closes_at = min(closes_at, :at) WHERE {_THEIR_BOARDS}", values
            )
        await self._database.write(
            f"""UPDATE rounds SET {change}, outcome = {Outcome.OUT_OF_TIME}, version = version + 1
            WHERE {_THEIR_BOARDS} AND outcome = {Outcome.PLAYING}""",
            values,
        )

    async def await_only(self, key: CardKey, players: Iterable[int]) -> None:
        await self._database.write(
            f"""UPDATE entries SET is_awaited = player_id IN (SELECT value FROM json_each(:players))
            WHERE {THIS_CARD}""",
            key._asdict() | {"players": json.dumps([*players])},
        )

    async def carry_over(self, key: CardKey, totals: Mapping[int, Total]) -> None:
        """A match goes on to its next round: the boards give way to the totals that they made."""
        await self._database.write(
            f"""UPDATE entries SET points = json_extract(value, '$[0]'),
            seconds = json_extract(value, '$[1]') FROM json_each(:totals)
            WHERE {THIS_CARD} AND player_id = CAST(key AS INTEGER)""",
            key._asdict() | {"totals": json.dumps(totals)},
        )
        await self._database.write(f"DELETE FROM rounds WHERE {_THEIR_BOARDS}", key._asdict())
