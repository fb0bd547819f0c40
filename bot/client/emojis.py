"""Upload the board's tiles as application emojis. Until they are there, boards use the grid."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Sequence
from http import HTTPStatus

import aiohttp
from discord import Client, HTTPException

from bot.cogs.ui.causes import cause_of
from bot.config.settings import Settings
from bot.present.drawing.tile import draw_emoji
from bot.present.tiles import Tile, Tiles, every_tile

log = logging.getLogger(__name__)

FIRST_WAIT = 5.0
MAX_WAIT = 600.0


async def upload_tiles(
    bot: Client, settings: Settings, tiles: Tiles, sleep: Callable[[float], Awaitable[object]]
) -> None:
    """Fill `tiles`, and return once all are there or Discord has refused one.

    Discord's own list is the record of what is uploaded, so a restart resumes from it. Processes
    share that list: the one with shard 0 uploads, and the others read it until it is complete.
    """
    wanted = every_tile(settings.game.look.contrast)
    uploads = settings.discord.shard_ids is None or 0 in settings.discord.shard_ids
    wait, missing = FIRST_WAIT, len(wanted)
    while True:
        try:
            await read_uploaded(bot, tiles)
            if uploads:
                await _upload_missing(bot, tiles, wanted)
        except HTTPException as error:
            if error.status != HTTPStatus.TOO_MANY_REQUESTS and error.status < 500:
                log.warning(
                    "Discord refused the tiles (%s). Boards that lack theirs use the grid, and "
                    "the next start tries again.",
                    cause_of(error),
                )
                return
            log.info("The tiles wait after HTTP %d.", error.status)
        except (aiohttp.ClientError, OSError) as error:
            # Only the type, since an error's text can quote the request.
            log.info("The tiles wait after a %s.", type(error).__name__)
        before, missing = missing, sum(not tiles.has(tile) for tile in wanted)
        if not missing:
            return
        if missing < before:
            wait = FIRST_WAIT
        await sleep(wait)
        wait = min(2 * wait, MAX_WAIT)


async def read_uploaded(bot: Client, tiles: Tiles) -> None:
    for emoji in await bot.fetch_application_emojis():
        tiles.add(emoji.name, emoji.id)


async def _upload_missing(bot: Client, tiles: Tiles, wanted: Sequence[Tile]) -> None:
    missing = [tile for tile in wanted if not tiles.has(tile)]
    if not missing:
        return
    log.info("Uploading %d tiles. Boards use the grid until theirs are ready.", len(missing))
    for tile in missing:
        if not tiles.has(tile):
            await _upload(bot, tiles, tile)
    log.info("The tiles are ready.")


async def _upload(bot: Client, tiles: Tiles, tile: Tile) -> None:
    image = await asyncio.to_thread(draw_emoji, tile)
    try:
        emoji = await bot.create_application_emoji(name=tile.name, image=image)
    except HTTPException as error:
        # The name may be taken: by another process, or by a try of ours whose reply was lost.
        if error.status == HTTPStatus.BAD_REQUEST:
            await read_uploaded(bot, tiles)
        if not tiles.has(tile):
            raise
    else:
        tiles.add(emoji.name, emoji.id)
