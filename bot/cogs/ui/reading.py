"""What an interaction says of who sent it, and from where."""

from discord import Interaction, InteractionType, Permissions, Thread

from bot.service.seat import Seat
from bot.storage.saved import Place


def place_of(interaction: Interaction) -> Place:
    channel = interaction.channel
    parent_id = channel.parent_id if isinstance(channel, Thread) else None
    return Place(interaction.channel_id or interaction.user.id, interaction.guild_id, parent_id)


def seat_of(interaction: Interaction) -> Seat:
    place, user, permissions = place_of(interaction), interaction.user, interaction.permissions
    may_write = _may_write(permissions, place)
    # Discord asks for the right to write before it sends a command, but not before a click.
    is_unchecked = interaction.type is not InteractionType.application_command
    return Seat(
        place,
        user.id,
        user.display_name,
        interaction.locale.value,
        is_moderator=permissions.manage_messages,
        is_alone=interaction.context.dm_channel,
        is_muted=is_unchecked and interaction.guild_id is not None and not may_write,
    )


def is_user_install(interaction: Interaction) -> bool:
    """Whether the app is here only through one user, so that the others lack its commands."""
    # `is_user_integration` is false when anyone but that user clicks.
    if interaction.guild_id is None:
        return interaction.context.private_channel
    is_member = interaction.client.get_guild(interaction.guild_id) is not None
    return not (is_member or interaction.is_guild_integration())


def may_post_by_itself(interaction: Interaction) -> bool:
    """Whether the bot could send a message here with no interaction to answer."""
    rights, place = interaction.app_permissions, place_of(interaction)
    is_member = place.guild_id is not None and not is_user_install(interaction)
    return is_member and rights.view_channel and _may_write(rights, place)


def _may_write(rights: Permissions, place: Place) -> bool:
    return rights.send_messages_in_threads if place.parent_id else rights.send_messages
