"""Forms that were refused, as they were filled in. That is too long for a button's id."""

import secrets
from collections.abc import Callable

from cachetools import TTLCache

from bot.present.screen import Form

DRAFT_SECONDS = 15 * 60
MAX_DRAFTS = 1000


class Drafts:
    """A submitted form may not open another, so its refusal has a button that holds a key."""

    def __init__(self, clock: Callable[[], float]) -> None:
        self._forms = TTLCache[tuple[int, str], Form](MAX_DRAFTS, DRAFT_SECONDS, clock)

    def keep(self, user_id: int, form: Form) -> str:
        key = secrets.token_hex(8)
        self._forms[user_id, key] = form
        return key

    def get(self, user_id: int, key: str) -> Form | None:
        """None after a restart, or once the draft has expired."""
        return self._forms.get((user_id, key))

    def forget(self, user_id: int) -> None:
        for key in [key for key in self._forms if key[0] == user_id]:
            self._forms.pop(key, None)
