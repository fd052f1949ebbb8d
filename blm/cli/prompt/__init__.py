"""The host's prompt at a real terminal."""
