"""The commands that run the bot and look after it."""

from argparse import ArgumentParser
from pathlib import Path

from bot.cli.arguments.common import AddCommand, whole_number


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

    merge = command("merge", "maintenance", "copy rounds from other databases into this one")
    merge.add_argument("databases", nargs="+", type=Path, metavar="DATABASE")


def add_shards(command: ArgumentParser) -> None:
    command.add_argument("--shard-count", metavar="N", help="shards in all processes together")
    command.add_argument("--shard-ids", nargs="+", metavar="ID", help="this process's shards")
