"""Moved to `blm.boards`: import from there."""

from blm.boards import fixes, labels, situation, tonight

__all__ = ["fixes", "labels", "situation", "tonight"]
