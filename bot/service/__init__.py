"""The use cases of the running bot, free of Discord: lock, load, apply, save."""
