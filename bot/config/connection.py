"""The token and the shards, where flags win over the environment, and that over the file."""

import re
from collections.abc import Mapping
from typing import Any

from bot.config.settings import Discord, Settings
from bot.config.values import KEYS, ExpectedError

NO_TOKEN = (
    "There is no bot token. Copy it from the Bot page of your application at "
    "https://discord.com/developers/applications, then set DISCORD_TOKEN, or token under "
    "[discord] in config.toml."
)


def with_connection(
    settings: Settings,
    environ: Mapping[str, str],
    problems: list[str],
    *,
    shard_count: str | None = None,
    shard_ids: str | None = None,
) -> Settings:
    """The settings with all that is needed to connect. What is amiss goes into `problems`."""
    chosen: dict[str, Any] = {}
    for key, source, written in (
        ("token", "DISCORD_TOKEN", environ.get("DISCORD_TOKEN")),
        ("shard_count", "WORDGUESS_SHARD_COUNT", environ.get("WORDGUESS_SHARD_COUNT")),
        ("shard_ids", "WORDGUESS_SHARD_IDS", environ.get("WORDGUESS_SHARD_IDS")),
        ("shard_count", "--shard-count", shard_count),
        ("shard_ids", "--shard-ids", shard_ids),
    ):
        if written and written.strip():
            try:
                if value := KEYS["discord"][key](_as_in_a_file(key, written)):
                    chosen[key] = value
            except ExpectedError as expected:
                problems.append(f"{source} must be {expected}.")
    discord = settings.discord._replace(**chosen)
    # A value that was refused above is missing here, and has been named already.
    named = " ".join(problems).lower().replace("-", "_")
    if not discord.token and "token must be" not in named:
        problems.append(NO_TOKEN)
    if "shard_count must be" not in named and (problem := _shard_problem(discord)):
        problems.append(problem)
    return settings._replace(discord=discord)


def _as_in_a_file(key: str, written: str) -> object:
    if key == "shard_ids":
        return re.findall(r"[^\s,\[\]]+", written)
    if key == "shard_count" and re.fullmatch(r"\s*[0-9]{1,9}\s*", written):
        return int(written)
    return written


def _shard_problem(discord: Discord) -> str | None:
    if discord.shard_ids is None:
        return None
    if discord.shard_count is None:
        return "discord.shard_ids needs discord.shard_count, the same in every process."
    if not discord.shard_ids or max(discord.shard_ids) >= discord.shard_count:
        return (
            f"discord.shard_ids must list shards from 0 to {discord.shard_count - 1}, "
            f"since shard_count is {discord.shard_count}."
        )
    return None
