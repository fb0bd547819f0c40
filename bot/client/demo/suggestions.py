"""Suggest commands, options and values for what has been typed so far."""

import re
from collections.abc import Awaitable, Callable, Sequence
from typing import Any, NamedTuple

from discord import Locale
from discord.app_commands import AppCommand, Argument

from bot.client.demo.parsing import (
    choices_of,
    find_command,
    is_free_text,
    options_of,
    split_command,
)


class Suggestion(NamedTuple):
    label: str
    description: str
    text: str
    """What the message box holds once the suggestion is picked."""


async def suggest(
    text: str,
    commands: Sequence[AppCommand],
    locale: Locale,
    complete: Callable[[str, str, str], Awaitable[list[dict[str, Any]]]],
) -> list[Suggestion]:
    """`complete` asks the bot, given a command, one of its options and what is typed there."""
    command = find_command(split_command(text)[0], commands)
    last = re.search(r"\s(\w+):([^:]*)$", text)
    known = _from_definitions(text, commands, locale)
    if not (command and last) or last[2].endswith(" "):
        return known
    label, typed, before = last[1].lower(), last[2].strip(), text[: last.start(2)]
    if not any(option.name == label and option.autocomplete for option in options_of(command)):
        return known
    choices = await complete(command.name, label, typed)
    offered = [Suggestion(each["name"], "", f"{before}{each['value']} ") for each in choices]
    # After a space comes either more of the value or the next option's name.
    return known + offered if " " in typed else offered or known


def _from_definitions(
    text: str, commands: Sequence[AppCommand], locale: Locale
) -> list[Suggestion]:
    if not text.startswith("/"):
        return []
    name, rest = split_command(text)
    if not re.search(r"\s", text):
        return [
            Suggestion(f"/{command.name}", _description(command, locale), f"/{command.name} ")
            for command in commands
            if command.name.startswith(name)
        ]
    command = find_command(name, commands)
    options = options_of(command) if command else []
    last_word = re.split(r"\s", text)[-1]
    before = text.removesuffix(last_word)
    label, colon, value = last_word.lower().partition(":")
    for option in options:
        if colon and option.name == label:
            return _values(option, value, f"{before}{label}:", locale) or [
                Suggestion(f"{label}:", _description(option, locale), text)
            ]
    unused = [option for option in options if f"{option.name}:" not in rest.lower()]
    if rest and unused and unused[0] is options[0] and is_free_text(first := unused[0]):
        # The first option's text is being typed without its name.
        current = Suggestion(f"{first.name}:", _description(first, locale), text)
        return [current, *_names(unused[1:], last_word, before, locale)]
    return _names(unused, last_word, before, locale)


def _names(options: list[Argument], start: str, before: str, locale: Locale) -> list[Suggestion]:
    return [
        Suggestion(f"{option.name}:", _description(option, locale), f"{before}{option.name}:")
        for option in options
        if option.name.startswith(start.lower())
    ]


def _values(option: Argument, start: str, before: str, locale: Locale) -> list[Suggestion]:
    names = {
        str(choice.value): choice.name_localizations.get(locale, choice.name)
        for choice in option.choices
    }
    return [
        Suggestion(
            value, "" if names.get(value, value) == value else names[value], f"{before}{value} "
        )
        for value in choices_of(option)
        if value.lower().startswith(start)
    ]


def _description(item: AppCommand | Argument, locale: Locale) -> str:
    return item.description_localizations.get(locale, item.description)
