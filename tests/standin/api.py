"""Discord's HTTP API: the routes that a bot of interactions needs, and failures on demand."""

import asyncio
import json
from collections import Counter, defaultdict, deque
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from enum import Enum
from functools import reduce
from math import inf
from typing import Any, TypeAlias

from aiohttp import BodyPartReader, web

from tests.standin import payloads
from tests.standin.commands import Commands
from tests.standin.errors import ApiError, RateLimitError, ViolationError, require
from tests.standin.exchange import Exchange
from tests.standin.faults import Drop, Failure, Fault, Held, Late
from tests.standin.messages import Messages
from tests.standin.world import APPLICATION_ID, TOKEN, Json, Server

PREFIX = "/api/v10"
SchemaCheck: TypeAlias = Callable[[str, str, Iterable[str], Any], None]
"""Given the method, the path's template, the query's keys and the body, raises a violation."""


class Route(Enum):
    """Each path is spelled as in Discord's schema."""

    USER = "GET /users/@me"
    APPLICATION = "GET /oauth2/applications/@me"
    GATEWAY = "GET /gateway/bot"
    COMMANDS = "GET /applications/{application_id}/commands"
    REGISTER = "PUT /applications/{application_id}/commands"
    SERVER_COMMANDS = "GET /applications/{application_id}/guilds/{guild_id}/commands"
    REGISTER_IN_SERVER = "PUT /applications/{application_id}/guilds/{guild_id}/commands"
    CALLBACK = "POST /interactions/{interaction_id}/{interaction_token}/callback"
    ORIGINAL = "GET /webhooks/{webhook_id}/{webhook_token}/messages/@original"
    EDIT = "PATCH /webhooks/{webhook_id}/{webhook_token}/messages/@original"
    DELETE = "DELETE /webhooks/{webhook_id}/{webhook_token}/messages/@original"
    FOLLOW_UP = "POST /webhooks/{webhook_id}/{webhook_token}"
    EDIT_BY_ID = "PATCH /webhooks/{webhook_id}/{webhook_token}/messages/{message_id}"
    DELETE_BY_ID = "DELETE /webhooks/{webhook_id}/{webhook_token}/messages/{message_id}"
    CHANNEL = "GET /channels/{channel_id}"
    POST_IN_CHANNEL = "POST /channels/{channel_id}/messages"
    EDIT_IN_CHANNEL = "PATCH /channels/{channel_id}/messages/{message_id}"
    DELETE_IN_CHANNEL = "DELETE /channels/{channel_id}/messages/{message_id}"
    EMOJIS = "GET /applications/{application_id}/emojis"
    ADD_EMOJI = "POST /applications/{application_id}/emojis"
    DELETE_EMOJI = "DELETE /applications/{application_id}/emojis/{emoji_id}"


