"""One legal move of each kind, found by asking the engine, for `help` and the tips to quote."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import permutations

from blm.cards.deck import FACE_DOWN
from blm.core.players import Position, read_player
from blm.core.problems import Refusal
from blm.core.seats import Level
from blm.hosting.plan import with_bots
from blm.night import moves
from blm.night.moves import Goods, Move
from blm.night.view import View
from blm.table.actors import HOST
from blm.table.table import Table
from blm.table.usual import spelt_out

_STARTERS = tuple(map(read_player, ("G9", "D10", "D8", "F10", "F9r", "F8")))
_PRICE = 300


def legal_examples(table: Table, view: View) -> dict[type, Move]:
    """Only public facts are tried, so no example tells of a hand. Cards are left to the coach's keys."""
    found: dict[type, Move] = {}
    for move in _candidates(view):
        if type(move) not in found:
            with suppress(Refusal):
                if isinstance(move, moves.Trade):
                    table.check_terms(move)
                else:
                    table.check(spelt_out(move, HOST, view)[0])
                found[type(move)] = move
    return found


def _candidates(view: View) -> Iterator[Move]:
    people = view.people
    for seats in (*view.fixtures, *permutations(view.places.tied or people[:2], 2)):
        yield from (moves.Result(seats, (7, 5)), moves.StartGame(seats))
    yield from (moves.Pass(seat) for seat in people)
    yield moves.Roll((min(view.rules.die), max(view.rules.die)) if view.rules.box else None)
    for seat in people:
        roster = view.gms[seat].roster
        for other in view.seated:
            for cards in ((FACE_DOWN,), ()):
                yield moves.Trade(Goods(seat, cards, roster[-1:]), Goods(other, money=_PRICE))
        yield from (moves.Draft(seat, pick) for pick in (Position.FORWARD, _STARTERS[-1]))
        yield from (moves.Buyout(seat, player) for player in roster[-1:])
        yield moves.SetRoster(seat, _STARTERS)
    for newcomer in with_bots(view.gms, 1)[len(view.gms) :]:
        yield moves.Join(newcomer.name)
        yield from (moves.Rename(seat, newcomer.name) for seat in people)
    for seat in reversed(view.seated):
        yield from (moves.Leave(seat), moves.HandSeat(seat, None if view.gms[seat].bot else Level.STEADY))
    yield moves.Undo()
