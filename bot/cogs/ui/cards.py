"""Post each card's message, and keep it up to date with at most one edit a second."""

import asyncio
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress
from dataclasses import dataclass

from cachetools import TTLCache
from discord import HTTPException, Interaction

from bot.cogs.ui.background import Background
from bot.cogs.ui.card_screens import card_screen, recap_from
from bot.cogs.ui.failures import log_failure
from bot.cogs.ui.ids import texts_on
from bot.cogs.ui.member import Member
from bot.cogs.ui.reading import is_user_install, may_post_by_itself, seat_of
from bot.cogs.ui.screens import address_of
from bot.cogs.ui.sender import TOKEN_SECONDS, UNDELIVERED, Code, Sender, Sent
from bot.errors import RefusalError, StorageError
from bot.present.i18n import translated
from bot.present.screen import Screen
from bot.present.wording.card.daily import recap_in
from bot.present.wording.card.frame import superseded
from bot.service.app import App
from bot.service.cards import Snapshot
from bot.storage.saved import CardKey, SavedCard, SavedRound

REDRAW_SECONDS = 1.0
MAX_CARDS_REMEMBERED = 10_000
_MAX_FAILURES = 5


@dataclass(slots=True)
class _Message:
    """What is known of one card's message. A restart loses it."""

    sent: Sent | None = None
    recap: str | None = None
    """The day before's result, at the top of a scheduled card. None until it is known."""
    is_posting: bool = False
    is_redrawing: bool = False
    has_changed: bool = False
    refused_until: float = 0
    """Discord would not edit it without a token."""
    blocked_until: float = 0
    """The server's AutoMod turns down its names or words."""
    member_edit: asyncio.Timeout | None = None
    asked_by: Interaction | None = None
    """A command that posts the card again if the next edit finds it deleted."""


