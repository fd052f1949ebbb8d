"""Live tables for tests to sit at."""

import json

from blm.bots.ladder import LADDER
from blm.core.rules import Mode
from blm.core.seats import GM, Level
from blm.files.rulesets import ruleset_from
from blm.night.notation import read_move, seat_among
from blm.night.setup import Setup
from blm.table.actors import HOST
from blm.table.table import Table, new_record
from blm.table.usual import usual_move


def record_of(*names, mode="league", seed=1, hands=None, pile=(), **rules):
    """A name ending in * is a bot's. `hands` are by seat, each its cards' ids with spaces between."""
    gms = tuple(GM(name.rstrip("*"), Level.STEADY if name.endswith("*") else None) for name in names)
    held = {seat: tuple(hand.split()) for seat, hand in (hands or {}).items()}
    return new_record(Setup(Mode(mode), gms, ruleset_from(rules), seed, tuple(pile), held))


def table_of(*names, **setup):
    return Table(record_of(*names, **setup))


def move_of(table, line):
    return read_move(line, seat_among(table.view().names))


def make(table, *lines, actor=HOST, at=None):
    for line in lines:
        table.submit(move_of(table, line), actor, at)


def play_sensibly(table):
    """One move, for whoever the night is waiting on."""
    turn = table.view().turn
    table.submit(usual_move(table.view()) if turn is None else LADDER[Level.STEADY].move(table.view(turn), 0))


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
