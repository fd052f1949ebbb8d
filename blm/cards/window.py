"""The card window before a period's roll (rules 5 and 6)."""

from typing import NamedTuple

from blm.cards.deck import Card
from blm.core.seats import HOME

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
