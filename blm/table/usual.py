"""The usual thing: what one press of Enter does."""

from blm.bots.autopilot import Autopilot
from blm.night.moves import Move, Pass, Roll, StartGame
from blm.night.state import Phase
from blm.night.view import View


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


def bots_are_next(view: View) -> bool:
    """The next game is between two bots, and waits only for people to finish their dealing."""
    return bool(view.fixtures) and not set(view.fixtures[0]) & set(view.people)


def play_on(pilot: Autopilot) -> None:
    """Go on with the round for as long as nobody has anything to decide."""
    while True:
        pilot.carry_on()
        view = pilot.night.view()
        between_games = view.game is None
        if view.turn is not None or (between_games and (view.phase is not Phase.SEASON or view.office_hour)):
            return
        if view.game and (view.game.played or view.game.matchup.stage.is_playoff):
            return  # These dice are worth watching one roll at a time.
        move = usual_move(view)
        if move is None or (between_games and _has_windows(view)):
            return
        pilot.make(move)


def _has_windows(view: View) -> bool:
    return view.rules.season_cards and any(
        view.cards[seat] for seat in view.fixtures[0] if seat in view.people
    )
