"""One line sent by a phone, as a command for the table."""

from blm.core.seats import Seat
from blm.language.parsing.shorthand import Request, understand
from blm.language.voice import Voice
from blm.night.view import View
from blm.table.commands import Accept, Command, Decline, Wait
from blm.table.roles import Forbidden


def read_order(line: str, view: View, seat: Seat, voice: Voice) -> Command:
    match understand(line, view, voice, seat):
        case Request("wait") as request:
            return Wait(request.seat(view, seat))
        case Request("accept", [offer, *cards]):
            return Accept(offer, tuple(cards))
        case Request("decline", [offer]):
            return Decline(offer)
        case Request():
            raise Forbidden("host-only")
        case move:
            return move
