"""One signed JSON array, split over a finished board's buttons: no single id could hold it.

Buttons outlive releases. Append to the array, or give a new layout a new mark and read both.
"""

import base64
import hmac
import json
from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from bot.engine.game.round import Move, Round
from bot.engine.game.rules import Kind, Rules
from bot.engine.words.library import DICTIONARY, Library
from bot.errors import RefusalError
from bot.look import Look, Style
from bot.service.tickets.version1 import read_version1

# Starts each part. A version 1 ticket is base64, so it cannot start like this.
_MARK = "."
_SIGNATURE_LENGTH = 12


class Ticket(NamedTuple):
    round: Round
    """Of its players, only a challenge's setter is kept."""
    look: Look
    own_look: Look | None = None
    """On one player's private copy of a channel's round: the look that they chose."""
    card_id: str = ""
    """An older daily board has none, since its rules name its card."""
    message_id: int = 0
    """That of its card, where known."""
    version: int = 2
    """Version 1 has only one look, which on a private copy is the player's own."""


class Tickets:
    """Signed, so that an altered ticket cannot pass for a result."""

    def __init__(self, key: str, library: Library) -> None:
        self._key = hmac.digest(key.encode(), b"wordguess tickets", "sha256")
        self._library = library

    def write(self, ticket: Ticket, parts: int) -> list[str]:
        round_ = ticket.round
        if not round_.over:
            raise ValueError("a ticket holds the secret, so a live round cannot have one")
        # A host's alphabet would not fit, so it is looked up again by the list's name.
        rules = round_.rules._replace(letters="", capitals="").as_dict()
        fields = [
            [int(value) if isinstance(value, bool) else value for value in rules.values()],
            "".join((*round_.secrets, *round_.guesses)),
            min(round_.hints_used, 999),
            int(round_.gave_up),
            round_.starter if round_.rules.kind is Kind.CHALLENGE else 0,
            [[look.style, int(look.contrast)] for look in (ticket.look, ticket.own_look) if look],
            ticket.card_id,
            ticket.message_id,
        ]
        body = json.dumps(fields, separators=(",", ":"), ensure_ascii=False)
        text = self._signature(body) + body
        size = ceil(len(text) / parts)
        return [_MARK + text[size * part : size * (part + 1)] for part in range(parts)]

    def read(self, pressed: str, payloads: Sequence[str]) -> Ticket:
        """`payloads` are those of all the message's buttons, in order."""
        if not pressed.startswith(_MARK):
            round_, look = read_version1(pressed, self._key, (*self._library.names, DICTIONARY))
            return Ticket(round_, look, version=1)
        text = "".join(part[1:] for part in payloads if part.startswith(_MARK))
        signature, body = text[:_SIGNATURE_LENGTH], text[_SIGNATURE_LENGTH:]
        if not (signature.isascii() and hmac.compare_digest(self._signature(body), signature)):
            raise RefusalError("outdated")
        values, letters, hints_used, gave_up, starter, looks, card_id, *rest = json.loads(body)
        rules = self._read_rules(values, letters)
        words = [letters[at : at + rules.length] for at in range(0, len(letters), rules.length)]
        secret, *others = words[: rules.mode.boards]
        moves = tuple(Move(word, 0) for word in words[rules.mode.boards :])
        round_ = Round(secret, rules, starter, moves, hints_used, bool(gave_up), tuple(others))
        look, *own = (Look(Style(style), bool(contrast)) for style, contrast in looks)
        return Ticket(round_, look, own[0] if own else None, card_id, rest[0] if rest else 0)

    def _read_rules(self, values: Sequence[object], letters: str) -> Rules:
        pairs = zip(Rules().as_dict().items(), values, strict=False)
        rules = Rules.from_dict(
            {
                name: bool(value) if isinstance(usual, bool) else value
                for (name, usual), value in pairs
            }
        )
        if rules.language:
            return rules
        own = self._library.host_lists.get(rules.list_name)
        if own and own.alphabet.holds(letters):
            return rules._replace(letters=own.alphabet.letters, capitals=own.alphabet.capitals)
        return rules._replace(letters="".join(sorted(set(letters))))

    def _signature(self, body: str) -> str:
        digest = hmac.digest(self._key, body.encode(errors="replace"), "sha256")
        return base64.urlsafe_b64encode(digest).decode()[:_SIGNATURE_LENGTH]
