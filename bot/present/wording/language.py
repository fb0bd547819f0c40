"""A language as the reader calls it, for use inside a sentence."""

from bot.engine.words.alphabet import languages
from bot.present.i18n import _


def language_name(code: str) -> str:
    """A language that no catalog names yet goes by its own name."""
    # Translators: each is set into sentences such as "The word is in {language}."
    names = {
        "en": _("English"),
        "de": _("German"),
        "es": _("Spanish"),
        "fr": _("French"),
        "it": _("Italian"),
        "nl": _("Dutch"),
        "pt": _("Portuguese"),
    }
    return names.get(code) or languages().get(code, code)


def taken_as(code: str) -> str:
    """Under a reply that is in the reader's language of words, and not the default."""
    text = _("Taken as {language}. The language option changes that.")
    return text.format(language=language_name(code))
