"""Recognize a player after /forget, for fair play, without holding who they are."""

import hmac
import secrets
from collections.abc import Callable
from typing import NamedTuple

from cachetools import TLRUCache

MAX_MARKS = 100_000


class _Scope(NamedTuple):
    hashes: set[bytes]
    until: float


class Marks:
    """Keyed hashes of users' ids, by scope: a round, a card or a list of words.

    The key is random and in memory only, and one user has a different hash in each scope.
    Past the bound, the scope used longest ago goes.
    """

    def __init__(self, clock: Callable[[], float]) -> None:
        self._key = secrets.token_bytes(32)
        self._scopes = TLRUCache[str, _Scope](
            MAX_MARKS,
            lambda _name, scope, _now: scope.until,
            clock,
            getsizeof=lambda scope: len(scope.hashes),
        )

    def add(self, scope: str, user_id: int, until: float) -> None:
        """A scope lasts until the latest time given for any of its marks."""
        hashes, before = self._scopes.get(scope) or (set(), until)
        if len(hashes) < MAX_MARKS:
            hashes.add(self._hash(scope, user_id))
            self._scopes[scope] = _Scope(hashes, max(until, before))

    def has(self, scope: str, user_id: int) -> bool:
        found = self._scopes.get(scope)
        return bool(found and self._hash(scope, user_id) in found.hashes)

    def drop(self, scope: str) -> None:
        self._scopes.pop(scope, None)

    def expire(self) -> None:
        """Free the scopes whose time is up. Until then they only count as absent."""
        self._scopes.expire()

    def _hash(self, scope: str, user_id: int) -> bytes:
        return hmac.digest(self._key, f"{scope} {user_id}".encode(), "sha256")[:12]
