"""People come and go (rule 22), change their names, and hand their seats to bots."""

from blm.core.limits import MAX_GMS, MAX_SEATS, MIN_GMS
from blm.core.names import name_key, valid_name
from blm.core.problems import BadInput, Refusal
from blm.core.seats import GM, Seat
from blm.night.events import Event, Joined, Left, Renamed, SeatHanded
from blm.night.moves import HandSeat, Join, Leave, Rename
from blm.night.rules import opening, phases
from blm.night.rules.checks import require_no_game, require_seated
from blm.night.state import Phase, State


def check_join(state: State, move: Join) -> None:
    if state.phase is not Phase.SEASON:
        raise Refusal("joining-closed")
    require_no_game(state)
    _require_free_name(state, move.name)
    if len(state.seated) >= MAX_GMS:
        raise Refusal("table-full", limit=MAX_GMS)
    if len(state.gms) >= MAX_SEATS:
        raise Refusal("too-many-seats", limit=MAX_SEATS)


def join(state: State, move: Join) -> list[Event]:
    seat = len(state.gms)
    state.gms += (GM(valid_name(move.name)),)
    state.hands.append(())
    state.standings = state.standings.with_newcomer()
    opening.found_franchise(state, seat)
    return [Joined(seat)]


def check_leave(state: State, move: Leave) -> None:
    require_no_game(state)
    require_seated(state, move.seat)
    if not state.bracket.seeds and len(state.seated) <= MIN_GMS:
        raise Refusal("two-must-remain")


def leave(state: State, move: Leave) -> list[Event]:
    seat = move.seat
    state.put(seat, state.gms[seat]._replace(left=True))
    state.return_hand(seat)
    events: list[Event] = [Left(seat)]
    if state.phase is Phase.SEASON:
        state.schedule = state.schedule.without(seat)
        events += phases.keep_schedule(state)
    elif state.phase is Phase.TIEBREAK:
        events += phases.settle_places(state)
    elif state.phase is Phase.SETUP:
        state.picks = ()
        events += phases.advance_playoffs(state)
    elif series := state.bracket.series_of(seat):
        events += phases.move_series(state, series.after_forfeit(seat))
    return events


def check_rename(state: State, move: Rename) -> None:
    require_seated(state, move.seat)
    _require_free_name(state, move.name, own=move.seat)


def rename(state: State, move: Rename) -> list[Event]:
    gm = state.gms[move.seat]
    state.put(move.seat, gm._replace(name=valid_name(move.name)))
    return [Renamed(gm.name, state.gms[move.seat].name)]


def check_hand_seat(state: State, move: HandSeat) -> None:
    require_seated(state, move.seat)
    if state.rules.box:
        raise Refusal("box-has-no-bots")
    if state.gms[move.seat].bot == move.bot:
        raise Refusal("seat-unchanged", gm=move.seat)


def hand_seat(state: State, move: HandSeat) -> list[Event]:
    state.put(move.seat, state.gms[move.seat]._replace(bot=move.bot))
    return [SeatHanded(move.seat, move.bot)]


def _require_free_name(state: State, name: str, own: Seat | None = None) -> None:
    try:
        key = name_key(valid_name(name))
    except BadInput as flaw:
        raise Refusal(flaw.code, **flaw.facts) from None
    for seat, gm in enumerate(state.gms):
        if seat != own and name_key(gm.name) == key:
            raise Refusal("name-retired", gm=seat) if gm.left else Refusal("name-taken", gm=seat)
