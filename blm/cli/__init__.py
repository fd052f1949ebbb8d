"""The terminal. No rule lives here."""
