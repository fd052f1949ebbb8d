"""The usual thing: what one press of Enter does, and what goes without saying."""

from collections.abc import Set

from blm.bots.autopilot import Autopilot
from blm.core.seats import Seat
from blm.night.moves import Improvise, Move, Pass, Play, Roll, StartGame
from blm.night.state import Phase
from blm.night.view import View
from blm.table.actors import HOST, Actor
from blm.table.waiting import carry_on


def usual_move(view: View) -> Move | None:
    """None when the table has to say: real dice, a free choice of game, or which coach passes."""
    if view.turn is not None:
        # Between two people each has a key, so that a double tap cannot pass for the other.
        seats = view.game.seats if view.game else view.seeds
        return Pass(view.turn) if sum(seat in view.people for seat in seats) == 1 else None
    if view.game or view.phase is Phase.SETUP:
        return None if view.rules.box else Roll()
    if view.rules.box and not view.bracket.series:
        return None
    return StartGame(view.fixtures[0]) if view.fixtures else None


def awaited(view: View) -> list[Seat]:
    """The people whose move the usual one would be."""
    if view.turn is not None:
        return [view.turn]
    seats = view.game.seats if view.game else view.fixtures[0] if view.fixtures else view.seated
    return [seat for seat in seats if seat in view.people]


def play_on(pilot: Autopilot, waiting: set[Seat], on_phones: Set[Seat]) -> None:
    """Go on with the round for as long as nobody has anything to decide, or dice of their own to tap."""
    while True:
        carry_on(pilot, waiting)
        view = pilot.night.view()
        move = usual_move(view)
        if move is None or view.turn is not None or _worth_a_pause(view) or on_phones & set(awaited(view)):
            return
        pilot.make(move)


def _worth_a_pause(view: View) -> bool:
    if view.game:
        # Once a card is down or the Cup is at stake, dice are watched one roll at a time.
        return bool(view.game.played) or view.game.matchup.stage.is_playoff
    return view.phase is not Phase.SEASON or view.office_hour


def spelt_out(move: Move, actor: Actor, view: View) -> list[Move]:
    """With the box the host only keeps score, so a roll or a card implies the passes before it."""
    steps: list[Move] = []
    if actor == HOST and view.rules.box and (game := view.game):
        if isinstance(move, Roll):
            while game.turn is not None:
                steps.append(Pass(game.turn))
                game = game.after_pass()
        elif (
            isinstance(move, Play | Improvise)
            and game.turn not in (None, move.seat)
            and not game.window.passes
        ):
            steps.append(Pass(game.seats[game.window.turn]))
    return [*steps, move]
