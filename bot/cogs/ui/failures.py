"""The one place where an error becomes a reply, and a log record where one is due."""

import logging
import traceback
from enum import StrEnum

from discord import HTTPException, Interaction

from bot.cogs.ui.causes import cause_of
from bot.cogs.ui.sender import UNDELIVERED, Code, Sender
from bot.errors import Message, RefusalError, StorageError
from bot.present.wording.refusals import worded

log = logging.getLogger(__name__)


class Outcome(StrEnum):
    OK = "ok"
    REFUSED = "refused"
    STORAGE = "storage"
    DISCORD = "discord"
    BUG = "bug"


async def report(sender: Sender, interaction: Interaction, name: str, error: Exception) -> Outcome:
    """Answer, so that no reply is left 'thinking'."""
    outcome, message = log_failure(name, error), Message.of("apology")
    code = error.code if isinstance(error, HTTPException) else None
    if isinstance(error, RefusalError):
        message = error.message
    elif outcome is Outcome.STORAGE:
        message = Message.of("not_saved")
    elif code == Code.AUTOMOD:
        message = Message.of("automod_blocked")
    elif code == Code.TOO_LATE:
        return outcome
    try:
        answer = sender.refuse if outcome is Outcome.REFUSED else sender.apologize
        await answer(interaction, worded(message))
    except UNDELIVERED as undelivered:
        log_failure(name, undelivered)
    return outcome


def log_failure(name: str, error: BaseException) -> Outcome:
    """Exceptions' own messages are not logged: they may hold a guess, a secret or a token."""
    if isinstance(error, RefusalError):
        return Outcome.REFUSED
    if isinstance(error, StorageError):
        log.error("%s was not saved. SQLite says: %s", name, error)
        return Outcome.STORAGE
    if isinstance(error, UNDELIVERED):
        log.warning("The reply to %s did not reach Discord (%s).", name, cause_of(error))
        return Outcome.DISCORD
    frames = "".join(traceback.format_tb(error.__traceback__))
    log.error("%s failed with %s:\n%s", name, type(error).__name__, frames.rstrip())
    return Outcome.BUG
