"""The checks that need nobody: each kind of message, and edits with the bot's own token."""

import re
from secrets import token_hex

from discord import Message
from discord.abc import Messageable

from bot.client.emojis import read_uploaded
from bot.client.selftest.channel import TrialChannel
from bot.client.selftest.checks import Checks, expect
from bot.client.selftest.samples import Sample, Samples
from bot.cogs.ui.ids import texts_on
from bot.present.screen import Screen
from bot.present.wording.board.limits import size

CHANNEL, TILES, REPEAT, EDIT, READ = (
    "channel",
    "list of tiles",
    "repeated post",
    "edit as a member",
    "reading a card",
)
NAMES = (CHANNEL, TILES, *Sample, REPEAT, EDIT, READ)
NO_TILES = "the tiles are not uploaded yet: start the bot, and wait until it logs that they are"
_TILE = re.compile(r"<:\w+:\d+>")


async def try_channel(channel: TrialChannel, checks: Checks) -> bool:
    async with checks.trying(CHANNEL):
        found = await channel.client.fetch_channel(channel.id)
        expect(isinstance(found, Messageable), "Messages cannot go there. Choose a text channel.")
        guild = getattr(found, "guild", None)
        channel.guild_id = guild.id if guild else None
    async with checks.trying(TILES):
        await read_uploaded(channel.client, channel.app.tiles)
    return checks.passed(CHANNEL)


async def try_messages(channel: TrialChannel, samples: Samples, checks: Checks) -> None:
    nonces = {name: token_hex(12) for name in Sample}
    posted: dict[Sample, Message] = {}
    for name in Sample:
        if (screen := samples.screens.get(name)) is None:
            checks.skip(name, NO_TILES)
            continue
        async with checks.trying(name, _size_of(screen)):
            posted[name] = await channel.post(screen, nonces[name])
            expect_shown(posted[name], screen)

    if not checks.passed(Sample.CARD):
        for check in (REPEAT, EDIT, READ):
            checks.skip(check, f"needs the {Sample.CARD}")
        return
    card, shown = posted[Sample.CARD], samples.screens[Sample.CARD]
    async with checks.trying(REPEAT):
        again = await channel.post(shown, nonces[Sample.CARD])
        expect(again.id == card.id, "The same nonce made a second message.")
    async with checks.trying(EDIT):
        await channel.member.edit(channel.id, card.id, samples.ending)
        shown = samples.ending
    async with checks.trying(READ):
        expect_shown(await channel.member.read(channel.id, card.id), shown)


def expect_shown(message: Message, screen: Screen) -> None:
    """Discord may trim white space. It turns an emoji that it does not allow into a bare name."""
    text = "\n".join([message.content, *texts_on(message)])
    sent, kept = (len(_TILE.findall(each)) for each in (screen.text, text))
    expect(kept == sent, f"Discord kept {kept} of {sent} tiles.")
    expect(text.split() == screen.text.split(), "Discord has other text than was sent.")
    if not message.flags.components_v2:
        expect(len(message.attachments) == len(screen.pictures), "Discord left out a picture.")


def _size_of(screen: Screen) -> str:
    counts = {
        "characters": size(screen.text),
        "tiles": len(_TILE.findall(screen.text)),
        "pictures": len(screen.pictures),
    }
    return ", ".join(f"{what}: {count:,}" for what, count in counts.items() if count)
