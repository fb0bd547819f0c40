"""What Discord allows a message."""

import re

MAX_PLAIN = 2000
MAX_FRAMED = 4000
MAX_DESCRIPTION = 1024
MAX_REMINDER = 100
# Clients stop drawing emoji at about this many.
MAX_EMOJIS = 199

_EMOJI = re.compile(r"<:\w+:\d+>|[\u2300-\u2bff\U0001f000-\U0001faff]")


def size(text: str) -> int:
    """Counted in UTF-16, where an emoji is two, in case Discord does."""
    return len(text.encode("utf-16-le")) // 2


def fits_a_frame(text: str) -> bool:
    # Every guess comes here, and for most this bound spares the search.
    most = text.count("<:") + len(text) - len(text.encode("ascii", "ignore"))
    has_few = most <= MAX_EMOJIS or len(_EMOJI.findall(text)) <= MAX_EMOJIS
    return has_few and size(text) <= MAX_FRAMED
