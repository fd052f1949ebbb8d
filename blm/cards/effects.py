"""What cards do. A card is one of these kinds with its parameters, so a new card needs no code."""

from dataclasses import dataclass
from functools import lru_cache
from typing import ClassVar, NamedTuple

from blm.core.players import Lineup, Player, Position, find_player


@dataclass(slots=True)
class Side:
    """One team's working sheet while the cards of a window act on it."""

    lineup: Lineup
    momentum: int
    boost: int
    trailing: bool
    goals: int
    dice: int = 1
    shut_out: bool = False


class Impact(NamedTuple):
    """What one card came to, for the play-by-play."""

    goals: int = 0
    injured: Player | None = None
    stand_in: Player | None = None


@dataclass(frozen=True, slots=True)
class Effect:
    kind: ClassVar[str]
    """The effect's name in a deck file."""

    def act(self, us: Side, them: Side) -> Impact:
        raise NotImplementedError


# Impacts are shared, because a bot looking ahead scores each window many times over.
_NO_IMPACT = Impact()
_impact_of = lru_cache(maxsize=256)(Impact)


def _score(side: Side, goals: int) -> Impact:
    side.goals += goals
    return _impact_of(goals)


def _injure(side: Side, starter: Player | None) -> Impact:
    if starter is None:
        return _NO_IMPACT
    side.lineup, impact = _after_injury(side.lineup, starter)
    return impact


@lru_cache(maxsize=1024)
def _after_injury(lineup: Lineup, starter: Player) -> tuple[Lineup, Impact]:
    stand_in = next((p for p in lineup.reserves if p.position is starter.position), None)
    return lineup.after_injury(starter), Impact(injured=starter, stand_in=stand_in)


@dataclass(frozen=True, slots=True)
class Goals(Effect):
    kind = "goals"
    amount: int

    def act(self, us: Side, them: Side) -> Impact:
        return _score(us, self.amount)


@dataclass(frozen=True, slots=True)
class Block(Effect):
    kind = "block"
    amount: int

    def act(self, us: Side, them: Side) -> Impact:
        return _score(them, -self.amount)


@dataclass(frozen=True, slots=True)
class PerRookie(Effect):
    kind = "per-rookie"
    amount: int

    def act(self, us: Side, them: Side) -> Impact:
        return _score(us, self.amount * them.lineup.rookies)


@dataclass(frozen=True, slots=True)
class PerSuperstar(Effect):
    kind = "per-superstar"
    amount: int

    def act(self, us: Side, them: Side) -> Impact:
        return _score(us, self.amount * us.lineup.superstars)


@dataclass(frozen=True, slots=True)
class Comeback(Effect):
    kind = "comeback"
    amount: int

    def act(self, us: Side, them: Side) -> Impact:
        return _score(us, self.amount if us.trailing else 0)


@dataclass(frozen=True, slots=True)
class Momentum(Effect):
    kind = "momentum"
    amount: int

    def act(self, us: Side, them: Side) -> Impact:
        us.momentum += self.amount
        return _score(us, self.amount)


@dataclass(frozen=True, slots=True)
class ExtraDie(Effect):
    kind = "extra-die"
    amount: int

    def act(self, us: Side, them: Side) -> Impact:
        us.dice += self.amount
        return _NO_IMPACT


@dataclass(frozen=True, slots=True)
class Power(Effect):
    kind = "power"
    amount: int

    def act(self, us: Side, them: Side) -> Impact:
        us.boost += self.amount
        return _NO_IMPACT


@dataclass(frozen=True, slots=True)
class Shutout(Effect):
    kind = "shutout"

    def act(self, us: Side, them: Side) -> Impact:
        them.shut_out = True
        return _NO_IMPACT


@dataclass(frozen=True, slots=True)
class Injury(Effect):
    kind = "injury"
    position: Position

    def act(self, us: Side, them: Side) -> Impact:
        return _injure(them, them.lineup.first_at(self.position))


@dataclass(frozen=True, slots=True)
class NamedInjury(Effect):
    """Only for a real card that our deck lacks, so no deck file can name it."""

    kind = "named-injury"
    player: Player

    def act(self, us: Side, them: Side) -> Impact:
        return _injure(them, find_player(them.lineup.starters, self.player))


@dataclass(frozen=True, slots=True)
class Save(Effect):
    kind = "save"

    def act(self, us: Side, them: Side) -> Impact:
        # Its work is done in the window, which leaves its target out of the cards in force.
        return _NO_IMPACT


KINDS: dict[str, type[Effect]] = {
    effect.kind: effect
    for effect in (
        Goals,
        Block,
        PerRookie,
        PerSuperstar,
        Comeback,
        Momentum,
        ExtraDie,
        Power,
        Shutout,
        Injury,
        Save,
    )
}
