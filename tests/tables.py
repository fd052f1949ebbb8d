"""Live tables for tests to sit at."""

from blm.bots.ladder import LADDER
from blm.core.rules import Mode
from blm.core.seats import GM, Level
from blm.files.rulesets import ruleset_from
from blm.night.notation import read_move, seat_among
from blm.night.setup import Setup
from blm.table.actors import HOST
from blm.table.table import Table, new_record
from blm.table.usual import usual_move


def record_of(*names, mode="league", bots=(), seed=1, hands=None, pile=(), **rules):
    gms = (*map(GM, names), *(GM(name, Level.STEADY) for name in bots))
    held = {seat: tuple(hands[gm.name].split()) for seat, gm in enumerate(gms) if gm.name in (hands or {})}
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


class MemoryJournal:
    def __init__(self):
        self.amendments, self.digests = [], {}

    def append(self, revision, amendment, after):
        if revision == len(self.amendments):
            self.amendments.append(amendment)
            return True
        return False

    def since(self, revision):
        return self.amendments[revision:]

    def claims(self):
        return self.digests

    def set_claim(self, seat, digest):
        self.digests = {key: it for key, it in (self.digests | {seat: digest}).items() if it}
