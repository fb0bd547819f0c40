"""The channels that Discord knows, and what the bot's own token may do in each."""

from tests.standin.errors import ApiError
from tests.standin.world import Channel, Permission, Server


class Channels:
    def __init__(self, servers: list[Server]) -> None:
        self._servers = servers
        self._known: dict[int, Channel] = {}
        self._deleted: set[int] = set()

    def update(self, channel: Channel) -> None:
        """From now on it has these settings. An interaction in it does the same."""
        self._known[channel.id] = channel

    def delete(self, channel: Channel) -> None:
        self._deleted.add(channel.id)

    def visible(self, channel_id: str) -> Channel:
        channel = self._known.get(int(channel_id))
        if channel is None or self._deleted & {channel.id, channel.parent_id}:
            raise ApiError(404, 10003, "Unknown Channel")
        is_member = channel.server_id is None or any(
            server.id == channel.server_id for server in self._servers
        )
        may_view = Permission.VIEW_CHANNEL in channel.app_permissions
        if channel.by_user_install or not (is_member and may_view):
            raise ApiError(403, 50001, "Missing Access")
        return channel

    def writable(self, channel_id: str, *, with_files: bool) -> Channel:
        channel = self.visible(channel_id)
        needed = Permission.SEND_IN_THREADS if channel.is_thread else Permission.SEND_MESSAGES
        if with_files:
            needed |= Permission.ATTACH_FILES
        if needed not in channel.app_permissions:
            raise ApiError(403, 50013, "Missing Permissions")
        return channel
