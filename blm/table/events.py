"""What is told to the table around the moves. None of it is part of a night's log."""

from collections.abc import Iterator
from dataclasses import dataclass

from blm.core.events import Event, Line, Tone
from blm.core.phrases import N_, Plural
from blm.core.rules import Rules
from blm.core.seats import Pair, Seat
from blm.core.voice import Voice
from blm.night.moves import Trade


@dataclass(frozen=True, slots=True)
class Corrected(Event):
    number: int
    """The game's number in the night, from 1."""

    def tell(self, say: Voice, rules: Rules) -> Iterator[Line]:
        yield Line(say(N_("Game {number} has been corrected."), number=self.number), Tone.SCORE)


@dataclass(frozen=True, slots=True)
class CaughtUp(Event):
    """Another program moved this night on."""

    def tell(self, say: Voice, rules: Rules) -> Iterator[Line]:
        yield Line(say(N_("Another program moved this night on, and this one has caught up.")), Tone.SCORE)


@dataclass(frozen=True, slots=True)
class SeatAsked(Event):
    """A phone is waiting for the host to give it a person's seat."""

    seat: Seat

    def tell(self, say: Voice, rules: Rules) -> Iterator[Line]:
        yield Line(say(N_("A phone asks the host for the seat of {gm}."), gm=self.seat), Tone.SCORE)
        # Pages leave asides out, so only the terminal says this.
        yield Line(
            say(N_("To say yes, type “free {gm}”. They then tap their name."), gm=self.seat), Tone.ASIDE
        )


@dataclass(frozen=True, slots=True)
class SeatTaken(Event):
    """A phone has taken a seat in the middle of a night."""

    seat: Seat

    def tell(self, say: Voice, rules: Rules) -> Iterator[Line]:
        yield Line(say(N_("A phone has taken the seat of {gm}."), gm=self.seat), Tone.SCORE)


@dataclass(frozen=True, slots=True)
class Offered(Event):
    trade: Trade
    """In its public form."""

    def tell(self, say: Voice, rules: Rules) -> Iterator[Line]:
        yield Line(offer_text(self.trade, say))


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

    def tell(self, say: Voice, rules: Rules) -> Iterator[Line]:
        yield Line(say(N_("{gm} declines the offer from {other}."), gm=self.seats[1], other=self.seats[0]))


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


def offer_text(trade: Trade, say: Voice) -> str:
    return say(
        N_("{gm} offers {other} {gives} for {asks}."),
        gm=trade.first.seat,
        other=trade.second.seat,
        gives=trade.first.describe(say),
        asks=trade.second.describe(say),
    )
