"""Post each scheduled card once, and show the endings of daily cards after that."""

import asyncio
from hashlib import sha256

from discord import HTTPException

from bot.cogs.ui.background import Background
from bot.cogs.ui.cards import CardMessages
from bot.cogs.ui.failures import log_failure
from bot.cogs.ui.member import Member
from bot.cogs.ui.sender import UNDELIVERED
from bot.service.app import App
from bot.storage.saved import CardKey, SavedCard

# Enough to keep up the pace while Discord is slow, and few enough for other edits to get a turn.
_AT_ONCE = 24
_RETRY_SECONDS = 10
_MAX_NONCE = 25


class MidnightPosts:
    def __init__(
        self, app: App, cards: CardMessages, member: Member, background: Background
    ) -> None:
        self._app = app
        self._cards = cards
        self._member = member
        self._background = background
        self._turn = asyncio.Semaphore(_AT_ONCE)
        self._owed: set[CardKey] = set()
        self._endings: list[CardKey] = []

    def post(self, key: CardKey, guild_id: int | None) -> None:
        """After a merge every process has the card, and the one that serves its server posts."""
        if key not in self._owed and self._member.is_in(guild_id):
            self._owed.add(key)
            self._background.start("schedule", self._post(key))

    def is_spare(self, saved: SavedCard) -> bool:
        """A merge's copy that was never this process's to post. The next merge would revive it."""
        return saved.post_began_at == 0 and not self._member.is_in(saved.place.guild_id)

    def show_ending(self, key: CardKey) -> None:
        """It waits for the posts, which are what players are waiting for."""
        self._endings.append(key)
        self._show_endings()

    def _show_endings(self) -> None:
        while self._endings and not self._owed:
            self._background.start("card", self._show_ending(self._endings.pop()))

    async def _show_ending(self, key: CardKey) -> None:
        async with self._turn:
            await self._cards.redraw_now(key)

    async def _post(self, key: CardKey) -> None:
        try:
            async with self._turn:
                while not await self._try_posting(key):
                    await self._app.sleep(_RETRY_SECONDS)
        finally:
            self._owed.discard(key)
            self._show_endings()

    async def _try_posting(self, key: CardKey) -> bool:
        """False if it is worth another try."""
        begun = await self._app.schedules.begin_post(key)
        if begun is None:
            return True
        saved, seconds = begun
        nonce = sha256(f"{key.channel_id} {key.card_id}".encode()).hexdigest()[:_MAX_NONCE]
        try:
            # discord.py's own retries must not outlast the nonce either.
            async with asyncio.timeout(seconds):
                await self._cards.post_by_itself(saved, nonce)
        except UNDELIVERED as error:
            log_failure("schedule", error)
            if not isinstance(error, HTTPException) or error.status >= 500:
                return False
            await self._app.schedules.give_up_post(saved)
        return True
