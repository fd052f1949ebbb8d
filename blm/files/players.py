"""Player files, and rosters written as text."""

from functools import cache
from typing import Annotated

from blm.core.limits import MAX_PLAYERS
from blm.core.notation import split_words
from blm.core.phrases import N_
from blm.core.players import Player, Position, Roster, read_player
from blm.core.problems import BadInput
from blm.files.checking import Schema, checked, read_by
from blm.files.reading import Table, built_in
from blm.night.setup import too_few_players


@cache
def built_in_players() -> Roster:
    return players_from(built_in("players.toml"))


def players_from(table: Table) -> Roster:
    players = checked(_PlayersFile, table).players
    for position in Position:
        if not any(player.position is position for player in players):
            raise too_few_players(position, 1)
    return players


def roster_from(value: object) -> Roster:
    """From `"G9 D10"` or `["G9", "D10"]`."""
    words = split_words(value) if isinstance(value, str) else checked(list[str], value)
    if not 1 <= len(words) <= MAX_PLAYERS:
        raise BadInput("player-count", N_("List from 1 to {limit} players."), limit=MAX_PLAYERS)
    return tuple(checked(_Players, [word.strip() for word in words]))


_Players = list[Annotated[Player, read_by(read_player)]]


class _PlayersFile(Schema):
    players: Annotated[Roster, read_by(roster_from)]
