"""What a window comes to (rules 7 to 9): a pure function, shared by the game, the odds and the bots."""

from functools import lru_cache
from typing import NamedTuple

from blm.cards.effects import Impact, Side
from blm.cards.window import Window
from blm.core.players import Lineup, plus50
from blm.core.seats import Pair


class Attack(NamedTuple):
    """How a team's die turns into goals this period."""

    dice: int = 1
    goals: int = 0
    shut_out: bool = False

    def score(self, roll: int) -> int:
        return 0 if self.shut_out else max(0, roll * self.dice + self.goals)


# Few attacks ever come up, and finding one is quicker than making it.
_shared_attack = lru_cache(maxsize=1024)(Attack)


class Bench(NamedTuple):
    """What a team carries from one period to the next."""

    lineup: Lineup
    momentum: int = 0
    boost: int = 0

    @property
    def power(self) -> int:
        return self.lineup.power + self.boost

    @property
    def plus50(self) -> int:
        return plus50(self.power)

    @property
    def attack(self) -> Attack:
        """In a period without cards."""
        return _shared_attack(1, self.momentum)


class Resolution(NamedTuple):
    attacks: Pair[Attack]
    benches: Pair[Bench]
    impacts: tuple[Impact | None, ...]
    """One for each card played; None for a cancelled card."""


def resolve(window: Window, benches: Pair[Bench], score: Pair[int]) -> Resolution:
    """Let the cards in force act, in the order played."""
    sides = home, away = _side(benches[0], score[0] < score[1]), _side(benches[1], score[1] < score[0])
    in_force = window.in_force()
    impacts: list[Impact | None] = []
    for place, (side, card, _) in enumerate(window.played):
        impacts.append(card.effect.act(sides[side], sides[1 - side]) if in_force[place] else None)
    benches = _bench(home, benches[0]), _bench(away, benches[1])
    return Resolution((_attack(home), _attack(away)), benches, tuple(impacts))


def _side(bench: Bench, trailing: bool) -> Side:
    lineup, momentum, boost = bench
    goals = momentum
    return Side(lineup, momentum, boost, trailing, goals)


def _attack(side: Side) -> Attack:
    return _shared_attack(side.dice, side.goals, side.shut_out)


def _bench(side: Side, before: Bench) -> Bench:
    after = side.lineup, side.momentum, side.boost
    return before if after == before else Bench(*after)
