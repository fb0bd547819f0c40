"""The channel under test, and a record of all that must be deleted from it."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import closing, suppress
from functools import partial
from secrets import token_hex
from typing import Any

import aiohttp
from discord import Client, HTTPException, Message, NotFound

from bot.client.selftest.checks import MismatchError
from bot.cogs.ui.layout import lay_out
from bot.cogs.ui.member import Member
from bot.cogs.ui.sender import UNDELIVERED, Sender, Sent
from bot.present.screen import Screen
from bot.service.app import App

_LATE_POST_SECONDS = 10
_DELETE_SECONDS = 15


class _StrictSender(Sender):
    def note_refusal(self, what: str, error: HTTPException) -> None:
        """A plainer message in its place would hide the fault."""
        raise error


class TrialChannel:
    def __init__(self, app: App, client: Client, channel_id: int) -> None:
        self.app = app
        self.client = client
        self.id = channel_id
        self.guild_id: int | None = None
        self.sender = _StrictSender(app, client)
        self.member = Member(client, app.sleep)
        self._channel = client.get_partial_messageable(channel_id)
        self._posts: list[asyncio.Task[Message]] = []
        self._replies: list[Sent] = []

    @property
    def message_ids(self) -> set[int]:
        return self._posted_ids | {reply.id for reply in self._replies}

    @property
    def _posted_ids(self) -> set[int]:
        ended = (post for post in self._posts if post.done() and not post.cancelled())
        return {post.result().id for post in ended if not post.exception()}

    async def post(self, screen: Screen, nonce: str = "") -> Message:
        """Ctrl-C does not cut the request short, or its message could not be deleted."""
        pngs = {picture.name: await self.app.painter.paint(picture) for picture in screen.pictures}
        self._posts.append(asyncio.create_task(self._send(screen, pngs, nonce or token_hex(12))))
        return await asyncio.shield(self._posts[-1])

    def keep(self, reply: Sent) -> Sent:
        """Note a private reply, which only its token can delete."""
        self._replies.append(reply)
        return reply

    async def clean_up(self) -> None:
        if self._posts:
            await asyncio.wait(self._posts, timeout=_LATE_POST_SECONDS)
        unanswered = [post for post in self._posts if post.cancel()]
        deletions: list[Callable[[], Awaitable[None]]] = [
            *(partial(self.sender.remove, reply) for reply in self._replies),
            *(self._channel.get_partial_message(each).delete for each in sorted(self._posted_ids)),
        ]
        failures: list[Exception | None] = [None] * len(unanswered)
        for delete in deletions:
            try:
                async with asyncio.timeout(_DELETE_SECONDS):
                    with suppress(NotFound):
                        await delete()
            except UNDELIVERED as error:
                failures.append(error)
        if failures:
            left = f"Messages that may be left, for you to delete: {len(failures)}."
            raise MismatchError(left) from failures[-1]

    async def _send(self, screen: Screen, pngs: dict[str, bytes], nonce: str) -> Message:
        async def request() -> Message:
            with closing(lay_out(screen, pngs)) as layout:
                options: dict[str, Any] = {"view": layout.view, "files": layout.files or None}
                return await self._channel.send(layout.content, nonce=nonce, **options)

        try:
            return await request()
        except aiohttp.ClientError:
            # The message may be there. With the same nonce, a second try gives its id.
            return await request()
