"""The card window before a period's roll (rules 5 and 6)."""

from typing import NamedTuple

from blm.cards.deck import Card
from blm.cards.effects import Save
from blm.core.seats import HOME


class Played(NamedTuple):
    side: int
    card: Card
    target: int | None = None
    """For a save, the place in the window of the card that it cancels."""


class Window(NamedTuple):
    """Cards stay pending until the window closes. A save only marks its target."""

    played: tuple[Played, ...] = ()
    turn: int = HOME
    passes: int = 0

    @property
    def is_open(self) -> bool:
        return self.passes < 2

    def in_force(self) -> list[bool]:
        """A card is in force unless a save that is in force targets it."""
        standing = [True] * len(self.played)
        for place in reversed(range(len(self.played))):
            target = self.played[place].target
            if target is not None and standing[place]:
                standing[target] = False
        return standing

    def save_target(self) -> int | None:
        """The opponent's last card of this window, provided it is still in force."""
        last = len(self.played) - 1
        for place in range(last, -1, -1):
            if self.played[place].side != self.turn:
                # Only a later card can have cancelled it.
                return place if place == last or self.in_force()[place] else None
        return None

    def allows(self, card: Card) -> bool:
        """Only a save needs a target."""
        return not isinstance(card.effect, Save) or self.save_target() is not None

    def after_play(self, card: Card) -> "Window":
        target = self.save_target() if isinstance(card.effect, Save) else None
        return Window((*self.played, Played(self.turn, card, target)), 1 - self.turn, 0)

    def after_pass(self) -> "Window":
        return Window(self.played, 1 - self.turn, self.passes + 1)


NO_WINDOW = Window(passes=2)
"""In a game without cards, and in overtime."""
