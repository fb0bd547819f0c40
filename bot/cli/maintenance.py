"""`wordguess check` and `wordguess merge`."""

import asyncio
import os
import sys
from argparse import Namespace
from collections.abc import Callable
from pathlib import Path

from bot.cli.terminal import complain, warn
from bot.config import Settings, load_settings, read_settings
from bot.config.connection import with_connection
from bot.config.lists import load_library
from bot.engine.game.rules import LENGTHS
from bot.engine.parsing.typed import count
from bot.engine.words.library import Library
from bot.errors import SetupError, StorageError, WordguessError
from bot.present.markup import printable
from bot.storage.offline import damaged_rows, merge_into
from bot.storage.schema import find_migrations, inspect

_MAX_NAMED = 10


def prepare(args: Namespace, warn: Callable[[str], None]) -> tuple[Settings, Library]:
    """All that a connection needs, or every problem with it at once."""
    settings, library, problems = _gather(args, warn)
    if problems:
        raise SetupError(*problems)
    return settings, library


def check(args: Namespace) -> int:
    settings, library, problems = _gather(args, warn)
    print(printable(f"Config: {settings.source or 'none, so the defaults apply'}"))
    for name in library.names:
        words = library.get(name)
        others = [str(n) for n in LENGTHS if n != words.length and library.find(name, n)]
        print(
            f"List {name}: {count(len(words.answers), 'answer')} of {words.length} letters, "
            f"{count(len(words.guesses), 'word')} to guess from"
            + (f"; other lengths: {', '.join(others)}" if others else "")
        )
    is_set_up = not problems
    status = 0 if is_set_up else 2
    try:
        print(printable(f"Database: {settings.database}, {_database_state(settings.database)}"))
    except StorageError as error:
        problems.append(str(error))
    if args.online and is_set_up:
        try:
            problems += _check_online(settings, library)
        except WordguessError as error:
            problems.append(str(error))
            status = 2 if isinstance(error, SetupError) else 1
    elif args.online:
        print("Discord: not asked, until the problems below are mended.")
    if not problems:
        print("No problems." if args.online else "No problems. Add --online to ask Discord too.")
        return 0
    sys.stdout.flush()
    complain(SetupError(f"{count(len(problems), 'problem')}:", *(f"- {p}" for p in problems)))
    return status or 1


def merge(args: Namespace) -> None:
    database = load_settings(args.config).database
    if unfit := [other for other in args.databases if not other.is_file()]:
        raise SetupError(*map(_why_unfit, unfit))

    async def copy_all() -> None:
        async for merged in merge_into(database, args.databases):
            print(printable(f"Copied {count(merged.copied, 'round')} from {merged.source}."))
        print(printable(f"{database} now has {count(merged.total, 'round')}."))

    asyncio.run(copy_all())


def _check_online(settings: Settings, library: Library) -> list[str]:
    """Prints what Discord says, and returns the problems."""
    from bot.client.checkup import ask_discord

    findings = asyncio.run(ask_discord(settings, library))
    for subject, state, advice, is_problem in findings:
        print(
            printable(f"{subject}: {state}" + (f". {advice}" if advice and not is_problem else ""))
        )
    return [f"{each.subject}: {each.state}. {each.advice}" for each in findings if each.is_problem]


def _why_unfit(path: Path) -> str:
    if not path.exists():
        return f"{path} does not exist."
    return f"{path.absolute()} is not a file. Name a database, such as rounds.db."


def _gather(args: Namespace, warn: Callable[[str], None]) -> tuple[Settings, Library, list[str]]:
    settings, problems = read_settings(args.config)
    settings = with_connection(
        settings,
        os.environ,
        problems,
        shard_count=args.shard_count,
        shard_ids=" ".join(args.shard_ids or ()),
    )
    try:
        return settings, load_library(settings.lists, warn, packed=True), problems
    except SetupError as error:
        return settings, Library(), [*problems, *error.problems]


def _database_state(path: Path) -> str:
    latest = find_migrations()[-1].version
    version = asyncio.run(inspect(path, latest))
    folder = next(parent for parent in path.absolute().parents if parent.exists())
    needed = (folder, path) if path.exists() else (folder,)
    if not folder.is_dir() or not all(os.access(each, os.W_OK) for each in needed):
        raise StorageError(f"The database {path} cannot be written. Check storage.path.")
    if not version:
        return "to be created at the first start"
    if damaged := asyncio.run(damaged_rows(path)):
        more = f", and {len(damaged) - _MAX_NAMED:,} more" if len(damaged) > _MAX_NAMED else ""
        raise StorageError(
            f"The database {path} has {count(len(damaged), 'damaged row')}: "
            f"{', '.join(damaged[:_MAX_NAMED])}{more}. The bot still runs: other rounds are not "
            "affected, and a damaged one gives way to the next round there, or expires."
        )
    return "sound" if version == latest else "sound, and to be upgraded at the next start"
