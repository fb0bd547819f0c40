"""The one place where an error becomes a reply, and a log record where one is due."""

import logging
import traceback
from enum import StrEnum

import aiohttp
from discord import HTTPException, Interaction

from bot.cogs.support.sending import tell
from bot.errors import RefusalError, StorageError

log = logging.getLogger(__name__)

NOT_SAVED = (
    "That was not saved: the bot cannot use its database right now. "
    "The round is as it was. Please try again in a moment."
)
APOLOGY = "Sorry, something went wrong on the bot's side. /board shows where the round stands."
_UNDELIVERED = (HTTPException, aiohttp.ClientError, ConnectionError, TimeoutError)


class Outcome(StrEnum):
    OK = "ok"
    REFUSED = "refused"
    STORAGE = "storage"
    DISCORD = "discord"
    BUG = "bug"


async def report(interaction: Interaction, name: str, error: Exception) -> Outcome:
    """Exceptions' own messages are not logged: they may hold a guess, a secret or a token."""
    if isinstance(error, RefusalError):
        outcome, message = Outcome.REFUSED, str(error)
    elif isinstance(error, StorageError):
        log.error("%s was not saved. SQLite says: %s", name, error)
        outcome, message = Outcome.STORAGE, NOT_SAVED
    elif isinstance(error, _UNDELIVERED):
        _log_undelivered(name, error)
        # Only a request that Discord turned down for its content leaves a way to apologize.
        if not (isinstance(error, HTTPException) and error.code == 50035):
            return Outcome.DISCORD
        outcome, message = Outcome.DISCORD, APOLOGY
    else:
        frames = "".join(traceback.format_tb(error.__traceback__))
        log.error("%s failed with %s:\n%s", name, type(error).__name__, frames.rstrip())
        outcome, message = Outcome.BUG, APOLOGY
    try:
        await tell(interaction, message)
    except _UNDELIVERED as undelivered:
        _log_undelivered(name, undelivered)
    return outcome


def cause_of(error: Exception) -> str:
    """Why a request to Discord failed, without its address or its body."""
    if isinstance(error, HTTPException):
        return f"HTTP {error.status}, code {error.code}"
    return type(error).__name__


def _log_undelivered(name: str, error: Exception) -> None:
    log.warning("The reply to %s did not reach Discord (%s).", name, cause_of(error))
