"""For `run --verbose`: a log line for each request. discord.py's own would hold its body."""

import logging
import re
from time import perf_counter
from types import SimpleNamespace

from aiohttp import (
    ClientSession,
    TraceConfig,
    TraceRequestEndParams,
    TraceRequestExceptionParams,
    TraceRequestStartParams,
)

from bot.cogs.ui.causes import serving

log = logging.getLogger(__name__)


def request_log() -> TraceConfig | None:
    """None unless it would be shown, since tracing costs every request some time."""
    if not log.isEnabledFor(logging.DEBUG):
        return None
    trace = TraceConfig()
    trace.on_request_start.append(_started)
    trace.on_request_end.append(_ended)
    trace.on_request_exception.append(_ended)
    return trace


async def _started(_: ClientSession, request: SimpleNamespace, __: TraceRequestStartParams) -> None:
    request.started = perf_counter()


async def _ended(
    _: ClientSession,
    request: SimpleNamespace,
    end: TraceRequestEndParams | TraceRequestExceptionParams,
) -> None:
    if isinstance(end, TraceRequestEndParams):
        result = f"HTTP {end.response.status}"
    else:
        result = type(end.exception).__name__
    milliseconds = 1000 * (perf_counter() - request.started)
    route = f"{end.method} {_template(end.url.path)}"
    log.debug("%s, for %s: %s in %.0f ms.", route, serving.get(), result, milliseconds)


def _template(path: str) -> str:
    path = re.sub(r"/(interactions|webhooks)/\d+/[^/]+", r"/\1/{id}/{token}", path)
    return re.sub(r"/\d+", "/{id}", path)
