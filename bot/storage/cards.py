"""The table of races, matches and daily cards."""

import json
import logging
from collections.abc import Sequence

from bot.engine.game.standings import Outcome
from bot.storage.database import Database, Values
from bot.storage.rounds import IS_ON_A_CARD, parameters
from bot.storage.saved import CardKey, DamagedRowError, Place, SavedCard, card_values, read_card

log = logging.getLogger(__name__)

THIS_CARD = "channel_id = :channel_id AND card_id = :card_id"
IS_RACE = "card_id GLOB 'race:*'"
ORGANIZER = "iif(json_valid(series), json_extract(series, '$.organizer'), 0)"
_IS_OPEN = "closed_at IS NULL"
_UPDATE = f"""
    UPDATE cards SET version = version + 1, rules = :rules, secret = :secret, opening = :opening,
    starter_id = :starter_id, opened_at = :opened_at, closes_at = :closes_at, series = :series,
    closed_at = :closed_at, post_began_at = iif(:closed_at IS NULL, post_began_at, NULL)
    WHERE {THIS_CARD} AND version = :version
"""


class CardTable:
    """Changes that belong together go in the caller's transaction."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def get(self, key: CardKey) -> SavedCard | None:
        return next(iter(await self._select(THIS_CARD, key._asdict())), None)

    async def open_in(self, place: Place) -> list[SavedCard]:
        """Those of a channel and, for a thread, those of its parent."""
        condition = f"channel_id IN (:channel_id, :parent_id) AND {_IS_OPEN}"
        return await self._select(condition, place._asdict())

    async def any_of(self, card_ids: Sequence[str], closing_after: float = 0) -> SavedCard | None:
        """One channel's card with the first of these ids that has any.

        Given a time, only those count that are open then.
        """
        counts = f"closes_at > :after AND (NOT :after OR {_IS_OPEN})"
        condition = f"""{counts} AND card_id = (
            SELECT value FROM json_each(:ids)
            WHERE EXISTS (SELECT 1 FROM cards WHERE card_id = value AND {counts}) ORDER BY key
        ) LIMIT 1"""
        values = {"ids": json.dumps(card_ids), "after": closing_after}
        return next(iter(await self._select(condition, values)), None)

    async def due(self, now: float, most: int) -> list[SavedCard]:
        condition = f"{_IS_OPEN} AND closes_at <= :now ORDER BY closes_at LIMIT :most"
        rows = await self._database.read(
            f"SELECT * FROM cards WHERE {condition}", {"now": now, "most": most}
        )
        cards = []
        for row in rows:
            try:
                cards.append(read_card(row))
            except DamagedRowError:
                # It cannot be closed, and would be due for ever.
                await self._database.write(f"DELETE FROM cards WHERE {THIS_CARD}", dict(row))
        return cards

    async def next_closing(self) -> float | None:
        statement = f"SELECT min(closes_at) FROM cards WHERE {_IS_OPEN}"
        ((earliest,),) = await self._database.read(statement)
        return earliest if isinstance(earliest, float) else None

    async def unsettled(self) -> list[SavedCard]:
        """The cards whose message a restart may have left behind: races, and unshown endings."""
        return await self._select(f"{IS_RACE} OR NOT {_IS_OPEN}", {})

    async def scheduled(self) -> list[SavedCard]:
        return await self._select(f"series IS NOT NULL AND NOT {IS_RACE} AND {_IS_OPEN}", {})

    async def last_scheduled(self, channel_id: int) -> SavedCard | None:
        """The channel's latest scheduled card that has closed, if its ending is not shown yet."""
        condition = f"""channel_id = :channel_id AND series IS NOT NULL AND NOT {IS_RACE}
            AND NOT {_IS_OPEN} ORDER BY closes_at DESC LIMIT 1"""
        return next(iter(await self._select(condition, {"channel_id": channel_id})), None)

    async def to_post(self) -> list[tuple[CardKey, int]]:
        """The cards whose post the bot owes, each with its server."""
        rows = await self._database.read(
            "SELECT channel_id, card_id, guild_id FROM cards WHERE post_began_at IS NOT NULL"
        )
        return [(CardKey(channel_id, card_id), guild_id) for channel_id, card_id, guild_id in rows]

    async def involving(self, user_id: int) -> list[SavedCard]:
        """The open cards that a user is on, started, or brought words for."""
        condition = f"""{_IS_OPEN} AND (
            starter_id = :user_id OR {ORGANIZER} = :user_id OR (channel_id, card_id) IN (
                SELECT channel_id, card_id FROM entries WHERE player_id = :user_id))"""
        return await self._select(condition, {"user_id": user_id})

    async def add(self, saved: SavedCard) -> SavedCard:
        """The card now stored under its key: this one, unless there is a sound one already."""
        if found := await self.get(saved.key):
            return found
        values = card_values(saved)
        await self._database.write(
            f"INSERT OR REPLACE INTO cards ({', '.join(values)}) VALUES ({parameters(values)})",
            values,
        )
        return saved

    async def update(self, saved: SavedCard) -> SavedCard | None:
        """The card as now stored, or None if it was changed or deleted since it was read."""
        if await self._database.write(_UPDATE, card_values(saved)):
            return saved._replace(version=saved.version + 1)
        return None

    async def bring_races_back(self, now: float) -> None:
        """The clock was set back, and a race that it has not reached yet would wait for it."""
        await self._database.write(
            f"""UPDATE cards SET closes_at = :now + closes_at - opened_at, opened_at = :now,
            version = version + 1 WHERE {_IS_OPEN} AND {IS_RACE} AND opened_at > :now""",
            {"now": now},
        )

    async def set_message(self, key: CardKey, message_id: int) -> None:
        """The bot then owes no post."""
        await self._database.write(
            f"UPDATE cards SET message_id = :message_id, post_began_at = NULL WHERE {THIS_CARD}",
            key._asdict() | {"message_id": message_id},
        )

    async def lose_message(self, key: CardKey, message_id: int | None) -> None:
        await self._database.write(
            f"UPDATE cards SET message_id = NULL WHERE {THIS_CARD} AND message_id = :message_id",
            key._asdict() | {"message_id": message_id},
        )

    async def change_post(self, key: CardKey, before: float, after: float | None) -> bool:
        """False if somebody else has begun the post, or taken it over, since it was read."""
        statement = (
            f"UPDATE cards SET post_began_at = :after WHERE {THIS_CARD} AND post_began_at = :before"
        )
        values = key._asdict() | {"before": before, "after": after}
        return bool(await self._database.write(statement, values))

    async def delete(self, key: CardKey) -> None:
        """A board goes with the last card that shows it, unless it can still be finished."""
        values = key._asdict()
        listed = await self._database.read(
            f"SELECT player_id FROM entries WHERE {THIS_CARD}", values
        )
        await self._database.write(f"DELETE FROM cards WHERE {THIS_CARD}", values)
        await self._database.write(
            f"""DELETE FROM rounds WHERE card_id = :card_id AND card_id != ''
            AND owner_id IN (SELECT value FROM json_each(:players)) AND NOT {IS_ON_A_CARD}
            AND ({IS_RACE} OR outcome NOT IN ({Outcome.PLAYING}, {Outcome.OUT_OF_TIME}))""",
            values | {"players": json.dumps([player for (player,) in listed])},
        )

    async def delete_in_threads(self, key: CardKey) -> None:
        """The copies of a channel's card, on which nobody has played."""
        statement = "DELETE FROM cards WHERE parent_id = :channel_id AND card_id = :card_id"
        await self._database.write(statement, key._asdict())

    async def _select(self, condition: str, values: Values) -> list[SavedCard]:
        cards = []
        for row in await self._database.read(f"SELECT * FROM cards WHERE {condition}", values):
            try:
                cards.append(read_card(row))
            except DamagedRowError:
                log.warning(
                    "A card in channel %r is damaged, and is passed over.", row["channel_id"]
                )
        return cards
