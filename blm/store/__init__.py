"""Saved nights, in one SQLite file. Loading this takes a while, so only commands that save do."""
