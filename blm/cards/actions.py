"""The things that a card can do. A new one is a class here, and its sentence.

Deck files take their keys from its fields. Odds, bots and the account of a period learn the rest by trial.
"""

from dataclasses import dataclass
from typing import ClassVar, NamedTuple

from blm.core.players import Lineup, Player, Position, find_player


@dataclass(slots=True)
class Side:
    """One team's working sheet while the cards of a window act on it."""

    lineup: Lineup
    momentum: int = 0
    boost: int = 0
    goals: int = 0
    lead: int = 0
    """On the periods already scored."""
    at_home: bool = True
    last_period: bool = False
    dice: int = 1
    shut_out: bool = False
    reroll: bool = False


KINDS: dict[str, type["Action"]] = {}
"""The actions that a deck file can name."""


@dataclass(frozen=True)
class Action:
    kind: ClassVar[str]
    against: ClassVar[bool] = False
    """Whether it falls on the opponent."""

    def __init_subclass__(cls, kind: str = "") -> None:
        if kind:
            cls.kind, KINDS[kind] = kind, cls

    def act(self, us: Side, them: Side) -> None:
        """Change the period's figures, if this action has any bearing on them."""


@dataclass(frozen=True)
class Goals(Action, kind="goals"):
    amount: int

    def act(self, us: Side, them: Side) -> None:
        us.goals += self.amount


@dataclass(frozen=True)
class Block(Action, kind="block"):
    against = True
    amount: int

    def act(self, us: Side, them: Side) -> None:
        them.goals -= self.amount


@dataclass(frozen=True)
class PerRookie(Action, kind="per-rookie"):
    amount: int

    def act(self, us: Side, them: Side) -> None:
        us.goals += self.amount * them.lineup.rookies


@dataclass(frozen=True)
class PerSuperstar(Action, kind="per-superstar"):
    amount: int

    def act(self, us: Side, them: Side) -> None:
        us.goals += self.amount * us.lineup.superstars


@dataclass(frozen=True)
class Comeback(Action, kind="comeback"):
    amount: int

    def act(self, us: Side, them: Side) -> None:
        if us.lead < 0:
            us.goals += self.amount


@dataclass(frozen=True)
class Momentum(Action, kind="momentum"):
    amount: int

    def act(self, us: Side, them: Side) -> None:
        us.momentum += self.amount
        us.goals += self.amount


@dataclass(frozen=True)
class ExtraDie(Action, kind="extra-die"):
    amount: int

    def act(self, us: Side, them: Side) -> None:
        us.dice += self.amount


@dataclass(frozen=True)
class Reroll(Action, kind="reroll"):
    def act(self, us: Side, them: Side) -> None:
        us.reroll = True


@dataclass(frozen=True)
class Power(Action, kind="power"):
    amount: int

    def act(self, us: Side, them: Side) -> None:
        us.boost += self.amount


@dataclass(frozen=True)
class Shutout(Action, kind="shutout"):
    against = True

    def act(self, us: Side, them: Side) -> None:
        them.shut_out = True


@dataclass(frozen=True)
class Hit(Action):
    """Puts a starter out for the game (rule 8)."""

    against = True

    def victim(self, lineup: Lineup) -> Player | None:
        raise NotImplementedError

    def act(self, us: Side, them: Side) -> None:
        if victim := self.victim(them.lineup):
            them.lineup = them.lineup.after_injury(victim)


@dataclass(frozen=True)
class Injury(Hit, kind="injury"):
    position: Position

    def victim(self, lineup: Lineup) -> Player | None:
        return lineup.first_at(self.position)


@dataclass(frozen=True)
class NamedInjury(Hit):
    """Only for a real card that our deck lacks, so no deck file can name it."""

    player: Player

    def victim(self, lineup: Lineup) -> Player | None:
        return find_player(lineup.starters, self.player)


class CardName(NamedTuple):
    """How one card's text speaks of another."""

    id: str
    title: str = ""


@dataclass(frozen=True)
class Save(Action, kind="save"):
    """Its work is done in the window, which leaves its target out of the cards in force."""

    stops: tuple[CardName, ...] = ()
    """The only cards that it cancels; any, if none is named."""

    def can_stop(self, card: str) -> bool:
        return not self.stops or any(name.id == card for name in self.stops)


@dataclass(frozen=True)
class Draw(Action, kind="draw"):
    """The pile is the night's, which deals these cards as the window closes."""

    amount: int


@dataclass(frozen=True)
class Manual(Action, kind="manual"):
    """The table reads the card and settles it (rule 35)."""

    text: str
