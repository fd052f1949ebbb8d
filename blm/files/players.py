"""Player files, and rosters written as text."""

from functools import cache, partial
from typing import Annotated

from blm.core.limits import MAX_PLAYERS
from blm.core.notation import split_words
from blm.core.phrases import N_
from blm.core.players import LETTERS, Player, Position, Roster, read_player
from blm.core.problems import BadInput, Problem
from blm.files.checking import Schema, all_of, checked, read_by
from blm.files.reading import Table, built_in
from blm.night.setup import too_few_players


@cache
def built_in_players() -> Roster:
    return players_from(built_in("players.toml"))


def players_from(table: Table) -> Roster:
    positions = (partial(_check_position, table.get("players"), it) for it in Position)
    file, *_ = all_of(lambda: checked(_PlayersFile, table), *positions)
    return tuple(file.players)


def _check_position(value: object, position: Position) -> None:
    """The letters alone tell that a position is empty, whatever else is wrong with the players."""
    try:
        positions = {LETTERS.get(word[:1].upper()) for word in _words(value)}
    except Problem:
        return
    if None not in positions and position not in positions:
        raise too_few_players(position, 1)


def roster_from(value: object) -> Roster:
    """From `"G9 D10"` or `["G9", "D10"]`."""
    return tuple(checked(_Players, _words(value)))


def _words(value: object) -> list[str]:
    words = split_words(value) if isinstance(value, str) else checked(list[str], value)
    if not 1 <= len(words) <= MAX_PLAYERS:
        raise BadInput("player-count", N_("List from 1 to {limit} players."), limit=MAX_PLAYERS)
    return [word.strip() for word in words]


_Players = list[Annotated[Player, read_by(read_player)]]


class _PlayersFile(Schema):
    players: Annotated[Roster, read_by(roster_from)]
