"""What a window comes to (rules 7 to 9): a pure function, shared by the game, the odds and the bots."""

from collections.abc import Callable
from itertools import compress
from typing import NamedTuple

from blm.cards.actions import CardAction, Side
from blm.cards.effects import Effect
from blm.cards.window import Played, Window
from blm.core.players import Lineup, plus50
from blm.core.seats import Pair


class Attack(NamedTuple):
    """How a team's die turns into goals this period."""

    dice: int = 1
    goals: int = 0
    shut_out: bool = False
    reroll: bool = False
    """Whether the die that counts is the higher of two."""

    def score(self, roll: int) -> int:
        return 0 if self.shut_out else max(0, roll * self.dice + self.goals)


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
        return Attack(1, self.momentum)


class Situation(NamedTuple):
    """All that a period's cards act on."""

    benches: Pair[Bench]
    lead: int
    """Home's, on the periods already scored."""
    last_period: bool
    adjusted: Pair[int]
    """Goals that the table has given or taken (rule 35)."""

    def sides(self) -> Pair[Side]:
        (home, away), lead, last, adjusted = self
        return (
            Side(home.lineup, home.momentum, home.boost, home.momentum + adjusted[0], lead, True, last),
            Side(away.lineup, away.momentum, away.boost, away.momentum + adjusted[1], -lead, False, last),
        )


Watcher = Callable[[Played, CardAction | None], None]
"""Told of each action once it has acted, and with None of a card whose condition has failed."""


class Resolution(NamedTuple):
    attacks: Pair[Attack]
    benches: Pair[Bench]


def resolve(window: Window, situation: Situation) -> Resolution:
    before = situation.benches
    if not window.played and situation.adjusted == (0, 0):
        return Resolution((before[0].attack, before[1].attack), before)
    sides = home, away = situation.sides()
    let_act(window, sides)
    benches = _bench(home, before[0]), _bench(away, before[1])
    return Resolution((_attack(home), _attack(away)), benches)


def let_act(window: Window, sides: Pair[Side], watch: Watcher | None = None) -> None:
    """The cards in force act on the sides, in the order played, each if its condition holds at its place."""
    for played in compress(window.played, window.in_force()):
        side, card, target = played
        us, them, effect = sides[side], sides[1 - side], card.effect
        # A save's condition was judged as it was laid, since it decides what else is in force.
        if effect.when is None or (target is not None if effect.save else effect.when.holds(us)):
            for action in effect.actions:
                action.act(us, them)
                if watch:
                    watch(played, action)
        elif watch:
            watch(played, None)


def save_holds(window: Window, situation: Situation) -> bool:
    """Whether the condition of the save just laid holds at its place, with its target cancelled.

    While the save is in force nothing can change what lies before it, so this need not be asked again.
    """
    side, card, target = window.played[-1]
    # A stand-in that cancels the same card and does no more, since the save's other actions come after.
    bare = Played(side, card._replace(effect=Effect(())), target)
    sides = situation.sides()
    let_act(Window((*window.played[:-1], bare)), sides)
    return card.effect.when is None or card.effect.when.holds(sides[side])


def _attack(side: Side) -> Attack:
    return Attack(side.dice, side.goals, side.shut_out, side.reroll)


def _bench(side: Side, before: Bench) -> Bench:
    after = side.lineup, side.momentum, side.boost
    return before if after == before else Bench(*after)
