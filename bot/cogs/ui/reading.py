"""What an interaction says of who sent it, and from where."""

from discord import Interaction, InteractionType, Thread

from bot.service.seat import Seat
from bot.storage.saved import Place


def seat_of(interaction: Interaction) -> Seat:
    channel, user, permissions = interaction.channel, interaction.user, interaction.permissions
    parent_id = channel.parent_id if isinstance(channel, Thread) else None
    may_write = permissions.send_messages_in_threads if parent_id else permissions.send_messages
    # Discord asks for the right to write before it sends a command, but not before a click.
    is_unchecked = interaction.type is not InteractionType.application_command
    return Seat(
        Place(interaction.channel_id or user.id, interaction.guild_id, parent_id),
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
