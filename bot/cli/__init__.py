"""The command line. Each command imports only what it uses, since imports are most of its time."""

import atexit
import errno
import gc
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from bot.cli.arguments import parse_arguments
from bot.cli.terminal import complain, prepare_streams
from bot.engine.parsing.echo import shorten
from bot.errors import RefusalError, WordguessError

_SHORT_LIVED = ("analysis", "bench", "compare", "elsewhere", "solving")


def main(argv: Sequence[str] | None = None) -> int:
    """Run a command. The status is 0 on success, 2 for bad input and 1 for any other failure."""
    prepare_streams()
    # The solver multiplies no matrices, and starting these threads slows NumPy's import.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    args = parse_arguments(sys.argv[1:] if argv is None else argv)
    if argv is None and args.module in _SHORT_LIVED:
        _tune_gc()
        # From deep in a chain of imports, NumPy's own take 1,600 more page faults.
        numpy = import_module("numpy")
        # Once it has freed a large block, glibc stops returning each scratch array to the system.
        numpy.empty(8 << 20, numpy.uint8)
    try:
        status = getattr(import_module(f"bot.cli.{args.module}"), args.command)(args)
        sys.stdout.flush()
    except WordguessError as error:
        complain(error)
        return 2 if isinstance(error, RefusalError) else 1
    except KeyboardInterrupt:
        print("\nStopped.", file=sys.stderr)
        return 1
    except MemoryError:
        complain(WordguessError("There is not enough memory for that. Try a shorter list."))
        return 1
    except BrokenPipeError:
        # The reader has seen enough, as `head` does. Python would complain again on its way out.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except OSError as error:
        name = shorten(error.filename or "Input or output")
        complain(WordguessError(f"{name}: {error.strerror}."))
        return 2 if error.errno == errno.ENAMETOOLONG else 1
    return int(status or 0)


def _tune_gc() -> None:
    """Collecting during imports and at exit takes a tenth of a hint's time, and frees nothing."""
    gc.set_threshold(100_000)
    atexit.register(gc.freeze)
