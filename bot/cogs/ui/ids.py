"""The ids of buttons and forms. They carry all that is needed, so they work after a restart."""

import re
import secrets
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from discord import Interaction, Message, TextDisplay

from bot.engine.game.rules import Mode
from bot.engine.parsing.timezones import read_timezone
from bot.errors import RefusalError
from bot.look import Look, Style
from bot.service.dealer import Options
from bot.service.races import Plan
from bot.service.schedules import Changes

_FLAGS = {"": None, "0": False, "1": True}


def button_id(action: str, payload: str) -> str:
    return f"wg:{action}:{payload}"


def form_id(action: str, payload: str) -> str:
    """Phones show the fields that they first saw under an id, so each form gets its own."""
    return f"wg:{action}~{secrets.token_hex(3)}:{payload}"


def read_id(custom_id: str) -> tuple[str, str]:
    """The action and the payload. An id that is not ours has no action."""
    found = re.fullmatch("wg:([a-z]+)(?:~[0-9a-f]+)?:(.*)", custom_id)
    return (found[1], found[2]) if found else ("", "")


def payloads_on_message(interaction: Interaction) -> list[str]:
    """Those of every button on the clicked message, in order."""
    ids = (getattr(each, "custom_id", None) for each in _components(interaction.message))
    return [read_id(custom_id)[1] for custom_id in ids if custom_id]


def texts_on(message: Message | None) -> list[str]:
    """The blocks of text of a framed message, in order."""
    return [each.content for each in _components(message) if isinstance(each, TextDisplay)]


def _components(message: Message | None) -> Iterator[Any]:
    def walk(components: Sequence[Any]) -> Iterator[Any]:
        for component in components:
            yield from walk(getattr(component, "children", ()))
            yield component

    return walk(message.components if message else ())


def submitted(interaction: Interaction) -> dict[str, str]:
    """What was typed into a form, by each field's id."""
    data: Any = interaction.data or {}
    fields = (
        field
        for part in data.get("components", ())
        for field in part.get("components") or [part.get("component", {})]
    )
    return {
        field["custom_id"]: field.get("value") or "" for field in fields if "custom_id" in field
    }


class BoardId(NamedTuple):
    round_id: int
    own_look: Look | None = None
    """Only the first release's buttons carry it."""
    moves: int | None = None
    """How many guesses the board shows. Only Guess and a typo's buttons carry it."""

    @classmethod
    def read(cls, payload: str) -> "BoardId":
        pattern = f"([0-9]{{1,19}})(?::({'|'.join(Style)}):([01])|@([0-9]{{1,2}}))?"
        found = re.fullmatch(pattern, payload)
        if not found:
            raise RefusalError("outdated")
        look = Look(Style(found[2]), found[3] == "1") if found[2] else None
        return cls(int(found[1]), look, int(found[4]) if found[4] else None)


def write_card(card_id: str, message_id: int | None) -> str:
    return f"{card_id}@{message_id}" if message_id else card_id


def read_card(payload: str) -> tuple[str, int | None]:
    """A card's id, and the number of its message or of a page."""
    if not (found := re.fullmatch("([^@]*)(?:@([0-9]{1,20}))?", payload)):
        raise RefusalError("outdated")
    return found[1], int(found[2]) if found[2] else None


def write_plan(plan: Plan) -> str:
    """For a public button that starts another round, race or match like this one."""
    options = plan.options
    words = options.list_name, options.length, options.language
    flags = options.hard, options.spellcheck, options.hints
    match = plan.rounds, plan.has_own_words, plan.organizer
    return _write(*words, options.mode, plan.minutes, *flags, *match)


def read_plan(payload: str) -> Plan:
    list_name, length, language, mode, minutes, *rest = _read(payload, 11)
    hard, spellcheck, hints, rounds, has_own_words, organizer = rest
    try:
        words = list_name or None, int(length or 0) or None, language or None
        options = Options(*words, Mode(mode), bool(_FLAGS[hard]), _FLAGS[spellcheck], _FLAGS[hints])
        match = int(rounds or 1), bool(_FLAGS[has_own_words]), int(organizer or 0)
        return Plan(options, int(minutes or 0), *match)
    except (ValueError, KeyError):
        raise RefusalError("outdated") from None


def write_changes(changes: Changes) -> str:
    return _write(changes.language, changes.list_name, changes.timezone, changes.hints)


def read_changes(payload: str) -> Changes:
    language, list_name, timezone, hints = _read(payload, 4)
    zone = read_timezone(timezone) if timezone else None
    return Changes(language or None, list_name or None, zone, _FLAGS.get(hints))


def _write(*fields: str | int | None) -> str:
    return ":".join(f"{f:d}" if isinstance(f, bool) else str(f or "") for f in fields)


def _read(payload: str, count: int) -> list[str]:
    """Another release's button may have fewer fields, or more. New ones go last."""
    return [*payload.split(":"), *[""] * count][:count]
