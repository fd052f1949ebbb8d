"""Who may make which move."""

from typing import NamedTuple

from blm.core.problems import Refusal
from blm.core.seats import Seat
from blm.night import moves
from blm.night.moves import Move
from blm.night.view import View


class Actor(NamedTuple):
    seat: Seat | None = None
    """A phone acts for one seat; the host has none and acts for the table."""
    attended: bool = True
    """False for a script, which writes out every move and is asked nothing."""


HOST = Actor()
SCRIPT = Actor(attended=False)


class Forbidden(Refusal):
    """The move may well be legal, but it is not this actor's to make."""


def authorise(actor: Actor, move: Move, view: View) -> None:
    match move:
        case (
            moves.Play()
            | moves.Improvise()
            | moves.Pass()
            | moves.Draft()
            | moves.Buyout()
            | moves.SetRoster()
        ):
            require_own(actor, move.seat, view)
        case moves.Trade():
            # Only a script may speak for both sides, and even it cannot speak for a bot.
            if actor.attended and not (actor.seat is None and view.rules.box):
                raise Forbidden("trade-needs-consent")
            for seat in move.seats:
                require_own(actor, seat, view)
        case _ if actor.seat is not None:
            _authorise_phone(actor.seat, move, view)


def require_own(actor: Actor, seat: Seat, view: View) -> None:
    if actor.seat not in (None, seat):
        raise Forbidden("not-your-seat")
    if seat in range(len(view.gms)) and view.gms[seat].bot:
        raise Forbidden("seat-is-a-bots", gm=seat)


def _authorise_phone(seat: Seat, move: Move, view: View) -> None:
    require_own(Actor(seat), seat, view)
    if view.gms[seat].left:
        raise Forbidden("has-left", gm=seat)
    match move:
        case moves.Result() | moves.Roll((_, _)) if not view.rules.box:
            raise Forbidden("phone-types-no-dice")
        case moves.Roll():
            if view.game and seat not in view.game.seats:
                raise Forbidden("not-your-game")
        case moves.Result(seats) | moves.StartGame(seats):
            # A game between two bots waits only for people to finish their dealing: any of them may say so.
            if seat not in seats and (seats not in view.upcoming or set(seats) & set(view.people)):
                raise Forbidden("not-your-game")
            # The order of games and home ice were drawn by lot; a quick thumb must not change them.
            by_lot = view.upcoming and not view.rules.box and not view.bracket.series
            if by_lot and seats not in view.upcoming:
                raise Forbidden("not-next-game", gm=view.upcoming[0][0], other=view.upcoming[0][1])
        case _:
            raise Forbidden("host-only")
