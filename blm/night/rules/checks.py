"""Checks that many moves share."""

from blm.core.problems import Refusal
from blm.core.seats import Seat
from blm.night.state import State


def require_seated(state: State, *seats: Seat) -> None:
    for seat in seats:
        if not 0 <= seat < len(state.gms):
            raise Refusal("no-such-seat")
        if state.gms[seat].left:
            raise Refusal("has-left", gm=seat)
    if len(set(seats)) < len(seats):
        raise Refusal("same-gm", gm=seats[0])


def require_no_game(state: State) -> None:
    if state.game:
        raise Refusal("game-under-way", gm=state.game.seats[0], other=state.game.seats[1])


def require_turn(state: State, seat: Seat) -> None:
    turn = state.turn
    if turn is None:
        raise Refusal("window-closed") if state.game else Refusal("no-game")
    if turn != seat:
        raise Refusal("not-your-turn", gm=turn)
