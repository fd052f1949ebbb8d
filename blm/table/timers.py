"""What depends on the time: the beat before dice roll, and how long one GM has kept others waiting.

The time is passed in by whoever serves the pages. Where nobody does, none passes.
"""

from collections.abc import Hashable, Iterator, Mapping
from dataclasses import dataclass

from blm.core.events import Event, Line
from blm.core.phrases import N_
from blm.core.problems import Refusal
from blm.core.rules import Rules
from blm.core.seats import Pair, Seat
from blm.core.voice import Voice
from blm.night.agenda import Decision, Kind
from blm.table.pace import break_of
from blm.table.snapshot import HoldUp, Snapshot

BEAT = 2.0
"""In seconds, as are the rest: from one roll to the next."""
BEAT_AFTER_CARDS = 3.5
REMINDER = 30.0
PATIENCE = 45.0
PATIENCE_WITH_THE_ABSENT = 5.0


class Timers:
    def __init__(self) -> None:
        self.hold_ups: Mapping[Seat, HoldUp] = {}
        self._absent: set[Seat] = set()
        """Those whom the table has played on without, and who have not been heard from since."""
        self._beats: dict[Hashable, float] = {}
        self._waits: dict[tuple[Seat, Hashable], float] = {}

    def hear_from(self, seat: Seat) -> None:
        self._absent.discard(seat)
        self._waits = {wait: since for wait, since in self._waits.items() if wait[0] != seat}

    def ready_to_roll(self, room: Snapshot, now: float) -> list[Pair[Seat]]:
        """The games whose beat is over."""
        rolling = [game for game in room.view.live if room.rolls_itself(game.seats)]
        moments = {(it.seats, len(it.periods), it.overtime_rolls, len(it.played)): it for it in rolling}
        self._beats = {moment: self._beats.get(moment, now) for moment in moments}
        return [
            game.seats
            for moment, game in moments.items()
            if now - self._beats[moment] >= (BEAT_AFTER_CARDS if game.window.played else BEAT)
        ]

    def look_for_hold_ups(self, room: Snapshot, now: float) -> bool:
        """A GM's time runs only while somebody has nothing to do but wait. True if there is a change."""
        before, waits, hold_ups = self.hold_ups, {}, {}
        for seat, (moment, kept) in _waits(room).items():
            since = waits[seat, moment] = self._waits.get((seat, moment), now)
            patience = PATIENCE_WITH_THE_ABSENT if seat in self._absent else PATIENCE
            if now - since >= min(REMINDER, patience):
                hold_ups[seat] = HoldUp(kept, is_overdue=now - since >= patience)
        self._waits, self.hold_ups = waits, hold_ups
        return hold_ups != before

    def drop_what_has_ended(self, room: Snapshot) -> None:
        """After a change, so that a GM who has moved is not called late until the next tick."""
        if self._waits or self.hold_ups:
            going_on = {(seat, moment) for seat, (moment, _) in _waits(room).items()}.intersection(
                self._waits
            )
            self._waits = {wait: self._waits[wait] for wait in going_on}
            self.hold_ups = {seat: self.hold_ups[seat] for seat, _ in going_on if seat in self.hold_ups}

    def allow_playing_without(self, seat: Seat, sender: Seat | None, room: Snapshot) -> bool:
        """False if there is no need any more, as when two people tap together. The host need not wait."""
        if not any(seat in room.waited_for(it) for it in room.awaited if it.default and not it.held):
            return False
        hold_up = self.hold_ups.get(seat)
        if sender is None or (hold_up and hold_up.is_overdue and sender in hold_up.kept_waiting):
            return True
        if seat in self._absent:
            return False
        raise Refusal(
            "not-overdue", N_("{gm} has not kept you waiting for long. Give them a moment."), gm=seat
        )

    def play_without(self, seat: Seat) -> None:
        self._absent.add(seat)


def _waits(room: Snapshot) -> dict[Seat, tuple[Hashable, frozenset[Seat]]]:
    """For each GM who is keeping others waiting: at what point of the night, and whom."""
    decisions = [it for it in room.awaited if it.default and not it.held]
    awaited = {seat for decision in decisions for seat in room.waited_for(decision)}
    in_a_game = {seat for decision in room.awaited for seat in decision.game or ()}
    idle = set(room.view.people) - awaited - set(room.due)
    waits: dict[Seat, tuple[Hashable, frozenset[Seat]]] = {}
    for decision in decisions:
        if kept := frozenset(it for it in idle if it in (decision.game or ()) or it not in in_a_game):
            for seat in room.waited_for(decision):
                moment, others = waits.get(seat, (_moment(decision, seat, room), frozenset()))
                waits[seat] = moment, kept | others
    return waits


def _moment(decision: Decision, seat: Seat, room: Snapshot) -> Hashable:
    view = room.view
    game = None if decision.kind is Kind.GAME else view.game_of(seat)
    in_the_game = game and (len(game.periods), game.overtime_rolls, len(game.played))
    return decision.kind, break_of(seat, view), in_the_game, len(view.picks)


@dataclass(frozen=True, slots=True)
class PlayedWithout(Event):
    seat: Seat

    def tell(self, say: Voice, rules: Rules) -> Iterator[Line]:
        yield Line(say(N_("The table plays on without waiting for {gm}."), gm=self.seat))
