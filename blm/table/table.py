"""The one door to a live night: check the actor and the revision, apply, let bots act, save, publish."""

import threading
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, contextmanager, suppress
from typing import NamedTuple, TypeVar

from blm.bots.bot import Bot
from blm.core.events import Event
from blm.core.phrases import N_
from blm.core.problems import NotSaved, Refusal
from blm.core.seats import Seat
from blm.game.move import Area
from blm.night.corrections import Correction, plan_correction
from blm.night.live import CorrectionUndone, LiveNight, Stale, TakenBack
from blm.night.log import Cause, NightRecord, Storage
from blm.night.moves import Goods, Leave, Move, Result, Trade, Undo
from blm.night.view import View
from blm.table.autoplay import Autoplay
from blm.table.calls import Calls
from blm.table.claims import Claims, HostsYesNeeded, digest, new_token
from blm.table.commands import Accept, Call, Command, Decline, Fix, Free, LetStand, SameGame, Show, WakeBots
from blm.table.doubts import Doubt, die_for, doubt_die, doubt_leaving, doubt_outcome, doubt_undo, raise_any
from blm.table.events import (
    CaughtUp,
    Corrected,
    OfferDeclined,
    Offered,
    OfferShown,
    OfferWithdrawn,
    SeatAsked,
    SeatTaken,
)
from blm.table.offers import Offer, Offers
from blm.table.repeats import Repeats
from blm.table.revisions import Revisions, Scope, scope_of_change, scope_of_command
from blm.table.roles import HOST, ROOM, SCRIPT, Actor, Authority, Forbidden
from blm.table.scorebook import Scorebook
from blm.table.snapshot import Snapshot
from blm.table.steps import Step, set_off

M = TypeVar("M", bound=Move)
_OFFERS = "offers"


class Update(NamedTuple):
    """Public news of a change at the table."""

    revision: int
    events: tuple[Event, ...]
    view: View


class _Asking(NamedTuple):
    """Whether the sender can be asked a question, or has just said yes to one."""

    ask: bool = False
    sure: bool = False
    repeat: Doubt | None = None


Listener = Callable[[Update], object]


