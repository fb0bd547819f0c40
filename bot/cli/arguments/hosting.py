"""The commands that run the bot and look after it."""

import re
from argparse import ArgumentParser, ArgumentTypeError
from pathlib import Path

from bot.cli.arguments.common import AddCommand, seconds, whole_number


def add_commands(command: AddCommand) -> None:
    run = command("run", "hosting", "connect to Discord")
    run.add_argument("--verbose", action="store_true", help="also log each command and request")
    add_shards(run)

    demo = command("demo", "hosting", "try the bot in a local chat page, with no token")
    demo.add_argument(
        "--port", type=whole_number(0, 65_535), metavar="N", help="default: any free port"
    )
    demo.add_argument("--no-browser", action="store_true", help="only print the address")

    check = command("check", "maintenance", "check config, lists and database")
    check.add_argument(
        "--online", action="store_true", help="also ask Discord about the token and the application"
    )
    add_shards(check)

    selftest = command("selftest", "selftest", "try the bot's messages in a real channel")
    selftest.add_argument(
        "--channel", required=True, type=_channel_id, metavar="ID", help="its id, or its link"
    )
    selftest.add_argument(
        "--wait",
        type=seconds,
        default=120,
        metavar="SECONDS",
        help="for each of your button presses; 0 skips those checks; default: 120",
    )
    selftest.add_argument("--json", action="store_true", help="print JSON")
    selftest.set_defaults(shard_count=None, shard_ids=None)

    merge = command("merge", "maintenance", "copy rounds from other databases into this one")
    merge.add_argument("databases", nargs="+", type=Path, metavar="DATABASE")


def add_shards(command: ArgumentParser) -> None:
    command.add_argument("--shard-count", metavar="N", help="shards in all processes together")
    command.add_argument("--shard-ids", nargs="+", metavar="ID", help="this process's shards")


def _channel_id(text: str) -> int:
    """Copy Link needs no Developer Mode, as Copy Channel ID does."""
    link = r"https://(?:\w+\.)?discord(?:app)?\.com/channels/[^/]+/([0-9]{1,19})(?:/[0-9]*)?"
    if found := re.fullmatch(f"([0-9]{{1,19}})|<#([0-9]{{1,19}})>|{link}", text.strip()):
        return int(found[found.lastindex or 0])
    raise ArgumentTypeError("must be a channel's id or link: right-click it, and choose Copy Link")
