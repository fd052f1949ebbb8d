"""Phones and the shared screen. No rule lives here: pages show views, and moves go to the table."""
