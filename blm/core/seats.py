"""Who sits at the table."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple, TypeVar

from blm.core.phrases import Term
from blm.core.players import Roster

Seat = int
"""A GM's permanent id: their place in the order of arrival. Names can change; seats cannot."""

T = TypeVar("T")
Pair = tuple[T, T]
"""Two of something, home side first."""

HOME, AWAY = 0, 1


def pair(side: int, ours: T, theirs: T) -> Pair[T]:
    """Put two values, seen from one side, in home-first order."""
    return (ours, theirs) if side == HOME else (theirs, ours)


class Level(StrEnum):
    RANDOM = "random"
    STEADY = "steady"
    EXPERT = "expert"


LEVELS = {
    Level.RANDOM: Term("bot", "random"),
    Level.STEADY: Term("bot", "steady"),
    Level.EXPERT: Term("bot", "expert"),
}


class GM(NamedTuple):
    """All that is public about one seat. Hands are kept apart, so a view can share this whole."""

    name: str
    bot: Level | None = None
    team: str = ""
    roster: Roster = ()
    money: int = 0
    left: bool = False
    stand_in: bool = False
    """The bot in this seat is covering for a person."""

    @property
    def is_a_person(self) -> bool:
        """Whether a person has sat in this seat, whoever plays it now."""
        return self.bot is None or self.stand_in


def seated(gms: Sequence[GM]) -> list[Seat]:
    return [seat for seat, gm in enumerate(gms) if not gm.left]


def people(gms: Sequence[GM]) -> list[Seat]:
    """The seats that no bot plays."""
    return [seat for seat in seated(gms) if not gms[seat].bot]
