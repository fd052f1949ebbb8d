"""Trade offers that wait for an answer. They are not moves, so they are neither saved nor undone."""

import secrets
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from blm.core.events import Event
from blm.core.problems import Refusal
from blm.core.seats import Pair, Seat
from blm.game.events import CardPlayed
from blm.night.moves import Trade
from blm.night.moves.office import Traded
from blm.night.moves.seating import SeatHanded
from blm.night.night import Night
from blm.season.events import RoundDrawn


class Offer(NamedTuple):
    id: str
    """Random, so that an answer sent before a restart cannot land on a later offer."""
    trade: Trade

    def seen_by(self, seat: Seat | None) -> "Offer":
        """Only the proposer knows which cards are offered."""
        return self if seat == self.trade.first.seat else Offer(self.id, self.trade.public())


class OfferBook:
    def __init__(self) -> None:
        self._open: dict[tuple[Seat, Seat], Offer] = {}

    def __iter__(self) -> Iterator[Offer]:
        return iter(self._open.values())

    def find(self, offer_id: str) -> Offer:
        for offer in self:
            if offer.id == offer_id:
                return offer
        raise Refusal("offer-gone")

    def remove(self, offer: Offer) -> None:
        self._open.pop(offer.trade.seats, None)

    def clear(self) -> None:
        self._open.clear()

    def update(self, night: Night, events: Sequence[Event], proposed: Iterable[Trade]) -> list[Pair[Seat]]:
        """Post the new offers and drop the outdated. Gives the sides of those that lapsed."""
        made = {event.trade.seats for event in events if isinstance(event, Traded)}
        lapsed = [
            offer.trade.seats
            for offer in self
            if offer.trade.seats not in made and any(_overtaken(offer.trade, event) for event in events)
        ]
        for seats in (*made, *lapsed):
            self._open.pop(seats, None)
        for trade in proposed:
            # A new offer to the same GM replaces the last.
            self._open[trade.seats] = Offer(secrets.token_hex(8), trade)
        view = night.view()
        for offer in list(self):
            try:
                if view.deadline or not view.game:
                    night.check_terms(offer.trade)
            except Refusal:
                self.remove(offer)
                lapsed.append(offer.trade.seats)
        return [seats for seats in dict.fromkeys(lapsed) if seats not in self._open]


def _overtaken(offer: Trade, event: Event) -> bool:
    """An offer lasts a round. One of cards lapses as soon as its proposer parts with any card:

    if it lapsed only with its own card, the table would learn which card that was.
    """
    proposer = offer.first
    match event:
        case Traded(trade):
            parted = [goods.seat for goods in (trade.first, trade.second) if goods.cards]
            return bool(proposer.cards) and proposer.seat in parted
        case CardPlayed(seat):
            return bool(proposer.cards) and seat == proposer.seat
        case SeatHanded(seat):
            return seat in offer.seats
        case RoundDrawn():
            return True
    return False
