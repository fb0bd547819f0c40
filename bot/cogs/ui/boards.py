"""Keep one message for each board, and the newest board last, however replies are delayed."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field
from functools import partial
from http import HTTPStatus
from typing import TypeAlias

from cachetools import TTLCache
from discord import HTTPException, Interaction

from bot.cogs.ui.ids import BoardId, payloads_on_message
from bot.cogs.ui.reading import is_user_install, place_of
from bot.cogs.ui.screens import screen_of
from bot.cogs.ui.sender import TOKEN_SECONDS, UNDELIVERED, Code, Sender, Sent
from bot.errors import RefusalError, StorageError
from bot.present.i18n import translated
from bot.present.screen import Screen
from bot.present.wording import menus
from bot.service.app import App
from bot.service.language import is_foreign
from bot.storage.saved import SavedRound

CHANNEL = 0
"""The viewer of a public board. Any other viewer is a user's id."""
# Past this many, the board of the round played longest ago stays in its channel.
# Each takes 1.5 kB, and 10,000 servers need about 2,600.
MAX_BOARDS_REMEMBERED = 3000
# How long a reply waits for the one before it. Discord allows three seconds in all.
_TURN_SECONDS = 0.5

_Draw: TypeAlias = Callable[[bool], Screen]
"""Makes a board's screen: given True, the plain one."""
_Deliver: TypeAlias = Callable[[Screen], Awaitable[Sent]]


@dataclass(slots=True)
class _Copies:
    """The messages that show one round to one viewer."""

    locale: str
    """The viewer's. For the channel, that of any player whose language is not the round's."""
    has_commands: bool = True
    messages: dict[int, Sent] = field(default_factory=dict)
    newest: SavedRound | None = None
    """Kept only while something is being sent."""
    version: int = -1
    shown: int = -1
    """The version on the last message."""
    has_overlapped: bool = False
    """Two requests were under way at once, so Discord may have taken them in either order."""
    senders: int = 0
    turn: asyncio.Lock = field(default_factory=asyncio.Lock)


