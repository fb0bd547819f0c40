"""Answer with text and buttons, without the echo that discord.py asks for.

`send_message` has Discord send the message back, and builds objects from it that nobody here
reads. This is the one place that reaches into discord.py to spare a guess that cost.
"""

from discord import Interaction, InteractionResponseType
from discord.http import Route
from discord.webhook.async_ import async_context

from bot.cogs.support.controls import Rows

_PRIVATE = 1 << 6


async def respond(interaction: Interaction, text: str, rows: Rows, *, privately: bool) -> None:
    kind = InteractionResponseType.channel_message
    route = Route(
        "POST",
        "/interactions/{webhook_id}/{webhook_token}/callback",
        webhook_id=interaction.id,
        webhook_token=interaction.token,
    )
    message = {
        "content": text,
        "components": rows,
        "allowed_mentions": {"parse": []},
        "flags": _PRIVATE if privately else 0,
    }
    # discord.py's own sender, which waits out rate limits and tries again after a 5xx.
    await async_context.get().request(
        route, interaction._session, payload={"type": kind.value, "data": message}
    )
    interaction.response._response_type = kind