class CardMessages:
    """Every edit of a card, its ending too, goes through one task, so none can overtake another."""

    def __init__(self, app: App, sender: Sender, member: Member, background: Background) -> None:
        self._app = app
        self._sender = sender
        self._member = member
        self._background = background
        self._messages = TTLCache[CardKey, _Message](MAX_CARDS_REMEMBERED, TOKEN_SECONDS, app.clock)

    def is_missing(self, saved: SavedCard) -> bool:
        message = self._message(saved.key)
        return saved.message_id is None and not message.is_posting and not self._token(message)

    def is_blocked(self, key: CardKey) -> bool:
        return self._app.clock() < self._message(key).blocked_until

    async def post(self, interaction: Interaction, saved: SavedCard) -> None:
        """Answer with the card. An older message of it then links to this one."""
        with self._posting(saved.key) as message:
            if (snapshot := await self._app.cards.snapshot(saved.key)) is None:
                return
            saved = snapshot.saved
            recap = await self._first_recap(saved, message)
            screen = await self._screen(snapshot, recap, not is_user_install(interaction))
            sent = await self._sender.send(interaction, screen)
            if saved.card.is_closed:
                await self._ending_shown(snapshot)
            await self._adopt(saved, message, sent, recap)

    async def post_if_missing(self, interaction: Interaction, saved: SavedCard) -> bool:
        """Unless the bot's own post of it is under way."""
        may_post = self.is_missing(saved) and await self._app.schedules.take_over_post(saved)
        # Another player's command may have begun to post it meanwhile.
        if not (may_post and self.is_missing(saved)):
            return False
        await self.post(interaction, saved)
        return True

    async def post_if_out_of_reach(self, interaction: Interaction, key: CardKey) -> None:
        """Outside the server, the bot cannot edit a card after 15 minutes or a restart."""
        message = self._message(key)
        if self._token(message) or seat_of(interaction).is_muted or self.is_blocked(key):
            return
        saved = await self._app.store.cards.get(key)
        if saved and not message.is_posting and not self._is_in_reach(saved, message):
            try:
                await self.post(interaction, saved)
            except UNDELIVERED as error:
                log_failure("card", error)

    async def post_by_itself(self, saved: SavedCard, nonce: str | None = None) -> None:
        with self._posting(saved.key) as message:
            if snapshot := await self._app.cards.snapshot(saved.key):
                message.recap = await self._first_recap(saved, message)
                screen = await self._screen(snapshot, message.recap)
                message_id = await self._member.post(saved.place.channel_id, screen, nonce)
                await self._app.store.cards.set_message(saved.key, message_id)

    async def clicked(self, interaction: Interaction, saved: SavedCard) -> None:
        """A click on a card gives fifteen more minutes in which to edit it."""
        message = self._message(saved.key)
        try:
            sent = await self._sender.acknowledge(interaction)
            if sent is None:
                return
            recap = recap_in(texts_on(interaction.message))
            if sent.id < (saved.message_id or 0) and self._is_in_reach(saved, message):
                self._supersede(saved._replace(message_id=sent.id), _Message(sent, recap), saved)
            else:
                await self._adopt(saved, message, sent, recap)
        finally:
            self.redraw(saved.key)

    def replace(self, replaced: SavedCard) -> None:
        """The card is gone, and its message must not show its word."""
        self._supersede(replaced, self._messages.pop(replaced.key, _Message()), None)

    def redraw(self, key: CardKey, asked_by: Interaction | None = None) -> None:
        """It returns at once: nobody's own reply waits for a card."""
        message = self._message(key)
        message.asked_by = asked_by or message.asked_by
        if _take_turn(message):
            self._background.start("card", self._keep_up(key, message))

    async def redraw_now(self, key: CardKey) -> None:
        if _take_turn(message := self._message(key)):
            await self._keep_up(key, message)

    async def redraw_for(self, board: SavedRound) -> None:
        # The move is saved, whatever becomes of its card.
        with suppress(StorageError):
            for key in await self._app.cards.showing(board):
                self.redraw(key)

    async def tell_ending(self, interaction: Interaction, key: CardKey) -> None:
        """Privately, for a player who may not be able to see it on the card."""
        if (snapshot := await self._app.cards.snapshot(key)) is None:
            raise RefusalError("race_gone")
        screen = card_screen(self._app, snapshot, self._app.looks.of(interaction.user.id))
        await self._sender.send(interaction, screen._replace(private=True))

    def _message(self, key: CardKey) -> _Message:
        message = self._messages[key] = self._messages.get(key) or _Message()
        return message

    def _token(self, message: _Message) -> Sent | None:
        return message.sent if message.sent and self._sender.is_usable(message.sent) else None

    def _is_in_reach(self, saved: SavedCard, message: _Message) -> bool:
        may_edit = self._member.is_in(saved.place.guild_id) and saved.message_id is not None
        return bool(self._token(message)) or (
            may_edit and message.refused_until <= self._app.clock()
        )

    @contextmanager
    def _posting(self, key: CardKey) -> Iterator[_Message]:
        message = self._message(key)
        message.is_posting = True
        try:
            yield message
        finally:
            message.is_posting = False
            if message.has_changed:
                self.redraw(key)

    async def _adopt(self, saved: SavedCard, message: _Message, sent: Sent, recap: str) -> None:
        if sent.is_private and saved.card.is_daily:
            # Nobody else can see a card that Discord made private, so the next player posts one.
            return
        is_new = sent.id != saved.message_id
        if is_new and saved.message_id:
            older = _Message(message.sent, message.recap, refused_until=message.refused_until)
            self._supersede(saved, older, saved._replace(message_id=sent.id))
        message.sent, message.recap = sent, recap
        if message.member_edit and not message.member_edit.expired():
            message.member_edit.reschedule(0)
        if is_new:
            await self._app.store.cards.set_message(saved.key, sent.id)

    def _supersede(self, older: SavedCard, message: _Message, newer: SavedCard | None) -> None:
        """An older message keeps only the day before's result, and points onward."""

        async def edit() -> None:
            with suppress(*UNDELIVERED), translated(older.card.rules.language):
                address = address_of(newer.place, newer.message_id) if newer else ""
                recap = await self._recap(older, message)
                await self._edit(older, message, superseded(recap, address))

        if self._is_in_reach(older, message):
            self._background.start("card", edit())

    async def _keep_up(self, key: CardKey, message: _Message) -> None:
        failures = 0
        try:
            while message.has_changed and not message.is_posting:
                message.has_changed = False
                asked_by, message.asked_by = message.asked_by, None
                try:
                    if not await self._draw(key, message, asked_by):
                        continue
                    failures = 0
                except (*UNDELIVERED, StorageError) as error:
                    log_failure("card", error)
                    message.has_changed |= (failures := failures + 1) < _MAX_FAILURES
                await self._app.sleep(REDRAW_SECONDS * max(1, failures))
        finally:
            message.is_redrawing = False

    async def _draw(self, key: CardKey, message: _Message, asked_by: Interaction | None) -> bool:
        """True if it made an edit that the next one should wait after."""
        if (saved := await self._app.store.cards.get(key)) is None:
            return False
        if self._is_in_reach(saved, message):
            if await self._show(saved, message):
                return not saved.card.is_closed
            saved = await self._app.store.cards.get(key)
        if saved and saved.card.is_daily and self.is_missing(saved):
            if saved.card.is_closed and (snapshot := await self._app.cards.snapshot(key)):
                await self._ending_shown(snapshot)
            elif asked_by and may_post_by_itself(asked_by) and saved.post_began_at is None:
                await self.post_by_itself(saved)
            elif asked_by:
                await self.post_if_missing(asked_by, saved)
        return False

    async def _show(self, saved: SavedCard, message: _Message) -> bool:
        recap = "" if saved.card.is_closed else await self._recap(saved, message)
        if (snapshot := await self._app.cards.snapshot(saved.key)) is None:
            return False
        saved, guild_id = snapshot.saved, saved.place.guild_id
        screen = await self._screen(snapshot, recap, not guild_id or self._member.is_in(guild_id))
        is_shown = await self._edit(saved, message, screen)
        if is_shown and saved.card.is_closed:
            await self._ending_shown(snapshot)
        return is_shown

    async def _edit(self, saved: SavedCard, message: _Message, screen: Screen) -> bool:
        """False if Discord does not allow it. The next click on the card then does."""
        sent = self._token(message)
        try:
            if sent:
                await self._sender.edit(sent, screen)
                return True
            if saved.message_id:
                async with _until_clicked(message):
                    await self._member.edit(saved.place.channel_id, saved.message_id, screen)
                    return True
        except HTTPException as error:
            if _is_passing(error):
                raise
            log_failure("card", error)
            if sent and message.sent is sent:
                message.sent, message.has_changed = None, True
            if error.code == Code.UNKNOWN_MESSAGE:
                await self._app.store.cards.lose_message(
                    saved.key, sent.id if sent else saved.message_id
                )
            elif error.code == Code.AUTOMOD:
                message.blocked_until = self._app.clock() + TOKEN_SECONDS
            if not sent and error.code != Code.UNKNOWN_MESSAGE:
                message.refused_until = self._app.clock() + TOKEN_SECONDS
        return False

    async def _screen(self, snapshot: Snapshot, recap: str, has_commands: bool = True) -> Screen:
        app, card = self._app, snapshot.saved.card
        tries = await app.cards.solver_tries(card) if card.is_daily and card.is_closed else None
        with translated(card.rules.language):
            return card_screen(
                app,
                snapshot,
                app.settings.game.look,
                recap=recap,
                has_commands=has_commands,
                solver_tries=tries,
            )

    async def _first_recap(self, saved: SavedCard, message: _Message) -> str:
        """For a scheduled card's first message, while the card before it is still known."""
        if not saved.card.schedule or saved.message_id:
            return ""
        before = await self._app.store.cards.last_scheduled(saved.place.channel_id)
        if snapshot := before and await self._app.cards.snapshot(before.key):
            return recap_from(self._app, snapshot, saved.card)
        return message.recap or ""

    async def _recap(self, saved: SavedCard, message: _Message) -> str:
        """It is not stored, so after a while it is read back from the message."""
        if message.recap is None and saved.card.schedule and saved.message_id:
            try:
                async with _until_clicked(message):
                    posted = await self._member.read(saved.place.channel_id, saved.message_id)
                    message.recap = recap_in(texts_on(posted))
            except HTTPException as error:
                if _is_passing(error):
                    raise
        return message.recap or ""

    async def _ending_shown(self, snapshot: Snapshot) -> None:
        saved = snapshot.saved
        successor = saved.card.schedule and await self._app.dailies.scheduled(saved.place)
        if successor and successor.message_id is None:
            self._message(successor.key).recap = recap_from(self._app, snapshot, successor.card)
        await self._app.cards.ending_shown(saved)


def _take_turn(message: _Message) -> bool:
    """Note a change. True if no task will show it yet, and the caller's must."""
    message.has_changed = True
    if message.is_redrawing or message.is_posting:
        return False
    message.is_redrawing = True
    return True


def _is_passing(error: HTTPException) -> bool:
    return error.status >= 500 or (error.status == 429 and not error.code)


@asynccontextmanager
async def _until_clicked(message: _Message) -> AsyncIterator[None]:
    """Discord rations edits of old messages. A click's fresh token cuts that wait short."""
    try:
        async with asyncio.timeout(None) as waiting:
            message.member_edit = waiting
            yield
    except TimeoutError:
        if not waiting.expired():
            raise
        message.has_changed = True
    finally:
        message.member_edit = None
