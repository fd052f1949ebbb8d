"""Players, rosters and who starts (rules 1 and 2)."""

import re
from collections.abc import Iterable
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

from blm.core.names import name_key, valid_name
from blm.core.phrases import N_
from blm.core.problems import Unreadable

MIN_POWER = 6
SUPERSTAR = 10
PAR = 50
"""Starting power above this is worth goals (rule 10)."""


class Position(StrEnum):
    GOALIE = "G"
    DEFENCE = "D"
    FORWARD = "F"


STARTERS = {Position.GOALIE: 1, Position.DEFENCE: 2, Position.FORWARD: 3}
_RANK = {position: rank for rank, position in enumerate(Position)}
LETTERS = {"G": Position.GOALIE, "D": Position.DEFENCE, "F": Position.FORWARD, "A": Position.FORWARD}
"""French tables write A for a forward."""
_FIGURES = r"([0-9]{1,3})(r?)(?::(.+))?"
_PLAYER = re.compile(f"([{''.join(LETTERS)}]){_FIGURES}", re.IGNORECASE)
PLAYER_PATTERN = re.compile(f"([GDF]){_FIGURES}", re.IGNORECASE)
"""Tells a player from a card. It leaves out A, since a1 has always been a card's id."""


class Player(NamedTuple):
    position: Position
    power: int
    rookie: bool = False
    name: str = ""

    def __str__(self) -> str:
        return f"{self.position}{self.power}{'r' if self.rookie else ''}{':' if self.name else ''}{self.name}"


Roster = tuple[Player, ...]


def read_player(word: str) -> Player:
    """`F9r` is a rookie forward of power 9, and `F9r:Moose` gives him a name."""
    match = _PLAYER.fullmatch(word)
    if not match:
        why = N_("“{word}” is not a player. Write position and power, such as G9, D8 or F10r for a rookie.")
        raise Unreadable("not-a-player", why, word=word)
    position, power, rookie, name = match.groups()
    if not MIN_POWER <= int(power) <= SUPERSTAR:
        why = N_("“{word}”: a player's power runs from {low} to {high}.")
        raise Unreadable("bad-power", why, word=word, low=MIN_POWER, high=SUPERSTAR)
    return Player(LETTERS[position.upper()], int(power), bool(rookie), valid_name(name) if name else "")


def in_order(players: Iterable[Player]) -> Roster:
    """By position, strongest first. Among equals a non-rookie comes first (rule 2)."""
    return tuple(sorted(players, key=_precedence))


def _precedence(player: Player) -> tuple[int, int, bool, str]:
    return _RANK[player.position], -player.power, player.rookie, player.name


def find_player(players: Iterable[Player], wanted: Player) -> Player | None:
    """The player meant by `wanted`, whose name may be left out."""
    figures = wanted[:3]
    alike = [player for player in players if player[:3] == figures]
    if wanted.name:
        alike = [player for player in alike if name_key(player.name) == name_key(wanted.name)]
    return min(alike) if alike else None


def without(roster: Roster, player: Player) -> Roster:
    at = roster.index(player)
    return roster[:at] + roster[at + 1 :]


class Parting(NamedTuple):
    kept: Roster
    gone: Roster
    missing: Roster


def part_with(roster: Roster, wanted: Iterable[Player]) -> Parting:
    gone, missing = [], []
    # Named players first, so that a bare F9 cannot take the one asked for by name.
    for description in sorted(wanted, key=lambda player: not player.name):
        if player := find_player(roster, description):
            roster = without(roster, player)
            gone.append(player)
        else:
            missing.append(description)
    return Parting(roster, tuple(gone), tuple(missing))


class Lineup(NamedTuple):
    starters: Roster
    reserves: Roster
    power: int
    rookies: int
    superstars: int

    @property
    def vacancies(self) -> list[Position]:
        """One for each starter's spot that nobody can fill."""
        filled = [player.position for player in self.starters]
        return [it for it, spots in STARTERS.items() for _ in range(spots - filled.count(it))]

    def first_at(self, position: Position) -> Player | None:
        for player in self.starters:
            if player.position is position:
                return player
        return None

    def best(self) -> Player | None:
        """The starter of the highest power; among equals a forward, then a defenceman (rule 8)."""
        return max(self.starters, key=lambda player: (player.power, _RANK[player.position]), default=None)

    def after_injury(self, starter: Player) -> "Lineup":
        return line_up(without(self.starters, starter) + self.reserves)


@lru_cache(maxsize=4096)
def line_up(roster: Roster) -> Lineup:
    """The best players start; a position that cannot be filled stays empty."""
    vacancies = STARTERS.copy()
    starters: list[Player] = []
    reserves: list[Player] = []
    power = rookies = superstars = 0
    for player in in_order(roster):
        if vacancies[player.position]:
            vacancies[player.position] -= 1
            starters.append(player)
            power += player.power
            rookies += player.rookie
            superstars += player.power == SUPERSTAR
        else:
            reserves.append(player)
    return Lineup(tuple(starters), tuple(reserves), power, rookies, superstars)


def plus50(power: int) -> int:
    return max(0, power - PAR)
