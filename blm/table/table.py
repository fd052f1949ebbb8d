"""The one door to a live night: check the actor and the revision, apply, let bots act, save, publish."""

import threading
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, contextmanager
from typing import NamedTuple, TypeVar, assert_never

from blm.bots.bot import Bot
from blm.core.events import Event
from blm.core.problems import Refusal
from blm.core.seats import Seat
from blm.night.corrections import Correction, plan_correction
from blm.night.live import LiveNight, Stale
from blm.night.log import Cause, NightRecord, Storage
from blm.night.moves import Goods, Move, Pass, Result, Trade, Undo
from blm.night.view import View
from blm.table.autoplay import Autoplay
from blm.table.claims import Claims
from blm.table.commands import Accept, Command, Decline, Fix, Free, PlayOn, Wait, WakeBots
from blm.table.events import CaughtUp, Corrected, OfferDeclined, OfferLapsed, OfferWithdrawn
from blm.table.offers import OfferBook
from blm.table.roles import HOST, ROOM, SCRIPT, Actor, Authority, Forbidden
from blm.table.snapshot import Snapshot

M = TypeVar("M", bound=Move)


class Update(NamedTuple):
    """Public news of a change at the table."""

    revision: int
    events: tuple[Event, ...]
    view: View


Listener = Callable[[Update], object]


