"""The one door to a live night: check the actor and the revision, apply, let bots act, save, publish."""

import threading
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, contextmanager, suppress
from typing import NamedTuple, TypeVar

from blm.bots.bot import Bot
from blm.core.events import Event
from blm.core.phrases import N_
from blm.core.problems import NotSaved, Problem, Refusal, Unreadable
from blm.core.seats import Pair, Seat
from blm.core.voice import Label, Sentence, Voice
from blm.game.components import no_such_seat
from blm.game.move import Area
from blm.night.corrections import Correction, plan_correction
from blm.night.log import Cause, LiveNight, NightRecord, Stale, Storage, TakenBack, another_program
from blm.night.moves import Goods, Leave, Move, Pass, Result, Roll, Trade, Undo
from blm.night.view import View
from blm.table.autoplay import Autoplay, Subject, set_off
from blm.table.calls import Calls
from blm.table.claims import Claims, HostsYesNeeded, SeatAsked, SeatTaken, digest, new_token
from blm.table.commands import (
    Accept,
    Call,
    Decline,
    Fix,
    Free,
    LetStand,
    Order,
    PlayOn,
    PlayWithout,
    SameGame,
    Show,
    TableCommand,
    Wait,
    WakeBots,
    read_order,
)
from blm.table.fixes import Corrected, about_fixing
from blm.table.offers import Offer, OfferDeclined, Offered, Offers, OfferShown, OfferWithdrawn
from blm.table.pace import Pace, about_passing_up
from blm.table.questions import (
    NOT_ASKING,
    AreYouSure,
    Asking,
    about_leaving,
    about_the_copies,
    about_the_die,
    about_the_outcome,
    about_undoing,
    die_for,
)
from blm.table.revisions import CaughtUp, Revisions, Scope, moved_on, scope_of_change, scope_of_order
from blm.table.roles import (
    HOST,
    ROOM,
    SCRIPT,
    Actor,
    Authority,
    hands_are_on_the_table,
    not_your_seat,
)
from blm.table.scorebook import COUNTS_ONCE, Repeat, Repeats, Scorebook
from blm.table.snapshot import Snapshot, hosts_actions, seats_actions
from blm.table.timers import Timers

M = TypeVar("M", bound=Move)
_OFFERS = "offers"


class Update(NamedTuple):
    """Public news of a change at the table."""

    revision: int
    events: tuple[Event, ...]
    view: View


Listener = Callable[[Update], object]


