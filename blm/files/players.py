"""Player files, and rosters written as text."""

from functools import cache

from blm.core.limits import MAX_PLAYERS
from blm.core.notation import split_words
from blm.core.players import Position, Roster, read_player
from blm.core.problems import BadInput, Unreadable, located
from blm.files.reading import Table, as_table, as_texts, built_in, required


@cache
def built_in_players() -> Roster:
    return players_from(built_in("players.toml"))


def players_from(table: Table) -> Roster:
    listed = required(as_table(table, ["players"]), "players")
    with located("players"):
        players = roster_from(listed)
    for position in Position:
        if not any(player.position is position for player in players):
            raise BadInput("too-few-players", position=position, needed=1)
    return players


def roster_from(value: object) -> Roster:
    """From `"G9 D10"` or `["G9", "D10"]`."""
    try:
        words = split_words(value) if isinstance(value, str) else as_texts(value)
        if not 1 <= len(words) <= MAX_PLAYERS:
            raise BadInput("player-count", limit=MAX_PLAYERS)
        return tuple(read_player(word.strip()) for word in words)
    except Unreadable as flaw:
        raise flaw.as_a(BadInput) from None
