"""Keep each card's message up to date, with at most one edit a second."""

import asyncio
from contextlib import suppress

from cachetools import TTLCache
from discord import AllowedMentions, Client, HTTPException, Interaction

from bot.cogs.ui.background import Background
from bot.cogs.ui.boards import BoardMessages
from bot.cogs.ui.failures import log_failure
from bot.cogs.ui.ids import write_options
from bot.cogs.ui.layout import lay_out
from bot.cogs.ui.reading import is_user_install
from bot.cogs.ui.screens import ending_of
from bot.cogs.ui.sender import TOKEN_SECONDS, UNDELIVERED, Code, Sender, Sent
from bot.engine.game.card import Day
from bot.errors import RefusalError, StorageError
from bot.present.i18n import translated
from bot.present.screen import Screen
from bot.present.wording.card import open_card, race_ending
from bot.service.app import App
from bot.service.cards import Standings
from bot.service.dealer import Options
from bot.storage.saved import CardKey, SavedCard, SavedRound

REDRAW_SECONDS = 1.0
MAX_CARDS_REMEMBERED = 10_000
_MAX_FAILURES = 5


class CardMessages:
    """Every edit of a card, its ending too, goes through one task, so none can overtake another."""

    def __init__(
        self,
        app: App,
        client: Client,
        sender: Sender,
        boards: BoardMessages,
        background: Background,
    ) -> None:
        self._app = app
        self._client = client
        self._sender = sender
        self._boards = boards
        self._background = background
        self._tokens = TTLCache[CardKey, Sent](MAX_CARDS_REMEMBERED, TOKEN_SECONDS, app.clock)
        self._refused = TTLCache[CardKey, None](MAX_CARDS_REMEMBERED, TOKEN_SECONDS, app.clock)
        """Cards that Discord would not edit without a token."""
        self._blocked = TTLCache[CardKey, None](MAX_CARDS_REMEMBERED, TOKEN_SECONDS, app.clock)
        """Cards whose names or words a server's AutoMod turns down."""
        self._posting: set[CardKey] = set()
        self._changed: set[CardKey] = set()
        self._redrawing: set[CardKey] = set()
        self._timers: dict[CardKey, asyncio.Task[None]] = {}
        self._member_edits: dict[CardKey, asyncio.Timeout] = {}

    def is_missing(self, saved: SavedCard) -> bool:
        key = saved.key
        return saved.message_id is None and key not in self._posting and key not in self._tokens

    async def post(self, interaction: Interaction, key: CardKey) -> None:
        self._posting.add(key)
        try:
            standings = await self._app.cards.standings(key)
            if standings is None:
                return
            self.watch(standings.saved)
            screen = self._screen(standings, is_user_install=is_user_install(interaction))
            await self.adopt(key, await self._sender.send(interaction, screen))
        finally:
            self._posting.discard(key)
        if key in self._changed:
            self.redraw(key)

    async def adopt(self, key: CardKey, sent: Sent) -> None:
        """Use a fresh token for a card's message."""
        if sent.is_private and Day.of_card(key.card_id):
            # Nobody else can see a card that Discord made private, so the next player posts one.
            return
        before, self._tokens[key] = self._tokens.get(key), sent
        if waiting := self._member_edits.pop(key, None):
            waiting.reschedule(0)
        if before is None or before.id != sent.id:
            await self._app.store.cards.set_message(key, sent.id)

    def redraw(self, key: CardKey) -> None:
        """It returns at once: nobody's own reply waits for a card."""
        self._changed.add(key)
        if key not in self._redrawing and key not in self._posting:
            self._redrawing.add(key)
            self._background.start("card", self._keep_up(key))

    async def redraw_for(self, board: SavedRound) -> None:
        # The move is saved, whatever becomes of its card.
        with suppress(StorageError):
            for key in await self._app.cards.showing(board):
                self.redraw(key)

    async def end_boards(self, key: CardKey) -> None:
        """A race has closed. Its card may be far up the channel, and its boards still look live."""
        self._background.start("race", self._refresh_all(await self._app.cards.unfinished(key)))

    async def tell_ending(self, interaction: Interaction, key: CardKey) -> None:
        """Privately, for a player who may not be able to see it on the card."""
        if (standings := await self._app.cards.standings(key)) is None:
            raise RefusalError("race_gone")
        screen = self._screen(standings, interaction.locale.value)
        await self._sender.send(interaction, screen._replace(private=True))

    def is_blocked(self, key: CardKey) -> bool:
        return key in self._blocked

    def watch(self, saved: SavedCard) -> None:
        """Show a race's ending when its time is up."""
        if not saved.card.is_daily and saved.key not in self._timers:
            self._timers[saved.key] = self._background.start("race", self._close_in_time(saved))

    async def _close_in_time(self, saved: SavedCard) -> None:
        card = saved.card
        try:
            # No longer than the race lasts, even if the clock has been set back.
            await self._app.sleep(max(0, card.closes_at - max(self._app.clock(), card.opened_at)))
        finally:
            self._timers.pop(saved.key, None)
        try:
            await self._app.cards.close(saved.key)
            await self.end_boards(saved.key)
        finally:
            self.redraw(saved.key)

    async def _refresh_all(self, boards: list[SavedRound]) -> None:
        for board in boards:
            await self._boards.refresh(board)

    async def _keep_up(self, key: CardKey) -> None:
        failures = 0
        try:
            while key in self._changed and key not in self._posting:
                self._changed.discard(key)
                try:
                    await self._draw(key)
                    failures = 0
                except (*UNDELIVERED, StorageError) as error:
                    log_failure("card", error)
                    if (failures := failures + 1) < _MAX_FAILURES:
                        self._changed.add(key)
                await self._app.sleep(REDRAW_SECONDS * max(1, failures))
        finally:
            self._redrawing.discard(key)

    async def _draw(self, key: CardKey) -> None:
        if key not in self._tokens:
            stored = await self._app.store.cards.get(key)
            if not (stored and self._can_edit_as_member(stored)):
                return
        standings = await self._app.cards.standings(key)
        if standings is None:
            return
        saved = standings.saved
        is_user_install = saved.place.guild_id is not None and not self._is_member(saved)
        screen = self._screen(standings, is_user_install=is_user_install)
        if await self._edit(saved, screen) and standings.is_final:
            await self._app.cards.ending_shown(saved)
            self._tokens.pop(key, None)
            if timer := self._timers.pop(key, None):
                timer.cancel()

    async def _edit(self, saved: SavedCard, screen: Screen) -> bool:
        """False if Discord does not allow it. The next click on the card then does."""
        key, sent = saved.key, self._tokens.get(saved.key)
        try:
            if sent:
                await self._sender.edit(sent, screen)
            elif saved.message_id and self._can_edit_as_member(saved):
                return await self._edit_as_member(key, saved.message_id, screen)
            else:
                return False
        except HTTPException as error:
            if error.status >= 500 or (error.status == 429 and not error.code):
                raise
            log_failure("card", error)
            if sent is None:
                self._refused[key] = None
            elif self._tokens.get(key) is sent:
                del self._tokens[key]
                self._changed.add(key)
            if error.code == Code.AUTOMOD:
                self._blocked[key] = None
            if error.code == Code.UNKNOWN_MESSAGE:
                await self._app.store.cards.set_message(key, None)
            return False
        return True

    async def _edit_as_member(self, key: CardKey, message_id: int, screen: Screen) -> bool:
        """Discord rations edits of old messages. A fresh token cuts that wait short."""
        channel = self._client.get_partial_messageable(key.channel_id)
        try:
            async with asyncio.timeout(None) as waiting:
                self._member_edits[key] = waiting
                await channel.get_partial_message(message_id).edit(
                    view=lay_out(screen, {}).view, allowed_mentions=AllowedMentions.none()
                )
        except TimeoutError:
            if not waiting.expired():
                raise
            self._changed.add(key)
            return False
        finally:
            self._member_edits.pop(key, None)
        return True

    def _can_edit_as_member(self, saved: SavedCard) -> bool:
        return saved.key not in self._refused and self._is_member(saved)

    def _is_member(self, saved: SavedCard) -> bool:
        """Asked of the server, because private threads are not cached."""
        return self._client.get_guild(saved.place.guild_id or 0) is not None

    def _screen(
        self, standings: Standings, language: str = "", *, is_user_install: bool = False
    ) -> Screen:
        card, look = standings.saved.card, self._app.settings.game.look
        with translated(language or card.rules.language):
            if not standings.is_final:
                return open_card(card, look, self._app.clock(), is_user_install=is_user_install)
            again = write_options(Options.of(card.rules), card.minutes)
            return race_ending(card, look, ending_of(self._app, standings, again))
