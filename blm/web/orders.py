"""One line sent by a phone, as a command for the table."""

from blm.core.notation import split_words
from blm.core.rules import Stage
from blm.core.seats import Seat
from blm.core.voice import Voice
from blm.language.parsing.shorthand import Request, understand
from blm.language.parsing.vocabulary import seat_named
from blm.night.view import View
from blm.table.commands import Accept, Call, Command, Decline, Show, Wait
from blm.table.roles import Forbidden


def read_order(line: str, view: View, seat: Seat, voice: Voice) -> Command:
    match split_words(line) if line.startswith(("call ", "show ")) else ():
        case ["show", offer]:  # As shorthand, Showtime and an offer's id could read as a score.
            return Show(offer)
        case ["call", name]:
            return Call(seat, seat_named(name, view.names))
        case ["call", name, Stage.SEMIFINAL | Stage.FINAL as stage, number] if number.isdecimal():
            return Call(seat, seat_named(name, view.names), (Stage(stage), int(number)))
    match understand(line, view, voice, seat):
        case Request("wait") as request:
            return Wait(request.seat(view, seat))
        case Request("accept", [offer, *cards]):
            return Accept(offer, tuple(cards))
        case Request("show", [offer]):
            return Show(offer)
        case Request("decline", [offer]):
            return Decline(offer)
        case Request():
            raise Forbidden("host-only")
        case move:
            return move
