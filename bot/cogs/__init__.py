"""Slash commands, buttons and forms: read the interaction, call the service, reply."""
