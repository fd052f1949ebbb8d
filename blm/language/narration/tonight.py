"""Moved to `blm.boards.tonight`: import from there."""

from blm.boards.tonight import NIGHTS

__all__ = ["NIGHTS"]