class Api:
    def __init__(
        self,
        gateway_url: str,
        servers: list[Server],
        messages: Messages,
        violations: list[str],
        schema: SchemaCheck | None,
    ) -> None:
        self.commands = Commands()
        self.emojis = messages.emojis
        self.exchanges: dict[str, Exchange] = {}
        """By token."""
        self.forgotten: set[int] = set()
        """The hashes of tokens whose exchanges were dropped to save memory."""
        self.requests: Counter[Route] = Counter()
        self.in_flight = 0
        """Requests not yet answered. A late one may take effect after its sender has died."""
        self.deadline = inf
        """Seconds for an acknowledgement. Discord's three would make every test one of speed."""
        self.global_limit = 50
        """Requests in any one second with the bot's token. An interaction's do not count."""
        self.over_global_limit = 0
        """Requests that were turned down for it. `requests` leaves them out."""
        self._counted: deque[float] = deque()
        self.portal: Json = {}
        """Fields of the application that a host has changed in the developer portal."""
        self.recommended_shards = 1
        self.session_limit = {"total": 1000, "remaining": 1000, "reset_after": 0}
        self.random_fault: Callable[[], Fault | None] = lambda: None
        """Asked at each reply, post, edit or deletion for which `fail` has set nothing."""
        self._faults: defaultdict[Route, deque[Fault | None]] = defaultdict(deque)
        self._held: dict[Route, asyncio.Event] = {}
        self._gateway_url = gateway_url
        self._servers = servers
        self._messages = messages
        self._violations = violations
        self._schema = schema

    def fail(self, route: Route, *faults: Fault | None) -> None:
        """Meet the route's next requests with these. None lets one through."""
        self._faults[route] += faults

    @contextmanager
    def holding(self, route: Route) -> Iterator[Callable[[], None]]:
        """Count the route's requests, but keep them waiting. Gives a way to let go early."""
        self._held[route] = asyncio.Event()
        try:
            yield self._held[route].set
        finally:
            self._held.pop(route).set()

    def routes(self) -> list[web.RouteDef]:
        known = [self._define(route) for route in Route]
        return [*known, web.route("*", PREFIX + "/{rest:.*}", self._unknown)]

    def _define(self, route: Route) -> web.RouteDef:
        method, path = route.value.split()

        async def handler(request: web.Request) -> web.Response:
            self.in_flight += 1
            try:
                return await self._handle(route, path, request)
            finally:
                self.in_flight -= 1

        return web.route(method, PREFIX + path, handler)

    async def _unknown(self, request: web.Request) -> web.Response:
        self._violations.append(f"{request.method} {request.path} is not expected")
        return _respond({"message": "404: Not Found", "code": 0}, 404)

    async def _handle(self, route: Route, path: str, request: web.Request) -> web.Response:
        try:
            body, files = await _read(request)
            if not _token_of(request):
                self._count_globally()
            self.requests[route] += 1
            if route in self._held:
                await self._held[route].wait()
            require("%" not in request.raw_path.partition("?")[0], "a path needs no escapes")
            if self._schema:
                self._schema(request.method, path, request.query, body)
            return await self._meet(
                self._next_fault(route, request),
                request,
                lambda: self._answer(route, request, body, files),
            )
        except RateLimitError as error:
            wait = {"retry_after": error.retry_after, "global": error.is_global}
            return _respond({"message": str(error), "code": error.code} | wait, error.status)
        except ApiError as error:
            if isinstance(error, ViolationError):
                self._violations.append(f"{route.value}: {error}")
            return _respond({"message": str(error), "code": error.code}, error.status)
        except ConnectionError:
            return web.Response(status=400)  # The connection is gone, so nobody reads this.

    def _count_globally(self) -> None:
        since = self._messages.clock() - 1
        while self._counted and self._counted[0] <= since:
            self._counted.popleft()
        if len(self._counted) >= self.global_limit:
            self.over_global_limit += 1
            raise RateLimitError(self._counted[0] - since, is_global=True)
        self._counted.append(since + 1)

    def _next_fault(self, route: Route, request: web.Request) -> Fault | None:
        if self._faults[route]:
            return self._faults[route].popleft()
        is_reply = _token_of(request) or "channel_id" in request.match_info
        return self.random_fault() if is_reply else None

    async def _meet(
        self, fault: Fault | None, request: web.Request, carry_out: Callable[[], object]
    ) -> web.Response:
        if fault is None:
            return _respond(carry_out())
        early = carry_out() if fault.takes_effect else None
        if isinstance(fault, Late | Held):
            await fault.wait()
            return _respond(early if fault.takes_effect else carry_out())
        if fault.takes_effect and (exchange := self.exchanges.get(_token_of(request))):
            exchange.answer_was_lost = True
        if isinstance(fault, Drop):
            if request.transport:
                request.transport.abort()
            raise ConnectionResetError
        return _failed(fault)

    def _answer(
        self, route: Route, request: web.Request, body: Any, files: Mapping[str, bytes]
    ) -> object:
        parts = request.match_info
        named = parts.get("application_id") or parts.get("webhook_id")
        require(named in (None, str(APPLICATION_ID)), "another application's id")
        if _token_of(request):
            return self._answer_by_token(route, request, body, files)
        if request.headers.get("Authorization") != f"Bot {TOKEN}":
            raise ApiError(401, 0, "401: Unauthorized")
        if "channel_id" in parts:
            return self._answer_in_channel(route, parts, body, files)
        if route is Route.EMOJIS:
            return {"items": list(self.emojis.stored.values())}
        if route is Route.ADD_EMOJI:
            return self.emojis.add(body)
        if route is Route.DELETE_EMOJI:
            self.emojis.delete(parts["emoji_id"])
            return None
        if route is Route.USER:
            return payloads.user(APPLICATION_ID)
        if route is Route.APPLICATION:
            return payloads.application(self.commands.install_types) | self.portal
        if route is Route.GATEWAY:
            return {
                "url": self._gateway_url,
                "shards": self.recommended_shards,
                "session_start_limit": self.session_limit | {"max_concurrency": 1},
            }
        server_id = int(parts["guild_id"]) if "guild_id" in parts else None
        if server_id and all(server.id != server_id for server in self._servers):
            raise ApiError(403, 50001, "Missing Access")
        if request.method == "PUT":
            return self.commands.overwrite(server_id, body)
        translated = _is_on(request, "with_localizations")
        return self.commands.listed(server_id, with_localizations=translated)

    def _answer_in_channel(
        self, route: Route, parts: Mapping[str, str], body: Any, files: Mapping[str, bytes]
    ) -> object:
        messages, channel_id = self._messages, parts["channel_id"]
        if route is Route.CHANNEL:
            return payloads.channel(messages.channels.visible(channel_id))
        if route is Route.DELETE_IN_CHANNEL:
            messages.delete(messages.find_as_bot(channel_id, parts["message_id"]))
            return None
        require("allowed_mentions" in body, "without allowed_mentions, all are allowed")
        if route is Route.POST_IN_CHANNEL:
            return messages.post_as_bot(channel_id, body, files)
        return messages.edit_as_bot(channel_id, parts["message_id"], body, files)

    def _answer_by_token(
        self, route: Route, request: web.Request, body: Any, files: Mapping[str, bytes]
    ) -> object:
        token, parts = _token_of(request), request.match_info
        if request.method == "DELETE" and hash(token) in self.forgotten:
            return None
        if token not in self.exchanges:
            raise ViolationError("Invalid Webhook Token", 50027, 401)
        exchange = self.exchanges[token]
        if route is Route.CALLBACK:
            require(parts["interaction_id"] == exchange.event["id"], "another interaction's id")
            receipt = exchange.acknowledge(body, files, self.deadline)
            return receipt if _is_on(request, "with_response") else None
        if route is Route.FOLLOW_UP:
            return exchange.follow_up(body, files)
        message = exchange.find(parts.get("message_id"))
        if request.method == "DELETE":
            self._messages.delete(message)
            return None
        return exchange.edit(message, body, files) if request.method == "PATCH" else message.message


