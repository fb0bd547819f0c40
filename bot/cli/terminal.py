"""Write to the terminal: results to standard output, everything else to standard error."""

import io
import os
import sys
from argparse import Namespace
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TypeVar

from bot.engine.parsing.echo import shorten
from bot.engine.words.alphabet import ENGLISH, Alphabet
from bot.errors import RefusalError, SetupError, WordguessError
from bot.look import Look
from bot.present.chart import Chart, chart_text
from bot.present.markup import Markup, TerminalMarkup, printable

T = TypeVar("T")

MAX_MESSAGE = 900
MAX_LINE = 100_000


class OverlongLineError(RefusalError):
    """The rest of the input cannot be read either."""


def prepare_streams() -> None:
    """A character that the terminal's encoding lacks must not end the program."""
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")


def markup_for(
    look: Look, alphabet: Alphabet = ENGLISH, spell: Callable[[str], str] = str
) -> Markup:
    wants_color = sys.stdout.isatty() and os.environ.get("TERM") != "dumb"
    if (wants_color or os.environ.get("FORCE_COLOR")) and not os.environ.get("NO_COLOR"):
        return TerminalMarkup(look, alphabet, spell)
    return Markup(look, alphabet, spell)


def complain(error: WordguessError) -> None:
    for line in error.problems if isinstance(error, SetupError) else [str(error)]:
        print(_for_a_line(line), file=sys.stderr)


def warn(message: str) -> None:
    print(f"Warning: {_for_a_line(message)}", file=sys.stderr)


def read_line(prompt: str) -> str:
    """Like `input`, but a pipe that never ends its line cannot fill the memory."""
    if sys.stdin is None or sys.stdin.isatty():
        return input(prompt)
    print(prompt, flush=True)
    line = sys.stdin.readline(MAX_LINE + 1)
    if not line:
        raise EOFError
    if len(line.rstrip("\n")) > MAX_LINE:
        raise OverlongLineError(f"A line of the input is over {MAX_LINE:,} characters long.")
    return line


def typed_text(words: Sequence[str]) -> str:
    """The command line's words, or standard input for a lone hyphen."""
    return sys.stdin.read(MAX_LINE + 1) if list(words) == ["-"] else " ".join(words)


def print_json(value: object) -> None:
    import json

    print(json.dumps(value))


def print_chart(chart: Chart) -> None:
    from shutil import get_terminal_size

    print(f"\n{chart_text(chart, min(72, get_terminal_size().columns))}")


def check_writable(*paths: Path | None) -> None:
    """Find out before long work, not after it."""
    for path in filter(None, paths):
        if path.is_dir():
            raise RefusalError(f"{path} is a folder. Name a file to write.")
        if not path.parent.is_dir():
            raise RefusalError(f"{path} cannot be written: its folder does not exist.")


def check_kept(inputs: Sequence[Path | None], outputs: Sequence[Path | None]) -> None:
    """No output may replace an input, or another output."""
    taken = {os.path.realpath(path): path for path in inputs if path}
    for path in filter(None, outputs):
        if kept := taken.get(os.path.realpath(path)):
            raise RefusalError(f"{kept} would be overwritten. Name another file to write.")
        taken[os.path.realpath(path)] = path


def write_file(path: Path, content: bytes) -> None:
    try:
        path.write_bytes(content)
    except OSError as error:
        raise WordguessError(f"{path} cannot be written: {error.strerror}.") from None


def write_chart(args: Namespace, chart: Chart) -> None:
    if not args.chart:
        return
    from bot.present.drawing.chart import PRINT, SCREEN, chart_svg, draw_chart
    from bot.present.drawing.chart_layout import DARK, LIGHT

    suffix = args.chart.suffix.lower()
    if suffix not in ("", ".png", ".svg"):
        warn(f"{args.chart} is a PNG. A chart's other format is .svg.")
    draw = chart_svg if suffix == ".svg" else draw_chart
    theme, size = (
        LIGHT if args.theme == "light" else DARK,
        PRINT if args.size == "print" else SCREEN,
    )
    write_file(args.chart, draw(chart, theme, size))


@contextmanager
def progress_bar() -> Iterator[Callable[[int, int], None]]:
    """Appears only in a terminal, and only once the work has turned out to be long."""
    if not sys.stderr.isatty():
        yield lambda done, total: None
        return
    # Importing this takes a tenth as long as a proof.
    from tqdm import tqdm

    shape = "{percentage:3.0f}% {bar:30} {elapsed}"
    with tqdm(total=1, bar_format=shape, delay=0.3, leave=False, miniters=0) as bar:

        def show(done: int, total: int) -> None:
            bar.total = total
            bar.update(done - bar.n)

        yield show


def with_progress(items: Sequence[T]) -> Iterator[T]:
    with progress_bar() as progress:
        for done, item in enumerate(items, 1):
            yield item
            progress(done, len(items))


def _for_a_line(message: str) -> str:
    """Whatever a message quotes, it is short and cannot drive the terminal."""
    words = map(shorten, shorten(message, MAX_MESSAGE).split(" "))
    return printable(" ".join(words))
