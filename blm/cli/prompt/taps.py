"""Telling a double tap on Enter from two presses that were both meant."""

_THOUGHT = 1.0
_GLANCE = 0.3


class Taps:
    """A double tap is a considered line, then Enter before the new screen can have been read.

    Drumming on the key is taken as meant.
    """

    def __init__(self) -> None:
        self._considered = False

    def is_second(self, line: str, seconds: float) -> bool:
        """Told of every line, with how long its prompt had been showing."""
        follows_thought, self._considered = self._considered, seconds > _THOUGHT
        return not line and follows_thought and seconds < _GLANCE
