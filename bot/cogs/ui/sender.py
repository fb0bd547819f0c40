"""Send screens. All go through an interaction's token, so the bot needs no channel rights."""

import logging
from collections.abc import Awaitable, Callable
from contextlib import closing, suppress
from enum import Enum, IntEnum, auto
from typing import Any, NamedTuple, TypeVar, cast

import aiohttp
from discord import Client, HTTPException, Interaction, Message, Webhook
from discord.utils import MISSING

from bot.cogs.ui.causes import cause_of, serving
from bot.cogs.ui.layout import Layout, lay_out, modal
from bot.present.screen import Form, Screen
from bot.present.wording.menus import forced_private
from bot.service.app import App

log = logging.getLogger(__name__)

T = TypeVar("T")

UNDELIVERED = (HTTPException, aiohttp.ClientError, ConnectionError, TimeoutError)
# Discord allows fifteen minutes.
TOKEN_SECONDS = 15 * 60 - 10


class Code(IntEnum):
    """Discord's error codes."""

    UNKNOWN_MESSAGE = 10008
    TOO_LATE = 10062
    ALREADY_ANSWERED = 40060
    AUTOMOD = 200000


class _Stage(Enum):
    THINKING_IN_PUBLIC = auto()
    THINKING_IN_PRIVATE = auto()
    ANSWERED = auto()


class _Original:
    """Goes where discord.py wants a message's id. As a string, its @ would be escaped."""

    def __str__(self) -> str:
        return "@original"


class Sent(NamedTuple):
    """A message, and the token that can edit or delete it. It is kept in memory only."""

    id: int
    token: str
    expires_at: float
    is_private: bool
    is_framed: bool
    can_attach: bool
    is_follow_up: bool = False

    @property
    def address(self) -> int:
        """A token reaches its response as `@original`. Only that works for a clicked message."""
        return self.id if self.is_follow_up else cast(int, _Original())


