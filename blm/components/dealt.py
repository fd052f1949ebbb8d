"""A night without the box: the program holds every component."""

from blm.cards.deck import FACE_DOWN, CardId, Hand, minus
from blm.components.base import Components, Handles
from blm.core.problems import Refusal
from blm.core.seats import Seat


class Dealt(Components):
    __slots__ = ()
    handles = Handles(dice=True, cards=True, players=True, money=True, schedule=True)

    def lay_out(self, cards: Hand) -> None:
        self.pile.shuffled += cards

    def as_held(self, card: CardId) -> CardId:
        return card

    def may_hold(self, seat: Seat) -> Hand:
        return self.hands[seat]

    def require_cards(self, seat: Seat, cards: Hand) -> None:
        if FACE_DOWN in cards:
            raise Refusal("name-the-card", gm=seat)
        if minus(self.hands[seat], cards) is None:
            raise Refusal("card-not-held", gm=seat)

    def require_money(self, seat: Seat, amount: int) -> None:
        if not 0 <= amount <= (money := self.gms[seat].money):
            raise Refusal("cannot-afford", gm=seat, price=amount, money=money)

    def pay(self, seat: Seat, amount: int) -> None:
        self.put(seat, self.gms[seat]._replace(money=self.gms[seat].money - amount))

    def require_roster(self, seat: Seat) -> None:
        """The program dealt it."""