class Table:
    """A night under way, with its offers, calls, pace and phones. It is safe to share between threads.

    Each change is saved whole before anyone hears of it, or is not made.
    """

    def __init__(
        self, record: NightRecord, storage: Storage | None = None, guests: Mapping[Seat, Bot] | None = None
    ) -> None:
        self._live = LiveNight(record, storage)
        self._night = self._live.night
        self._guests = guests or {}
        self._is_saved = storage is not None
        self._offers, self._calls, self._book, self._pace = self._saved_notes()
        self._revisions = Revisions(self._live.revision)
        self._waiting: set[Seat] = set()
        self._timers = Timers()
        self._pitched: set[Subject] = set()
        self._asked: dict[Actor, tuple[Order, list[str]]] = {}
        """The last question put to each sender, with the order that it was about."""
        self._snapshots: dict[tuple[Actor, Seat | None], Snapshot] = {}
        self._snapshots_are_of: object = None
        self._claims = Claims(storage)
        self._listeners: list[Listener] = []
        self._lock = threading.RLock()
        self._free_vanished_seats()

    # Looking

    def locked(self) -> AbstractContextManager[object]:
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
        """The night as the whole room may see it."""
        with self._lock:
            return self._night.view()

    def snapshot(self, actor: Actor, seat: Seat | None = None) -> Snapshot:
        """Built once between changes. The host may name a seat, to look with its eyes."""
        with self._lock:
            notes = self._offers, self._calls, self._book, self._pace
            now = self._live.revision, notes, self._claims.seats, self._waiting, self._timers.hold_ups
            if now != self._snapshots_are_of:
                self._snapshots, self._snapshots_are_of = {}, now
            key = actor, actor.seat if seat is None else seat
            if key not in self._snapshots:
                self._snapshots[key] = self._room() if key == (ROOM, None) else self._seen_by(*key)
            return self._snapshots[key]

    def _room(self) -> Snapshot:
        night, claimed = self._night, self._claims.seats
        view, offers = night.view(), tuple(offer.seen_by(None) for offer in self._offers.open)
        # A bot minding a friend's seat does not make the others alone: the friend may look.
        ever_people = [it for it in range(len(view.gms)) if not self._began_as_a_bot(it)]
        alone = len(view.people) == 1 and set(ever_people) <= set(view.people) and not claimed
        pace = self._pace
        return Snapshot(
            self._live.revision,
            view,
            offers,
            claimed,
            night.awaited(),
            view.people[0] if alone else None,
            self._calls,
            self._book.disputes(night),
            due=tuple(pace.due(night)),
            ready=frozenset(seat for seat in view.people if pace.is_ready(seat, view)),
            unready={game: tuple(pace.awaited_by(game, night)) for game in view.upcoming},
            rolling=pace.rolling,
            hold_ups=self._timers.hold_ups,
        )

    def _seen_by(self, actor: Actor, seat: Seat | None) -> Snapshot:
        authority, night = self._authority(actor), self._night
        if seat is not None and seat != actor.seat and actor != SCRIPT:
            authority.require_hand(seat)
        offers = tuple(offer.seen_by(seat) for offer in self._offers.open)
        seen = self.snapshot(ROOM)._replace(view=night.view(seat), offers=offers)
        if seat is None or seat in seen.view.people:
            written_out = tuple(map(authority.narrowed, night.actions(seat)))
            passing = frozenset(seen.without_phones if seat is None else [seat]) & self._waiting
            seen = seen._replace(written_out=written_out, passing=passing)
        return seen._replace(
            actions=tuple(hosts_actions(seen) if seat is None else seats_actions(seen, seat))
        )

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

    def plan_fix(self, number: int, result: Result | None) -> Correction:
        """What a fix would change."""
        with self._lock:
            return plan_correction(self._night, number, result)

    # Changing

    def submit(
        self,
        order: Order,
        actor: Actor,
        at: int | None = None,
        *,
        ask: bool = False,
        sure: bool = False,
        tapped: bool = False,
    ) -> Label | None:
        """The one way to change the night. `at` is the revision that the sender saw; None does not mind.

        With `ask`, an order that may not be what was meant raises `AreYouSure`. After a yes, send it again
        as it was, with `sure` in place of `ask`. It gives what to tell the sender, if the news does not.
        """
        with self._lock:
            goes_stale = isinstance(order, Move) or order.goes_stale
            if self.catch_up() and goes_stale:
                raise another_program()
            authority = self._authority(actor)
            order, say = authority.meaning(order), Voice(names=self._night.names)
            asking = Asking(ask, sure, tapped, self._take_up_question(order, actor), say)
            repeat = Repeats(self._night, self._book, actor.seat).find(order) if ask or sure else None
            # A question that shows the night as it now stands does the work of `at`.
            is_shown_afresh = (repeat and repeat.is_anothers) or (
                isinstance(order, Fix) and (ask or asking.answered)
            )
            if actor.seat is not None:
                self._timers.hear_from(actor.seat)
            if at is not None and asking.tapped and asking.has_a_person:
                if self._has_happened(order, authority, at):
                    return None
                self._revisions.require_same_round(order, at)
            if at is not None and goes_stale and not is_shown_afresh:
                self._revisions.require_fresh(at, scope_of_order(order, authority, self.snapshot(ROOM)))
            try:
                authority.authorise(order)
                if tapped and ask:
                    self._guard_against_a_touch(order)
                return self._carry_out(order, authority, asking, repeat)
            except Stale:
                self.catch_up()
                raise
            except Refusal as refusal:
                answer = repeat.in_place_of(refusal, asking) if repeat else refusal
                if isinstance(answer, AreYouSure):
                    self._asked[actor] = order, answer.lines(say)
                raise answer from None

    def tick(self, now: float) -> None:
        """Told the time in seconds, roll the dice whose beat is over, and see who has kept others waiting."""
        with self._lock:
            if self._timers.ready_to_roll(self.snapshot(ROOM), now):
                self.catch_up()
            for game in self._timers.ready_to_roll(self.snapshot(ROOM), now):
                self._roll_unasked(game)
            if self._timers.look_for_hold_ups(self.snapshot(ROOM), now):
                self._publish([])

    def allows(self, line: str, actor: Actor) -> bool:
        """Whether that is an order which is that actor's to give."""
        with self._lock, suppress(Unreadable, Refusal):
            self._authority(actor).authorise(read_order(line, self._night.view(), actor.seat))
            return True
        return False

    def claim(self, seat: Seat) -> str:
        """Give a seat to a phone, and return its credentials."""
        with self._lock:
            if seat not in self._night.view().seated:
                raise no_such_seat()
            self._authority(HOST).require_own(seat)
            if seat in self._claims.seats:
                why = N_("Another phone holds the seat of {gm}. The host can free it.")
                raise Refusal("seat-claimed", why, gm=seat)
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
            offers, calls, book, pace = self._offers, self._calls, self._book, self._pace
            moved = self._live.catch_up()
            self._offers, self._calls, self._book, self._pace = self._saved_notes()
            if moved:
                self._after_rewrite(CaughtUp(), None, offers)
            elif (offers, calls, book, pace) != (self._offers, self._calls, self._book, self._pace):
                made = [Offered(it.trade.public()) for it in self._offers.without(offers.open).open]
                self._publish([*offers.lapses(self._offers), *made])
            return moved

    def _has_happened(self, order: Order, authority: Authority, at: int) -> bool:
        move = Pass(order.seat) if isinstance(order, Wait) else order
        if not isinstance(move, Move):
            return False
        return self._revisions.has_happened(move, at, authority.actor.seat, authority.view)

    def _roll_unasked(self, game: Pair[Seat]) -> None:
        roll = next(it.default for it in self._night.awaited() if it.game == game)
        assert roll
        try:
            self._play(roll, self._authority(HOST), Asking(tapped=True))
        except Stale:
            raise  # Another program has moved, and the next tick catches up with it.
        except Problem:
            self._pace = self._pace.without(set(game))
            self._publish([])
            raise

    def _take_up_question(self, order: Order, actor: Actor) -> list[str] | None:
        """The question that was last put to that sender, if it was about this order."""
        about, _ = self._asked.get(actor, (None, None))
        return self._asked.pop(actor)[1] if about == order else None

    def _guard_against_a_touch(self, order: Order) -> None:
        if isinstance(order, TableCommand):
            question = order.question(self.snapshot(ROOM))
        else:
            question = self._night.question(order)
        if question:
            raise AreYouSure("are-you-sure", question)

    def _carry_out(
        self, order: Order, authority: Authority, asking: Asking, repeat: Repeat | None
    ) -> Label | None:
        view = authority.view
        match order:
            case Undo(seat):
                # Side by side, the last move may be another table's than the one that the host has in mind.
                if asking.has_a_person and (asking.tapped or (seat is None and view.rules.side_by_side)):
                    asking.put(about_undoing(self._live.undoable(seat), view))
                self._rewrite(lambda: self._live.apply(order)[0], view)
                if seat is not None:
                    self._play(WakeBots(), authority)
            case Fix(number, result):
                correction = plan_correction(self._night, number, result)
                asking.put(about_fixing(correction))
                self._rewrite(lambda: self._fix(correction), view)
                self._play(WakeBots(), authority)
            case Free(seat, str(phone)):
                self._give(seat, phone)
            case Free(seat):
                self._claims.free(seat)
                self._publish([])
                return Sentence(N_("The seat of {gm} is free for another phone."), gm=seat)
            case Call(seat, winner, game):
                calls = self._calls.after(seat, winner, game, view)
                self._live.set_notes(calls.as_notes())
                self._calls = calls
                self._publish([])
            case PlayWithout(seat):
                if self._timers.allow_playing_without(seat, authority.actor.seat, self.snapshot(ROOM)):
                    self._play(order, authority, asking)
                    self._timers.play_without(seat)
            case SameGame(game_id, result):
                return self._count_once(game_id, result, authority.actor.seat)
            case LetStand(game_id):
                self._keep(self._book.letting_stand(game_id))
            case Show(offer_id):
                self._show(self._offers.find(offer_id), authority)
            case Trade() if asking.has_a_person and (mirror := self._mirror_of(order, authority)):
                question = N_("{gm} has already offered you this very deal. Accept it?")
                asking.put(AreYouSure("offered-already", Sentence(question, gm=mirror.trade.first.seat)))
                self._play(Accept(mirror.id, order.first.cards), authority)
            case Decline(offer_id):
                self._decline(self._offers.find(offer_id), authority.actor.seat)
            case _:
                self._play(order, authority, asking, repeat)
        return None

    def _play(
        self, order: Order, authority: Authority, asking: Asking = NOT_ASKING, repeat: Repeat | None = None
    ) -> None:
        """Make an order's moves and all that follow unasked, as one step."""
        night, room, start = self._night, self.snapshot(ROOM), len(self._night.log)
        before = room.view
        play = Autoplay(
            night,
            attended=authority.actor != SCRIPT,
            guests=self._guests,
            waiting=self._waiting.copy(),
            pitched=self._pitched.copy(),
            pace=self._pace,
            on_pages=set(before.seated) if asking.tapped else room.claimed,
        )
        if isinstance(order, PlayOn):
            asking.put(about_passing_up(room.readied_by_enter, night))
        with self._live.writing(Cause.BOTS if isinstance(order, WakeBots) else Cause.MOVE) as notes:
            new_die = die_for(order, before) if authority.actor == HOST and asking.has_a_person else None
            if new_die:
                play.make(new_die)
            set_off(order, authority, play, self._offers, room)
            if isinstance(order, Roll) and asking.tapped and asking.has_a_person:
                only_game = before.live[0].seats[0] if before.live else None
                play.keep_rolling(only_game if order.seat is None else order.seat)
            asking.put(
                repeat.question if repeat else None,
                about_the_copies(order, before),
                about_the_die(new_die, before) if new_die else None,
                about_leaving(order.seat, before, night.view())
                if isinstance(order, Leave)
                else about_the_outcome(play.events),
            )
            play.carry_on()
            offers = self._offers.after_moves(night, play.events, play.offers)
            if offers.as_note() != self._offers.as_note():
                notes[_OFFERS] = offers.as_note()
            # With the program's own dice, nobody enters a score but the host.
            scorer = None if not night.box else authority.actor.seat
            if (book := self._book.after_moves(night.log[start:], scorer)) != self._book:
                notes |= book.as_notes()
            if play.pace != self._pace:
                notes |= play.pace.as_notes()
        events = play.events + self._offers.lapses(offers, play.events)
        is_news = events or (play.pace, play.waiting) != (self._pace, self._waiting)
        self._offers, self._book, self._pace, self._waiting = offers, book, play.pace, play.waiting
        self._pitched = play.pitched
        self._revisions.note_moves(self._live.revision, night.log[start:], before, night.view())
        self._timers.drop_what_has_ended(self.snapshot(ROOM))
        if is_news:
            self._publish(events)

    def _count_once(self, game_id: int, result: Result, scorer: Seat | None) -> Label:
        games = Repeats(self._night, self._book, scorer).games_like(result)
        if not (game := next((it for it in games if it.id == game_id), None)):
            raise moved_on()
        self._keep(self._book.after_same_game(game, scorer, result))
        if game.agrees_with(result):
            return COUNTS_ONCE
        return N_("The first entry stands for now. The host is shown both scores.")

    def _decline(self, offer: Offer, seat: Seat | None) -> None:
        seats = offer.trade.seats
        if seat not in (None, *seats):
            raise not_your_seat()
        news = OfferWithdrawn(seats) if seat == seats[0] else OfferDeclined(seats)
        self._post(self._offers.without([offer]), news)

    def _show(self, offer: Offer, authority: Authority) -> None:
        authority.require_hand(offer.trade.first.seat)
        if not (offer.shown or offer.can_be_shown):
            raise (
                hands_are_on_the_table()
                if authority.view.box
                else Refusal("nothing-to-show", N_("There is no card in that offer to show."))
            )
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
        return Corrected.of(correction)

    def _rewrite(self, rewrite: Callable[[], Event], before: View) -> None:
        """Undo or fix, and leave standing the offers, the waits and the taps that it has no bearing on."""
        night, offers = self._night, self._offers
        log, proposers = list(night.log), [night.view(it.trade.first.seat) for it in offers.open]
        news = rewrite()
        self._offers = offers.after_rewrite(night, proposers)
        standing = {entry.id for entry in night.log}
        gone = [entry for entry in log if entry.id not in standing]
        scope = scope_of_change(gone, before, night.view()) if isinstance(news, TakenBack) else None
        touched = set(range(len(before.gms))) if scope is None else {seat for _, seat in scope}
        pace, self._pace = self._pace, self._pace.after_rewrite(touched, night.view())
        if (self._offers.as_note(), self._pace) != (offers.as_note(), pace):
            with suppress(NotSaved):  # The rewrite is saved, and offers are checked again on opening.
                self._live.set_notes({_OFFERS: self._offers.as_note()} | self._pace.as_notes())
        self._after_rewrite(news, scope, offers)

    def _authority(self, actor: Actor) -> Authority:
        return Authority(actor, self._night.view(), self._claims.seats)

    def _began_as_a_bot(self, seat: Seat) -> bool:
        gms = self._night.setup.gms
        return seat < len(gms) and gms[seat].bot is not None

    def _saved_notes(self) -> tuple[Offers, Calls, Scorebook, Pace]:
        notes = self._live.notes()
        offers = Offers.from_note(notes.get(_OFFERS)).checked(self._night)
        return offers, Calls.from_notes(notes), Scorebook.from_notes(notes), Pace.from_notes(notes)

    def _after_rewrite(self, news: Event, scope: Scope, offers_before: Offers) -> None:
        self._revisions.note_rewrite(self._live.revision, scope)
        self._timers.drop_what_has_ended(self.snapshot(ROOM))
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
