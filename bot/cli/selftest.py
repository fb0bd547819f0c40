"""`wordguess selftest`."""

import asyncio
import platform
import sys
from argparse import Namespace
from collections import Counter
from collections.abc import Sequence
from importlib.metadata import version

from bot import __version__
from bot.cli.maintenance import prepare
from bot.cli.terminal import print_json, warn
from bot.client.selftest import run_selftest
from bot.client.selftest.checks import Check, Result
from bot.present.markup import printable


def selftest(args: Namespace) -> int:
    settings, library = prepare(args, warn)
    checks, was_stopped = asyncio.run(
        run_selftest(settings, library, args.channel, args.wait, _say)
    )
    if args.json:
        print_json({"version": __version__, "checks": [check._asdict() for check in checks]})
    else:
        _print_table(checks)
    if was_stopped:
        _say("Stopped.")
    return int(was_stopped or any(check.result is Result.FAIL for check in checks))


def _say(text: str) -> None:
    print(text, file=sys.stderr, flush=True)


def _print_table(checks: Sequence[Check]) -> None:
    """It reads in a terminal, and as Markdown in a bug report."""
    print(
        f"Wordguess {__version__}, discord.py {version('discord.py')}, "
        f"Python {platform.python_version()}\n"
    )
    width = max(len(check.name) for check in checks)
    rows = [("Check", "Result", "Detail"), ("-" * width, "-" * 6, "-" * 6), *checks]
    for name, result, detail in rows:
        print(printable(f"| {name:{width}} | {result:6} | {detail.replace('|', '/')}".rstrip()))
    counts = Counter(check.result for check in checks)
    passed, failed, skipped = (counts[result] for result in Result)
    print(f"\n{passed} passed, {failed} failed, {skipped} skipped.")
