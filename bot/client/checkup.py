"""`wordguess check --online`: what Discord says of the application. It only reads."""

from discord import Forbidden

from bot.client.bot import WordguessBot
from bot.client.connection import has_sessions_for
from bot.client.portal import Finding, invite_link, portal_findings, portal_page
from bot.client.registration import where
from bot.client.visit import logged_in, scratch_app
from bot.config.settings import Settings
from bot.engine.words.library import Library
from bot.present.tiles import every_tile

MAX_EMOJIS = 2000


class _Reader(WordguessBot):
    async def setup_hook(self) -> None:
        await self.add_commands()
        self.registrar.arrange_tree()


async def ask_discord(settings: Settings, library: Library) -> list[Finding]:
    async with scratch_app(settings, library) as app:
        bot = _Reader(app)
        async with logged_in(bot, settings.discord):
            assert bot.user
            assert bot.application
            return [
                Finding("Bot", bot.user.name),
                *portal_findings(bot.application),
                *[await _commands(bot, scope) for scope in (None, *settings.discord.guild_ids)],
                await _tiles(bot, bot.application.id),
                await _connections(bot),
                Finding("Invite link", invite_link(bot.application.id)),
            ]


async def _commands(bot: WordguessBot, scope: int | None) -> Finding:
    subject = f"Commands {where(scope)}"
    try:
        differences = await bot.registrar.differences(scope)
    except Forbidden:
        if not scope:
            raise
        advice = "Open the invite link and choose that server, or take it out of discord.guild_ids."
        return Finding(subject, "the bot is not in that server", advice, is_problem=True)
    kinds = [
        f"{kind}: {', '.join(f'/{name}' for name in names)}"
        for kind, names in differences._asdict().items()
        if names
    ]
    if not kinds:
        return Finding(subject, "the same as ours")
    return Finding(subject, "; ".join(kinds), "`wordguess run` registers ours when it starts.")


async def _tiles(bot: WordguessBot, application_id: int) -> Finding:
    uploaded = {emoji.name for emoji in await bot.fetch_application_emojis()}
    wanted = {tile.name for tile in every_tile(contrast=False)}
    missing = len(wanted - uploaded)
    state = f"{len(wanted) - missing} of {len(wanted)} uploaded"
    if (excess := len(uploaded) + missing - MAX_EMOJIS) > 0:
        advice = (
            f"An application has room for {MAX_EMOJIS:,} emojis. Under Emojis, delete {excess:,} "
            f"of the others: {portal_page(application_id, 'emojis')}"
        )
        return Finding("Tiles", state, advice, is_problem=True)
    advice = "`wordguess run` uploads the rest. Boards use plain squares until then."
    return Finding("Tiles", state, advice if missing else "")


async def _connections(bot: WordguessBot) -> Finding:
    sessions = await bot.fetch_session_start_limits()
    subject, state = "Connections left today", f"{sessions.remaining:,} of {sessions.total:,}"
    if has_sessions_for(len(bot.own_shards), sessions):
        return Finding(subject, state)
    advice = (
        f"The bot will not connect for {sessions.reset_after / 60_000:.0f} minutes, when there "
        "are more. Stop whatever restarts it in a loop; the portal has no setting for this."
    )
    return Finding(subject, state, advice, is_problem=True)
