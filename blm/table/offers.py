"""Trade offers that wait for an answer. They are saved beside the log, so that no undo takes one back."""

import secrets
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from blm.cards.deck import FACE_DOWN, minus
from blm.core.actions import Action, Place
from blm.core.events import Event, Line, Tone
from blm.core.phrases import N_, Plural, Term
from blm.core.problems import Refusal
from blm.core.rules import Rules
from blm.core.seats import Pair, Seat
from blm.core.voice import Voice
from blm.game.turns import CardPlayed
from blm.night.moves import Trade, move_from_words
from blm.night.night import Night
from blm.night.seating import SeatHanded
from blm.night.view import View
from blm.season.schedule import RoundDrawn
from blm.season.trades import Traded

_OFFERS = N_("{gm} offers {other} {gives} for {asks}.")


class Offer(NamedTuple):
    id: str
    """Random, so that an answer cannot land on a later offer."""
    trade: Trade
    shown: bool = False
    """Rule 37: the proposer has let the other side see its cards."""
    closed: Refusal | None = None
    """Why it cannot be accepted just now, though it stands."""

    @property
    def can_be_shown(self) -> bool:
        """As its proposer sees it: real cards are shown across the table, with no help from us."""
        return not self.shown and bool(set(self.trade.first.cards) - {FACE_DOWN})

    def actions(self, seat: Seat | None) -> Iterator[Action]:
        """For one of its two sides, or with no seat for the host."""
        proposer, asked = self.trade.seats
        refuse = Term("button", "Withdraw") if seat == proposer else Term("button", "Decline")
        yield Action(refuse, ("decline", self.id), Place.OFFICE, main=False)
        if seat == proposer and self.can_be_shown:
            yield Action(N_("Show what I offer"), ("show", self.id), Place.OFFICE, main=False)
        if seat == asked:
            yield Action(Term("button", "Accept"), ("accept", self.id), Place.OFFICE, closed=self.closed)

    def seen_by(self, seat: Seat | None) -> "Offer":
        """Only the proposer knows which cards are offered, until they show them to the other side."""
        knowing = self.trade.seats if self.shown else self.trade.seats[:1]
        return self if seat in knowing else self._replace(trade=self.trade.public())


class Offers(NamedTuple):
    open: tuple[Offer, ...] = ()

    @classmethod
    def from_note(cls, note: Any) -> "Offers":
        saved = ((offer_id, move_from_words(words, int), shown) for offer_id, words, shown in note or ())
        return cls(tuple(Offer(key, trade, shown) for key, trade, shown in saved if isinstance(trade, Trade)))

    def as_note(self) -> object:
        return [[it.id, list(map(str, it.trade.words(str))), it.shown] for it in self.open] or None

    def find(self, offer_id: str) -> Offer:
        for offer in self.open:
            if offer.id == offer_id:
                return offer
        raise Refusal("offer-gone", N_("That offer no longer stands."))

    def mirror_of(self, trade: Trade) -> Offer | None:
        """The same deal, as the other side has already offered it."""
        theirs = self.countered_by(trade)
        return theirs if theirs and theirs.trade.is_same_deal(trade) else None

    def countered_by(self, trade: Trade) -> Offer | None:
        """The offer that stands the other way between the same two GMs."""
        return next((it for it in self.open if it.trade.seats == trade.seats[::-1]), None)

    def showing(self, offer: Offer) -> "Offers":
        return Offers(tuple(it._replace(shown=True) if it.id == offer.id else it for it in self.open))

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
        made = [event.trade for event in events if isinstance(event, Traded)]
        told = {trade.seats for trade in made} | {offer.trade.seats for offer in after.open}
        told |= {it.trade.seats[::-1] for it in events if isinstance(it, Offered) and it.is_a_counter}
        told |= {it.trade.seats for it in self.open if any(map(it.trade.is_same_deal, made))}
        return [OfferLapsed(offer.trade.seats) for offer in self.open if offer.trade.seats not in told]


