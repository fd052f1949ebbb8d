"""Saved nights, in one SQLite file, and the records that are kept of them.

sqlmodel takes a while to load, so only commands that use the file import these modules.
"""
