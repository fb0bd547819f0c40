"""A released import path."""

from bot.engine.words.wordlist import DEFAULT_LENGTH, LENGTHS, TRIES, WordList, holds

__all__ = ["DEFAULT_LENGTH", "LENGTHS", "TRIES", "WordList", "holds"]
