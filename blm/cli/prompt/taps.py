"""Telling a double tap on Enter from two presses that were both meant."""

_THOUGHT = 1.0
_BOUNCE = 0.3


class Taps:
    """A double tap is a pause, then Enter twice at once. Drumming on the key is taken as meant."""

    def __init__(self) -> None:
        self._considered_at: float | None = None

    def is_second(self, line: str, asked_at: float, typed_at: float) -> bool:
        """Told of every line, with the times in seconds at which it was asked for and entered."""
        first = self._considered_at
        self._considered_at = typed_at if typed_at - asked_at > _THOUGHT else None
        return not line and first is not None and typed_at - first < _BOUNCE
