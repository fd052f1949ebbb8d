"""Pass until my opponent plays."""

from blm.bots.autopilot import Autopilot
from blm.core.seats import Seat
from blm.night.events import CardPlayed, GameEnded
from blm.night.moves import Pass


def carry_on(pilot: Autopilot, waiting: set[Seat]) -> None:
    """Let the autopilot run, passing for those who asked. Any card, or the final horn, ends the wait."""
    while True:
        pilot.carry_on()
        if any(isinstance(event, CardPlayed | GameEnded) for event in pilot.events):
            waiting.clear()
        turn = pilot.night.turn
        if turn is None or turn not in waiting:
            return
        pilot.make(Pass(turn))
