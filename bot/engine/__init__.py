"""The game and its solver. Nothing here knows of Discord, SQLite or asyncio."""
