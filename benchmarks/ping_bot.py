"""The floor for any command: an empty /ping, on a client with the options of the real bot.

It is started as the real bot is: `ping_bot.py run --config FILE`.
"""

import gc
import sys
import tomllib
from pathlib import Path

import discord
from discord.ext import commands
from discord.gateway import DiscordWebSocket
from discord.http import Route
from yarl import URL


def main() -> None:
    config = tomllib.loads(Path(sys.argv[-1]).read_text())["discord"]
    Route.BASE = config["api_url"]
    DiscordWebSocket.DEFAULT_GATEWAY = URL(config["gateway_url"])
    bot = commands.AutoShardedBot(
        command_prefix=commands.when_mentioned,
        help_command=None,
        intents=discord.Intents(guilds=True),
        allowed_mentions=discord.AllowedMentions.none(),
        max_messages=None,
        shard_count=1,
    )

    @bot.tree.command()
    async def ping(interaction: discord.Interaction) -> None:
        await interaction.response.send_message("Pong")

    gc.freeze()
    gc.set_threshold(10_000)
    bot.run(config["token"], log_handler=None)


if __name__ == "__main__":
    main()
