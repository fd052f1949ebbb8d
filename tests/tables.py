"""Live tables for tests to sit at."""

import json

from blm.bots.bot import LADDER
from blm.core.notation import join_words, seat_among
from blm.core.rules import Mode
from blm.core.seats import GM, Level
from blm.files.rulesets import ruleset_from
from blm.night.log import new_record
from blm.night.moves import VERBS, read_move
from blm.night.setup import Setup
from blm.table.commands import Free
from blm.table.roles import HOST, ROOM, SCRIPT, in_seat
from blm.table.table import Table


def record_of(*names, mode="league", seed=1, hands=None, pile=(), **rules):
    """A name ending in * is a bot's. `hands` are by seat, each its cards' ids with spaces between."""
    gms = tuple(GM(name.rstrip("*"), Level.STEADY if name.endswith("*") else None) for name in names)
    held = {seat: tuple(hand.split()) for seat, hand in (hands or {}).items()}
    return new_record(Setup(Mode(mode), gms, ruleset_from(rules), seed, tuple(pile), held))


def table_of(*names, **setup):
    return Table(record_of(*names, **setup))


def move_of(table, line):
    return read_move(line, seat_among(table.view().names))


def example_of(action, view):
    """The move that an action comes to, with each blank filled as the prompt shows it."""
    return view.read(join_words(action.example))


def offered(seen, *verbs):
    return [example_of(it, seen.view) for it in seen.by_verb(*verbs or VERBS)]


def make(table, *lines, actor=HOST, at=None):
    for line in lines:
        table.submit(move_of(table, line), actor, at)


def view_of(table, seat):
    return table.snapshot(SCRIPT, seat).view if seat is not None else table.view()


def play_sensibly(table):
    """One move, for whoever the night is waiting on."""
    decision = table.snapshot(ROOM).awaited[0]
    seat = decision.seats[0]
    view = view_of(table, seat)
    move = LADDER[Level.STEADY].move(view, 0) if view.turn == seat else decision.default
    table.submit(move, in_seat(seat) if view.turn == seat else HOST)


class MemoryStorage:
    def __init__(self):
        self.amendments, self.digests, self.noted = [], {}, {}

    def append(self, revision, amendment, after, notes=None):
        if revision == len(self.amendments):
            self.amendments.append(amendment)
            self.set_notes(notes or {})
            return True
        return False

    def since(self, revision):
        return self.amendments[revision:]

    def notes(self):
        return json.loads(json.dumps(self.noted))

    def set_notes(self, notes):
        merged = self.noted | json.loads(json.dumps(dict(notes)))
        self.noted = {key: it for key, it in merged.items() if it is not None}

    def claims(self):
        return self.digests

    def set_claim(self, seat, digest):
        self.digests = {key: it for key, it in (self.digests | {seat: digest}).items() if it}


def put_on_phones(table, *seats):
    for seat in seats:
        table.submit(Free(seat), HOST)
        table.claim(seat)
