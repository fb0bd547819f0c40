"""The cards that the second release left open go on with their word, and end."""

import shutil

from tests.released.frozen_files import SECOND, load
from tests.standin import payloads
from tests.standin.databases import query
from tests.standin.messages import Message
from tests.standin.player import Player
from tests.standin.waiting import until
from tests.standin.world import Channel, ChannelType, Server

RELEASED = load(SECOND / "discord.json")


def post_frozen_cards(discord):
    """By name. The database has other cards too, whose channels Discord no longer knows."""
    cards = {}
    for name, frozen in RELEASED["messages"].items():
        if name.endswith(" card"):
            channel = Channel(frozen["channel"], ChannelType.TEXT, RELEASED["server"])
            kept = {key: frozen[key] for key in ("components", "flags")} | {"id": str(frozen["id"])}
            cards[name] = Message(channel, payloads.empty_message(channel.id) | kept)
            discord.change_channel(channel)
            discord.messages.post(cards[name])
    discord.servers.append(Server(RELEASED["server"], tuple(c.channel for c in cards.values())))
    return cards


async def test_open_races_and_dailies_carry_on_and_end(discord, new_bot, time_machine):
    cards, words = post_frozen_cards(discord), RELEASED["words"]
    time_machine.now.advance(RELEASED["now"] - time_machine.now())
    bot = new_bot(time_machine.program)
    shutil.copy(SECOND / "rounds.db", bot.database)
    await bot.start()

    async def ends(name, *texts):
        await until(lambda: "Play" not in cards[name].buttons)
        assert all(text in cards[name].text for text in texts), cards[name].text

    await ends("overdue race card", "**VOICE**", "guest")
    await ends("old daily card", f"||**{words['old daily'].upper()}**||")
    for name, word in (("race card", "voice"), ("daily card", words["daily"])):
        card = cards[name]
        newcomer = Player(discord, card.channel, name="Ada")
        await newcomer.click(card, "Play").privately()
        assert "got it in 1" in (await newcomer.guess(word)).text
        await until(lambda card=card: "Ada" in card.text)
        assert word.upper() not in card.text

    time_machine.advance(minutes=10)
    await ends("race card", "**VOICE**", "**Ada** wins", "starter", "guest")
    await ends("two race card", "**VOICE**, **ABACK**")
    await ends("adversary race card", "Wordguess race")
    time_machine.skip_to_midnight()
    await ends("daily card", f"||**{words['daily'].upper()}**||", "Ada", "starter", "guest")
    await ends("starter daily card", f"||**{words['starter daily'].upper()}**||")

    def stored_channels():
        return {channel for (channel,) in query(bot.database, "SELECT channel_id FROM cards")}

    await until(lambda: stored_channels().isdisjoint(card.channel.id for card in cards.values()))
    assert all(discord.messages.seen_by(None, card.channel) == [card] for card in cards.values())
