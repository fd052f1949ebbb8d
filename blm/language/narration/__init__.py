"""Moved to `blm.boards`: import from there."""

from blm.boards import labels, situation, tonight

__all__ = ["labels", "situation", "tonight"]
