"""One evening. Its set-up and its log are the truth; its state is what they come to."""

from collections.abc import Iterable, Iterator, Sequence
from copy import copy
from typing import NamedTuple

from blm.core.actions import Action
from blm.core.chance import Chance, Draws, Outcomes, digest
from blm.core.events import Event
from blm.core.limits import MAX_MOVES
from blm.core.notation import seat_among
from blm.core.phrases import N_
from blm.core.problems import Refusal
from blm.core.seats import GM, Seat
from blm.core.voice import Label
from blm.night.agenda import Decision, actions_of, awaited, listed_moves
from blm.night.moves import Goods, Move, Trade, Undo, read_move, write_move
from blm.night.setup import Setup
from blm.night.state import State
from blm.night.view import View, view_of

_CHECKPOINT_EVERY = 16
_NOTHING_RECORDED: Outcomes = {}


class Entry(NamedTuple):
    """A move that was made, with what chance gave it."""

    id: int
    """Permanent: never reused, and kept through corrections."""
    move: Move
    outcomes: Outcomes


class Night:
    """Apply moves, and hand out views and agendas. A refused move changes nothing."""

    def __init__(self, setup: Setup, opening: Outcomes = _NOTHING_RECORDED) -> None:
        self.setup = setup
        self.next_id = 1
        self._key = str(setup.seed)
        self._skipped: Draws = {}
        self._state, self.opening, self.opening_events = self._open(opening)
        self._views: dict[Seat | None, View] = {}
        self._log: list[Entry] = []
        self._events: list[tuple[Event, ...]] = []
        # By the length of the log, shortest first. Only replays leave them, so plain play copies nothing.
        self._checkpoints: dict[int, State] = {}

    def copy(self) -> "Night":
        """The same night, free to go another way from here."""
        twin = copy(self)
        twin._state, twin._log, twin._events = self._state.copy(), self._log.copy(), self._events.copy()
        twin._checkpoints, twin._views = {}, {}
        twin._skipped = twin.chance.skipped = self._skipped.copy()
        return twin

    @property
    def log(self) -> Sequence[Entry]:
        """The moves still standing. This names cards, so it is for saving and never for showing."""
        return self._log

    @property
    def chance(self) -> Chance:
        return self._state.components.chance

    def skip(self, draws: Draws) -> None:
        """From now on, pass over that many draws of each stream."""
        self._skipped.clear()
        self._skipped |= draws

    def events_of(self, position: int) -> tuple[Event, ...]:
        return self._events[position]

    def history(self, since: int = 0) -> Iterator[Event]:
        """The events of the moves still standing, from that position in the log on."""
        if not since:
            yield from self.opening_events
        for events in self._events[since:]:
            yield from events

    def view(self, seat: Seat | None = None) -> View:
        """What that seat may know; with no seat, what the room may. Each is built once between moves."""
        if seat not in self._views:
            self._views[seat] = view_of(self._state, seat)
        return self._views[seat]

    def options(self, seat: Seat) -> tuple[Move, ...]:
        """A seat's legal moves, except those with free terms."""
        return listed_moves(self.actions(seat), seat, self.read)

    def awaited(self) -> tuple[Decision, ...]:
        return awaited(self._state)

    def actions(self, seat: Seat | None) -> tuple[Action, ...]:
        """That seat's; with no seat, the host's."""
        return actions_of(self._state, seat)

    def question(self, move: Move) -> Label | None:
        """What to ask first, in case its button was touched by mistake. A move that is refused has none."""
        return None if isinstance(move, Undo) or not self.allows(move) else self._state.question(move)

    @property
    def gms(self) -> tuple[GM, ...]:
        return self._state.components.gms

    @property
    def box(self) -> bool:
        return self._state.components.box

    @property
    def office_hour(self) -> bool:
        return self._state.office_hour

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(gm.name for gm in self.gms)

    @property
    def turn(self) -> Seat | None:
        """In the oldest game under way, or in the stand-alone draft."""
        return self._state.turn_in(next(iter(self._state.rink.live.values()), None))

    def seed_for(self, seat: Seat) -> int:
        """A bot's luck for its next choice. It repeats on a replay and tells nothing of the deal."""
        return digest(f"{self._key} bot {seat} {len(self._log)}")

    def read(self, line: str) -> Move:
        return read_move(line, seat_among(self.names))

    def write(self, move: Move) -> str:
        return write_move(move, lambda seat: self.gms[seat].name)

    def check(self, move: Move) -> None:
        """Raise the refusal that `apply` would."""
        if len(self._log) >= MAX_MOVES:
            raise too_many_moves()
        self._state.check(move)

    def allows(self, move: Move) -> bool:
        try:
            self.check(move)
        except Refusal:
            return False
        return True

    def check_goods(self, goods: Goods) -> None:
        """Check what is public of one side of a trade."""
        goods.check(self._state.components)

    def check_terms(self, trade: Trade) -> None:
        """Check what is public of a trade, looking in nobody's hand."""
        trade.check_terms(self._state.rink)

    def check_offer(self, offer: Trade) -> None:
        """Check an offer, looking in no hand but the proposer's."""
        offer.check_offer(self._state.rink)

    def apply(self, move: Move, recorded: Outcomes = _NOTHING_RECORDED) -> tuple[Event, ...]:
        """Make a move, given any chance outcomes already recorded for it."""
        return self._enter(self.next_id, move, recorded)

    def replay(self, entries: Iterable[Entry]) -> None:
        """Make moves again under their own ids, drawing afresh only where an outcome is impossible."""
        for entry in entries:
            self._enter(*entry)
            if len(self._log) % _CHECKPOINT_EVERY == 0:
                self._checkpoints[len(self._log)] = self._state.copy()

    def rewind(self, length: int) -> None:
        """Go back to where the log was this long."""
        if length >= len(self._log):
            return
        while (start := next(reversed(self._checkpoints), 0)) > length:
            self._checkpoints.popitem()
        since = self._log[start:length]
        del self._log[start:], self._events[start:]
        self._state = self._checkpoints[start].copy() if self._checkpoints else self._open(self.opening)[0]
        self._views.clear()
        self.replay(since)
        self._checkpoints[length] = self._state.copy()

    def _open(self, recorded: Outcomes) -> tuple[State, Outcomes, tuple[Event, ...]]:
        state = State.before(self.setup, Chance(f"{self._key} 0", self._skipped))
        outcomes = state.components.chance.begin(recorded)
        return state, outcomes, tuple(state.season.open() if state.in_season else ())

    def _enter(self, entry_id: int, move: Move, recorded: Outcomes) -> tuple[Event, ...]:
        self.check(move)
        state = self._state
        outcomes = state.components.chance.begin(recorded)
        events = tuple(state.apply(move))
        self._views.clear()
        self._log.append(Entry(entry_id, move, outcomes))
        self._events.append(events)
        if entry_id >= self.next_id:
            self.next_id = entry_id + 1
        return events


def too_many_moves() -> Refusal:
    return Refusal("too-many-moves", N_("A night holds at most {limit} moves."), limit=MAX_MOVES)
