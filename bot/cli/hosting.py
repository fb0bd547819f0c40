"""`wordguess run` and `wordguess demo`."""

import asyncio
import logging
import signal
import sys
import threading
import webbrowser
from argparse import Namespace
from importlib.util import find_spec
from pathlib import Path

from bot.cli.maintenance import prepare
from bot.config import load_settings
from bot.config.lists import load_library
from bot.errors import WordguessError
from bot.present.markup import printable

log = logging.getLogger("bot")


def run(args: Namespace) -> None:
    _start_logging(logging.INFO)
    # Only ours: discord.py's debug lines hold every word, name and token.
    log.setLevel(logging.DEBUG if args.verbose else logging.INFO)
    # Until the runner takes the signal over, nothing is open and nobody is waiting for a reply.
    usual = signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))
    try:
        settings, library = prepare(args, _warn)
        from bot.client.runner import run_bot

        # The solver's thread then gives the interpreter back to the event loop sooner.
        sys.setswitchinterval(0.001)
        asyncio.run(run_bot(settings, library))
    finally:
        signal.signal(signal.SIGTERM, usual)


def demo(args: Namespace) -> None:
    if not find_spec("simcord"):
        raise WordguessError(
            'The demo needs an extra. In the checkout, run `make demo` or `pip install ".[demo]"`.'
        )
    _start_logging(logging.WARNING)
    # The simulator makes a bare client of its own, which discord.py warns about.
    for name in ("discord.client", "discord.state"):
        logging.getLogger(name).setLevel(logging.ERROR)
    settings = load_settings(args.config)
    library = load_library(settings.lists, _warn, packed=True)
    from bot.client.demo import run_demo

    def announce(address: str, database: Path) -> None:
        print(f"The demo is at {address}")
        print(f"Type /newgame there. Rounds are in {database} until Ctrl-C.", flush=True)
        if not args.no_browser:
            # A text-mode browser does not return until it is closed.
            threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()

    asyncio.run(run_demo(settings, library, args.port, announce))


def _start_logging(level: int) -> None:
    logging.basicConfig(level=level, format="%(asctime)s %(levelname)s %(name)s: %(message)s")
    # Its one line says that a token is being used, and comes before ours on a rejected one.
    logging.getLogger("discord.client").setLevel(logging.WARNING)
    for name in ("discord.shard", "discord.app_commands.tree"):
        logging.getLogger(name).addFilter(_in_one_line)


def _in_one_line(record: logging.LogRecord) -> bool:
    """discord.py logs a whole traceback at every try to reconnect, and for a late autocomplete."""
    if record.exc_info and record.exc_info[0]:
        record.msg = f"{record.msg} ({record.exc_info[0].__name__})"
        record.exc_info = None
    return True


def _warn(message: str) -> None:
    log.warning("%s", printable(message))
