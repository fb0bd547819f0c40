"""Prometheus metrics at /metrics, and a health check at /health."""

import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from math import nan

from aiohttp import web
from prometheus_client import (
    CONTENT_TYPE_LATEST,
    CollectorRegistry,
    Counter,
    Gauge,
    Histogram,
    ProcessCollector,
    generate_latest,
)

from bot.client.bot import WordguessBot
from bot.cogs.ui.failures import Outcome
from bot.errors import StorageError, WordguessError

log = logging.getLogger(__name__)

_BUCKETS = (0.005, 0.025, 0.1, 0.25, 0.5, 1, 2, 3, 10, 30)
_ERRORS = (Outcome.STORAGE, Outcome.DISCORD, Outcome.BUG)


class Monitor:
    def __init__(self, bot: WordguessBot) -> None:
        self._bot = bot
        self._connected: set[int] = set()
        self._registry = registry = CollectorRegistry()
        ProcessCollector(registry=registry)
        self._commands = Counter(
            "wordguess_commands", "Interactions answered", ["command", "outcome"], registry=registry
        )
        self._errors = Counter(
            "wordguess_errors", "Interactions that failed", ["cause"], registry=registry
        )
        self._latency = Histogram(
            "wordguess_command_latency_seconds",
            "From an interaction's arrival to its complete reply",
            ["command"],
            buckets=_BUCKETS,
            registry=registry,
        )
        self._rounds = Gauge("wordguess_active_rounds", "Rounds stored", registry=registry)
        queue = Gauge("wordguess_solver_queue", "Solver jobs not yet done", registry=registry)
        queue.set_function(lambda: bot.app.workers.queued)
        for cause in _ERRORS:
            self._errors.labels(cause)

        bot.gate.observer = self._observe
        bot.add_listener(self._shard_up, "on_shard_connect")
        bot.add_listener(self._shard_up, "on_shard_resumed")
        bot.add_listener(self._shard_down, "on_shard_disconnect")

    async def metrics(self, _: web.Request) -> web.Response:
        try:
            self._rounds.set(await self._bot.app.store.count())
        except StorageError:
            self._rounds.set(nan)
        headers = {"Content-Type": CONTENT_TYPE_LATEST}
        return web.Response(body=generate_latest(self._registry), headers=headers)

    async def health(self, _: web.Request) -> web.Response:
        parts = {
            "gateway": self._connected.issuperset(self._bot.own_shards),
            "database": await self._bot.app.store.is_writable(),
        }
        return web.json_response(parts, status=200 if all(parts.values()) else 503)

    def _observe(self, name: str, outcome: Outcome, seconds: float) -> None:
        self._commands.labels(name, outcome).inc()
        self._latency.labels(name).observe(seconds)
        if outcome in _ERRORS:
            self._errors.labels(outcome).inc()

    async def _shard_up(self, shard_id: int) -> None:
        self._connected.add(shard_id)

    async def _shard_down(self, shard_id: int) -> None:
        self._connected.discard(shard_id)


@asynccontextmanager
async def serve_metrics(bot: WordguessBot) -> AsyncIterator[None]:
    port, host = bot.app.settings.metrics
    monitor, site = Monitor(bot), web.Application()
    site.add_routes([web.get("/metrics", monitor.metrics), web.get("/health", monitor.health)])
    runner = web.AppRunner(site, access_log=None, shutdown_timeout=0.1)
    await runner.setup()
    try:
        try:
            await web.TCPSite(runner, host, port).start()
        except OSError as error:
            raise WordguessError(
                f"Metrics cannot be served on {host}:{port} ({error.strerror}). "
                "Change metrics.port or metrics.host."
            ) from None
        log.info("Metrics are at http://%s:%s/metrics, and health at /health.", host, port)
        yield
    finally:
        await runner.cleanup()
