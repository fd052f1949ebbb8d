"""The card window before a period's roll, and what its cards come to (rules 5 to 9).

Scoring one is a pure function, which the game, the odds and the bots share.
"""

from collections.abc import Callable
from itertools import compress
from typing import NamedTuple

from blm.cards.actions import CardAction, Side
from blm.cards.deck import Card
from blm.cards.effects import Effect
from blm.core.players import Lineup, plus50
from blm.core.seats import HOME, Pair

CLOSING_PASSES = 2


class Played(NamedTuple):
    side: int
    card: Card
    target: int | None = None
    """For a save, the place in the window of the card that it cancels, unless its condition failed."""


class Window(NamedTuple):
    """Cards stay pending until the window closes. A save only marks its target."""

    played: tuple[Played, ...] = ()
    turn: int = HOME
    passes: int = 0

    @property
    def is_open(self) -> bool:
        return self.passes < CLOSING_PASSES

    def in_force(self) -> list[bool]:
        """A card is in force unless a save that is in force targets it."""
        place = len(self.played)
        standing = [True] * place
        for _, _, target in reversed(self.played):
            place -= 1
            if target is not None and standing[place]:
                standing[target] = False
        return standing

    def save_target(self) -> int | None:
        """The opponent's last card of this window, provided it is still in force."""
        place = len(self.played)
        for played in reversed(self.played):
            place -= 1
            if played.side != self.turn:
                return place
            if played.target is not None:
                break  # We have saved it already, and they have played nothing since.
        return None

    def overturned(self) -> list[Played]:
        """What the last card overturned: its target, cancelled; that card's target, restored; and so on."""
        chain, place = [], self.played[-1].target
        while place is not None:
            chain.append(self.played[place])
            place = self.played[place].target
        return chain

    def allows(self, card: Card) -> bool:
        """Only a save needs a target, and it must be one that the save stops."""
        if not (save := card.effect.save):
            return True
        target = self.save_target()
        return target is not None and save.can_stop(self.played[target].card.id)

    def after_play(self, card: Card, *, in_vain: bool = False) -> "Window":
        """A save that is played in vain cancels nothing."""
        target = self.save_target() if card.effect.save and not in_vain else None
        played, turn, _ = self
        return Window((*played, Played(turn, card, target)), 1 - turn)

    def after_pass(self) -> "Window":
        played, turn, passes = self
        return Window(played, 1 - turn, passes + 1)


NEW_WINDOW = Window()
NO_WINDOW = Window(passes=CLOSING_PASSES)
"""In a game without cards, and in overtime."""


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
