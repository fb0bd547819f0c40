"""The stand-in as a whole: the API and the gateway on one loopback port."""

import socket

from aiohttp import web

from tests.standin import payloads
from tests.standin.api import PREFIX, Api, SchemaCheck
from tests.standin.exchange import Exchange
from tests.standin.gateway import Gateway
from tests.standin.messages import Messages
from tests.standin.world import Channel, ChannelType, Clock, Json, Server, new_id, shard_of


class StandIn:
    """Its port is reserved from the start, and refuses connections until `open`."""

    def __init__(self, schema: SchemaCheck | None = None) -> None:
        self._socket = socket.socket()
        self._socket.bind(("127.0.0.1", 0))
        address = f"127.0.0.1:{self._socket.getsockname()[1]}"
        self.api_url = f"http://{address}{PREFIX}"
        self.servers: list[Server] = []
        self.violations: list[str] = []
        self.gateway = Gateway(f"ws://{address}/", self.servers, self.violations)
        self.clock = Clock()
        self.messages = Messages(self.clock, self.servers)
        self.api = Api(self.gateway.url, self.servers, self.messages, self.violations, schema)
        site = web.Application(client_max_size=2**25)
        site.add_routes([web.get("/", self.gateway.serve), *self.api.routes()])
        self._runner = web.AppRunner(site, access_log=None, shutdown_timeout=0.05)

    async def open(self) -> None:
        await self._runner.setup()
        await web.SockSite(self._runner, self._socket, backlog=1024).start()

    async def close(self) -> None:
        for link in self.gateway.links:
            link.cut()
        await self._runner.cleanup()
        self._socket.close()

    def is_quiet(self) -> bool:
        """Whether all that a bot sent before it died has been dealt with."""
        return not (self.api.in_flight or (self._runner.server and self._runner.server.connections))

    def add_server(self, channels: int = 1, *, shard: int = 0, shard_count: int = 1) -> Server:
        """A server that the bot is in. Add it before the bot connects, or `announce` it."""
        server_id = next(each for each in iter(new_id, 0) if shard_of(each, shard_count) == shard)
        made = (Channel(new_id(), ChannelType.TEXT, server_id) for _ in range(channels))
        server = Server(server_id, tuple(made))
        self._join(server)
        return server

    def _join(self, server: Server) -> None:
        self.servers.append(server)
        for channel in server.channels:
            self.change_channel(channel)

    def change_channel(self, channel: Channel) -> None:
        """Give a channel these settings, such as the bot's permissions. The bot is not told."""
        self.messages.channels.update(channel)

    def announce(self, server: Server) -> None:
        self.gateway.dispatch(server.id, "GUILD_CREATE", payloads.server(server))

    def invite(self, server: Server) -> None:
        """Unlike a server that comes back from an outage, a new one has no `unavailable`."""
        joined = payloads.server(server)
        del joined["unavailable"]
        self._join(server)
        self.gateway.dispatch(server.id, "GUILD_CREATE", joined)

    def remove_server(self, server: Server) -> None:
        self.servers.remove(server)
        self.gateway.dispatch(server.id, "GUILD_DELETE", {"id": str(server.id)})

    def make_unavailable(self, server: Server) -> None:
        outage = {"id": str(server.id), "unavailable": True}
        self.gateway.dispatch(server.id, "GUILD_DELETE", outage)

    def delete_channel(self, channel: Channel) -> None:
        self.messages.channels.delete(channel)
        event = "THREAD_DELETE" if channel.is_thread else "CHANNEL_DELETE"
        self.gateway.dispatch(channel.server_id, event, payloads.channel(channel))

    def interact(self, channel: Channel, event: Json) -> Exchange:
        exchange = self.api.exchanges[event["token"]] = Exchange(channel, event, self.messages)
        self.deliver(exchange)
        return exchange

    def deliver(self, exchange: Exchange) -> None:
        self.gateway.dispatch(exchange.channel.server_id, "INTERACTION_CREATE", exchange.event)

    def forget(self, exchange: Exchange) -> None:
        """Keeps a long run from filling the stand-in's own memory. Its reply can be deleted."""
        del self.api.exchanges[exchange.event["token"]]
        self.api.forgotten.add(hash(exchange.event["token"]))
        for message in exchange.created:
            self.messages.delete(message)