class Sender:
    def __init__(self, app: App, client: Client) -> None:
        self._app = app
        self._client = client

    async def send(self, interaction: Interaction, screen: Screen, *, explain: bool = True) -> Sent:
        """A new message: the response, the one that is 'thinking', or else a follow-up.

        If Discord makes a public one private, the player is told why, unless `explain` is off.
        """
        stage = _stage(interaction)

        async def request(layout: Layout) -> Message:
            if stage is _Stage.ANSWERED:
                return await interaction.followup.send(
                    ephemeral=screen.private, wait=True, **_as_new(layout)
                )
            if stage is None:
                respond = interaction.response.send_message
                response = await _once(respond(ephemeral=screen.private, **_as_new(layout)))
                if response and isinstance(response.resource, Message):
                    return response.resource
            return await _edit_original(interaction, layout)

        message = await self._with_fallback(request, screen, _can_attach(interaction))
        sent = self._answered(interaction, message)._replace(is_follow_up=stage is _Stage.ANSWERED)
        is_meant_to_be_public = not screen.private and stage is not _Stage.THINKING_IN_PRIVATE
        if explain and sent.is_private and is_meant_to_be_public:
            await self.tell(interaction, forced_private())
        return sent

    async def tell(self, interaction: Interaction, text: str) -> None:
        """Say something privately, or in place of a reply that is already 'thinking'."""
        await self.send(interaction, Screen.of(text))

    async def refuse(self, interaction: Interaction, text: str) -> None:
        """Always in private, so a reply that is 'thinking' in public is taken away."""
        if _stage(interaction) is not _Stage.THINKING_IN_PUBLIC:
            await self.apologize(interaction, text)
            return
        # Until it is filled in, a follow-up would only fill it in.
        placeholder = await self.send(interaction, Screen.of("…"))
        await self.tell(interaction, text)
        await self.delete(placeholder)

    async def apologize(self, interaction: Interaction, text: str) -> None:
        """Like `tell`, but it never overwrites a response that only seemed to fail."""
        if not _stage(interaction):
            if await _once(interaction.response.send_message(text, ephemeral=True)):
                return
            # A follow-up also fills in a response that is 'thinking'.
            interaction.extras[_Stage] = _Stage.ANSWERED
        await self.tell(interaction, text)

    async def update(self, interaction: Interaction, screen: Screen) -> Sent:
        """Respond by replacing the clicked message, or with a new one if that is gone."""
        clicked = interaction.message
        if clicked is None or _stage(interaction):
            return await self.send(interaction, screen)

        async def request(layout: Layout) -> Message:
            response = await _once(interaction.response.edit_message(**_as_edit(layout)))
            if response and isinstance(response.resource, Message):
                return response.resource
            return await _edit_original(interaction, layout)

        # A framed message can never be plain again.
        fitted = screen._replace(framed=screen.framed or clicked.flags.components_v2)
        try:
            message = await self._with_fallback(request, fitted, _can_attach(interaction))
        except HTTPException as error:
            if error.code != Code.UNKNOWN_MESSAGE:
                raise
            return await self.send(interaction, screen)
        return self._answered(interaction, message)

    async def acknowledge(self, interaction: Interaction) -> Sent | None:
        """Respond to a click with no change, which gives a token for the clicked message."""
        await _once(interaction.response.defer())
        clicked = interaction.message
        return self._answered(interaction, clicked) if clicked else None

    async def think(self, interaction: Interaction, *, private: bool) -> None:
        """Defer. That fixes who sees the reply, so refuse bad input first."""
        await _once(interaction.response.defer(ephemeral=private, thinking=True))
        stage = _Stage.THINKING_IN_PRIVATE if private else _Stage.THINKING_IN_PUBLIC
        interaction.extras[_Stage] = stage

    async def open_form(self, interaction: Interaction, form: Form) -> None:
        try:
            await _once(interaction.response.send_modal(modal(form)))
        except HTTPException as error:
            if error.status != 400 or form.fallback is None:
                raise
            self.note_refusal("form", error)
            await self.open_form(interaction, form.fallback)
        interaction.extras[_Stage] = _Stage.ANSWERED

    def is_usable(self, sent: Sent) -> bool:
        return self._app.clock() < sent.expires_at

    async def edit(self, sent: Sent, screen: Screen) -> Sent:
        async def request(layout: Layout) -> Message:
            return await self._webhook(sent).edit_message(sent.address, **_as_edit(layout))

        screen = screen._replace(framed=screen.framed or sent.is_framed)
        message = await self._with_fallback(request, screen, sent.can_attach)
        return sent._replace(is_framed=message.flags.components_v2)

    async def delete(self, sent: Sent) -> None:
        """Tidying up is never worth an error."""
        if self.is_usable(sent):
            with suppress(*UNDELIVERED):
                await self.remove(sent)

    async def remove(self, sent: Sent) -> None:
        await self._webhook(sent).delete_message(sent.address)

    def note_refusal(self, what: str, error: HTTPException) -> None:
        """Called before something plainer is sent in its place."""
        log.warning(
            "Discord refused the %s for %s (%s). A plainer reply is sent in its place.",
            *(what, serving.get(), cause_of(error)),
        )

    async def _with_fallback(
        self, request: Callable[[Layout], Awaitable[Message]], screen: Screen, can_attach: bool
    ) -> Message:
        """Discord may refuse files that it said were allowed. Then the reply goes without them."""
        painter, pictures = self._app.painter, screen.pictures
        if pictures and can_attach and not painter.is_behind:
            pngs = {picture.name: await painter.paint(picture) for picture in pictures}
            try:
                with closing(lay_out(screen, pngs)) as layout:
                    return await request(layout)
            except HTTPException as error:
                if error.status not in (400, 403, 413) or error.code in set(Code):
                    raise
                self.note_refusal("picture", error)
        with closing(lay_out(screen, {})) as layout:
            return await request(layout)

    def _answered(self, interaction: Interaction, message: Message) -> Sent:
        interaction.extras[_Stage] = _Stage.ANSWERED
        return Sent(
            message.id,
            interaction.token,
            self._app.clock() + TOKEN_SECONDS,
            message.flags.ephemeral,
            message.flags.components_v2,
            _can_attach(interaction),
        )

    def _webhook(self, sent: Sent) -> Webhook:
        return Webhook.partial(self._client.application_id or 0, sent.token, client=self._client)


async def _once(callback: Awaitable[T]) -> T | None:
    """None if Discord took a first try whose answer was lost, and so refuses the second."""
    try:
        return await callback
    except HTTPException as error:
        if error.code != Code.ALREADY_ANSWERED:
            raise
        return None


async def _edit_original(interaction: Interaction, layout: Layout) -> Message:
    # A request that was already made has read the files to their end.
    for file in layout.files:
        file.reset()
    return await interaction.edit_original_response(**_as_edit(layout))


def _as_new(layout: Layout) -> dict[str, Any]:
    return {
        "content": layout.content or None,
        "view": layout.view,
        "files": layout.files or MISSING,
    }


def _as_edit(layout: Layout) -> dict[str, Any]:
    return {"content": layout.content, "view": layout.view, "attachments": layout.files}


def _stage(interaction: Interaction) -> _Stage | None:
    """discord.py's own record misses a response whose answer was lost."""
    return interaction.extras.get(_Stage)


def _can_attach(interaction: Interaction) -> bool:
    return interaction.guild_id is None or interaction.app_permissions.attach_files
