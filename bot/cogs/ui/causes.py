"""Why a request to Discord failed, in words that a host can act on and may pass on.

Discord's own wording is left out, since it can quote what was sent.
"""

import re
from contextvars import ContextVar

from discord import HTTPException

serving = ContextVar("serving", default="the bot")
"""The name of the command, button or background job that this task is doing."""

_MAX_FIELDS = 10
_BY_CODE = {
    10003: "the channel does not exist",
    10008: "the message was deleted",
    10015: "Discord has no reply to add to",
    10062: "the reply came after Discord's three seconds; check the machine's load and network",
    20016: "the channel's slowmode holds the bot back",
    30008: "the application has no room for more emojis; delete some under Emojis in the portal",
    30034: "the day's 200 new commands are used up",
    30046: "too many edits of messages over an hour old",
    40005: "the file is too large",
    40060: "already answered; is another process running with this token?",
    40094: "too many follow-ups to one interaction",
    50001: "the bot is not in that server, or lacks View Channel there",
    50006: "the message was empty; please report this",
    50013: "the bot lacks a permission there, such as Send Messages or Attach Files",
    50027: "the interaction is over 15 minutes old",
    50035: "Discord does not accept what was sent; please report this",
    50083: "the thread is archived",
    160005: "the thread is locked",
    200000: "the server's AutoMod blocked it",
    400001: "Discord has limited uploads in that server",
}
_BY_STATUS = {
    400: "Discord does not accept what was sent",
    401: "the token is no longer valid",
    403: "not allowed",
    404: "not found",
    413: "the file is too large",
    429: "too many requests",
}


def cause_of(error: Exception) -> str:
    """Such as "HTTP 400, code 50035 in components.0.content: Discord does not accept…"."""
    if not isinstance(error, HTTPException):
        return type(error).__name__
    usual = "a fault at Discord, which should pass" if error.status >= 500 else "no known cause"
    meaning = _BY_CODE.get(error.code) or _BY_STATUS.get(error.status, usual)
    return f"HTTP {error.status}, code {error.code}{_fields(error)}: {meaning}"


def _fields(error: HTTPException) -> str:
    """discord.py puts each field that Discord names on a line: "In <path>: <complaint>"."""
    paths = re.findall(r"^In ([\w.-]{1,200}):", error.text, re.MULTILINE | re.ASCII)
    # That is its name for a complaint about the request as a whole.
    paths = [path for path in paths if path != "_errors"]
    more = f" and {len(paths) - _MAX_FIELDS} more" if len(paths) > _MAX_FIELDS else ""
    return f" in {', '.join(paths[:_MAX_FIELDS])}{more}" if paths else ""
