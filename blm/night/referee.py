"""Legality, written once: the same checks refuse a move and list a seat's options."""

from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import Any, NamedTuple

from blm.core.players import Position
from blm.core.problems import Refusal
from blm.core.seats import Pair, Seat
from blm.night import moves
from blm.night.events import Event
from blm.night.moves import Move
from blm.night.rules import games, office, plays, seating
from blm.night.state import Phase, State


class Rule(NamedTuple):
    check: Callable[[State, Any], None]
    change: Callable[[State, Any], list[Event]]


_RULES: dict[type, Rule] = {
    moves.Result: Rule(games.check_result, games.result),
    moves.StartGame: Rule(games.check_start, games.start),
    moves.Roll: Rule(games.check_roll, games.roll),
    moves.Play: Rule(plays.check_play, plays.play),
    moves.Improvise: Rule(plays.check_improvise, plays.improvise),
    moves.Pass: Rule(plays.check_pass, plays.pass_turn),
    moves.Trade: Rule(office.check_trade, office.trade),
    moves.Draft: Rule(office.check_draft, office.draft),
    moves.Buyout: Rule(office.check_buyout, office.buyout),
    moves.SetRoster: Rule(office.check_roster, office.set_roster),
    moves.Join: Rule(seating.check_join, seating.join),
    moves.Leave: Rule(seating.check_leave, seating.leave),
    moves.Rename: Rule(seating.check_rename, seating.rename),
    moves.HandSeat: Rule(seating.check_hand_seat, seating.hand_seat),
}
_OVER = Phase.OVER  # Looking up an enum's member is slow, and every move asks for this one.
_buyout = lru_cache(maxsize=1024)(moves.Buyout)  # Every view between games lists a roster of these.


def check(state: State, move: Move) -> None:
    if state.phase is _OVER:
        raise Refusal("night-over")
    _RULES[type(move)].check(state, move)


def change(state: State, move: Move) -> list[Event]:
    """Make a move that has passed its check."""
    events = _RULES[type(move)].change(state, move)
    state.turn = state.game.turn if state.game else state.picks[0] if state.picks else None
    return events


def allows(state: State, move: Move) -> bool:
    try:
        check(state, move)
    except Refusal:
        return False
    return True


def fixtures(state: State) -> tuple[Pair[Seat], ...]:
    """The games proposed, next first. In a season with the box there are none."""
    if state.game:
        return ()
    if state.phase is Phase.SEASON:
        return state.schedule.fixtures
    if state.phase is Phase.TIEBREAK:
        tied = state.places.tied
        if state.tiebreak:
            return (state.tiebreak,)
        return ((tied[0], tied[1]),) if len(tied) == 2 else ()
    return tuple(series.fixture for series in state.bracket.under_way)


def upcoming(phase: Phase, proposed: tuple[Pair[Seat], ...]) -> tuple[Pair[Seat], ...]:
    """The order within a round was drawn by lot, so only its next game is on offer."""
    return proposed[:1] if phase is Phase.SEASON else proposed


def options(state: State, seat: Seat) -> tuple[Move, ...]:
    """A seat's legal moves, except those with free terms: scores, typed dice, trades and rosters."""
    if state.game and state.turn == seat:
        return plays.options(state, state.game, seat)
    return (*[move for move in _candidates(state, seat) if allows(state, move)], *_buyouts(state, seat))


def _buyouts(state: State, seat: Seat) -> list[Move]:
    """Every player costs the same to let go, so one check answers for the whole roster."""
    roster = state.gms[seat].roster
    if not (roster and allows(state, moves.Buyout(seat, roster[0]))):
        return []
    return [_buyout(seat, player) for player in dict.fromkeys(roster)]


def _candidates(state: State, seat: Seat) -> Iterator[Move]:
    if state.game:
        if seat in state.game.seats:
            yield moves.Roll()
        return
    if state.phase is Phase.SETUP:
        yield from (moves.Roll(), moves.Pass(seat))
    elif proposed := fixtures(state):
        yield from (moves.StartGame(seats) for seats in upcoming(state.phase, proposed) if seat in seats)
    else:
        yield from (moves.StartGame((seat, other)) for other in state.seated)
    yield from (moves.Draft(seat, position) for position in Position)
