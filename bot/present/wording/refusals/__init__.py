"""The wording of every message id. Each public function of this package's modules words one."""

from collections.abc import Callable
from functools import cache
from importlib import import_module
from pkgutil import iter_modules

from bot.errors import Message
from bot.present.i18n import translated


def worded(message: Message) -> str:
    """The message in the active language. An argument may itself be a message."""
    wording = wordings().get(message.id)
    if wording is None:
        return message.id
    arguments = {
        name: worded(value) if isinstance(value, Message) else value
        for name, value in message.arguments.items()
    }
    return wording(**arguments)


def in_english(message: Message) -> str:
    with translated("en"):
        return worded(message)


@cache
def wordings() -> dict[str, Callable[..., str]]:
    modules = [import_module(f"{__name__}.{found.name}") for found in iter_modules(__path__)]
    return {
        name: function
        for module in modules
        for name, function in vars(module).items()
        if not name.startswith("_") and getattr(function, "__module__", "") == module.__name__
    }
