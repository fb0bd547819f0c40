"""Read a config file as TOML, forgiving what pasting does to it."""

import re
import tomllib
from pathlib import Path
from typing import Any

from bot.engine.parsing.echo import shorten
from bot.engine.words.textfile import read_text
from bot.errors import SetupError

MAX_BYTES = 2**20
# The time and memory that tomllib takes grow with the square of a dotted key's parts.
MAX_CHARACTERS = 50_000
MAX_DOTS_IN_A_LINE = 100
_PASTED_TOKEN = r"""(?m)^([ \t]*token[ \t]*=)(?=.*[a-zA-Z])([\w.\-"'“”‘’ \t]++)(#.*)?$"""


def read_document(path: Path) -> dict[str, Any]:
    text, name = read_text(path, MAX_BYTES), shorten(path)
    lines = [line for line in map(str.strip, text.split("\n")) if not line.startswith("#")]
    if sum(map(len, lines)) > MAX_CHARACTERS:
        raise SetupError(f"{name} has more than {MAX_CHARACTERS:,} characters beside its comments.")
    if any(line.count(".") > MAX_DOTS_IN_A_LINE for line in lines):
        raise SetupError(f"{name} has a line with more than {MAX_DOTS_IN_A_LINE} dots.")
    try:
        return tomllib.loads(_mended(text))
    except tomllib.TOMLDecodeError as error:
        raise SetupError(
            f"{name} is not valid TOML: {shorten(error)}. Write true and false in lower case, "
            "text in \"straight quotes\", and a path with backslashes in 'single quotes'."
        ) from None
    except RecursionError:
        raise SetupError(f"{name} has brackets that are nested too deeply.") from None
    except ValueError:
        raise SetupError(f"{name} has a number with too many digits.") from None


def _mended(text: str) -> str:
    """A token is read with any quotes or none, and a no-break space outside quotes as a space."""
    # A file that was copied from a chat or a manual keeps the fence around it.
    text = re.sub(r"(?m)^```\w*$", "", text)
    text = re.sub(_PASTED_TOKEN, lambda found: f"{found[1]} ''' {found[2]} '''", text)
    return re.sub(r"""("[^"\n]*"|'[^'\n]*')|\u00a0""", lambda found: found[1] or " ", text)
