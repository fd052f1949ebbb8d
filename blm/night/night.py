"""One evening. Its set-up and its log are the truth; its state is what they come to."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from blm.core.chance import Chance, Outcomes, digest
from blm.core.limits import MAX_MOVES
from blm.core.problems import Refusal
from blm.core.seats import Seat
from blm.night import referee
from blm.night.events import Event, TakenBack
from blm.night.moves import Goods, Move, Trade, Undo, public_form
from blm.night.notation import read_move, seat_among, write_move
from blm.night.rules import office
from blm.night.rules.opening import open_night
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
    """Apply moves, take them back, and hand out views. A refused move changes nothing."""

    def __init__(self, setup: Setup, opening: Outcomes = _NOTHING_RECORDED) -> None:
        self.setup = setup
        self.next_id = 1
        self._corrections = 0
        self._state, self.opening, self.opening_events = self._open(opening)
        self._log: list[Entry] = []
        self._events: list[tuple[Event, ...]] = []
        # By the length of the log, shortest first. Only replays leave them, so plain play copies nothing.
        self._checkpoints: dict[int, State] = {}

    @property
    def log(self) -> Sequence[Entry]:
        """The moves still standing. This names cards, so it is for saving and never for showing."""
        return self._log

    @property
    def corrections(self) -> int:
        """Part of chance's key: a night made shorter by a correction must not repeat its last dice."""
        return self._corrections

    @corrections.setter
    def corrections(self, count: int) -> None:
        self._corrections = count
        for state in (self._state, *self._checkpoints.values()):
            state.chance.key = self._key

    def events_of(self, position: int) -> tuple[Event, ...]:
        return self._events[position]

    def history(self, since: int = 0) -> Iterator[Event]:
        """The events of the moves still standing, from that position in the log on."""
        if not since:
            yield from self.opening_events
        for events in self._events[since:]:
            yield from events

    def view(self, seat: Seat | None = None) -> View:
        """What that seat may know; with no seat, what the room may."""
        return view_of(self._state, seat)

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(gm.name for gm in self._state.gms)

    @property
    def turn(self) -> Seat | None:
        return self._state.turn

    def seed_for(self, seat: Seat) -> int:
        """A bot's luck for its next choice. It repeats on a replay and tells nothing of the deal."""
        return digest(f"{self.setup.seed} bot {seat} {len(self._log)}")

    def read(self, line: str) -> Move:
        return read_move(line, seat_among(self.names))

    def write(self, move: Move) -> str:
        return write_move(move, lambda seat: self._state.gms[seat].name)

    def check(self, move: Move) -> None:
        """Raise the refusal that `apply` would."""
        if type(move) is Undo:
            if not self._log:
                raise Refusal("nothing-to-undo")
        elif len(self._log) >= MAX_MOVES:
            raise Refusal("too-many-moves", limit=MAX_MOVES)
        else:
            referee.check(self._state, move)

    def check_market(self) -> None:
        """Check that GMs may trade at all just now."""
        office.check_market(self._state)

    def check_goods(self, goods: Goods) -> None:
        """Check what is public of one side of a trade."""
        office.check_goods(self._state, goods)

    def check_terms(self, trade: Trade) -> None:
        """Check what is public of a trade, looking in nobody's hand."""
        office.check_terms(self._state, trade)

    def check_offer(self, offer: Trade) -> None:
        """Check an offer, looking in no hand but the proposer's."""
        self.check_terms(offer)
        office.check_cards(self._state, offer.first)

    def apply(self, move: Move, recorded: Outcomes = _NOTHING_RECORDED) -> tuple[Event, ...]:
        """Make a move, given any chance outcomes already recorded for it."""
        self.check(move)
        if type(move) is Undo:
            return (self.take_back(len(self._log) - 1),)
        return self._enter(self.next_id, move, recorded)

    def replay(self, entries: Iterable[Entry]) -> None:
        """Make moves again under their own ids, drawing afresh only where an outcome is impossible."""
        for entry in entries:
            self.check(entry.move)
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
        self.replay(since)
        self._checkpoints[length] = self._state.copy()

    def take_back(self, length: int) -> TakenBack:
        first, count = self._log[length].move, len(self._log) - length
        self.rewind(length)
        return TakenBack(public_form(first), count)

    @property
    def _key(self) -> str:
        return f"{self.setup.seed} {self._corrections}"

    def _open(self, recorded: Outcomes) -> tuple[State, Outcomes, tuple[Event, ...]]:
        state = State.before(self.setup, Chance(self._key))
        outcomes = state.chance.begin(recorded)
        return state, outcomes, tuple(open_night(state))

    def _enter(self, entry_id: int, move: Move, recorded: Outcomes) -> tuple[Event, ...]:
        state = self._state
        outcomes = state.chance.begin(recorded)
        events = tuple(referee.change(state, move))
        self._log.append(Entry(entry_id, move, outcomes))
        self._events.append(events)
        if entry_id >= self.next_id:
            self.next_id = entry_id + 1
        return events
