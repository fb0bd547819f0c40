"""Translations. Text is English unless it is made inside `with translated(language)`."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from gettext import NullTranslations, translation
from pathlib import Path

DOMAIN = "wordguess"
LOCALES = Path(__file__).parent / "locales"
CHOICE = "choice"
"""The context of an option's choices."""

_ENGLISH = NullTranslations()
_active = ContextVar("translations", default=_ENGLISH)


@contextmanager
def translated(language: str) -> Iterator[None]:
    """Word everything in a language, such as "es" or "pt-BR". One with no catalog is English."""
    token = _active.set(_catalog(language))
    try:
        yield
    finally:
        _active.reset(token)


def _(text: str) -> str:
    return _active.get().gettext(text)


def ngettext(singular: str, plural: str, number: int) -> str:
    return _active.get().ngettext(singular, plural, number)


def pgettext(context: str, text: str) -> str:
    """For a short text that would be ambiguous by itself."""
    return _active.get().pgettext(context, text)


def number(value: float, spec: str = ",") -> str:
    """A number in a `format` spec, with the language's own separators."""
    # Translators: `make catalogs` fills this in, with the language's separators.
    sample = _("1,000.5")
    return format(value, spec).translate({ord(","): sample[1], ord("."): sample[-2]})


@cache
def _catalog(language: str) -> NullTranslations:
    if language in ("", "en"):
        return _ENGLISH
    return translation(DOMAIN, LOCALES, [language.replace("-", "_")], fallback=True)
