"""Discord's gateway: sessions on shards, which can be dropped, resumed and invalidated."""

import asyncio
import json
import zlib
from collections import deque
from contextlib import suppress
from enum import IntEnum

from aiohttp import WSMsgType, web

from tests.standin import payloads
from tests.standin.world import APPLICATION_ID, TOKEN, Json, Server, new_id, shard_of

_PRIVILEGED_INTENTS = 1 << 1 | 1 << 8 | 1 << 15
_EVENTS_KEPT_FOR_A_RESUME = 1000


class Op(IntEnum):
    DISPATCH = 0
    HEARTBEAT = 1
    IDENTIFY = 2
    RESUME = 6
    RECONNECT = 7
    INVALID_SESSION = 9
    HELLO = 10
    HEARTBEAT_ACK = 11


class Link:
    """One WebSocket. What is sent goes out in order, compressed if the client asked for that."""

    def __init__(self, request: web.Request, socket: web.WebSocketResponse) -> None:
        self.socket = socket
        self._transport = request.transport
        self._zlib = zlib.compressobj(1) if request.query.get("compress") == "zlib-stream" else None
        self._outbox: asyncio.Queue[str] = asyncio.Queue()

    def send(self, op: Op, data: object = None) -> None:
        self.send_text(json.dumps({"op": op, "d": data, "s": None, "t": None}))

    def send_text(self, text: str) -> None:
        self._outbox.put_nowait(text)

    def cut(self) -> None:
        if self._transport:
            self._transport.abort()

    def go_deaf(self) -> None:
        if self._transport:
            self._transport.pause_reading()

    async def write_forever(self) -> None:
        with suppress(ConnectionError):
            while True:
                text = await self._outbox.get()
                if self._zlib is None:
                    await self.socket.send_str(text)
                else:
                    packed = self._zlib.compress(text.encode())
                    await self.socket.send_bytes(packed + self._zlib.flush(zlib.Z_SYNC_FLUSH))


class Session:
    def __init__(self, shard: int, shard_count: int, link: Link) -> None:
        self.id = f"session-{new_id()}"
        self.shard = shard
        self.shard_count = shard_count
        self.link: Link | None = link
        self._sequence = 0
        self._recent: deque[tuple[int, str]] = deque(maxlen=_EVENTS_KEPT_FOR_A_RESUME)

    def hears(self, server_id: int | None) -> bool:
        return shard_of(server_id, self.shard_count) == self.shard

    def dispatch(self, event: str, data: Json) -> None:
        self._sequence += 1
        text = json.dumps({"op": Op.DISPATCH, "t": event, "s": self._sequence, "d": data})
        self._recent.append((self._sequence, text))
        if self.link:
            self.link.send_text(text)

    def resume(self, link: Link, last_seen: int) -> None:
        self.link = link
        for sequence, text in self._recent:
            if sequence > last_seen:
                link.send_text(text)
        self.dispatch("RESUMED", {})


class Gateway:
    def __init__(self, url: str, servers: list[Server], violations: list[str]) -> None:
        self.url = url
        self.sessions: dict[int, Session] = {}
        """The latest of each shard."""
        self._earlier: list[Session] = []
        """Sessions that were still connected when their shard got another. They hear it all too."""
        self.identifies: list[tuple[int, int]] = []
        """The shard and the shard count of each new session."""
        self.resumes = 0
        self.outages: deque[str] = deque()
        """For each coming connection, "refuse" it, or accept it and "hang up"."""
        self.close_code_on_identify: int | None = None
        self.is_greeting = asyncio.Event()
        self.is_greeting.set()
        self.links: set[Link] = set()
        self._servers = servers
        self._violations = violations

    def dispatch(self, server_id: int | None, event: str, data: Json) -> None:
        self._earlier = [session for session in self._earlier if session.link]
        sessions = [*self._earlier, *self.sessions.values()]
        hearing = [session for session in sessions if session.hears(server_id)]
        if not hearing:
            raise LookupError(f"no shard hears from server {server_id}")
        for session in hearing:
            session.dispatch(event, data)

    def link(self, shard: int = 0) -> Link:
        link = self.sessions[shard].link
        assert link, f"shard {shard} is not connected"
        return link

    def invalidate(self, shard: int = 0) -> None:
        self.link(shard).send(Op.INVALID_SESSION, False)
        del self.sessions[shard]

    async def serve(self, request: web.Request) -> web.StreamResponse:
        outage = self.outages.popleft() if self.outages else None
        if outage == "refuse":
            return web.Response(status=503)
        socket = web.WebSocketResponse(compress=False)
        await socket.prepare(request)
        if outage == "hang up":
            await socket.close(code=1001)
            return socket
        link = Link(request, socket)
        self.links.add(link)
        writer = asyncio.create_task(link.write_forever())
        try:
            await self.is_greeting.wait()
            link.send(Op.HELLO, {"heartbeat_interval": 41_250})
            async for frame in socket:
                if frame.type is WSMsgType.TEXT:
                    await self._receive(link, json.loads(frame.data))
        finally:
            writer.cancel()
            self.links.discard(link)
            for session in (*self._earlier, *self.sessions.values()):
                if session.link is link:
                    session.link = None
        return socket

    async def _receive(self, link: Link, message: Json) -> None:
        op, data = message["op"], message["d"]
        if op == Op.HEARTBEAT:
            link.send(Op.HEARTBEAT_ACK)
        elif op not in (Op.IDENTIFY, Op.RESUME):
            await self._violate(link, 4001, f"gateway opcode {op} is not expected")
        elif data["token"] != TOKEN:
            await link.socket.close(code=4004)
        elif op == Op.IDENTIFY:
            await self._identify(link, data)
        else:
            self._resume(link, data)

    async def _identify(self, link: Link, data: Json) -> None:
        shard, shard_count = data.get("shard", (0, 1))
        if self.close_code_on_identify:
            await link.socket.close(code=self.close_code_on_identify)
        elif data["intents"] & _PRIVILEGED_INTENTS:
            await self._violate(link, 4014, "a privileged intent was asked for")
        elif not 0 <= shard < shard_count:
            await self._violate(link, 4010, f"there is no shard {shard} of {shard_count}")
        else:
            self._begin(Session(shard, shard_count, link))

    def _begin(self, session: Session) -> None:
        self.identifies.append((session.shard, session.shard_count))
        before = list(self.sessions.values())
        self.sessions = {
            shard: other
            for shard, other in self.sessions.items()
            if other.shard_count == session.shard_count
        } | {session.shard: session}
        self._earlier += [each for each in before if each not in self.sessions.values()]
        own = [server for server in self._servers if session.hears(server.id)]
        ready = {
            "v": 10,
            "user": payloads.user(APPLICATION_ID),
            "guilds": [{"id": str(server.id), "unavailable": True} for server in own],
            "session_id": session.id,
            "resume_gateway_url": self.url,
            "shard": [session.shard, session.shard_count],
            "application": {"id": str(APPLICATION_ID), "flags": 0},
        }
        session.dispatch("READY", ready)
        for server in own:
            session.dispatch("GUILD_CREATE", payloads.server(server))

    def _resume(self, link: Link, data: Json) -> None:
        for session in self.sessions.values():
            if session.id == data["session_id"]:
                self.resumes += 1
                session.resume(link, data["seq"])
                return
        link.send(Op.INVALID_SESSION, False)

    async def _violate(self, link: Link, code: int, rule: str) -> None:
        self._violations.append(rule)
        await link.socket.close(code=code)
