"""The settings of the developer portal that matter to the bot, and what to click for each."""

from typing import NamedTuple

from discord import AppInfo, Permissions
from discord.utils import oauth_url

PERMISSIONS = Permissions(view_channel=True, send_messages=True, attach_files=True)
PORTAL = "https://discord.com/developers/applications"


class Finding(NamedTuple):
    subject: str
    state: str
    advice: str = ""
    is_problem: bool = False
    """The bot cannot be invited, or cannot work, until it is mended."""


def invite_link(application_id: int) -> str:
    return oauth_url(application_id, permissions=PERMISSIONS)


def portal_page(application_id: int, page: str) -> str:
    return f"{PORTAL}/{application_id}/{page}"


def portal_findings(application: AppInfo) -> list[Finding]:
    return [
        _install_types(application),
        _public(application),
        _code_grant(application),
        _endpoint(application),
    ]


def _install_types(application: AppInfo) -> Finding:
    subject, page = "Install types", portal_page(application.id, "installation")
    in_servers = application.guild_integration_config is not None
    for_users = application.user_integration_config is not None
    if in_servers and for_users:
        return Finding(subject, "Guild Install and User Install")
    if for_users:
        advice = (
            "Guild Install is off, so the invite link fails. Under Installation, tick "
            f"Guild Install, save, and restart the bot: {page}"
        )
        return Finding(subject, "User Install only", advice, is_problem=True)
    advice = (
        "To let people play where the bot is no member, tick User Install under Installation, "
        f"save, and restart the bot: {page}"
    )
    return Finding(subject, "Guild Install only", advice)


def _public(application: AppInfo) -> Finding:
    if application.bot_public:
        return Finding("Public Bot", "on")
    advice = (
        "Only you can use the invite link. To let others, turn on Public Bot under Bot: "
        + portal_page(application.id, "bot")
    )
    return Finding("Public Bot", "off", advice)


def _code_grant(application: AppInfo) -> Finding:
    subject = "Requires OAuth2 Code Grant"
    if not application.bot_require_code_grant:
        return Finding(subject, "off")
    advice = f"The invite link fails. Under Bot, turn off {subject}, and save: " + portal_page(
        application.id, "bot"
    )
    return Finding(subject, "on", advice, is_problem=True)


def _endpoint(application: AppInfo) -> Finding:
    subject = "Interactions Endpoint URL"
    if not application.interactions_endpoint_url:
        return Finding(subject, "not set")
    advice = (
        "Discord sends every command to that address, and none to the bot. Under General "
        f"Information, clear {subject}, and save: {portal_page(application.id, 'information')}"
    )
    return Finding(subject, "set", advice, is_problem=True)