class Table:
    """Safe to share between threads. Each change is saved whole before anyone hears of it, or not made."""

    def __init__(
        self, record: NightRecord, storage: Storage | None = None, guests: Mapping[Seat, Bot] | None = None
    ) -> None:
        self._live = LiveNight(record, storage)
        self._night = self._live.night
        self._guests = guests or {}
        self._is_saved = storage is not None
        self._offers, self._calls, self._book = self._saved_notes()
        self._revisions = Revisions(self._live.revision)
        self._waiting: set[Seat] = set()
        self._shown: dict[Actor, set[int]] = {}
        """The ids of the games that each sender was shown in the question that is open."""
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
            view, offers = night.view(seat), tuple(offer.seen_by(seat) for offer in self._offers.open)
            minded = seat is not None and seat not in view.people
            agenda = () if actor == ROOM or minded else night.agenda(seat)
            claimed = self._claims.seats
            agenda = tuple(map(Authority(actor, view, claimed).narrowed, agenda))
            # A bot minding a friend's seat does not make the others alone: the friend may look.
            ever_people = [it for it in range(len(view.gms)) if not self._began_as_a_bot(it)]
            alone = len(view.people) == 1 and set(ever_people) <= set(view.people) and not claimed
            solo = view.people[0] if alone else None
            calls, disputes = self._calls, self._book.disputes(night)
            seen = Snapshot(
                self._live.revision, view, offers, claimed, night.awaited(), agenda, solo, calls, disputes
            )
            return seen.at_the_keyboard() if actor == HOST and seat is None else seen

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

    def undoable(self, seat: Seat | None = None) -> TakenBack | CorrectionUndone:
        """What an undo would take back, or its refusal."""
        with self._lock:
            return self._live.undoable(seat)

    def plan_fix(self, number: int, result: Result | None) -> tuple[int, Correction]:
        """What a fix would change, with the revision for which that holds."""
        with self._lock:
            return self._live.revision, plan_correction(self._night, number, result)

    # Changing

    def submit(
        self, command: Command, actor: Actor, at: int | None = None, *, ask: bool = False, sure: bool = False
    ) -> None:
        """`at` is the revision that the sender saw; None does not mind.

        With `ask`, a command that may not be what was meant raises a `Doubt`. After a yes, send it
        again as it was, with `sure` in place of `ask`.
        """
        with self._lock:
            if self.catch_up() and not isinstance(command, Decline | Call | Free | SameGame | LetStand):
                raise Stale("another-program")
            authority = self._authority(actor)
            command = authority.meaning(command)
            repeat = Repeats(self._night, self._book, actor.seat).find(command) if ask or sure else None
            twins = {it.id for it in repeat.doubt.twins} if repeat else set()
            # A yes does not cover a game that was entered after the question was put.
            ask = ask or not twins <= self._shown.pop(actor, twins)
            if at is not None and not (repeat and repeat.is_anothers):
                command = self._if_fresh(command, at, authority)
            try:
                authority.authorise(command)
                self._carry_out(command, authority, _Asking(ask, sure, repeat and repeat.doubt))
            except Stale:
                self.catch_up()
                raise
            except Refusal as refusal:
                answer = repeat.in_place_of(refusal, ask) if repeat else refusal
                if isinstance(answer, Doubt):
                    self._shown[actor] = twins
                raise answer from None

    def claim(self, seat: Seat) -> str:
        """Give a seat to a phone, and return its credentials."""
        with self._lock:
            if seat not in self._night.view().seated:
                raise Refusal("no-such-seat")
            self._authority(HOST).require_own(seat)
            if seat in self._claims.seats:
                raise Refusal("seat-claimed", gm=seat)
            if self.needs_the_hosts_yes(seat):
                raise HostsYesNeeded(seat)
            token = new_token()
            self._give(seat, digest(token))
            return token

    def needs_the_hosts_yes(self, seat: Seat) -> bool:
        with self._lock:
            return self._holds_secrets(seat) and seat not in self._claims.freed()

    def ask_for(self, seat: Seat) -> None:
        """Tell the host and the room that a phone wants that seat."""
        with self._lock:
            self._publish([SeatAsked(seat)])

    def seat_of(self, token: str) -> Seat | None:
        with self._lock:
            seat = self._claims.seat_of(token)
            return seat if seat in range(len(self._night.gms)) else None

    def catch_up(self) -> bool:
        """Take in another program's moves, notes and freed seats. True if there were moves."""
        with self._lock:
            if self._claims.reread():
                self._publish([])
            if not self._is_saved:
                return False
            offers, calls, book = self._offers, self._calls, self._book
            moved = self._live.catch_up()
            self._offers, self._calls, self._book = self._saved_notes()
            if moved:
                self._after_rewrite(CaughtUp(), None, offers)
            elif (offers, calls, book) != (self._offers, self._calls, self._book):
                made = [Offered(it.trade.public()) for it in self._offers.without(offers.open).open]
                self._publish([*offers.lapses(self._offers), *made])
            return moved

    def _if_fresh(self, command: Command, at: int, authority: Authority) -> Command:
        """Refused if something since `at` bears on it."""
        if isinstance(command, Fix) and at != self._live.revision:
            # Other tables have played on while the host read the preview.
            shown = command.correction
            with suppress(Refusal):
                if (again := plan_correction(self._night, shown.number, shown.result)).is_like(shown):
                    return Fix(again)
        if not isinstance(command, Accept | Show | Decline | Call | SameGame | LetStand):
            self._revisions.require_fresh(at, scope_of_command(command, authority, self.snapshot(ROOM)))
        return command

    def _carry_out(self, command: Command, authority: Authority, asking: _Asking) -> None:
        match command:
            case Undo(seat):
                if asking.ask and seat is None:
                    doubt_undo(self._live.undoable(), authority.view)
                self._rewrite(lambda: self._live.apply(command)[0], authority.view)
                if seat is not None:
                    self._play(WakeBots(), authority, _Asking())
            case Fix(correction):
                self._rewrite(lambda: self._fix(correction), authority.view)
                self._play(WakeBots(), authority, _Asking())
            case Free(seat, str(phone)):
                self._give(seat, phone)
            case Free(seat):
                self._claims.free(seat)
                self._publish([])
            case Call():
                calls = self._calls.after(command, authority.view)
                self._live.set_notes(calls.as_notes())
                self._calls = calls
                self._publish([])
            case SameGame(game_id, result):
                scorer = authority.actor.seat
                games = Repeats(self._night, self._book, scorer).games_like(result)
                if not (game := next((it for it in games if it.id == game_id), None)):
                    raise Stale("stale")
                self._keep(self._book.after_same_game(game, scorer, result))
            case LetStand(game_id):
                self._keep(self._book.letting_stand(game_id))
            case Show(offer_id):
                self._show(self._offers.find(offer_id), authority)
            case Trade() if (asking.ask or asking.sure) and (mirror := self._mirror_of(command, authority)):
                if asking.ask:
                    question = N_("{gm} has already offered you this very deal. Accept it?")
                    raise Doubt("offered-already", question, gm=mirror.trade.first.seat)
                self._play(Accept(mirror.id, command.first.cards), authority, asking)
            case Decline(offer_id):
                offer, seat_asking = self._offers.find(offer_id), authority.actor.seat
                seats, left = offer.trade.seats, self._offers.without([offer])
                if seat_asking not in (None, *seats):
                    raise Forbidden("not-your-seat")
                self._post(left, OfferWithdrawn(seats) if seat_asking == seats[0] else OfferDeclined(seats))
            case _:
                self._play(command, authority, asking)

    def _play(self, command: Step, authority: Authority, asking: _Asking) -> None:
        """Make a command's moves and all that follow unasked, as one step."""
        night, before, start = self._night, self._night.view(), len(self._night.log)
        play = Autoplay(night, authority.actor != SCRIPT, self._guests, self._waiting.copy())
        with self._live.writing(Cause.BOTS if isinstance(command, WakeBots) else Cause.MOVE) as notes:
            may_change_die = authority.actor == HOST and (asking.ask or asking.sure)
            if new_die := die_for(command, before) if may_change_die else None:
                play.make(new_die)
            set_off(command, authority, play, self._offers, self.snapshot(ROOM))
            if asking.ask:
                about_the_die = doubt_die(new_die, before) if new_die else None
                if isinstance(command, Leave):
                    raise doubt_leaving(command.seat, before, night.view())
                raise_any(asking.repeat, about_the_die, doubt_outcome(play.events))
            play.carry_on()
            offers = self._offers.after_moves(night, play.events, play.offers)
            if offers.as_note() != self._offers.as_note():
                notes[_OFFERS] = offers.as_note()
            # With the program's own dice, nobody enters a score but the host.
            scorer = None if not night.box else authority.actor.seat
            if (book := self._book.after_moves(night.log[start:], scorer)) != self._book:
                notes |= book.as_notes()
        events = play.events + self._offers.lapses(offers, play.events)
        self._offers, self._book, self._waiting = offers, book, play.waiting
        self._revisions.note(self._live.revision, scope_of_change(night.log[start:], before, night.view()))
        if events:
            self._publish(events)

    def _show(self, offer: Offer, authority: Authority) -> None:
        authority.require_hand(offer.trade.first.seat)
        if not (offer.shown or offer.can_be_shown):
            raise Refusal("nothing-to-show" if not authority.view.box else "hands-are-on-the-table")
        if not offer.shown:
            self._post(
                self._offers.showing(offer), OfferShown(offer.trade.seats, len(offer.trade.first.cards))
            )

    def _post(self, offers: Offers, news: Event) -> None:
        self._live.set_notes({_OFFERS: offers.as_note()})
        self._offers = offers
        self._publish([news])

    def _keep(self, book: Scorebook) -> None:
        self._live.set_notes(book.as_notes())
        self._book = book
        self._publish([])

    def _mirror_of(self, trade: Trade, authority: Authority) -> Offer | None:
        return None if authority.speaks_for_both(trade) else self._offers.mirror_of(trade)

    def _fix(self, correction: Correction) -> Event:
        self._live.amend(correction.amendment)
        return Corrected(correction.number)

    def _rewrite(self, rewrite: Callable[[], Event], before: View) -> None:
        """Undo or fix, and leave standing the offers, the waits and the taps that it has no bearing on."""
        night, offers = self._night, self._offers
        log, proposers = list(night.log), [night.view(it.trade.first.seat) for it in offers.open]
        news = rewrite()
        self._offers = offers.after_rewrite(night, proposers)
        if self._offers.as_note() != offers.as_note():
            with suppress(NotSaved):  # The rewrite is saved, and offers are checked again on opening.
                self._live.set_notes({_OFFERS: self._offers.as_note()})
        standing = {entry.id for entry in night.log}
        gone = [entry for entry in log if entry.id not in standing]
        scope = scope_of_change(gone, before, night.view()) if isinstance(news, TakenBack) else None
        self._after_rewrite(news, scope, offers)

    def _authority(self, actor: Actor) -> Authority:
        return Authority(actor, self._night.view(), self._claims.seats)

    def _began_as_a_bot(self, seat: Seat) -> bool:
        gms = self._night.setup.gms
        return seat < len(gms) and gms[seat].bot is not None

    def _saved_notes(self) -> tuple[Offers, Calls, Scorebook]:
        notes = self._live.notes()
        offers = Offers.from_note(notes.get(_OFFERS)).checked(self._night)
        return offers, Calls.from_notes(notes), Scorebook.from_notes(notes)

    def _after_rewrite(self, news: Event, scope: Scope, offers_before: Offers) -> None:
        self._revisions.note(self._live.revision, scope)
        self._waiting = {it for it in self._waiting if scope is not None and (Area.ICE, it) not in scope}
        self._publish([news, *offers_before.lapses(self._offers)])
        self._free_vanished_seats()

    def _free_vanished_seats(self) -> None:
        """An undone newcomer's seat may go to someone else, whose hand the old phone must not see."""
        for seat in (self._claims.seats | self._claims.freed()) - set(range(len(self._night.gms))):
            self._claims.give(seat, None)

    def _holds_secrets(self, seat: Seat) -> bool:
        view = self._night.view()
        is_shown_cards = any(it.shown and seat in it.trade.seats for it in self._offers.open)
        return not view.box and (view.cards[seat] > 0 or is_shown_cards)

    def _give(self, seat: Seat, phone: str) -> None:
        self._claims.give(seat, phone)
        view = self._night.view()
        # While everyone is still scanning in, a line for each would push the code off the terminal.
        is_news = view.games or view.live or self._holds_secrets(seat)
        self._publish([SeatTaken(seat)] if is_news else [])

    def _publish(self, events: Sequence[Event]) -> None:
        update = Update(self._live.revision, tuple(events), self._night.view())
        for listener in self._listeners:
            listener(update)
