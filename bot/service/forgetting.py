"""Take a user out of everything that the process holds."""

from typing import NamedTuple

from bot.engine.game.round import Move
from bot.engine.game.rules import Players
from bot.service.rounds import Rounds
from bot.storage.saved import CardKey, SavedRound
from bot.storage.store import Store


class Forgotten(NamedTuple):
    deleted: int
    """Rounds that were theirs alone."""
    edited: list[SavedRound]
    """Shared rounds, which go on without their name."""
    cards: list[CardKey]


async def forget(store: Store, rounds: Rounds, user_id: int) -> Forgotten:
    cards = await store.leave_cards(user_id)
    deleted, edited = 0, []
    for found in await store.rounds_with(user_id):
        rounds.remember_setter(user_id, found)
        saved: SavedRound | None = found
        while saved:
            if _is_theirs_alone(saved, user_id):
                await store.rounds.delete(saved.id)
                deleted += 1
                break
            if stored := await store.rounds.update(_without(saved, user_id)):
                edited.append(stored)
                break
            saved = await store.rounds.get(saved.id)
    await store.empty_log()
    return Forgotten(deleted, edited, cards)


def _is_theirs_alone(saved: SavedRound, user_id: int) -> bool:
    round_ = saved.round
    # The id of a direct message's channel would still point to them.
    is_direct = not saved.place.guild_id and all(move.player == user_id for move in round_.moves)
    is_solo = round_.rules.private or round_.rules.players is Players.ME or is_direct
    return round_.starter == user_id and is_solo


def _without(saved: SavedRound, user_id: int) -> SavedRound:
    round_ = saved.round
    is_starter = round_.starter == user_id
    moves = tuple(Move(word, 0 if player == user_id else player) for word, player in round_.moves)
    return saved._replace(
        round=round_._replace(moves=moves, starter=0 if is_starter else round_.starter),
        names={key: name for key, name in saved.names.items() if key != user_id},
        own_looks={key: look for key, look in saved.own_looks.items() if key != user_id},
        clue="" if is_starter else saved.clue,
    )
