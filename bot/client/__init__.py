"""The Discord client, and the two ways to run it: for real, and in the demo page."""
