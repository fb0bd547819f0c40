"""The flags of a round in the terminal."""

from argparse import BooleanOptionalAction

from bot.cli.arguments.common import AddCommand, add_game


def add_commands(command: AddCommand) -> None:
    play = command("play", "play", "play a round in the terminal")
    add_game(play, "familiar", json=False)
    play.add_argument("--spellcheck", action=BooleanOptionalAction, help="refuse non-words")
    play.add_argument("--hints", action=BooleanOptionalAction, help="allow /hint")