def _token_of(request: web.Request) -> str:
    parts = request.match_info
    return parts.get("interaction_token") or parts.get("webhook_token") or ""


def _is_on(request: web.Request, parameter: str) -> bool:
    return request.query.get(parameter) in ("1", "true", "True")


async def _read(request: web.Request) -> tuple[Any, dict[str, bytes]]:
    if not request.body_exists:
        return None, {}
    if request.content_type == "application/json":
        return json.loads(await request.read()), {}
    require(request.content_type == "multipart/form-data", "a body is JSON or a form with files")
    parts = {}
    async for part in await request.multipart():
        assert isinstance(part, BodyPartReader)
        parts[str(part.name)] = bytes(await part.read())
    return json.loads(parts.pop("payload_json")), parts


def _failed(failure: Failure) -> web.Response:
    body: Json = {"message": "A failure that the test asked for", "code": failure.code}
    if failure.fields:
        errors: Json = body.setdefault("errors", {})
        for path, complaint in failure.fields.items():
            field = reduce(lambda parent, key: parent.setdefault(key, {}), path.split("."), errors)
            field["_errors"] = [{"code": "BASE_TYPE_INVALID", "message": complaint}]
    if failure.status == 429:
        body |= {"retry_after": failure.retry_after, "global": failure.is_global}
    return _respond(body, failure.status)


def _respond(body: object, status: int = 200) -> web.Response:
    if body is None:
        return web.Response(status=204)
    # discord.py wants exactly this type, and takes a 429 without Via for a ban.
    headers = {"Content-Type": "application/json", "Via": "1.1 stand-in"}
    return web.Response(body=json.dumps(body).encode(), status=status, headers=headers)
