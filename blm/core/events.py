"""What happened, as a value, and the lines in which it is told."""

from collections.abc import Iterator
from enum import StrEnum
from typing import NamedTuple

from blm.core.rules import Rules
from blm.core.voice import Voice


class Tone(StrEnum):
    """How loudly a line is said. Each screen has its own way of showing it."""

    ASIDE = "aside"
    DETAIL = "detail"
    PLAIN = "plain"
    SCORE = "score"
    HEADING = "heading"
    BANNER = "banner"
    REVEAL = "reveal"
    """The line before has said what hangs on this one, so a screen may hold it back for a moment."""


class Line(NamedTuple):
    text: str
    tone: Tone = Tone.PLAIN
    brief: str = ""
    """Enough for a screen that shows the rest in its own way."""


class Event:
    """Something that happened. Every event is public: none ever names a card that has not been played."""

    __slots__ = ()

    def tell(self, say: Voice, rules: Rules) -> Iterator[Line]:
        """Its lines in the play-by-play."""
        raise NotImplementedError