def _overtaken(offer: Trade, event: Event, view: View) -> bool:
    """An offer of cards lapses as soon as its proposer parts with any card:

    if it lapsed only with its own card, the table would learn which card that was.
    """
    proposer = offer.first
    match event:
        case Traded(trade):
            parted = [goods.seat for goods in (trade.first, trade.second) if goods.cards]
            settled = trade.seats == offer.seats or trade.is_same_deal(offer)
            # A bot's price was for the two teams as they stood.
            repriced = proposer.seat not in view.people and not set(trade.seats).isdisjoint(offer.seats)
            return settled or repriced or (bool(proposer.cards) and proposer.seat in parted)
        case Offered(trade, is_a_counter):
            return is_a_counter and trade.seats == offer.seats[::-1]
        case CardPlayed(seat):
            return bool(proposer.cards) and seat == proposer.seat
        case SeatHanded(seat):
            return seat in offer.seats
        case RoundDrawn():
            # Side by side, it is another table that ends the round, perhaps as these two are dealing.
            return not view.rules.side_by_side or proposer.seat not in view.people
    return False


@dataclass(frozen=True, slots=True)
class Offered(Event):
    trade: Trade
    """In its public form."""
    is_a_counter: bool = False

    def tell(self, say: Voice, rules: Rules) -> Iterator[Line]:
        phrase = N_("{gm} counters, and offers {other} {gives} for {asks}.") if self.is_a_counter else _OFFERS
        yield Line(offer_text(self.trade, say, phrase))


@dataclass(frozen=True, slots=True)
class PriceAsked(Event):
    """An offer of nothing, to a bot, asks what it wants."""

    trade: Trade
    has_a_price: bool

    def tell(self, say: Voice, rules: Rules) -> Iterator[Line]:
        yield Line(offer_text(self.trade, say, N_("{gm} asks {other} the price of {asks}.")))
        if not self.has_a_price:
            yield Line(offer_text(self.trade, say, N_("{other} sees no deal that {gm} could pay for.")))


@dataclass(frozen=True, slots=True)
class OfferShown(Event):
    seats: Pair[Seat]
    """Who shows, then who sees."""
    count: int

    def tell(self, say: Voice, rules: Rules) -> Iterator[Line]:
        shows = Plural("{gm} shows {other} the card on offer.", "{gm} shows {other} the cards on offer.")
        yield Line(say(shows, gm=self.seats[0], other=self.seats[1], n=self.count))


@dataclass(frozen=True, slots=True)
class OfferDeclined(Event):
    seats: Pair[Seat]
    """Who offered, then who was asked."""
    why: str = ""
    """A bot's reason, as a phrase."""

    def tell(self, say: Voice, rules: Rules) -> Iterator[Line]:
        other, gm = self.seats
        if self.why:
            phrase = N_("{gm} declines the offer from {other}: “{why}”")
            yield Line(say(phrase, gm=gm, other=other, why=say(self.why)))
        else:
            yield Line(say(N_("{gm} declines the offer from {other}."), gm=gm, other=other))


@dataclass(frozen=True, slots=True)
class OfferWithdrawn(Event):
    seats: Pair[Seat]

    def tell(self, say: Voice, rules: Rules) -> Iterator[Line]:
        yield Line(say(N_("{gm} withdraws the offer to {other}."), gm=self.seats[0], other=self.seats[1]))


@dataclass(frozen=True, slots=True)
class OfferLapsed(Event):
    seats: Pair[Seat]

    def tell(self, say: Voice, rules: Rules) -> Iterator[Line]:
        phrase = N_("The offer from {gm} to {other} has lapsed.")
        yield Line(say(phrase, gm=self.seats[0], other=self.seats[1]), Tone.DETAIL)


def offer_text(trade: Trade, say: Voice, phrase: str = _OFFERS) -> str:
    return say(
        phrase,
        gm=trade.first.seat,
        other=trade.second.seat,
        gives=trade.first.describe(say),
        asks=trade.second.describe(say),
    )
