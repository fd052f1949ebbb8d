"""What has just happened to one GM, which their own screen shows whatever else it has open."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from blm.core.events import Event
from blm.core.phrases import N_
from blm.core.seats import Seat
from blm.core.voice import Voice
from blm.game.meetings import GameStarted
from blm.game.rink import GameEnded
from blm.night.log import CorrectionUndone, TakenBack
from blm.night.view import View
from blm.season.trades import Traded
from blm.table.fixes import Corrected
from blm.table.offers import OfferDeclined, Offered, OfferLapsed, OfferWithdrawn, PriceAsked
from blm.table.table import Update


class Notice(NamedTuple):
    """Public events of one change at the table, so a notice holds no secret."""

    key: str
    events: Sequence[Event]
    view: View

    def lines(self, say: Voice) -> Iterator[str]:
        for event in self.events:
            yield from (line.text for line in event.tell(say, self.view.rules))
        if self.view.deadline and any(isinstance(it, OfferLapsed) for it in self.events):
            yield say(N_("The trade deadline has passed: no more deals between GMs."))


class Notices:
    """Each GM's latest notice. It stands until they play a game or make another offer."""

    def __init__(self) -> None:
        self.latest: dict[Seat, Notice] = {}
        self._heard = 0

    def hear(self, update: Update) -> None:
        self._heard += 1
        fresh: dict[Seat, list[Event]] = {}
        for event in update.events:
            for seat in _moved_on(event, update.view):
                self.latest.pop(seat, None)
            for seat in _told_of(event):
                fresh.setdefault(seat, []).append(event)
        for seat, events in fresh.items():
            self.latest[seat] = Notice(f"{update.revision}-{self._heard}", events, update.view)


def _told_of(event: Event) -> Sequence[Seat]:
    match event:
        case OfferDeclined():
            return event.seats[:1]
        case OfferWithdrawn():
            return event.seats[1:]
        case OfferLapsed() | Corrected():
            return event.seats
        case Traded():
            return event.trade.seats
        case PriceAsked():
            return event.trade.seats[:1]
        case Offered(is_a_counter=True):
            return event.trade.seats[1:]
    return ()


def _moved_on(event: Event, view: View) -> Sequence[Seat]:
    """Those whose earlier notice is now old news, or may no longer be true."""
    match event:
        case GameStarted():
            return event.seats
        case GameEnded():
            return event.game.seats
        case Offered():
            return event.trade.seats[:1]
        case OfferDeclined():
            return event.seats[1:]
        case TakenBack() | CorrectionUndone():
            return range(len(view.gms))
    return ()
