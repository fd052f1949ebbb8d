"""What a card does: some actions, perhaps under a condition (rule 38). So a new card needs no code."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from enum import StrEnum

from blm.cards.actions import CardAction, Save, Side, Wording
from blm.core.phrases import N_
from blm.core.players import LETTERS, MIN_POWER, SUPERSTAR, Position
from blm.core.problems import BadInput
from blm.core.seats import Pair, Seat
from blm.core.voice import Voice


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

    def describe(self, say: Voice, laid_by: Pair[Seat] | None = None) -> str:
        return _WORDINGS[self].describe(say, laid_by)


_MOMENTS: dict[Moment, Callable[[Side], bool]] = {
    Moment.TRAILING: lambda us: us.lead < 0,
    Moment.LEADING: lambda us: us.lead > 0,
    Moment.TIED: lambda us: us.lead == 0,
    Moment.HOME: lambda us: us.at_home,
    Moment.AWAY: lambda us: not us.at_home,
    Moment.LAST_PERIOD: lambda us: us.last_period,
}
_WORDINGS = {
    Moment.TRAILING: Wording(N_("if you are trailing"), N_("if {gm} is trailing")),
    Moment.LEADING: Wording(N_("if you are leading"), N_("if {gm} is leading")),
    Moment.TIED: Wording(N_("if the score is level")),
    Moment.HOME: Wording(N_("if you are at home"), N_("if {gm} is at home")),
    Moment.AWAY: Wording(N_("if you are the visitor"), N_("if {gm} is the visitor")),
    Moment.LAST_PERIOD: Wording(N_("if this is the last period")),
}


@dataclass(frozen=True, slots=True)
class Starter:
    """A condition on the line-up: a starter of at least this power at this position."""

    position: Position
    power: int

    def holds(self, us: Side) -> bool:
        best = us.lineup.first_at(self.position)
        return best is not None and best.power >= self.power

    def describe(self, say: Voice, laid_by: Pair[Seat] | None = None) -> str:
        wording = Wording(
            N_("if a {position}{power} or better starts for you"),
            N_("if a {position}{power} or better starts for {gm}"),
        )
        return wording.describe(say, laid_by, position=self.position, power=self.power)

    def __str__(self) -> str:
        return f"{self.position}{self.power}+"


Condition = Moment | Starter
_STARTER = re.compile(rf"([{''.join(LETTERS)}])([0-9]{{1,2}})\+", re.IGNORECASE)


def read_condition(word: str) -> Condition:
    """The inverse of `str`."""
    if word.lower() in tuple(Moment):
        return Moment(word.lower())
    starter = _STARTER.fullmatch(word)
    if starter and MIN_POWER <= int(starter[2]) <= SUPERSTAR:
        return Starter(LETTERS[starter[1].upper()], int(starter[2]))
    why = N_(
        "“{value}” is not a condition. Choose {choices}; or a starter of power {low} to {high}, such as G9+."
    )
    raise BadInput("not-a-condition", why, value=word, choices=tuple(Moment), low=MIN_POWER, high=SUPERSTAR)


@dataclass(frozen=True, slots=True)
class Effect:
    """The actions act in order and are cancelled together. If the condition fails, none of them acts."""

    actions: tuple[CardAction, ...]
    when: Condition | None = None
    save: Save | None = field(init=False, compare=False, repr=False)
    """Its save, if it has one: every turn asks."""

    def __post_init__(self) -> None:
        object.__setattr__(self, "save", next((it for it in self.actions if isinstance(it, Save)), None))

    def has(self, kind: type[CardAction]) -> bool:
        return any(isinstance(action, kind) for action in self.actions)


def effect_text(effect: Effect, say: Voice, laid_by: Pair[Seat] | None = None) -> str:
    """To the card's holder. Once it is on the table give its player and the opponent, who are then named."""
    text = say.listing(action.describe(say, laid_by) for action in effect.actions)
    return f"{effect.when.describe(say, laid_by)}, {text}" if effect.when else text
