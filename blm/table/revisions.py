"""Telling a stale tap from one that merely came after somebody else's."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from blm.core.events import Event, Line, Tone
from blm.core.phrases import N_
from blm.core.rules import Rules
from blm.core.seats import Seat
from blm.core.voice import Voice
from blm.game.move import Area
from blm.night.log import Stale
from blm.night.moves import Draft, Move, Pass, Roll, Spend, StartGame, Trade
from blm.night.night import Entry
from blm.night.state import Phase
from blm.night.view import View
from blm.table.commands import Order
from blm.table.roles import Authority
from blm.table.snapshot import Snapshot

Scope = frozenset[tuple[Area, Seat]] | None
"""What something bears on: some GMs' games and some GMs' front offices. None is the whole night."""


def scope_of_order(order: Order, authority: Authority, room: Snapshot) -> Scope:
    if isinstance(order, Trade) and not authority.speaks_for_both(order):
        return frozenset({(Area.OFFICE, order.first.seat)})
    move = order if isinstance(order, Move) else order.stands_for(room)
    return _scope_of([move], room.view) if move else None


def scope_of_change(entries: Iterable[Entry], before: View, after: View) -> Scope:
    """In a new phase the same words mean something else: a result may now be a playoff game's."""
    moves = [entry.move for entry in entries]
    then, now = _scope_of(moves, before), _scope_of(moves, after)
    return None if then is None or now is None or before.phase is not after.phase else then | now


def _scope_of(moves: Iterable[Move], view: View) -> Scope:
    """A move in a game bears on both of its coaches."""
    if view.phase is Phase.SETUP:
        return None
    scope: set[tuple[Area, Seat]] = set()
    for move in moves:
        seats = move.concerns
        if seats is None:
            if move.area is not Area.ICE:
                return None
            seats = tuple(seat for game in view.live for seat in game.seats)
        if move.area is not Area.ICE:
            scope |= {(Area.OFFICE, seat) for seat in seats}
        if move.area is not Area.OFFICE:
            games = [game.seats for seat in seats if (game := view.game_of(seat))]
            scope |= {(Area.ICE, seat) for table in (seats, *games) for seat in table}
    return frozenset(scope)


def _routine(move: Move, view: View) -> list[tuple[type[Move], Seat]]:
    """For a move that holds no choice, its kind with each GM for whom it is made."""
    match move:
        case Pass(seat):
            return [(Pass, seat)]
        case StartGame(seats):
            return [(StartGame, seat) for seat in seats]
        case Roll(None, named):
            games = [game.seats for game in view.live if named in (None, *game.seats)]
            tables = [(0, 1)] if view.phase is Phase.SETUP else games
            return [(Roll, seat) for seats in tables for seat in seats]
    return []


class Revisions:
    """When each part of the night last changed. What came before this program opened it counts for all."""

    def __init__(self, revision: int) -> None:
        self._latest = self._everything = revision
        self._changed: dict[tuple[Area, Seat], int] = {}
        self._made: dict[tuple[type[Move], Seat], int] = {}
        """When each GM's game last had a start or a roll, and when they last passed."""
        self._round_drawn = 0

    def note(self, revision: int, scope: Scope) -> None:
        if revision > self._latest:
            self._latest = revision
            if scope is None:
                self._everything = revision
            else:
                self._changed |= dict.fromkeys(scope, revision)

    def note_moves(self, revision: int, entries: Sequence[Entry], before: View, after: View) -> None:
        self.note(revision, scope_of_change(entries, before, after))
        for entry in entries:
            self._made |= dict.fromkeys(_routine(entry.move, before), revision)
        if before.round != after.round:
            self._round_drawn = revision

    def note_rewrite(self, revision: int, scope: Scope) -> None:
        self.note(revision, scope)
        self._made.clear()

    def has_happened(self, move: Move, at: int, sender: Seat | None, view: View) -> bool:
        """Whether somebody else has made that very move since `at`, as when both coaches tap Roll."""
        own = [it for it in _routine(move, view) if sender in (None, it[1])]
        if isinstance(move, Roll) and not move.dice and sender is not None:
            own = [(Roll, sender)]  # Their game may be over by now.
        return bool(own) and all(self._made.get(it, 0) > at for it in own)

    def require_same_round(self, order: Order, at: int) -> None:
        """A purchase that was chosen in one round must not use up the next round's."""
        if isinstance(order, Draft | Spend) and at < self._round_drawn:
            raise Stale("stale", N_("A new round has begun, so nothing was bought. Choose again."))

    def require_fresh(self, at: int, scope: Scope) -> None:
        changes = [self._latest] if scope is None else [self._changed.get(part, 0) for part in scope]
        if not max([self._everything, *changes]) <= at <= self._latest:
            raise moved_on()


@dataclass(frozen=True, slots=True)
class CaughtUp(Event):
    """Another program moved this night on."""

    def tell(self, say: Voice, rules: Rules) -> Iterator[Line]:
        yield Line(say(N_("Another program moved this night on, and this one has caught up.")), Tone.SCORE)


def moved_on() -> Stale:
    return Stale("stale", N_("The game had moved on, so that move was not made. Look again."))
