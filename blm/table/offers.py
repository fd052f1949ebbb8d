"""Trade offers that wait for an answer. They are saved beside the log, so that no undo takes one back."""

import secrets
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from blm.cards.deck import minus
from blm.core.events import Event
from blm.core.problems import Refusal
from blm.core.seats import Seat
from blm.game.events import CardPlayed
from blm.night.moves import Trade, move_from_words
from blm.night.moves.office import Traded
from blm.night.moves.seating import SeatHanded
from blm.night.night import Night
from blm.night.view import View
from blm.season.events import RoundDrawn
from blm.table.events import OfferLapsed


class Offer(NamedTuple):
    id: str
    """Random, so that an answer cannot land on a later offer."""
    trade: Trade
    closed: Refusal | None = None
    """Why it cannot be accepted just now, though it stands."""

    def seen_by(self, seat: Seat | None) -> "Offer":
        """Only the proposer knows which cards are offered."""
        return self if seat == self.trade.first.seat else self._replace(trade=self.trade.public())


class Offers(NamedTuple):
    open: tuple[Offer, ...] = ()

    @classmethod
    def from_note(cls, note: Any) -> "Offers":
        saved = ((offer_id, move_from_words(words, int)) for offer_id, words in note or ())
        return cls(tuple(Offer(offer_id, trade) for offer_id, trade in saved if isinstance(trade, Trade)))

    def as_note(self) -> object:
        return [[offer.id, list(map(str, offer.trade.words(str)))] for offer in self.open] or None

    def find(self, offer_id: str) -> Offer:
        for offer in self.open:
            if offer.id == offer_id:
                return offer
        raise Refusal("offer-gone")

    def without(self, gone: Iterable[Offer]) -> "Offers":
        ids = {offer.id for offer in gone}
        return Offers(tuple(offer for offer in self.open if offer.id not in ids))

    def after_moves(self, night: Night, events: Sequence[Event], proposed: Iterable[Trade]) -> "Offers":
        """A new offer to the same GM replaces the last."""
        view = night.view()
        standing = [it for it in self.open if not any(_overtaken(it.trade, event, view) for event in events)]
        new = [Offer(secrets.token_hex(8), trade) for trade in proposed]
        return Offers(tuple({it.trade.seats: it for it in standing + new}.values())).checked(night)

    def after_rewrite(self, night: Night, before: Sequence[View]) -> "Offers":
        """Those that an undo or a fix has left alone. `before` is each proposer's view of the old night."""

        def is_upset(offer: Offer, was: View) -> bool:
            gms, gives = night.gms, offer.trade.first
            if any(seat >= len(gms) or gms[seat][1:] != was.gms[seat][1:] for seat in offer.trade.seats):
                return True
            return bool(gives.cards) and minus(night.view(gives.seat).hand, was.hand) is None

        return self.without(
            it for it, was in zip(self.open, before, strict=True) if is_upset(it, was)
        ).checked(night)

    def checked(self, night: Night) -> "Offers":
        """Without those that have become impossible. One that only waits for a game to end says so."""
        kept = []
        for offer in self.open:
            try:
                night.check_terms(offer.trade)
                kept.append(offer._replace(closed=None))
            except Refusal as refusal:
                if refusal.code == "game-under-way":
                    kept.append(offer._replace(closed=refusal.with_traceback(None)))
        return Offers(tuple(kept))

    def lapses(self, after: "Offers", events: Sequence[Event] = ()) -> list[Event]:
        """News of each offer that is gone without having been accepted or replaced."""
        told = {event.trade.seats for event in events if isinstance(event, Traded)}
        told |= {offer.trade.seats for offer in after.open}
        return [OfferLapsed(offer.trade.seats) for offer in self.open if offer.trade.seats not in told]


def _overtaken(offer: Trade, event: Event, view: View) -> bool:
    """An offer of cards lapses as soon as its proposer parts with any card:

    if it lapsed only with its own card, the table would learn which card that was.
    """
    proposer = offer.first
    match event:
        case Traded(trade):
            parted = [goods.seat for goods in (trade.first, trade.second) if goods.cards]
            return trade.seats == offer.seats or (bool(proposer.cards) and proposer.seat in parted)
        case CardPlayed(seat):
            return bool(proposer.cards) and seat == proposer.seat
        case SeatHanded(seat):
            return seat in offer.seats
        case RoundDrawn():
            # Side by side, it is another table that ends the round, perhaps as these two are dealing.
            return not view.rules.side_by_side or proposer.seat not in view.people
    return False
