"""All that a board is made from."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import NamedTuple

from bot.engine.game.round import Round
from bot.look import Look
from bot.present.markup import Markup
from bot.present.tiles import Tiles

MAX_CLUE = 100


class BoardView(NamedTuple):
    round: Round
    look: Look
    names: Mapping[int, str] = MappingProxyType({})
    """Raw display names by user id. A player may be missing."""
    spellings: tuple[str, ...] = ()
    """The secrets with their accents, once the round is over."""
    definitions: tuple[str | None, ...] = ()
    clue: str = ""
    """What a challenge's setter typed."""
    tiles: Tiles | None = None
    is_out_of_time: bool = False
    """Its race closed before it was finished."""
    is_foreign: bool = False
    """The words are not in the reader's language."""

    def name(self, player: int, markup: Markup) -> str:
        """Empty for an unknown player, and on a private board."""
        if self.round.rules.private or player not in self.names:
            return ""
        return markup.name(self.names[player])

    @property
    def answers(self) -> tuple[str, ...]:
        """The secrets as they are revealed."""
        return tuple(map(self.round.rules.alphabet.upper, self.spellings or self.round.secrets))