class Table:
    """Safe to share between threads. Each change is saved whole before anyone hears of it, or not made."""

    def __init__(
        self, record: NightRecord, storage: Storage | None = None, guests: Mapping[Seat, Bot] | None = None
    ) -> None:
        self._live = LiveNight(record, storage)
        self._night = self._live.night
        self._guests = guests or {}
        self._offers = OfferBook()
        self._waiting: set[Seat] = set()
        self._claims = Claims(storage)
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

    def view(self) -> View:
        """The room's."""
        with self._lock:
            return self._night.view()

    def snapshot(self, actor: Actor, seat: Seat | None = None) -> Snapshot:
        """The host may name a seat, to look with its eyes."""
        with self._lock:
            night, seat = self._night, actor.seat if seat is None else seat
            if seat is not None and seat != actor.seat and actor != SCRIPT:
                self._authority(actor).require_hand(seat)
            view, offers = night.view(seat), tuple(offer.seen_by(seat) for offer in self._offers)
            minded = seat is not None and seat not in view.people
            agenda = () if actor == ROOM or minded else night.agenda(seat)
            claimed = self._claims.seats
            # A bot minding a friend's seat does not make the others alone: the friend may look.
            ever_people = [it for it in range(len(view.gms)) if not self._began_as_a_bot(it)]
            alone = len(view.people) == 1 and set(ever_people) <= set(view.people) and not claimed
            solo = view.people[0] if alone else None
            return Snapshot(self._live.revision, view, offers, claimed, night.awaited(), agenda, solo)

    def recent_events(self, moves: int) -> list[Event]:
        """What the last few standing moves gave, oldest first."""
        with self._lock:
            return list(self._night.history(since=max(0, len(self._night.log) - moves)))

    def record(self) -> NightRecord:
        with self._lock:
            return self._live.record()

    def check(self, move: M, actor: Actor) -> M:
        """The move as `submit` would take it, or its refusal. Of an offer, only public terms are checked."""
        with self._lock:
            authority = self._authority(actor)
            move = authority.meaning(move)
            authority.authorise(move)
            if isinstance(move, Trade) and not authority.speaks_for_both(move):
                if actor == SCRIPT:  # It asks whether the move would be made, which is for the bot to say.
                    authority.require_own(move.second.seat)
                self._night.check_terms(move)
            else:
                self._live.check(move)
            return move

    def check_goods(self, goods: Goods) -> None:
        """What is public of one side of a trade."""
        with self._lock:
            self._night.check_goods(goods)

    def plan_fix(self, number: int, result: Result | None) -> tuple[int, Correction]:
        """What a fix would change, with the revision for which that holds."""
        with self._lock:
            return self._live.revision, plan_correction(self._night, number, result)

    # Changing

    def submit(self, command: Command, actor: Actor, at: int | None = None) -> None:
        """`at` is the revision that the sender saw; None does not mind."""
        with self._lock:
            if self.catch_up() and not isinstance(command, Decline | Free):
                raise Stale("another-program")
            if at not in (None, self._live.revision) and not isinstance(command, Accept | Decline):
                raise Stale("stale")
            authority = self._authority(actor)
            command = authority.meaning(command)
            authority.authorise(command)
            try:
                self._carry_out(command, authority)
            except Stale:
                self.catch_up()
                raise

    def claim(self, seat: Seat) -> str:
        """Give a seat to a phone, and return its credentials."""
        with self._lock:
            if seat not in self._night.view().seated:
                raise Refusal("no-such-seat")
            self._authority(HOST).require_own(seat)
            token = self._claims.claim(seat)
            self._publish([])
            return token

    def seat_of(self, token: str) -> Seat | None:
        with self._lock:
            seat = self._claims.seat_of(token)
            return seat if seat in range(len(self._night.gms)) else None

    def catch_up(self) -> bool:
        """Take in another program's moves and freed seats. True if there were moves."""
        with self._lock:
            if self._claims.reread():
                self._publish([])
            if moved := self._live.catch_up():
                self._after_rewrite(CaughtUp())
            return moved

    def _carry_out(self, command: Command, authority: Authority) -> None:
        actor = authority.actor
        match command:
            case Undo():
                self._after_rewrite(*self._live.apply(command))
            case Fix(correction):
                self._live.amend(correction.amendment)
                self._after_rewrite(Corrected(correction.number))
                self._carry_out(WakeBots(), authority)
            case Free(seat):
                self._claims.free(seat)
                self._publish([])
            case Decline(offer_id):
                offer = self._offers.find(offer_id)
                seats = offer.trade.seats
                if actor.seat not in (None, *seats):
                    raise Forbidden("not-your-seat")
                self._offers.remove(offer)
                self._publish([OfferWithdrawn(seats) if actor.seat == seats[0] else OfferDeclined(seats)])
            case _:
                play = Autoplay(self._night, actor != SCRIPT, self._guests, self._waiting.copy())
                with self._live.writing(Cause.BOTS if isinstance(command, WakeBots) else Cause.MOVE):
                    self._set_off(command, authority, play)
                    play.carry_on()
                self._waiting = play.waiting
                play.events += map(OfferLapsed, self._offers.update(self._night, play.events, play.offers))
                if play.events:
                    self._publish(play.events)

    def _set_off(
        self, command: Move | Wait | PlayOn | WakeBots | Accept, authority: Authority, play: Autoplay
    ) -> None:
        view = authority.view
        match command:
            case Trade(first, second) if not authority.speaks_for_both(command):
                # Cards asked for are only counted: their holder will choose them.
                offer = Trade(first, second.face_down())
                self._night.check_offer(offer)
                play.propose(offer)
            case Accept(offer_id, cards):
                trade = self._offers.find(offer_id).trade
                asked = trade.second
                authority.require_hand(asked.seat)
                if view.handles.cards and len(cards) != len(asked.cards):
                    raise Refusal("pick-cards", n=len(asked.cards))
                play.make(trade.accepted_with(cards) if view.handles.cards else trade)
            case Wait(seat):
                play.make(Pass(seat))
                if view.game_of(seat):
                    play.waiting.add(seat)
            case PlayOn():
                seen = self.snapshot(ROOM)
                if seen.awaited_on_phones:
                    raise Refusal("waiting-for-phones", gms=seen.awaited_on_phones)
                if seen.on_enter is None:
                    raise Refusal("nothing-usual")
                play.make(seen.on_enter)
                if not isinstance(seen.on_enter, Pass):
                    play.play_on(seen.claimed)
            case WakeBots():
                pass
            case Move():
                (play.keep_score if authority.actor == HOST and not view.handles.cards else play.make)(
                    command
                )
            case _:
                assert_never(command)

    def _authority(self, actor: Actor) -> Authority:
        return Authority(actor, self._night.view(), self._claims.seats)

    def _began_as_a_bot(self, seat: Seat) -> bool:
        gms = self._night.setup.gms
        return seat < len(gms) and gms[seat].bot is not None

    def _after_rewrite(self, news: Event) -> None:
        self._offers.clear()
        self._waiting.clear()
        self._publish([news])
        self._free_vanished_seats()

    def _free_vanished_seats(self) -> None:
        """An undone newcomer's seat may go to someone else, whose hand the old phone must not see."""
        for seat in self._claims.seats - set(range(len(self._night.gms))):
            self._claims.free(seat)

    def _publish(self, events: Sequence[Event]) -> None:
        update = Update(self._live.revision, tuple(events), self._night.view())
        for listener in self._listeners:
            listener(update)
