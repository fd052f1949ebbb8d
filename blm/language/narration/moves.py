"""Moved to `blm.boards.typed_moves`: import from there."""

from blm.boards.typed_moves import KEYWORDS, VERBS, move_text

__all__ = ["KEYWORDS", "VERBS", "move_text"]
