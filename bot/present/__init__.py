"""Values in, text or PNG out. Discord and the terminal share the wording."""
