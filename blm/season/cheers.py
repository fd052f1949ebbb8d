"""A GM cheers their team on. It changes nothing, and the room hears it."""

from collections.abc import Iterator
from dataclasses import dataclass

from blm.cards.deck import Deck
from blm.core.actions import Action, Place
from blm.core.events import Event, Line
from blm.core.phrases import N_, Term
from blm.core.rules import Rules
from blm.core.seats import Seat
from blm.core.voice import Voice
from blm.game.move import Area, SeatMove, Verb
from blm.game.rink import Rink


@dataclass(frozen=True, slots=True)
class Cheer(SeatMove):
    verbs = (Verb(Term("move", "cheer"), N_("cheer Ann"), N_("cheer a team on")),)
    area = Area.OFFICE

    def check(self, rink: Rink) -> None:
        rink.require_free(self.seat)

    def change(self, rink: Rink) -> list[Event]:
        return [Cheered(self.seat)]

    def deed(self, say: Voice, deck: Deck) -> str:
        return say(N_("{gm}'s cheer"), gm=self.seat)

    @classmethod
    def actions(cls, rink: Rink, seat: Seat) -> Iterator[Action]:
        yield cls(seat).offer(rink, N_("Cheer"), Place.OFFICE)


@dataclass(frozen=True, slots=True)
class Cheered(Event):
    seat: Seat

    def tell(self, say: Voice, rules: Rules) -> Iterator[Line]:
        yield Line(say(N_("{gm} cheers."), gm=self.seat))
