"""The host's choices: one validated, immutable `Settings`."""

from bot.config.loader import load_settings, read_settings
from bot.config.settings import Settings

__all__ = ["Settings", "load_settings", "read_settings"]
