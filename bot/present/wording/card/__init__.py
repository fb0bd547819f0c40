"""The public message of a race, a match or a daily word, and what its players see in private."""
