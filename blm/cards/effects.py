"""What a card does: some actions, perhaps under a condition (rule 38). So a new card needs no code."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from enum import StrEnum

from blm.cards.actions import Action, Save, Side
from blm.core.players import MIN_POWER, SUPERSTAR, Position
from blm.core.problems import BadInput


class Moment(StrEnum):
    """A condition on where the game stands."""

    TRAILING = "trailing"
    LEADING = "leading"
    TIED = "tied"
    HOME = "home"
    AWAY = "away"
    LAST_PERIOD = "last-period"

    def holds(self, us: Side) -> bool:
        return _MOMENTS[self](us)


_MOMENTS: dict[Moment, Callable[[Side], bool]] = {
    Moment.TRAILING: lambda us: us.lead < 0,
    Moment.LEADING: lambda us: us.lead > 0,
    Moment.TIED: lambda us: us.lead == 0,
    Moment.HOME: lambda us: us.at_home,
    Moment.AWAY: lambda us: not us.at_home,
    Moment.LAST_PERIOD: lambda us: us.last_period,
}


@dataclass(frozen=True, slots=True)
class Starter:
    """A condition on the line-up: a starter of at least this power at this position."""

    position: Position
    power: int

    def holds(self, us: Side) -> bool:
        best = us.lineup.first_at(self.position)
        return best is not None and best.power >= self.power

    def __str__(self) -> str:
        return f"{self.position}{self.power}+"


Condition = Moment | Starter
_STARTER = re.compile(r"([GDF])([0-9]{1,2})\+", re.IGNORECASE)


def read_condition(word: str) -> Condition:
    """The inverse of `str`."""
    if word.lower() in tuple(Moment):
        return Moment(word.lower())
    starter = _STARTER.fullmatch(word)
    if starter and MIN_POWER <= int(starter[2]) <= SUPERSTAR:
        return Starter(Position(starter[1].upper()), int(starter[2]))
    raise BadInput("not-a-condition", value=word, choices=tuple(Moment), low=MIN_POWER, high=SUPERSTAR)


@dataclass(frozen=True, slots=True)
class Effect:
    """The actions act in order and are cancelled together. If the condition fails, none of them acts."""

    actions: tuple[Action, ...]
    when: Condition | None = None
    save: Save | None = field(init=False, compare=False, repr=False)
    """Its save, if it has one: every turn asks."""

    def __post_init__(self) -> None:
        object.__setattr__(self, "save", next((it for it in self.actions if isinstance(it, Save)), None))

    def has(self, kind: type[Action]) -> bool:
        return any(isinstance(action, kind) for action in self.actions)
