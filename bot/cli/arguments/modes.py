"""The flags that have a meaning only in some modes."""

from argparse import ArgumentParser, Namespace

from bot.engine.game.rules import Mode

_CLASSIC, _ADVERSARY = {Mode.CLASSIC}, {Mode.ADVERSARY}
_BOARDS = {mode for mode in Mode if mode.boards > 1}
_MODES_OF_FLAG = {
    **dict.fromkeys(("check", "checkpoint", "openers"), _CLASSIC),
    **dict.fromkeys(("games", "secrets", "seed"), _BOARDS),
    **dict.fromkeys(("seconds", "strategy"), _CLASSIC | _ADVERSARY),
    **dict.fromkeys(("answer", "chart"), _CLASSIC | _BOARDS),
}


def check_mode(args: Namespace, command: ArgumentParser) -> None:
    mode = Mode(args.mode)
    given = {name for name, value in vars(args).items() if value != command.get_default(name)}
    if args.command == "review":
        given.discard("chart")
    for name, modes in _MODES_OF_FLAG.items():
        if name in given and mode not in modes:
            if modes is _BOARDS and mode is Mode.CLASSIC:
                command.error(f"--{name} goes with --mode two, four or eight")
            command.error(f"--{name} does not go with --mode {mode}")
    if "more_words" in given and mode is Mode.CLASSIC:
        command.error("give one word, or one for each board with --mode two, four or eight")
    if "strategy" in given and mode is not Mode.CLASSIC and args.strategy != "optimal":
        command.error(f"--strategy {args.strategy} does not go with --mode {mode}")
    if "secrets" in given and given & {"games", "seed"}:
        command.error("--secrets names the games, so --games and --seed do not go with it")
