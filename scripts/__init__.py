"""Maintenance scripts. The bot imports none of them."""
