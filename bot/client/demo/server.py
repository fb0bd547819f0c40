"""Serve the page on loopback. Every path begins with an access key that is new at each start."""

import secrets
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from pathlib import Path

import font_roboto  # type: ignore[import-untyped]
import simcord
from aiohttp import WSCloseCode, web

from bot.client.demo.chat import Chat
from bot.client.demo.session import Session
from bot.client.demo.simulation import Simulation
from bot.errors import WordguessError

_HOST = "127.0.0.1"
# The types are spelled out because Windows may map .js to text/plain, which breaks modules.
_TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
}
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; frame-ancestors 'none'",
    "Referrer-Policy": "no-referrer",
}


@asynccontextmanager
async def serve_page(
    simulation: Simulation, next_midnight: Callable[[], Awaitable[float]], port: int | None = None
) -> AsyncIterator[str]:
    """Yields the page's address."""
    key = secrets.token_urlsafe(16)
    app = web.Application()
    app.add_subapp(f"/{key}", _Site(simulation, Chat(simulation, next_midnight)).app)
    app.router.add_get("/{path:.*}", _ask_for_key)
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=1)
    await runner.setup()
    try:
        try:
            await web.TCPSite(runner, _HOST, port or 0).start()
        except OSError as error:
            raise WordguessError(f"The demo page cannot be served: {error}") from None
        yield f"http://{_HOST}:{runner.addresses[0][1]}/{key}/"
    finally:
        await runner.cleanup()


async def _ask_for_key(_: web.Request) -> web.Response:
    raise web.HTTPForbidden(text="Open the whole address that `wordguess demo` printed.")


class _Site:
    def __init__(self, simulation: Simulation, chat: Chat) -> None:
        self._simulation = simulation
        self._chat = chat
        self._sockets: set[web.WebSocketResponse] = set()
        self._files = _static_files()
        self.app = web.Application()
        self.app.add_routes(
            [
                web.get("", self._add_slash),
                web.get("/socket", self._socket),
                web.get("/pictures/{id}", self._picture),
                web.get("/emojis/{name}", self._emoji),
                web.get("/{name:[^/]*}", self._file),
            ]
        )
        self.app.on_shutdown.append(self._close_sockets)

    async def _add_slash(self, request: web.Request) -> web.Response:
        raise web.HTTPFound(f"{request.path}/")

    async def _file(self, request: web.Request) -> web.FileResponse:
        path = self._files.get(request.match_info["name"] or "index.html")
        if path is None:
            raise web.HTTPNotFound
        content_type = _TYPES.get(path.suffix, "font/ttf")
        return web.FileResponse(path, headers=_HEADERS | {"Content-Type": content_type})

    async def _picture(self, request: web.Request) -> web.Response:
        return _png(await self._chat.picture(request.match_info["id"]))

    async def _emoji(self, request: web.Request) -> web.Response:
        return _png(self._chat.emoji(request.match_info["name"]))

    async def _socket(self, request: web.Request) -> web.WebSocketResponse:
        socket = web.WebSocketResponse(compress=False)
        await socket.prepare(request)
        self._sockets.add(socket)
        try:
            await Session(socket, self._simulation, self._chat).run(request.query.get("player"))
        finally:
            self._sockets.discard(socket)
        return socket

    async def _close_sockets(self, _: web.Application) -> None:
        for socket in list(self._sockets):
            await socket.close(code=WSCloseCode.GOING_AWAY)


def _static_files() -> dict[str, Path]:
    page = (Path(__file__).parent / "page").iterdir()
    text_fonts = map(Path, font_roboto.font_files.values())
    files = {path.name: path for path in (*page, *text_fonts)}
    # A browser asks for this one only where the system has no emoji font.
    for path in Path(simcord.__file__).parent.rglob("*emoji*.ttf"):
        files["emoji.ttf"] = path
    return files


def _png(data: bytes | None) -> web.Response:
    if data is None:
        raise web.HTTPNotFound
    headers = {"Cache-Control": "private, max-age=86400"}
    return web.Response(body=data, content_type="image/png", headers=headers)
