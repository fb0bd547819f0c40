"""The look that each player last chose. It is in memory only, so a restart loses it."""

from cachetools import LRUCache

from bot.look import Look
from bot.storage.saved import SavedRound

MAX_PLAYERS = 20_000


class Looks:
    def __init__(self, usual: Look) -> None:
        self._usual = usual
        self._chosen = LRUCache[int, tuple[str | None, bool | None]](MAX_PLAYERS)

    def of(self, user_id: int, base: Look | None = None) -> Look:
        """What the player chose, on top of a round's look or else the host's."""
        return (base or self._usual).changed(*self._chosen.get(user_id, (None, None)))

    def choose(self, user_id: int, style: str | None, contrast: bool | None) -> Look:
        """Remember a command's options. One that was left out keeps its earlier choice."""
        if style is not None or contrast is not None:
            old_style, old_contrast = self._chosen.get(user_id, (None, None))
            self._chosen[user_id] = (
                style or old_style,
                old_contrast if contrast is None else contrast,
            )
        return self.of(user_id)

    def applied(self, user_id: int, saved: SavedRound) -> SavedRound:
        """A private board takes its player's look. Of the channel's, they get a copy in it."""
        look = self.of(user_id, saved.look_of(user_id))
        if look == saved.look_of(user_id):
            return saved
        if saved.owner_id:
            return saved._replace(look=look)
        looks = {**saved.own_looks, user_id: look}
        if look == saved.look:
            del looks[user_id]
        return saved._replace(own_looks=looks)

    def forget(self, user_id: int) -> None:
        self._chosen.pop(user_id, None)
