"""Each player's private view of a match while they have no board, which follows the match."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from typing import NamedTuple, TypeVar

from cachetools import TTLCache
from discord import Interaction

from bot.cogs.ui.background import Background
from bot.cogs.ui.card_screens import ending_of
from bot.cogs.ui.ids import write_card
from bot.cogs.ui.reading import seat_of
from bot.cogs.ui.sender import TOKEN_SECONDS, UNDELIVERED, Sender, Sent
from bot.present.i18n import translated
from bot.present.screen import Screen
from bot.present.wording.card.match import waiting_room
from bot.service.app import App
from bot.service.cards import Snapshot
from bot.service.seat import Seat
from bot.storage.saved import CardKey

T = TypeVar("T")

MAX_MATCHES_REMEMBERED = 1000
_EDITS_AT_ONCE = 8


class _Room(NamedTuple):
    seat: Seat
    sent: Sent


@dataclass(slots=True)
class _Match:
    rooms: dict[int, _Room] = field(default_factory=dict)
    latest: Snapshot | None = None
    """As of its last step. So the podium can be shown for a while after the card is deleted."""
    turn: asyncio.Lock = field(default_factory=asyncio.Lock)


class WaitingRooms:
    def __init__(self, app: App, sender: Sender, background: Background) -> None:
        self._app = app
        self._sender = sender
        self._background = background
        self._matches = TTLCache[CardKey, _Match](MAX_MATCHES_REMEMBERED, TOKEN_SECONDS, app.clock)

    async def snapshot(self, key: CardKey) -> Snapshot | None:
        match = self._matches.get(key)
        ended = match and match.latest and match.latest.saved.card.is_closed and match.latest
        return await self._app.cards.snapshot(key) or ended or None

    async def show(self, interaction: Interaction, snapshot: Snapshot) -> None:
        """A player has one such message at a time."""
        seat, key, clicked = seat_of(interaction), snapshot.saved.key, interaction.message
        if not snapshot.saved.card.is_closed:
            self._app.routing.opened(key.channel_id, seat.user_id, None)
        match = self._match(key)
        old = match.rooms.get(seat.user_id)
        is_clicked = old and clicked and old.sent.id == clicked.id
        answer = self._sender.update if is_clicked else self._sender.send
        sent = await answer(interaction, self._screen(snapshot, seat))
        match.rooms[seat.user_id] = _Room(seat, sent)
        if match.latest and match.latest.saved.version > snapshot.saved.version:
            await self._edit(match, seat.user_id)
        if old and old.sent.id != sent.id:
            await self._sender.delete(old.sent)

    async def leave(self, key: CardKey, user_id: int) -> None:
        """The player has a board again."""
        match = self._matches.get(key)
        if room := match and match.rooms.pop(user_id, None):
            await self._sender.delete(room.sent)

    async def follow(self, key: CardKey) -> None:
        match = self._match(key)
        match.latest = await self._app.cards.snapshot(key) or match.latest
        self._background.start("match", self._edit_all(match))

    def forget(self, user_id: int) -> None:
        for match in self._matches.values():
            match.rooms.pop(user_id, None)
            if match.latest and any(e.player == user_id for e in match.latest.standings.entries):
                match.latest = None

    def expire(self) -> None:
        self._matches.expire()

    def _match(self, key: CardKey) -> _Match:
        match = self._matches[key] = self._matches.get(key) or _Match()
        return match

    async def _edit_all(self, match: _Match) -> None:
        async with match.turn:
            await in_batches(partial(self._edit, match), [*match.rooms])

    async def _edit(self, match: _Match, user_id: int) -> None:
        room = match.rooms.get(user_id)
        if room and match.latest and self._sender.is_usable(room.sent):
            with suppress(*UNDELIVERED):
                await self._sender.edit(room.sent, self._screen(match.latest, room.seat))

    def _screen(self, snapshot: Snapshot, seat: Seat) -> Screen:
        app, saved = self._app, snapshot.saved
        with translated(seat.locale):
            return waiting_room(
                snapshot.standings,
                app.looks.of(seat.user_id),
                ending_of(app, snapshot),
                seat.user_id,
                write_card(saved.card.id, saved.message_id),
                may_start=app.races.may_start(seat, saved.card),
            )


async def in_batches(edit: Callable[[T], Awaitable[None]], items: Sequence[T]) -> None:
    """A crowd's messages are edited quickly, but never so many at once that a reply waits."""
    for start in range(0, len(items), _EDITS_AT_ONCE):
        await asyncio.gather(*map(edit, items[start : start + _EDITS_AT_ONCE]))
