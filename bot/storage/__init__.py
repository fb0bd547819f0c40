"""Active rounds in SQLite. This is the only package that speaks SQL."""
