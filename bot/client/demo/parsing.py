"""Read a slash command that was typed in one go, with or without its options' names."""

import re
from collections.abc import Iterable, Sequence
from difflib import get_close_matches
from typing import NamedTuple, TypeAlias

from discord import AppCommandOptionType
from discord.app_commands import AppCommand, Argument

from bot.engine.words.wordlist import LENGTHS

Value: TypeAlias = str | int | bool

_BOOLEANS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_SLASHES = ("/", "／", "\\")


class Invocation(NamedTuple):
    name: str
    options: dict[str, Value]


class CommandError(ValueError):
    """Says what is wrong, in Discord's markdown. `corrections` are what may have been meant."""

    def __init__(self, message: str, *corrections: str) -> None:
        super().__init__(message)
        self.corrections = corrections


def parse(text: str, commands: Sequence[AppCommand]) -> Invocation | None:
    """The command in `text`, or None if it is chat."""
    text = text.strip()
    name, rest = split_command(text)
    command = find_command(name, commands)
    if not text.startswith(_SLASHES):
        # "guess crane" has lost its slash, but "guess what I had" is chat.
        if command and (text.startswith("!") or len(rest.split()) <= 1 or ":" in rest):
            raise CommandError("A command begins with a slash.", f"/{name} {rest}".strip())
        return None
    if command is None:
        raise _unknown_command(name, rest, [each.name for each in commands])
    options = read_options(command, rest)
    for option in options_of(command):
        if option.required and option.name not in options:
            raise CommandError(
                f"Type the {option.name} after `/{name}`, with a space between them."
            )
    return Invocation(name, options)


def is_word(text: str) -> bool:
    return text.isalpha() and len(text) in LENGTHS


def split_command(text: str) -> tuple[str, str]:
    """The command's name in lower case, and what follows it."""
    name, rest = [*text.lstrip("".join(_SLASHES) + "! ").split(maxsplit=1), "", ""][:2]
    return name.lower(), rest


def find_command(name: str, commands: Iterable[AppCommand]) -> AppCommand | None:
    return next((command for command in commands if command.name == name), None)


def options_of(command: AppCommand) -> list[Argument]:
    return [option for option in command.options if isinstance(option, Argument)]


def choices_of(option: Argument) -> list[str]:
    if option.type is AppCommandOptionType.boolean:
        return ["true", "false"]
    return [str(choice.value) for choice in option.choices]


def is_free_text(option: Argument) -> bool:
    return option.type is AppCommandOptionType.string and not option.choices


def read_options(command: AppCommand, text: str) -> dict[str, Value]:
    options = {option.name: option for option in options_of(command)}
    if not options:
        if text:
            raise CommandError(f"`/{command.name}` takes no options.", f"/{command.name}")
        return {}
    label = rf"(?<!\S)({'|'.join(map(re.escape, options))})\s*[:=]"
    unnamed, *named = re.split(label, text, flags=re.IGNORECASE | re.ASCII)
    values: dict[str, Value] = {}
    words = unnamed.split()
    first = next(iter(options.values()))
    if words and is_free_text(first):
        values[first.name], words = unnamed.strip(), []
    for name, given in zip(named[::2], map(str.strip, named[1::2]), strict=True):
        option = options[name.lower()]
        if option.name in values:
            raise CommandError(f"`{option.name}` is given twice.")
        value = _convert(option, given)
        if value is None and given:
            given, *following = given.split()
            words += following
            value = _convert(option, given)
        if value is None:
            raise _wrong_value(option)
        values[option.name] = value
    for word in words:
        unused = [option for option in options.values() if option.name not in values]
        placed = _place(word, unused)
        if not placed:
            raise _unexpected_word(command, word, unused)
        values |= placed
    return values


def _place(word: str, options: Sequence[Argument]) -> dict[str, Value]:
    """Give a value without a name to the first option that takes it. Free text comes last."""
    for option in sorted(options, key=is_free_text):
        if option.type is AppCommandOptionType.boolean:
            if word.lower() == option.name:
                return {option.name: True}
        elif ":" not in word and (value := _convert(option, word)) is not None:
            return {option.name: value}
    return {}


def _convert(option: Argument, text: str) -> Value | None:
    if option.type is AppCommandOptionType.boolean:
        return _BOOLEANS.get(text.lower())
    for choice in option.choices:
        if text.casefold() in (str(choice.value).casefold(), choice.name.casefold()):
            return choice.value if isinstance(choice.value, int) else str(choice.value)
    if option.choices:
        return None
    if option.type is AppCommandOptionType.integer:
        if not re.fullmatch(r"-?\d{1,15}", text):
            return None
        number = int(text)
        too_low = option.min_value is not None and number < option.min_value
        too_high = option.max_value is not None and number > option.max_value
        return None if too_low or too_high else number
    return text or None


def _wrong_value(option: Argument) -> CommandError:
    return CommandError(f"`{option.name}` takes {_describe(option)}.")


def _describe(option: Argument) -> str:
    if choices := choices_of(option):
        return _either(choices)
    if option.type is not AppCommandOptionType.integer:
        return "some text"
    if option.min_value is None or option.max_value is None:
        return "a whole number"
    return f"a whole number from {option.min_value} to {option.max_value}"


def _unexpected_word(command: AppCommand, word: str, unused: Sequence[Argument]) -> CommandError:
    for option in unused:
        if word.isdecimal() and option.type is AppCommandOptionType.integer:
            return _wrong_value(option)
    names = [option.name for option in options_of(command)]
    close = get_close_matches(word.partition(":")[0].lower(), names, n=1)
    advice = (
        f"Did you mean `{close[0]}:` and a value?"
        if close
        else f"Name an option and its value, with a colon between them: {_either(names)}."
    )
    return CommandError(f"`/{command.name}` does not take {_quote(word)}. {advice}")


def _unknown_command(name: str, rest: str, names: Sequence[str]) -> CommandError:
    if not name:
        return CommandError("Type a command's name after the slash.", "/help")
    may_be_guess = is_word(name) and not rest
    likeness = 0.75 if may_be_guess else 0.6
    meant = [
        *(each for each in names if each == name + rest.lower()),
        *(
            f"{each} {name.removeprefix(each).lstrip(':')}"
            for each in names
            if name.startswith(each)
        ),
        *(f"{each} {rest}" for each in names if each.startswith(name)),
        *(f"{each} {rest}" for each in get_close_matches(name, names, cutoff=likeness)),
    ]
    # /DAIRY may be a slip for /daily, or a guess, so both are offered.
    offers = [*meant[:1], *([f"guess {name}"] if may_be_guess else [])] or ["help"]
    problem = f"There is no command {_quote('/' + name)}."
    return CommandError(problem, *(f"/{offer.strip()}" for offer in offers))


def _either(names: Sequence[str]) -> str:
    *others, last = (f"`{name}`" for name in names)
    return f"{', '.join(others)} or {last}" if others else last


def _quote(text: str) -> str:
    """Inline code, which only a backtick could break out of."""
    return "`" + text[:40].replace("`", "'") + "`"
