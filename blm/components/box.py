"""A night beside the real box: the program counts the cards, and is told the rest."""

from blm.cards.deck import FACE_DOWN, CardId, Hand
from blm.components.base import Components, Handles
from blm.core.problems import Refusal
from blm.core.seats import Seat


class RealBox(Components):
    __slots__ = ()
    handles = Handles(dice=False, cards=False, players=False, money=False, schedule=False)

    def lay_out(self, cards: Hand) -> None:
        self.pile.shuffled += [FACE_DOWN] * len(cards)

    def as_held(self, card: CardId) -> CardId:
        return FACE_DOWN

    def may_hold(self, seat: Seat) -> Hand:
        return self.deck.ids if self.hands[seat] else ()

    def require_cards(self, seat: Seat, cards: Hand) -> None:
        if set(cards) - {FACE_DOWN}:
            raise Refusal("box-trades-face-down")

    def require_money(self, seat: Seat, amount: int) -> None:
        """The money is on the table, and an amount is only a note."""

    def pay(self, seat: Seat, amount: int) -> None:
        """It changes hands on the table."""

    def require_roster(self, seat: Seat) -> None:
        if seat not in self.whole_rosters:
            raise Refusal("roster-needed", gm=seat)
