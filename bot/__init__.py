"""Wordguess: a word-guessing bot for Discord, with a solver and a coach."""

__version__ = "0.1.0"
