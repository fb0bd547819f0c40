"""The checks that need a person, since only a press gives the token of an interaction."""

import asyncio
from collections.abc import Callable
from contextlib import AsyncExitStack, suppress
from enum import StrEnum, auto
from secrets import token_hex
from typing import Any

from discord import AllowedMentions, AutoShardedClient, Intents, Interaction, InteractionType

from bot.client import compat
from bot.client.connection import has_sessions_for
from bot.client.selftest.channel import TrialChannel
from bot.client.selftest.checks import Checks, MismatchError, expect
from bot.client.selftest.posting import NO_TILES, expect_shown
from bot.client.selftest.samples import Sample, Samples
from bot.cogs.router import SELFTEST
from bot.cogs.ui.ids import read_id, submitted
from bot.cogs.ui.screens import address_of
from bot.cogs.ui.sender import UNDELIVERED, Sent
from bot.present.screen import Button, Buttons, Emphasis, Screen, Text
from bot.storage.saved import Place

GATEWAY = "gateway"
START = "start button"
ORIGINAL = "edit of @original"
FOLLOW_UP = "private follow-up"
EDIT_FOLLOW_UP = "edit of a follow-up"
FORM = "form with a board"
SUBMISSION = "submitted form"
UPDATE = "update in place"
DEFERRED = "deferred reply"
DELETE = "deletion of @original"
LOOK = "tiles look right"
NAMES = (
    *(GATEWAY, START, ORIGINAL, FOLLOW_UP, EDIT_FOLLOW_UP),
    *(FORM, SUBMISSION, UPDATE, DEFERRED, DELETE, LOOK),
)


class _Step(StrEnum):
    START = auto()
    OPEN = auto()
    SUBMIT = auto()
    YES = auto()
    NO = auto()


class _NoAnswerError(Exception):
    pass