class BoardMessages:
    def __init__(self, app: App, sender: Sender) -> None:
        self._app = app
        self._sender = sender
        self._copies = TTLCache[tuple[int, int], _Copies](
            MAX_BOARDS_REMEMBERED, TOKEN_SECONDS, app.clock
        )
        # By round: who has a private copy of the channel's board.
        self._followers = TTLCache[int, set[int]](MAX_BOARDS_REMEMBERED, TOKEN_SECONDS, app.clock)

    async def show(
        self, interaction: Interaction, saved: SavedRound, *, note: str = "", in_place: bool = False
    ) -> None:
        """Answer with the board, and bring every other copy of it up to date."""
        user = interaction.user.id
        if saved.owner_id:
            await self._send(interaction, saved, user, note, in_place)
            return
        try:
            try:
                await self._send(interaction, saved, CHANNEL, note, in_place)
            except HTTPException as error:
                if error.code != Code.AUTOMOD:
                    raise
                await self._send(interaction, saved, user, menus.blocked_by_automod())
                # Otherwise an ending that can never be posted would block the channel.
                await self._app.rounds.delivered(saved)
            else:
                # A later move may have reached their copy while this reply was on its way.
                own = self._copies.get((saved.id, user))
                if user in saved.own_looks and not (own and own.version > saved.version):
                    await self._send(interaction, saved, user)
        finally:
            for viewer in self._with_copies(saved):
                await self._refresh(saved, viewer)

    async def show_privately(
        self, interaction: Interaction, saved: SavedRound, *, note: str = "", in_place: bool = False
    ) -> None:
        await self._send(interaction, saved, interaction.user.id, note, in_place)

    async def refresh(self, saved: SavedRound) -> None:
        """Edit the copies that can still be reached, with no interaction to answer."""
        for viewer in (saved.owner_id, *self._with_copies(saved)):
            await self._refresh(saved, viewer)

    async def wait_for(self, saved: SavedRound) -> None:
        """Let a board that is on its way arrive."""
        if copies := self._copies.get((saved.id, saved.owner_id)):
            async with _turn(copies):
                return

    async def _send(
        self,
        interaction: Interaction,
        saved: SavedRound,
        viewer: int,
        note: str = "",
        in_place: bool = False,
    ) -> None:
        key = saved.id, viewer
        locale = interaction.locale.value
        copies = self._copies[key] = self._copies.get(key) or _Copies(locale)
        self._app.routing.opened(place_of(interaction).channel_id, interaction.user.id, saved)
        self._follow(saved, viewer)
        copies.has_commands = not is_user_install(interaction)
        if viewer or is_foreign(saved.round.rules.language, locale):
            copies.locale = locale
        async with self._sending(copies, saved, viewer), _turn(copies) as has_turn:
            draw = await self._drawer(
                copies, saved, viewer, self._app.clock() + TOKEN_SECONDS, note
            )
            send = partial(self._sender.send, interaction, explain=False)
            copies.has_overlapped |= not has_turn
            try:
                if in_place and self._is_editable(interaction, copies, saved, viewer):
                    # A framed message cannot become plain, so the plain grid is a new one.
                    update = partial(self._sender.update, interaction)
                    sent = await self._or_plain(draw, update, send)
                else:
                    sent = await self._or_plain(draw, send, send)
            finally:
                copies.has_overlapped |= not has_turn
            await self._app.rounds.delivered(saved, None if viewer == saved.owner_id else viewer)
            if viewer or not sent.is_private:
                copies.messages[sent.id], copies.shown = sent, saved.version
                return
        await self._keep_forced_copy(interaction, saved, sent)

    async def _keep_forced_copy(
        self, interaction: Interaction, saved: SavedRound, sent: Sent
    ) -> None:
        """Discord made the channel's board private, so it replaces only that player's copy."""
        key = saved.id, interaction.user.id
        is_first = key not in self._copies
        self._follow(saved, interaction.user.id)
        copies = self._copies[key] = self._copies.get(key) or _Copies(interaction.locale.value)
        async with self._sending(copies, saved, interaction.user.id):
            copies.messages[sent.id], copies.shown = sent, saved.version
        if is_first:
            await self._sender.tell(interaction, menus.forced_private())

    def _follow(self, saved: SavedRound, viewer: int) -> None:
        if viewer and not saved.owner_id:
            self._followers[saved.id] = {viewer, *self._followers.get(saved.id, ())}

    def _with_copies(self, saved: SavedRound) -> set[int]:
        return {*saved.own_looks, *self._followers.get(saved.id, ())}

    async def _refresh(self, saved: SavedRound, viewer: int) -> None:
        if copies := self._copies.get((saved.id, viewer)):
            async with self._sending(copies, saved, viewer):
                return

    @asynccontextmanager
    async def _sending(
        self, copies: _Copies, saved: SavedRound, viewer: int
    ) -> AsyncIterator[None]:
        """Whoever finishes last repairs the last message and removes the others."""
        copies.senders += 1
        if saved.version >= copies.version:
            copies.newest, copies.version = saved, saved.version
        try:
            yield
        finally:
            try:
                while copies.senders == 1 and self._is_stale(copies):
                    await self._repair(copies, viewer)
            finally:
                copies.senders -= 1
            if not copies.senders:
                await self._tidy(copies, viewer)

    def _is_stale(self, copies: _Copies) -> bool:
        is_in_doubt = copies.has_overlapped or copies.shown < copies.version
        return is_in_doubt and bool(copies.messages and copies.newest)

    async def _repair(self, copies: _Copies, viewer: int) -> None:
        async with copies.turn:
            saved, last = copies.newest, copies.messages[max(copies.messages)]
            copies.shown, copies.has_overlapped = copies.version, False
            if saved and self._sender.is_usable(last):
                with suppress(*UNDELIVERED):
                    draw = await self._drawer(copies, saved, viewer, last.expires_at)
                    edit = partial(self._sender.edit, last)
                    copies.messages[last.id] = await self._or_plain(draw, edit, edit)
                    await self._app.rounds.delivered(
                        saved, None if viewer == saved.owner_id else viewer
                    )

    async def _tidy(self, copies: _Copies, viewer: int) -> None:
        saved, copies.newest = copies.newest, None
        older = [copies.messages.pop(key) for key in sorted(copies.messages)[:-1]]
        if saved and saved.round.over and not saved.own_looks:
            self._copies.pop((saved.id, viewer), None)
        for sent in older if self._app.settings.game.tidy else ():
            await self._sender.delete(sent)

    def _is_editable(
        self, interaction: Interaction, copies: _Copies, saved: SavedRound, viewer: int
    ) -> bool:
        """Editing an older copy would leave a newer one stale."""
        clicked = interaction.message
        if clicked is None or clicked.flags.ephemeral != bool(viewer):
            return False
        if copies.messages:
            is_last = clicked.id >= max(copies.messages)
        else:
            is_last = _missed_no_move(interaction, saved)
        return is_last and (bool(viewer) or self._app.settings.game.tidy)

    async def _or_plain(self, draw: _Draw, deliver: _Deliver, deliver_plain: _Deliver) -> Sent:
        """If Discord refuses the board's layout, the player still gets the grid."""
        try:
            return await deliver(draw(False))
        except HTTPException as error:
            if error.status != HTTPStatus.BAD_REQUEST or error.code in set(Code):
                raise
            self._sender.note_refusal("board", error)
        return await deliver_plain(draw(True))

    async def _drawer(
        self, copies: _Copies, saved: SavedRound, viewer: int, until: float, note: str = ""
    ) -> _Draw:
        placed = None
        if saved.card_id and saved.round.over:
            # The move is saved, so its board is shown whatever becomes of the card.
            with suppress(StorageError):
                placed = await self._app.cards.rank(saved)

        def draw(plain: bool) -> Screen:
            with translated(copies.locale if viewer else saved.round.rules.language):
                return screen_of(
                    self._app,
                    saved,
                    viewer,
                    copies.locale,
                    note=note,
                    has_commands=copies.has_commands,
                    placed=placed,
                    follows_until=until,
                    plain=plain,
                )

        return draw


def _missed_no_move(interaction: Interaction, saved: SavedRound) -> bool:
    """Whether the clicked board shows every guess but the one just made."""
    with suppress(RefusalError, IndexError):
        shown = BoardId.read(payloads_on_message(interaction)[0]).moves
        return shown is None or shown >= len(saved.round.moves) - (not saved.round.gave_up)
    return False


@asynccontextmanager
async def _turn(copies: _Copies) -> AsyncIterator[bool]:
    """Go after the request before, unless that takes too long. Says whether it did."""
    has_turn = False
    with suppress(TimeoutError):
        async with asyncio.timeout(
            _TURN_SECONDS if copies.senders > 1 or copies.turn.locked() else None
        ):
            has_turn = await copies.turn.acquire()
    try:
        yield has_turn
    finally:
        if has_turn:
            copies.turn.release()
