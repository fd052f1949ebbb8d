"""The one door for live moves: check the actor and the revision, apply, let bots act, save, publish."""

import threading
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, contextmanager
from typing import NamedTuple

from blm.bots.autopilot import Autopilot
from blm.bots.bot import Bot
from blm.cards.deck import Hand
from blm.core.names import check_new_names
from blm.core.problems import BadInput, Refusal
from blm.core.seats import Seat
from blm.night.corrections import Correction, plan_correction
from blm.night.events import CaughtUp, Corrected, Event, OfferDeclined, OfferLapsed, OfferWithdrawn
from blm.night.log import Cause, NightRecord, Storage
from blm.night.moves import Goods, Join, Move, Pass, Rename, Result, Trade, Undo
from blm.night.night import Night
from blm.night.setup import Setup
from blm.night.view import View
from blm.table.actors import HOST, Actor, Forbidden, authorise, require_own
from blm.table.claims import Claims
from blm.table.logbook import Logbook, Stale
from blm.table.offers import Offer, OfferBook
from blm.table.usual import awaited, play_on, spelt_out, usual_move
from blm.table.waiting import carry_on


class Update(NamedTuple):
    """Public news of a change at the table."""

    revision: int
    events: tuple[Event, ...]
    view: View


class Snapshot(NamedTuple):
    """All that one screen may know, as of one moment."""

    revision: int
    view: View
    offers: tuple[Offer, ...]
    claimed: frozenset[Seat]

    @property
    def without_phones(self) -> list[Seat]:
        return [seat for seat in self.view.people if seat not in self.claimed]

    @property
    def awaited_on_phones(self) -> list[Seat]:
        """Whose move the usual one is, if they are all on phones and so not the host's to hurry."""
        people = awaited(self.view)
        return people if self.claimed.issuperset(people) and not self.view.rules.box else []


Listener = Callable[[Update], object]


def new_record(setup: Setup) -> NightRecord:
    return NightRecord(setup, Night(setup).opening)


def _require_distinct_name(move: Move, names: Sequence[str]) -> None:
    """Here and not in the engine, which must still replay the look-alikes that old saves hold."""
    if isinstance(move, Join | Rename):
        own = move.seat if isinstance(move, Rename) else None
        try:
            check_new_names([move.name], taken=(name for seat, name in enumerate(names) if seat != own))
        except BadInput as flaw:
            raise Refusal(flaw.code, **flaw.facts) from None