class Presses:
    """Leads whoever presses Start through one interaction for each way in which the bot answers."""

    def __init__(
        self,
        channel: TrialChannel,
        samples: Samples,
        checks: Checks,
        wait: float,
        say: Callable[[str], None],
    ) -> None:
        self._channel = channel
        self._sender = channel.sender
        self._samples = samples
        self._checks = checks
        self._wait = wait
        self._say = say
        self._run = token_hex(4)
        """Tells this run's buttons from another's."""
        self._heard = asyncio.Queue[tuple[str, Interaction]]()

    async def try_all(self) -> None:
        checks = self._checks
        try:
            async with AsyncExitStack() as stack:
                async with checks.trying(GATEWAY):
                    await self._listen(stack)
                if checks.passed(GATEWAY) and await self._try_press():
                    await self._try_form()
            checks.skip_the_rest("needs a step that failed")
        except _NoAnswerError:
            checks.skip_the_rest(f"nobody answered within {self._wait:g} s")

    async def on_interaction(self, interaction: Interaction) -> None:
        data: Any = interaction.data or {}
        action, payload = read_id(data.get("custom_id", ""))
        run, _, step = payload.partition(":")
        is_on_ours = interaction.message and interaction.message.id in self._channel.message_ids
        if action == SELFTEST and (run == self._run or is_on_ours):
            self._heard.put_nowait((step, interaction))

    async def _listen(self, stack: AsyncExitStack) -> None:
        """With a client of its own, since one whose connection fails can delete nothing any more.

        It has no commands, so it answers nothing that is meant for the running bot.
        """
        settings = self._channel.app.settings.discord
        client = await stack.enter_async_context(
            AutoShardedClient(intents=Intents.none(), allowed_mentions=AllowedMentions.none())
        )
        client.event(self.on_interaction)
        await client.login(settings.token)
        expect(
            has_sessions_for(1, await client.fetch_session_start_limits()),
            "Too few of the day's connections are left to spend one on this.",
        )
        client.shard_count = settings.shard_count or await compat.recommended_shard_count(client)
        client.shard_ids = [((self._channel.guild_id or 0) >> 22) % client.shard_count]
        ready = asyncio.create_task(client.wait_for("shard_connect"))
        connection = asyncio.create_task(client.connect())
        stack.callback(connection.cancel)
        try:
            await asyncio.wait([ready, connection], return_when=asyncio.FIRST_COMPLETED)
        finally:
            ready.cancel()
        if connection.done():
            code = getattr(connection.exception(), "code", "none")
            raise MismatchError(f"Discord closed the connection, with code {code}.")

    async def _try_press(self) -> bool:
        """As Play on a card does: the clicked message is kept up, beside a private board."""
        checks, sender = self._checks, self._sender
        invitation = "**Wordguess selftest.** Look at the samples above, then press Start."
        async with checks.trying(START):
            start = await self._channel.post(self._ask(invitation, ("Start", _Step.START)))
        if not checks.passed(START):
            return False
        link = address_of(Place(self._channel.id, self._channel.guild_id, None), start.id)
        self._say(f"Press Start in the channel within {self._wait:g} s: {link}")
        _, press = await self._next(_Step.START)

        async with checks.trying(ORIGINAL):
            clicked = await sender.acknowledge(press)
            assert clicked
            started = self._ask("**Wordguess selftest.** Go on in the private message below.")
            await sender.edit(clicked, started)
            original = await press.original_response()
            expect(original.id == start.id, "@original is not the message that was clicked.")
            expect_shown(original, started)
        async with checks.trying(FOLLOW_UP):
            board = self._samples.screens[Sample.PICTURE]._replace(private=True)
            follow_up = self._channel.keep(await sender.send(press, board))
            expect(follow_up.is_private, "Everyone can see it.")
        if not checks.passed(FOLLOW_UP):
            return False
        async with checks.trying(EDIT_FOLLOW_UP):
            text = "Open the form, type any word under its board, and submit it."
            await sender.edit(follow_up, self._ask(text, ("Open the form", _Step.OPEN)))
        return checks.passed(EDIT_FOLLOW_UP)

    async def _try_form(self) -> None:
        """As Guess does: a form, whose submission replaces the board that opened it."""
        checks = self._checks
        self._say("Go on in the private message.")
        form = self._samples.form._replace(action=SELFTEST, payload=self._payload(_Step.SUBMIT))
        step, answer = await self._next(_Step.OPEN)
        # A form that was dismissed can be opened again.
        while step is _Step.OPEN:
            async with checks.trying(FORM, f"characters: {len(form.text):,}"):
                await self._sender.open_form(answer, form)
            if not checks.passed(FORM):
                checks.skip(SUBMISSION, f"needs the {FORM}")
                break
            step, answer = await self._next(_Step.OPEN, _Step.SUBMIT)
        else:
            async with checks.trying(SUBMISSION):
                expect(submitted(answer).get(form.fields[0].id), "The typed word did not arrive.")

        async with checks.trying(UPDATE):
            updated = self._channel.keep(await self._sender.update(answer, self._question()))
            is_in_place = answer.message and updated.id == answer.message.id
            expect(is_in_place, "The reply is a new message, and not the one that was clicked.")
        if checks.passed(UPDATE):
            await self._try_deferring()

    async def _try_deferring(self) -> None:
        """As Review does: 'thinking', and then a chart."""
        checks, sender = self._checks, self._sender
        step, answer = await self._next(_Step.YES, _Step.NO)
        if Sample.TILES in self._samples.screens:
            async with checks.trying(LOOK, "by your answer"):
                expect(step is _Step.YES, "By your answer. Please add a screenshot to the report.")
        checks.skip(LOOK, NO_TILES)
        async with checks.trying(DEFERRED):
            await sender.think(answer, private=True)
            # Kept first, or a failure would leave it 'thinking'.
            self._channel.keep(
                Sent(0, answer.token, 0, is_private=True, is_framed=False, can_attach=False)
            )
            review = self._samples.screens[Sample.REVIEW]._replace(private=True)
            reply = await sender.send(answer, review)
            expect(reply.is_private, "Everyone can see it.")
        if checks.passed(DEFERRED):
            async with checks.trying(DELETE):
                await sender.remove(reply)

    def _question(self) -> Screen:
        if Sample.TILES not in self._samples.screens:
            return self._ask("One more press ends the test.", ("Finish", _Step.YES))
        text = "Are these tiles, and those in the form, lettered, easy to read and in line?"
        question = self._ask(text, ("Yes", _Step.YES), ("No", _Step.NO))
        rows = [block for block in self._samples.small_board.blocks if isinstance(block, Text)]
        return question._replace(blocks=(*rows, *question.blocks))

    def _ask(self, text: str, *answers: tuple[str, _Step]) -> Screen:
        buttons = tuple(
            Button(label, SELFTEST, self._payload(step), Emphasis.PRIMARY)
            for label, step in answers
        )
        return Screen((Text(text), *([Buttons(buttons)] if buttons else [])), framed=True)

    def _payload(self, step: _Step) -> str:
        return f"{self._run}:{step}"

    async def _next(self, *wanted: _Step) -> tuple[_Step, Interaction]:
        deadline = asyncio.get_running_loop().time() + self._wait
        while True:
            try:
                async with asyncio.timeout_at(deadline):
                    step, interaction = await self._heard.get()
            except TimeoutError:
                raise _NoAnswerError from None
            if step in wanted:
                return _Step(step), interaction
            if interaction.type is InteractionType.component:
                with suppress(*UNDELIVERED):
                    text = "That button does nothing now. Go on in the last selftest message."
                    self._channel.keep(await self._sender.send(interaction, Screen.of(text)))
