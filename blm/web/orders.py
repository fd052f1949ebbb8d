"""Carrying out one line sent by a phone. The table decides whether it is that seat's to make."""

from blm.core.seats import Seat
from blm.language.parsing.shorthand import Request, understand
from blm.language.voice import Voice
from blm.night.moves import Trade
from blm.table.actors import Actor, Forbidden
from blm.table.table import Table


def obey(table: Table, seat: Seat, line: str, at: int, voice: Voice) -> None:
    actor, view = Actor(seat), table.view()
    match understand(line, view, voice, seat):
        case Request("wait") as request:
            table.wait(request.seat(view, seat), actor, at)
        case Request("accept", [offer, *cards]):
            table.accept(offer, tuple(cards), actor)
        case Request("decline", [offer]):
            table.decline(offer, actor)
        case Request():
            raise Forbidden("host-only")
        case Trade(first, second):
            # From a phone a trade is only ever an offer, whichever side is named first.
            table.offer(Trade(second, first) if second.seat == seat else Trade(first, second), actor, at)
        case move:
            table.submit(move, actor, at)