class Table:
    """Safe to share between threads. Each action is saved whole before anyone hears of it, or not made."""

    def __init__(
        self, record: NightRecord, journal: Storage | None = None, guests: Mapping[Seat, Bot] | None = None
    ) -> None:
        self._logbook = Logbook(record, journal)
        self._night = self._logbook.night
        self._guests = guests or {}
        self._offers = OfferBook()
        self._waiting: set[Seat] = set()
        self._claims = Claims(journal)
        self._listeners: list[Listener] = []
        self._lock = threading.RLock()
        self._free_vanished_seats()

    # Looking

    def still(self) -> AbstractContextManager[object]:
        """Nothing changes inside this block, so that several looks agree."""
        return self._lock

    def subscribe(self, listener: Listener) -> None:
        """Listeners are called in order of change, under the table's lock: they must not wait."""
        self._listeners.append(listener)

    @contextmanager
    def listening(self, listener: Listener) -> Iterator[None]:
        self.subscribe(listener)
        try:
            yield
        finally:
            with self._lock:
                self._listeners.remove(listener)

    def view(self, seat: Seat | None = None) -> View:
        with self._lock:
            return self._night.view(seat)

    def snapshot(self, seat: Seat | None = None) -> Snapshot:
        with self._lock:
            offers = tuple(offer.seen_by(seat) for offer in self._offers)
            return Snapshot(self._logbook.revision, self._night.view(seat), offers, self._claims.seats)

    def recent_events(self, moves: int) -> list[Event]:
        """What the last few standing moves gave, oldest first."""
        with self._lock:
            return list(self._night.history(since=max(0, len(self._night.log) - moves)))

    def record(self) -> NightRecord:
        with self._lock:
            return self._logbook.record()

    def check(self, move: Move) -> None:
        with self._lock:
            self._night.check(move)

    def allows(self, move: Move, actor: Actor = HOST) -> bool:
        """Whether the move is legal just now, and that actor's to make."""
        with self._lock:
            try:
                authorise(actor, move, self._night.view())
                self._night.check(move)
            except Refusal:
                return False
            return True

    def check_market(self) -> None:
        with self._lock:
            self._night.check_market()

    def check_goods(self, goods: Goods) -> None:
        with self._lock:
            self._night.check_goods(goods)

    def check_terms(self, trade: Trade) -> None:
        with self._lock:
            self._night.check_terms(trade)

    # Moves. `at` is the revision that the sender saw; None does not mind.

    def wake_bots(self, actor: Actor = HOST) -> None:
        """Let bots make the moves that are theirs as a night opens."""
        with self._action(Cause.BOTS, actor, None):
            pass

    def submit(self, move: Move, actor: Actor = HOST, at: int | None = None) -> None:
        if isinstance(move, Undo) and actor.seat is None:
            self._undo(at)
            return
        with self._action(Cause.MOVE, actor, at) as pilot:
            for step in spelt_out(move, actor, self._night.view()):
                authorise(actor, step, self._night.view())
                _require_distinct_name(step, self._night.names)
                pilot.make(step)

    def wait(self, seat: Seat, actor: Actor = HOST, at: int | None = None) -> None:
        """Pass, and go on passing this game until the opponent plays a card."""
        with self._action(Cause.MOVE, actor, at) as pilot:
            view = self._night.view()
            require_own(actor, seat, view)
            pilot.make(Pass(seat))
            if view.game:
                self._waiting.add(seat)

    def advance(self, at: int | None = None) -> None:
        """Do the usual thing, for the host."""
        with self._action(Cause.MOVE, HOST, at) as pilot:
            view = self._night.view()
            move = usual_move(view)
            if move is None:
                raise Refusal("nothing-usual")
            pilot.make(move)
            if view.turn is None:
                play_on(pilot, self._waiting, self._claims.seats)

    # Trades

    def offer(self, trade: Trade, actor: Actor = HOST, at: int | None = None) -> None:
        """Propose a trade. Cards asked for are only counted: their holder will choose them."""
        offer = Trade(trade.first, trade.second.face_down())
        with self._action(Cause.MOVE, actor, at) as pilot:
            require_own(actor, offer.first.seat, self._night.view())
            self._night.check_offer(offer)
            if not pilot.propose(offer):
                pilot.offers.append(offer)

    def accept(self, offer_id: str, cards: Hand = (), actor: Actor = HOST) -> None:
        """The offer's id fixes its terms, so it needs no revision; the trade is checked again."""
        with self._action(Cause.MOVE, actor, None) as pilot:
            offer = self._offers.find(offer_id)
            asked = offer.trade.second
            require_own(actor, asked.seat, self._night.view())
            if self._night.setup.ruleset.rules.box:
                cards = asked.cards
            if len(cards) != len(asked.cards):
                raise Refusal("pick-cards", n=len(asked.cards))
            pilot.make(offer.trade.accepted_with(cards))

    def decline(self, offer_id: str, actor: Actor = HOST) -> None:
        """From the proposer's phone, this withdraws the offer."""
        with self._lock:
            offer = self._offers.find(offer_id)
            seats = offer.trade.seats
            if actor.seat not in (None, *seats):
                raise Forbidden("not-your-seat")
            self._offers.remove(offer)
            self._publish([OfferWithdrawn(seats) if actor.seat == seats[0] else OfferDeclined(seats)])

    # Corrections

    def plan_fix(self, number: int, result: Result | None) -> tuple[int, Correction]:
        """What a fix would change, with the revision for which that holds."""
        with self._lock:
            return self._logbook.revision, plan_correction(self._night, number, result)

    def fix(self, correction: Correction, at: int, actor: Actor = HOST) -> None:
        with self._current(at):
            self._logbook.amend(correction.amendment)
            self._after_rewrite(Corrected(correction.number))
            self.wake_bots(actor)

    def _undo(self, at: int | None) -> None:
        with self._current(at):
            self._after_rewrite(self._logbook.undo())

    # Phones

    def claim(self, seat: Seat) -> str:
        """Give a seat to a phone, and return its credentials."""
        with self._lock:
            view = self._night.view()
            if seat not in view.seated:
                raise Refusal("no-such-seat")
            require_own(HOST, seat, view)
            token = self._claims.claim(seat)
            self._publish([])
            return token

    def free(self, seat: Seat) -> None:
        with self._lock:
            self._claims.free(seat)
            self._publish([])

    def seat_of(self, token: str) -> Seat | None:
        with self._lock:
            seat = self._claims.seat_of(token)
            return seat if seat in range(len(self._night.names)) else None

    # Around every change

    def catch_up(self) -> bool:
        """Take in another program's moves and freed seats. True if there were moves."""
        with self._lock:
            if self._claims.reread():
                self._publish([])
            if moved := self._logbook.catch_up():
                self._after_rewrite(CaughtUp())
            return moved

    @contextmanager
    def _current(self, at: int | None) -> Iterator[None]:
        """Hold the table for a change, provided that its sender saw the night as it stands."""
        with self._lock:
            if self.catch_up():
                raise Stale("another-program")
            if at is not None and at != self._logbook.revision:
                raise Stale("stale")
            try:
                yield
            except Stale:
                self.catch_up()
                raise

    @contextmanager
    def _action(self, cause: Cause, actor: Actor, at: int | None) -> Iterator[Autopilot]:
        with self._current(at):
            pilot, waiting = Autopilot(self._night, actor.attended, self._guests), self._waiting.copy()
            try:
                with self._logbook.writing(cause):
                    yield pilot
                    carry_on(pilot, self._waiting)
            except BaseException:
                self._waiting = waiting
                raise
            pilot.events += map(OfferLapsed, self._offers.update(self._night, pilot.events, pilot.offers))
            if pilot.events:
                self._publish(pilot.events)

    def _after_rewrite(self, news: Event) -> None:
        self._offers.clear()
        self._waiting.clear()
        self._publish([news])
        self._free_vanished_seats()

    def _free_vanished_seats(self) -> None:
        """An undone newcomer's seat may go to someone else, whose hand the old phone must not see."""
        for seat in self._claims.seats - set(range(len(self._night.names))):
            self._claims.free(seat)

    def _publish(self, events: Sequence[Event]) -> None:
        update = Update(self._logbook.revision, tuple(events), self._night.view())
        for listener in self._listeners:
            listener(update)
